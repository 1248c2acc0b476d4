// Package cache keeps what the program builds for itself on first use.
package cache

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"phosphor/internal/host/atomicfile"
)

// Folder gives the path of one part of the user's cache.
func Folder(part string) (string, error) {
	folder, err := os.UserCacheDir()
	return filepath.Join(folder, "phosphor", part), err
}

// Key changes with the salt, and with the name or content of any file at or under the roots.
func Key(salt string, files fs.FS, roots ...string) (string, error) {
	hash := sha256.New()
	hash.Write([]byte(salt))
	for _, root := range roots {
		err := fs.WalkDir(files, root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			content, err := fs.ReadFile(files, name)
			hash.Write(fmt.Appendf(nil, "\x00%s\x00%d\x00", name, len(content)))
			hash.Write(content)
			return err
		})
		if err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:12]), nil
}

const (
	draftPattern = "draft-*"
	// abandonedAfter is far longer than any build.
	abandonedAfter = 24 * time.Hour
)

// Fill makes the folder at path by calling build, unless it is there. The folder
// appears whole or not at all, so a kill or two programs at once need no lock.
func Fill(path string, build func(draft string) error) error {
	if exists(path) {
		return nil
	}
	parent := filepath.Dir(path)
	if err := os.MkdirAll(parent, 0o700); err != nil {
		return err
	}
	sweep(parent)
	draft, err := os.MkdirTemp(parent, draftPattern)
	if err != nil {
		return err
	}
	defer discard(draft)
	if err := build(draft); err != nil {
		return err
	}
	if err := atomicfile.Rename(atomicfile.Anywhere, draft, path); err != nil && !exists(path) {
		return err
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// sweep removes the drafts of programs that were killed.
func sweep(parent string) {
	drafts, _ := fs.Glob(os.DirFS(parent), draftPattern) // the pattern is sound
	for _, name := range drafts {
		if info, err := os.Stat(filepath.Join(parent, name)); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			discard(filepath.Join(parent, name))
		}
	}
}

// discard leaves what it cannot remove to a later sweep.
func discard(draft string) { _ = os.RemoveAll(draft) }
