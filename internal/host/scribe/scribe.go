// Package scribe writes down what was played as a playtest that a person can read.
//
// People press keys at uneven times, and a script's commands do not. So the
// scribe cuts the input into gestures, proposes commands for each, and keeps a
// proposal only if playing it leaves the machine in the very state that the
// gesture did. What no proposal fits is written frame by frame.
package scribe

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/playtest"
	"phosphor/internal/host/timeline"
)

// The reasons why a script may not play as its game did.
const (
	ResumedCaveat = "This game was resumed or rebuilt, so the script holds only what you did after that. " +
		"A playtest starts a new game and will not end where you are. Start over to record a whole one."
	SavesCaveat = "This game used saved games from outside it. A playtest starts with none, " +
		"so the script will not end where you are, unless phosphor run gets the same ones with --saves."
	sizeCaveat = "The script is longer than a playtest may be."
)

// Transcript is a script, and why it will not reach the state of its game, if it will not.
type Transcript struct {
	Text   string `json:"text"`
	Caveat string `json:"caveat"`
}

// Scribe writes down a game that goes on. Each script costs little more than what
// has been played since the last. It is safe for concurrent use.
type Scribe struct {
	mu sync.Mutex
	// take is the latest, and marks says how far each pass over it has come.
	take  *timeline.Take
	marks map[pass]marks
}

// Write gives the script of a take that is written down only once.
func Write(take *timeline.Take) (Transcript, error) { return new(Scribe).Write(take) }

// Write gives the script of a take.
func (s *Scribe) Write(take *timeline.Take) (Transcript, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.take == nil || !take.StartsAs(s.take) {
		s.marks = map[pass]marks{}
	}
	s.take = take
	w, err := s.writeFaithfully()
	if err != nil {
		return Transcript{}, err
	}
	var caveat string
	switch {
	case take.Resumed():
		caveat = ResumedCaveat
	case !w.fromBoot:
		caveat = SavesCaveat
	case w.text.Len() > playtest.MaxSize:
		caveat = sizeCaveat
	}
	return Transcript{heading(take, caveat) + w.text.String(), caveat}, nil
}

// writeFaithfully does without the saved games and the pointer's wandering, if the game never noticed them.
func (s *Scribe) writeFaithfully() (*writer, error) {
	take, err := s.take.Straightened(func() (*timeline.Rehearsal, error) {
		w, err := s.run(pass{hovers: true})
		if err != nil {
			return nil, err
		}
		return w.stage, nil
	})
	if err != nil {
		return nil, err
	}
	trials := []pass{{fromBoot: true}, {fromBoot: true, hovers: true}, {}, {hovers: true}}
	if take.Resumed() {
		trials = trials[2:]
	}
	trials[0].wording = checked // the first seldom fails, so it is written as it is tried
	for _, trial := range trials {
		w, err := s.run(trial)
		switch {
		case err != nil:
			return nil, err
		case !take.EndsAs(w.stage):
		case trial.wording == checked:
			return w, nil
		default:
			trial.wording = checked
			return s.run(trial)
		}
	}
	return s.run(pass{wording: unchecked})
}

// withoutHovering moves the pointer only when a button goes down, and in the last frame.
func withoutHovering(take *timeline.Take) []timeline.Change {
	if take.Frames == 0 {
		return nil
	}
	calm := slices.Clone(take.Changes)
	if final := calm[len(calm)-1]; final.Frame < take.Frames-1 {
		final.Frame, final.Keys = take.Frames-1, nil
		calm = append(calm, final)
	}
	var last console.Pointer
	for i := range len(calm) - 1 {
		pointer := &calm[i].Pointer
		if pointer.Buttons&^last.Buttons == 0 {
			pointer.X, pointer.Y = last.X, last.Y
		}
		last = *pointer
	}
	return calm
}

func heading(take *timeline.Take, caveat string) string {
	var text strings.Builder
	title := strings.Join(strings.Fields(diag.Printable(take.Game.Title())), " ")
	fmt.Fprintf(&text, "# Recorded from %s.\n", title)
	if caveat != "" {
		fmt.Fprintf(&text, "# %s\n", strings.ReplaceAll(caveat, ". ", ".\n# "))
	}
	fmt.Fprintf(&text, "seed %d\n", take.Seed)
	for _, name := range slices.Sorted(maps.Keys(take.Options)) {
		fmt.Fprintf(&text, "set %s\n", quotedIfNeeded(name+"="+take.Options[name]))
	}
	return text.String() + "\n"
}
