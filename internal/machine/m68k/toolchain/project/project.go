// Package project reads what a 68000 project says of how it is assembled. A lone
// source file is a project too.
package project

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"phosphor/internal/authoring/manifest"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/machine/m68k"
	"phosphor/internal/machine/m68k/asm"
	"phosphor/internal/machine/m68k/asm/include"
)

// The keys of the manifest's table, besides [manifest.MainKey].
const (
	boardKey   = "board"
	definesKey = "defines"
	optionsKey = "options"
)

const defaultMain = "main.asm"

// Project is the sources of one program.
type Project struct {
	Title, UID string
	// Main is the first source's path. Board is empty if the program is to choose.
	Main, Board string
	Request     asm.Request
	// Batch is the batch file that the request comes from, if the manifest gives none.
	Batch string

	source      console.Source
	configured  bool
	batchFaults diag.List
}

// IsSource reports whether a file's name is that of a program or of a file to include.
func IsSource(name string) bool {
	return slices.Contains([]string{".asm", ".68k", ".s", ".inc", ".i"}, strings.ToLower(path.Ext(name)))
}

// Open returns [console.ErrUnrecognized] for what is no 68000 project.
func Open(source console.Source) (Project, error) {
	if source.File != "" && !IsSource(source.File) {
		return Project{}, console.ErrUnrecognized
	}
	m, err := manifest.Read(source, "m68k", manifest.MainKey, boardKey, definesKey, optionsKey)
	p := Project{
		Title: m.Title, UID: m.UID, Main: m.Settings[manifest.MainKey], Board: strings.ToLower(m.Settings[boardKey]),
		Request: asm.Request{Defines: Defines(m.Settings[definesKey]), Options: m.Settings[optionsKey]},
		source:  source,
	}
	_, hasDefines := m.Settings[definesKey]
	_, hasOptions := m.Settings[optionsKey]
	p.configured = hasDefines || hasOptions
	if p.Main == "" {
		p.Main = defaultMain
	}
	if p.Title == "" {
		p.Title = p.Name()
	}
	switch {
	case err != nil:
		return p, err
	case p.Board != "" && p.Board != m68k.Bare && p.Board != m68k.MegaDrive:
		return p, m.Fault(boardKey, fmt.Errorf("there is no board %q; choose %s or %s", p.Board, m68k.Bare, m68k.MegaDrive))
	}
	if err := (asm.Request{Options: p.Request.Options}).Check(); err != nil {
		return p, m.Fault(optionsKey, err)
	}
	if err := p.Request.Check(); err != nil {
		return p, m.Fault(definesKey, err)
	}
	return p.WithMain(p.Main), nil
}

// WithMain gives the project that starts at a source.
func (p Project) WithMain(main string) Project {
	if p.Main = main; !p.configured {
		p.Request, p.Batch, p.batchFaults = batchRequest(p.Files())
	}
	return p
}

// Defines splits a list such as "DEBUG;LIVES=3".
func Defines(list string) []string {
	return slices.DeleteFunc(strings.Split(list, ";"), func(define string) bool { return strings.TrimSpace(define) == "" })
}

// Name is that of the main file, without its folder and its ending.
func (p Project) Name() string {
	name := path.Base(strings.ReplaceAll(p.Main, `\`, "/"))
	return strings.TrimSuffix(name, path.Ext(name))
}

// Files gives a fresh view of the sources.
func (p Project) Files() *include.Files { return include.New(p.source, p.Main) }

// Assemble builds the program from a view of its sources.
func (p Project) Assemble(files *include.Files, detail asm.Detail) *asm.Program {
	request := p.Request
	request.Detail = detail
	program := asm.Assemble(files, request)
	program.Messages = slices.Concat(p.batchFaults, program.Messages)
	return program
}
