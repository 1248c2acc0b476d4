package loader

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/authoring/manifest"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
)

// ProjectFile marks a bundled example, and holds its title.
const ProjectFile = manifest.File

// BuildFolder is where in a project its game is built, unless the user says.
const BuildFolder = "build"

// Catalog is all that the program can open.
type Catalog struct {
	Systems    []console.System
	Toolchains []authoring.Toolchain
	// Examples holds a folder for each bundled project, and the templates.
	Examples fs.FS
}

// Opened is a game, the system that runs it and where it was found.
type Opened struct {
	System console.System
	Game   console.Game
	Location
	// Project is what the game is built from, or nil.
	Project *Project

	sourceMap func() *authoring.SourceMap
}

// SourceMap works out which text each instruction comes from: the project's, or
// else decompiled. It is empty if the machine has neither.
func (o Opened) SourceMap() *authoring.SourceMap {
	if o.sourceMap == nil {
		return &authoring.SourceMap{}
	}
	return o.sourceMap()
}

// Open finds the one game at path. A project is built, and nothing is written.
func (c Catalog) Open(path string) (Opened, error) {
	found, err := c.Identify(path)
	if err != nil {
		return found, err
	}
	return found.Built()
}

// OpenToPlay is [Catalog.Open], but a project with errors still opens if it holds
// an earlier build of the parts that failed, as other tools' projects do. Its
// errors then come back as warnings.
func (c Catalog) OpenToPlay(path string) (Opened, diag.List, error) {
	opened, err := c.Open(path)
	if err == nil || opened.Project == nil {
		return opened, nil, err
	}
	build := opened.Project.Build(authoring.Options{KeepGoing: true, ToRun: true})
	if !build.Patched {
		return opened, nil, err
	}
	for i := range build.Messages {
		build.Messages[i].Severity = diag.Warning
	}
	opened.Game, opened.sourceMap = build.Game, build.SourceMap
	return opened, build.Messages, nil
}

// OpenExample opens a bundled example, whatever the working folder holds.
func (c Catalog) OpenExample(name string) (Opened, error) {
	start, ok := c.example(name)
	if !ok {
		return Opened{}, pathError(name, fs.ErrNotExist)
	}
	found, location, err := findFrom(start, false, name, c.recognize)
	if err != nil {
		return found, err
	}
	return found.at(location).Built()
}

// Identify is [Catalog.Open] without the build: a project has no Game yet.
func (c Catalog) Identify(path string) (Opened, error) {
	if system, ok := c.systemOf(path); ok {
		return c.identifyFile(system, path)
	}
	found, location, err := FindIn(c, path, c.recognize)
	// What lone programs were built into may be out of date, so it does not stand for them.
	isLastBuild := err == nil && found.Project == nil && atomicfile.Same(location.Path, filepath.Join(path, BuildFolder))
	if isLastBuild || errors.Is(err, errNoGame) {
		if program, system := c.firstProgramIn(path); program != "" && (!isLastBuild || system == found.System.Name) {
			return Opened{}, diag.Message{Text: path + " holds programs, but is no project", Hint: "name one, such as " + program}
		}
	}
	return found.at(location), err
}

// firstProgramIn gives the path of a file in a folder that is a game by itself, and its system's name.
func (c Catalog) firstProgramIn(folder string) (path, system string) {
	entries, _ := os.ReadDir(folder) // a ZIP has none to name
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if system, ok := c.systemOf(path); ok {
			return path, system.Name
		}
	}
	return "", ""
}

// FindIn is [Find] for a path that may also be an example's name.
func FindIn[T any](c Catalog, path string, open func(console.Source) (T, error)) (T, Location, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		if start, ok := c.example(path); ok {
			return findFrom(start, false, path, open)
		}
	}
	return Find(cmp.Or(c.projectOf(path), path), open)
}

// projectOf gives the nearest project above a source file, or "".
func (c Catalog) projectOf(path string) string {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return ""
	}
	folder, err := locateFolder(filepath.Dir(path))
	if err != nil || !c.isSource(folder.Source, filepath.Base(path)) {
		return ""
	}
	for c.recognizeProject(folder.Source) == nil {
		parent, err := locateFolder(filepath.Join(folder.given, ".."))
		if err != nil || parent.Path == folder.Path {
			return ""
		}
		folder = parent
	}
	return folder.given
}

func (c Catalog) isSource(folder console.Source, name string) bool {
	return slices.ContainsFunc(c.Toolchains, func(t authoring.Toolchain) bool {
		return t.Language != nil && t.Language.AnalyzeAlone(folder, name) != nil
	})
}

// FindBuilt is [FindIn] for a tool that reads built games alone. It builds a
// project, and offers the result to open.
func FindBuilt[T any](c Catalog, path string, open func(console.Source) (T, error)) (T, Location, error) {
	type either struct {
		game    T
		project *Project
	}
	found, location, err := FindIn(c, path, func(source console.Source) (either, error) {
		if project := c.recognizeProject(source); project != nil {
			return either{project: project}, nil
		}
		game, err := open(source)
		return either{game: game}, err
	})
	if err != nil || found.project == nil {
		return found.game, location, err
	}
	found.project.Location = location
	build := found.project.Build(authoring.Options{})
	if build.Game == nil {
		return found.game, location, build.Messages
	}
	if game, ok := build.Game.(T); ok {
		return game, location, nil // it knows the project's settings, as the files do not
	}
	game, err := open(console.Source{FS: build.Files.FS(), Name: location.Name})
	if err != nil {
		err = pathError(location.Name, err)
	}
	return game, location, err
}

// recognize asks the toolchains first: other tools build a game into its
// project's own folder, where it may be out of date.
func (c Catalog) recognize(source console.Source) (Opened, error) {
	if project := c.recognizeProject(source); project != nil {
		return Opened{System: project.Toolchain.System, Project: project}, nil
	}
	for _, system := range c.Systems {
		if game, err := system.Open(source); !errors.Is(err, console.ErrUnrecognized) {
			return Opened{System: system, Game: game, sourceMap: c.decompiler(system, game)}, err
		}
	}
	return Opened{}, console.ErrUnrecognized
}

func (c Catalog) decompiler(system console.System, game console.Game) func() *authoring.SourceMap {
	for _, toolchain := range c.Toolchains {
		if toolchain.System.Name == system.Name && toolchain.Decompile != nil {
			return func() *authoring.SourceMap { return toolchain.Decompile(game) }
		}
	}
	return nil
}

// recognizeProject leaves a project's faults for its build to report.
func (c Catalog) recognizeProject(source console.Source) *Project {
	for _, toolchain := range c.Toolchains {
		if _, err := toolchain.Open(source); !errors.Is(err, console.ErrUnrecognized) {
			return &Project{Toolchain: toolchain}
		}
	}
	return nil
}

func (c Catalog) example(name string) (Location, bool) {
	if c.Examples == nil || strings.Contains(name, "/") {
		return Location{}, false
	}
	if _, err := fs.Stat(c.Examples, name+"/"+ProjectFile); err != nil {
		return Location{}, false
	}
	files, err := fs.Sub(c.Examples, name)
	return Location{Source: console.Source{FS: files, Name: name}, Path: name, Medium: Bundled, given: name}, err == nil
}

func (o Opened) at(location Location) Opened {
	if o.Location = location; o.Project != nil {
		o.Project.Location = location
	}
	return o
}

// Built gives the game with its project built afresh, if it has one.
func (o Opened) Built() (Opened, error) {
	if o.Project == nil {
		return o, nil
	}
	build := o.Project.Build(authoring.Options{ToRun: true})
	if o.Game, o.sourceMap = build.Game, build.SourceMap; o.Game == nil {
		return o, build.Messages
	}
	return o, nil
}
