package debug

import (
	"errors"

	"phosphor/internal/console"
	"phosphor/internal/host/timeline"
)

// Attach joins a run that is under way, and stands where that does. The past
// reaches as far back as its timeline does. Config's Seed and Options play no part.
func Attach(line *timeline.Timeline, config Config) (*Session, error) {
	machine, ok := line.Debug()
	if !ok {
		return nil, errors.New("this machine has no debugger")
	}
	return &Session{
		Config: config, line: line, machine: machine, out: console.Output{WantText: true},
		midLine: midLine(config.Sources), readers: map[string]func() console.Value{},
		stop: Stop{Reason: AtStart},
	}, nil
}

// Step is [timeline.Timeline.Step] under the eye of a running session, for the
// owner of a run that it has joined. The game must stand between two frames.
func (s *Session) Step(in console.Input, out *console.Output, events ...timeline.Event) {
	if s.Replaying() {
		s.trail, s.lastFound = nil, nil
	}
	s.line.SetProbe(s.observer.asProbe())
	s.line.Step(in, out, events...)
	s.review()
}
