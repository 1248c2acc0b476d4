package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"phosphor/internal/diag"
	"phosphor/internal/host/fileuri"
	"phosphor/internal/host/pagetest"
	host "phosphor/internal/host/player"
	"phosphor/internal/host/scribe"
	"phosphor/internal/host/store"
	"phosphor/internal/must"
)

// shootingGallery has a target that a parked plane can shoot, and another that keeps the game going.
var shootingGallery = `level {
	object { type: PLANE x: 100 faction: PLAYER1 }
	object { type: TARGET x: 170 faction: PLAYER2 }
	object { type: TARGET x: 380 faction: PLAYER2 }
	ground {` + strings.Repeat("_: 40 ", 400) + `} }`

// cockpit is the player of `phosphor play`, with the test in its page's place.
type cockpit struct{ *host.Player }

func enterCockpit(t *testing.T, mission, folder string) cockpit {
	opened, err := catalog().Open(mission)
	must.Pass(t, err)
	saves, err := store.OpenSaves(filepath.Join(folder, "saves"))
	must.Pass(t, err)
	p, err := host.New(host.Config{
		Game: opened.Game, Saves: saves, Transcribing: true, Report: func(problem diag.Message) { t.Error(problem) },
		Resume: store.File(filepath.Join(folder, "resume")), Settings: store.File(filepath.Join(folder, "settings")),
	})
	must.Pass(t, err)
	p.Handle(nil, []byte(`{"type":"hello"}`))
	return cockpit{p}
}

// hold holds each key in turn, and waits as long after it.
func (c cockpit) hold(frames int, keys ...string) {
	for _, key := range keys {
		for _, action := range []string{"press", "release"} {
			c.Handle(nil, fmt.Appendf(nil, `{"type":"play","frames":%d,"input":[{"key":"%s %s"}]}`, frames, action, key))
		}
	}
}

func (c cockpit) rewind(frames int) {
	c.Handle(nil, fmt.Appendf(nil, `{"type":"rewind","frames":%d}`, frames))
}

func TestBiplaneRewindMarksARunAndSparesTheOneBefore(t *testing.T) {
	mission, folder := writeBiplaneFile(t, "gallery.sop", shootingGallery), t.TempDir()
	c := enterCockpit(t, mission, folder)
	c.hold(60, "s", "space")
	c.hold(2, "escape", "down", "enter")
	c.rewind(20)
	must.Pass(t, c.Keep())

	c = enterCockpit(t, mission, folder)
	c.hold(2, "escape", "down", "enter")
	must.Pass(t, c.Keep())
	listing, _ := phosphor(t, "biplane", "scores", mission, "--saves", filepath.Join(folder, "saves"))
	if rows := strings.Split(listing, "\n"); len(rows) != 4 || !strings.Contains(rows[1], " no ") || !strings.Contains(rows[2], " yes ") {
		t.Errorf("the list is\n%s", listing)
	}
}

func TestBiplaneRewoundGameMakesAGoodPlaytest(t *testing.T) {
	mission := writeBiplaneFile(t, "gallery.sop", shootingGallery)
	c := enterCockpit(t, mission, t.TempDir())
	c.hold(60, "s", "x")
	c.rewind(130)
	c.hold(60, "space")
	take, _, err := c.Take()
	must.Pass(t, err)
	script, err := scribe.Write(take)
	must.Pass(t, err)
	out, _ := phosphor(t, "run", mission, "--script", writeBiplaneFile(t, "take.play", script.Text), "--print", "x,score")
	if out != "100\n100\n" || script.Caveat != "" || !strings.Contains(script.Text, "hold space") {
		t.Errorf("it ends with %q:\n%s", out, script.Text)
	}
}

func TestBiplaneExportTakesTouchAndAGamepadAndGivesItsScores(t *testing.T) {
	pagetest.Browser(t)
	mission, folder := writeBiplaneFile(t, "gallery.sop", shootingGallery), t.TempDir()
	page := filepath.Join(folder, "gallery.html")
	phosphor(t, "export", mission, "-o", page)
	tab := pagetest.Open(t, fileuri.Of(page), `
		window.gamepad = { mapping: "standard", axes: [0, 0], buttons: [] };
		navigator.getGamepads = () => [gamepad];`).AwaitGame()
	tab.Resize(390, 780, 1)
	tab.Call(proto.EmulationSetTouchEmulationEnabled{Enabled: true})
	tab.Want(`$("picture").clientWidth`, 390)
	// A press lasts until the game shows what it did.
	until := func(text string) {
		t.Helper()
		tab.Want(fmt.Sprintf(`$("text").textContent.includes(%q)`, text), true)
	}
	touch := func(selector string, across, down float64, text string) {
		t.Helper()
		tab.Touch(tab.Point(selector, across, down))
		until(text)
		tab.Touch()
	}
	until("NOVICE")
	touch("#picture", 0.33, 0.86, "OPENS THE THROTTLE")
	touch("#pad-a", 0.5, 0.5, "100")
	tab.Eval(`gamepad.buttons[9] = { pressed: true }`)
	until("PAUSED")
	touch("#picture", 0.5, 0.51, "100 POINTS")

	tab.Want(`phosphor.saves().size`, 1)
	tab.Resize(900, 900, 1)
	tab.Click("#show-help")
	tab.Want(`document.querySelector("#save-files a")?.download.endsWith(".score") && !document.getAnimations().some((a) => a.playState === "running")`, true)
	downloaded := pagetest.Browser(t).Timeout(pagetest.Patience).WaitDownload(folder)
	tab.Click("#save-files a")
	if out, _ := phosphor(t, "biplane", "verify", filepath.Join(folder, downloaded().GUID), mission); !strings.HasPrefix(out, "confirmed: ACE scored 100") {
		t.Errorf("got %s", out)
	}
}
