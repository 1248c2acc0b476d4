// Package console is all that a machine sees of the world, and all that the
// host sees of a machine.
//
// A machine boots from a game and an [Env], and then takes one [Input] a
// frame. Nothing else gets in, so those three fix the whole run: recording,
// rewind and playtests all rest on that.
package console

import (
	"slices"

	"phosphor/internal/diag"
)

// Machine is a running game. It is not safe for concurrent use.
type Machine interface {
	Spec() Spec

	// Step runs one frame and never blocks. It appends to out, and leaves the
	// same state whatever out asks for. An error means that the machine cannot
	// go on; what it can survive goes to [Output.Problems].
	Step(in Input, out *Output) (Status, error)

	// Draw presents the current frame and changes no state.
	Draw(*Screen)

	// State visits every mutable field once. It serves save, load and hash.
	State(*Codec)
}

// Spec holds the fixed facts of a machine.
type Spec struct {
	// FrameRate is the number of steps in a second. It divides [SampleRate].
	FrameRate int
	// Aspect is the width over the height of the monitor that the machine was
	// made for. The screen's pixels were stretched to fill it.
	Aspect float64
	// StateVersion rises whenever State changes what it visits.
	StateVersion int
}

// SamplesPerFrame is how many samples a step gives when audio is wanted.
func (s Spec) SamplesPerFrame() int { return SampleRate / s.FrameRate }

// Status says what a machine is doing after a step.
type Status uint8

const (
	// Running means that the game moves on by itself.
	Running Status = iota
	// Waiting means that the game wants input. It still needs its steps: sound
	// and clocks go on.
	Waiting
	// Exited means that the game has ended. Further steps do nothing.
	Exited
	// Paused means that a [Probe] has stopped the machine inside a frame.
	Paused
)

// Output collects what a step gives besides its picture. The host reuses one
// Output, so the contents last until the next Reset.
type Output struct {
	// WantAudio asks for exactly [Spec.SamplesPerFrame] samples.
	WantAudio bool
	// WantText asks for Text.
	WantText bool
	// WantMisses asks for Misses. It is set only for live play, so that no replay counts one again.
	WantMisses bool

	Samples []int16
	// Text is what the game printed, in UTF-8, each message ending in a newline.
	Text []byte
	// Problems are faults of the game that the machine went on after.
	Problems []diag.Message
	Misses   []Miss
}

// Miss is something that the player asked for in words, and the game did not understand.
type Miss struct {
	// Text is in UTF-8.
	Text string
	// Place is where in the game it was asked, by the machine's own numbering.
	Place int
}

// Reset empties the output and keeps its buffers and wants.
func (o *Output) Reset() {
	o.Samples, o.Text, o.Problems, o.Misses = o.Samples[:0], o.Text[:0], o.Problems[:0], o.Misses[:0]
}

// Chip is a source of sound. Skipping samples leaves it as rendering them would.
type Chip interface {
	Render(samples []int16)
	Skip(samples int)
}

// Sound runs a chip for some samples, and keeps them if audio is wanted.
func (o *Output) Sound(chip Chip, samples int) {
	if !o.WantAudio {
		chip.Skip(samples)
		return
	}
	start := len(o.Samples)
	o.Samples = slices.Grow(o.Samples, samples)[:start+samples]
	chip.Render(o.Samples[start:])
}

// Buffered is a machine that may read a key some frames after it arrives.
// Playtests use it to wait until the game has seen what they typed.
type Buffered interface {
	HasUnreadInput() bool
}

// Coaster is a machine that can run many frames for less than as many steps cost. A run that nobody watches does so.
type Coaster interface {
	// Coast does what up to most steps with no input would, if they would give no
	// text and no problem and leave it [Running]. It says how many that was.
	Coast(most int) (frames int)
}

// Piped is a machine whose programs can be ordinary commands. A run with no
// script joins it to standard input and output, and prints its [Output.Text] as it is.
type Piped interface {
	// Pipe is called once, before the first step. Nobody watches such a run, so the
	// machine need not slow down, and its state is never saved.
	Pipe()
	// Feed answers a step that ended in [Waiting] with the next line of input,
	// without its line end. When there is none left, the run ends there.
	Feed(line string)
}

// Confidential is a machine that asks for passwords. While it holds one, whole
// or half typed, the host stores no state and no input, and afterwards it forgets
// all that came before.
type Confidential interface {
	HoldsSecret() bool
}

// Readable is a machine that can give the text of its screen without drawing it.
// Playtests wait for text with it.
type Readable interface {
	// AppendText appends what Draw would put in [Screen.Text].
	AppendText(text []byte) []byte
}

// Resumable is a machine that can keep the player's place when its game is
// rebuilt. Unlike a state, a bookmark holds nothing that depends on the game's
// code or art. It never outlives the process, so its layout needs no version.
type Resumable interface {
	// Bookmark notes the player's place between two steps, and changes no state.
	// It returns nil if there is no place to keep.
	Bookmark() []byte
	// Resume takes a machine that has just booted to a bookmark, which may come
	// from another build. After an error the host drops the machine, boots
	// afresh and shows the error to the player.
	Resume(bookmark []byte) error
}

// Inspectable is a machine whose state has names, for expressions.
type Inspectable interface {
	// Variable finds a name. The reader stays valid for the machine's life,
	// across loads of its state. An element of an array or of memory is asked for
	// with its subscripts in decimal, as in "A#(3,4)". Its reader gives nil while
	// the array is too small to have it.
	Variable(name string) (read func() Value, ok bool)
}

// Value is a variable's content: an int64, a float64 or a string.
type Value any

// Truth gives the value of a flag: 1 or 0.
func Truth(holds bool) Value {
	if holds {
		return int64(1)
	}
	return int64(0)
}
