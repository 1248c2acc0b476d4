package vm

import (
	"math"
	"strings"

	"phosphor/internal/machine/basic/code"
	"phosphor/internal/machine/basic/syntax"
)

// ask waits for the first line of an INPUT.
func (m *Machine) ask(in *code.Instruction) error {
	line, ok := m.ReadLine()
	switch {
	case !ok:
		return retryWithInput
	case line == "" && m.commodore: // the variables keep their values
		m.jump(int(in.N))
	case in.A == 1 && !m.commodore:
		m.answerRoom = append(m.answerRoom[:0], syntax.Item{Text: line})
		m.answers = m.answerRoom
	default:
		m.answers = m.itemsOf(line)
	}
	return nil
}

// itemsOf splits a typed line. On a Commodore a colon ends it, and the rest is one item too many.
func (m *Machine) itemsOf(line string) []syntax.Item {
	length := len(line)
	if m.commodore {
		length = syntax.ItemsLength(line)
	}
	m.answerRoom = syntax.AppendItems(m.answerRoom[:0], line[:length], m.program.File.Dialect)
	if length < len(line) {
		m.answerRoom = syntax.AppendItems(m.answerRoom, strings.TrimPrefix(line[length:], ":"), m.program.File.Dialect)
	}
	return m.answerRoom
}

func (m *Machine) answer(in *code.Instruction) error {
	if len(m.answers) == 0 {
		if !m.asksAgain {
			m.print("?? ")
		}
		line, ok := m.ReadLine()
		if m.asksAgain = !ok; !ok {
			return retryWithInput
		}
		m.answers = m.itemsOf(line)
	}
	datum := code.Datum{Item: m.answers[0]}
	m.answers = m.answers[1:]
	datum.Value, datum.IsNumber = datum.Number(m.program.File.Dialect)
	if datum.Malformed || code.Type(in.B) != code.String && !datum.IsNumber {
		m.print("?REDO FROM START\n")
		m.jump(m.program.StatementAt(m.pc - 1).Start)
		return nil
	}
	return m.receive(in, &datum)
}

func (m *Machine) endAsk() {
	if len(m.answers) > 0 {
		m.print("?EXTRA IGNORED\n")
	}
	m.answers = nil
}

// receive gives A a datum that is of the kind B wants.
func (m *Machine) receive(in *code.Instruction, datum *code.Datum) error {
	switch size := math.Abs(datum.Float); {
	case code.Type(in.B) == code.String:
		if err := m.checkLength(len(datum.Text)); err != nil {
			return err
		}
	case magnitude(size) > m.largest:
		return overflow()
	case code.Type(in.B) != code.Int || datum.IsInteger:
	case size >= 1<<63:
		return tooLargeForInteger(datum.Float)
	default:
		m.ints[in.A] = int64(datum.Float)
		return nil
	}
	m.setDatum(in, datum)
	return nil
}

func (m *Machine) read(in *code.Instruction) error {
	if m.datum >= len(m.program.Data) {
		return code.Faultf(code.OutOfData, "READ has run out of DATA")
	}
	datum, wantsNumber := &m.program.Data[m.datum], code.Type(in.B) != code.String
	m.datum, m.changed = m.datum+1, true
	switch {
	case datum.Malformed || m.commodore && wantsNumber && !datum.IsNumber: // a Commodore blames the DATA
		return &code.Fault{Number: code.Syntax, Text: "the item " + datum.Text + " cannot be read", Line: datum.Line, Source: datum.Source}
	case !m.commodore && wantsNumber != datum.IsNumber:
		return code.Faultf(code.TypeMismatch, code.BadAssignment)
	}
	return m.receive(in, datum)
}
