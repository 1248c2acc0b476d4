package suite

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"phosphor/internal/diag"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/playtest"
	"phosphor/internal/host/userfile"
)

// testsFolder holds a game's playtests, at any depth.
const testsFolder = "tests"

// Suite is a game, built once, and its playtests.
type Suite struct {
	Game  loader.Opened
	tests []test
}

type test struct {
	// name is the file's path in the tests folder, without its extension.
	name string
	// path is how the user reaches the file.
	path string
}

// Open finds the game at a path, and its playtests. The path may also be one
// playtest or a folder of them, and then the game is the one that holds it.
func Open(catalog loader.Catalog, given string) (*Suite, error) {
	info, err := os.Stat(given)
	single := playtest.IsScript(given) && (err != nil || !info.IsDir())
	if single && err != nil {
		return nil, diag.InFile(given, err)
	}
	folder := given
	if single {
		folder = filepath.Dir(given)
	}
	owner, below := ownerOf(catalog, folder)
	s := new(Suite)
	if s.Game, err = catalog.Open(cmp.Or(owner, folder)); err != nil {
		return nil, err
	}
	if single {
		s.tests = []test{{nameOf(path.Join(below, filepath.Base(given))), given}}
		return s, nil
	}
	return s, s.list(below)
}

// ownerOf finds the game whose tests folder is or holds a folder, and the way down from there.
func ownerOf(catalog loader.Catalog, folder string) (game, below string) {
	holdsGame := func(folder string) bool {
		found, err := catalog.Identify(folder)
		return err == nil && found.Join(".") == filepath.Clean(folder)
	}
	whole, err := filepath.Abs(folder)
	if _, missing := os.Stat(folder); err != nil || missing != nil {
		return "", ""
	}
	for game = folder; whole != filepath.Dir(whole); whole = filepath.Dir(whole) {
		game = filepath.Join(game, "..")
		if strings.EqualFold(filepath.Base(whole), testsFolder) && !holdsGame(folder) && holdsGame(game) {
			return game, below
		}
		below = path.Join(filepath.Base(whole), below)
	}
	return "", ""
}

func nameOf(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

// list finds the tests in a folder below the tests folder, or else all.
func (s *Suite) list(below string) error {
	entries, err := fs.ReadDir(s.Game.FS, ".")
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), testsFolder) {
			err = errors.Join(err, s.listFolder(entry.Name(), below))
		}
	}
	if err == nil && len(s.tests) == 0 {
		return diag.Message{
			Text: "there are no playtests in " + s.Game.Join(path.Join(testsFolder, below)),
			Hint: "write a file there whose name ends in .play, or record one with phosphor play --record",
		}
	}
	return err
}

func (s *Suite) listFolder(folder, below string) error {
	return fs.WalkDir(s.Game.FS, path.Join(folder, below), func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", s.Game.Name, err)
		case strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return fs.SkipDir
		case !strings.HasPrefix(entry.Name(), ".") && !entry.IsDir() && playtest.IsScript(file):
			s.tests = append(s.tests, test{nameOf(strings.TrimPrefix(file, folder+"/")), s.Game.Join(file)})
		}
		return nil
	})
}

func (s *Suite) choose(pattern *regexp.Regexp) ([]test, error) {
	if pattern == nil {
		return s.tests, nil
	}
	tests := slices.DeleteFunc(slices.Clone(s.tests), func(t test) bool { return !pattern.MatchString(t.name) })
	if len(tests) == 0 {
		return nil, fmt.Errorf("no playtest has a name that matches %q", pattern)
	}
	return tests, nil
}

// opener reads files by the user's paths, also where those lead into a ZIP or a bundled game.
func opener(game loader.Location) func(string) (fs.File, error) {
	if game.Medium == loader.OnDisk {
		return userfile.OpenRegular
	}
	return func(file string) (fs.File, error) {
		inside, err := filepath.Rel(game.Join("."), file)
		if err != nil {
			return nil, err
		}
		return game.FS.Open(filepath.ToSlash(inside))
	}
}

func (t test) load(game loader.Location) (*playtest.Script, error) {
	open := opener(game)
	file, err := open(t.path)
	if err != nil {
		return nil, diag.InFile(t.path, err)
	}
	defer func() { _ = file.Close() }() // it is only read
	script, err := playtest.Read(t.path, file)
	if err == nil {
		script.Open = open
	}
	return script, err
}
