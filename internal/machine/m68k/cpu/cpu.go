// Package cpu is the Motorola 68000.
//
// Each instruction is translated once, when it is first reached, into a few
// micro-ops: load, compute, store. One loop runs those (execute.go), and gives up
// on whatever is rare or has an effect outside the chip, which perform.go then
// does. An instruction's last op carries its cycles, so a run can end after any
// instruction with exact state, and a single step is just a run of one cycle.
// The translations are a cache and no part of the state. Code that patches itself
// gets translations that outlast the patches (patched.go).
//
// Not emulated: the prefetch queue, so a change to the very next instruction is
// seen; the timing of bus cycles within an instruction, and reads whose data is
// thrown away; bus errors; and interrupts that supply their own vector.
package cpu

import "phosphor/internal/console"

// Status says why a run has ended.
type Status uint8

const (
	// Running means that the time is up.
	Running Status = iota
	// Stopped means that a stop instruction waits for an interrupt.
	Stopped
	// Paused means that the probe has said stop.
	Paused
	// Halted means that a [Fault] has ended the program.
	Halted
)

// The bits of the status register above the flags.
const (
	Trace         = 0x8000
	Supervisor    = 0x2000
	InterruptMask = 0x0700

	systemBits = Trace | Supervisor | InterruptMask
)

// StackPointer is the number of a7 among the registers.
const StackPointer = 15

const nonMaskable = 7

// CPU is one 68000 and the map of its memory.
type CPU struct {
	// r holds d0 to d7, a0 to a7, and the scratch registers of micro-ops. It is so
	// long that a register's number needs no bounds check.
	r [256]uint32

	// Acknowledge, if set, hears of each interrupt as it is taken.
	Acknowledge func(level int)
	// Guard, if set, halts a program that has gone wrong before it destroys the evidence.
	Guard Guard
	// Probe, if set, is asked before each instruction.
	Probe console.Probe
	// Alone says that no interrupt will ever come. A stop is then the program's end, and
	// is not carried out: pc, the flags and the clock stay as the program has left them.
	Alone bool

	memory
	// otherSP is whichever of the two stack pointers is not a7.
	otherSP uint32
	pc      uint32
	flags   flags
	extend  carries
	// system is the upper byte of the status register, in its place.
	system uint16
	clock  int64

	level int
	// edge says that level 7 has been raised and not yet taken.
	edge bool
	// traced says that a trace exception is due.
	traced bool
	status Status
	fault  Fault
	calls  calls

	// asked says that the probe has already seen the instruction at pc.
	asked bool
	// next is the op to run, or nil if only pc is known.
	next *op
	cache
}

// New gives a CPU in the supervisor state, with nothing in its memory map.
func New() *CPU {
	c := new(CPU)
	c.calls.clear()
	c.flush()
	c.SetSR(Supervisor | InterruptMask)
	return c
}

// Reset loads the stack pointer and the program counter from the first two
// vectors. It takes no time on the clock.
func (c *CPU) Reset() { c.Start(c.Peek32(0), c.Peek32(4)) }

// Start is Reset for a program that has no vectors.
func (c *CPU) Start(sp, pc uint32) {
	c.SetSR(Supervisor | InterruptMask)
	c.r[StackPointer], c.status, c.traced = sp, Running, false
	c.calls.clear()
	c.SetPC(pc)
}

// Run goes on to the first end of an instruction at which the clock has reached
// until. A stopped CPU lets that time pass, unless an interrupt wakes it.
func (c *CPU) Run(until int64) Status {
	for c.clock < until && c.status != Halted {
		switch {
		case c.asked:
			c.asked = false
			c.step()
		case c.traced:
			c.traced = false
			c.exception(TraceVector, c.pc, exceptionCycles)
			c.arrive(c.pc)
		case c.edge || c.level > int(c.system&InterruptMask>>8):
			c.interrupt()
			c.arrive(c.pc)
		case c.status == Stopped && c.Alone:
			return Stopped
		case c.status == Stopped:
			c.clock = until
		case !c.ready():
			c.locate()
		case c.Probe != nil:
			if c.asked = true; c.Probe(console.Address(c.pc&AddressMask), c.calls.depth()) {
				return Paused
			}
		case c.system&Trace != 0:
			c.step()
		default:
			c.advance(until - c.clock)
		}
	}
	return c.status
}

// step runs one instruction.
func (c *CPU) step() {
	if !c.ready() {
		c.locate() // a debugger has moved pc or changed the code
	}
	if c.status != Halted {
		c.traced = c.system&Trace != 0
		c.advance(1)
	}
}

func (c *CPU) ready() bool { return c.next != nil && !c.outdated && c.translated(c.next) }

// advance runs whole instructions, at least one, until the cycles are spent or
// something has happened that Run must look at.
func (c *CPU) advance(cycles int64) {
	for ; ; cycles = 1 {
		from, stuck := c.execute(cycles)
		if stuck && c.next.kind != opUntranslated && c.next.kind != opChoose {
			from = c.next.pc
			c.perform()
		}
		if c.next == nil || c.next.first {
			c.arrive(from)
			return
		}
	}
}

// Clock counts the cycles since power came on. A device sees it as it was when
// the instruction began.
func (c *CPU) Clock() int64 { return c.clock }

// Stall keeps the CPU off the bus for some cycles.
func (c *CPU) Stall(cycles int64) { c.clock += cycles }

// SetInterrupt sets the level that devices ask for, from 0 for none to 7.
func (c *CPU) SetInterrupt(level int) {
	c.edge = level == nonMaskable && (c.edge || c.level != nonMaskable)
	c.level = level
}

// Status says whether the CPU is running, stopped or halted.
func (c *CPU) Status() Status { return c.status }

// Register reads d0 to d7 as 0 to 7, and a0 to a7 as 8 to 15.
func (c *CPU) Register(number int) uint32 { return c.r[number&15] }

// SetRegister changes what Register reads.
func (c *CPU) SetRegister(number int, value uint32) { c.r[number&15] = value }

// StackPointers gives the user's and the supervisor's, one of which is a7.
func (c *CPU) StackPointers() (usp, ssp uint32) {
	if c.supervising() {
		return c.otherSP, c.r[StackPointer]
	}
	return c.r[StackPointer], c.otherSP
}

// SetStackPointers changes what StackPointers gives.
func (c *CPU) SetStackPointers(usp, ssp uint32) {
	if c.r[StackPointer], c.otherSP = usp, ssp; c.supervising() {
		c.r[StackPointer], c.otherSP = ssp, usp
	}
}

// PC is the address of the next instruction, or for a device, of the present one.
func (c *CPU) PC() uint32 { return c.pc }

// SetPC chooses the next instruction.
func (c *CPU) SetPC(address uint32) { c.pc, c.next = address, nil }

// SR is the status register.
func (c *CPU) SR() uint16 { return c.system | c.flags.bits(c.extend) }

// SetSR changes the status register, and with the state, which stack a7 points to.
func (c *CPU) SetSR(sr uint16) {
	if (sr^c.system)&Supervisor != 0 {
		c.r[StackPointer], c.otherSP = c.otherSP, c.r[StackPointer]
	}
	c.system = sr & systemBits
	c.flags, c.extend = flagsOf(sr)
}

func (c *CPU) supervising() bool { return c.system&Supervisor != 0 }

// State visits the chip, but not its memory, which belongs to the board.
func (c *CPU) State(codec *console.Codec) {
	sr := c.SR()
	console.Int(codec, &sr)
	c.SetSR(sr)
	for i := range StackPointer + 1 {
		console.Int(codec, &c.r[i])
	}
	console.Int(codec, &c.otherSP, &c.pc)
	console.Int(codec, &c.clock)
	console.Int(codec, &c.level)
	console.Int(codec, &c.status)
	codec.Bool(&c.edge, &c.traced)
	codec.Require(0 <= c.level && c.level <= nonMaskable && c.status <= Halted && c.status != Paused, "CPU")
	c.fault.state(codec)
	c.calls.state(codec)
	if codec.Loading() {
		c.asked, c.next = false, nil
		c.flush()
	}
}
