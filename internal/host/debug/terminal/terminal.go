// Package terminal is the debugger's front for a terminal, or for commands in a pipe.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"sync/atomic"

	"phosphor/internal/diag"
	"phosphor/internal/host/debug"
	"phosphor/internal/host/debug/live"
	"phosphor/internal/host/debug/shell"
)

const prompt = "(phosphor) "

// Options say how to debug a game.
type Options struct {
	live.Launch
	// Open shows the game in the browser from the start.
	Open bool

	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Run stops a game at its first line, and takes commands until they end. From a
// pipe it goes on after a command that fails, and then fails itself at the end.
func Run(ctx context.Context, options Options) error {
	f := front{Options: options}
	f.StopAfterScript = true
	f.Printed = func(text string) {
		for line := range strings.Lines(diag.Printable(text)) {
			if !f.midLine.Swap(!strings.HasSuffix(line, "\n")) {
				line = "| " + line
			}
			f.emit(line)
		}
	}
	f.Report = func(problem diag.Message) { write(f.Stderr, problem.Render()) }
	var err error
	if f.game, err = live.Open(f.Launch); err != nil {
		return err
	}
	defer f.game.Close()
	f.shell = shell.New(f.game)

	commands, typed := newReader(f.Stdin, f.Stdout)
	if typed {
		write(f.Stderr, "Type help for the commands. Ctrl+C interrupts a run, and Ctrl+D leaves.\n")
	}
	if f.Open {
		f.obey(ctx, "open")
	}
	f.obey(ctx, "step")
	for again := ""; !f.quit && f.unprinted == nil; {
		line, err := commands()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		if typed && strings.TrimSpace(line) == "" {
			line = again
		}
		if again = ""; f.obey(ctx, line) {
			again = line
		}
	}
	if f.failures > 0 && !typed {
		return fmt.Errorf("%d of the commands failed", f.failures)
	}
	return f.unprinted
}

type front struct {
	Options
	game     *live.Game
	shell    *shell.Shell
	failures int
	quit     bool
	// unprinted is why an answer was lost, which ends the session.
	unprinted error
	// midLine says that the game has printed part of a line.
	midLine atomic.Bool
}

// print shows the debugger's own text, which starts on a fresh line.
func (f *front) print(text string) {
	if f.midLine.Swap(false) {
		text = "\n" + text
	}
	f.emit(text)
}

func (f *front) emit(text string) {
	if _, err := io.WriteString(f.Stdout, text); err != nil {
		f.unprinted = err
	}
}

// obey carries out a line, and reports whether it moved the game.
func (f *front) obey(ctx context.Context, line string) (moved bool) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	result, err := f.shell.Execute(ctx, line)
	motion := result.Motion
	if result.Restart {
		err, motion = f.game.Restart(), f.game.Forward(debug.Into)
	}
	if f.print(result.Text); err != nil {
		f.failures++
		write(f.Stderr, shell.Render(err))
		return false
	}
	if f.quit = result.Quit; motion != nil {
		stop := motion(ctx)
		if stop.Reason == debug.Failed {
			f.failures++
		}
		f.print(f.shell.Stopped(stop))
	}
	return result.Motion != nil
}

// write is for messages, whose loss there is nowhere to report.
func write(to io.Writer, text string) { _, _ = io.WriteString(to, text) }
