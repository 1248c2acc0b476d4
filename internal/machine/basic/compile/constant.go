package compile

import (
	"phosphor/internal/machine/basic/code"
	"phosphor/internal/machine/basic/number"
	"phosphor/internal/machine/basic/syntax"
)

// constants finds the register of each constant that has one.
type constants struct {
	integers map[int64]code.Operand
	floats   map[float64]code.Operand
	texts    map[string]code.Operand
}

func newConstants() constants {
	return constants{map[int64]code.Operand{}, map[float64]code.Operand{}, map[string]code.Operand{}}
}

func (e *emitter) integer(n int64) code.Operand {
	if known, ok := e.integers[n]; ok {
		return known
	}
	return newConstant(e, e.integers, n, code.Int, code.Datum{Value: number.Value{Integer: n}})
}

func (e *emitter) float(x float64) code.Operand {
	if known, ok := e.floats[x]; ok {
		return known
	}
	return newConstant(e, e.floats, x, code.Float, code.Datum{Value: number.Value{Float: x}})
}

func (e *emitter) text(s string) code.Operand {
	if known, ok := e.texts[s]; ok {
		return known
	}
	return newConstant(e, e.texts, s, code.String, code.Datum{Item: syntax.Item{Text: s}})
}

func newConstant[T comparable](e *emitter, known map[T]code.Operand, value T, t code.Type, datum code.Datum) code.Operand {
	if len(e.integers)+len(e.floats)+len(e.texts) == maxConstants {
		e.Constants = append(e.Constants, datum)
		return e.produceN(e.inUse, t, code.LoadConstant, len(e.Constants)-1, immediate(t))
	}
	operand := e.newRegister(t)
	switch t {
	case code.Int:
		e.Ints[operand.Register] = datum.Integer
	case code.Float:
		e.Floats[operand.Register] = datum.Float
	default:
		e.Strings[operand.Register] = datum.Text
	}
	known[value], e.Fixed[t][operand.Register] = operand, value
	return operand
}
