package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	host "phosphor/internal/host/player"
	"phosphor/internal/host/store"
	"phosphor/internal/host/timeline"
	"phosphor/internal/machine/snakes/library"
	"phosphor/internal/must"
)

// sitting is Snake Fight in the real player, which keeps all its files in one folder.
type sitting struct {
	*testing.T
	*host.Player
	game   console.Game
	folder string
}

func sitDown(t *testing.T, folder string) sitting {
	game, err := catalog().OpenExample("snakes")
	must.Pass(t, err)
	saves, err := store.OpenSaves(filepath.Join(folder, "saves"))
	must.Pass(t, err)
	file := func(name string) store.File { return store.File(filepath.Join(folder, name)) }
	p, err := host.New(host.Config{
		Game: game.Game, Seed: new(uint64(2)), Saves: saves, Transcribing: true,
		Resume: file("resume.run"), Recording: file("recording.run"), Settings: file("settings"),
		Report: func(problem diag.Message) { t.Error(problem) },
	})
	must.Pass(t, err)
	return sitting{t, p, game.Game, folder}
}

// ask sends a request, stores what can be stored, and gives the text of the screen.
func (s sitting) ask(format string, args ...any) []byte {
	s.Handle(nil, fmt.Appendf(nil, format, args...))
	must.Pass(s, s.Keep())
	return s.Handle(nil, []byte(`{"type":"hello"}`))
}

func (s sitting) press(key string) []byte {
	return s.ask(`{"type":"play","frames":1,"input":[{"key":"press %s"},{"key":"release %[1]s"}]}`, key)
}

// wantNoSecret replays every stored run and the playtest so far.
func (s sitting) wantNoSecret(password string) {
	s.Helper()
	check := func(name string, machine console.Machine) {
		if machine.(console.Confidential).HoldsSecret() || bytes.Contains(console.Save(nil, 1, machine.State), []byte(password[:3])) {
			s.Fatalf("%s leads to the password", name)
		}
	}
	must.Pass(s, filepath.WalkDir(s.folder, func(path string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(path) // a folder has none
		if bytes.Contains(data, []byte(password)) {
			s.Fatalf("%s holds the password", path)
		} else if err != nil || filepath.Ext(path) != ".run" {
			return err
		}
		run, err := timeline.ReadRecording(bytes.NewReader(data))
		must.Pass(s, err)
		line, err := timeline.Open(s.game, run, timeline.Limits{Whole: true, Bytes: 1 << 20})
		must.Pass(s, err)
		for more := true; more; more = line.Replay(new(console.Output)) {
			check(path, line.Machine())
		}
		return nil
	}))
	if take, _, err := s.Take(); err == nil {
		for _, change := range take.Changes {
			for _, event := range change.Keys {
				if strings.ContainsRune(password, rune(event.Key)) {
					s.Fatalf("the playtest has the key %s", event)
				}
			}
		}
	}
}

func TestASnakesPasswordReachesNoFile(t *testing.T) {
	const password = "qz%jk%wv"
	typed := strings.Join(strings.Split(password, ""), " ")
	s := sitDown(t, t.TempDir())
	for _, step := range []struct{ keys, request, want string }{
		{"p l " + typed + " enter " + typed + " enter", "news", "Locked, with the seal"},
		{"c a escape escape c q z % enter", "news", "That is not the password"},
		{"escape c " + typed, "restart", "Your snake"},
		{"c " + typed + " enter", "news", "Card 1 of"},
		{"", "rewind", "Your snake"},
		{"tab", "news", "Your snake"},
	} {
		for key := range strings.FieldsSeq(step.keys) {
			s.press(key)
			s.wantNoSecret(password)
		}
		if shown := s.ask(`{"type":%q,"frames":100}`, step.request); !bytes.Contains(shown, []byte(step.want)) {
			t.Fatalf("after %q the screen is: %.900s", step.keys, shown)
		}
		s.wantNoSecret(password)
	}
	if _, _, err := s.Take(); err != nil {
		t.Errorf("with the password gone there is still no playtest: %v", err)
	}
}

func TestALostBetStaysLost(t *testing.T) {
	folder := t.TempDir()
	s := sitDown(t, folder)
	// The weakest snake meets the strongest.
	for key := range strings.FieldsSeq("b 1 down enter 2 right down down enter pageup pageup pageup") {
		s.press(key)
	}
	earlier := readText(t, filepath.Join(folder, "resume.run"))
	s.press("f")
	var progress library.Progress
	must.Pass(t, json.Unmarshal([]byte(readText(t, filepath.Join(folder, "saves", library.ProgressFile))), &progress))
	if progress.Money >= library.StartingMoney {
		t.Fatalf("the bet was not lost: %+v", progress)
	}
	for _, way := range []struct {
		name string
		back func()
	}{
		{"a rewind", func() { s.ask(`{"type":"rewind","frames":1}`) }},
		{"a seek to the start", func() { s.ask(`{"type":"seek","frame":0}`) }},
		{"a restart", func() { s.ask(`{"type":"restart"}`) }},
		{"a crash", func() {
			writeText(t, filepath.Join(folder, "resume.run"), earlier)
			s = sitDown(t, folder)
		}},
	} {
		if way.back(); !bytes.Contains(s.press("tab"), fmt.Appendf(nil, `Money %d\n`, progress.Money)) {
			t.Errorf("%s brings the stake back", way.name)
		}
	}
}
