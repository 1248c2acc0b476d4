package compile

import (
	"math"
	"strings"

	"phosphor/internal/machine/basic/code"
	"phosphor/internal/machine/basic/number"
	"phosphor/internal/machine/basic/syntax"
)

// value emits an expression, and says where its value is: a variable's or a constant's own register, or a temporary.
func (c *compiler) value(expr syntax.Expr) code.Operand {
	switch e := expr.(type) {
	case *syntax.Integer:
		return c.integer(e.Value)
	case *syntax.Float:
		if c.commodore && e.Value > number.Largest {
			panic(faultAt(e, code.Overflow, "the number is too large"))
		}
		return c.float(e.Value)
	case *syntax.String:
		return c.text(e.Value)
	case *syntax.Variable:
		return c.read(e)
	case *syntax.Call:
		return c.call(e)
	case *syntax.LabelUse:
		if l := c.findLabel(e.Text); l != nil {
			c.Targets[e] = int(l.place)
			return c.integer(int64(l.line))
		}
		if name := strings.ToUpper(e.Text); akFunctions[name] != nil {
			panic(c.unknownLabel(e, name+" is a function: its arguments follow it, in brackets"))
		}
		panic(c.unknownLabel(e, "for a variable, "+syntax.SuffixHint(e.Text)))
	case *syntax.Unary:
		return c.unary(e)
	}
	e := expr.(*syntax.Binary)
	switch {
	case isComparison(e):
		return c.truth(e)
	case e.Operator == "AND" || e.Operator == "OR":
		return c.bitwise(e)
	}
	return c.arithmetic(e)
}

// usualOperands is the room for a list of them that spares most an allocation.
const usualOperands = 4

// operands emits expressions in turn. A variable is copied if a function that
// runs before its use, in one of them or in later, might change it.
func (c *compiler) operands(exprs []syntax.Expr, later syntax.Expr) []code.Operand {
	return c.appendOperands(make([]code.Operand, 0, usualOperands), exprs, later)
}

func (c *compiler) appendOperands(operands []code.Operand, exprs []syntax.Expr, later syntax.Expr) []code.Operand {
	last := -1
	for i, expr := range exprs {
		if i > 0 && c.mayAssign(expr) {
			last = i
		}
	}
	if c.mayAssign(later) {
		last = len(exprs)
	}
	for i, expr := range exprs {
		value := c.value(expr)
		if i < last {
			value = c.copied(value)
		}
		operands = append(operands, value)
	}
	return operands
}

// copied gives a value in a register that nothing else will write.
func (c *compiler) copied(value code.Operand) code.Operand {
	if c.ConstantIn(value) != nil || c.producer(value) != nil {
		return value
	}
	return c.produce(c.inUse, value.Type, moves[value.Type], value)
}

// as emits an expression where a type is wanted.
func (c *compiler) as(t code.Type, expr syntax.Expr) code.Operand {
	return c.coerce(t, expr, c.value(expr))
}

func (c *compiler) coerce(t code.Type, source syntax.Node, value code.Operand) code.Operand {
	if t != code.String {
		c.needNumber(source, value)
	} else if value.Type != code.String {
		panic(faultAt(source, code.TypeMismatch, "expected a string, not a number"))
	}
	return c.convert(t, value)
}

func (c *compiler) needNumber(source syntax.Node, value code.Operand) {
	if value.Type == code.String {
		panic(faultAt(source, code.TypeMismatch, "expected a number, not a string"))
	}
}

// convert gives a number as the other kind of number, if it is not of the type.
func (c *compiler) convert(t code.Type, value code.Operand) code.Operand {
	switch n, isInteger := c.ConstantIn(value).(int64); {
	case value.Type == t:
		return value
	case isInteger:
		return c.float(float64(n))
	case c.isWhole(value):
		return c.integer(int64(c.ConstantIn(value).(float64)))
	case t == code.Float:
		return c.produce(c.inUse, code.Float, code.IntToFloat, value)
	}
	return c.produce(c.inUse, code.Int, code.FloatToInt, value)
}

// isWhole reports whether a value is a float constant that even c128 takes as an integer.
func (c *compiler) isWhole(value code.Operand) bool {
	x, ok := c.ConstantIn(value).(float64)
	return ok && x == math.Trunc(x) && x >= math.MinInt16 && x <= math.MaxInt16
}

// short converts a number to an integer of c128.
func (c *compiler) short(value code.Operand) code.Operand {
	if value.Type == code.Int || c.isWhole(value) {
		return c.convert(code.Int, value)
	}
	return c.produce(c.inUse, code.Int, code.FloatToShort, value)
}

// bits gives a number as an operand of AND, OR and NOT.
func (c *compiler) bits(source syntax.Node, value code.Operand) code.Operand {
	if c.needNumber(source, value); c.commodore {
		return c.short(value)
	}
	return c.convert(code.Int, value)
}

func (c *compiler) unary(e *syntax.Unary) code.Operand {
	mark, x := c.inUse, c.value(e.X)
	if e.Operator == "NOT" {
		return c.produce(mark, code.Int, code.XorInt, c.bits(e.X, x), c.integer(-1))
	}
	c.needNumber(e.X, x)
	switch constant := c.ConstantIn(x).(type) {
	case int64:
		return c.integer(-constant)
	case float64:
		return c.float(0 - constant)
	}
	if x.Type == code.Int && !c.commodore {
		return c.produce(mark, code.Int, code.SubtractInt, c.integer(0), x)
	}
	return c.produce(mark, code.Float, code.SubtractFloat, c.float(0), c.convert(code.Float, x))
}

func (c *compiler) bitwise(e *syntax.Binary) code.Operand {
	mark, op := c.inUse, code.AndInt
	if e.Operator == "OR" {
		op = code.OrInt
	}
	both := c.operands([]syntax.Expr{e.X, e.Y}, nil)
	return c.produce(mark, code.Int, op, c.bits(e.X, both[0]), c.bits(e.Y, both[1]))
}

// arithmeticOps is by the operator's one character.
var arithmeticOps = [...][code.Float + 1]code.Op{
	'+': {code.Int: code.AddInt, code.Float: code.AddFloat},
	'-': {code.Int: code.SubtractInt, code.Float: code.SubtractFloat},
	'*': {code.Int: code.MultiplyInt, code.Float: code.MultiplyFloat},
	'/': {code.Int: code.DivideInt, code.Float: code.DivideFloat},
	'^': {code.Int: code.PowerInt, code.Float: code.PowerFloat},
}

func (c *compiler) arithmetic(e *syntax.Binary) code.Operand {
	mark := c.inUse
	both := c.operands([]syntax.Expr{e.X, e.Y}, nil)
	x, y := both[0], both[1]
	switch {
	case x.Type == code.String && e.Operator == "+":
		return c.produce(mark, code.String, code.Join, x, c.asText(e.Y, y))
	case x.Type == code.String && e.Operator == "*" && !c.commodore:
		return c.produce(mark, code.String, code.Repeat, x, c.coerce(code.Int, e.Y, y))
	}
	t, pastForks := code.Float, c.isPastForks()
	if x.Type == code.Int && y.Type == code.Int && !c.commodore && (e.Operator != "^" || c.isIntegerPower(y)) {
		t = code.Int
	}
	x, y = c.coerce(t, e.X, x), c.coerce(t, e.Y, y)
	op := arithmeticOps[e.Operator[0]][t]
	if e.Operator == "^" && (c.ConstantIn(y) == int64(2) || c.ConstantIn(y) == 2.0) {
		op, y = arithmeticOps['*'][t], x
	}
	if op == code.PowerInt && pastForks {
		return c.produceN(mark, t, op, maxForks, x, y) // N is the limit, for the error to name
	}
	if e.Operator == "+" {
		if sum, ok := c.multiplyAdd(mark, x, y); ok {
			return sum
		}
	}
	return c.produce(mark, t, op, x, y)
}

// multiplyAdd merges an addition with the multiplication that has just given either side.
func (c *compiler) multiplyAdd(mark usage, x, y code.Operand) (sum code.Operand, ok bool) {
	if c.producer(x) == nil {
		x, y = y, x
	}
	last := c.producer(x)
	if last == nil || last.Op != arithmeticOps['*'][x.Type] {
		return sum, false
	}
	sum = c.redirect(mark, x.Type)
	last.Op = [...]code.Op{code.Int: code.MultiplyAddInt, code.Float: code.MultiplyAddFloat}[x.Type]
	last.N = int32(y.Register)
	return sum, true
}

func (c *compiler) joinable(expr syntax.Expr) code.Operand { return c.asText(expr, c.value(expr)) }

// asText gives what + joins to a string. In ak that may be a number.
func (c *compiler) asText(source syntax.Node, value code.Operand) code.Operand {
	if value.Type == code.String || c.commodore {
		return c.coerce(code.String, source, value)
	}
	return c.produce(c.inUse, code.String, [...]code.Op{code.Int: code.IntToString, code.Float: code.FloatToString}[value.Type], value)
}
