package loader

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"phosphor/internal/console"
	"phosphor/internal/host/hosttest"
	"phosphor/internal/must"
)

var catalog = Catalog{Systems: []console.System{
	{Name: "other", Open: func(console.Source) (console.Game, error) { return nil, console.ErrUnrecognized }},
	hosttest.System(),
}}

// zipOf packs files given as "name=content", stating their sizes plus lie.
func zipOf(t testing.TB, lie int, files ...string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range files {
		name, content, _ := strings.Cut(file, "=")
		w, err := archive.CreateRaw(&zip.FileHeader{
			Name: name, CompressedSize64: uint64(len(content)), UncompressedSize64: uint64(len(content) + lie),
		})
		must.Pass(t, err)
		_, err = w.Write([]byte(content))
		must.Pass(t, err)
	}
	must.Pass(t, archive.Close())
	return packed.String()
}

// enter makes a working folder that holds files given as "name=content".
func enter(t *testing.T, files ...string) string {
	folder, err := filepath.EvalSymlinks(t.TempDir())
	must.Pass(t, err)
	t.Chdir(folder)
	for _, file := range files {
		name, content, _ := strings.Cut(file, "=")
		must.Pass(t, os.MkdirAll(filepath.Dir(name), 0o777))
		must.Pass(t, os.WriteFile(name, []byte(content), 0o666))
	}
	return folder
}

func TestFindsTheGame(t *testing.T) {
	zipped := func(files ...string) string { return "g.zip=" + zipOf(t, 0, files...) }
	for name, test := range map[string]struct{ file, path, found string }{
		"folder":            {"g/toy.txt=A", "g/", "g"},
		"working folder":    {"toy.txt=A", ".", "."},
		"wrapping folders":  {"g/a/b/toy.txt=A", "g", "g/a/b"},
		"one of its files":  {"g/toy.txt=A", "g/toy.txt", "g"},
		"folder named .zip": {"g.zip/toy.txt=A", "g.zip", "g.zip"},
		"upper case":        {"G.ZiP=" + zipOf(t, 0, "toy.txt=A"), "G.ZiP", "G.ZiP"},
		"wrapped":           {zipped("a/", "a/readme=", "a/b/toy.txt=A"), "g.zip", "g.zip/a/b"},
		"Mac litter":        {zipped("__MACOSX/a/toy.txt=B", "a/._toy.txt=B", "a/toy.txt=A"), "g.zip", "g.zip/a"},
		"backslashes":       {zipped(`a\`, `a\b\toy.txt=A`), "g.zip", "g.zip/a/b"},
		"DOS names":         {zipped("Caf\x82/toy.txt=A", "Caf\x82/\x8f\xe0="), "g.zip", "g.zip/Café"},
		"escaping names":    {zipped("../../toy.txt=A", "/x="), "g.zip", "g.zip"},
		"updated entry":     {zipped("toy.txt=B", "./toy.txt=A"), "g.zip", "g.zip"},
		"game's own backup": {zipped("toy.txt=A", "old/toy.txt=B"), "g.zip", "g.zip"},
		"one of several":    {zipped("a/toy.txt=A", "b/toy.txt=B"), "g.zip/a/", "g.zip/a"},
	} {
		t.Run(name, func(t *testing.T) {
			folder := enter(t, test.file)
			opened, err := catalog.Open(test.path)
			must.Pass(t, err)
			if want := filepath.Join(folder, test.found); opened.System.Name != "toy" || opened.Game.Title() != "A" || opened.Path != want {
				t.Errorf("got %s game %q at %s, want A at %s", opened.System.Name, opened.Game.Title(), opened.Path, want)
			}
		})
	}
}

func TestPathHasNoLinks(t *testing.T) {
	folder := enter(t, "deep/game/toy.txt=A", "deep/work/x=")
	if err := os.Symlink("deep/work", "link"); err != nil {
		t.Skip(err)
	}
	t.Chdir(filepath.Join(folder, "link"))
	opened, err := catalog.Open("../game")
	if want := filepath.Join(folder, "deep", "game"); err != nil || opened.Path != want {
		t.Errorf("got %s, %v; want %s", opened.Path, err, want)
	}
}

func TestRefusals(t *testing.T) {
	numbered := func(count int, format string) []string {
		files := make([]string, count)
		for i := range files {
			files[i] = fmt.Sprintf(format, i)
		}
		return files
	}
	zipped := func(lie int, files ...string) []string { return []string{"g.zip=" + zipOf(t, lie, files...)} }
	for name, test := range map[string]struct {
		files      []string
		path, want string
	}{
		"missing":        {nil, "no/such", "no/such: "},
		"no game":        {[]string{"g/a/x="}, "g", "g: no game found"},
		"stray file":     {[]string{"x=", "g/toy.txt=A"}, "x", "x: not a game"},
		"damaged game":   {[]string{"g/a/toy.txt="}, "g", "g/a: toy.txt is empty"},
		"two in folder":  {[]string{"g/a/toy.txt=A", "g/b/c/toy.txt="}, "g", "several games; name one of them:\n  g/a\n  g/b/c"},
		"many in ZIP":    {zipped(0, numbered(12, "%02d/toy.txt=A")...), "g.zip", "\n  g.zip/09\n  and 2 more"},
		"not in the ZIP": {zipped(0, "toy.txt=A"), "g.zip/b", "g.zip/b: file does not exist"},
		"empty ZIP":      {zipped(0), "g.zip", "no game found"},
		"not a ZIP":      {[]string{"g.zip=<html>"}, "g.zip", "g.zip: not a ZIP"},
		"large unpacked": {zipped(MaxZIPUnpacked/2, "toy.txt=A", "b=B"), "g.zip", "limit of 256 MB"},
		"understated":    {zipped(-2, "toy.txt=ABC"), "g.zip", "not a valid zip"},
		"overstated":     {zipped(2, "toy.txt=ABC"), "g.zip", "unexpected EOF"},
		"many entries":   {zipped(0, numbered(MaxZIPEntries+1, "%d=")...), "g.zip", "too many files"},
		"long directory": {zipped(0, numbered(200, "%060000d=")...), "g.zip", "too many files"},
		"deep":           {zipped(0, strings.Repeat("a/", MaxZIPDepth+1)+"x="), "g.zip", "deeper than"},
		"many folders":   {zipped(0, numbered(maxFolders, "%d/x=")...), "g.zip", "folders to search"},
	} {
		t.Run(name, func(t *testing.T) {
			enter(t, test.files...)
			if _, err := catalog.Open(test.path); err == nil || !strings.Contains(filepath.ToSlash(err.Error()), test.want) {
				t.Errorf("got %v, want %q", err, test.want)
			}
		})
	}
}

func TestLargeZIPIsNotRead(t *testing.T) {
	if _, err := readZIP(nil, MaxZIPSize+1); err == nil || !strings.Contains(err.Error(), "128 MB") {
		t.Errorf("got %v", err)
	}
}

func FuzzZIP(f *testing.F) {
	f.Add(zipOf(f, 0, "a/", `a\toy.txt=A`, "\x82/../b=B", "a="))
	f.Fuzz(func(t *testing.T, data string) {
		files, err := readZIP(strings.NewReader(data), int64(len(data)))
		if err != nil {
			return
		}
		for _, file := range files.(*zip.Reader).File {
			if !fs.ValidPath(file.Name) {
				t.Errorf("kept the name %q", file.Name)
			}
		}
		_, _ = search(Location{Source: console.Source{FS: files}, Medium: Zipped}, true, hosttest.System().Open)
	})
}
