package cpu

import "phosphor/internal/machine/m68k/isa"

// perform does the op at which execute is stuck.
func (c *CPU) perform() {
	copied := *c.next // a store may retire its own op
	o := &copied
	c.pc, c.next = o.pc, o.next
	switch next := o.following(); o.kind {
	case opJump, opCall, opCallAddress:
		c.transfer(o)
	case opReturn, opReturnRestoring:
		c.returnFrom(o)
	case opPrivileged:
		c.refuse(PrivilegeVector)
	case opRefuse:
		c.refuse(Vector(o.value))
	case opTrap:
		c.exception(Vector(o.value), next, exceptionCycles)
	case opDivideUnsigned, opDivideSigned:
		c.divideByZero(o, next)
	case opCheck:
		c.failCheck(o, next)
	case opWriteSR:
		c.clock += int64(o.cycles)
		c.SetSR(c.newSR(o, c.SR()))
	case opStop:
		c.stop(o)
	default:
		c.access(o)
	}
}

func (c *CPU) stop(o *op) {
	if c.status = when(!c.traced, Stopped); c.Alone && !c.traced {
		c.SetPC(o.pc)
		return
	}
	c.clock += int64(o.cycles)
	c.SetSR(uint16(o.value))
	c.SetPC(o.following())
}

// access reads or writes a device, code, an odd address, or across two pages.
func (c *CPU) access(o *op) {
	kind, size := o.kind.unsized()
	address := c.address(o)
	if size != isa.Byte && address&1 != 0 {
		c.oddAccess(o, address)
		return
	}
	switch value := c.source(o); {
	case kind < opStore8:
		value = c.read(address, size)
		c.stepPast(o)
		if kind == opMoveIn8 {
			c.flags = c.move(o, value)
		} else if c.r[o.dst] = value; size == isa.Word {
			c.r[o.dst] = uint32(int16(value))
		}
	default:
		if size == isa.Long && o.step < 0 { // -(a0) goes down a word at a time
			c.write(address+2, isa.Word, value)
			c.write(address, isa.Word, value>>16)
		} else {
			c.write(address, size, value)
		}
		if c.stepPast(o); kind == opMoveOut8 {
			c.flags = tested(o.top(value))
		}
	}
	c.clock += int64(o.cycles)
}

// transfer jumps to code that is not at hand, or calls out of the usual order.
func (c *CPU) transfer(o *op) {
	const pushCycles = 8
	from, sp := c.pc, c.r[StackPointer]
	switch address := c.address(o); {
	case o.kind == opJump:
		c.clock += int64(o.cycles)
		c.jump(address)
	case o.kind == opCallAddress && address&1 != 0:
		c.clock += int64(o.cycles) - pushCycles
		c.oddJump(address, from)
	case sp&1 != 0:
		c.oddStack(sp-4, Write)
	case c.runaway():
		c.halt(Fault{Cause: Runaway, At: from})
	default:
		c.push(isa.Long, o.following())
		c.enter(from)
		c.clock += int64(o.cycles)
		if c.next = o.target; o.kind == opCallAddress {
			c.jump(address)
		}
	}
}

// returnFrom pops an address, after the bits of the status register that are to be restored.
func (c *CPU) returnFrom(o *op) {
	from, sp, restored := c.pc, c.r[StackPointer], uint16(o.mask)
	if sp&1 != 0 {
		c.oddStack(sp, Read)
		return
	}
	slot := sp + when[uint32](restored != 0, 2)
	if sp != c.calls.innermost().sp && c.Guard != nil && !c.Guard.MayReturn(sp, c.Peek32(slot)) {
		c.halt(Fault{Cause: BadReturn, At: from, Address: c.Peek32(slot)})
		return
	}
	c.leave()
	sr := c.SR()
	if restored != 0 {
		sr = sr&^restored | uint16(c.pop(isa.Word))&restored
	}
	address := c.pop(isa.Long)
	c.SetSR(sr)
	c.clock += int64(o.cycles)
	c.jump(address)
}

// divideByZero sets the flags as the microcode's first steps do.
func (c *CPU) divideByZero(o *op, next uint32) {
	signed := o.kind == opDivideSigned
	c.flags = tested(when(!signed, c.r[o.dst]&^0xFFFF))
	c.exception(DivisionVector, next, int64(o.cycles)+zeroDivisorCycles-when[int64](signed, 6))
}

// failCheck takes longer if it is the microcode's second comparison that fails.
func (c *CPU) failCheck(o *op, next uint32) {
	value, bound := int16(c.r[o.dst]), int16(c.source(o))
	room := int(bound) - int(value)
	c.flags = tested(uint32(value))
	c.exception(CheckVector, next, int64(o.cycles)+outOfBoundsCycles+when[int64](0 <= room && room <= 0x7FFF, 2))
}
