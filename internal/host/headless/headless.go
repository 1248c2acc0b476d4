// Package headless runs a game with no screen and as fast as it goes.
package headless

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/playtest"
)

// DefaultMinutes is the game time at which a run stops if nothing else limits it.
const DefaultMinutes = 10

const (
	// burstSteps is the most steps between two looks for an interrupt.
	burstSteps = 32
	// coastFrames is the most frames that a [console.Coaster] passes before a step.
	coastFrames = 256
)

// Options say how to run a game. An empty string leaves its feature out.
type Options struct {
	// Setup is what the user has asked for, which wins over what the script states.
	playtest.Setup
	// System judges the options that the script states.
	System console.System
	// Frames is the most frames to run, or nil.
	Frames *int
	// Join gives the user's path to one of the game's sources. It may be nil.
	Join func(name string) string
	// Script may be nil.
	Script *playtest.Script
	// Ready, if set, sees the machine and the script's runner before the first frame.
	Ready func(console.Machine, *playtest.Runner)
	// Saves is a folder for the machine's disk, which otherwise starts empty and
	// is thrown away.
	Saves string

	// Print lists expressions, whose final values go to Stdout.
	Print []string
	// Text sends what the game prints to Stdout.
	Text bool
	// Screenshot, GIF and WAV are paths to write.
	Screenshot, GIF, WAV string

	// Stdin feeds a [console.Piped] machine, and may be nil. Echoed says that it is
	// a terminal, which shows by itself what is typed.
	Stdin  io.Reader
	Echoed bool

	Stdout, Stderr io.Writer
}

// Run plays until the machine, the script or the frames end, or ctx does. What
// it can refuse, it refuses before the first frame. After that it writes the
// outputs however the run ends, since a failure is when they are needed most.
// The error may join several.
func Run(ctx context.Context, game console.Game, options Options) error {
	r := run{Options: options}
	defer r.outputs.discard()
	if err := r.prepare(ctx, game); err != nil {
		return err
	}
	if r.Ready != nil {
		r.Ready(r.machine, r.script)
	}
	err := r.play(ctx)
	if r.pipe != nil {
		err = cmp.Or(err, r.pipe.stdout.Flush())
	}
	return errors.Join(err, r.outputs.finish(err), r.problems.verdict())
}

type run struct {
	Options
	machine  console.Machine
	script   *playtest.Runner
	pipe     *pipe
	outputs  outputs
	problems problemLog
}

func (r *run) prepare(ctx context.Context, game console.Game) error {
	disk, err := r.outputs.openDisk(r.Saves)
	if err != nil {
		return err
	}
	if r.Script != nil {
		if r.Setup, err = r.Script.Setup(r.System, r.Setup); err != nil {
			return err
		}
	}
	if r.machine, err = game.Boot(r.Env(disk)); err != nil {
		return err
	}
	if r.Script != nil {
		if r.script, err = r.Script.Compile(r.machine); err == nil && r.script.Done() {
			tell(r.Stderr, diag.Warningf(diag.Place{File: r.Script.Path}, "the script has no commands"))
		}
	}
	if piped, ok := r.machine.(console.Piped); ok && r.Script == nil {
		r.pipe, r.Text = newPipe(ctx, piped, r.Options), false
	}
	return errors.Join(err, r.outputs.open(r.machine, r.Options))
}

func (r *run) play(ctx context.Context) error {
	out := console.Output{WantAudio: r.WAV != "", WantText: r.Text || r.script != nil || r.pipe != nil}
	status, watched := console.Running, r.script != nil || r.GIF != "" || r.WAV != ""
	coaster, _ := r.machine.(console.Coaster)
	for frame, end := 0, r.frameLimit(); ; {
		in, more, err := r.next(frame, status)
		if !more {
			return err
		}
		if err := ctx.Err(); errors.Is(err, context.DeadlineExceeded) {
			return context.Cause(ctx)
		} else if err != nil {
			return fmt.Errorf("interrupted at frame %d", frame)
		}
		out.Reset()
		// Some machines' frames cost less than all this, so those in which nothing happens go in a burst.
		for steps := 1; ; steps++ {
			if coaster != nil && !watched {
				frame += coaster.Coast(min(coastFrames, end-frame-1))
			}
			status, err = r.machine.Step(in, &out)
			if frame++; watched || steps == burstSteps || frame >= end || status != console.Running || err != nil || len(out.Text)+len(out.Problems) > 0 {
				break
			}
		}
		if err := errors.Join(err, r.hear(status, &out)); err != nil {
			return err
		}
	}
}

// hear passes on what the last step gave.
func (r *run) hear(status console.Status, out *console.Output) (err error) {
	if r.pipe != nil {
		err = r.pipe.print(out.Text, status)
	}
	for i, problem := range out.Problems {
		if problem.Line > 0 && r.Join != nil {
			out.Problems[i].File = r.Join(problem.File)
		}
	}
	r.problems.report(r.Stderr, out.Problems)
	if r.script != nil {
		r.script.Observe(status, out.Text)
	}
	return errors.Join(err, r.outputs.record(out))
}

// frameLimit is where a run without a script ends.
func (r *run) frameLimit() int {
	switch {
	case r.Frames != nil:
		return *r.Frames
	case r.pipe != nil:
		return math.MaxInt
	}
	return DefaultMinutes * 60 * r.machine.Spec().FrameRate
}

// next gives the input for the frame after those that have run, if there is one.
func (r *run) next(frames int, status console.Status) (in console.Input, more bool, err error) {
	outOfFrames := r.Frames != nil && frames >= *r.Frames
	switch {
	case r.script != nil:
		if in, more, err = r.script.Next(); more && outOfFrames {
			return in, false, r.script.Abandon()
		}
		return in, more, err
	case status == console.Exited || outOfFrames:
		return in, false, nil
	case r.pipe != nil && status == console.Waiting:
		fed, err := r.pipe.feed()
		return in, err == nil && (fed || r.Frames != nil), err
	case r.Frames != nil || r.pipe != nil:
		return in, true, nil
	case status == console.Waiting:
		r.stopEarly(frames, "the game waits for input", "give it input with --script, or run on with --frames")
		return in, false, nil
	case frames == r.frameLimit():
		r.stopEarly(frames, fmt.Sprintf("%d minutes of game time have passed", DefaultMinutes), "set another limit with --frames")
		return in, false, nil
	}
	return in, true, nil
}

func (r *run) stopEarly(frame int, why, hint string) {
	tell(r.Stderr, diag.Message{Text: fmt.Sprintf("stopped at frame %d: %s", frame, why), Hint: hint})
}
