package server_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"phosphor/internal/host/headless"
	"phosphor/internal/host/hosttest"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/playtest"
	"phosphor/internal/host/scribe"
	"phosphor/internal/host/server"
	"phosphor/internal/must"
)

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must.Pass(t, err)
	return string(text)
}

func downloadScript(t *testing.T, b pagetest.Tab) string {
	t.Helper()
	folder := t.TempDir()
	downloaded := pagetest.Browser(t).Timeout(pagetest.Patience).WaitDownload(folder)
	b.Click("#transcribe")
	file := downloaded()
	if file.SuggestedFilename != "Toy.play" {
		t.Errorf("the script is offered as %q", file.SuggestedFilename)
	}
	return readText(t, filepath.Join(folder, file.GUID))
}

// passes runs a script with a further check at its end.
func passes(t *testing.T, text, condition string) {
	t.Helper()
	script, err := playtest.Read("t.play", strings.NewReader(text+"expect "+condition))
	must.Pass(t, err)
	if err := headless.Run(t.Context(), toy, headless.Options{Script: script}); err != nil {
		t.Errorf("%v in\n%s", err, text)
	}
}

// leaveOwnPlace plays a game with the dot at 33,24, and ends the program.
func leaveOwnPlace(t *testing.T, options server.Options) {
	p := launch(t, toy, options)
	b := openTab(t, p.url)
	b.Press(right)
	b.Want(`dot()`, "33,24")
	p.stop()
}

func hasNotice(text string) string {
	return `texts(".notice p").some((text) => text.includes("` + text + `"))`
}

func TestPageRecordsAScript(t *testing.T) {
	options := toyOptions(t)
	leaveOwnPlace(t, options)
	recording := options
	recording.Record = filepath.Join(t.TempDir(), "new.PLAY")
	p := launch(t, toy, recording)
	b := openTab(t, p.url)
	b.Want(`[dot(), $("recording").hidden]`, []any{"32,24", false})
	b.Press(key("h", "KeyH", 0), key("i", "KeyI", 0), named("Enter"))
	b.Want(`$("text").textContent.includes("You said: hi")`, true)
	b.Want(`$("text").textContent.includes("You said")`, false)
	b.ClickAt(b.Point("#picture", 0.26, 0.26))
	b.Want(`dot()`, "16,12")
	downloaded := downloadScript(t, b)
	p.stop()
	for _, text := range []string{downloaded, readText(t, recording.Record)} {
		passes(t, text, `line$ == "hi" && x == 16 && y == 12`)
		if !regexp.MustCompile(`\nseed \d+\n(?s:.*)\ntype hi\n(?s:.*)\nclick 16 12\n`).MatchString(text) {
			t.Errorf("the script is\n%s", text)
		}
	}

	b = openTab(t, launch(t, toy, options).url)
	b.Want(`dot()`, "33,24")
	if text := downloadScript(t, b); !strings.Contains(text, "# "+scribe.ResumedCaveat[:30]) {
		t.Errorf("a resumed game gives\n%s", text)
	}
	b.Want(hasNotice(scribe.ResumedCaveat), true)
}

func TestStartingOverKeepsTheEarlierScript(t *testing.T) {
	options := toyOptions(t)
	options.Record = filepath.Join(t.TempDir(), "a.play")
	p := launch(t, toy, options)
	b := openTab(t, p.url)
	b.Press(right)
	b.Want(`dot()`, "33,24")
	for deadline := time.Now().Add(pagetest.Patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if text, _ := os.ReadFile(options.Record); strings.Contains(string(text), "right") {
			break
		}
	}
	b.Click("#restart")
	b.Want(`dot()`, "32,24")
	p.stop()
	passes(t, readText(t, options.Record), "x == 32")
	passes(t, readText(t, options.Record+".old"), "x == 33")
}

func withScript(t *testing.T, options server.Options, text string) server.Options {
	options.Script = filepath.Join(t.TempDir(), "door.play")
	must.Pass(t, os.WriteFile(options.Script, []byte(text), 0o666))
	return options
}

func TestPageShowsAScript(t *testing.T) {
	options := toyOptions(t)
	leaveOwnPlace(t, options)
	p := launch(t, toy, withScript(t, options, "click 5 6\nkey f2\nwait 120 # <b>\ntype <b>\nexpect x == 1"))
	b := openTab(t, p.url)
	b.Want(`[state(), dot(), ...texts("#cue *")]`, []string{"replaying", "5,6", "3", "wait 120"})
	b.Want(hasNotice("door.play:5:1: expected x == 1, but x is 5"), true)
	b.Want(`[state(), $("cue").hidden]`, []any{"playing", true})
	p.stop()
	if _, err := os.Stat(filepath.Join(p.saves, hosttest.SaveFile)); err == nil {
		t.Error("the script's saved game is among the player's")
	}
	openTab(t, launch(t, toy, options).url).Want(`dot()`, "33,24")
}

func TestPageTakesOverFromAScript(t *testing.T) {
	b := openTab(t, launch(t, toy, withScript(t, toyOptions(t), "click 5 6\nwait 100000\nexpect 0")).url)
	b.Want(`dot()`, "5,6")
	b.Click("#take-over")
	b.Want(`state()`, "playing")
	b.Press(right)
	b.Want(`[dot(), texts(".notice").length]`, []any{"6,6", 0})

	b = openTab(t, launch(t, toy, withScript(t, toyOptions(t), "seed 3\nwait 5")).url)
	b.Want(hasNotice("door.play has passed"), true)
}

func TestScriptsThatCannotBeShown(t *testing.T) {
	for text, want := range map[string]string{
		"wiat 5":        `door.play:1:1: unknown command "wiat"`,
		"wait 10000000": "door.play:1:1: the script plays for more than 8 hours",
		"wait 1":        "recording would replace the script",
	} {
		options := withScript(t, toyOptions(t), text)
		if text == "wait 1" {
			options.Record = options.Script
		}
		if err := server.Run(t.Context(), opened(toy), options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}
