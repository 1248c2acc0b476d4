package cpu

import "phosphor/internal/machine/m68k/isa"

// translator turns one instruction into a chain of ops.
type translator struct {
	*CPU
	in isa.Instruction
	// least and most are the instruction's cycles.
	least, most int
	first       *op
	// last is the end of the chain so far, or nil.
	last *op
}

// translate fills in an entry.
func (c *CPU) translate(entry *op) {
	t := translator{CPU: c, in: c.Decode(entry.pc), first: entry}
	t.least, t.most = t.in.Cycles()
	if c.keepsChanging(entry) {
		if mask := t.keyMask(); mask != 0 {
			t.beginVariant(mask)
		}
	}
	if t.in.Privileged() {
		t.emit(op{kind: opPrivileged})
	}
	t.operation()
	t.last.cycles += uint8(t.least)
	if t.in.FallsThrough() {
		t.last.next = t.following()
	}
	if entry.madeAt = uint32(c.clock); entry.kind == opChoose {
		t.endVariant()
	} else {
		c.watch(entry)
	}
}

func (t *translator) following() *op { return t.entry(t.first.pc + uint32(t.in.Length)) }

func (t *translator) emit(o op) *op {
	o.pc, o.length, o.first = t.first.pc, t.in.Length, t.last == nil
	if o.first {
		t.last = t.first
	} else {
		t.last.next = new(op)
		t.last = t.last.next
	}
	*t.last = o
	return t.last
}

// plainKinds are the operations that combine their source into their destination with one op.
var plainKinds = [isa.Ops]kind{
	isa.ADD: opAdd, isa.ADDI: opAdd, isa.ADDQ: opAdd, isa.ADDX: opAddExtended, isa.ABCD: opAddDecimal,
	isa.SUB: opSubtract, isa.SUBI: opSubtract, isa.SUBQ: opSubtract, isa.SUBX: opSubtractExtended, isa.SBCD: opSubtractDecimal,
	isa.AND: opAnd, isa.ANDI: opAnd, isa.OR: opOr, isa.ORI: opOr, isa.EOR: opEor, isa.EORI: opEor,
	isa.NEG: opNegate, isa.NEGX: opSubtractExtended, isa.NBCD: opSubtractDecimal, isa.SWAP: opSwap,
	isa.MULU: opMultiplyUnsigned, isa.MULS: opMultiplySigned, isa.DIVU: opDivideUnsigned, isa.DIVS: opDivideSigned,
	isa.LSL: opShiftLeft, isa.ASL: opShiftLeftSigned, isa.LSR: opShiftRight, isa.ASR: opShiftRightSigned,
	isa.ROL: opRotateLeft, isa.ROR: opRotateRight, isa.ROXL: opRotateLeftExtended, isa.ROXR: opRotateRightExtended,
	isa.BTST: opBitTest, isa.BCHG: opBitChange, isa.BCLR: opBitClear, isa.BSET: opBitSet, isa.CHK: opCheck,
}

// operation emits the ops of the present instruction.
func (t *translator) operation() {
	in, kind := &t.in, plainKinds[t.in.Op]
	if isStatus(in.Dst) {
		t.writeStatus()
		return
	}
	switch in.Op {
	case isa.MOVE, isa.MOVEQ:
		t.moveData()
	case isa.CLR:
		t.moveTo(in.Dst, constant(0))
	case isa.TST:
		t.moveFrom(in.Dst, discard)
	case isa.MOVEA:
		t.loadLong(in.Src, registerOf(in.Dst))
	case isa.LEA:
		t.loadAddress(in.Src, registerOf(in.Dst))
	case isa.PEA:
		t.pushAddress()
	case isa.MOVEM:
		t.moveMany()
	case isa.MOVEP:
		t.movePeripheral()
	case isa.EXG:
		a, b := registerOf(in.Src), registerOf(in.Dst)
		t.copy(dataTemp, operand{src: a})
		t.copy(a, operand{src: b})
		t.copy(b, operand{src: dataTemp})
	case isa.LINK:
		frame := registerOf(in.Src)
		t.push(operand{src: frame})
		t.copy(frame, operand{src: StackPointer})
		if size := uint32(int16(in.Dst.Value)); size != 0 {
			t.copy(StackPointer, operand{StackPointer, size})
		}
	case isa.UNLK:
		frame := registerOf(in.Dst)
		t.emit(op{kind: opLoad32, dst: frame, base: frame, index: zero, stepped: StackPointer, step: 4})

	case isa.ADDA, isa.SUBA, isa.ADDQ, isa.SUBQ:
		if in.Dst.Mode == isa.AddrReg {
			t.stepAddress()
		} else {
			t.modify(t.sized(kind, t.operand(in.Src)))
		}
	case isa.CMP, isa.CMPI, isa.CMPM, isa.BTST:
		t.inspect()
	case isa.CMPA:
		t.emit(withSize(op{kind: opCompare, dst: registerOf(in.Dst)}, isa.Long, t.long(in.Src)))
	case isa.NOT:
		t.modify(t.sized(opEor, constant(^uint32(0))))
	case isa.NEGX, isa.NBCD:
		t.update(func(data register) {
			o := t.emit(t.sized(kind, operand{src: data}))
			o.dst, o.base = data, zero
		})
	case isa.EXT:
		t.modify(t.sized(opSignExtend, constant(32-4*uint32(in.Size))))
	case isa.LSL, isa.ASL, isa.LSR, isa.ASR, isa.ROL, isa.ROR, isa.ROXL, isa.ROXR:
		o := t.sized(kind, constant(1))
		if in.Src.Mode != isa.None {
			o = t.sized(kind, t.operand(in.Src))
		}
		o.offset = ^uint32(0) / o.mask
		t.modify(o)
	case isa.BCHG, isa.BCLR, isa.BSET:
		t.modify(t.bitOp())
	case isa.TAS:
		t.testAndSet()
	case isa.Scc:
		t.setIf()

	case isa.Bcc, isa.DBcc:
		t.branch()
	case isa.BRA, isa.BSR, isa.JMP, isa.JSR:
		t.jump()
	case isa.RTS:
		t.emit(op{kind: opReturn})
	case isa.RTE, isa.RTR:
		t.emit(op{kind: opReturnRestoring, mask: 0xFF | when[uint32](in.Op == isa.RTE, 0xFF00)})
	case isa.NOP, isa.RESET:
		t.emit(op{kind: opNothing})
	case isa.STOP:
		t.emit(op{kind: opStop, value: in.Dst.Value})
	case isa.TRAP:
		t.emit(op{kind: opTrap, value: uint32(FirstTrapVector) + in.Dst.Value})
	case isa.TRAPV:
		t.emit(op{kind: opIfOverflowClear, extra: 4, target: t.following()})
		t.emit(op{kind: opTrap, value: uint32(OverflowVector)})
	case isa.Invalid, isa.ILLEGAL:
		t.emit(op{kind: opRefuse, value: uint32(illegalVector(t.Peek16(t.first.pc)))})
	default:
		t.modify(t.sized(kind, t.operand(in.Src)))
	}
}

// modify applies an op to the destination, wherever that is.
func (t *translator) modify(o op) {
	t.update(func(data register) {
		o.dst, o.base = data, data
		t.emit(o)
	})
}

// update has the destination in a register while some ops change it.
func (t *translator) update(change func(data register)) {
	if dst := t.in.Dst; dst.Mode == isa.DataReg {
		change(registerOf(dst))
	} else {
		place := t.place(dst, t.in.Size)
		unstepped := place
		unstepped.stepped = discard
		t.load(opLoad8, unstepped, dataTemp)
		change(dataTemp)
		t.store(opStore8, place, t.in.Size, operand{src: dataTemp})
	}
}

// inspect is modify for the instructions that change only flags.
func (t *translator) inspect() {
	var o op
	if t.in.Op == isa.BTST {
		o = t.bitOp()
	} else {
		o = t.sized(opCompare, t.operand(t.in.Src))
	}
	dst := t.operandVia(t.in.Dst, dataTemp)
	if o.dst = dst.src; dst.src == zero {
		t.copy(dataTemp, dst)
		o.dst = dataTemp
	}
	t.emit(o)
}

func (t *translator) bitOp() op {
	o := t.sized(plainKinds[t.in.Op], t.operand(t.in.Src))
	o.shift, o.mask = 8*uint8(t.in.Size)-1, when[uint32](t.in.Size == isa.Long, 16)
	return o
}

// testAndSet takes its flags from the value before the change.
func (t *translator) testAndSet() {
	t.update(func(data register) {
		t.moveToRegister(discard, operand{src: data})
		t.emit(op{kind: opInsert, dst: data, src: zero, value: 0x80, mask: 0x80})
	})
}

func (t *translator) setIf() {
	t.copy(dataTemp, constant(0xFF))
	test := t.emit(op{kind: branchIf(t.in.Cond), extra: int8(t.most - t.least)})
	t.copy(dataTemp, constant(0))
	t.assign(operand{src: dataTemp})
	test.target = test.next.next
}

// stepAddress adds to an address register, or subtracts.
func (t *translator) stepAddress() {
	in, dst := &t.in, registerOf(t.in.Dst)
	subtracts := in.Op == isa.SUBA || in.Op == isa.SUBQ
	if !subtracts && in.Size == isa.Word && in.Src.Mode == isa.DataReg {
		t.emit(op{kind: opAddress, dst: dst, base: dst, index: registerOf(in.Src)})
		return
	}
	source := t.long(in.Src)
	o := t.emit(op{kind: opSum, dst: dst, base: dst, src: source.src, value: source.value})
	if subtracts {
		o.kind = opDifference
	}
}
