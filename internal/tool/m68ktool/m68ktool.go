// Package m68ktool is the assembler and the disassembler as commands of their own.
package m68ktool

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/userfile"
	"phosphor/internal/host/workshop"
	"phosphor/internal/machine/m68k"
	"phosphor/internal/machine/m68k/asm"
	"phosphor/internal/machine/m68k/asm/include"
	"phosphor/internal/machine/m68k/asm/listing"
	"phosphor/internal/machine/m68k/disasm"
	"phosphor/internal/machine/m68k/toolchain/project"
)

// Job is one run of the assembler.
type Job struct {
	// Binary, Listing and Symbols are the files to write. With none, the listing is printed.
	Binary, Listing, Symbols string
	// Defines replace the project's of the same names, and Options follow its own.
	Defines, Options []string
}

// Check finds the first fault in the defines and options.
func (j Job) Check() error { return j.added(asm.Request{}).Check() }

func (j Job) added(request asm.Request) asm.Request {
	for _, list := range j.Defines {
		request.Defines = append(request.Defines, project.Defines(list)...)
	}
	for _, options := range j.Options {
		request.Options += " " + options
	}
	return request
}

// Assemble builds the source or project at path. Notes go to tell, and so do
// messages, even if the build fails.
func Assemble(catalog loader.Catalog, path string, job Job, stdout io.Writer, tell func(notes []string, messages diag.List)) error {
	found, err := catalog.Identify(path)
	if err != nil {
		return err
	}
	if found.Project == nil || found.Project.Toolchain.System.Name != m68k.System().Name {
		return fmt.Errorf("%s is not a 68000 source or project", path)
	}
	p, err := project.Open(found.Source)
	if err != nil {
		return found.Place(diag.Messages(err))
	}
	printing, detail := job.Binary+job.Listing+job.Symbols == "", asm.NoStatements
	if printing || job.Listing != "" {
		detail = asm.AllStatements
	}
	if settings := slices.Concat(strings.Fields(p.Request.Options), p.Request.Defines); p.Batch != "" && len(settings) > 0 {
		tell([]string{fmt.Sprintf("%s gives %s", p.Batch, strings.Join(settings, " "))}, nil)
	}
	p.Request = job.added(p.Request)
	files := p.Files()
	program := p.Assemble(files, detail)
	if tell(program.Notes, found.Place(program.Messages)); program.Messages.Err() != nil {
		return fmt.Errorf("nothing was built: %s", workshop.Tally(program.Messages))
	}
	if printing {
		_, err = io.WriteString(stdout, diag.Printable(string(listing.Statements(program))))
		return err
	}
	for _, out := range []string{job.Binary, job.Listing, job.Symbols} {
		if isInput(out, found.Location, files) {
			return diag.Message{Text: out + " is one of the sources, and would be lost", Hint: "choose another name"}
		}
	}
	return job.write(program)
}

// isInput goes by name, since a source may look like a binary, and an included binary is one.
func isInput(path string, location loader.Location, files *include.Files) bool {
	_, err := os.Stat(path)
	return err == nil && (project.IsSource(path) ||
		slices.ContainsFunc(files.All(), func(f *include.File) bool { return atomicfile.Same(path, location.Join(f.Path)) }))
}

var (
	listingKind = atomicfile.Kind{Name: "a listing", Endings: []string{".lst"}, Marks: []string{"Address "}}
	symbolsKind = atomicfile.Kind{Name: "a list of symbols", Endings: []string{".sym"}, Holds: func(start []byte) bool {
		return regexp.MustCompile(`^[0-9A-F]{8} `).Match(start)
	}}
)

func (j Job) write(program *asm.Program) error {
	if err := atomicfile.CheckAll(
		atomicfile.Output{Path: j.Binary, Kind: atomicfile.Binary},
		atomicfile.Output{Path: j.Listing, Kind: listingKind},
		atomicfile.Output{Path: j.Symbols, Kind: symbolsKind},
	); err != nil {
		return err
	}
	for _, out := range []struct {
		path    string
		content func(*asm.Program) []byte
	}{
		{j.Binary, func(p *asm.Program) []byte { return p.Image }},
		{j.Listing, listing.Statements},
		{j.Symbols, listing.Symbols},
	} {
		if out.path == "" {
			continue
		}
		if err := atomicfile.Write(out.path, out.content(program)); err != nil {
			return err
		}
	}
	return nil
}

// Disassemble writes the source of the binary at path, which lies at an address.
func Disassemble(out io.Writer, path string, origin uint32) error {
	image, err := userfile.Read(path, m68k.MaxImage)
	if err != nil {
		return err
	}
	return disasm.Write(out, image, origin)
}
