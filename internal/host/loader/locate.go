package loader

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"phosphor/internal/console"
	"phosphor/internal/diag"
)

// Location is the folder that holds a game's files.
type Location struct {
	console.Source
	Medium Medium
	// Path is absolute and free of symbolic links, so that it is the same however
	// the user reached the game. A folder inside a ZIP continues the ZIP's path,
	// and a bundled example has only its name.
	Path string

	// given is the path as the user gave it, which unlike Name may be ".".
	given string
	// working is the user's working folder, resolved as Path is, or "".
	working string
}

// Medium says what holds a game's files.
type Medium uint8

// The media. Only files on disk can change.
const (
	OnDisk Medium = iota
	Zipped
	Bundled
)

// Identity tells a game from every other, also from those that share its folder.
func (l Location) Identity() string { return filepath.Join(l.Path, l.File) }

// Join gives the user's path to a file of the game.
func (l Location) Join(name string) string { return filepath.Join(l.given, filepath.FromSlash(name)) }

// Place turns the paths of messages about the game's files into the user's.
func (l Location) Place(messages diag.List) diag.List {
	messages = slices.Clone(messages)
	for i := range messages {
		messages[i].File = l.Join(messages[i].File)
	}
	return messages
}

// locate finds the folder that a path stands for, and says whether the game may
// also lie deeper.
func locate(path string) (start Location, descend bool, err error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		if archive, inside, ok := splitAtZIP(path); ok {
			start, err = locateInZIP(archive, inside)
			return start, true, err
		}
		return Location{}, false, pathError(path, err)
	case info.IsDir():
		start, err = locateFolder(path)
		return start, true, err
	case isZIP(path):
		start, err = locateInZIP(path, ".")
		return start, true, err
	}
	start, err = locateFolder(filepath.Dir(path))
	return start, false, err
}

func isZIP(path string) bool {
	if !strings.EqualFold(filepath.Ext(path), ".zip") {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// splitAtZIP splits "games.zip/ruby" into the ZIP and the folder inside it.
func splitAtZIP(path string) (archive, inside string, ok bool) {
	for archive = filepath.Clean(path); !isZIP(archive); archive = filepath.Dir(archive) {
		if archive == filepath.Dir(archive) {
			return "", "", false
		}
	}
	inside, err := filepath.Rel(archive, path)
	return archive, inside, err == nil
}

func locateFolder(path string) (Location, error) {
	resolved, err := resolve(path)
	if err != nil {
		return Location{}, err
	}
	name := filepath.Clean(path)
	if base := filepath.Base(name); base == "." || base == ".." {
		name = resolved // a game takes its title from the name
	}
	location := Location{Source: console.Source{Name: name}, Path: resolved, given: path}
	location.working, _ = resolve(".") // a folder that was removed holds nothing to find
	location.openOnDisk()
	return location, nil
}

func (l *Location) openOnDisk() {
	path := l.Path
	l.FS = folderFS(path)
	way, _ := filepath.Rel(path, l.working) // there is none to another drive, nor to ""
	l.WorkingPath = filepath.ToSlash(way)
	l.Above = func(levels int) fs.FS { return folderFS(PathAbove(path, levels)) }
}

// PathAbove gives the folder that [console.Source.Above] opens.
func PathAbove(path string, levels int) string {
	return filepath.Join(path, strings.Repeat("../", levels))
}

func locateInZIP(archive, inside string) (Location, error) {
	resolved, err := resolve(archive)
	if err != nil {
		return Location{}, err
	}
	files, err := openZIP(resolved)
	if err != nil {
		return Location{}, pathError(archive, err)
	}
	root := Location{Source: console.Source{FS: files, Name: archive}, Path: resolved, Medium: Zipped, given: archive}
	return root.child(inside)
}

// resolve makes a path absolute and follows its links. It avoids filepath.Abs,
// which takes "../game" to the wrong place if the working folder is a link.
func resolve(path string) (string, error) {
	if filepath.IsAbs(path) {
		return filepath.EvalSymlinks(path)
	}
	working, err := os.Getwd()
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(working + string(filepath.Separator) + path)
}

func (l Location) child(name string) (_ Location, err error) {
	l.Name, l.Path, l.given = filepath.Join(l.Name, name), filepath.Join(l.Path, name), l.Join(name)
	if l.Medium != OnDisk {
		l.FS, err = fs.Sub(l.FS, filepath.ToSlash(name))
	} else {
		l.openOnDisk()
	}
	return l, err
}

// pathError words an error with the user's path and without the system call.
func pathError(path string, err error) error { return fmt.Errorf("%s: %w", path, diag.Cause(err)) }
