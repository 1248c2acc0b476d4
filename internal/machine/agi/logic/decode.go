package logic

import (
	"encoding/binary"
	"fmt"

	"phosphor/internal/machine/agi/opcode"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/machine/agi/version"
)

// Decode reads a logic's code, dead parts too. Each offset that a jump leads to
// gets one Mark, and labels are numbered in the order of their offsets. The
// program shares memory with the logic. An error names the offset at fault.
func Decode(l *resource.Logic, v *version.Version) (*Program, error) {
	if count := len(l.Messages) - 1; count > MaxMessage {
		return nil, fmt.Errorf("the logic has %d messages; the limit is %d", count, MaxMessage)
	}
	// The first pass checks and counts, so that the second allocates once.
	d := decoder{code: l.Code, version: v, spots: make([]spot, len(l.Code)+1)}
	if err := d.survey(); err != nil {
		return nil, err
	}
	return d.build(l.Messages), nil
}

type decoder struct {
	code    []byte
	version *version.Version
	spots   []spot // by offset, with one for the end of the code

	statementCount, termCount, testCount, wordCount int
	// The unused rest of the memory that all conditions share.
	terms []Term
	tests []Test
	words []uint16
}

// spot is what is known of one offset.
type spot struct {
	starts, isTarget bool
	label            uint16
}

func faultAt(offset int, format string, args ...any) error {
	return fmt.Errorf("at offset %d of the code, %s", offset, fmt.Sprintf(format, args...))
}

func (d *decoder) survey() error {
	type hop struct{ from, to int }
	var hops []hop
	for at := 0; at < len(d.code); d.statementCount++ {
		d.spots[at].starts = true
		end, err := d.statementEnd(at)
		if err != nil {
			return err
		}
		if d.code[at] >= opcode.Goto {
			hops = append(hops, hop{at, d.target(end)})
		}
		at = end
	}
	d.spots[len(d.code)].starts = true
	for _, h := range hops {
		switch {
		case h.to < 0 || h.to > len(d.code):
			return faultAt(h.from, "a jump leads to %d, outside the %d bytes of code", h.to, len(d.code))
		case !d.spots[h.to].starts:
			return faultAt(h.from, "a jump leads to %d, inside another statement", h.to)
		}
		d.spots[h.to].isTarget = true
	}
	return nil
}

// target is where the jump that ends at end leads.
func (d *decoder) target(end int) int {
	return end + int(int16(binary.LittleEndian.Uint16(d.code[end-distanceSize:])))
}

func (d *decoder) statementEnd(at int) (end int, err error) {
	switch op := d.code[at]; {
	case op == opcode.If:
		end, err = d.testsEnd(at + 1)
		end += 1 + distanceSize
	case op == opcode.Goto:
		end = at + 1 + distanceSize
	case int(op) < len(opcode.Commands):
		end = at + 1 + d.version.OperandCount(opcode.Command(op))
	default:
		err = faultAt(at, "0x%02X is no command", op)
	}
	if err == nil && end > len(d.code) {
		err = faultAt(at, "the code ends inside a statement")
	}
	return end, err
}

// testsEnd finds the If that closes a condition. Without one, it passes the end of the code.
func (d *decoder) testsEnd(at int) (int, error) {
	inGroup := false
	for at < len(d.code) && (inGroup || d.code[at] != opcode.If) {
		if !inGroup {
			d.termCount++
		}
		if d.code[at] == opcode.Or {
			inGroup = !inGroup
			at++
			continue
		}
		if d.code[at] == opcode.Not {
			at++
		}
		if at+1 >= len(d.code) {
			return len(d.code), nil
		}
		switch op := opcode.Test(d.code[at]); {
		case op == 0 || int(op) >= len(opcode.Tests):
			return 0, faultAt(at, "0x%02X is no test", byte(op))
		case op == opcode.Said:
			count := int(d.code[at+1])
			d.wordCount += count
			at += 2 + 2*count
		default:
			at += 1 + len(opcode.Tests[op].Operands)
		}
		d.testCount++
	}
	return at, nil
}

// build reads code that survey has found sound.
func (d *decoder) build(messages [][]byte) *Program {
	labels := 0
	for at := range d.spots {
		if d.spots[at].isTarget {
			d.spots[at].label = uint16(labels)
			labels++
		}
	}
	p := &Program{
		Statements: make([]Statement, 0, d.statementCount+labels),
		Messages:   messages,
		labelNames: make([]string, labels),
	}
	d.terms, d.tests, d.words = make([]Term, d.termCount), make([]Test, d.testCount), make([]uint16, d.wordCount)
	for at := 0; ; {
		if here := d.spots[at]; here.isTarget {
			p.Add(Statement{Kind: Mark, Label: Label(here.label), Offset: at})
		}
		if at == len(d.code) {
			return p
		}
		p.Statements = p.Statements[:len(p.Statements)+1]
		at = d.statement(&p.Statements[len(p.Statements)-1], at)
	}
}

func (d *decoder) statement(s *Statement, at int) (end int) {
	s.Offset = at
	switch op := d.code[at]; op {
	case opcode.If:
		s.Kind = If
		s.Terms, at = d.condition(at + 1)
	case opcode.Goto:
		s.Kind = Goto
	default:
		s.Command = opcode.Command(op)
		end = at + 1 + d.version.OperandCount(s.Command)
		s.Operands = d.code[at+1 : end : end]
		return end
	}
	end = at + 1 + distanceSize
	s.Label = Label(d.spots[d.target(end)].label)
	return end
}

func (d *decoder) condition(at int) (_ []Term, end int) {
	terms := 0
	for ; d.code[at] != opcode.If; terms++ {
		if d.code[at] != opcode.Or {
			at = d.test(&d.tests[0], at)
			d.terms[terms].Tests = take(&d.tests, 1)
			continue
		}
		tests := 0
		for at++; d.code[at] != opcode.Or; tests++ {
			at = d.test(&d.tests[tests], at)
		}
		at++
		d.terms[terms] = Term{Or: true, Tests: take(&d.tests, tests)}
	}
	return take(&d.terms, terms), at
}

func (d *decoder) test(t *Test, at int) (end int) {
	if d.code[at] == opcode.Not {
		t.Not = true
		at++
	}
	t.Op, t.Offset = opcode.Test(d.code[at]), at
	if t.Op != opcode.Said {
		end = at + 1 + len(opcode.Tests[t.Op].Operands)
		t.Operands = d.code[at+1 : end : end]
		return end
	}
	t.Words = take(&d.words, int(d.code[at+1]))
	for i := range t.Words {
		t.Words[i] = binary.LittleEndian.Uint16(d.code[at+2+2*i:])
	}
	return at + 2 + 2*len(t.Words)
}

// take cuts the first n elements off a pool.
func take[T any](pool *[]T, n int) []T {
	part := (*pool)[:n:n]
	*pool = (*pool)[n:]
	return part
}
