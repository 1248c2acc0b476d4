package cpu

import (
	"math/bits"

	"phosphor/internal/machine/m68k/isa"
)

func (t *translator) moveData() {
	switch in := &t.in; {
	case in.Src.Mode == isa.USP:
		t.emit(op{kind: opReadUSP, dst: registerOf(in.Dst)})
	case in.Dst.Mode == isa.USP:
		t.emit(op{kind: opWriteUSP, src: registerOf(in.Src)})
	case in.Src.Mode == isa.SR && in.Dst.Mode == isa.DataReg:
		t.emit(op{kind: opReadSR, dst: registerOf(in.Dst), mask: 0xFFFF})
	case in.Src.Mode == isa.SR:
		t.emit(op{kind: opReadSR, dst: sourceTemp, mask: 0xFFFF})
		t.assign(operand{src: sourceTemp})
	case in.Dst.Mode == isa.DataReg:
		t.moveFrom(in.Src, registerOf(in.Dst))
	default:
		t.moveTo(in.Dst, t.operand(in.Src))
	}
}

// writeStatus emits move, andi, ori or eori to sr or ccr.
func (t *translator) writeStatus() {
	source := t.operand(t.in.Src)
	o := op{kind: opChangeCCR, src: source.src, value: source.value}
	switch t.in.Op {
	case isa.ANDI:
		o.mask, o.value = source.value, 0
	case isa.ORI:
		o.mask = ^source.value
	case isa.EORI:
		o.mask = 0xFFFF
	default:
		o.kind = opWriteCCR
	}
	if t.in.Dst.Mode == isa.SR {
		o.kind = opWriteSR
	}
	t.emit(o)
}

func (t *translator) moveFrom(src isa.Operand, dst register) {
	if inMemory(src) {
		t.load(opMoveIn8, t.place(src, t.in.Size), dst)
	} else {
		t.moveToRegister(dst, t.operand(src))
	}
}

func (t *translator) moveTo(dst isa.Operand, source operand) {
	if inMemory(dst) {
		t.store(opMoveOut8, t.place(dst, t.in.Size), t.in.Size, source)
	} else {
		t.moveToRegister(registerOf(dst), source)
	}
}

func (t *translator) moveToRegister(dst register, source operand) {
	t.emit(t.sized(opMove, source)).dst = dst
}

// assign writes the destination and leaves the flags.
func (t *translator) assign(source operand) {
	if dst := t.in.Dst; inMemory(dst) {
		t.store(opStore8, t.place(dst, t.in.Size), t.in.Size, source)
	} else {
		o := t.emit(t.sized(opInsert, source))
		o.dst, o.shift = registerOf(dst), 0
	}
}

func (t *translator) loadLong(src isa.Operand, dst register) {
	if inMemory(src) {
		t.load(opLoad8, t.place(src, t.in.Size), dst)
	} else {
		t.copy(dst, t.long(src))
	}
}

func (t *translator) loadAddress(at isa.Operand, dst register) {
	o := t.emit(t.place(at, isa.Long))
	o.kind, o.dst = opAddress, dst
}

func (t *translator) pushAddress() {
	place := t.place(t.in.Dst, isa.Long)
	if place.index != zero {
		place.kind, place.dst = opAddress, addressTemp
		t.emit(place)
		place.base, place.offset = addressTemp, 0
	}
	t.push(operand{place.base, place.offset})
}

func (t *translator) push(source operand) {
	t.store(opStore8, t.place(isa.Operand{Mode: isa.PreDec, Reg: 7}, isa.Long), isa.Long, source)
}

func (t *translator) movePeripheral() {
	in := &t.in
	memory, data := in.Dst, in.Src
	if inMemory(in.Src) {
		memory, data = data, memory
	}
	place := t.place(memory, isa.Byte)
	for shift := 8*int(in.Size) - 8; shift >= 0; shift, place.offset = shift-8, place.offset+2 {
		if inMemory(in.Dst) {
			t.emit(op{kind: opInsert, dst: dataTemp, src: registerOf(data), shift: uint8(32 - shift), mask: 0xFF})
			t.store(opStore8, place, isa.Byte, operand{src: dataTemp})
		} else {
			place.kind, place.dst = opLoad8, dataTemp
			t.emit(place)
			t.emit(op{kind: opInsert, dst: registerOf(data), src: dataTemp, shift: uint8(shift), mask: 0xFF << shift})
		}
	}
}

// moveMany emits movem: for longs an op that tries it all at once, and then an op for each register.
func (t *translator) moveMany() {
	in := &t.in
	list, memory, whole := in.Src.Value, in.Dst, opStoreMany
	if in.Dst.Mode == isa.List {
		list, memory, whole = in.Dst.Value, in.Src, opLoadMany
	}
	length := isa.Size(bits.OnesCount32(list)) * in.Size
	place := t.place(memory, length)
	if in.Size == isa.Long {
		o := t.emit(place)
		o.kind, o.cycles, o.value, o.mask = whole, uint8(t.least), list, uint32(length)
		o.target = t.following()
	}

	each, downwards := op{base: addressTemp, index: zero, stepped: addressTemp, step: int8(in.Size)}, memory.Mode == isa.PreDec
	if downwards {
		place.offset, each.offset, each.step = 0, -uint32(in.Size), -each.step
	}
	place.kind, place.dst = opAddress, addressTemp
	t.emit(place)
	for i := range register(16) {
		if downwards {
			i = 15 - i
		}
		if list>>i&1 != 0 && whole == opLoadMany {
			t.load(opLoad8, each, i)
		} else if list>>i&1 != 0 {
			t.store(opStore8, each, in.Size, operand{src: i})
		}
	}
	t.copy(place.stepped, operand{src: addressTemp})
}
