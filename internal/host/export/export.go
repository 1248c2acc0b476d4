// Package export writes a game as one web page that needs no network.
//
// The page is the one that package server serves, with its files inside it. In
// place of the socket it carries an [Engine], which is the same player built for
// wasm, and a cartridge, which is the game. The same game, options and engine
// always give the same bytes.
package export

import (
	"context"
	"fmt"
	"slices"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/cartridge"
	"phosphor/internal/host/loader"
)

// Options say how to export a game.
type Options struct {
	// Out is the path of the page.
	Out string
	// ID names the game's data in a browser. If it is empty, the game decides.
	ID string
	// Seed and Settings are as in [cartridge.Cartridge].
	Seed     *uint64
	Settings map[string]string
	// Engine gives a machine's engine, as [Builder.Engine] does.
	Engine func(ctx context.Context, machine string) (Engine, error)
}

var pageKind = atomicfile.Kind{Name: "a web page", Endings: []string{".html", ".htm"}, Marks: []string{"<!doctype html>"}}

// Write exports what [loader.Catalog.Identify] found. It returns a project's
// warnings, and some lines that sum up the export.
func Write(ctx context.Context, found loader.Opened, options Options) (warnings diag.List, summary string, err error) {
	if err := atomicfile.Check(options.Out, pageKind); err != nil {
		return nil, "", err
	}
	var build authoring.Build
	if found.Project != nil {
		build = found.Project.Build(authoring.Options{})
		if found.Game = build.Game; build.Game == nil || build.Messages.Err() != nil {
			return nil, "", build.Messages
		}
		// The lock file is what lets the next release read this one's saved games.
		warnings = slices.Concat(build.Messages, found.Project.Update(build))
	}
	game, err := pack(found, build.UID, options)
	if err != nil {
		return warnings, "", fmt.Errorf("%s: %w", found.Name, err)
	}
	engine, err := options.Engine(ctx, found.System.Name)
	if err != nil {
		return warnings, "", err
	}
	page, err := Page(game, engine)
	if err == nil {
		err = atomicfile.Write(options.Out, page)
	}
	if err != nil {
		return warnings, "", err
	}
	summary = fmt.Sprintf("Exported %s to %s: %.1f MB\nBrowsers keep its saved games under the id %s.\n", game.Title, options.Out, float64(len(page))/1e6, game.ID)
	if found.Project == nil && options.ID == "" {
		summary += fmt.Sprintf("If you change the game, export it with --id %s so that players keep them.\n", game.ID)
	}
	return warnings, summary, nil
}

// pack makes the cartridge of an opened game. It boots what it has packed, so
// that the author meets a fault before any player does.
func pack(opened loader.Opened, uid string, options Options) (*cartridge.Cartridge, error) {
	portable, ok := opened.Game.(console.Portable)
	if !ok {
		return nil, fmt.Errorf("%s games cannot be exported", opened.System.Name)
	}
	packed := &cartridge.Cartridge{ID: options.ID, Title: portable.Title(), Options: options.Settings, Seed: options.Seed}
	var err error
	if packed.Files, packed.Defaults, err = portable.Carry(); err != nil {
		return nil, err
	}
	if packed.ID == "" {
		if packed.ID, err = defaultID(opened, uid); err != nil {
			return nil, err
		}
	}
	game, err := packed.Open(opened.System)
	if err != nil {
		return nil, err
	}
	_, err = game.Boot(console.Env{Options: packed.Options, Disk: new(console.Disk)})
	return packed, err
}
