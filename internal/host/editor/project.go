package editor

import (
	"context"
	"io/fs"
	"path/filepath"
	"sync/atomic"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/host/watch"
)

// Project is a project's folder, or a file that stands alone.
type Project struct {
	identity
	workspace *Workspace
	language  authoring.Language
	files     *overlay
	// analysis is nil until it is needed, and while it changes: a panic leaves none half done.
	analysis authoring.Analysis

	stopWatching context.CancelFunc
	watched      atomic.Bool
}

type identity struct {
	root string
	// alone is the name of the file, if it is in no project.
	alone   string
	machine string
}

// Analysis gives what is known of the project now.
func (p *Project) Analysis() authoring.Analysis {
	if p.analysis != nil {
		return p.analysis
	}
	if p.alone != "" {
		p.analysis = p.language.AnalyzeAlone(p.files.source(), p.alone)
		return p.analysis
	}
	analysis := p.language.Analyze(p.files.source())
	for path, home := range p.workspace.homes {
		if home == p {
			analysis.Update(p.name(path))
		}
	}
	p.analysis = analysis
	return analysis
}

// Reload forgets all that was read.
func (p *Project) Reload() { p.analysis = nil }

func (p *Project) update(path string) {
	if analysis := p.analysis; analysis != nil {
		p.analysis = nil
		analysis.Update(p.name(path))
		p.analysis = analysis
	}
}

// Path gives the path of a file that the analysis names.
func (p *Project) Path(name string) string { return p.files.path(name) }

// Place gives the place of a whole file, as the analysis names it.
func (p *Project) Place(path string) diag.Place { return diag.Place{File: p.name(path)} }

func (p *Project) name(path string) string {
	name, _ := filepath.Rel(p.root, path) // both are absolute
	return filepath.ToSlash(name)
}

func (p *Project) readSaved(name string) (string, error) {
	if p.files.disk == nil {
		return "", fs.ErrNotExist
	}
	return readText(p.files.disk, name)
}

// watch analyses the project through a file system that notes what is read, and
// does so again when any of that changes. The first time is at once, in the
// caller's goroutine, so that the editor's first question needs no analysis besides.
func (p *Project) watch() {
	w, disk := p.workspace, p.files.disk
	if p.stopWatching != nil || p.alone != "" || w.onDiskChange == nil {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	p.stopWatching = stop
	p.watched.Store(true)
	first, firstDone := make(chan fs.FS), make(chan struct{})
	defer close(firstDone)
	w.watchers.Go(func() {
		defer close(first)
		defer p.watched.Store(false)
		started := false
		// Where watching fails, as past the system's limit, Refresh stands in for it.
		_ = watch.Run(ctx, p.files.resolved, disk, func(noting fs.FS) {
			if !started {
				started = true
				first <- noting
				<-firstDone
				return
			}
			w.onDiskChange(func() {
				if w.Refresh(); ctx.Err() == nil {
					p.readThrough(noting)
				}
			})
		})
	})
	if noting, ok := <-first; ok {
		p.readThrough(noting)
	}
}

// readThrough asks for the messages too, since an analysis may read nothing until then.
func (p *Project) readThrough(files fs.FS) {
	disk := p.files.disk
	defer func() { p.files.disk = disk }()
	p.files.disk = files
	p.Reload()
	_ = p.Analysis().Messages() // they are kept for whoever asks next
}
