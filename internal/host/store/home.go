package store

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"
	"unicode"

	"phosphor/internal/host/atomicfile"
)

// Home is the path of the folder where Phosphor keeps a user's data:
//
//	player.json                  the player's settings
//	games/NAME-HASH/game.json    which game this is
//	games/NAME-HASH/resume       where play stopped
//	games/NAME-HASH/saves/       the files that the game wrote
//	misses/NAME-HASH.json        what a project's game did not understand
//	examples/NAME/               resume and saves/ of a bundled game
type Home string

// UserHome finds the user's data folder.
func UserHome() (Home, error) {
	if chosen := os.Getenv("PHOSPHOR_DATA"); chosen != "" {
		absolute, err := filepath.Abs(chosen)
		return Home(absolute), err
	}
	base, err := dataFolder()
	if err != nil {
		return "", fmt.Errorf("no folder for saved games (set PHOSPHOR_DATA): %w", err)
	}
	return Home(filepath.Join(base, "phosphor")), nil
}

func dataFolder() (string, error) {
	if folder := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// Settings is the file of the player's settings, which all games share.
func (h Home) Settings() File { return File(filepath.Join(string(h), "player.json")) }

// Misses is the file of what the game of the project at place did not understand.
func (h Home) Misses(place string) File {
	return File(filepath.Join(string(h), "misses", folderName(place)+".json"))
}

// Examples is the path of the folder that holds each bundled game's.
func (h Home) Examples() string { return filepath.Join(string(h), "examples") }

// Example returns the folder of a bundled game, which its name alone decides.
func (h Home) Example(name string) GameFolder { return GameFolder(filepath.Join(h.Examples(), name)) }

// GameFolder is the path of one game's part of a [Home].
type GameFolder string

// Saves is the path of the folder for the files that the game writes.
func (g GameFolder) Saves() string { return filepath.Join(string(g), "saves") }

// Resume is the file that holds the place where play stopped.
func (g GameFolder) Resume() File { return File(filepath.Join(string(g), "resume")) }

func (g GameFolder) label() File { return File(filepath.Join(string(g), "game.json")) }

const labelVersion = 1

// label records which game a folder belongs to.
type label struct {
	Version int `json:"version"`
	// Path is where the game was last played from.
	Path   string    `json:"path"`
	Digest string    `json:"digest"`
	Played time.Time `json:"played"`
}

// Game returns the folder of the game at place, and makes it if need be. The
// place is an absolute path with no links in it, and may lead into a ZIP.
//
// A game is known by its place, so a rebuild keeps its folder and a copy gets
// its own. A game in a new place takes along the folder of one with the same
// digest that is no longer where it was.
func (h Home) Game(place, digest string) (GameFolder, error) {
	games := filepath.Join(string(h), "games")
	folder := GameFolder(filepath.Join(games, folderName(place)))
	if isGone(string(folder)) {
		if old, ok := findMoved(games, digest); ok {
			if err := atomicfile.Rename(atomicfile.Anywhere, string(old), string(folder)); err != nil {
				return "", err
			}
		}
	}
	if err := os.MkdirAll(folder.Saves(), 0o700); err != nil {
		return "", err
	}
	text, err := json.MarshalIndent(label{labelVersion, place, digest, time.Now()}, "", "\t")
	if err != nil {
		return "", err
	}
	return folder, folder.label().Write(append(text, '\n'))
}

// findMoved picks the last played of the folders whose game has left its place.
func findMoved(games, digest string) (found GameFolder, ok bool) {
	entries, _ := os.ReadDir(games) // what cannot be read offers no candidate
	var latest time.Time
	for _, entry := range entries {
		folder := GameFolder(filepath.Join(games, entry.Name()))
		var l label
		if text, err := folder.label().Read(); err != nil || json.Unmarshal(text, &l) != nil {
			continue
		}
		if l.Digest == digest && l.Played.After(latest) && isGone(l.Path) {
			found, latest, ok = folder, l.Played, true
		}
	}
	return found, ok
}

// isGone takes a path that leads into a file, such as a ZIP, to be still there.
func isGone(path string) bool {
	for at := path; at != filepath.Dir(at); at = filepath.Dir(at) {
		if info, err := os.Stat(at); !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
			return err == nil && info.IsDir() && at != path
		}
	}
	return true
}

// folderName is the game's name for people, then a hash of its place.
func folderName(place string) string {
	words := strings.FieldsFunc(strings.ToLower(filepath.Base(place)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	hash := sha256.Sum256([]byte(place))
	return strings.TrimPrefix(fmt.Sprintf("%.40s-%x", strings.Join(words, "-"), hash[:6]), "-")
}
