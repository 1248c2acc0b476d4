package workshop

import (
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

// findTarget gives nil if the build can cost no file.
func findTarget(toolchain authoring.Toolchain, options BuildOptions) *target {
	info, err := os.Stat(options.Out)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 || options.Overwrite || !toolchain.OneFile {
		return nil
	}
	return &target{path: options.Out, info: info}
}

// watch gives the project with its reads of the target noted.
func (t *target) watch(project loader.Project) loader.Project {
	project.FS = readsOf{project.FS, t}
	if above := project.Above; above != nil {
		project.Above = func(levels int) fs.FS { return readsOf{above(levels), t} }
	}
	return project
}

// check spares a source even if it is of the game's kind, as a mission is.
func (t *target) check(toolchain authoring.Toolchain, name string, game []byte) error {
	if t.wasRead.Load() || isSource(toolchain, filepath.Base(t.path)) {
		return diag.Message{Text: t.path + " looks like a source file", Hint: "choose another name, or add --overwrite to replace it"}
	}
	kind := atomicfile.Binary
	if isSource(toolchain, name) {
		kind = atomicfile.Kind{Name: "a build of this game"}
	}
	// An earlier build is known by its start, whatever that looks like.
	const markSize = 32
	kind.Marks, kind.Force = []string{string(game[:min(len(game), markSize)])}, "--overwrite"
	return atomicfile.Check(t.path, kind)
}

func isSource(toolchain authoring.Toolchain, name string) bool {
	empty := console.Source{FS: authoring.Files{}.FS()}
	return toolchain.Language != nil && toolchain.Language.AnalyzeAlone(empty, name) != nil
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
