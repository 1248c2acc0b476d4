package watch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/fsnotify/fsnotify"
)

// inputs is a file system that watches what is opened through it. A name is
// watched before it is read, so no change can fall between the two.
type inputs struct {
	root  string
	files fs.FS
	*notes
}

// notes is what has been opened, through any number of inputs.
type notes struct {
	notifier *fsnotify.Watcher

	// names holds each path that was ever opened, and true for a folder. It has
	// them in lower case, as some systems open a file by any case.
	namesMu sync.Mutex
	names   map[string]bool

	// watched lasts for one run, as a folder that is replaced loses its watch.
	watchedMu sync.Mutex
	watched   map[string]bool
	failure   error
}

// track runs a job, and says whether all that it read could be watched.
func (in *inputs) track(job func(fs.FS)) error {
	in.watched = map[string]bool{}
	job(in)
	return in.failure
}

// Open watches only what files itself can reach, so a sealed folder stays sealed.
func (in *inputs) Open(name string) (fs.File, error) {
	if fs.ValidPath(name) {
		in.follow(name)
	}
	return in.files.Open(name)
}

func (in *inputs) follow(name string) {
	in.lead(name)
	info, err := fs.Stat(in.files, name)
	if err != nil {
		return
	}
	paths := []string{in.path(name)}
	if target, err := filepath.EvalSymlinks(paths[0]); err == nil && target != paths[0] {
		paths = append(paths, target)
		if inside, err := filepath.Rel(in.root, target); err == nil && filepath.IsLocal(inside) {
			in.lead(filepath.ToSlash(inside))
		} else {
			in.watch(filepath.Dir(target))
		}
	}
	for _, path := range paths {
		if in.note(path, info.IsDir()); info.IsDir() {
			in.watch(path)
		}
	}
}

// lead watches for a name and, from the root down, for the folders that lead to it:
// any of them may be made, removed or renamed.
func (in *inputs) lead(name string) {
	if name == "." {
		return
	}
	parent := path.Dir(name)
	in.lead(parent)
	in.note(in.path(name), false)
	if folder := in.path(parent); !in.isWatched(folder) {
		if _, err := fs.Stat(in.files, parent); err == nil {
			in.watch(folder)
		}
	}
}

func (in *inputs) path(name string) string { return filepath.Join(in.root, filepath.FromSlash(name)) }

func (in *inputs) note(path string, isFolder bool) {
	in.namesMu.Lock()
	defer in.namesMu.Unlock()
	key := strings.ToLower(path)
	in.names[key] = in.names[key] || isFolder
}

func (in *inputs) isWatched(folder string) bool {
	in.watchedMu.Lock()
	defer in.watchedMu.Unlock()
	return in.watched[folder]
}

func (in *inputs) watch(folder string) {
	in.watchedMu.Lock()
	defer in.watchedMu.Unlock()
	if in.watched[folder] {
		return
	}
	in.watched[folder] = true
	// What is missing or locked is the job's to report, and its parent is watched.
	if err := in.notifier.Add(folder); err != nil && !errors.Is(err, fs.ErrPermission) {
		if _, absent := os.Stat(folder); absent == nil && !errors.Is(err, fs.ErrNotExist) {
			in.failure = fmt.Errorf("%s: %w", folder, err)
		}
	}
}

// listen calls changed for each event that matters, until the notifier closes.
func (in *inputs) listen(changed func()) {
	for {
		select {
		case event, open := <-in.notifier.Events:
			if !open {
				return
			}
			if in.matters(event) {
				changed()
			}
		case _, open := <-in.notifier.Errors:
			if !open {
				return
			}
			changed() // events were lost
		}
	}
}

// matters holds for a change to an input, or to the listing of an opened folder.
// Hidden files, such as an editor's drafts, come and go with every keystroke.
func (in *inputs) matters(event fsnotify.Event) bool {
	in.namesMu.Lock()
	defer in.namesMu.Unlock()
	path := strings.ToLower(event.Name)
	if _, isInput := in.names[path]; isInput {
		return event.Op != fsnotify.Chmod
	}
	return in.names[filepath.Dir(path)] && !strings.HasPrefix(filepath.Base(path), ".") &&
		event.Has(fsnotify.Create|fsnotify.Remove|fsnotify.Rename)
}
