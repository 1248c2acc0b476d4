package player

import (
	"errors"
	"fmt"
	"io"

	"phosphor/internal/console"
	"phosphor/internal/host/timeline"
)

// Link is a game that is shared with a player elsewhere. It moves only forwards,
// and only when both are ready.
type Link interface {
	Timeline() *timeline.Timeline
	// Step takes a frame's time of input, and plays a frame if it can.
	Step(in console.Input, out *console.Output) (played bool)
	// Status says why the other player is absent, or that they lag, or why the game
	// is over. That is [io.EOF] if nothing went wrong.
	Status() (absence string, slow bool, failure error)
}

// linkReport is what the page shows of a link.
type linkReport struct {
	Absence string `json:"absence"`
	Slow    bool   `json:"slow"`
}

// Linked answers the page as a [Player] does, for a link. It stores only the settings.
type Linked struct {
	player Player
	link   Link
}

// NewLinked uses Game, Settings and Report of the configuration.
func NewLinked(config Config, link Link) *Linked {
	l := &Linked{Player{config: config, line: link.Timeline(), notices: newNotices(config.Report)}, link}
	l.player.settings = l.player.readSettings()
	return l
}

// Handle answers one message of the page, and appends the answer to buffer.
func (l *Linked) Handle(buffer, message []byte) []byte {
	p := &l.player
	answer := reply{Link: &linkReport{}}
	p.samples = p.samples[:0]
	if err := l.obey(message, &answer); err != nil {
		answer.Refused = err.Error()
	}
	answer.State, answer.Failure = p.state()
	var failure error
	if answer.Link.Absence, answer.Link.Slow, failure = l.link.Status(); errors.Is(failure, io.EOF) {
		answer.State = ended
	} else if failure != nil {
		answer.State, answer.Failure = failed, failure.Error()
		p.notices.failure(failure)
	}
	answer.Frame, answer.First, answer.Last = p.line.Frame(), p.line.Frame(), p.line.Frame()
	answer.Notices = p.notices.take()
	return p.replies.encode(buffer, answer, p.line.Machine(), p.samples)
}

func (l *Linked) obey(message []byte, answer *reply) error {
	p := &l.player
	request, err := parseRequest(message)
	if err != nil {
		return err
	}
	switch request.Type {
	case "hello":
		answer.Welcome = introduce(p.config.Game.Title(), p.line.Machine())
		answer.Welcome.Settings, answer.Welcome.Live = p.settings, true
		p.replies.forget()
		p.input.releaseAll()
	case "news":
	case "play":
		err = p.input.add(request.Input)
		p.output.WantAudio = request.Audio
		for range request.Frames {
			if p.output.Reset(); l.link.Step(p.input.next(), &p.output) {
				p.hear()
			}
		}
	case "settings":
		p.writeSettings(request.Settings)
	default:
		return fmt.Errorf("%q is not for a game over a network", request.Type)
	}
	return err
}
