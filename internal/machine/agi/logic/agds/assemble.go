// Package agds reads and writes the assembler dialect of the AGDS kit, which
// docs/agi/agds.md describes.
//
// [Assemble] needs neither MASM nor a linker. [Disassemble] writes source that
// assembles to the same logic, and [Listing] and [Messages] write the two other
// forms that the kit's SM had.
package agds

import (
	"fmt"
	"slices"
	"strings"

	"phosphor/internal/console/font"
	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/logic"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/machine/agi/version"
)

// maxErrors ends the work on a file that is no assembler source at all.
const maxErrors = 100

// Options describe the game that a logic belongs to.
type Options struct {
	Version *version.Version
	Page    *font.CodePage
	// Names are numbers that a source may use by name, unless it defines the name itself.
	Names map[string]int
}

// Assembly is an assembled logic.
type Assembly struct {
	Logic *resource.Logic
	// Program is the source map: each statement and test has its place and its offset.
	Program *logic.Program
	// Volume is the value of VOL, or 0.
	Volume int
}

// Assemble assembles a source, as textfile.Read gives it; file is its name in
// messages. An error is a [diag.List] of all the faults, in the order of their lines.
func Assemble(file, source string, options Options) (*Assembly, error) {
	if strings.TrimSpace(source) == "" {
		return nil, diag.List{{Place: diag.Place{File: file}, Text: "the file is empty", Hint: "a logic needs at least: return"}}
	}
	a := assembler{
		Options: options, file: file, lines: strings.Split(source, "\n"),
		constants: map[string]constant{}, labels: map[string]label{},
	}
	// Code may use a name that comes later, so a first pass reads the definitions.
	for _, line := range a.readDefinitions() {
		if !a.givenUp() {
			a.assemble(line)
		}
	}
	a.abandonCondition()
	if len(a.faults) == 0 {
		encoded, err := a.program.Encode(a.Version)
		if err == nil {
			return &Assembly{Logic: encoded, Program: &a.program, Volume: a.constants["vol"].value}, nil
		}
		a.faults = diag.Messages(err)
	}
	return nil, a.report()
}

type assembler struct {
	Options
	file  string
	lines []string

	constants map[string]constant // by key
	labels    map[string]label    // by key
	// foldedNames has the spellings in Names, by key. It is made when first needed.
	foldedNames map[string][]string

	messages  messageArea
	condition condition
	program   logic.Program
	faults    diag.List
}

func (a *assembler) fail(at token, hint, format string, args ...any) {
	if !a.givenUp() {
		fault := diag.Errorf(a.place(at), format, args...)
		fault.Hint = hint
		a.faults = append(a.faults, fault)
	}
}

func (a *assembler) givenUp() bool { return len(a.faults) >= maxErrors }

func (a *assembler) report() diag.List {
	slices.SortStableFunc(a.faults, func(x, y diag.Message) int { return x.Compare(y.Place) })
	for i := range a.faults {
		fault := &a.faults[i]
		if fault.File = a.file; fault.Line > 0 {
			fault.Source = a.lines[fault.Line-1]
		}
	}
	if a.givenUp() {
		return append(a.faults, diag.Errorf(diag.Place{File: a.file}, "stopped after %d errors", maxErrors))
	}
	return a.faults
}

// hasOperands checks that a word has as many operands as it takes.
func (a *assembler) hasOperands(word token, operands []token, want int, hint string) bool {
	if len(operands) == want {
		return true
	}
	takes := fmt.Sprint(want, " operands")
	if want == 1 {
		takes = "1 operand"
	}
	a.fail(word, hint, "%s takes %s, not %d", word.text, takes, len(operands))
	return false
}
