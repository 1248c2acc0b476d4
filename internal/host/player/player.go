// Package player is the program behind the player page: it takes the page's
// requests, moves a game along its timeline, and answers with picture, sound
// and text.
//
// The page owns the clock. It asks for as many frames as time and the chosen
// speed call for, so a game stands still while it is paused or has no page.
// The package knows no transport and no file system: [Config] brings them.
package player

import (
	"fmt"
	"sync"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/timeline"
)

// How far back a player can go, and the memory that this may take.
const (
	rewindSeconds = 10 * 60
	rewindBytes   = 6 << 20
)

// casualChanges is how much input is kept in case the player asks for a playtest:
// hours of ordinary play, in some 3 MB.
const casualChanges = 40_000

// Config is what a player is made from. Only Recording, Replay, Script, Seed and
// Options may be nil.
type Config struct {
	Game    console.Game
	Options map[string]string
	// Seed fixes the game's random numbers. If nil, each new game draws its own.
	Seed *uint64
	// Fresh starts a new game even if Resume holds one.
	Fresh bool
	// Replay is shown before the player takes over. It brings its own seed and options.
	Replay *timeline.Recording
	// Script is set if Replay shows a playtest.
	Script *Script

	// Live says that [Player.Reload] may come at any time, so that a page which
	// wants no frames must still ask for news.
	Live bool
	// Shelf is the address that the page offers as the way back, if any.
	Shelf string
	// Transcript is the address of the game so far as a playtest, if any, and
	// Transcribing says that a file of it is being kept. Both rest on [Player.Take].
	Transcript   string
	Transcribing bool

	Saves     Saves
	Resume    File
	Settings  File
	Recording File
	// Misses may be nil.
	Misses Misses

	// Report hears of each problem once, as the page does.
	Report func(diag.Message)
}

// Misses counts what the game did not understand.
type Misses interface {
	Add(console.Miss)
	Keep() error
}

// Saves is the lasting storage behind a game's disk.
type Saves interface {
	// Path tells the user where the files are.
	Path() string
	// Files returns the latest content of every file, flushed or not.
	Files() map[string][]byte
	// Collect takes what the game wrote, and reports whether there was anything.
	Collect(*console.Disk) bool
	// Flush stores what was collected. It can be called again after a failure.
	Flush() error
	// Reload picks up changes that the user made.
	Reload() error
}

// File is something stored whole. Read returns nothing if it is missing.
type File interface {
	fmt.Stringer
	Read() ([]byte, error)
	Write([]byte) error
	Remove() error
}

// Player is one game in play. It is safe for concurrent use.
type Player struct {
	config Config

	// keeping puts calls of Keep in order. It is taken before mu.
	keeping sync.Mutex
	mu      sync.Mutex

	line *timeline.Timeline
	// debugger may be nil.
	debugger Debugger
	// replaying holds until the recording ends or the player takes over.
	replaying bool
	// watching holds until the player acts after a replay. Merely watching one
	// must not cost them their place in their own game.
	watching bool
	// resumed holds until a page has been told that the game was resumed.
	resumed bool
	// jumped says that the machine's disk and held keys may be out of date.
	jumped bool
	// moved says that the position has changed since it was last kept.
	moved bool
	// reloaded holds until a page has been introduced to a new build.
	reloaded bool
	// secret holds while the machine or the timeline has a password in it.
	secret bool

	build      buildReport
	buildShown bool

	input    inputQueue
	settings Settings
	notices  notices
	output   console.Output
	samples  []int16
	replies  replyEncoder
}

// New readies a game: at the start of the replay, where it was left, or new.
func New(config Config) (*Player, error) {
	p := &Player{config: config, notices: newNotices(config.Report)}
	p.settings = p.readSettings()
	limits := p.limits()

	var err error
	if config.Replay != nil {
		p.replaying, p.watching = true, true
		p.line, err = timeline.Open(config.Game, config.Replay, limits)
	} else if p.line = p.resume(limits); p.line != nil {
		p.resumed, p.jumped = true, true
	} else {
		setup := timeline.Setup{Seed: p.newSeed(), Options: config.Options, Files: config.Saves.Files()}
		p.line, err = timeline.New(config.Game, setup, limits)
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Player) limits() timeline.Limits {
	limits := timeline.Limits{Seconds: rewindSeconds, Bytes: rewindBytes, KeepLog: p.config.Recording != nil || p.config.Transcribing}
	if !limits.KeepLog && p.config.Transcript != "" {
		limits.KeepLog, limits.LogChanges = true, casualChanges
	}
	return limits
}

// Handle answers one message of the page, a malformed one too, and appends the
// answer to buffer.
func (p *Player) Handle(buffer, message []byte) []byte {
	p.mu.Lock()
	defer p.mu.Unlock()

	var answer reply
	p.samples = p.samples[:0]
	if err := p.obey(message, &answer); err != nil {
		answer.Refused = err.Error()
	}
	if p.reloaded && answer.Welcome == nil {
		answer.Welcome = p.introduction()
	}
	if !p.buildShown {
		answer.Build = &p.build
	}
	p.reloaded, p.buildShown = false, true
	answer.State, answer.Failure = p.state()
	answer.Frame, answer.First, answer.Last = p.line.Frame(), p.line.First(), p.line.Last()
	answer.Notices, answer.Cue = p.notices.take(), p.cue()
	return p.replies.encode(buffer, answer, p.shown(), p.samples)
}

func (p *Player) obey(message []byte, answer *reply) error {
	request, err := parseRequest(message)
	if err != nil {
		return err
	}
	switch request.Type {
	case "hello":
		answer.Welcome = p.welcome()
	case "news":
	case "play":
		err = p.input.add(request.Input)
		p.play(request.Frames, request.Audio)
	case "rewind":
		p.reclaim()
		p.seek(p.line.Frame() - request.Frames)
	case "seek":
		p.reclaim()
		p.seek(request.Frame)
	case "restart":
		p.reclaim()
		p.takeOver()
		p.watching = false
		p.stepLive(timeline.Restart(p.newSeed()))
	case "takeOver":
		p.takeOver()
	case "settings":
		p.writeSettings(request.Settings)
	default:
		return fmt.Errorf("unknown type of request %q", request.Type)
	}
	return err
}

// welcome starts over with a page that has seen nothing and holds no key.
func (p *Player) welcome() *welcome {
	greeting := p.introduction()
	greeting.Resumed = p.resumed
	p.replies.forget()
	p.input.reset()
	p.resumed, p.jumped, p.buildShown = false, true, false
	return greeting
}

func (p *Player) introduction() *welcome {
	w := introduce(p.config.Game.Title(), p.line.Machine())
	w.Saves, w.Settings, w.Recording = p.config.Saves.Path(), p.settings, p.config.Recording != nil || p.config.Transcribing
	w.Live, w.Shelf, w.Transcript = p.config.Live, p.config.Shelf, p.config.Transcript
	return w
}

func (p *Player) state() (state, string) {
	switch status, err := p.line.Status(); {
	case p.replaying:
		return replaying, ""
	case err != nil:
		return failed, err.Error()
	case status == console.Exited:
		return ended, ""
	case p.isHeld():
		return stopped, ""
	}
	return playing, ""
}
