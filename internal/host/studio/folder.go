package studio

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/server"
	"phosphor/internal/textfile"
)

const (
	// maxFileSize is the most that a build reads of one file.
	maxFileSize = 16 << 20
	// maxListed is ten times what the largest game has.
	maxListed = 20000
)

// errChanged says that a file is not as the page last saw it.
var errChanged = errors.New("has changed on disk")

// folder is a project's folder. No name leads out of it, by ".." or by a link.
type folder struct {
	root  *os.Root
	files fs.FS
	// changing makes a check of a file and the change to it one step.
	changing sync.Mutex
}

func (f *folder) close() { _ = f.root.Close() } // nothing is written through it later

// checkName keeps the page from hidden files, such as Git's hooks.
func checkName(name string) error {
	if _, err := filepath.Localize(name); err != nil || strings.Contains(name, `\`) {
		return fmt.Errorf("%q is not a path inside the project", name)
	}
	if strings.Contains("/"+name, "/.") {
		return fmt.Errorf("%s: the studio leaves hidden files alone", name)
	}
	return nil
}

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%x", sum[:12])
}

// read gives a file and its version, which is "" if there is no such file.
func (f *folder) read(name string) (content []byte, version string, err error) {
	if err := checkName(name); err != nil {
		return nil, "", err
	}
	content, err = textfile.ReadBytes(f.files, name, maxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, "", nil
	} else if err != nil {
		return nil, "", diag.InFile(name, err)
	}
	return content, digest(content), nil
}

// write replaces a file that still has the version base, and gives its new version.
func (f *folder) write(name, base string, content []byte) (string, error) {
	f.changing.Lock()
	defer f.changing.Unlock()
	if err := errors.Join(f.checkVersion(name, base), textfile.CheckSize(name, len(content), maxFileSize)); err != nil {
		return "", err
	}
	if err := f.root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return "", diag.InFile(name, err)
	}
	file, err := atomicfile.CreateIn(f.root, name)
	if err != nil {
		return "", err
	}
	defer file.Discard()
	if _, err := file.Write(content); err != nil {
		return "", err
	}
	return digest(content), file.CommitIf(func() error { return f.checkVersion(name, base) })
}

func (f *folder) checkVersion(name, base string) error {
	_, version, err := f.read(name)
	if err == nil && version != base {
		return fmt.Errorf("%s %w", name, errChanged)
	}
	return err
}

func (f *folder) create(name string, content []byte) error {
	_, err := f.write(name, "", content)
	if errors.Is(err, errChanged) {
		return fmt.Errorf("%s exists already", name)
	}
	return err
}

// rename moves a file or a folder, and never onto another.
func (f *folder) rename(from, to string) error {
	if err := errors.Join(checkName(from), checkName(to)); err != nil {
		return err
	}
	f.changing.Lock()
	defer f.changing.Unlock()
	old, err := f.root.Lstat(from)
	if err != nil {
		return diag.InFile(from, err)
	}
	// Where letter case plays no part, a new spelling finds the file itself.
	if other, err := f.root.Lstat(to); err == nil && !os.SameFile(old, other) {
		return fmt.Errorf("%s exists already", to)
	}
	if err := f.root.MkdirAll(path.Dir(to), 0o777); err != nil {
		return diag.InFile(to, err)
	}
	return diag.InFile(to, errors.Unwrap(atomicfile.Rename(f.root, from, to))) // an [os.LinkError] repeats both names
}

// remove deletes a file once keep has stored its content.
func (f *folder) remove(name string, keep func(content []byte) error) error {
	f.changing.Lock()
	defer f.changing.Unlock()
	content, version, err := f.read(name)
	if err != nil || version == "" {
		return err
	}
	if err := keep(content); err != nil {
		return err
	}
	return diag.InFile(name, f.root.Remove(name))
}

func (f *folder) serveFile(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("path")
	switch content, version, err := f.read(name); {
	case err != nil:
		http.Error(w, err.Error(), http.StatusForbidden)
	case version == "":
		http.NotFound(w, r)
	default:
		// A project's own page must not run with the studio's rights.
		server.Allow(w, "sandbox", "script-src 'none'")
		if !strings.HasPrefix(http.DetectContentType(content), "image/") {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
	}
}

// listFiles gives the files that a user edits. It looks at each, so that a watch
// on files sees any of them change. cut says that there are more than it gives.
func listFiles(files fs.FS) (names []string, cut bool) {
	names = []string{}
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error { // the function fails on nothing
		switch {
		case err != nil || name == ".":
		case len(names) > maxListed:
			return fs.SkipAll
		case entry.IsDir():
			if checkName(name) != nil || name == loader.BuildFolder || entry.Name() == "node_modules" {
				return fs.SkipDir
			}
		case checkName(name) == nil:
			if info, err := fs.Stat(files, name); err == nil && !info.IsDir() {
				names = append(names, name)
			}
		}
		return nil
	})
	return names[:min(len(names), maxListed)], len(names) > maxListed
}
