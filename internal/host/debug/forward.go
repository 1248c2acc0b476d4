package debug

import (
	"phosphor/internal/console"
	"phosphor/internal/host/timeline"
)

// maxProblems is how many of a game's different faults are reported.
const maxProblems = 100

// step is one step forward that came to its end.
type step struct{ from, to timeline.Position }

// Resume sets the game running, for [Session.Advance] to move.
func (s *Session) Resume(stride Stride) {
	s.readRegisters()
	s.observer, s.running = s.newObserver(stride, s.points.traps), true
	s.script.awaited = false
}

// Replaying reports whether the next frame has been played before.
func (s *Session) Replaying() bool { return s.line.Frame() < s.line.Last() }

// Scripted reports whether the next frame's input is not the player's to give.
func (s *Session) Scripted() bool { return s.Replaying() || s.script.busy() }

// TakeOver drops the frames that lie ahead, and the rest of a playtest.
func (s *Session) TakeOver() {
	if s.Scripted() {
		s.line.Forget()
		s.lastFound = nil
		s.script.abandon()
	}
}

// Advance plays one frame of a running game, or as much of it as comes before a
// stop. The input is what was recorded, else a playtest's, else player's, which
// may be nil. The result is the sound, if that is wanted, until the next call.
func (s *Session) Advance(player func() console.Input, wantAudio bool) (samples []int16) {
	if !s.running || s.haltIfOver() {
		return nil
	}
	inside := s.line.Position().Instruction > 0
	if !inside {
		s.out.Reset()
	}
	s.out.WantAudio = wantAudio
	told := len(s.out.Text)
	s.line.SetProbe(s.observer.asProbe())
	if inside || s.Replaying() {
		s.line.Replay(&s.out)
	} else if in, ok := s.nextInput(player); ok {
		s.line.Step(in, &s.out)
	}
	s.tell(told)
	if s.running {
		s.review()
	}
	return s.out.Samples
}

// review decides whether the game stops where the timeline has left it.
func (s *Session) review() {
	o, now := s.observer, s.line.Position()
	if now.Instruction == 0 {
		o.readWatches()
		s.script.observe(s.line, s.out.Text)
	}
	if !o.hasFound {
		s.haltIfOver()
		return
	}
	if o.found.Reason == Stepped {
		s.trail = append(s.trail, step{o.from, now})
	}
	s.halt(o.found)
}

func (s *Session) haltIfOver() bool {
	switch status, err := s.line.Status(); {
	case err != nil:
		s.halt(Stop{Reason: Failed, Err: err})
	case status == console.Exited:
		// What is left of a playtest may be checks of how the game ended.
		if s.script.busy() && !s.Replaying() {
			s.nextInput(nil)
		}
		if s.running || s.stop.Reason != Failed {
			s.halt(Stop{Reason: Exited})
		}
	}
	return !s.running
}

// tell passes on the problems of the frame, and its text from an offset on.
func (s *Session) tell(from int) {
	if text := s.out.Text[from:]; len(text) > 0 && s.Printed != nil {
		s.Printed(string(text))
	}
	if s.Report != nil {
		s.problems.Tell(maxProblems, s.Report, s.out.Problems...)
	}
}

// WantsInput reports whether the game waits for input that only a player can give.
func (s *Session) WantsInput() bool {
	status, _ := s.line.Status()
	buffered, ok := s.machine.(console.Buffered)
	return status == console.Waiting && !s.Scripted() && (!ok || !buffered.HasUnreadInput())
}

// Halt stops a running game for a front's own reason. Between two frames there
// may be no code to show, so it then goes on to the next line, if one comes soon.
// A playtest that [Session.Play] began ends here.
func (s *Session) Halt(reason Reason) Stop {
	if s.script.awaited && s.script.busy() {
		s.script.abandon()
	}
	if reason != Waiting && len(s.machine.Stack()) == 0 {
		s.Resume(Into)
		for range s.line.Machine().Spec().FrameRate {
			s.Advance(nil, false)
		}
		if !s.running && s.stop.Reason != Stepped {
			return s.stop
		}
	}
	return s.halt(Stop{Reason: reason})
}
