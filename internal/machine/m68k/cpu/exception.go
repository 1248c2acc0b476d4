package cpu

import (
	"phosphor/internal/console"
	"phosphor/internal/machine/m68k/isa"
)

// Vector is the number of an exception. Its handler's address is the long at four times that.
type Vector uint8

// The vectors.
const (
	AddressVector   Vector = 3
	IllegalVector   Vector = 4
	DivisionVector  Vector = 5
	CheckVector     Vector = 6
	OverflowVector  Vector = 7
	PrivilegeVector Vector = 8
	TraceVector     Vector = 9
	LineAVector     Vector = 10
	LineFVector     Vector = 11
	// SpuriousVector is followed by those of interrupt levels 1 to 7.
	SpuriousVector  Vector = 24
	FirstTrapVector Vector = 32
)

// The cycles from the cause of an exception to the start of its handler.
const (
	exceptionCycles    = 34
	interruptCycles    = 44
	addressErrorCycles = 50
	// These are beyond the least that the instruction takes.
	zeroDivisorCycles = 28
	outOfBoundsCycles = 28
)

// Guard knows more about a program than the chip does. Its answers may depend only
// on the present state, and that of Runnable on no more than the instruction's opcode
// and, if that is zero, the word after it.
type Guard interface {
	// Runnable reports whether an address in memory may be run as an instruction.
	Runnable(address uint32) bool
	// Handles reports whether a vector's content is a handler.
	Handles(vector Vector, handler uint32) bool
	// MayReturn judges a return that matches no call, before it pops an address from sp.
	MayReturn(sp, address uint32) bool
	// MayStack is asked now and then, when calls are very deep, with the bytes that they hold.
	MayStack(bytes uint32) bool
}

// Fault says why the CPU has halted.
type Fault struct {
	Cause Cause
	// At is the instruction to blame.
	At uint32
	// Vector is the exception that was to be taken, for Unhandled and DoubleFault.
	Vector Vector
	// Address is the odd one of an address error, and Access what was to be done
	// there. For Astray and BadReturn, it is where the program would have gone.
	Address uint32
	Access  Access
}

// Cause is a kind of fault.
type Cause uint8

const (
	// NoFault is the cause while the CPU has not halted.
	NoFault Cause = iota
	// Astray means that the program has come to an address that cannot be run.
	Astray
	// Unhandled means that the guard knows no handler for an exception.
	Unhandled
	// BadReturn means that the guard has refused a return.
	BadReturn
	// Runaway means that the guard has refused a further call.
	Runaway
	// DoubleFault means that an address error could not be taken: the supervisor's
	// stack pointer or the handler's address is odd. A real 68000 halts too.
	DoubleFault
)

// Access is a use of memory.
type Access uint8

// The accesses.
const (
	Read Access = iota
	Write
	Fetch
)

// Fault says why the CPU has halted.
func (c *CPU) Fault() Fault { return c.fault }

func (f *Fault) state(codec *console.Codec) {
	console.Int(codec, &f.Cause)
	console.Int(codec, &f.At, &f.Address)
	console.Int(codec, &f.Vector)
	console.Int(codec, &f.Access)
}

// halt leaves pc at the instruction that has not been done.
func (c *CPU) halt(fault Fault) {
	c.fault, c.status, c.traced = fault, Halted, false
	if c.SetPC(fault.At); fault.Cause == Astray {
		c.SetPC(fault.Address)
	}
}

func illegalVector(opcode uint16) Vector {
	switch opcode >> 12 {
	case 0xA:
		return LineAVector
	case 0xF:
		return LineFVector
	}
	return IllegalVector
}

func (c *CPU) interrupt() {
	level := c.level
	if !c.begin(Fault{At: c.pc, Vector: SpuriousVector + Vector(level)}, c.pc) {
		return
	}
	c.system = c.system&^InterruptMask | uint16(level)<<8
	if c.edge = false; c.Acknowledge != nil {
		c.Acknowledge(level)
	}
	c.dispatch(SpuriousVector+Vector(level), interruptCycles)
}

// refuse takes an exception instead of the present instruction, which is then not traced.
func (c *CPU) refuse(vector Vector) {
	c.traced = false
	c.exception(vector, c.pc, exceptionCycles)
}

// exception calls a handler that will return to an address.
func (c *CPU) exception(vector Vector, back uint32, cycles int64) {
	if c.begin(Fault{At: c.pc, Vector: vector}, back) {
		c.dispatch(vector, cycles)
	}
}

// begin enters the supervisor state and stacks pc and sr, or halts with the fault
// if the exception leads nowhere.
func (c *CPU) begin(fault Fault, back uint32) bool {
	handler := c.Peek32(4 * uint32(fault.Vector))
	switch _, ssp := c.StackPointers(); {
	case c.Guard != nil && !c.Guard.Handles(fault.Vector, handler):
		fault.Cause = Unhandled
	case ssp&1 != 0, fault.Vector == AddressVector && handler&1 != 0:
		fault.Cause = DoubleFault
	default:
		sr := c.SR()
		c.SetSR(sr&^Trace | Supervisor)
		c.push(isa.Long, back)
		c.push(isa.Word, uint32(sr))
		c.enter(fault.At)
		c.status = Running
		return true
	}
	c.halt(fault)
	return false
}

func (c *CPU) dispatch(vector Vector, cycles int64) {
	c.clock += cycles
	c.jump(c.read(4*uint32(vector), isa.Long))
}
