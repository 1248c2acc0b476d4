// Package toolchain builds 68000 projects, and ties their games to their text.
package toolchain

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/machine/m68k"
	"phosphor/internal/machine/m68k/asm"
	"phosphor/internal/machine/m68k/asm/include"
	"phosphor/internal/machine/m68k/language"
	"phosphor/internal/machine/m68k/toolchain/project"
)

const outputEnding = ".bin"

// New gives the toolchain as the host sees it.
func New() authoring.Toolchain {
	return authoring.Toolchain{
		System:    m68k.System(),
		OneFile:   true,
		Decompile: decompile,
		Language:  language.New(),
		IsOutput:  func(name string) bool { return strings.HasSuffix(strings.ToLower(name), outputEnding) },
		Open: func(source console.Source) (authoring.Project, error) {
			p, err := project.Open(source)
			if err != nil {
				return nil, err
			}
			return builder{p}, nil
		},
	}
}

type builder struct{ project.Project }

// Build has no use for KeepGoing: a program with a hole in it does not run.
func (b builder) Build(options authoring.Options) authoring.Build {
	// A build that only writes the binary does not pay for the places of its bytes.
	// Those who want them after all assemble again, from the content that files has kept.
	files := b.Files()
	detailed := sync.OnceValue(func() *asm.Program { return b.Assemble(files, asm.OutputStatements) })
	var program *asm.Program
	if options.ToRun {
		program = detailed()
	} else {
		program = b.Assemble(files, asm.NoStatements)
	}
	build := authoring.Build{Messages: program.Messages, UID: b.UID}
	if program.Messages.Err() != nil {
		return build
	}
	if len(program.Image) == 0 {
		build.Messages = append(build.Messages, diag.Warningf(diag.Place{File: b.Main}, "the program has no instruction and no data"))
	}
	image := program.Image
	if program.Origin != 0 {
		image = append(make([]byte, program.Origin), image...)
	}
	build.Files = authoring.Files{b.Name() + outputEnding: program.Image}
	build.Game = m68k.NewGame(m68k.Program{
		Title: b.Title, Image: image, Board: b.Board, Entry: program.Entry,
		Symbols: func() []m68k.Symbol { return symbols(program) },
		Lines:   func() []m68k.Line { return lines(detailed()) },
	})
	build.SourceMap = func() *authoring.SourceMap { return sourceMap(detailed()) }
	return build
}

func symbols(program *asm.Program) (list []m68k.Symbol) {
	for s := range program.Symbols() {
		if s.Kind.IsNumber() {
			list = append(list, m68k.Symbol{Name: s.Name, Value: uint32(s.Value), Label: s.Kind == asm.Label})
		}
	}
	return list
}

func lines(program *asm.Program) []m68k.Line {
	list := make([]m68k.Line, 0, program.StatementCount())
	for s := range program.Statements() {
		list = append(list, m68k.Line{
			Address: s.Stored, Length: len(s.Bytes), Code: s.Kind == asm.Instruction,
			Place: s.Called.Place(), Source: include.Shown(s.Called.Text()),
		})
	}
	slices.SortStableFunc(list, func(x, y m68k.Line) int { return cmp.Compare(x.Address, y.Address) })
	return list
}
