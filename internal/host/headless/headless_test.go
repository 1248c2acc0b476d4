package headless

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/hosttest"
	"phosphor/internal/host/playtest"
)

// The commands' behaviour is tested end to end in package cli.

const toy = hosttest.Game("Toy")

func TestInterruptedRunStillWritesItsOutputs(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	folder := t.TempDir()
	err := Run(ctx, toy, Options{GIF: filepath.Join(folder, "a.gif")})
	entries, _ := os.ReadDir(folder)
	if fmt.Sprint(err) != "interrupted at frame 0" || len(entries) != 1 || entries[0].Name() != "a.gif" {
		t.Errorf("got %v and the files %v", err, entries)
	}
}

func TestFramesAllocateNothing(t *testing.T) {
	folder := t.TempDir()
	script, err := playtest.Read("t.play", strings.NewReader("press pad.left\nuntil x + 1000 < 0 within 1500\n"))
	if err != nil {
		t.Fatal(err)
	}
	allocations := func(frames int) float64 {
		return testing.AllocsPerRun(1, func() {
			err := Run(t.Context(), toy, Options{
				Frames: &frames, Script: script, GIF: filepath.Join(folder, "a.gif"), WAV: filepath.Join(folder, "a.wav"),
			})
			if !strings.Contains(fmt.Sprint(err), fmt.Sprint("ended at frame ", frames)) {
				t.Fatal(err)
			}
		})
	}
	if short, long := allocations(10), allocations(1010); long > short+20 {
		t.Errorf("10 frames allocate %v times, and 1010 frames %v times", short, long)
	}
}

// glider is a machine that coasts, and counts how it is run.
type glider struct {
	console.Machine
	console.Game
	frames, steps int
	interrupt     func()
}

func (g *glider) Boot(env console.Env) (_ console.Machine, err error) {
	g.Machine, err = g.Game.Boot(env)
	return g, err
}

func (g *glider) Coast(most int) int {
	g.frames += most
	return most
}

func (g *glider) Step(console.Input, *console.Output) (console.Status, error) {
	g.frames, g.steps = g.frames+1, g.steps+1
	g.interrupt()
	return console.Running, nil
}

func TestCoastingTakesFewStepsAndEndsOnTheFrame(t *testing.T) {
	for _, frames := range []int{1, 2, coastFrames + 1, coastFrames + 2, 100_000} {
		g := &glider{Game: toy, interrupt: func() {}}
		if err := Run(t.Context(), g, Options{Frames: &frames}); err != nil || g.frames != frames || g.steps > frames/coastFrames+1 {
			t.Errorf("%d frames became %d in %d steps: %v", frames, g.frames, g.steps, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	g := &glider{Game: toy, interrupt: cancel}
	if err := Run(ctx, g, Options{Frames: new(1_000_000)}); err == nil || g.steps > burstSteps {
		t.Errorf("an interrupt took %d steps: %v", g.steps, err)
	}
}

func TestProblemLogIsBounded(t *testing.T) {
	var log problemLog
	var shown strings.Builder
	for i := range 2 * maxProblems {
		log.report(&shown, []diag.Message{diag.Warningf(diag.Place{}, "number %d", i)})
	}
	log.report(&shown, []diag.Message{{Text: "a late error"}})
	if lines := strings.Count(shown.String(), "\n"); lines != maxProblems+1 || log.verdict() == nil {
		t.Errorf("%d lines, verdict %v", lines, log.verdict())
	}
}

func BenchmarkFrame(b *testing.B) {
	b.ReportAllocs()
	if err := Run(b.Context(), toy, Options{Frames: &b.N, Stderr: io.Discard}); err != nil {
		b.Fatal(err)
	}
}
