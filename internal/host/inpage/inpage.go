// Package inpage runs a player inside an exported page. It is to the browser what
// package server is to the user's computer: it gives the player its storage, and
// the page its answers. Only the files that end in _js.go know JavaScript.
package inpage

import (
	"bytes"
	"fmt"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/cartridge"
	"phosphor/internal/host/player"
	"phosphor/internal/host/store"
	"phosphor/internal/host/timeline"
)

// Game is a cartridge in play. It is not safe for concurrent use.
type Game struct {
	*player.Player
	system console.System
	config player.Config
	saves  *store.Saves
}

// Start readies the game of an encoded cartridge, where it was left or new.
func Start(system console.System, encoded []byte, storage Storage) (*Game, error) {
	carried, err := cartridge.Decode(encoded)
	if err != nil {
		return nil, err
	}
	game, err := carried.Open(system)
	if err != nil {
		return nil, err
	}
	home := folder{storage, keyPrefix}.sub(system.Name).sub(carried.ID)
	g := &Game{system: system, saves: store.NewSaves(home.sub("saves"))}
	// A browser's storage is hard to mend, so a fault there must not keep anyone
	// from playing. The first Keep meets it again, and tells them.
	_ = g.saves.Reload()
	g.config = player.Config{
		Game: game, Options: carried.Options, Seed: carried.Seed,
		Saves: g.saves, Resume: home.file("resume"), Settings: home.file("settings"),
		// A page that is paused must hear of storage that fails.
		Live:   true,
		Report: func(diag.Message) {}, // the page hears of each problem too
	}
	g.Player, err = player.New(g.config)
	return g, err
}

// Saves returns the saved games, also those that the browser refused to store.
func (g *Game) Saves() map[string][]byte { return g.saves.Files() }

// AddSave brings in a saved game, in place of any of that name.
func (g *Game) AddSave(name string, data []byte) error {
	disk, err := g.saves.Disk()
	if err != nil {
		return err
	}
	if err := disk.Write(name, data); err != nil {
		return err
	}
	g.saves.Collect(disk)
	_ = g.Keep() // the player tells the page of a failure, and tries again
	return nil
}

// Replay shows a recording. After an error the game plays on as it was.
func (g *Game) Replay(data []byte) error {
	recording, err := timeline.ReadRecording(bytes.NewReader(data))
	if err != nil {
		return err
	}
	if err := g.system.CheckOptions(recording.Options); err != nil {
		return err
	}
	config := g.config
	config.Replay = recording
	next, err := player.New(config)
	if err != nil {
		return err
	}
	if err := g.Keep(); err != nil {
		return fmt.Errorf("the recording was not opened: %w", err)
	}
	g.Player = next
	return nil
}
