package cpu

import (
	"encoding/binary"

	"phosphor/internal/machine/m68k/isa"
)

// An instruction that the program keeps patching is not translated after each patch.
// Its entry is an opChoose, which looks up a variant by the opcode now in memory, and
// the variant loads its operands' words as it runs. So no store to it needs watching.

const (
	// patchedWithin is the most cycles between two translations of such an instruction.
	// One that lasts longer may run often enough to repay its translation.
	patchedWithin = 1 << 12
	noOpcode      = 1 << 16
	variantBits   = 10
)

// variant holds the ops for one opcode at one address, which no store can outdate.
type variant struct {
	pc     uint32
	opcode uint16
	ops    *op
}

func (c *cache) variantSlot(pc uint32, opcode uint16) *variant {
	const scatter = 0x9E3779B1
	return &c.variants[(pc<<8+uint32(opcode))*scatter>>(32-variantBits)]
}

func (c *CPU) opcodeAt(pc uint32) uint16 {
	return binary.BigEndian.Uint16(wordAt(c.readable[pageOf(pc)], pc))
}

// variantOf gives the ops for an opcode at an address, or nil.
func (c *cache) variantOf(pc uint32, opcode uint16) *op {
	if v := c.variantSlot(pc, opcode); v.pc == pc && v.opcode == opcode {
		return v.ops
	}
	return nil
}

// keepsChanging reports whether an entry that is due for translation has just had one.
func (c *CPU) keepsChanging(entry *op) bool {
	return entry.kind == opChoose || entry.length > 0 && uint32(c.clock)-entry.madeAt < patchedWithin
}

// canVary reports whether beginVariant would leave nothing that depends on the words after the opcode.
func (t *translator) canVary() bool {
	pc, in := t.first.pc, &t.in
	inOneRAM := t.writable[pageOf(pc)] != nil && pageOf(pc) == pageOf(pc+uint32(in.Length)-1)
	// A guard judges an opcode of zero by the word after it.
	return inOneRAM && t.opcodeAt(pc) != 0 && 2+t.loadedLength(&in.Src)+t.loadedLength(&in.Dst) == uint32(in.Length)
}

// loadedLength is the length of an operand's words, if a register can stand in for them.
func (t *translator) loadedLength(o *isa.Operand) uint32 {
	switch o.Mode {
	case isa.Immediate:
		// These are translated by the constant's value.
		if kind := plainKinds[t.in.Op]; o == &t.in.Dst || isStatus(t.in.Dst) || opBitTest <= kind && kind <= opBitSet {
			return 0
		}
	case isa.Indexed, isa.PCIndexed:
		return 0
	}
	return extension(*o, t.in.Size)
}

// beginVariant makes the entry an opChoose, and starts a variant that loads the operands' words.
func (t *translator) beginVariant() {
	pc, in := t.first.pc, &t.in
	ram := t.writable[pageOf(pc)]
	for at := pc; at != pc+uint32(in.Length); at += 2 {
		if ram.hasCode(at) {
			ram.retire(uint16(at))
		}
	}
	t.hasCode[pageOf(pc)] = true
	choice := op{kind: opChoose, offset: noOpcode}
	if t.first.kind == opChoose {
		choice.offset, choice.target = t.first.value, t.first.next
	}
	t.emit(choice)
	source := t.loadedLength(&in.Src)
	t.loadWords(&in.Src, pc+2, source, sourceWords)
	t.loadWords(&in.Dst, pc+2+source, t.loadedLength(&in.Dst), destinationWords)
}

// endVariant files the ops after the opChoose, which keeps the latest two at hand.
func (t *translator) endVariant() {
	entry := t.first
	opcode := t.opcodeAt(entry.pc)
	*t.variantSlot(entry.pc, opcode) = variant{entry.pc, opcode, entry.next}
	entry.value, entry.length = uint32(opcode), 0 // no store retires it
}

// loadWords brings an operand's words into a register, and changes the operand to one that uses it.
func (t *translator) loadWords(o *isa.Operand, at, length uint32, into register) {
	if length == 0 {
		return
	}
	t.emit(op{kind: opLoad8.sized(isa.Size(length)), dst: into, base: zero, index: zero, stepped: discard, offset: at})
	switch o.Mode {
	case isa.Immediate:
		*o = isa.Operand{Mode: isa.DataReg, Reg: uint8(into)}
	case isa.AbsLong, isa.AbsWord:
		*o = isa.Operand{Mode: isa.Indirect, Reg: uint8(into - firstAddressRegister)}
	case isa.Disp:
		*o = isa.Operand{Mode: isa.Indexed, Reg: o.Reg, Index: uint8(into)}
	case isa.PCDisp:
		*o = isa.Operand{Mode: isa.PCIndexed, Value: at, Index: uint8(into)}
	}
}
