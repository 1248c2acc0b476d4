package cpu

import "phosphor/internal/machine/m68k/isa"

// takenCycles is the time of any Bcc or DBcc that branches.
const takenCycles = 10

// branch emits Bcc or DBcc.
func (t *translator) branch() {
	in := &t.in
	o, untaken := op{kind: branchIf(in.Cond), target: t.entry(in.Dst.Value)}, t.most
	switch {
	case in.Op == isa.DBcc:
		const heldCycles, expiredCycles = 12, 14
		if in.Cond != isa.False {
			t.emit(op{kind: o.kind, extra: heldCycles, target: t.following()})
		}
		o.kind, o.dst, untaken = opCountDown, registerOf(in.Src), expiredCycles
	case in.Size == isa.Byte:
		untaken = t.least
	}
	o.cycles, o.extra = uint8(untaken-t.least), int8(takenCycles-untaken)
	t.emit(o)
}

// jump emits bra, bsr, jmp or jsr.
func (t *translator) jump() {
	to, calls := t.in.Dst, t.in.Op == isa.BSR || t.in.Op == isa.JSR
	// Unlike bsr, jsr finds an odd address before it pushes anything.
	fixed := to.Mode == isa.Target || to.Value&1 == 0 && (to.Mode == isa.AbsWord || to.Mode == isa.AbsLong || to.Mode == isa.PCDisp)
	o := op{kind: opGoTo}
	if fixed {
		o.target = t.entry(to.Value)
	} else {
		o = t.place(to, isa.Long)
		o.kind = opJump
	}
	switch {
	case calls && fixed:
		o.kind = opCall
	case calls:
		o.kind = opCallAddress
	case o.target == t.first && t.last == nil:
		o.kind = opIdle
	}
	t.emit(o)
}
