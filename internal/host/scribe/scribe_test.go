package scribe_test

import (
	"context"
	"io"
	"io/fs"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"phosphor/examples"
	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/host/headless"
	"phosphor/internal/host/hosttest"
	"phosphor/internal/host/playtest"
	"phosphor/internal/host/scribe"
	"phosphor/internal/host/timeline"
	"phosphor/internal/machine/agi/project"
	"phosphor/internal/property"
)

const toy = hosttest.Game("Toy")

type failer interface {
	Helper()
	Fatalf(string, ...any)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func lighthouse() console.Game {
	source := console.Source{FS: must(fs.Sub(examples.Files(), "lighthouse"))}
	return must(project.Toolchain().Open(source)).Build(authoring.Options{}).Game
}

// person plays with a human's timing.
type person struct {
	*timeline.Timeline
	in console.Input
}

var limits = timeline.Limits{Seconds: 600, Bytes: 1 << 24, KeepLog: true}

func sitDown(game console.Game, setup timeline.Setup) *person {
	return &person{Timeline: must(timeline.New(game, setup, limits))}
}

func (p *person) wait(frames int, events ...timeline.Event) {
	for range frames {
		p.Step(p.in, new(console.Output), events...)
		p.in.Keys, events = nil, nil
	}
}

func (p *person) move(key console.Key, action console.Action, frames int) {
	p.in.Keys = append(p.in.Keys, console.KeyEvent{Key: key, Action: action})
	p.wait(frames)
}

func (p *person) tap(keys ...console.Key) {
	for _, key := range keys {
		p.move(key, console.Press, 3+int(key)%4)
		p.move(key, console.Release, 2+int(key)%5)
	}
}

func (p *person) write(text string) { p.tap([]console.Key(text)...) }

func (p *person) click(x, y int16) {
	for i, buttons := range []console.Buttons{0, 0, 0, 1, 1, 0, 0} {
		p.in.Pointer = console.Pointer{X: x + int16(i) - 3, Y: y, Buttons: buttons}
		p.wait(2)
	}
}

func (p *person) transcript() scribe.Transcript { return must(scribe.Write(must(p.Take()))) }

// replays fails unless the script passes as a playtest and ends in the person's state.
func (p *person) replays(t failer, game console.Game) (script string) {
	t.Helper()
	transcript := p.transcript()
	var machine console.Machine
	err := headless.Run(context.Background(), game, headless.Options{
		System: hosttest.System(), Stderr: io.Discard,
		Script: must(playtest.Read("t.play", strings.NewReader(transcript.Text))),
		Ready:  func(booted console.Machine, _ *playtest.Runner) { machine = booted },
	})
	if _, crash := p.Status(); transcript.Caveat != "" || (err != nil) != (crash != nil) {
		t.Fatalf("%v\n%s", err, transcript.Text)
	}
	if string(console.Save(nil, 1, machine.State)) != string(console.Save(nil, 1, p.Machine().State)) {
		t.Fatalf("the script ends in another state:\n%s", transcript.Text)
	}
	return transcript.Text
}

// withoutWaits keeps the lines that say what was done.
func withoutWaits(script string) string {
	var kept []string
	for line := range strings.SplitSeq(script, "\n") {
		if line != "" && !strings.HasPrefix(line, "wait ") && line[0] != '#' {
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, "; ")
}

func TestAdventureReadsAsItWasPlayed(t *testing.T) {
	game := lighthouse()
	p := sitDown(game, timeline.Setup{Seed: 7})
	p.wait(100)
	for range 2 {
		p.tap(console.KeyEnter)
		p.wait(90)
	}
	p.move(console.KeyRight, console.Press, 20)
	p.move(console.KeyRight, console.Repeat, 10)
	p.move(console.KeyRight, console.Release, 10)
	p.in.Pads[0] = console.PadLeft
	p.wait(40)
	p.in.Pads[0] = 0
	p.wait(20)
	p.click(68, 115)
	p.wait(600)
	undone := p.Frame()
	p.write("dance\r")
	if err := p.Seek(undone); err != nil {
		t.Fatal(err)
	}
	p.write("talk to gramp\b\bndpa\r")
	p.wait(120)

	got := withoutWaits(p.replays(t, game))
	want := `seed 7; key enter; expect text "Sunset on Gull Rock`
	if !strings.HasPrefix(got, want) || strings.Contains(got, "dance") || strings.Contains(got, "press") ||
		!strings.Contains(got, `; key enter; hold right 30; hold pad.left 40; click 68 115; `) ||
		!strings.Contains(got, `; type talk to grandpa; expect text "`) {
		t.Error(got)
	}
}

func TestOnlyTheLastGameIsWritten(t *testing.T) {
	p := sitDown(toy, timeline.Setup{Seed: 1, Options: map[string]string{"ask": "yes"}})
	p.write("first\r")
	p.wait(5, timeline.Restart(9))
	p.write("a # \"b\"\r")
	p.wait(100)
	if got, want := withoutWaits(p.replays(t, toy)), `seed 9; set ask=yes; type "a # \"b\""; expect text "Toy"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCaveats(t *testing.T) {
	saved := timeline.Setup{Files: map[string][]byte{hosttest.SaveFile: {1, 2}}}
	p := sitDown(toy, saved)
	p.tap(console.KeyLeft, hosttest.KeySave, console.KeyUp, hosttest.KeyRestore)
	p.replays(t, toy) // it restores only what it saved itself

	resumed := &person{Timeline: must(timeline.Open(toy, p.Bookmark(), limits))}
	resumed.tap(console.KeyUp)
	restored := sitDown(toy, saved)
	restored.tap(hosttest.KeyRestore)
	given := sitDown(toy, timeline.Setup{})
	given.wait(1, given.Mirror(saved.Files)...)
	given.tap(hosttest.KeyRestore)
	for p, want := range map[*person]string{resumed: scribe.ResumedCaveat, restored: scribe.SavesCaveat, given: scribe.SavesCaveat} {
		if got := p.transcript(); got.Caveat != want || !strings.Contains(got.Text, "\n# "+want[:30]) || !strings.Contains(got.Text, "\nkey ") {
			t.Errorf("got %+v, want the caveat %q", got, want)
		}
	}
}

// fidget does one thing that a player might, or that none would.
func (p *person) fidget(t *rapid.T, keys []console.Key) {
	key, frames := rapid.SampledFrom(keys), rapid.IntRange(0, 12)
	switch rapid.IntRange(0, 11).Draw(t, "deed") {
	case 0, 1:
		p.tap(key.Draw(t, "key"))
	case 2, 3:
		p.write(rapid.SampledFrom([]string{"look", "take kipper", " x\b #", "e\u0301\u2126"}).Draw(t, "text") + "\r")
	case 4:
		p.move(key.Draw(t, "key"), console.Action(rapid.IntRange(0, 2).Draw(t, "action")), frames.Draw(t, "frames"))
	case 5:
		p.in.Keys = append(p.in.Keys, must(console.ParseKey(rapid.SampledFrom([]string{`ctrl+"`, "shift+tab", "alt++"}).Draw(t, "chord"))))
	case 6:
		p.in.Pads[rapid.IntRange(0, 1).Draw(t, "pad")] = rapid.SampledFrom([]console.Pad{0, 0, 1, 4, 8, 10, 16}).Draw(t, "buttons")
		p.wait(frames.Draw(t, "frames"))
	case 7:
		p.click(rapid.Int16Range(-5, 330).Draw(t, "x"), rapid.Int16Range(-5, 170).Draw(t, "y"))
	case 8:
		p.in.Pointer.Buttons = console.Buttons(rapid.IntRange(0, 3).Draw(t, "buttons"))
	case 9:
		if err := p.Seek(p.Frame() - frames.Draw(t, "frames")); err != nil {
			t.Fatal(err)
		}
	default:
		p.wait(8 * frames.Draw(t, "frames"))
	}
}

func TestAnyPlayReplaysToTheSameState(t *testing.T) {
	common := []console.Key{'a', '#', '"', 'Я', '\u00A0', '\u0301', ' ', '\r', '\r', '\b', console.KeyEscape, console.KeyLeft, console.KeyDown}
	for game, keys := range map[console.Game][]console.Key{
		toy:          append([]console.Key{hosttest.KeyExit, hosttest.KeyCrash, hosttest.KeyInvert}, common...),
		lighthouse(): common,
	} {
		t.Run(game.Title(), rapid.MakeCheck(func(t *rapid.T) {
			p := sitDown(game, timeline.Setup{Seed: rapid.Uint64().Draw(t, "seed")})
			for range rapid.IntRange(0, 30).Draw(t, "deeds") {
				p.fidget(t, keys)
			}
			p.replays(t, game)
		}))
	}
}

func TestWritingAgainGivesTheSameScript(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		p, again := sitDown(toy, timeline.Setup{}), new(scribe.Scribe)
		for range rapid.IntRange(0, 25).Draw(t, "deeds") {
			switch p.fidget(t, []console.Key{'a', 'b', '\r', console.KeyLeft, hosttest.KeySave}); rapid.IntRange(0, 9).Draw(t, "then") {
			case 0, 1, 2:
				p.wait(1200) // enough for a mark
			case 3:
				_ = p.Seek(p.Frame() - rapid.IntRange(0, 3000).Draw(t, "rewind")) // if it fails, the game goes on
			case 4, 5:
				if got, want := must(again.Write(must(p.Take()))), p.transcript(); got != want {
					t.Fatalf("got\n%s\nwant\n%s", got.Text, want.Text)
				}
			}
		}
	})
}

// counted is the toy, with a count of all the frames that its machines have run.
type counted struct {
	hosttest.Game
	frames *int
}

type countedMachine struct {
	console.Machine
	frames *int
}

func (g counted) Boot(env console.Env) (console.Machine, error) {
	return countedMachine{must(g.Game.Boot(env)), g.frames}, nil
}

func (m countedMachine) Step(in console.Input, out *console.Output) (console.Status, error) {
	*m.frames++
	return m.Machine.Step(in, out)
}

func TestAGameIsPlayedOnceAndThenOnlyWhatIsNew(t *testing.T) {
	var frames int
	p, again := sitDown(counted{toy, &frames}, timeline.Setup{}), new(scribe.Scribe)
	costAfter := func(moves int) int {
		for range moves {
			for _, pad := range []console.Pad{console.PadLeft, 0} {
				p.in.Pads[0] = pad
				p.wait(30)
			}
		}
		frames = 0
		must(again.Write(must(p.Take())))
		return frames
	}
	if first, second := costAfter(600), costAfter(1); first != 600*60 || second > 30*60 {
		t.Errorf("ten minutes took %d frames to write, and a second more took %d", first, second)
	}
}

func BenchmarkHourOfPlay(b *testing.B) {
	p := sitDown(lighthouse(), timeline.Setup{})
	for p.Frame() < 3600*p.Machine().Spec().FrameRate {
		p.write("look around\r")
		p.wait(120)
		p.tap(console.KeyEnter)
		p.click(int16(100+p.Frame()%100), 150)
		p.wait(240)
	}
	for b.Loop() {
		p.transcript()
	}
}
