package scribe

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"phosphor/internal/console"
	"phosphor/internal/host/playtest"
	"phosphor/internal/host/timeline"
)

// excerptLength is about how many bytes of a message a check quotes.
const excerptLength = 40

// writer plays the gestures on its stage, and writes each down.
type writer struct {
	pass
	progress
	stage *timeline.Rehearsal
	text  strings.Builder

	before, wanted, reached []byte
	screen                  console.Screen
}

// progress is how far a writer has come.
type progress struct {
	// done counts the gestures that are written, and seen those that had a say in how.
	done, seen int
	// frame is where the lines so far end.
	frame int
	// lastCheck is the frame of the latest expect.
	lastCheck int
}

// timed is a command at the frames that it really takes.
type timed struct {
	command
	until int
}

// passage is a gesture as it will be written, and the last text that it had the game print.
type passage struct {
	lines   []timed
	printed []byte
}

// writeNext takes the stage past the first gesture that is not done, or past a few.
func (w *writer) writeNext(gestures []gesture) error {
	gestures = gestures[w.done:]
	count, written, err := w.next(gestures)
	if err != nil {
		return err
	}
	for _, line := range written.lines {
		w.writeLine(line)
	}
	w.expect(gestures[count-1].until, written.printed)
	w.done += count
	w.seen = max(w.seen, w.done)
	return nil
}

func (w *writer) finish(end int) {
	if w.waitUntil(end); w.lastCheck < end {
		w.stage.Machine().Draw(&w.screen)
		firstLine, _, _ := bytes.Cut(bytes.TrimSpace(w.screen.Text), []byte("\n"))
		w.expect(end, firstLine)
	}
}

// next words one gesture or more, and takes the stage to their end.
func (w *writer) next(gestures []gesture) (count int, written passage, err error) {
	if w.wording == silent {
		gestures[0].play(w.stage, new(console.Output))
		return 1, written, nil
	}
	count, proposals := sentence(gestures)
	if w.seen = max(w.seen, w.done+count); proposals != nil {
		if written, err = w.choose(join(gestures[:count]), proposals); written.lines != nil || err != nil {
			return count, written, err
		}
		if err := w.stage.Load(w.before); err != nil {
			return 0, written, err
		}
	}
	if written, err = w.choose(gestures[0], gestures[0].proposals()); written.lines == nil {
		for _, move := range gestures[0].moves() {
			written.lines = append(written.lines, timed{move, move.frame + 1})
		}
	}
	return 1, written, err
}

// choose finds the first proposal that has a gesture's effect, if any has, and leaves the stage at their end.
func (w *writer) choose(g gesture, proposals []proposal) (passage, error) {
	out := console.Output{WantText: true}
	if len(proposals) == 0 {
		return passage{printed: g.play(w.stage, &out)}, nil
	}
	w.before, w.wanted = w.stage.Save(w.before[:0]), w.wanted[:0]
	var printed []byte
	for _, proposed := range proposals {
		tried, fit := w.rehearse(g, proposed)
		if fit == exact {
			return tried, nil
		}
		if fit == possible {
			if w.reached = w.stage.Save(w.reached[:0]); len(w.wanted) == 0 {
				if err := w.stage.Load(w.before); err != nil {
					return passage{}, err
				}
				printed = g.play(w.stage, &out)
				w.wanted = w.stage.Save(w.wanted)
			}
			if bytes.Equal(w.reached, w.wanted) {
				return passage{tried.lines, printed}, nil
			}
		}
		if err := w.stage.Load(w.before); err != nil {
			return passage{}, err
		}
	}
	if len(w.wanted) == 0 {
		return passage{printed: g.play(w.stage, &out)}, nil
	}
	return passage{printed: printed}, w.stage.Load(w.wanted)
}

// fit is how well a proposal suits its gesture.
type fit uint8

const (
	unfit fit = iota
	// possible is over in the gesture's time, and leaves the pads and the pointer as the gesture does.
	possible
	// exact gives the gesture's very input, so there is no need to compare their effects.
	exact
)

// rehearse plays a proposal as a playtest would.
func (w *writer) rehearse(g gesture, proposed proposal) (tried passage, _ fit) {
	out := console.Output{WantText: true}
	frame, levels, status := g.from, console.Input{Pointer: g.pointer}, console.Running
	inputAt, found := g.inputs(), exact
	step := func(in console.Input) {
		if !isSameInput(in, inputAt(frame)) {
			found, out.WantText = possible, false
		}
		out.Reset()
		if frame, status = frame+1, w.stage.Step(in, &out); len(out.Text) > 0 {
			tried.printed = append(tried.printed[:0], out.Text...)
		}
	}
	for _, line := range proposed {
		for frame < line.frame {
			step(levels)
		}
		runner, err := playtest.Compile("", strings.NewReader(line.text), w.stage.Machine())
		if err != nil {
			return tried, unfit
		}
		runner.SetLevels(levels)
		for line.frame = frame; !runner.Done(); {
			in, more, err := runner.Next()
			if err != nil || more && frame == g.until {
				return tried, unfit
			}
			if more {
				step(in)
				runner.Observe(status, nil)
			}
		}
		tried.lines, levels = append(tried.lines, timed{line, frame}), runner.Levels()
	}
	for frame < g.until {
		step(levels)
	}
	if last := g.changes[len(g.changes)-1]; levels.Pads != last.Pads || levels.Pointer != last.Pointer {
		return tried, unfit
	}
	return tried, found
}

func (w *writer) writeLine(line timed) {
	w.waitUntil(line.frame)
	w.text.WriteString(line.text + "\n")
	w.frame = line.until
}

func (w *writer) waitUntil(frame int) {
	for w.frame < frame {
		frames := min(frame-w.frame, playtest.MaxFrames)
		fmt.Fprintf(&w.text, "wait %d\n", frames)
		w.frame += frames
	}
}

// expect checks, at the stage's frame, for the start of a message, if it is on the screen.
func (w *writer) expect(frame int, printed []byte) {
	if w.wording != checked || len(printed) == 0 {
		return
	}
	w.stage.Machine().Draw(&w.screen)
	visible := strings.Join(strings.Fields(string(w.screen.Text)), " ")
	if excerpt := excerptOf(string(printed)); excerpt != "" && strings.Contains(visible, excerpt) {
		w.writeLine(timed{command{frame, "expect text " + quoted(excerpt)}, frame})
		w.lastCheck = frame
	}
}

func excerptOf(message string) string {
	words, length := strings.Fields(message), 0
	if end := slices.IndexFunc(words, func(word string) bool { length += len(word) + 1; return length > excerptLength }); end > 0 {
		words = words[:end]
	}
	return strings.Join(words, " ")
}
