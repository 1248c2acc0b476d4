package cpu

import (
	"encoding/binary"
	"math/bits"
)

// execute runs ops until the cycles are spent, or it is stuck at one that
// [CPU.perform] must do. Such an op has had no effect yet. It gives the address
// of the last instruction that it has run.
//
// Fusing a comparison with its branch gains nothing that can be measured.
// Only one case makes a call that is not inlined. With a second, the compiler would
// store every variable on each turn of the loop, as it does if a case runs out of registers.
func (c *CPU) execute(cycles int64) (from uint32, stuck bool) {
	f, left := c.flags, cycles
	c.clock += cycles // what is left is given back, which frees a register
	last, o := c.next, c.next
	for left > 0 {
		next := o.next
		left -= int64(o.cycles)
		switch o.kind {
		case opLoad8:
			address := c.address(o)
			page := c.readable[pageOf(address)]
			if page == nil {
				goto giveUp
			}
			c.stepPast(o)
			c.r[o.dst] = uint32(page[uint16(address)])
		case opLoad16:
			address := c.address(o)
			page := c.readable[pageOf(address)]
			if page == nil || address&1 != 0 {
				goto giveUp
			}
			c.stepPast(o)
			c.r[o.dst] = uint32(int16(binary.BigEndian.Uint16(wordAt(page, address))))
		case opLoad32:
			address := c.address(o)
			page := c.readable[pageOf(address)]
			if page == nil || !fitsLong(address) {
				goto giveUp
			}
			c.stepPast(o)
			c.r[o.dst] = binary.BigEndian.Uint32(longAt(page, address))
		case opMoveIn8:
			address := c.address(o)
			page := c.readable[pageOf(address)]
			if page == nil {
				goto giveUp
			}
			c.stepPast(o)
			value := uint32(page[uint16(address)])
			c.r[o.dst], f = c.r[o.dst]&^0xFF|value, tested(value<<24)
		case opMoveIn16:
			address := c.address(o)
			page := c.readable[pageOf(address)]
			if page == nil || address&1 != 0 {
				goto giveUp
			}
			c.stepPast(o)
			value := uint32(binary.BigEndian.Uint16(wordAt(page, address)))
			c.r[o.dst], f = c.r[o.dst]&^0xFFFF|value, tested(value<<16)
		case opMoveIn32:
			address := c.address(o)
			page := c.readable[pageOf(address)]
			if page == nil || !fitsLong(address) {
				goto giveUp
			}
			c.stepPast(o)
			value := binary.BigEndian.Uint32(longAt(page, address))
			c.r[o.dst], f = value, tested(value)
		case opStore8, opMoveOut8:
			address, value := c.address(o), c.source(o)
			ram := c.writable[pageOf(address)]
			if ram == nil || ram.hasCode(address) && ram.Bytes[uint16(address)] != uint8(value) {
				goto giveUp
			}
			ram.Bytes[uint16(address)] = uint8(value)
			if c.stepPast(o); o.kind == opMoveOut8 {
				f = tested(value << 24)
			}
		case opStore16, opMoveOut16:
			address, value := c.address(o), c.source(o)
			ram := c.writable[pageOf(address)]
			if ram == nil || address&1 != 0 || ram.hasCode(address) && binary.BigEndian.Uint16(wordAt(&ram.Bytes, address)) != uint16(value) {
				goto giveUp
			}
			binary.BigEndian.PutUint16(wordAt(&ram.Bytes, address), uint16(value))
			if c.stepPast(o); o.kind == opMoveOut16 {
				f = tested(value << 16)
			}
		case opStore32, opMoveOut32:
			address, value := c.address(o), c.source(o)
			ram := c.writable[pageOf(address)]
			if !ram.takesLong(address) && !ram.holdsLong(address, value) {
				goto giveUp
			}
			binary.BigEndian.PutUint32(longAt(&ram.Bytes, address), value)
			if c.stepPast(o); o.kind == opMoveOut32 {
				f = tested(value)
			}
		case opLoadMany:
			address := c.address(o)
			page := c.readable[pageOf(address)]
			if page == nil || address&1 != 0 || address&lastWord+o.mask > PageSize {
				goto oneByOne
			}
			end := c.r[o.base] + uint32(o.step)
			for list := o.value; list != 0; list, address = list&(list-1), address+4 {
				c.r[uint8(bits.TrailingZeros32(list))] = binary.BigEndian.Uint32(longAt(page, address))
			}
			c.r[o.stepped], next = end, o.target
		case opStoreMany:
			address := c.address(o)
			ram := c.writable[pageOf(address)]
			if address&lastWord+o.mask > PageSize {
				goto oneByOne
			}
			for list := o.value; list != 0; list, address = list&(list-1), address+4 {
				if !ram.takesLong(address) {
					goto oneByOne
				}
				binary.BigEndian.PutUint32(longAt(&ram.Bytes, address), c.r[uint8(bits.TrailingZeros32(list))])
			}
			c.stepPast(o)
			next = o.target

		case opAddress:
			c.r[o.dst] = c.address(o)
		case opSum:
			c.r[o.dst] = c.r[o.base] + c.source(o)
		case opDifference:
			c.r[o.dst] = c.r[o.base] - c.source(o)
		case opInsert:
			c.set(o, bits.RotateLeft32(c.source(o), int(o.shift)))

		case opMove:
			f = c.move(o, c.source(o))
		case opAdd:
			a, b := c.r[o.dst], c.source(o)
			c.set(o, a+b)
			a, b = o.top(a), o.top(b)
			f = added(a, b, a+b)
			c.extend = f.carries
		case opSubtract:
			a, b := c.r[o.dst], c.source(o)
			c.set(o, a-b)
			a, b = o.top(a), o.top(b)
			f = subtracted(a, b, a-b)
			c.extend = f.carries
		case opCompare:
			a, b := o.top(c.r[o.dst]), o.top(c.source(o))
			f = subtracted(a, b, a-b)
		case opAnd:
			f = c.move(o, c.r[o.dst]&c.source(o))
		case opOr:
			f = c.move(o, c.r[o.dst]|c.source(o))
		case opEor:
			f = c.move(o, c.r[o.dst]^c.source(o))
		case opNegate:
			b := o.top(c.r[o.dst])
			c.set(o, o.bottom(-b))
			f = subtracted(0, b, -b)
			c.extend = f.carries
		case opAddExtended:
			a, b := c.r[o.base], c.source(o)
			sum := a + b + c.extend.bit()
			c.set(o, sum)
			f = added(o.top(a), o.top(b), o.top(sum)).after(f)
			c.extend = f.carries
		case opSubtractExtended:
			a, b := c.r[o.base], c.source(o)
			difference := a - b - c.extend.bit()
			c.set(o, difference)
			f = subtracted(o.top(a), o.top(b), o.top(difference)).after(f)
			c.extend = f.carries
		case opAddDecimal:
			a, b := c.r[o.base]&0xFF, c.source(o)&0xFF
			f = c.decimal(o, &sums, a, b, a+b+c.extend.bit()).after(f)
		case opSubtractDecimal:
			a, b := c.r[o.base]&0xFF, c.source(o)&0xFF
			f = c.decimal(o, &differences, a, b, a-b-c.extend.bit()).after(f)
		case opSignExtend:
			f = c.move(o, uint32(int32(c.r[o.dst]<<(o.value&31))>>(o.value&31)))
		case opSwap:
			value := bits.RotateLeft32(c.r[o.dst], 16)
			c.r[o.dst], f = value, tested(value)
		case opMultiplyUnsigned:
			factor := c.source(o) & 0xFFFF
			product := c.r[o.dst] & 0xFFFF * factor
			c.r[o.dst], f = product, tested(product)
			left -= 2 * ones(factor)
		case opMultiplySigned:
			factor := c.source(o)
			product := uint32(int16(c.r[o.dst])) * uint32(int16(factor))
			c.r[o.dst], f = product, tested(product)
			left -= 2 * ones(factor^factor<<1)

		case opShiftLeft:
			left -= c.shiftCycles(o)
			places := c.source(o) & 63
			wide := uint64(o.top(c.r[o.dst])) << places
			f = c.move(o, o.bottom(uint32(wide)))
			f.carries = c.shiftOut(uint32(wide>>32), places)
		case opShiftLeftSigned:
			left -= c.shiftCycles(o)
			places, value := c.source(o)&63, o.top(c.r[o.dst])
			wide := uint64(value) << places
			f = c.move(o, o.bottom(uint32(wide)))
			f.carries = c.shiftOut(uint32(wide>>32), places)
			if int64(int32(wide))>>places != int64(int32(value)) {
				f.carries ^= overflowOnly
			}
		case opShiftRight:
			left -= c.shiftCycles(o)
			places := c.source(o) & 63
			wide := uint64(c.r[o.dst]&o.mask) << 1 >> places
			f = c.move(o, uint32(wide>>1))
			f.carries = c.shiftOut(uint32(wide), places)
		case opShiftRightSigned:
			left -= c.shiftCycles(o)
			places := c.source(o) & 63
			wide := int64(int32(o.top(c.r[o.dst]))) >> (o.shift & 31) << 1 >> places
			f = c.move(o, uint32(wide>>1))
			f.carries = c.shiftOut(uint32(wide), places)
		case opRotateLeft:
			left -= c.shiftCycles(o)
			places := c.source(o) & 63
			value := bits.RotateLeft32(c.r[o.dst]&o.mask*o.offset, int(places))
			if f = c.move(o, value); places != 0 {
				f.carries = carryOf(value)
			}
		case opRotateRight:
			left -= c.shiftCycles(o)
			places := c.source(o) & 63
			value := bits.RotateLeft32(c.r[o.dst]&o.mask*o.offset, -int(places))
			if f = c.move(o, value); places != 0 {
				f.carries = carryOf(value >> 31)
			}

		case opBitTest:
			f = f.withZero(c.r[o.dst] & c.bit(o))
		case opBitChange, opBitClear, opBitSet:
			left -= int64(c.r[o.src] & o.mask >> 3)
			value, bit := c.r[o.dst], c.bit(o)
			f = f.withZero(value & bit)
			if o.kind != opBitChange {
				value &^= bit
			}
			if o.kind != opBitClear {
				value ^= bit
			}
			c.r[o.dst] = value

		case opGoTo:
			goto branch
		case opNothing:
		case opIfHigher:
			if !f.carry() && !f.zero() {
				goto branch
			}
		case opIfLowerOrSame:
			if f.carry() || f.zero() {
				goto branch
			}
		case opIfCarryClear:
			if !f.carry() {
				goto branch
			}
		case opIfCarrySet:
			if f.carry() {
				goto branch
			}
		case opIfNotEqual:
			if !f.zero() {
				goto branch
			}
		case opIfEqual:
			if f.zero() {
				goto branch
			}
		case opIfOverflowClear:
			if !f.overflow() {
				goto branch
			}
		case opIfOverflowSet:
			if f.overflow() {
				goto branch
			}
		case opIfPlus:
			if !f.negative() {
				goto branch
			}
		case opIfMinus:
			if f.negative() {
				goto branch
			}
		case opIfGreaterOrEqual:
			if !f.less() {
				goto branch
			}
		case opIfLess:
			if f.less() {
				goto branch
			}
		case opIfGreater:
			if !f.less() && !f.zero() {
				goto branch
			}
		case opIfLessOrEqual:
			if f.less() || f.zero() {
				goto branch
			}
		case opCountDown:
			if count := c.r[o.dst]; uint16(count) != 0 {
				c.r[o.dst] = count - 1
				goto branch
			}
			c.r[o.dst] |= 0xFFFF
		case opIdle:
			turn := int64(o.cycles)
			left -= (left + turn - 1) / turn * turn
			next = o
		case opJump:
			if next = c.known(c.address(o)); next == nil {
				goto giveUp
			}
		case opCall, opCallAddress:
			if next = o.target; o.kind == opCallAddress {
				next = c.known(c.address(o))
			}
			sp := c.r[StackPointer] - 4
			ram := c.writable[pageOf(sp)]
			if next == nil || !ram.takesLong(sp) || !c.calls.nests(sp) {
				goto giveUp
			}
			binary.BigEndian.PutUint32(longAt(&ram.Bytes, sp), o.following())
			c.calls.add(call{o.pc, sp, c.system & Supervisor})
			c.r[StackPointer] = sp
		case opReturn:
			sp := c.r[StackPointer]
			page := c.readable[pageOf(sp)]
			if page == nil || !fitsLong(sp) || sp != c.calls.innermost().sp {
				goto giveUp
			}
			if next = c.known(binary.BigEndian.Uint32(longAt(page, sp))); next == nil {
				goto giveUp
			}
			c.calls.count--
			c.r[StackPointer] = sp + 4
		case opPrivileged:
			if !c.supervising() {
				goto giveUp
			}
		case opReadSR:
			c.set(o, uint32(c.system|f.bits(c.extend)))
		case opWriteSR:
			// Run must look if an interrupt is let in, or more than the mask changes.
			sr := c.newSR(o, f.bits(c.extend))
			if (sr^c.system)&(Trace|Supervisor) != 0 || c.level > int(sr&InterruptMask>>8) {
				goto giveUp
			}
			c.system = sr & systemBits
			f, c.extend = flagsOf(sr)
		case opWriteCCR:
			f, c.extend = flagsOf(uint16(c.source(o)))
		case opChangeCCR:
			f, c.extend = flagsOf(c.newSR(o, f.bits(c.extend)))
		case opChoose:
			switch key := c.firstWords(o.pc) & o.mask; key {
			case o.value:
			case o.offset:
				goto branch
			default:
				if next = c.variantOf(o, key); next == nil {
					goto giveUp
				}
			}
		default:
			after, more, ok := c.compute(o, f)
			if !ok {
				goto giveUp
			}
			f, left = after, left-more
		}
		last, o = o, next
		continue
	branch:
		last, o, left = o, o.target, left-int64(o.extra)
		continue
	oneByOne:
		last, o, left = o, next, left+int64(o.cycles)
	}
	c.next, c.flags, c.clock = o, f, c.clock-left
	return last.pc, false
giveUp:
	c.next, c.flags, c.clock = o, f, c.clock-left-int64(o.cycles)
	return last.pc, true
}

// shiftCycles is the cost of a count that is in a register.
func (c *CPU) shiftCycles(o *op) int64 { return 2 * int64(c.r[o.src]&63) }

// shiftOut gives C from the bit that left last. X follows, unless nothing moved.
func (c *CPU) shiftOut(bit, places uint32) carries {
	if places != 0 {
		c.extend = carryOf(bit)
	}
	return carryOf(bit)
}

func (c *CPU) bit(o *op) uint32 { return 1 << (c.source(o) & uint32(o.shift) & 31) }

// ones counts the set bits of the low word. On amd64 bits.OnesCount may call a function.
func ones(word uint32) int64 { return int64(onesInByte[uint8(word)] + onesInByte[uint8(word>>8)]) }

var onesInByte = func() (table [256]uint8) {
	for i := range table {
		table[i] = uint8(bits.OnesCount(uint(i)))
	}
	return table
}()
