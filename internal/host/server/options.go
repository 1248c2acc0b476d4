package server

import (
	"fmt"
	"io"

	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/misses"
	"phosphor/internal/host/player"
	"phosphor/internal/host/playtest"
	"phosphor/internal/host/store"
	"phosphor/internal/host/timeline"
	"phosphor/internal/host/userfile"
)

// Options say how to play a game.
type Options struct {
	Home store.Home
	// Port is the port to listen on, or 0 for any free one.
	Port int

	// Seed, Settings and Fresh are as in [player.Config].
	Seed     *uint64
	Settings map[string]string
	Fresh    bool
	// Record and Replay are paths of recordings, or empty. Record may also be a playtest's.
	Record, Replay string
	// Script is the path of a playtest to show, or empty.
	Script string
	// Playtest is one to show that is on no disk, or nil.
	Playtest *playtest.Script
	// Misses is as in [player.Config]. If it is nil, a project on disk gets its log in Home.
	Misses player.Misses

	// Ready is called once the page can be opened.
	Ready func(url, savesFolder string)
	// Report hears of each problem once.
	Report func(diag.Message)
	// Built hears a line about each rebuild that changed something.
	Built func(summary string)
}

var recordKind = atomicfile.Kind{Name: "a recording", Endings: []string{".rec", playtest.Extension}, Marks: []string{"Phosphor recording"}}

// configure gives a player its files.
func configure(game loader.Opened, options Options) (player.Config, error) {
	config := player.Config{
		Game: game.Game, Options: options.Settings, Seed: options.Seed, Fresh: options.Fresh,
		Settings: options.Home.Settings(), Report: options.Report, Transcript: transcriptAddress, Misses: options.Misses,
	}
	if config.Misses == nil && game.Project != nil && game.Medium == loader.OnDisk {
		config.Misses = misses.NewLog(options.Home.Misses(game.Path))
	}
	digest, err := game.Game.Digest()
	if err != nil {
		return config, fmt.Errorf("%s: %w", game.Name, err)
	}
	if options.Replay != "" {
		if config.Replay, err = userfile.Parse(options.Replay, readRecording); err != nil {
			return config, err
		}
		if err := game.System.CheckOptions(config.Replay.Options); err != nil {
			return config, fmt.Errorf("%s: %w", options.Replay, err)
		}
	}
	if options.Script != "" {
		if atomicfile.Same(options.Script, options.Record) {
			return config, fmt.Errorf("recording would replace the script %s; record to another file", options.Script)
		}
		if options.Playtest, err = playtest.Load(options.Script); err != nil {
			return config, err
		}
	}
	if options.Playtest != nil {
		if config.Replay, config.Script, err = stageScript(game, options); err != nil {
			return config, err
		}
	}
	if options.Record != "" {
		// Better to fail now than after an hour of play.
		if err := atomicfile.Check(options.Record, recordKind); err != nil {
			return config, err
		}
		if config.Transcribing = playtest.IsScript(options.Record); !config.Transcribing {
			config.Recording = store.File(options.Record)
		}
	}
	folder, err := GameFolder(game, digest, options.Home)
	if err != nil {
		return config, fmt.Errorf("no folder for saved games (set PHOSPHOR_DATA): %w", err)
	}
	if config.Resume = folder.Resume(); config.Transcribing {
		config.Resume = noFile{}
	}
	config.Saves, err = store.OpenSaves(folder.Saves())
	return config, err
}

// GameFolder is where a game keeps its saves and its place.
func GameFolder(game loader.Opened, digest string, home store.Home) (store.GameFolder, error) {
	if game.Medium == loader.Bundled {
		return home.Example(game.Name), nil
	}
	return home.Game(game.Identity(), digest)
}

func readRecording(_ string, file io.Reader) (*timeline.Recording, error) {
	return timeline.ReadRecording(file)
}
