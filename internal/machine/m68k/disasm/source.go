package disasm

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"strings"

	"phosphor/internal/machine/m68k/isa"
)

// Source is a binary as text.
type Source struct {
	Text string
	// Instructions are in the order of their addresses.
	Instructions []Line
}

// Line is where an instruction is in a [Source].
type Line struct {
	Address uint32
	// Called says that a vector, a jsr or a bsr leads to it.
	Called bool
	// Number counts lines from 1. The instruction follows one tab.
	Number int
	// Label is its name, if anything refers to it.
	Label string
}

// The least lengths of data that is written as a string or as a block, and the most on a line.
const (
	shortestString = 8
	shortestBlock  = 16
	longestString  = 48
	bytesPerLine   = 16
)

// Write gives an image that lies at an even address as a source which assembles to the same bytes.
func Write(out io.Writer, image []byte, origin uint32) error {
	w := newWriter(out, image, origin)
	w.source(func(Line) {})
	return w.text.Flush()
}

// Disassemble is [Write] to memory, with the place of each instruction.
func Disassemble(image []byte, origin uint32) (s Source) {
	var text strings.Builder
	w := newWriter(&text, image, origin)
	const usualLength = 60 // of a line, in bytes
	count := w.countInstructions()
	text.Grow(usualLength * count)
	s.Instructions = make([]Line, 0, count)
	w.source(func(line Line) { s.Instructions = append(s.Instructions, line) })
	for i := range s.Instructions {
		s.Instructions[i].Called = w.called[s.Instructions[i].Address]
	}
	_ = w.text.Flush() // memory takes any write
	s.Text = text.String()
	return s
}

type writer struct {
	*survey
	// text keeps its first error for Flush.
	text   *bufio.Writer
	lines  int
	called map[uint32]bool
}

func newWriter(out io.Writer, image []byte, origin uint32) *writer {
	return &writer{survey: newSurvey(image, origin), text: bufio.NewWriterSize(out, 64<<10), called: map[uint32]bool{}}
}

func (w *writer) source(noteInstruction func(Line)) {
	image, origin := w.image, w.origin
	if origin != 0 {
		w.line("\tobj\t$%X", origin)
	}
	for at := 0; at < len(image); {
		address := origin + uint32(at)
		label := w.label(address)
		if label != "" {
			w.line("%s:", label)
		}
		switch w.useAt(at) {
		case asOpcode:
			at += w.instruction(at)
			noteInstruction(Line{Address: address, Number: w.lines, Label: label})
		case asVector:
			target := binary.BigEndian.Uint32(image[at:])
			w.called[target] = true
			w.statement(at, "dc.l", Names(w.label).address(target))
			at += 4
		default:
			at += w.data(at)
		}
	}
}

func (s *survey) countInstructions() (count int) {
	for _, use := range s.uses {
		if use == asOpcode {
			count++
		}
	}
	return count
}

func (s *survey) useAt(at int) use {
	switch {
	case at/2 >= len(s.uses) || s.uses[at/2] == asData:
		return asData
	case at%2 != 0:
		return asExtension
	}
	return s.uses[at/2]
}

// label names an address that is referred to, and at which a line can start.
func (s *survey) label(address uint32) string {
	at, inside := s.offset(address)
	switch {
	case !inside || !s.named[address]:
	case s.useAt(at) == asOpcode:
		return fmt.Sprintf("Code_%06X", address)
	case s.useAt(at) == asData:
		return fmt.Sprintf("Data_%06X", address)
	}
	return ""
}

func (w *writer) line(format string, args ...any) {
	fmt.Fprintf(w.text, format, args...)
	_ = w.text.WriteByte('\n')
	w.lines++
}

func (w *writer) statement(at int, mnemonic, operands string) {
	w.line("\t%-7s %-39s ; %06X", mnemonic, operands, w.origin+uint32(at))
}

func (w *writer) instruction(at int) (length int) {
	address := w.origin + uint32(at)
	in := isa.Decode(address, w.image[at:])
	if w.isSpellable(at, in) {
		mnemonic, operands := parts(in, w.label)
		w.statement(at, mnemonic, operands)
	} else {
		w.statement(at, "dc.w", hexList(w.image[at:at+int(in.Length)], 2)+" ; "+Text(in, w.label))
	}
	if in.Op == isa.BSR || in.Op == isa.JSR {
		w.called[in.Dst.Value] = true
	}
	return int(in.Length)
}

// data writes one line of it.
func (w *writer) data(at int) (length int) {
	same := func(c byte) bool { return c == w.image[at] }
	if length = w.run(at, len(w.image), same); length >= shortestBlock {
		w.statement(at, "dcb.b", fmt.Sprintf("%d,$%02X", length, w.image[at]))
	} else if length = w.run(at, longestString, isPlain); length >= shortestString {
		w.statement(at, "dc.b", `"`+string(w.image[at:at+length])+`"`)
	} else {
		length = w.run(at, bytesPerLine, func(byte) bool { return true })
		for i := 1; i < length; i++ {
			if isPlain(w.image[at+i]) && w.run(at+i, shortestString, isPlain) == shortestString {
				length = i
			}
		}
		w.statement(at, "dc.b", hexList(w.image[at:at+length], 1))
	}
	return length
}

// run measures the data from an offset on, while its bytes pass a test and have no label.
func (w *writer) run(at, most int, passes func(byte) bool) (length int) {
	for ; length < most && at+length < len(w.image) && passes(w.image[at+length]); length++ {
		if length > 0 && (w.useAt(at+length) != asData || w.named[w.origin+uint32(at+length)]) {
			break
		}
	}
	return length
}

// isPlain reports whether a character stands for itself in a string.
func isPlain(c byte) bool { return ' ' <= c && c <= '~' && c != '"' && c != '\\' }

func hexList(data []byte, size int) string {
	const digits = "0123456789ABCDEF"
	list := make([]byte, 0, 4*len(data))
	for i, c := range data {
		if i%size == 0 {
			list = append(list, ',', '$')
		}
		list = append(list, digits[c>>4], digits[c&15])
	}
	return string(list[1:])
}
