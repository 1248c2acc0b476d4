// Package suite runs all the playtests of a game, and reports on them.
package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"time"

	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/playtest"
)

// DefaultTimeout is far more than a day of play takes.
const DefaultTimeout = 5 * time.Minute

// Options say how to test a game.
type Options struct {
	// Setup is what the user has asked for, which wins over what scripts state.
	playtest.Setup
	// Only chooses tests by name, unless it is nil.
	Only *regexp.Regexp
	// Timeout is the real time that one test may take.
	Timeout time.Duration
	// Update rewrites the pictures that expect screen names.
	Update bool
	// Cover reports what the tests never reach.
	Cover bool
	// Out is the folder for screenshots and coverage. If it is empty, a temporary one is made when needed.
	Out string
	// JUnit is the path of a report to write, or empty.
	JUnit string

	Stdout io.Writer
}

// Run plays the tests side by side, and reports on each in the order of their names.
func (s *Suite) Run(ctx context.Context, options Options) error {
	tests, err := s.choose(options.Only)
	if err != nil {
		return err
	}
	if options.Update && s.Game.Medium != loader.OnDisk {
		return fmt.Errorf("%s is not a folder, so its pictures cannot be updated", s.Game.Name)
	}
	r := run{Options: options, game: s.Game, out: outFolder{options.Out}, pictures: pictureBook{}}
	r.Timeout = cmp.Or(r.Timeout, DefaultTimeout)
	if err := atomicfile.Check(options.JUnit, junitKind); err != nil {
		return err
	}

	start := time.Now()
	results := r.playAll(ctx, tests)
	if ctx.Err() != nil {
		return errors.New("interrupted")
	}
	verdict := r.sumUp(results, time.Since(start))
	if options.JUnit != "" {
		r.note(writeJUnit(options.JUnit, s.Game.Game.Title(), results))
	}
	if options.Cover {
		r.note(r.reportCoverage(results))
	}
	return errors.Join(r.trouble, verdict)
}

// run is one call of [Suite.Run].
type run struct {
	Options
	game     loader.Opened
	out      outFolder
	pictures pictureBook
	// trouble is what went wrong with the reports. It costs no test its turn.
	trouble error
}

func (r *run) note(err error) { r.trouble = errors.Join(r.trouble, err) }

func (r *run) print(format string, values ...any) {
	if _, err := io.WriteString(r.Stdout, diag.Printable(fmt.Sprintf(format, values...))); r.trouble == nil {
		r.trouble = err
	}
}

func (r *run) playAll(ctx context.Context, tests []test) []result {
	results, done := make([]result, len(tests)), make([]chan struct{}, len(tests))
	queue := make(chan int, len(tests))
	for i := range tests {
		done[i] = make(chan struct{})
		queue <- i
	}
	close(queue)
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(tests)) {
		workers.Go(func() {
			for i := range queue {
				results[i] = r.playInTime(ctx, tests[i])
				close(done[i])
			}
		})
	}
	if r.Update {
		workers.Wait() // no picture may change under a test that reads it
	}
	for i := range results {
		if <-done[i]; ctx.Err() == nil {
			r.report(&results[i])
		}
	}
	return results
}

func (r *run) report(result *result) {
	var updates []string
	if result.failure == nil {
		updates, result.failure = r.pictures.update(result.pictures, result.script, r.game.Join("."))
	}
	word := "ok"
	if result.failure != nil {
		word = "FAIL"
		r.note(r.out.keepEvidence(result))
	}
	r.print("%-4s  %s  (%s)\n", word, result.path, result.length())
	for line := range strings.Lines(result.details() + strings.Join(updates, "")) {
		r.print("      %s", line)
	}
}

func (r *run) sumUp(results []result, took time.Duration) error {
	failed, played := 0, time.Duration(0)
	for _, result := range results {
		if played += result.played; result.failure != nil {
			failed++
		}
	}
	r.print("%d passed, %d failed: %v of play in %v\n",
		len(results)-failed, failed, played.Round(time.Second), took.Round(time.Millisecond))
	if failed > 0 {
		return fmt.Errorf("%d of %d playtests failed", failed, len(results))
	}
	return nil
}
