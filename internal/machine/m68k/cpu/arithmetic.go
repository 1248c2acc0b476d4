package cpu

// compute does the arithmetic that is too long or too rare for execute, and gives
// the flags and any further cycles. It is not ok if the op is for [CPU.perform].
// Flags that the manual leaves undefined are set as the chip sets them.
func (c *CPU) compute(o *op, f flags) (_ flags, cycles int64, ok bool) {
	switch source := c.source(o); o.kind {
	case opDivideUnsigned, opDivideSigned:
		// Each gives the cycles beyond an overflow that is seen at once.
		var quotient, remainder uint32
		var fits bool
		switch divisor := uint16(source); {
		case divisor == 0:
			return f, 0, false
		case o.kind == opDivideSigned:
			quotient, remainder, fits, cycles = divideSigned(c.r[o.dst], divisor)
		default:
			quotient, remainder, fits, cycles = divideUnsigned(c.r[o.dst], divisor)
		}
		f = c.divided(o, quotient, remainder, fits)
	case opRotateLeftExtended, opRotateRightExtended:
		cycles = c.shiftCycles(o)
		f = c.rotateExtended(o, source&63)
	case opCheck:
		value := int16(c.r[o.dst])
		return tested(uint32(value)), 0, 0 <= value && value <= int16(source)
	case opReadUSP:
		c.r[o.dst] = c.otherSP
	case opWriteUSP:
		c.otherSP = source
	default:
		return f, 0, false
	}
	return f, cycles, true
}

// divided stores the outcome of a division, and gives its flags.
func (c *CPU) divided(o *op, quotient, remainder uint32, fits bool) flags {
	if !fits {
		return flags{-1, overflowOnly}
	}
	c.r[o.dst] = remainder<<16 | quotient&0xFFFF
	return tested(quotient << 16)
}

// divideUnsigned times the microcode's fifteen steps of long division. A step saves
// 2 cycles if the divisor goes in, and 2 more if the remainder's top bit shows that it must.
func divideUnsigned(dividend uint32, word uint16) (quotient, remainder uint32, fits bool, cycles int64) {
	divisor := uint32(word)
	if dividend>>16 >= divisor {
		return 0, 0, false, 0
	}
	quotient, remainder = dividend/divisor, dividend%divisor
	cycles = 126 - 2*ones(quotient>>1)
	for unused := 16; unused > 1 && divisor > 0x8000; unused-- {
		cycles -= 2 * int64((dividend>>unused-quotient>>unused*divisor)>>15)
	}
	return quotient, remainder, true, cycles
}

// divideSigned works on magnitudes, as the microcode does, and pays for each sign.
func divideSigned(long uint32, word uint16) (quotient, remainder uint32, fits bool, cycles int64) {
	dividend, divisor := int64(int32(long)), int64(int16(word))
	exact := dividend / divisor
	magnitude := max(exact, -exact)
	cycles = when[int64](dividend < 0, 2)
	if magnitude > 0xFFFF {
		return 0, 0, false, cycles
	}
	cycles += 136 - 2*ones(uint32(magnitude>>1))
	if divisor > 0 && dividend < 0 {
		cycles += 2
	} else if divisor > 0 {
		cycles -= 2
	}
	return uint32(exact), uint32(dividend % divisor), exact == int64(int16(exact)), cycles
}

// rotateExtended turns a ring of the value's bits and X.
func (c *CPU) rotateExtended(o *op, places uint32) flags {
	width := 32 - uint32(o.shift)
	for places > width {
		places -= width + 1
	}
	if o.kind == opRotateRightExtended {
		places = width + 1 - places
	}
	ring := uint64(c.extend.bit())<<width | uint64(c.r[o.dst]&o.mask)
	ring = ring<<places | ring>>(width+1-places)
	c.extend = carryOf(uint32(ring >> width))
	return flags{c.move(o, uint32(ring)).result, c.extend}
}
