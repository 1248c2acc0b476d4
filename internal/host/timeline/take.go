package timeline

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"phosphor/internal/console"
)

// Take is the game at hand, from its start or the last [Restart] to the current
// position, as input alone. It shares nothing that its timeline will change.
type Take struct {
	Game console.Game
	Setup
	// Began is the position of its first frame.
	Began int
	// Changes is in order, and has an entry for frame 0 unless Frames is 0.
	Changes []Change
	Frames  int

	// start is the state that it began in, or empty after a boot.
	start        []byte
	startVersion int
	// end is the state of the machine, without its disk.
	end []byte
	// assisted says that the machine was told of a rewind, which it may remember.
	assisted bool
}

// Change is the input of a frame. Its pads and pointer last until the next change.
type Change struct {
	Frame int
	console.Input
}

// Take gives the game so far. The timeline must have been made with [Limits.KeepLog].
func (t *Timeline) Take() (*Take, error) {
	if !t.limits.KeepLog && t.limits.LogChanges > 0 {
		return nil, fmt.Errorf("only %d changes of input are kept, unless play is started with --record", t.limits.LogChanges)
	}
	if !t.limits.KeepLog || len(t.edits) > 0 || t.unfinished {
		return nil, errors.New("this run was not recorded")
	}
	take := &Take{Game: t.game, Setup: t.origin.Setup, start: t.origin.state, startVersion: t.origin.stateVersion}
	for _, r := range t.log.runs[:t.log.startedBy(t.frame-1)] {
		if at := slices.IndexFunc(r.events, Event.restarts); at >= 0 {
			take.Seed, take.Began, take.Changes, take.start = r.events[at].seed, r.start, take.Changes[:0], nil
		}
		take.assisted, r.input.Assisted = take.assisted || r.input.Assisted, false // a take goes straight through
		take.Changes = append(take.Changes, Change{r.start - take.Began, r.input})
	}
	take.Frames, take.end = t.frame-take.Began, t.machineState()
	return take, nil
}

func (w *world) machineState() []byte {
	return console.Save(nil, w.machine.Spec().StateVersion, w.machine.State)
}

// Resumed reports whether the take begins in the middle of a game.
func (t *Take) Resumed() bool { return len(t.start) > 0 }

// Equal reports whether two takes of one timeline have come to the same end.
func (t *Take) Equal(other *Take) bool {
	return t.Began == other.Began && t.Frames == other.Frames && bytes.Equal(t.end, other.end)
}

// StartsAs reports whether the same input would play alike in two takes.
func (t *Take) StartsAs(other *Take) bool {
	digest, err := t.Game.Digest()
	otherDigest, otherErr := other.Game.Digest()
	return err == nil && otherErr == nil && digest == otherDigest && bytes.Equal(t.start, other.start) && reflect.DeepEqual(t.Setup, other.Setup)
}

// Rehearsal is a machine on which input can be tried, and taken back.
type Rehearsal struct{ world }

// Rehearse gives a machine at the start of the take. With fromBoot it is a new
// game with an empty disk, as a playtest gets.
func (t *Take) Rehearse(fromBoot bool) (*Rehearsal, error) {
	digest, err := t.Game.Digest()
	if err != nil {
		return nil, err
	}
	origin := Recording{Setup: t.Setup, Digest: digest, state: t.start, stateVersion: t.startVersion}
	if fromBoot {
		origin.Files, origin.state = nil, nil
	}
	r := new(Rehearsal)
	return r, r.boot(t.Game, &origin)
}

// Straightened gives a take that ends as its input does when there is no rewind to hear of.
// play runs that input from the take's own start.
func (t *Take) Straightened(play func() (*Rehearsal, error)) (*Take, error) {
	if !t.assisted {
		return t, nil
	}
	stage, err := play()
	if err != nil {
		return nil, err
	}
	straight := *t
	straight.end, straight.assisted = stage.machineState(), false
	return &straight, nil
}

// EndsAs reports whether a rehearsal's machine is as the take left its own.
func (t *Take) EndsAs(r *Rehearsal) bool { return bytes.Equal(t.end, r.machineState()) }

// Machine stays the same for the rehearsal's life.
func (r *Rehearsal) Machine() console.Machine { return r.machine }

// Step plays a frame. A machine that has failed counts as one that has exited.
func (r *Rehearsal) Step(in console.Input, out *console.Output) console.Status {
	if r.status != console.Exited && r.step(in, out) != nil {
		r.status = console.Exited
	}
	return r.status
}

// Save appends the state of the machine and its disk to a buffer.
func (r *Rehearsal) Save(buffer []byte) []byte {
	return console.Save(buffer, r.machine.Spec().StateVersion, r.visit)
}

// Load goes to a state that Save gave.
func (r *Rehearsal) Load(state []byte) error { return r.load(state, r.machine.Spec().StateVersion) }
