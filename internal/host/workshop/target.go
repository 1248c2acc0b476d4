package workshop

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/loader"
)

// target is the file that a game of one file is about to replace.
type target struct {
	path string
	info fs.FileInfo
	// wasRead says that the build has taken it in, as it may a binary.
	wasRead atomic.Bool
}

// findTarget gives nil if the build can cost no file. Otherwise it has the project tell what it reads.
func findTarget(project *loader.Project, options BuildOptions) *target {
	info, err := os.Stat(options.Out)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 || options.Overwrite || !project.Toolchain.OneFile {
		return nil
	}
	t := &target{path: options.Out, info: info}
	project.FS = readsOf{project.FS, t}
	if above := project.Above; above != nil {
		project.Above = func(levels int) fs.FS { return readsOf{above(levels), t} }
	}
	return t
}

// check spares a source even if it is of the game's kind, as a mission is.
func (t *target) check(toolchain authoring.Toolchain, game []byte) error {
	empty := console.Source{FS: authoring.Files{}.FS()}
	if t.wasRead.Load() || toolchain.Language != nil && toolchain.Language.AnalyzeAlone(empty, filepath.Base(t.path)) != nil {
		return diag.Message{Text: t.path + " looks like a source file", Hint: "choose another name, or add --overwrite to replace it"}
	}
	kind := atomicfile.Binary
	if kind.Force = "--overwrite"; !kind.Holds(game) { // text has no mark, so a name with no ending must do
		firstLine, _, _ := bytes.Cut(game, []byte("\n"))
		kind.Name, kind.Endings, kind.Marks = "a built game", append([]string{""}, kind.Endings...), []string{string(firstLine) + "\n"}
	}
	return atomicfile.Check(t.path, kind)
}

// readsOf notes when a folder's reader opens the target.
type readsOf struct {
	folder fs.FS
	target *target
}

func (r readsOf) Stat(name string) (fs.FileInfo, error) { return fs.Stat(r.folder, name) }

func (r readsOf) Open(name string) (fs.File, error) {
	if info, err := r.Stat(name); err == nil && os.SameFile(info, r.target.info) {
		r.target.wasRead.Store(true)
	}
	return r.folder.Open(name)
}
