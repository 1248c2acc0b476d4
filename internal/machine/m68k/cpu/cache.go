package cpu

import "slices"

const (
	// maxEntries bounds the cache, which is emptied when it holds more instructions.
	maxEntries = 1 << 18
	recentSize = 1 << 11
	// stretch is how many bytes of RAM share a list of the entries made from them.
	stretch = 64
)

// cache holds the translations. Each address that a program may come to has an entry:
// the first op of its instruction, or an opUntranslated that becomes that op in place. So
// ops can point straight at entries, and stay right when code is overwritten.
type cache struct {
	entries map[uint32]*op
	// recent is the part of entries that execute can consult.
	recent [recentSize]*op
	// variants are those of the instructions that keep changing.
	variants [1 << variantBits]variant
	// watched is the RAM that has code in it.
	watched map[*RAM]bool
	hasCode [Pages]bool
	// outdated says that memory with code in it has been mapped away.
	outdated bool
}

func (c *cache) flush() {
	for ram := range c.watched {
		clear(ram.translated[:])
		clear(ram.entries[:])
	}
	*c = cache{entries: map[uint32]*op{}, watched: map[*RAM]bool{}}
}

func (c *cache) recently(pc uint32) **op { return &c.recent[pc/2%recentSize] }

// known gives an address's entry if it is a recent one, and otherwise nil.
func (c *cache) known(pc uint32) *op {
	if entry := *c.recently(pc); entry != nil && entry.pc == pc {
		return entry
	}
	return nil
}

func (c *cache) entry(pc uint32) *op {
	entry := c.known(pc)
	if entry == nil {
		entry = c.entries[pc]
	}
	if entry == nil {
		entry = &op{kind: opUntranslated, pc: pc, first: true}
		c.entries[pc] = entry
	}
	if pc&1 == 0 { // execute must not follow an odd address
		*c.recently(pc) = entry
	}
	return entry
}

// translated reports whether an entry has ops for what is now in memory.
func (c *CPU) translated(entry *op) bool {
	if entry.kind == opChoose {
		return c.variantOf(entry, c.firstWords(entry.pc)&entry.mask) != nil
	}
	return entry.kind != opUntranslated
}

// watch notes the words from which an entry has been made.
func (c *CPU) watch(entry *op) {
	for address := entry.pc; address != entry.following(); address += 2 {
		c.hasCode[pageOf(address)] = true
		ram, at := c.writable[pageOf(address)], uint16(address)
		if ram == nil {
			continue
		}
		ram.translated[at/2] = true
		if nearby := &ram.entries[at/stretch]; !slices.Contains(*nearby, entry) {
			*nearby, c.watched[ram] = append(*nearby, entry), true
		}
	}
}

// retire drops the translations of a byte that is changing.
func (r *RAM) retire(at uint16) {
	for _, entry := range r.entries[at/stretch] {
		if at-uint16(entry.pc) < uint16(entry.length) {
			entry.kind, entry.cycles = opUntranslated, 0
		}
	}
	r.translated[at/2] = false
}

// locate finds the op for pc, when no instruction has led there.
func (c *CPU) locate() {
	if c.pc&1 != 0 {
		c.halt(Fault{Cause: Astray, At: c.pc, Address: c.pc})
		return
	}
	c.jump(c.pc)
	c.arrive(c.pc)
}

// jump makes the instruction at an address the next.
func (c *CPU) jump(address uint32) { c.next = c.entry(address) }

// arrive makes the next instruction ready, to which the one at from has led. It does
// so at once, so that a bad jump is that instruction's fault wherever a run ends.
func (c *CPU) arrive(from uint32) {
	for c.next != nil {
		address := c.next.pc
		if c.outdated || len(c.entries) > maxEntries {
			c.flush()
			c.jump(address)
		}
		switch {
		case c.translated(c.next):
		case address&1 != 0:
			c.oddJump(address, from)
			continue
		case !c.IsMemory(address) || c.Guard != nil && !c.Guard.Runnable(address):
			c.halt(Fault{Cause: Astray, At: from, Address: address})
		default:
			c.translate(c.next)
		}
		c.pc = address
		return
	}
}
