// Package project reads a BASIC project: a folder with a manifest, or one file by itself.
package project

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/authoring/manifest"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/machine/basic"
	"phosphor/internal/machine/basic/artwork"
	"phosphor/internal/machine/basic/lint"
	"phosphor/internal/machine/basic/syntax"
	"phosphor/internal/textfile"
)

// defaultMain is the program of a manifest that names none. Without it, the project is the prompt.
const defaultMain = "main.bas"

// Project is one program and the folder that holds it.
type Project struct {
	source   console.Source
	manifest manifest.Manifest
}

// Open recognises a project.
func Open(source console.Source) (*Project, error) {
	if source.File != "" && !slices.Contains(basic.System().Extensions, strings.ToLower(path.Ext(source.File))) {
		return nil, console.ErrUnrecognized
	}
	m, err := manifest.Read(source, basic.Name, manifest.MainKey, basic.DialectOption, basic.BudgetOption)
	return &Project{source, m}, err
}

// Main gives the path of the program's file, or "" for the prompt.
func (p *Project) Main() (string, error) {
	name, named := p.manifest.Settings[manifest.MainKey]
	if named {
		name, err := artwork.Clean(name)
		if err != nil && p.source.File == "" {
			return "", p.manifest.Fault(manifest.MainKey, errors.New("the program must be inside the project's folder"))
		}
		return cmp.Or(p.source.File, name), nil
	}
	entries, err := fs.ReadDir(p.source.FS, ".")
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), defaultMain) {
			return entry.Name(), nil
		} else if IsSource(entry.Name()) {
			name = entry.Name()
		}
	}
	if name != "" {
		return "", diag.Message{
			Place: diag.Place{File: manifest.File}, Text: "the project has no " + defaultMain,
			Hint: `name the program under [basic], as in main = "` + name + `"`,
		}
	}
	return "", err
}

// IsSource reports whether a name is that of a program's text.
func IsSource(name string) bool { return strings.EqualFold(path.Ext(name), ".bas") }

// Listing reads one of the folder's programs, with the manifest's settings.
func (p *Project) Listing(file string) (listing basic.Listing, err error) {
	if listing.File = file; file != "" {
		if listing.Text, err = p.read(file); err != nil {
			return listing, err
		}
	}
	if listing.Dialect = syntax.Detect(listing.Text); isTokenized(file) {
		listing.Dialect = syntax.C128
	}
	for _, key := range []string{basic.DialectOption, basic.BudgetOption} {
		if value, ok := p.manifest.Settings[key]; ok {
			if err := listing.Set(key, value); err != nil {
				return listing, p.manifest.Fault(key, err)
			}
		}
	}
	return listing, nil
}

func isTokenized(name string) bool { return strings.EqualFold(path.Ext(name), ".prg") }

func (p *Project) read(name string) (string, error) {
	limit := syntax.MaxSize
	if isTokenized(name) {
		limit = syntax.MaxPRGSize
	}
	data, err := textfile.ReadBytes(p.source.FS, name, limit)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", p.manifest.Fault(manifest.MainKey, errors.New("there is no file "+name))
	case err != nil:
		return "", diag.InFile(name, err)
	case isTokenized(name):
		return syntax.Detokenize(name, data)
	}
	text, err := textfile.Decode(name, data, syntax.MaxSize)
	return syntax.WithPlainSpaces(text), err
}

// Folders are where a program's images are: the working folder, and then its own.
func (p *Project) Folders(file string) (folders artwork.Folders) {
	if working, ok := p.source.Working(); ok {
		folders = append(folders, working)
	}
	if own, err := fs.Sub(p.source.FS, path.Dir(file)); err == nil && path.Dir(file) != "." {
		folders = append(folders, own)
	}
	return append(folders, p.source.FS)
}

// Build gives a game even for a program that ak refuses, since running it prints the error in ak's own form.
func (p *Project) Build(options authoring.Options) authoring.Build {
	file, err := p.Main()
	var listing basic.Listing
	if err == nil {
		listing, err = p.Listing(file)
	}
	if err != nil {
		return authoring.Build{Messages: diag.Messages(err)}
	}
	game := basic.NewGame(cmp.Or(p.manifest.Title, path.Base(p.source.Name)), listing, p.Folders(file))
	program := game.Program()
	build := authoring.Build{
		Game: game, UID: p.manifest.UID, Messages: lint.Refusals(program),
		SourceMap: func() *authoring.SourceMap { return sourceMap(program) },
	}
	if options.Lint {
		build.Messages = lint.Check(program, p.Folders(file))
	}
	if program.Refusal != nil || options.ToRun {
		return build
	}
	if build.Files, err = game.Files(); err != nil {
		build.Messages = append(build.Messages, diag.Errorf(diag.Place{File: file}, "%v", err))
	}
	return build
}
