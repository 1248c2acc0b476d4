package player

import (
	"fmt"
	"slices"

	"phosphor/internal/console"
	"phosphor/internal/host/timeline"
)

// stopped is the state of a game that the debugger holds.
const stopped state = "stopped"

// Debuggee is a game that a debugger starts and stops.
type Debuggee interface {
	Title() string
	Timeline() *timeline.Timeline
	// Running is false while the debugger holds the game, at its Whereabouts.
	Running() bool
	Whereabouts() string
	// Scripted reports whether the input comes from elsewhere, until TakeOver.
	Scripted() bool
	TakeOver()
	// Advance plays a frame of a running game, and gives its sound.
	Advance(input func() console.Input, wantAudio bool) []int16
}

// debugReport is what the page shows of the debugger.
type debugReport struct {
	Where    string   `json:"where"`
	Pictures []string `json:"pictures"`
	// Picture is the one on show, or "" for the screen.
	Picture string `json:"picture"`
}

// Viewer answers the page as a [Player] does, for a game in the debugger. It
// stores nothing, and leaves going back to the debugger. The zero value is ready.
type Viewer struct {
	input inputQueue
	// inStep says that the machine holds the keys that the player does.
	inStep   bool
	picture  string
	settings *Settings
	samples  []int16
	replies  replyEncoder
}

// Handle answers one message of the page, and appends the answer to buffer.
func (v *Viewer) Handle(buffer, message []byte, game Debuggee) []byte {
	var answer reply
	v.samples = v.samples[:0]
	if err := v.obey(message, game, &answer); err != nil {
		answer.Refused = err.Error()
	}
	line := game.Timeline()
	answer.Frame, answer.First, answer.Last = line.Frame(), line.First(), line.Last()
	answer.Debug = &debugReport{Pictures: []string{}}
	switch {
	case !game.Running():
		answer.State, answer.Debug.Where = stopped, game.Whereabouts()
	case game.Scripted():
		answer.State = replaying
	default:
		answer.State = playing
	}
	v.inStep = v.inStep && answer.State == playing

	shown := line.Machine()
	if illustrated, ok := shown.(console.Illustrated); ok {
		if answer.Debug.Pictures = illustrated.Pictures(); slices.Contains(answer.Debug.Pictures, v.picture) {
			shown, answer.Debug.Picture = illustration{shown, illustrated, v.picture}, v.picture
		}
	}
	return v.replies.encode(buffer, answer, shown, v.samples)
}

func (v *Viewer) obey(message []byte, game Debuggee, answer *reply) error {
	request, err := parseRequest(message)
	if err != nil {
		return err
	}
	switch request.Type {
	case "hello":
		answer.Welcome = v.welcome(game)
	case "news":
	case "play":
		err = v.input.add(request.Input)
		v.play(game, request)
	case "takeOver":
		game.TakeOver()
	case "picture":
		v.picture = request.Picture
	case "settings":
		v.settings = new(request.Settings.clamped())
	default:
		return fmt.Errorf("%q is not for a game in the debugger", request.Type)
	}
	return err
}

func (v *Viewer) welcome(game Debuggee) *welcome {
	*v = Viewer{picture: v.picture, settings: v.settings}
	greeting := introduce(game.Title(), game.Timeline().Machine())
	greeting.Settings, greeting.Live = defaultSettings(), true
	if v.settings != nil {
		greeting.Settings = *v.settings
	}
	return greeting
}

func (v *Viewer) play(game Debuggee, request request) {
	next := func() console.Input {
		if !v.inStep {
			v.input.releaseStale(game.Timeline().Held())
			v.inStep = true
		}
		return v.input.next()
	}
	for range request.Frames {
		if game.Scripted() {
			v.input.skip()
		}
		v.samples = append(v.samples, game.Advance(next, request.Audio)...)
	}
}

// illustration is a machine that draws one of its debug pictures for its screen.
type illustration struct {
	console.Machine
	source console.Illustrated
	name   string
}

func (i illustration) Draw(screen *console.Screen) { i.source.DrawPicture(i.name, screen) }
