package vm

import (
	"cmp"
	"fmt"
	"math"

	"phosphor/internal/machine/basic/code"
	"phosphor/internal/machine/basic/number"
)

// execute does what the inner loop leaves to it. pc is past the instruction.
func (m *Machine) execute(in *code.Instruction) error {
	switch op := in.Op; {
	case op >= code.Join && op <= code.Value:
		return m.executeText(in)
	case op <= code.Leave:
		return m.repair(in)
	case op < code.LoadConstant:
		return m.executeFlow(in)
	case op < code.PrintInt:
		return m.executeValue(in)
	case op < code.Graphic:
		return m.executeInOut(in)
	}
	return m.executeDevice(in)
}

// repair takes an instruction that the inner loop could not finish. It removes
// the obstacle for another try, or says what is wrong.
func (m *Machine) repair(in *code.Instruction) error {
	switch in.Op {
	case code.FloatToInt, code.FloatToShort:
		return tooLargeForInteger(m.floats[in.B])
	case code.DivideInt, code.ModInt:
		return divisionByZero()
	case code.DivideFloat:
		if m.floats[in.C] == 0 {
			return divisionByZero()
		}
	case code.Read:
		return m.read(in)
	case code.ShiftLeft, code.ShiftRight:
		return code.Faultf(code.IllegalQuantity, "the count of a shift is negative")
	case code.SquareRoot:
		return code.Faultf(code.IllegalQuantity, "SQR of a negative number")
	case code.GetInt, code.GetFloat, code.GetString, code.SetInt, code.SetFloat, code.SetString:
		if uint64(m.ints[in.B]) < uint64(len(m.arrays[in.N].strings)) {
			return outOfMemory()
		}
		return m.missedElement(int(in.N), m.ints[in.B])
	case code.GetByFloat, code.SetByFloat:
		return m.missedElement(int(in.N), subscript(m.floats[in.B]))
	case code.Index2, code.GetInt2, code.GetFloat2:
		return m.missedElement(int(in.N), m.ints[in.B], m.ints[in.C])
	case code.Index2ByFloat:
		return m.missedElement(int(in.N), subscript(m.floats[in.B]), subscript(m.floats[in.C]))
	case code.Index3:
		return m.missedElement(in.HighN(), m.ints[in.B], m.ints[in.C], m.ints[in.D()])
	case code.Index3ByFloat:
		return m.missedElement(in.HighN(), subscript(m.floats[in.B]), subscript(m.floats[in.C]), subscript(m.floats[in.D()]))
	case code.Peek:
		value, err := m.peek(m.ints[in.B])
		if err == nil {
			m.ints[in.A] = int64(value)
		}
		return err
	case code.Poke:
		return m.poke(m.ints[in.A], m.ints[in.B])
	case code.Gosub, code.Call, code.ForInt, code.ForFloat, code.ForAtLeastOnce, code.BindInt, code.BindFloat:
		return cmp.Or[error](m.makeRoom(in.Op == code.Gosub || in.Op == code.Call), retry)
	case code.OnGoto, code.OnGosub:
		return m.missedChoice(m.ints[in.A], m.program.Lists[in.N])
	case code.Return:
		return m.returnFromSubroutine()
	case code.Leave:
		return m.returnFromFunction(code.Type(in.B), in.A)
	case code.NextInt, code.NextFloat:
		return m.next(code.Type(in.B), in.A)
	case code.Defined:
		return code.Faultf(code.UndefinedFunction, "the DEF of %s has not run", m.program.Functions[in.N].Name)
	}
	return overflow()
}

func overflow() error       { return code.Faultf(code.Overflow, "the number is too large") }
func divisionByZero() error { return code.Faultf(code.DivisionByZero, "Division by zero") }

func tooLargeForInteger(x float64) error {
	return code.Faultf(code.IllegalQuantity, "%g is too large for an integer", x)
}

func (m *Machine) executeValue(in *code.Instruction) (err error) {
	switch x := m.floats[in.B]; in.Op {
	case code.LoadConstant:
		m.setDatum(in, &m.program.Constants[in.N])
	case code.Dim:
		return m.dim(m.program.Lists[in.N])
	case code.Index:
		return m.index(in.A, m.program.Lists[in.N])
	case code.Count:
		m.ints[in.A], err = m.count(m.strings[in.B])
	case code.Limit:
		m.ints[in.A] = lastInteger(x, m.ints[in.C] >= 0)
	case code.PowerInt:
		m.ints[in.A], err = integerPower(m.ints[in.B], m.ints[in.C], in.N)
	case code.PowerFloat:
		return m.power(in.A, x, m.floats[in.C])
	case code.Sign:
		m.ints[in.A] = sign(x)
	case code.Sine:
		m.floats[in.A] = number.Sin(x)
	case code.Cosine:
		m.floats[in.A] = number.Cos(x)
	case code.Tangent:
		return m.setFloat(in.A, number.Tan(x))
	case code.ArcTangent:
		m.floats[in.A] = number.Atan(x)
	case code.Logarithm:
		if x <= 0 {
			return code.Faultf(code.IllegalQuantity, "LOG of a number that is not positive")
		}
		m.floats[in.A] = number.Log(x)
	case code.Exponential:
		return m.setFloat(in.A, number.Exp(x))
	case code.Radians:
		m.floats[in.A] = x * (math.Pi / 180)
	case code.Random:
		m.floats[in.A], m.changed = m.random.Next(x), true
	case code.ErrorName:
		if err = checkRange("the error's number", m.ints[in.B], 1, len(code.ErrorNames)-1); err == nil {
			m.strings[in.A] = code.ErrorNames[m.ints[in.B]]
		}
	case code.LastError:
		m.ints[in.A] = int64(m.lastError)
	case code.LastErrorLine:
		m.ints[in.A] = int64(m.lastErrorLine)
	case code.Free:
		m.ints[in.A] = int64(m.free())
	case code.Wait:
		return m.wait(in)
	}
	return err
}

func (m *Machine) setFloat(to code.Register, x float64) error {
	x, ok := m.inRange(x)
	if !ok {
		return overflow()
	}
	m.floats[to] = x
	return nil
}

// setDatum gives A the value of the type B.
func (m *Machine) setDatum(in *code.Instruction, datum *code.Datum) {
	switch code.Type(in.B) {
	case code.Int:
		m.ints[in.A] = datum.Integer
	case code.Float:
		m.floats[in.A] = datum.Float
	default:
		m.strings[in.A] = datum.Text
	}
}

func checkRange(what string, n int64, low, high int) error {
	if n < int64(low) || n > int64(high) {
		return outOfRange(what, n, low, high)
	}
	return nil
}

// outOfRange is apart so that checkRange is small enough to be inlined.
func outOfRange(what string, n int64, low, high int) error {
	return code.Faultf(code.IllegalQuantity, "%s is %d, and must be from %d to %d", what, n, low, high)
}

func sign(x float64) int64 {
	switch {
	case x > 0:
		return 1
	case x < 0:
		return -1
	}
	return 0
}

func lastInteger(limit float64, up bool) int64 {
	limit = min(max(limit, -1<<62), 1<<62)
	if up {
		return floor(limit)
	}
	return -floor(-limit)
}

// integerPower is given a limit if that is why the power cannot be a float.
func integerPower(base, exponent int64, limit int32) (int64, error) {
	if exponent < 0 {
		text := "a negative power is a float, where there must be an integer"
		if limit > 0 {
			text = fmt.Sprintf("the statement has more powers of integers than the limit of %d that may be negative", limit)
		}
		return 0, &code.Fault{Number: code.IllegalQuantity, Text: text, Hint: "make the base a float"}
	}
	power := int64(1)
	for ; exponent > 0; base, exponent = base*base, exponent>>1 {
		if exponent&1 != 0 {
			power *= base
		}
	}
	return power, nil
}

func (m *Machine) power(to code.Register, base, exponent float64) error {
	switch {
	case base == 0 && exponent < 0 && m.commodore: // as the ROM has it
		return m.setFloat(to, 0)
	case base == 0 && exponent < 0:
		return divisionByZero()
	case base < 0 && exponent != math.Trunc(exponent):
		return code.Faultf(code.IllegalQuantity, "a negative number has no power that is a fraction")
	}
	return m.setFloat(to, number.Pow(base, exponent))
}
