// Package asm assembles 68000 sources in the asm68k dialect.
//
// It reads the text once, and keeps no tree. An instruction's length never depends
// on a name that comes later, so an expression that lacks one is kept as a small
// graph, and its bytes are filled in at the end. Macros and loops are stretches of
// the source that are read again. Only a program of several sections takes more
// passes, until the sections' addresses have settled.
//
// A fault abandons its statement by a panic, which the loop over the lines recovers.
package asm

import (
	"errors"
	"io/fs"

	"phosphor/internal/diag"
	"phosphor/internal/machine/m68k/asm/include"
)

// The limits of an assembly.
const (
	// MaxImage is the most bytes of output: all that a 68000 can address.
	MaxImage = 1 << 24
	// MaxNesting is how deep macros and includes may go, and brackets in an expression.
	MaxNesting = 500
	// MaxLine is the most bytes in a line, after substitution.
	MaxLine = 1 << 20
	// MaxLines is how many short lines may be read, counting each time that a macro
	// or a loop repeats one. Every lineWeight bytes count as one more. Each source
	// file adds to the limit, by a line for every two of its bytes.
	MaxLines = 4 << 20
	// MaxRounds is how often a while or a do may go round.
	MaxRounds = 1 << 20
	// MaxSymbols is how many names a program may have.
	MaxSymbols = 1 << 20
	// MaxMessages is how many errors end an assembly, and how many warnings are given.
	MaxMessages = 500

	lineWeight = 64
	maxPasses  = 8
)

// Request says how to assemble.
type Request struct {
	// Defines are equates made before the first line, each NAME or NAME=VALUE. Of
	// two with one name, the later counts.
	Defines []string
	// Options are as in the opt directive, such as "l+,ow+".
	Options string
	Detail  Detail
}

// Check finds the first fault in the defines and options.
func (r Request) Check() error {
	if r.Options == "" && len(r.Defines) == 0 {
		return nil
	}
	a := newAssembler(nil, r, nil)
	a.startSymbols(0)
	a.takeRequest()
	if a.fillIn(); a.errors == 0 {
		return nil
	}
	fault := a.sortedMessages()[0]
	if fault.Hint != "" {
		fault.Text += "; " + fault.Hint
	}
	return errors.New(fault.Text)
}

// Detail says which statements a [Program] is to remember.
type Detail uint8

// The levels of detail.
const (
	NoStatements Detail = iota
	// OutputStatements are those that give bytes.
	OutputStatements
	// AllStatements are those of a listing.
	AllStatements
)

// Program is what came of an assembly. If Messages holds an error, the rest is as
// much as could be made.
type Program struct {
	// Image is the flat binary. Origin, the address of its first byte, is 0 unless
	// the whole program lies in the Mega Drive's RAM.
	Image  []byte
	Origin uint32
	// Entry is the address given to the end directive, or that of the first instruction.
	Entry    uint32
	Messages diag.List
	// Notes are what the source prints with inform 0.
	Notes []string

	// out holds the bytes of the records.
	out     []byte
	records records
	symbols []symbol
	texts   []string
	macros  []*macro
}

// Assemble builds the program that starts at the main file.
func Assemble(files *include.Files, request Request) *Program {
	main, err := files.Main()
	if err == nil {
		_, err = main.Text()
	}
	if err != nil {
		if errors.Is(err, fs.ErrNotExist) {
			err = errors.New("there is no such file")
		}
		return &Program{Messages: diag.List{diag.Errorf(diag.Place{File: files.MainPath()}, "%v", err)}}
	}
	var addresses map[string]uint32
	for pass := 1; ; pass++ {
		a := newAssembler(files, request, addresses)
		a.assemble(main)
		var moved *section
		if addresses, moved = a.placeSections(); moved == nil || a.stopped {
			return a.finish()
		}
		if pass == maxPasses {
			a.mark = moved.mark
			a.errorf(span{}, "the address of section %s does not settle, because a size depends on it", moved.name)
			return a.finish()
		}
	}
}

func (a *assembler) finish() *Program {
	if !a.stopped {
		a.fillIn()
	} else if a.work > a.budget {
		a.records = nil // millions, of a loop that has run away
	}
	for i := range a.symbols {
		if s := &a.symbols[i]; s.kind.IsNumber() && a.evaluate(&s.value, 0).kind == longChain {
			break
		}
	}
	a.settleRecords()
	program := &Program{Entry: uint32(a.entry.n), Notes: a.notes, out: a.out, records: a.records, symbols: a.symbols, texts: a.texts, macros: a.macros}
	program.Image, program.Origin = a.image()
	program.Messages = a.sortedMessages()
	return program
}
