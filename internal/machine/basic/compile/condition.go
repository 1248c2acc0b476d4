package compile

import (
	"phosphor/internal/machine/basic/code"
	"phosphor/internal/machine/basic/syntax"
)

// test is a comparison of two numbers that are ready, or AND, OR or NOT of
// further tests. BASIC works out both sides of AND and OR, errors and all; only the
// comparing can be cut short.
type test struct {
	operator    string
	x, y        code.Operand
	left, right *test
}

// opposites has each comparison.
var opposites = map[string]string{"=": "<>", "<>": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}

func isComparison(e *syntax.Binary) bool {
	first := e.Operator[0]
	return first == '<' || first == '=' || first == '>'
}

// isTruth reports whether an expression is always -1 or 0.
func isTruth(expr syntax.Expr) bool {
	switch e := expr.(type) {
	case *syntax.Unary:
		return e.Operator == "NOT" && isTruth(e.X)
	case *syntax.Binary:
		return isComparison(e) || (e.Operator == "AND" || e.Operator == "OR") && isTruth(e.X) && isTruth(e.Y)
	}
	return false
}

// jumpIf jumps if a condition holds or, for false, if it does not.
func (c *compiler) jumpIf(condition syntax.Expr, holds bool, to place) {
	c.eitherPower(func() {
		if isTruth(condition) {
			c.decide(c.prepare(condition, c.mayAssign(condition)), holds, to)
			return
		}
		value := c.value(condition)
		if value.Type == code.String && c.commodore {
			value = c.produce(c.inUse, code.Int, code.Length, value)
		}
		c.needNumber(condition, value)
		c.decide(&test{operator: "<>", x: value, y: c.convert(value.Type, c.integer(0))}, holds, to)
	})
}

// truth gives a comparison as a number.
func (c *compiler) truth(e *syntax.Binary) code.Operand {
	mark, done := c.inUse, c.newPlace()
	comparison := c.prepare(e, false)
	provisional := c.temporary(code.Int)
	c.emit(code.MoveInt, provisional, c.integer(-1))
	c.decide(comparison, true, done)
	c.emit(code.MoveInt, provisional, c.integer(0))
	c.bind(done)
	if c.inUse = mark; c.temporary(code.Int) == provisional {
		return provisional
	}
	return c.produce(mark, code.Int, code.MoveInt, provisional)
}

// prepare emits all that a truth compares. With copies, no later call can change those values.
func (c *compiler) prepare(truth syntax.Expr, copies bool) *test {
	e, isBinary := truth.(*syntax.Binary)
	if !isBinary {
		return &test{operator: "NOT", left: c.prepare(truth.(*syntax.Unary).X, copies)}
	} else if !isComparison(e) {
		return &test{operator: e.Operator, left: c.prepare(e.X, copies), right: c.prepare(e.Y, copies)}
	}
	mark := c.inUse
	both := c.operands([]syntax.Expr{e.X, e.Y}, nil)
	x, y := both[0], both[1]
	switch {
	case x.Type == code.String:
		x, y = c.produce(mark, code.Int, code.Compare, x, c.coerce(code.String, e.Y, y)), c.integer(0)
	case x.Type == code.Int && (y.Type == code.Int || c.isWhole(y)):
		y = c.convert(code.Int, y)
	default:
		x, y = c.convert(code.Float, x), c.coerce(code.Float, e.Y, y)
	}
	if copies {
		x, y = c.copied(x), c.copied(y)
	}
	return &test{operator: e.Operator, x: x, y: y}
}

var comparisonOps = map[string][code.Float + 1]code.Op{
	"<":  {code.Int: code.JumpLessInt, code.Float: code.JumpLessFloat},
	"<=": {code.Int: code.JumpAtMostInt, code.Float: code.JumpAtMostFloat},
	"=":  {code.Int: code.JumpEqualInt, code.Float: code.JumpEqualFloat},
	"<>": {code.Int: code.JumpUnequalInt, code.Float: code.JumpUnequalFloat},
}

func (c *compiler) decide(t *test, holds bool, to place) {
	switch operator := t.operator; {
	case operator == "NOT":
		c.decide(t.left, !holds, to)
	case t.left == nil:
		if !holds {
			operator = opposites[operator] // no float is ever NaN
		}
		x, y := t.x, t.y
		if operator[0] == '>' {
			x, y, operator = y, x, "<"+operator[1:]
		}
		c.emitJump(comparisonOps[operator][x.Type], to, x, y)
	case (operator == "OR") == holds: // either side decides
		c.decide(t.left, holds, to)
		c.decide(t.right, holds, to)
	default:
		undecided := c.newPlace()
		c.decide(t.left, !holds, undecided)
		c.decide(t.right, holds, to)
		c.bind(undecided)
	}
}
