// Package project builds AGI games from their sources: Phosphor's own projects,
// which docs/agi/projects.md describes, and those of AGI Studio, WinAGI and agikit.
//
// Each kind of project has a layout, which surveys its folder into a [Plan]. All
// plans are then built in one way. Nothing here writes a file.
package project

import (
	"cmp"
	"errors"
	"fmt"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/machine/agi"
	"phosphor/internal/machine/agi/logic/compile"
	"phosphor/internal/machine/agi/logic/syntax"
	"phosphor/internal/machine/agi/notation"
	"phosphor/internal/machine/agi/resource"
)

// Toolchain describes AGI's projects to the host.
func Toolchain() authoring.Toolchain {
	return authoring.Toolchain{
		System: agi.System(),
		Open: func(source console.Source) (authoring.Project, error) {
			project, err := Open(source)
			if err != nil {
				return nil, err
			}
			return project, nil
		},
		IsOutput:  resource.IsGameFile,
		Borrowed:  "logics/*.asm",
		Check:     checkGame,
		Decompile: mapGame,
	}
}

// Project is a folder of sources. It reads each listing once, so open it afresh
// when the folder changes.
type Project struct {
	tree   *tree
	survey survey
}

// A layout recognises one tool's projects, or returns [console.ErrUnrecognized].
type layout func(*tree) (survey, error)

// A survey fills in a plan, and notes its faults there.
type survey func(*Plan)

// Open recognises a project, or returns [console.ErrUnrecognized].
func Open(source console.Source) (*Project, error) {
	files := newTree(source)
	// A project may keep the files of the tool that it came from, so the newer tools go first.
	for _, recognize := range [...]layout{phosphorLayout, agikitLayout, winAGILayout, studioLayout} {
		if survey, err := recognize(files); err == nil {
			return &Project{files, survey}, nil
		} else if !errors.Is(err, console.ErrUnrecognized) {
			return nil, err
		}
	}
	return nil, console.ErrUnrecognized
}

// Plan is all that goes into a game, whichever tool's project it came from.
type Plan struct {
	Settings
	Dialect syntax.Dialect
	// Sources are in the order of their ids.
	Sources []Source
	// Names has an entry for each resource that the project names.
	Names map[resource.ID]string
	// Items and Words are nil if they could not be read.
	Items []notation.Item
	Words *resource.Dictionary
	// Ready is what needs no building: files, and the resources that have no source.
	Ready resource.Contents
	// Messages are the faults found so far.
	Messages diag.List

	tree      *tree
	globals   *compile.Source
	constants []compile.Constant
	// numbering is nil unless the project keeps a lock file.
	numbering compile.Numbering
}

// Source is the file that one resource is made from.
type Source struct {
	ID   resource.ID
	Path string
	Form Form
}

// Form is the way in which a source is written.
type Form uint8

// The forms.
const (
	Raw Form = iota
	CLike
	Assembler
	// Notation is the text of a picture, a view or a sound.
	Notation
	PNG
	agikitPicture
)

// Plan surveys the project.
func (p *Project) Plan() *Plan {
	plan := &Plan{
		Settings: defaultSettings(),
		Names:    map[resource.ID]string{},
		Ready:    resource.Contents{Resources: map[resource.ID][]byte{}, Files: resource.Files{}},
		tree:     p.tree,
	}
	p.survey(plan)
	plan.Title = cmp.Or(plan.Title, agi.TitleOf(p.tree.Source))
	return plan
}

// note records a fault, if there is one, and reports whether all is well.
// A fault that has no place is given the file's.
func (p *Plan) note(file string, err error) (ok bool) {
	if err == nil {
		return true
	}
	for _, message := range diag.Messages(err) {
		if message.File == "" {
			message.File = file
		}
		p.Messages = append(p.Messages, message)
	}
	return false
}

func (p *Plan) warn(file, hint, format string, args ...any) {
	p.Messages = append(p.Messages, diag.Message{
		Place: diag.Place{File: file}, Severity: diag.Warning, Text: fmt.Sprintf(format, args...), Hint: hint,
	})
}

func (p *Plan) define(name string, kind compile.Kind, number int) {
	p.constants = append(p.constants, compile.Constant{Name: name, Kind: kind, Number: number})
}

// ItemTable gives the items as OBJECT holds them, or nil.
func (p *Plan) ItemTable() *resource.Items {
	if p.Items == nil {
		return nil
	}
	table := &resource.Items{MaxObject: p.MaxObject, Key: p.Key}
	// Interpreters before this one read OBJECT without a key.
	if p.Version < "2.400" {
		table.Key = resource.KeyNone
	}
	for _, item := range p.Items {
		table.List = append(table.List, item.Item)
	}
	return table
}

// ItemsOf gives a table's items as a project lists them. The result is not nil.
func ItemsOf(table *resource.Items) []notation.Item {
	items := make([]notation.Item, len(table.List))
	for n, item := range table.List {
		items[n].Item = item
	}
	return items
}
