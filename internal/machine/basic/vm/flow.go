package vm

import (
	"cmp"
	"fmt"
	"math"

	"phosphor/internal/machine/basic/code"
)

func (m *Machine) executeFlow(in *code.Instruction) error {
	switch a := m.ints[in.A]; in.Op {
	case code.BindString:
		return m.bindString(in.A, in.B)
	case code.CallAt:
		return m.goTo(m.ints[in.D()], in)
	case code.Next:
		return m.next(code.Type(in.B), in.A)
	case code.DropLoop:
		m.canLoop(code.Type(in.B), in.A)
	case code.FindLine:
		place, ok := m.program.Lines[int(min(max(m.ints[in.B], -1), math.MaxInt32))]
		if !ok {
			return code.Faultf(code.UndefinedStatement, code.NoSuchLine, m.ints[in.B])
		}
		m.ints[in.A] = int64(place)
	case code.JumpTo, code.GosubTo:
		return m.goTo(a, in)
	case code.Define:
		m.definitions[in.N], m.changed = a, true
	case code.Trap:
		m.trap, m.changed = a, true
	case code.Resume, code.ResumeNext, code.ResumeAt:
		return m.resume(in)
	case code.Raise:
		return new(m.program.Faults[in.N])
	case code.FallOff:
		return code.Faultf(code.ReturnWithoutGosub, "the function has ended without RETURN")
	case code.End:
		m.markStop(m.pc)
		return m.halt(ended)
	case code.Stop:
		m.reportBreak(m.pc - 1)
		m.markStop(m.pc)
		return m.halt(ended)
	case code.Quit:
		return m.halt(exited)
	case code.Clear:
		m.restart()
	case code.RunAt:
		m.restart()
		return m.goTo(a, in)
	case code.Trace:
		m.tracing = in.A != 0
		return lookAround
	case code.Collision:
		return m.setCollisionHandler(a, m.ints[in.B])
	}
	return nil
}

// restart is CLR, whose work grows with the program.
func (m *Machine) restart() {
	m.clear()
	m.work += 8*(len(m.program.Ints)+len(m.program.Floats)+2*len(m.strings)) + 128*len(m.arrays) + 4096
}

func (m *Machine) placeAt(index int64) (_ code.Place, ok bool) {
	if uint64(index) >= uint64(len(m.program.Places)) {
		return code.Place{}, false
	}
	return m.program.Places[index], true
}

// goTo jumps to a place, with a call if the instruction is one.
func (m *Machine) goTo(index int64, in *code.Instruction) error {
	place, ok := m.placeAt(index)
	if !ok {
		return noSuchPlace()
	}
	if in.Op == code.GosubTo || in.Op == code.CallAt {
		if err := m.makeRoom(true); err != nil {
			return err
		} else if in.Op == code.CallAt {
			m.pushFunction(in, m.pc)
		} else {
			m.pushCall(subroutine, m.pc)
		}
	}
	m.jump(place.Address)
	return nil
}

func noSuchPlace() error {
	return code.Faultf(code.UndefinedStatement, "there is no such line or label")
}

// missedChoice says why an ON cannot go on, or makes room for its call.
func (m *Machine) missedChoice(choice int64, targets []code.Operand) error {
	if err := m.checkByte("the choice", choice); err != nil {
		return err
	}
	if _, ok := m.placeAt(m.ints[targets[choice-1].Register]); !ok {
		return noSuchPlace()
	}
	return cmp.Or[error](m.makeRoom(true), retry)
}

// takesAsByte holds a number to what a Commodore takes, in c128.
func (m *Machine) takesAsByte(n int64) bool { return uint64(n) <= math.MaxUint8 || !m.commodore }

func (m *Machine) checkByte(what string, n int64) error {
	if m.takesAsByte(n) {
		return nil
	}
	return outOfRange(what, n, 0, math.MaxUint8)
}

// stop breaks off the program between two ticks.
func (m *Machine) stop() {
	m.cancelInput()
	m.reportBreak(m.pc)
	m.markStop(m.program.StatementAt(m.pc).Start)
	m.phase, m.wakeAt = ended, 0
}

func (m *Machine) reportBreak(address int) {
	if !m.commodore && m.config.Idle == nil {
		return
	}
	if m.commodore || m.column > 0 {
		m.print("\n")
	}
	if line := m.program.StatementAt(address).Line; line >= 0 {
		m.print(fmt.Sprintf("BREAK IN %d\n", line))
	} else {
		m.print("BREAK\n")
	}
}

// markStop notes where CONT goes on, if it is the program that has stopped and not a typed line.
func (m *Machine) markStop(address int) {
	if address <= m.program.Typed {
		m.stoppedAt = min(address, m.program.Typed-1)
	}
}
