package vm

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"phosphor/internal/console"
	"phosphor/internal/machine/basic/code"
)

const (
	ticksPerDay = 24 * 60 * 60 * ticksPerSecond
	// idleLoopPolls is the most polls in one pass of a loop that is found to be idle.
	idleLoopPolls = 32
	// patience is how long a command that paces itself may look for a key, before it waits for a line of input.
	patience = 10 * 60 * ticksPerSecond
)

// clock counts ticks, and finds out when a program is only waiting for the next.
type clock struct {
	// ticks have passed since boot. TI# reads ticks + offset.
	ticks, offset int64
	wakeAt        int64
	// changed says that something which a [watch] does not copy has changed since it last looked.
	changed bool
	watch   watch
	// unfedTicks counts the ticks in which a command has looked for a key in vain.
	unfedTicks int
}

// polls is a set of the things that change between ticks.
type polls uint8

const (
	timePoll polls = 1 << iota // or of a sprite, which moves with time
	keyboardPoll
	joystickPoll
)

// watch proves a program idle: it has come back to a poll with all as it was.
// It looks anew after 1, 2, 4... polls (Brent's method), so a busy program pays little.
type watch struct {
	count, lookedAt int
	// inTick is all that the tick has polled, and sinceLook the latest part of that.
	inTick, sinceLook polls

	pc      int
	ints    []int64
	floats  []float64
	strings []string
	stack   []frame
}

// forget leaves a watch that has seen nothing, with the same buffers.
func (w *watch) forget() { w.count, w.lookedAt, w.inTick, w.sinceLook, w.pc = 0, 0, 0, 0, 0 }

// poll is called before a read of something that changes only between ticks. Its signal ends the tick.
func (m *Machine) poll(kind polls) error {
	w := &m.watch
	ints, floats, stack := m.ints[:len(m.program.Ints)], m.floats[:len(m.program.Floats)], m.stack[:m.top+1]
	w.count, w.inTick, w.sinceLook = w.count+1, w.inTick|kind, w.sinceLook|kind
	if !m.changed && w.pc == m.pc && w.count-w.lookedAt <= idleLoopPolls &&
		slices.Equal(w.ints, ints) && slices.Equal(w.floats, floats) && slices.Equal(w.stack, stack) && slices.Equal(w.strings, m.strings) {
		if w.sinceLook&timePoll != 0 || m.onCollision != [2]int64{code.NoPlace, code.NoPlace} {
			return retryNextTick
		}
		return retryWithInput
	}
	if w.count >= 2*w.lookedAt {
		w.lookedAt, w.sinceLook, w.pc, m.changed = w.count, kind, m.pc, false
		w.ints, w.floats = append(w.ints[:0], ints...), append(w.floats[:0], floats...)
		w.strings, w.stack = append(w.strings[:0], m.strings...), append(w.stack[:0], stack...)
	}
	return nil
}

// statusOfBusy is the status of a program that is not waiting for input as far as can be proved.
// A command gets its input only by waiting, so there one that finds no key is taken to be.
func (m *Machine) statusOfBusy() console.Status {
	if !m.piped || m.watch.inTick&keyboardPoll == 0 {
		return console.Running
	}
	if m.unfedTicks++; m.watch.inTick&timePoll != 0 || m.wakeAt > m.ticks {
		if m.unfedTicks < patience {
			return console.Running
		}
	}
	return console.Waiting
}

func (m *Machine) asleep() bool { return m.ticks < m.wakeAt || m.sound.Waiting() }

func (m *Machine) executeClock(in *code.Instruction) error {
	switch in.Op {
	case code.Sleep:
		return m.sleep(m.floats[in.A])
	case code.SetTime:
		return m.setTime(m.strings[in.A])
	}
	if err := m.poll(timePoll); err != nil {
		return err
	}
	if in.Op == code.Time {
		m.strings[in.A] = m.timeOfDay()
	} else {
		m.ints[in.A] = m.timer()
	}
	return nil
}

func (m *Machine) timer() int64 {
	if m.commodore {
		return (m.ticks + m.offset) % ticksPerDay
	}
	return m.ticks + m.offset
}

func (m *Machine) timeOfDay() string {
	seconds := m.timer() % ticksPerDay / ticksPerSecond
	return fmt.Sprintf("%02d%02d%02d", seconds/3600, seconds/60%60, seconds%60)
}

func (m *Machine) setTime(text string) error {
	n, err := strconv.ParseUint(text, 10, 32)
	if err != nil || len(text) != len("HHMMSS") {
		return code.Faultf(code.IllegalQuantity, "the time must be six digits, as HHMMSS")
	}
	m.offset, m.changed = int64(n/10000*3600+n/100%100*60+n%100)*ticksPerSecond-m.ticks, true
	return nil
}

func (m *Machine) sleep(seconds float64) error {
	switch {
	case seconds < 0 || seconds > math.MaxUint16:
		return code.Faultf(code.IllegalQuantity, "SLEEP takes from 0 to %d seconds", math.MaxUint16)
	case seconds == 0:
		return nil
	}
	m.wakeAt = m.ticks + max(int64(math.Round(seconds*ticksPerSecond)), 1)
	return yield
}
