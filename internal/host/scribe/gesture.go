package scribe

import (
	"slices"

	"phosphor/internal/console"
	"phosphor/internal/host/timeline"
)

// gesture starts when nothing is held, and takes in the rest that follows once all is let go.
type gesture struct {
	// pointer is where the pointer lay before.
	pointer console.Pointer
	// changes is empty for the wait that a game begins with.
	changes     []timeline.Change
	from, until int
}

// cut divides a game into gestures, and leaves out changes that change nothing.
func cut(changes []timeline.Change, frames int) []gesture {
	gestures := []gesture{{}}
	var before console.Input
	held := map[console.Key]bool{}
	for _, change := range changes {
		if len(change.Keys) == 0 && change.Pads == before.Pads && change.Pointer == before.Pointer {
			continue
		}
		if len(held) == 0 && before.Pads == [2]console.Pad{} && before.Pointer.Buttons == 0 {
			gestures[len(gestures)-1].until = change.Frame
			gestures = append(gestures, gesture{pointer: before.Pointer, from: change.Frame})
		}
		last := &gestures[len(gestures)-1]
		last.changes, before = append(last.changes, change), change.Input
		for _, key := range change.Keys {
			if held[key.Key] = true; key.Action == console.Release {
				delete(held, key.Key)
			}
		}
	}
	gestures[len(gestures)-1].until = frames
	return gestures
}

// join makes one gesture of several in a row.
func join(gestures []gesture) gesture {
	whole := gestures[0]
	whole.changes, whole.until = nil, gestures[len(gestures)-1].until
	for _, g := range gestures {
		whole.changes = append(whole.changes, g.changes...)
	}
	return whole
}

func (g gesture) equal(other gesture) bool {
	return g.pointer == other.pointer && g.from == other.from && g.until == other.until &&
		slices.EqualFunc(g.changes, other.changes, func(a, b timeline.Change) bool { return a.Frame == b.Frame && isSameInput(a.Input, b.Input) })
}

func isSameInput(a, b console.Input) bool {
	return a.Pads == b.Pads && a.Pointer == b.Pointer && slices.Equal(a.Keys, b.Keys)
}

// inputs gives a function that is to be asked for each frame in turn.
func (g gesture) inputs() func(frame int) console.Input {
	in, changes := console.Input{Pointer: g.pointer}, g.changes
	return func(frame int) console.Input {
		if in.Keys = nil; len(changes) > 0 && changes[0].Frame == frame {
			in, changes = changes[0].Input, changes[1:]
		}
		return in
	}
}

// play gives the text of the last frame that printed any, if out asks for text.
func (g gesture) play(stage *timeline.Rehearsal, out *console.Output) (printed []byte) {
	inputAt := g.inputs()
	for frame := g.from; frame < g.until; frame++ {
		out.Reset()
		if stage.Step(inputAt(frame), out); len(out.Text) > 0 {
			printed = append(printed[:0], out.Text...)
		}
	}
	return printed
}

// withoutRepeats drops what the keyboard adds while a key is held.
func (g gesture) withoutRepeats() gesture {
	g.changes = slices.Clone(g.changes)
	for i := range g.changes {
		keys := &g.changes[i].Keys
		*keys = slices.DeleteFunc(slices.Clone(*keys), func(key console.KeyEvent) bool { return key.Action == console.Repeat })
	}
	return g
}

// stroke is a key that went down, or repeated.
type stroke struct {
	console.KeyEvent
	frame int
}

// strokes gives nothing if the gesture uses more than the keyboard.
func (g gesture) strokes() (strokes []stroke) {
	for _, change := range g.changes {
		if change.Pads != [2]console.Pad{} || change.Pointer != g.pointer {
			return nil
		}
		for _, key := range change.Keys {
			if key.Action != console.Release {
				strokes = append(strokes, stroke{key, change.Frame})
			}
		}
	}
	return strokes
}
