// Package vm runs compiled BASIC, and joins it to the screen, the voices, the
// keys and the disk.
//
// A step is one tick of 1/60 s. The clock and the input change only between
// ticks, and a tick ends when the program waits, is provably idle, has run its
// budget of statements or has moved too many bytes.
package vm

import (
	"cmp"
	"math"
	"strings"
	"unicode"

	"phosphor/internal/console"
	"phosphor/internal/machine/basic/code"
	"phosphor/internal/machine/basic/number"
	"phosphor/internal/machine/basic/screen"
	"phosphor/internal/machine/basic/sound"
	"phosphor/internal/machine/basic/syntax"
)

const ticksPerSecond = 60

// The statements in a tick: by default, for c128 on a display, and at most.
const (
	DefaultBudget   = 100_000
	CommodoreBudget = 10
	MaxBudget       = 10_000_000
)

// Config is what a machine needs besides its program.
type Config struct {
	// Budget is 0 for the dialect's own.
	Budget  int
	Seed    uint64
	Disk    *console.Disk
	Library *screen.Library
	// Idle, if there is one, has the machine whenever no program runs, and the
	// machine then outlives its programs. It reports whether it waits for a key.
	Idle func() (waits bool)
}

// Machine is a running program.
type Machine struct {
	config    Config
	program   *code.Program
	commodore bool
	// largest and smallest are the range of the dialect's floats, as magnitudes.
	largest, smallest uint64

	processor
	memory
	terminal
	keyboard
	clock
	trapping
	debugging
	screen *screen.Screen
	sound  *sound.Synth
	random number.Random
	// recalled holds the values that a RECALL has yet to assign.
	recalled []syntax.Item

	phase phase
	piped bool
	out   *console.Output

	// The files of numbers come last, where the garbage collector need not look.
	ints   [code.Registers]int64
	floats [code.Registers]float64
}

type phase uint8

const (
	running phase = iota
	// ended lets the program's last tune finish.
	ended
	exited
)

// New makes a machine that is about to run a program.
func New(program *code.Program, config Config) *Machine {
	m := new(Machine)
	m.config, m.random = config, number.NewRandom(config.Seed)
	if m.Load(program); config.Idle != nil {
		m.phase = ended
	}
	return m
}

// Load puts another program in, with no variables. Another dialect has other devices.
func (m *Machine) Load(program *code.Program) {
	commodore := program.File.Dialect == syntax.C128
	if m.screen == nil || commodore != m.commodore {
		m.screen = screen.New(screen.Config{C128: commodore, Library: m.config.Library, Strings: m.allStrings})
		m.sound, m.column, m.unshown = sound.New(commodore), 0, nil
	}
	m.program, m.commodore, m.largest, m.smallest = program, commodore, magnitude(math.MaxFloat64), 0
	if commodore {
		m.largest, m.smallest = magnitude(number.Largest), magnitude(number.Smallest)
	}
	m.unicode = m.unicode || strings.ContainsFunc(program.File.Text, func(r rune) bool { return r > unicode.MaxASCII && r != 'π' })
	m.readsKeys, m.pollsKeys = usesKeys(program)
	m.capitals = commodore && (!m.readsKeys || m.config.Idle != nil || !program.File.ExpectsSmallLetters())
	m.pc, m.begun, m.stoppedAt = 0, false, nowhere
	m.clear()
}

// clear is CLR.
func (m *Machine) clear() {
	copy(m.ints[:], m.program.Ints)
	copy(m.floats[:], m.program.Floats)
	m.strings = append(m.strings[:0], m.program.Strings...)
	m.arrays, m.growing, m.held, m.datum = make([]array, len(m.program.Arrays)), nil, 0, 0
	m.grownTo = make([]int, len(m.strings))
	m.definitions = make([]int64, len(m.program.Functions))
	for i := range m.definitions {
		m.definitions[i] = code.NoPlace
	}
	m.dropStack()
	m.trapping, m.changed = newTrapping(m.commodore), true
}

// Spec is the same in both dialects.
func (m *Machine) Spec() console.Spec {
	return console.Spec{FrameRate: ticksPerSecond, Aspect: 4.0 / 3, StateVersion: stateVersion}
}

// Draw presents the screen.
func (m *Machine) Draw(out *console.Screen) { m.display().Draw(out) }

// AppendText appends the text on the screen.
func (m *Machine) AppendText(text []byte) []byte { return m.display().AppendText(text) }

// Pipe makes the program an ordinary command.
func (m *Machine) Pipe() { m.piped = true }

// Piped reports whether it is one.
func (m *Machine) Piped() bool { return m.piped }

// Step runs one tick.
func (m *Machine) Step(in console.Input, out *console.Output) (console.Status, error) {
	if m.phase == exited {
		if out.WantAudio {
			out.Samples = append(out.Samples, make([]int16, m.Spec().SamplesPerFrame())...)
		}
		return console.Exited, nil
	}
	if m.out = out; !m.paused {
		m.beginTick(&in)
	}
	m.paused = false
	status := m.runTick()
	if m.paused = status == console.Paused; m.paused {
		return status, nil
	}
	if m.endTick(); m.phase == exited {
		return console.Exited, nil
	}
	return status, nil
}

func (m *Machine) beginTick(in *console.Input) {
	m.ownWork()
	m.watch.forget()
	m.budget, m.work = cmp.Or(m.config.Budget, DefaultBudget), 0
	if m.commodore && !m.piped {
		m.budget = cmp.Or(m.config.Budget, CommodoreBudget)
	}
	if m.readInput(in) {
		m.stop()
	}
	if refusal := m.program.Refusal; refusal != nil && m.phase == running && m.config.Idle == nil {
		m.die(refusal)
	}
}

func (m *Machine) runTick() console.Status {
	for {
		if m.phase == running {
			if status := m.runProgram(); m.phase == running {
				return status
			}
		}
		if m.config.Idle == nil || m.phase == exited {
			return console.Running
		}
		if m.config.Idle() {
			return console.Waiting
		}
		if m.phase != running {
			return console.Running
		}
	}
}

func (m *Machine) endTick() {
	m.ownWork()
	m.checkStrings()
	m.ticks++
	m.screen.Tick()
	m.noteCollisions()
	m.sound.Tick(m.out)
	if m.phase == ended && m.config.Idle == nil && !m.sound.Playing() {
		m.phase = exited
	}
}
