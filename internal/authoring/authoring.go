// Package authoring is all that the host sees of a machine's compilers: how
// sources become a game.
//
// A toolchain reads its project through a [console.Source] and writes nothing.
// What it looks at there, found or not, is what the build depends on: the host
// takes note, and opens the project afresh when one of those files changes.
package authoring

import (
	"io/fs"
	"testing/fstest"

	"phosphor/internal/console"
	"phosphor/internal/diag"
)

// Toolchain makes the games of one system. Its template is the bundled folder
// templates/NAME, where NAME is the system's.
type Toolchain struct {
	System console.System
	// Open recognises a project, or returns [console.ErrUnrecognized]. It is
	// offered every folder of a search, before any system is, so it is cheap.
	// Its errors may be diagnostics, with paths as in [Build.Messages].
	Open func(console.Source) (Project, error)
	// IsOutput reports whether a build could give a file of this name, in any
	// letter case. Such files are replaced or removed by the next build.
	IsOutput func(name string) bool
	// OneFile says that a build gives a single file, such as a ROM, and not a folder.
	OneFile bool
	// Borrowed matches a project's sources that would by themselves be another
	// system's programs. It is a folder and a name, in lower case, for [path.Match].
	Borrowed string
	// Check finds the faults of a game that System has opened. It may be nil.
	Check func(console.Game) diag.List
	// Language serves editors. It may be nil.
	Language Language
	// Decompile maps a game that System has opened to text made from its code. It may be nil.
	Decompile func(console.Game) *SourceMap
}

// Project is the sources of one game.
type Project interface {
	Build(Options) Build
}

// Options say what a build is for.
type Options struct {
	// KeepGoing asks for Files and Game in spite of errors, without the parts
	// that failed.
	KeepGoing bool
	// Lint asks also for the warnings that only `check` gives.
	Lint bool
	// ToRun says that Game will be booted and that Files are not wanted. A
	// toolchain may leave those out, and prepare what a run needs in the same pass.
	ToRun bool
}

// Build is what came of building a project.
type Build struct {
	// Messages holds every error and warning. Their paths are relative to the
	// project, with forward slashes.
	Messages diag.List
	// Files is the game as it is handed out: a folder with no folders in it.
	// Files and Game are nil if the build failed, and then Messages says why. A
	// language whose errors are reported by running gives a Game even so.
	Files Files
	Game  console.Game
	// Patched says that Game lacks nothing in spite of errors: each part that
	// failed comes from an earlier build that lies in the project.
	Patched bool
	// SourceMap works out Game's source map. It may be nil.
	SourceMap func() *SourceMap
	// UID tells the project from others of its title, if it has one.
	UID string
	// Updates are files of the project itself that must change, such as a lock
	// file. The host writes them after a build without errors, where it can.
	Updates Files
}

// Files holds the content of files by their slash-separated paths.
type Files map[string][]byte

// FS shows the files as a file system, without copying their content.
func (f Files) FS() fs.FS {
	files := make(fstest.MapFS, len(f))
	for name, data := range f {
		files[name] = &fstest.MapFile{Data: data}
	}
	return files
}
