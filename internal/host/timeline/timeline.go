// Package timeline runs a machine and remembers the run, so that it can be
// recorded, replayed and rewound.
//
// A position is a count of steps. What lies between two positions is one
// frame's events and input, and the log keeps those. To reach a position, a
// timeline loads the last snapshot before it and replays the log from there.
// Going back forgets nothing; the next live step drops the old future.
package timeline

import (
	"crypto/sha256"
	"errors"
	"slices"

	"phosphor/internal/console"
)

// Setup is all that fixes a run besides the game and the inputs.
type Setup struct {
	Seed    uint64
	Options map[string]string
	// Files is what the disk holds at boot.
	Files map[string][]byte
}

// Limits bound what a timeline remembers.
type Limits struct {
	// Seconds is how much of the past stays within reach.
	Seconds int
	// Bytes is the budget for snapshots. Past it the oldest are thinned, which
	// slows a seek there, and then dropped, which shortens the reach.
	Bytes int
	// KeepLog keeps every input, as [Timeline.Recording] needs.
	KeepLog bool
	// LogChanges, if not 0, gives up KeepLog after so many changes of input.
	LogChanges int
	// Whole keeps all of the past within reach, whatever Seconds says. Past the
	// budget, snapshots grow sparser with age.
	Whole bool
}

// LogOnly is for a run that is played only for its recording. It takes no snapshot after the first.
func LogOnly() Limits { return Limits{KeepLog: true} }

// ErrOtherGame says that a recording belongs to a game with other content.
var ErrOtherGame = errors.New("it was made with another game, or another build of this one")

// Timeline is a machine and its history. It is not safe for concurrent use.
type Timeline struct {
	game   console.Game
	limits Limits
	// origin describes position 0. It has no log of its own.
	origin Recording

	world
	inside
	frame int
	// failure is why the machine could not finish the step that led to frame.
	failure error
	// assisted says that more than live play has moved the machine since its last live step.
	assisted bool

	log       log
	snapshots snapshots
	state     []byte // scratch
	unheard   console.Output
}

// New boots a game at position 0.
func New(game console.Game, setup Setup, limits Limits) (*Timeline, error) {
	digest, err := game.Digest()
	if err != nil {
		return nil, err
	}
	return Open(game, &Recording{Setup: setup, Digest: digest}, limits)
}

// Open puts a game at the start of a recording, whose frames lie ahead.
func Open(game console.Game, recording *Recording, limits Limits) (*Timeline, error) {
	digest, err := game.Digest()
	if err != nil {
		return nil, err
	}
	if digest != recording.Digest {
		return nil, ErrOtherGame
	}
	t := &Timeline{game: game, limits: limits, origin: *recording, log: recording.log, assisted: recording.assisted}
	t.origin.log, t.log.runs = log{}, slices.Clip(t.log.runs)

	if err := t.boot(game, recording); err != nil {
		return nil, err
	}
	t.remember()
	return t, nil
}

// Machine returns the machine, for drawing and inspection. It stays the same
// for the timeline's life.
func (t *Timeline) Machine() console.Machine { return t.machine }

// Options are those that the machine was booted with.
func (t *Timeline) Options() map[string]string { return t.origin.Options }

// Disk returns the machine's disk. Only live steps mark files as written.
func (t *Timeline) Disk() *console.Disk { return &t.disk }

// Status says what the machine is doing, or why it cannot go on.
func (t *Timeline) Status() (console.Status, error) { return t.status, t.failure }

// Held lists the keys that the machine has seen go down and not come up.
func (t *Timeline) Held() []console.KeyEvent { return slices.Clone(t.held) }

// Frame is the current position.
func (t *Timeline) Frame() int { return t.frame }

// First is the earliest position within reach.
func (t *Timeline) First() int { return t.snapshots.first() }

// Last is the latest position within reach.
func (t *Timeline) Last() int { return t.log.frames }

// Hash identifies the current state of the machine and its disk.
func (t *Timeline) Hash() [sha256.Size]byte { return sha256.Sum256(t.save()) }

// Step applies the events and plays one live frame, which replaces whatever
// lay ahead. A machine that has exited or failed moves only for a [Restart].
func (t *Timeline) Step(in console.Input, out *console.Output, events ...Event) {
	if t.stopped() && !slices.ContainsFunc(events, Event.restarts) {
		return
	}
	if t.frame < t.Last() {
		t.Forget()
	}
	in.Assisted, t.assisted = t.assisted, false
	t.log.add(in, events)
	t.advance(in, events, out)
}

// Replay plays the next remembered frame, or the rest of one that a probe has
// stopped, and reports whether there was one.
func (t *Timeline) Replay(out *console.Output) bool {
	switch {
	case t.unfinished:
		t.proceed(console.Input{}, out)
	case t.frame == t.Last():
		return false
	default:
		next := t.log.at(t.frame)
		t.advance(next.input, next.events, out)
	}
	t.assisted = true
	// A write from the past must not reach the files that are kept today.
	t.disk.TakeWritten()
	return true
}

// Seek moves to the position within reach that is nearest to frame.
func (t *Timeline) Seek(frame int) error {
	frame = min(max(frame, t.First()), t.Last())
	if from := t.snapshots.before(frame); frame < t.frame || from.frame > t.frame {
		state, err := t.snapshots.unpack(from, t.state)
		if err != nil {
			return err
		}
		t.state = state
		if err := t.load(state, t.machine.Spec().StateVersion); err != nil {
			t.failure = err
			return err
		}
		t.frame, t.failure, t.unfinished, t.assisted = from.frame, nil, false, true
	}
	defer t.SetProbe(t.probe)
	for t.SetProbe(nil); t.frame < frame || t.unfinished; {
		t.unheard.Reset()
		t.Replay(&t.unheard)
	}
	return nil
}

// Recording returns the run from position 0 to the current one. The timeline
// must have been made with [Limits.KeepLog], and have had no [Timeline.Edit].
func (t *Timeline) Recording() (*Recording, error) {
	if !t.limits.KeepLog || len(t.edits) > 0 {
		return nil, errors.New("this run was not recorded")
	}
	recording := t.origin
	recording.log = t.log
	recording.log.truncate(t.frame)
	recording.endHash, recording.endVersion = t.Hash(), t.machine.Spec().StateVersion
	return &recording, nil
}

// Bookmark returns a recording of no frames that starts at the current position.
func (t *Timeline) Bookmark() *Recording {
	return &Recording{
		Setup:        Setup{Seed: t.origin.Seed, Options: t.origin.Options},
		Digest:       t.origin.Digest,
		state:        slices.Clone(t.save()),
		stateVersion: t.machine.Spec().StateVersion,
		assisted:     t.assisted,
	}
}

// Reproduces reports whether the current state is the one that a recording
// ended in. States of different versions cannot be compared, and pass.
func (t *Timeline) Reproduces(recording *Recording) bool {
	return recording.endVersion != t.machine.Spec().StateVersion || recording.endHash == t.Hash()
}

func (t *Timeline) stopped() bool { return t.failure != nil || t.status == console.Exited }

func (t *Timeline) advance(in console.Input, events []Event, out *console.Output) {
	t.frame++
	for _, event := range events {
		t.apply(event)
	}
	t.counted = 0
	t.proceed(in, out)
}

func (t *Timeline) proceed(in console.Input, out *console.Output) {
	switch {
	case t.stopped():
		t.unfinished = false
	case t.debuggable != nil:
		t.failure = t.stepInside(in, out)
	default:
		t.failure = t.step(in, out)
	}
	if t.failure == nil && !t.unfinished && t.frame%snapshotInterval == 0 && t.frame > t.snapshots.last() {
		t.remember()
	}
}

// remember takes a snapshot and forgets what the limits no longer allow.
func (t *Timeline) remember() {
	if t.frame > 0 && t.limits == LogOnly() {
		return
	}
	t.snapshots.add(t.frame, t.save())
	if t.limits.Whole {
		t.snapshots.thin(t.limits.Bytes)
		return
	}
	t.snapshots.trim(t.frame-t.limits.Seconds*t.machine.Spec().FrameRate, t.limits.Bytes)
	if t.limits.LogChanges > 0 && len(t.log.runs) > t.limits.LogChanges {
		t.limits.KeepLog = false
	}
	if !t.limits.KeepLog {
		t.log.dropBefore(t.First())
	}
}

// save returns the current state, which lasts until the next save or seek.
func (t *Timeline) save() []byte {
	t.state = console.Save(t.state[:0], t.machine.Spec().StateVersion, t.visit)
	return t.state
}
