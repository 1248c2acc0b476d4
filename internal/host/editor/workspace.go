// Package editor keeps the analyses of the files that an editor has open, for any
// machine and any protocol.
//
// A file belongs to the nearest project above it, or else stands alone. A project
// is read through the editor's unsaved buffers, and is read afresh when the disk
// changes. Paths are absolute, and spelled as the editor spells them.
package editor

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/diag"
)

// Workspace is the open files and their projects. It serves one goroutine at a time.
type Workspace struct {
	toolchains []authoring.Toolchain
	// onDiskChange is nil if nobody needs to know.
	onDiskChange func(takeIn func())
	watchers     sync.WaitGroup

	buffers  map[string]string
	homes    map[string]*Project // of the open files that have one
	projects map[identity]*Project
}

// NewWorkspace starts with no file open. When a project changes on disk, another
// goroutine calls onDiskChange, which must call takeIn as the workspace's one user.
func NewWorkspace(toolchains []authoring.Toolchain, onDiskChange func(takeIn func())) *Workspace {
	return &Workspace{
		toolchains: toolchains, onDiskChange: onDiskChange,
		buffers: map[string]string{}, homes: map[string]*Project{}, projects: map[identity]*Project{},
	}
}

// Edit opens a file, or gives an open one a new text.
func (w *Workspace) Edit(path, text string) {
	_, wasOpen := w.buffers[path]
	w.buffers[path] = text
	if !wasOpen {
		w.settle(path)
	}
	if project := w.homes[path]; project != nil {
		project.update(path)
		project.watch()
	}
}

// Buffer gives the text of an open file.
func (w *Workspace) Buffer(path string) (text string, isOpen bool) {
	text, isOpen = w.buffers[path]
	return text, isOpen
}

// Close goes back to what the disk has for a file.
func (w *Workspace) Close(path string) {
	if project := w.homes[path]; project != nil {
		if saved, err := project.readSaved(project.name(path)); err != nil || saved != w.buffers[path] {
			project.Reload()
		}
	}
	delete(w.buffers, path)
	delete(w.homes, path)
	w.dropUnused()
}

// Refresh finds the open files' projects again, as one may have come or gone.
// Those that cannot be watched are read afresh.
func (w *Workspace) Refresh() {
	for path := range w.buffers {
		w.settle(path)
	}
	w.dropUnused()
	for _, project := range w.projects {
		if !project.watched.Load() {
			project.Reload()
		}
		project.watch()
	}
}

// Reload is [Workspace.Refresh] when the disk is known to have changed.
func (w *Workspace) Reload() {
	w.Refresh()
	for _, project := range w.projects {
		project.Reload()
	}
}

// Stop closes every file. It returns a function that waits for the last call of
// onDiskChange, and so must be called while that can go ahead.
func (w *Workspace) Stop() (wait func()) {
	clear(w.buffers)
	clear(w.homes)
	w.dropUnused()
	return w.watchers.Wait
}

// Visit gives the project of any file, open or not, or nil. It serves until leave is called.
func (w *Workspace) Visit(path string) (_ *Project, leave func()) {
	project := w.homes[path]
	if project == nil && isFile(path) {
		project = w.find(path)
	}
	return project, w.dropUnused
}

// Messages gives the messages of all projects, by the path of their file. An error
// that is in no file shows in one of its project's open files.
func (w *Workspace) Messages() map[string]diag.List {
	byPath := map[string]diag.List{}
	shown, exists := map[*Project]bool{}, map[string]bool{}
	for _, open := range slices.Sorted(maps.Keys(w.homes)) {
		project := w.homes[open]
		if shown[project] {
			continue
		}
		shown[project] = true
		for _, message := range project.Analysis().Messages() {
			path := project.Path(message.File)
			if _, known := exists[path]; !known {
				exists[path] = w.homes[path] != nil || isFile(path)
			}
			switch {
			case exists[path]:
				byPath[path] = append(byPath[path], message)
			case message.Severity == diag.Error:
				byPath[open] = append(byPath[open], diag.Message{Text: message.Error(), Hint: message.Hint})
			}
		}
	}
	return byPath
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// Text gives a file's text as the editor shows it, which is empty if it cannot be read.
func (w *Workspace) Text(path string) string {
	if text, isOpen := w.buffers[path]; isOpen || !isFile(path) {
		return text
	}
	text, _ := readText(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	return text
}

// settle gives an open file its home.
func (w *Workspace) settle(path string) {
	old, project := w.homes[path], w.find(path)
	if project == nil {
		delete(w.homes, path)
		return
	}
	if w.homes[path] = project; old != nil && old != project {
		project.Reload()
	}
}

func (w *Workspace) find(path string) *Project {
	if project := w.projectAbove(filepath.Dir(path)); project != nil {
		return project
	}
	return w.aloneAt(path)
}

func (w *Workspace) projectAbove(folder string) *Project {
	for ; ; folder = filepath.Dir(folder) {
		if project := w.projectAt(folder); project != nil || folder == filepath.Dir(folder) {
			return project
		}
	}
}

func (w *Workspace) projectAt(folder string) *Project {
	files := newOverlay(folder, w.buffers)
	if files.disk == nil {
		return nil
	}
	for _, toolchain := range w.toolchains {
		if toolchain.Language == nil {
			continue
		}
		if _, err := toolchain.Open(files.source()); !errors.Is(err, console.ErrUnrecognized) {
			return w.adopt(identity{root: folder, machine: toolchain.System.Name}, toolchain.Language, files)
		}
	}
	return nil
}

func (w *Workspace) aloneAt(path string) *Project {
	files, name := newOverlay(filepath.Dir(path), w.buffers), filepath.Base(path)
	for _, toolchain := range w.toolchains {
		if toolchain.Language != nil && toolchain.Language.AnalyzeAlone(files.source(), name) != nil {
			return w.adopt(identity{files.root, name, toolchain.System.Name}, toolchain.Language, files)
		}
	}
	return nil
}

func (w *Workspace) adopt(id identity, language authoring.Language, files *overlay) *Project {
	if w.projects[id] == nil {
		w.projects[id] = &Project{identity: id, workspace: w, language: language, files: files}
	}
	return w.projects[id]
}

func (w *Workspace) dropUnused() {
	used := slices.Collect(maps.Values(w.homes))
	for id, project := range w.projects {
		if !slices.Contains(used, project) {
			delete(w.projects, id)
			if project.stopWatching != nil {
				project.stopWatching()
			}
		}
	}
}
