package cpu

import "phosphor/internal/machine/m68k/isa"

// operand is an op's source: a register plus a constant.
type operand struct {
	src   register
	value uint32
}

func constant(value uint32) operand { return operand{zero, value} }

func registerOf(o isa.Operand) register {
	return register(o.Reg) + when(o.Mode != isa.DataReg, firstAddressRegister)
}

func inMemory(o isa.Operand) bool { return isa.Indirect <= o.Mode && o.Mode <= isa.PCIndexed }

func isStatus(o isa.Operand) bool { return o.Mode == isa.SR || o.Mode == isa.CCR }

func withSize(o op, size isa.Size, source operand) op {
	o.shift = 32 - 8*uint8(size)
	o.mask, o.src, o.value = ^uint32(0)>>o.shift, source.src, source.value
	return o
}

// sized begins an op of the instruction's size.
func (t *translator) sized(kind kind, source operand) op {
	return withSize(op{kind: kind}, t.in.Size, source)
}

// place begins an op that has the address of an operand in memory.
func (t *translator) place(at isa.Operand, size isa.Size) op {
	o := op{base: zero, index: zero, stepped: discard, offset: at.Value}
	if at.Mode <= isa.Indexed {
		o.base = registerOf(at)
	}
	if size == isa.Byte && o.base == StackPointer {
		size = isa.Word // the stack stays even
	}
	switch at.Mode {
	case isa.PostInc:
		o.stepped, o.step = o.base, int8(size)
	case isa.PreDec:
		o.stepped, o.step, o.offset = o.base, -int8(size), -uint32(size)
	case isa.Indexed, isa.PCIndexed:
		if o.index = register(at.Index); at.IndexLong {
			t.emit(op{kind: opSum, dst: addressTemp, base: o.base, src: o.index})
			o.base, o.index = addressTemp, zero
		}
	}
	return o
}

// load emits one of the ops that read memory, at the instruction's size.
func (t *translator) load(first kind, place op, dst register) {
	place.kind, place.dst = first.sized(t.in.Size), dst
	t.emit(withSize(place, t.in.Size, constant(0)))
}

func (t *translator) store(first kind, place op, size isa.Size, source operand) {
	place.kind, place.dst = first.sized(size), discard
	t.emit(withSize(place, size, source))
}

func (t *translator) copy(dst register, source operand) {
	t.emit(op{kind: opSum, dst: dst, base: zero, src: source.src, value: source.value})
}

// operand makes a value ready to be a source.
func (t *translator) operand(o isa.Operand) operand { return t.operandVia(o, sourceTemp) }

func (t *translator) operandVia(o isa.Operand, temp register) operand {
	switch {
	case o.Mode == isa.DataReg || o.Mode == isa.AddrReg:
		return operand{src: registerOf(o)}
	case inMemory(o):
		t.load(opLoad8, t.place(o, t.in.Size), temp)
	default:
		return constant(o.Value)
	}
	return operand{src: temp}
}

// long is operand for a value that is sign-extended to 32 bits.
func (t *translator) long(o isa.Operand) operand {
	source := t.operand(o)
	switch {
	case t.in.Size == isa.Long || inMemory(o):
		return source
	case source.src == zero:
		return constant(uint32(int16(source.value)))
	}
	t.emit(op{kind: opAddress, dst: sourceTemp, base: zero, index: source.src})
	return operand{src: sourceTemp}
}
