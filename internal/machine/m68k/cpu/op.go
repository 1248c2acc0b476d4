package cpu

import "phosphor/internal/machine/m68k/isa"

// op is a micro-op. Its operands have one shape each, whatever the addressing
// mode, and what a mode lacks is supplied by the register that is always zero:
//
//	source  = src + value
//	address = base + low word of index + offset, and then stepped = base + step
type op struct {
	// next follows, unless the op branches to target.
	next, target *op
	// pc and length are those of the instruction, of which this may be the first op.
	pc     uint32
	length uint8
	first  bool

	kind kind
	// cycles are charged for the op, and extra besides if it branches.
	cycles uint8
	extra  int8
	dst    register
	src    register

	base, index, stepped register
	step                 int8

	// shift moves a value of the op's size to the top of 32 bits, and mask covers
	// it at the bottom.
	shift  uint8
	mask   uint32
	value  uint32
	offset uint32
	// madeAt is the low part of the clock when an entry was last translated.
	madeAt uint32
}

// register is an index of [CPU.r].
type register uint8

// The registers beyond the program's sixteen. Only zero keeps its value from one
// instruction to the next.
const (
	zero register = StackPointer + 1 + iota
	discard
	sourceTemp
	dataTemp
	addressTemp
	sourceWords
	destinationWords
)

const firstAddressRegister register = 8

type kind uint8

const (
	// Memory, in threes by size. A load fills dst, and sign-extends a word. A store
	// writes the source. The moves do the same as the instruction, with its flags.
	opLoad8 kind = iota
	opLoad16
	opLoad32
	opMoveIn8
	opMoveIn16
	opMoveIn32
	opStore8
	opStore16
	opStore32
	opMoveOut8
	opMoveOut16
	opMoveOut32
	// These move the longs of the registers listed in value, and go to target. Where
	// memory is not plain they do nothing, and the ops that follow do the work.
	opLoadMany
	opStoreMany

	// These leave the flags alone.
	opAddress    // dst = address
	opSum        // dst = base + source
	opDifference // dst = base - source
	opInsert     // the bits of dst in mask = source, rotated left by shift

	// These combine the source into dst, as the instructions do.
	opMove
	opAdd
	opSubtract
	opCompare
	opAnd
	opOr
	opEor
	opNegate
	opAddExtended
	opSubtractExtended
	opAddDecimal
	opSubtractDecimal
	opSignExtend // from the low 32-value bits
	opSwap
	opMultiplyUnsigned
	opMultiplySigned
	opShiftLeft
	opShiftLeftSigned
	opShiftRight
	opShiftRightSigned
	opRotateLeft // offset repeats a value to fill 32 bits
	opRotateRight
	// For these shift masks the bit's number, and mask picks what costs 2 more cycles.
	opBitTest
	opBitChange
	opBitClear
	opBitSet

	// Branches to target, in the order of [isa.Cond].
	opGoTo
	opNothing
	opIfHigher
	opIfLowerOrSame
	opIfCarryClear
	opIfCarrySet
	opIfNotEqual
	opIfEqual
	opIfOverflowClear
	opIfOverflowSet
	opIfPlus
	opIfMinus
	opIfGreaterOrEqual
	opIfLess
	opIfGreater
	opIfLessOrEqual
	opCountDown
	opIdle        // a jump to itself, which spends the rest of a run at once
	opJump        // to the address
	opCall        // to target
	opCallAddress // to the address
	opReturn
	opPrivileged
	opReadSR    // into the bits of dst in mask
	opWriteSR   // see newSR
	opChangeCCR // likewise
	opWriteCCR
	opChoose // by the key in memory, under mask: on for value, to target for offset, or else to its variant

	// These are left to compute.
	opDivideUnsigned
	opDivideSigned
	opRotateLeftExtended
	opRotateRightExtended
	opCheck
	opReadUSP
	opWriteUSP

	// These are left to perform.
	opUntranslated
	opReturnRestoring // rte, or rtr if mask is that of a byte
	opStop
	opTrap   // through the vector in value, after the instruction
	opRefuse // through the vector in value, instead of the instruction
)

// sized picks one of three memory ops, given the first.
func (k kind) sized(size isa.Size) kind { return k + kind(size/2) }

// unsized is the converse of sized.
func (k kind) unsized() (kind, isa.Size) { return k - k%3, 1 << (k % 3) }

// following is the address after the instruction.
func (o *op) following() uint32 { return o.pc + uint32(o.length) }

func branchIf(cond isa.Cond) kind { return opGoTo + kind(cond) }

// top moves a value to the top of 32 bits, and bottom moves it back.
func (o *op) top(value uint32) uint32    { return value << (o.shift & 31) }
func (o *op) bottom(value uint32) uint32 { return value >> (o.shift & 31) }

func (c *CPU) source(o *op) uint32 { return c.r[o.src] + o.value }

func (c *CPU) address(o *op) uint32 { return c.r[o.base] + uint32(int16(c.r[o.index])) + o.offset }

// stepPast does the increment of (a0)+, or the decrement of -(a0).
func (c *CPU) stepPast(o *op) { c.r[o.stepped] = c.r[o.base] + uint32(o.step) }

// set changes the part of dst that has the op's size.
func (c *CPU) set(o *op, value uint32) { c.r[o.dst] ^= (c.r[o.dst] ^ value) & o.mask }

// newSR keeps the bits in mask, and flips those of the source. That is each of move, andi, ori and eori.
func (c *CPU) newSR(o *op, flags uint16) uint16 {
	return (c.system|flags)&uint16(o.mask) ^ uint16(c.source(o))
}

// move is set with the flags of a move.
func (c *CPU) move(o *op, value uint32) flags {
	c.set(o, value)
	return tested(o.top(value))
}
