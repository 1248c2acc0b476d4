// Package loader finds the game at a path that a user gives.
//
// The path is a folder, a ZIP, a folder inside a ZIP ("games.zip/ruby"), one of
// a game's files, a project's source, or a bundled example's name. A folder or ZIP
// may wrap the game in further folders. A project is built on the way.
package loader

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"phosphor/internal/console"
)

// maxFolders ends the search of something like a home folder.
const maxFolders = 5000

// maxNamed is how many games a message lists.
const maxNamed = 10

var errNoGame = errors.New("no game found there")

// Find looks for the one game at path, for a tool that reads it in its own way.
// It offers folders to open, which answers [console.ErrUnrecognized] for those
// that hold no game.
func Find[T any](path string, open func(console.Source) (T, error)) (T, Location, error) {
	start, descend, err := locate(path)
	if err != nil {
		return *new(T), Location{}, err
	}
	return findFrom(start, descend, path, open)
}

func findFrom[T any](start Location, descend bool, path string, open func(console.Source) (T, error)) (T, Location, error) {
	var none T
	finds, err := search(start, descend, open)
	switch {
	case len(finds) > 1:
		return none, Location{}, severalGames(path, finds)
	case err != nil:
		return none, Location{}, err
	case len(finds) == 0 && descend:
		return none, Location{}, fmt.Errorf("%s: %w", path, errNoGame)
	case len(finds) == 0:
		return none, Location{}, fmt.Errorf("%s: not a game, a ZIP or one of a game's files", path)
	case finds[0].err != nil:
		return none, Location{}, fmt.Errorf("%s: %w", finds[0].Name, finds[0].err)
	}
	return finds[0].game, finds[0].Location, nil
}

// find is a folder that holds a game, which may be too damaged to open.
type find[T any] struct {
	Location
	game T
	err  error
}

// search goes breadth first, and does not look inside a game for more games.
func search[T any](start Location, descend bool, open func(console.Source) (T, error)) ([]find[T], error) {
	var finds []find[T]
	queue := []Location{start}
	for i := 0; i < len(queue); i++ {
		if i == maxFolders {
			return finds, fmt.Errorf("%s: more than %d folders to search; name the game's own", start.Name, maxFolders)
		}
		folder := queue[i]
		entries, err := fs.ReadDir(folder.FS, ".")
		if err != nil && i == 0 {
			return nil, pathError(folder.Name, err)
		} else if err != nil {
			continue // such as lost+found
		}
		if game, err := open(folder.Source); !errors.Is(err, console.ErrUnrecognized) {
			finds = append(finds, find[T]{folder, game, err})
			continue
		}
		for _, entry := range entries {
			if !descend || !entry.IsDir() || isLitter(entry.Name()) {
				continue
			}
			child, err := folder.child(entry.Name())
			if err != nil {
				return finds, err
			}
			queue = append(queue, child)
		}
	}
	return finds, nil
}

// isLitter reports whether a name is one that systems and tools leave about.
func isLitter(name string) bool { return name == "__MACOSX" || strings.HasPrefix(name, ".") }

func severalGames[T any](path string, finds []find[T]) error {
	var names strings.Builder
	for _, found := range finds[:min(len(finds), maxNamed)] {
		fmt.Fprintf(&names, "\n  %s", found.Name)
	}
	if len(finds) > maxNamed {
		fmt.Fprintf(&names, "\n  and %d more", len(finds)-maxNamed)
	}
	return fmt.Errorf("%s holds several games; name one of them:%s", path, names.String())
}
