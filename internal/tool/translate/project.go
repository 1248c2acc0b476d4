package translate

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/authoring/manifest"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/machine/agi"
	"phosphor/internal/machine/agi/translation"
)

// What a translation's manifest says.
const (
	projectKind = "translation"
	originalKey = "original"
)

// Toolchain builds projects that are a PO file and the name of a game, so that a
// translation is played, checked, tested and exported like any other project.
// adventures builds the original, which may be one of the examples.
func Toolchain(adventures authoring.Toolchain, examples fs.FS) authoring.Toolchain {
	return authoring.Toolchain{
		System: adventures.System, IsOutput: adventures.IsOutput,
		Open: func(source console.Source) (authoring.Project, error) {
			m, err := manifest.Read(source, projectKind, originalKey, manifest.MainKey)
			return project{m, source, adventures, examples}, err
		},
	}
}

type project struct {
	manifest.Manifest
	source     console.Source
	adventures authoring.Toolchain
	examples   fs.FS
}

func (p project) Build(authoring.Options) authoring.Build {
	name := p.Settings[manifest.MainKey]
	if name == "" || p.Settings[originalKey] == "" {
		return failed(p.Fault(originalKey, errors.New(`a translation needs original = "FOLDER" and main = "FILE.po" under [translation]`)))
	}
	game, err := p.openOriginal()
	if err != nil {
		return failed(p.Fault(originalKey, err))
	}
	file, err := readPO(p.source.FS, path.Clean(name), name)
	if err != nil {
		return failed(err)
	}
	result := translation.Apply(game, file, name, p.Title)
	if result.Game == nil {
		return failed(result.Messages)
	}
	return authoring.Build{
		Messages: result.Messages, Files: authoring.Files(result.Files), Game: result.Game, UID: p.UID,
		SourceMap: func() *authoring.SourceMap { return p.adventures.Decompile(result.Game) },
	}
}

func failed(err error) authoring.Build { return authoring.Build{Messages: diag.Messages(err)} }

func (p project) openOriginal() (*agi.Game, error) {
	name := path.Clean(strings.ReplaceAll(p.Settings[originalKey], `\`, "/"))
	files, err := p.findOriginal(name)
	if err != nil {
		return nil, err
	}
	source := console.Source{FS: files, Name: name}
	sources, err := p.adventures.Open(source)
	if errors.Is(err, console.ErrUnrecognized) {
		game, err := agi.Open(source)
		if errors.Is(err, console.ErrUnrecognized) {
			err = fmt.Errorf("%s holds no AGI game or project", name)
		}
		return game, err
	} else if err != nil {
		return nil, err
	}
	game, isBuilt := sources.Build(authoring.Options{}).Game.(*agi.Game)
	if !isBuilt {
		return nil, fmt.Errorf("%s has errors, which phosphor check lists", name)
	}
	return game, nil
}

// findOriginal takes a name as the commands do: a folder, or else a bundled example.
func (p project) findOriginal(name string) (fs.FS, error) {
	files, inside, ok := p.source.Reach(name)
	if !ok {
		return nil, fmt.Errorf("%s is out of reach; give a path from the project, and for the studio one inside it", name)
	}
	for _, place := range []fs.FS{files, p.examples} {
		if info, err := fs.Stat(place, inside); err == nil && info.IsDir() {
			return fs.Sub(place, inside)
		} else if err == nil {
			return nil, fmt.Errorf("%s is a file; give the game's folder, and unpack a ZIP first", name)
		} else if inside != name {
			break // no example lies above
		}
	}
	return nil, fmt.Errorf("there is no folder %s", name)
}
