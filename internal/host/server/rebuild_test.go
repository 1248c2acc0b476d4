package server_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"phosphor/internal/diag"
	"phosphor/internal/host/hosttest"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/server"
	"phosphor/internal/must"
)

func launchOpened(t testing.TB, game loader.Opened, options server.Options) program {
	return launchWith(t, options, func(ctx context.Context, options server.Options) error { return server.Run(ctx, game, options) })
}

func TestPageFollowsTheSources(t *testing.T) {
	t.Chdir(t.TempDir())
	must.Pass(t, os.Mkdir(hosttest.SourceFolder, 0o700))
	save := func(name, text string) {
		must.Pass(t, os.WriteFile(".draft", []byte(text), 0o600))
		must.Pass(t, os.Rename(".draft", filepath.Join(hosttest.SourceFolder, name)))
	}
	save("a.toy", "One")
	game, err := toyCatalog(t).Open(".")
	must.Pass(t, err)
	options, terminal := toyOptions(t), make(chan string, 100)
	options.Report = func(message diag.Message) { terminal <- message.Error() }
	options.Built = func(summary string) { terminal <- summary }
	b := openTab(t, launchOpened(t, game, options).url)
	b.Press(right)
	b.Want(`dot()`, "33,24")

	save("b.toy", "Two")
	b.Want(`[$("title").textContent, dot()]`, []string{"One Two", "33,24"})

	save("b.toy", "<i>Two!")
	source := filepath.Join("toys", "b.toy")
	shown := []string{"1 error", source + ":1:7", "no shouting", "    1 | <i>Two!\n      |       ^\n", "leave out the !"}
	b.Want(`$("build").checkVisibility() && texts("#build-count, #build p")`, shown)
	b.Press(right)
	b.Want(`dot()`, "34,24")
	b.Navigate(func() { must.Pass(t, b.Page.Reload()) })
	b.Want(`texts("#build-count, #build p")`, shown)

	// A paused page asks for no frames, and hears of the mended build all the same.
	b.Press(pause)
	b.Want(`$("badge").textContent`, "Paused")
	save("b.toy", "Three")
	b.Want(`[$("build").hidden, $("title").textContent, dot()]`, []any{true, "One Three", "34,24"})

	time.Sleep(300 * time.Millisecond) // time for the lock file to set off a loop
	var heard []string
	for len(terminal) > 0 {
		heard = append(heard, <-terminal)
	}
	good := "Built with no problems."
	if want := []string{good, source + ":1:7: no shouting", "Found 1 error. The last good build plays on.", good}; !slices.Equal(heard, want) {
		t.Errorf("the terminal heard %q, want %q", heard, want)
	}
	if lock, err := os.ReadFile(hosttest.LockFile); string(lock) != "toys/a.toy\ntoys/b.toy\n" {
		t.Errorf("the lock file holds %q (%v)", lock, err)
	}
}
