// Package debug is the debugger's engine, for any [console.Debuggable] machine.
// docs/debugger.md describes it for users.
//
// A session runs its game on a timeline, so each moment of the past is a frame
// and a count of instructions in it. Going forward, a probe stops at the first
// place that a breakpoint, a watchpoint or a step asks for. Going back, the same
// probe watches a replay of the past, and the last such place wins.
//
// A session has no clock: a front calls [Session.Advance] for each frame.
package debug

import (
	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/timeline"
)

// HistoryBytes is the budget for snapshots. Past it the older ones grow sparser.
const HistoryBytes = 64 << 20

// UnplayedMinutes is how much game time a run takes, beyond its playtest and its
// recorded input, if no one can play it.
const UnplayedMinutes = 10

// Config is what a session is made from.
type Config struct {
	Game    console.Game
	Sources *authoring.SourceMap
	Seed    uint64
	Options map[string]string

	// Printed hears what the game prints, and Report each of its problems once.
	// Either may be nil.
	Printed func(text string)
	Report  func(diag.Message)
}

// Session is one run of a game under the debugger. Its disk starts empty and is
// never stored. It is not safe for concurrent use.
type Session struct {
	Config
	line    *timeline.Timeline
	machine console.Debuggable
	out     console.Output

	// midLine holds the instructions that a step by lines passes.
	midLine  map[console.Address]bool
	readers  map[string]func() console.Value
	problems diag.Seen

	readings []reading

	points points
	script script
	// observer is at work while the game runs. It outlives a step that has to wait for input.
	observer *observer
	running  bool
	stop     Stop
	// trail holds the steps that led straight here, for a step back to undo.
	trail []step
	// lastFound is what Who found last, for as long as the timeline holds it.
	lastFound *Change
}

// New boots a game, and stands before its first frame.
func New(config Config) (*Session, error) {
	line, err := timeline.New(config.Game, timeline.Setup{Seed: config.Seed, Options: config.Options},
		timeline.Limits{Bytes: HistoryBytes, KeepLog: true, Whole: true})
	if err != nil {
		return nil, err
	}
	return Attach(line, config)
}

// Timeline is for looking at the run. Only the session may move it.
func (s *Session) Timeline() *timeline.Timeline { return s.line }

// Title is the game's.
func (s *Session) Title() string { return s.Game.Title() }

// Running reports whether the game moves when it is advanced.
func (s *Session) Running() bool { return s.running }

// LastStop says why the game stands still, if it is not running.
func (s *Session) LastStop() Stop { return s.stop }

// Reason says why a game has stopped.
type Reason uint8

// The reasons.
const (
	// AtStart is the beginning of the run.
	AtStart Reason = iota
	Stepped
	AtBreakpoint
	AtWatchpoint
	Interrupted
	// Waiting means that the game wants input, and none can come.
	Waiting
	// TimedOut means that a game has run for [UnplayedMinutes].
	TimedOut
	// Played means that a playtest has come to its end.
	Played
	Exited
	// Failed is a fault of the machine, of a playtest or of a condition.
	Failed
)

// Stop is why a game has stopped.
type Stop struct {
	Reason Reason
	// Point is the breakpoint or watchpoint, and Change what a watchpoint saw.
	Point  Point
	Change Change
	Err    error
}

func (s *Session) halt(stop Stop) Stop {
	if stop.Reason != Waiting {
		s.observer = nil
	}
	s.running, s.stop = false, stop
	return stop
}
