package dap

import (
	"context"
	"sync/atomic"

	"github.com/google/go-dap"

	"phosphor/internal/diag"
	"phosphor/internal/host/debug"
	"phosphor/internal/host/debug/live"
	"phosphor/internal/host/debug/shell"
)

// motion is the game's movement, which goes on beside the requests.
type motion struct {
	// stopped is nil while the game stands still.
	stopped chan debug.Stop
	cancel  atomic.Pointer[context.CancelFunc]
	isEntry bool
	// isPresumed says that only the client's silence has set the game going.
	isPresumed bool
	// atEnd says that the last stop was the end of the game.
	atEnd bool
	// exitCode is that of phosphor run: 1 once the game has had an error.
	exitCode atomic.Int32
}

// interrupt may be called from any goroutine.
func (m *motion) interrupt() {
	if cancel := m.cancel.Load(); cancel != nil {
		(*cancel)()
	}
}

func (s *server) stepping(way func(*live.Game, debug.Stride) live.Motion, stride debug.Stride) handler {
	return decoding(func(a dap.NextArguments) (any, error) {
		if a.Granularity == "instruction" && (stride == debug.Over || stride == debug.Into) {
			stride = debug.Instruction
		}
		s.afterwards(func() { s.move(way(s.game, stride)) })
		return dap.ContinueResponseBody{AllThreadsContinued: true}, nil
	})
}

// pause owes the client a stop even if the game has not started.
func (s *server) pause() {
	if s.awaitsConfiguration() {
		s.afterwards(s.stopOnEntry)
	}
	s.motion.interrupt()
}

// move starts a motion, in the place of any that is under way.
func (s *server) move(run live.Motion) {
	s.settle()
	s.configured = true
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan debug.Stop, 1)
	s.motion.stopped, s.motion.isEntry, s.motion.isPresumed, s.groups = stopped, false, false, nil
	s.motion.cancel.Store(&cancel)
	go func() {
		defer cancel()
		stopped <- run(ctx)
	}()
}

// announceMotion tells the client of a motion that it has not asked for by name.
func (s *server) announceMotion() {
	s.event("continued", dap.ContinuedEventBody{ThreadId: threadID, AllThreadsContinued: true})
}

// settle ends the motion, if there is one, and leaves the client untold.
func (s *server) settle() (_ debug.Stop, wasMoving bool) {
	if s.motion.stopped == nil {
		return debug.Stop{}, false
	}
	s.motion.interrupt()
	stop := <-s.motion.stopped
	s.motion.stopped = nil
	return stop, true
}

func (s *server) report(problem diag.Message) {
	if s.print("stderr", problem.Render()); problem.Severity == diag.Error {
		s.motion.exitCode.Store(1)
	}
}

// arrive tells the client of a stop. The end of the game is one too, so that the
// user can go back from it; going on from there ends the session.
func (s *server) arrive(stop debug.Stop) {
	wasAtEnd := s.motion.atEnd
	s.motion.stopped, s.motion.atEnd = nil, stop.Reason == debug.Exited
	if s.motion.atEnd && (wasAtEnd || s.attributes.NoDebug) {
		s.event("exited", dap.ExitedEventBody{ExitCode: int(s.motion.exitCode.Load())})
		s.event("terminated", nil)
		return
	}
	body := dap.StoppedEventBody{Reason: s.reasonOf(stop), ThreadId: threadID, AllThreadsStopped: true}
	if stop.Point.ID != 0 {
		body.HitBreakpointIds = []int{stop.Point.ID}
	}
	_ = s.game.With(func(session *debug.Session) error {
		body.Text = session.Describe(stop)
		return nil
	})
	switch {
	case stop.Reason == debug.Failed:
		s.print("stderr", shell.Render(stop.Err))
	case body.Text != "" && stop.Reason != debug.AtBreakpoint && stop.Reason != debug.Interrupted:
		s.print("console", body.Text+"\n")
	}
	s.event("stopped", body)
}

func (s *server) reasonOf(stop debug.Stop) string {
	switch stop.Reason {
	case debug.AtBreakpoint:
		return "breakpoint"
	case debug.AtWatchpoint:
		return "data breakpoint"
	case debug.Failed:
		return "exception"
	case debug.Interrupted, debug.Exited:
		return "pause"
	}
	if s.motion.isEntry || stop.Reason == debug.AtStart {
		return "entry"
	}
	return "step"
}
