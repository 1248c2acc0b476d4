package cpu

// The flags, as bits of the status register.
const (
	FlagC = 1 << iota
	FlagV
	FlagZ
	FlagN
	FlagX
)

// flags holds N, Z, V and C in a form that is cheap to make. Values of every size
// are shifted to the top of 32 bits first, so that one formula serves all three.
type flags struct {
	// result is negative for N, and has 0 in its low 32 bits for Z. Its sign is
	// apart from those bits because a program may set both flags.
	result  int64
	carries carries
}

// carries has a bit for the carry out of each column of a sum. The top one is C,
// and V is set if the one below it differs.
type carries uint32

const (
	carryOnly    carries = 3 << 30
	overflowOnly carries = 1 << 30
	negativeOnly int64   = -1 << 63
)

func (c carries) bit() uint32 { return uint32(c) >> 31 }

// carryOf makes C from the lowest bit, with V clear.
func carryOf(bit uint32) carries { return carries(-(bit & 1)) }

// tested gives the flags of a move or a logical operation.
func tested(result uint32) flags { return flags{result: int64(int32(result))} }

// added gives the flags of sum, which is a+b with or without a carry.
func added(a, b, sum uint32) flags {
	return flags{int64(int32(sum)), carries(a&b | (a|b)&^sum)}
}

// subtracted gives the flags of difference, which is a-b with or without a borrow.
func subtracted(a, b, difference uint32) flags {
	return flags{int64(int32(difference)), carries(b&difference | (b|difference)&^a)}
}

// after gives the flags of one part of a longer number, where Z can only be cleared.
func (f flags) after(earlier flags) flags {
	f.result |= int64(uint32(earlier.result))
	return f
}

// withZero changes Z alone, to say whether a value is zero.
func (f flags) withZero(value uint32) flags {
	f.result = f.result&negativeOnly | int64(value)
	return f
}

func (f flags) negative() bool { return f.result < 0 }
func (f flags) zero() bool     { return uint32(f.result) == 0 }
func (f flags) carry() bool    { return int32(f.carries) < 0 }
func (f flags) overflow() bool { return int32(f.carries^f.carries<<1) < 0 }
func (f flags) less() bool     { return int32(f.result>>32)^int32(f.carries^f.carries<<1) < 0 }

func (f flags) bits(extend carries) uint16 {
	return uint16(f.carries.bit()|(f.carries^f.carries<<1).bit()*FlagV|extend.bit()*FlagX) |
		when[uint16](f.zero(), FlagZ) | uint16(f.result>>63)&FlagN
}

func flagsOf(bits uint16) (f flags, extend carries) {
	wide := uint32(bits)
	f.result = int64(bits&FlagN)<<60 | int64(^bits&FlagZ)
	f.carries = carryOf(wide) ^ carries(wide&FlagV)<<29
	return f, carries(wide&FlagX) << 27
}

// when gives a value if the test holds, and otherwise zero.
func when[T any](test bool, value T) (orZero T) {
	if test {
		return value
	}
	return orZero
}
