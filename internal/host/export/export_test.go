package export_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"phosphor/examples"
	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/host/cartridge"
	"phosphor/internal/host/export"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/timeline"
	"phosphor/internal/host/workshop"
	"phosphor/internal/machine/agi"
	"phosphor/internal/machine/agi/project"
	"phosphor/internal/must"
)

func TestMain(m *testing.M) { pagetest.Main(m) }

var catalog = loader.Catalog{
	Systems:    []console.System{agi.System()},
	Toolchains: []authoring.Toolchain{project.Toolchain()},
	Examples:   examples.Files(),
}

// noEngine is for pages that are only read.
func noEngine(context.Context, string) (export.Engine, error) { return export.Engine{}, nil }

func write(t testing.TB, path string, options export.Options) error {
	found, err := catalog.Identify(path)
	must.Pass(t, err)
	_, _, err = export.Write(t.Context(), found, options)
	return err
}

// exported returns a game's page, and the cartridge in it.
func exported(t *testing.T, path string) ([]byte, *cartridge.Cartridge) {
	t.Helper()
	out := filepath.Join(t.TempDir(), "game.html")
	must.Pass(t, write(t, path, export.Options{Out: out, Engine: noEngine}))
	page, err := os.ReadFile(out)
	must.Pass(t, err)
	_, rest, _ := bytes.Cut(page, []byte(`<script id="cartridge" type="application/gzip">`))
	payload, _, _ := bytes.Cut(rest, []byte("</script>"))
	unpacked, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(payload)))
	must.Pass(t, err)
	encoded, err := io.ReadAll(unpacked)
	must.Pass(t, err)
	game, err := cartridge.Decode(encoded)
	must.Pass(t, err)
	return page, game
}

func edit(t testing.TB, folder, name, old, replacement string) {
	t.Helper()
	path := filepath.Join(folder, name)
	text, err := os.ReadFile(path)
	must.Pass(t, err)
	if !bytes.Contains(text, []byte(old)) {
		t.Fatalf("%s has no %q", name, old)
	}
	must.Pass(t, os.WriteFile(path, bytes.Replace(text, []byte(old), []byte(replacement), 1), 0o600))
}

func update(t testing.TB, folder string) {
	edit(t, folder, "logics/091-controls.lgc", "A small adventure", "A little adventure")
}

func build(t *testing.T, folder string) string {
	_, _, err := workshop.Build(catalog, folder, workshop.BuildOptions{})
	must.Pass(t, err)
	return filepath.Join(folder, loader.BuildFolder)
}

func TestAPageHoldsOnlyTheGame(t *testing.T) {
	folder := build(t, must.CopyExample(t, "lighthouse"))
	clean, _ := exported(t, build(t, must.CopyExample(t, "lighthouse")))
	for _, stray := range []string{"GRANSG.1", "notes.txt", "main.lgc", ".env"} {
		must.Pass(t, os.WriteFile(filepath.Join(folder, stray), []byte("private"), 0o600))
	}
	page, game := exported(t, folder)
	if !bytes.Equal(page, clean) {
		t.Error("the page depends on where the game is, or on what lies beside it")
	}
	want := []string{"AGIDATA.OVL", "LOGDIR", "OBJECT", "PICDIR", "SNDDIR", "VIEWDIR", "VOL.0", "WORDS.TOK"}
	if got := slices.Sorted(maps.Keys(game.Files)); !slices.Equal(got, want) {
		t.Errorf("the page holds %v, want %v", got, want)
	}
}

func TestAProjectKeepsItsSettings(t *testing.T) {
	folder := must.CopyExample(t, "lighthouse")
	edit(t, folder, loader.ProjectFile, `version = "2.917"`, "version = '3.002.149'\ncodepage = 866")
	// Too little Cyrillic for the files to give the code page away.
	edit(t, folder, "logics/001-title.lgc", "Press Enter", "Press Я")
	_, carried := exported(t, folder)
	game, err := carried.Open(agi.System())
	must.Pass(t, err)
	line, err := timeline.New(game, timeline.Setup{}, timeline.Limits{})
	must.Pass(t, err)
	for range 120 {
		line.Step(console.Input{}, new(console.Output))
	}
	var screen console.Screen
	line.Machine().Draw(&screen)
	if game.Title() != "A Light for Gran" || carried.Defaults["version"] != "3.002.149" || !bytes.Contains(screen.Text, []byte("Press Я")) {
		t.Errorf("%q, with %v, shows %q", game.Title(), carried.Defaults, screen.Text)
	}
}

func TestIDs(t *testing.T) {
	idOf := func(path string) string {
		_, game := exported(t, path)
		return game.ID
	}
	updated, sequel, first, second := must.CopyExample(t, "lighthouse"), must.CopyExample(t, "lighthouse"), t.TempDir(), t.TempDir()
	update(t, updated)
	// Games that are out already depend on this value.
	if id := idOf(updated); id != "61458dbac4e98aa4" || id != idOf("lighthouse") {
		t.Errorf("an update in another folder has the id %s", id)
	}

	edit(t, sequel, loader.ProjectFile, "for Gran", "for Grandpa")
	must.Pass(t, workshop.New(catalog, "agi", first))
	must.Pass(t, workshop.New(catalog, "agi", second))
	owners := map[string]string{}
	for _, path := range []string{updated, sequel, first, second, build(t, first), build(t, updated)} {
		id := idOf(path)
		if other, taken := owners[id]; taken {
			t.Errorf("%s and %s share saves", other, path)
		}
		owners[id] = path
	}
}

func TestAFailedExportWritesNothing(t *testing.T) {
	good, broken := must.CopyExample(t, "lighthouse"), must.CopyExample(t, "lighthouse")
	edit(t, broken, "logics/091-controls.lgc", "menu.input();", "menu.inptu();")
	page, source := filepath.Join(t.TempDir(), "old.html"), filepath.Join(good, "words.txt")
	must.Pass(t, os.WriteFile(page, []byte("the last release"), 0o600))
	for _, c := range []struct {
		path, out, version, want string
	}{
		{broken, page, "", "091-controls.lgc:6:"},
		{good, page, "banana", "banana"},
		{good, source, "", "is not a web page"},
		{good, good, "", "is a folder"},
		{good, filepath.Join(good, "none", "game.html"), "", "cannot write"},
	} {
		before, _ := os.ReadFile(c.out)
		err := write(t, c.path, export.Options{Out: c.out, Settings: map[string]string{"version": c.version}, Engine: noEngine})
		if after, _ := os.ReadFile(c.out); err == nil || !strings.Contains(err.Error(), c.want) || !bytes.Equal(before, after) {
			t.Errorf("to %s: got %v, want %q and no change", c.out, err, c.want)
		}
	}
}
