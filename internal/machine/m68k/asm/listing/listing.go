// Package listing writes what an assembly has found out, for people to read.
package listing

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"phosphor/internal/machine/m68k/asm"
	"phosphor/internal/machine/m68k/asm/include"
	"phosphor/internal/machine/m68k/isa"
)

// Statements lists a program that was assembled with [asm.AllStatements]: each
// line with its address, its bytes or its value, and its clock cycles.
func Statements(program *asm.Program) []byte {
	const usualRow = 80
	out := make([]byte, 0, usualRow*(program.StatementCount()+1))
	out = row{[]byte("Address"), []byte("Bytes"), "Cycles", "Line", ' ', "Source"}.appendTo(out)
	var r row
	var file *include.File
	for s := range program.Statements() {
		if s.Written != s.Called && isMute(s.Text) {
			continue
		}
		if s.Called.File != file {
			file = s.Called.File
			out = fmt.Appendf(out, "\n%s\n", file.Path)
		}
		r = row{r.address[:0], appendWords(r.content[:0], s.Bytes), "", strconv.Itoa(s.Called.Line), ' ', include.Shown(s.Text)}
		switch s.Kind {
		case asm.Instruction:
			r.cycles = CycleRange(isa.Decode(s.Address, s.Bytes).Cycles())
		case asm.Equate:
			r.content = appendLong(append(r.content[:0], '='), uint32(s.Value))
		}
		if asm.Code(s.Text) != "" {
			r.address = appendLong(r.address, s.Address)
		}
		if s.Written != s.Called {
			r.expanded = '+'
		}
		out = r.appendTo(out)
	}
	return out
}

// row is a line of a listing. It is laid out by hand, since fmt would cost more than the assembly.
type row struct {
	address, content []byte
	cycles, line     string
	expanded         byte
	source           string
}

func (r row) appendTo(out []byte) []byte {
	pad := func(width, used int) string { return strings.Repeat(" ", max(width-used, 0)) }
	out = append(append(out, r.address...), pad(9, len(r.address))...)
	out = append(append(out, r.content...), pad(26, len(r.content))...)
	out = append(append(out, pad(7, len(r.cycles))...), r.cycles...)
	out = append(append(append(out, ' '), pad(6, len(r.line))...), r.line...)
	out = append(append(out, r.expanded, ' '), r.source...)
	return append(bytes.TrimRight(out, " \t"), '\n')
}

// isMute reports whether a macro's line is not worth showing at each call.
func isMute(line string) bool {
	code := strings.TrimSpace(asm.Code(line))
	return code == "" || strings.EqualFold(code, "endm")
}

// appendWords shows as many bytes as an instruction can have, and "+" if there are more.
func appendWords(out, data []byte) []byte {
	for i, b := range data[:min(len(data), isa.MaxLength)] {
		if i > 0 && i%2 == 0 {
			out = append(out, ' ')
		}
		out = appendByte(out, b)
	}
	if len(data) > isa.MaxLength {
		return append(out, '+')
	}
	return out
}

func appendLong(out []byte, n uint32) []byte {
	for shift := 24; shift >= 0; shift -= 8 {
		out = appendByte(out, byte(n>>shift))
	}
	return out
}

func appendByte(out []byte, b byte) []byte {
	const digits = "0123456789ABCDEF"
	return append(out, digits[b>>4], digits[b&15])
}

// CycleRange gives clock cycles as "8", or as a range such as "10-14".
func CycleRange(least, most int) string {
	if least == most {
		return strconv.Itoa(least)
	}
	return strconv.Itoa(least) + "-" + strconv.Itoa(most)
}

var kindNames = [...]string{asm.Label: "label", asm.Constant: "equ", asm.Field: "rs", asm.Variable: "set"}

// Symbols lists a program's numbers in the order of their values, with a line
// such as "00000200 label Start" for each.
func Symbols(program *asm.Program) []byte {
	type number struct {
		name  string
		value uint32
		kind  asm.Kind
	}
	var numbers []number
	for s := range program.Symbols() {
		if s.Kind.IsNumber() {
			numbers = append(numbers, number{s.Name, uint32(s.Value), s.Kind})
		}
	}
	slices.SortStableFunc(numbers, func(x, y number) int { return cmp.Compare(x.value, y.value) })
	var out []byte
	for _, n := range numbers {
		out = fmt.Appendf(out, "%08X %-5s %s\n", n.value, kindNames[n.kind], include.Shown(n.name))
	}
	return out
}
