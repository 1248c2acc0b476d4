package cpu

import (
	"encoding/binary"

	"phosphor/internal/machine/m68k/isa"
)

// An instruction that the program keeps patching is not translated after each patch.
// Its entry is an opChoose, which looks up a variant by the key now in memory, and the
// variant loads its operands' words as it runs. So no store to it needs watching.
// The key is the opcode, and the next word too if no register can stand in for that.

const (
	// patchedWithin is the most cycles between two translations of such an instruction.
	// One that lasts longer may run often enough to repay its translation.
	patchedWithin = 1 << 12
	variantBits   = 10

	// The masks of keys.
	oneWord  = 0xFFFF_0000
	twoWords = 0xFFFF_FFFF
)

// variant holds the ops for one key at one address, which no store can outdate.
type variant struct {
	pc, key uint32
	mask    uint32
	ops     *op
}

func (c *cache) variantSlot(pc, key uint32) *variant {
	const scatter = 0x9E3779B1
	return &c.variants[(pc*scatter+key)*scatter>>(32-variantBits)]
}

// firstWords reads a word at a time, since a long would wait for a patch to reach the cache.
func (c *CPU) firstWords(pc uint32) uint32 {
	page := c.readable[pageOf(pc)]
	return uint32(binary.BigEndian.Uint16(wordAt(page, pc)))<<16 | uint32(binary.BigEndian.Uint16(wordAt(page, pc+2)))
}

// variantOf gives an opChoose's ops for a key, or nil.
func (c *cache) variantOf(entry *op, key uint32) *op {
	if v := c.variantSlot(entry.pc, key); v.pc == entry.pc && v.key == key && v.mask == entry.mask {
		return v.ops
	}
	return nil
}

// keepsChanging reports whether an entry that is due for translation has just had one.
func (c *CPU) keepsChanging(entry *op) bool {
	return entry.kind == opChoose || entry.length > 0 && uint32(c.clock)-entry.madeAt < patchedWithin
}

// keyMask covers the words that a variant would not load. It is 0 if no key can.
func (t *translator) keyMask() uint32 {
	pc, in := t.first.pc, &t.in
	source := t.loadedLength(&in.Src)
	switch unloaded := uint32(in.Length) - source - t.loadedLength(&in.Dst); {
	case t.writable[pageOf(pc)] == nil || pageOf(pc) != pageOf(pc+uint32(in.Length)-1):
	case in.Length == 2 && t.first.kind == opChoose:
		return t.first.mask // so that a branch may take turns with two nops
	case unloaded == 2:
		return oneWord
	case unloaded == 4 && (source == 0 || in.Dst.Mode == isa.List):
		return twoWords
	}
	return 0
}

// loadedLength is the length of an operand's words, if a register can stand in for them.
func (t *translator) loadedLength(o *isa.Operand) uint32 {
	switch o.Mode {
	case isa.Immediate:
		// These are translated by the constant's value, and a guard judges an opcode of zero by it.
		kind := plainKinds[t.in.Op]
		if o == &t.in.Dst || isStatus(t.in.Dst) || opBitTest <= kind && kind <= opBitSet || t.Peek16(t.first.pc) == 0 {
			return 0
		}
	case isa.Indexed, isa.PCIndexed:
		return 0
	}
	return extension(*o, t.in.Size)
}

// beginVariant makes the entry an opChoose, and starts a variant that loads the operands' words.
func (t *translator) beginVariant(mask uint32) {
	entry, in := t.first, &t.in
	ram, end := t.writable[pageOf(entry.pc)], entry.pc+uint32(in.Length)
	for at := entry.pc; at != end; at += 2 {
		if ram.hasCode(at) {
			ram.retire(uint16(at))
		}
	}
	t.hasCode[pageOf(entry.pc)] = true
	choice := op{kind: opChoose, mask: mask, value: t.firstWords(entry.pc) & mask}
	if entry.kind == opChoose && entry.mask == mask {
		choice.offset, choice.target = entry.value, entry.next
	}
	t.emit(choice)
	source, destination := t.loadedLength(&in.Src), t.loadedLength(&in.Dst)
	t.loadWords(&in.Src, end-destination-source, source, sourceWords)
	t.loadWords(&in.Dst, end-destination, destination, destinationWords)
}

// endVariant files the ops after the opChoose, which keeps the latest two at hand.
func (t *translator) endVariant() {
	entry := t.first
	*t.variantSlot(entry.pc, entry.value) = variant{entry.pc, entry.value, entry.mask, entry.next}
	if entry.target == nil {
		entry.offset, entry.target = entry.value, entry.next
	}
	entry.length = 0 // no store retires it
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
