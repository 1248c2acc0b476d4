package compile

import (
	"phosphor/internal/machine/basic/code"
)

// A power of integers is a float if its exponent is negative, which only the run
// may tell. So code with such powers is compiled once for each way that their
// exponents can fall, and a negative one jumps to the same point of another copy.
// Up to that point the copies are alike, and nothing is worked out twice.

// maxForks is how many powers of one statement may go either way. Each doubles its code.
const maxForks = 6

// powers is the state of [compiler.eitherPower].
type powers struct {
	// copies lists those found so far. It is empty where a negative exponent is an error.
	copies []powerCopy
	// current is the copy being compiled, which has come past so many powers.
	current, passed int
}

// powerCopy has a bit for each of the first few powers that is a float. It is entered at the last of those.
type powerCopy struct {
	floats, decided int
	entry           place
}

// eitherPower compiles what takes a number of either type.
func (c *compiler) eitherPower(compile func()) {
	mark, done := c.inUse, place(code.NoPlace)
	c.copies = append(c.copies[:0], powerCopy{})
	for c.current = 0; c.current < len(c.copies); c.current++ {
		if c.current == 1 {
			done = c.newPlace()
		}
		if c.current > 0 {
			c.emitJump(code.Jump, done)
		}
		c.passed = 0
		compile()
		c.inUse = mark
	}
	if c.copies = c.copies[:0]; done != code.NoPlace {
		c.bind(done)
	}
}

// hasForked reports whether the code being compiled has other copies.
func (c *compiler) hasForked() bool { return len(c.copies) > 1 }

// isPastForks reports whether the statement's further powers can no longer go either way.
func (c *compiler) isPastForks() bool { return len(c.copies) > 0 && c.passed == maxForks }

// isIntegerPower decides for the exponent of an integer, and emits the test that this may take.
func (c *compiler) isIntegerPower(exponent code.Operand) bool {
	if n, isConstant := c.ConstantIn(exponent).(int64); isConstant {
		return n >= 0
	}
	if len(c.copies) == 0 || c.isPastForks() {
		return true
	}
	this, bit := c.copies[c.current], 1<<c.passed
	switch c.passed++; {
	case c.passed == this.decided:
		c.bind(this.entry)
	case c.passed > this.decided:
		fork := powerCopy{this.floats | bit, c.passed, c.newPlace()}
		c.emitJump(code.JumpLessInt, fork.entry, exponent, c.integer(0))
		c.copies = append(c.copies, fork)
	default: // this is never run, but must part instructions as a test does
		c.bind(c.newPlace())
	}
	return this.floats&bit == 0
}
