package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"phosphor/internal/cli"
	"phosphor/internal/diag"
	"phosphor/internal/host/fileuri"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/server"
	"phosphor/internal/host/store"
	"phosphor/internal/host/studio/studiotest"
	"phosphor/internal/machine/snakes/card"
	"phosphor/internal/machine/snakes/editor"
	"phosphor/internal/machine/snakes/lock"
	"phosphor/internal/machine/snakes/paint"
	"phosphor/internal/machine/snakes/snaketest"
	"phosphor/internal/machine/snakes/ui"
	"phosphor/internal/must"
	"phosphor/internal/tool/snakesstudio"
)

// coach is someone at Snake Fight.
type coach struct{ player }

// spot finds a pixel of the game's screen.
func (c coach) spot(x, y int) proto.Point {
	return c.Point("#picture", (float64(x)+0.5)/ui.Width, (float64(y)+0.5)/ui.Height)
}

func (c coach) click(x, y int, expected string) {
	c.Helper()
	c.ClickAt(c.spot(x, y))
	c.sees(expected, true)
}

// playSnakeFight serves the bundled game, and gives its folder of saves.
func playSnakeFight(t *testing.T) (_ coach, saves string) {
	pagetest.Browser(t)
	game, err := catalog().OpenExample("snakes")
	must.Pass(t, err)
	ctx, stop := context.WithCancel(context.Background()) // the test's own would end before the tab is closed
	ready, ended := make(chan [2]string, 1), make(chan error, 1)
	options := server.Options{
		Home: store.Home(t.TempDir()), Seed: new(uint64(1)),
		Ready:  func(url, saves string) { ready <- [2]string{url, saves} },
		Report: func(problem diag.Message) { t.Error(problem) },
	}
	go func() { ended <- server.Run(ctx, game, options) }()
	t.Cleanup(func() {
		stop()
		must.Pass(t, <-ended)
	})
	places := <-ready
	return coach{player{pagetest.Open(t, places[0]).AwaitGame(), "document"}}, places[1]
}

func TestSnakeFightInABrowser(t *testing.T) {
	c, saves := playSnakeFight(t)
	c.click(240, 330, "Hatch it")
	c.Press(letter('z'), letter('o'), letter('e'), enter)
	c.sees("Saved in zoe.snake", true)

	ahead := paint.Centre(editor.CardGrid.At(card.Point{X: 3, Y: 2}))
	c.Touch(c.spot(ahead.X, ahead.Y))
	c.Touch()
	c.sees("go ahead if 1 ahead is enemy tail", true)
	c.click(580, 48, "Card 1 fires: the snake goes east")

	c.click(30, 15, "Your snake: zoe")
	c.click(400, 240, "Your stake on zoe")
	c.ClickAt(c.spot(494, 284)) // +10
	c.click(320, 370, "Step 0 of 550")
	c.sees("Money 90", true)
	c.click(590, 350, "Next move of zoe")
	c.click(600, 320, "Your bet of 10 returns")

	if got := readText(t, filepath.Join(saves, "zoe.snake")); !strings.Contains(got, ". . . T . . .\n. . . ^ . . .\n") {
		t.Errorf("the saved snake is:\n%s", got)
	}
	if got := readText(t, filepath.Join(saves, "progress.json")); !strings.Contains(got, `"yours/zoe.snake": {`) {
		t.Errorf("the progress has no record:\n%s", got)
	}
}

func TestTheStudioEditsCards(t *testing.T) {
	project := t.TempDir()
	phosphor(t, "new", "snakes", project)
	s := studiotest.Open(t, project, catalog(), snakesstudio.Extension())
	sees := func(text string) {
		t.Helper()
		s.Want(fmt.Sprintf(`(document.querySelector(".card-editor")?.textContent ?? "").includes(%q)`, text), true)
	}
	s.OpenFile("scout.snake")
	sees("Card 1 of 3")
	cell := paint.Centre(editor.CardGrid.At(card.Point{X: 4, Y: 2}))
	s.ClickAt(s.Point(".card-editor canvas", float64(cell.X)/ui.Width, float64(cell.Y-ui.HeaderHeight)/(ui.Height-ui.HeaderHeight)))
	s.Press(letter('a'))
	sees("ANY")
	saved := s.Save("scout.snake")
	for _, part := range []string{"card any  ; bite\n", ". . . T T . .\n", "; keep to open ground\n_\n_\n^\n", "; Each card is tried"} {
		if !strings.Contains(saved, part) {
			t.Errorf("the file lacks %q:\n%s", part, saved)
		}
	}
	s.Shortcut("Z")
	sees("ALL")
	s.Write("dozy.snake", "snake 1\nname Dozy\ncard all ^ / q\n")
	s.OpenFile("dozy.snake")
	sees(`unknown cell "q"`)

	s.Write("shy.snake", string(lock.NewKey("qz", lock.Salt{}).Lock(snaketest.Parse(snaketest.Hunter))))
	s.OpenFile("shy.snake")
	sees("This snake is locked")
	for _, try := range [][2]string{{"q", "That is not the password"}, {"qz", "Card 1 of 9"}} {
		s.Click(".card-editor input")
		s.Type(try[0])
		s.ClickText(".card-editor button:enabled", "Unlock")
		sees(try[1])
	}
	s.ClickAt(s.Point(".card-editor canvas", 0.5, 0.01))
	s.Press(letter('d'))
	sees("Card 1 of 8")
	if file, err := lock.Read("", []byte(s.Save("shy.snake"))); err != nil || file.Seal == nil || len(file.Cards) != 8 {
		t.Errorf("the saved snake has the seal %v and %d cards (%v)", file.Seal, len(file.Cards), err)
	}
}

func TestSnakeProjects(t *testing.T) {
	inFolderOfSnakes(t, map[string]string{
		"hunter.snake": snaketest.Hunter,
		"twice.snake":  "snake 1\nname Twice\ncard all T / ^\ncard all T / ^\n",
		"secret.snake": "age-encryption.org/v1\n",
	})
	if out, _ := phosphor(t, "run", "twice.snake", "--frames", "1", "--print", "snake,cards,screen"); out != "Twice\n2\nhome\n" {
		t.Errorf("a lone file gives %q", out)
	}
	if out, _ := phosphor(t, "run", ".", "--set", "snake=twice.snake", "--frames", "1", "--print", "snake"); out != "Twice\n" {
		t.Errorf("the option gives %q", out)
	}
	must.Pass(t, os.WriteFile("bad.snake", []byte("snake 1\nname Bad\ncard all T / ^ q\n"), 0o600))
	for path, wants := range map[string][]string{
		"twice.snake":  {"twice.snake:4:1: warning: card 2 is the same as card 1"},
		"secret.snake": {"the snake is private", "phosphor snakes open"},
		".":            {`bad.snake:3:16: unknown cell "q"`, "twice.snake:4:1: warning", "so the game leaves it out"},
	} {
		var out strings.Builder
		status := cli.Main(t.Context(), []string{"check", path}, nil, &out, &out, catalog())
		for _, want := range wants {
			if !strings.Contains(out.String(), want) || (status == 0) != (path == "twice.snake") {
				t.Errorf("check %s: status %d, and no %q in:\n%s", path, status, want, &out)
			}
		}
	}
}

// BenchmarkSnakeFightExport edits nine cards in an exported page, so that the win rate never rests.
func BenchmarkSnakeFightExport(b *testing.B) {
	pagetest.Browser(b)
	source, page := filepath.Join(b.TempDir(), "hunter.snake"), filepath.Join(b.TempDir(), "snakes.html")
	must.Pass(b, os.WriteFile(source, []byte(snaketest.Hunter), 0o600))
	if cli.Main(b.Context(), []string{"export", source, "-o", page}, nil, io.Discard, b.Output(), catalog()) != 0 {
		b.Fatal("the export failed")
	}
	c := coach{player{pagetest.Open(b, fileuri.Of(page)).AwaitGame(), "document"}}
	c.Press(letter('c'))
	c.sees("Card 1 of 9", true)
	c.Call(proto.PerformanceEnable{TimeDomain: proto.PerformanceEnableTimeDomainThreadTicks})
	cpuSeconds := func() float64 {
		all, err := proto.PerformanceGetMetrics{}.Call(c.Page)
		must.Pass(b, err)
		return all.Metrics[slices.IndexFunc(all.Metrics, func(m *proto.PerformanceMetric) bool { return m.Name == "ThreadTime" })].Value
	}
	const frames = 180
	play := func() {
		c.Eval(fmt.Sprintf(`new Promise((done) => {
			const handle = phosphor.handle;
			const edit = () => ["keydown", "keyup"].forEach((type) =>
				document.body.dispatchEvent(new KeyboardEvent(type, { key: "a", code: "KeyA", bubbles: true })));
			let left = %d;
			phosphor.handle = (request) => {
				if (left %% 60 === 0) setTimeout(edit);
				if (--left === 0) (phosphor.handle = handle), done();
				// A slow page would catch up by several steps in a frame, which would blur the cost of one.
				return handle(request.replace(/"frames":[1-9]\d*/, '"frames":1'));
			};
		})`, frames))
	}
	play() // while the browser compiles
	start := cpuSeconds()
	for b.Loop() {
		play()
	}
	b.ReportMetric(1000*(cpuSeconds()-start)/float64(frames*b.N), "cpu-ms/frame")
	b.ReportMetric(float64(frames*b.N)/b.Elapsed().Seconds(), "frames/s")
	c.sees("Saved in hunter.snake", true)
}
