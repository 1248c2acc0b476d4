// Package snakes is Snake Fight, in which snakes are programmed with cards.
//
// A game is a folder of snake files, or just one. The player fights and copies
// them, and keeps snakes of their own on the disk.
package snakes

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/machine/snakes/library"
	"phosphor/internal/machine/snakes/screens"
	"phosphor/internal/machine/snakes/snakefile"
)

const (
	// Name is the system's.
	Name = "snakes"
	// MaxFiles is the most snakes that a game has.
	MaxFiles = 10_000

	title       = "Snake Fight"
	snakeOption = "snake"
)

// System is the machine as the host sees it.
func System() console.System {
	return console.System{
		Name:       Name,
		Extensions: []string{snakefile.Extension},
		Options:    []console.Option{{Name: snakeOption, Help: "the file of the project's snake to start with"}},
		Open:       open,
	}
}

func open(source console.Source) (console.Game, error) {
	names := []string{source.File}
	if source.File == "" {
		names = Files(source.FS)
	}
	if len(names) == 0 {
		return nil, console.ErrUnrecognized
	}
	game, faults := Load(source.FS, names, "", source.File)
	if err := faults.Err(); err != nil {
		return nil, err
	}
	return game, nil
}

// Files lists the snake files at the top of a folder.
func Files(folder fs.FS) (names []string) {
	entries, _ := fs.ReadDir(folder, ".") // a folder that cannot be read has none
	for _, entry := range entries {
		if !entry.IsDir() && snakefile.IsFileName(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}

// ReadFile reads as much of a file as shows whether it is a snake's.
func ReadFile(folder fs.FS, name string) ([]byte, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, diag.InFile(name, err)
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, snakefile.MaxBytes+1))
}

// Game is the snakes of a project.
type Game struct {
	title, first string
	// Entries are the snakes that have no fault.
	Entries []*library.Entry
}

// Load makes a game of the files that can be read, and gives the faults of the
// others. The title and the file to start with may be empty.
func Load(folder fs.FS, names []string, gameTitle, first string) (*Game, diag.List) {
	game := &Game{title: cmp.Or(gameTitle, title)}
	if len(names) > MaxFiles {
		return game, diag.List{diag.Errorf(diag.Place{}, "there are more than %d snake files", MaxFiles)}
	}
	var faults diag.List
	for _, name := range names {
		data, err := ReadFile(folder, name)
		if err != nil {
			faults = append(faults, diag.Messages(err)...)
		} else if entry := library.Read(library.Project, name, data); entry.Faults != nil {
			faults = append(faults, entry.Faults...)
		} else if game.Entries = append(game.Entries, entry); name == first {
			game.first = first
		}
	}
	return game, faults
}

// Title is the game's name.
func (g *Game) Title() string { return g.title }

// bare gives the snakes without their authors' comments and layout. The machine,
// the digest and an export all see only this, so one digest means one run.
func (g *Game) bare() []*library.Entry {
	entries := slices.Clone(g.Entries)
	for i, entry := range entries {
		if entry.Seal == nil {
			entries[i] = new(*entry)
			entries[i].Data = entry.Format()
		}
	}
	return entries
}

// Files gives the game as it is handed out.
func (g *Game) Files() map[string][]byte {
	files := map[string][]byte{}
	for _, entry := range g.bare() {
		files[entry.FileName] = entry.Data
	}
	return files
}

// Digest identifies the snakes.
func (g *Game) Digest() (string, error) {
	sum, files := sha256.New(), g.Files()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(sum, "%q %q\n", name, files[name])
	}
	return fmt.Sprintf("%x", sum.Sum(nil)), nil
}

// Carry gives the files of an export.
func (g *Game) Carry() (files map[string][]byte, defaults map[string]string, err error) {
	return g.Files(), map[string]string{snakeOption: g.first}, nil
}

// Boot starts the game.
func (g *Game) Boot(env console.Env) (console.Machine, error) {
	return screens.New(env, g.bare(), cmp.Or(env.Options[snakeOption], g.first))
}
