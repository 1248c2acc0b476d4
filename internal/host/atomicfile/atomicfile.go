// Package atomicfile writes files so that a reader, or a crash, finds either
// the old content or all of the new.
//
// A new file gets the usual permissions and a replaced one keeps its own. A
// symbolic link stays, and its target is replaced. What cannot be replaced,
// such as a pipe or /dev/null, is written in place. A program that is killed
// leaves a hidden draft, which the next one to write in that folder removes.
//
// A path that the user names for a result goes through [Check] first.
package atomicfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"phosphor/internal/diag"
)

// Write replaces the file at path with data.
func Write(path string, data []byte) error { return WriteIn(Anywhere, path, data) }

// WriteIn is [Write] within a tree.
func WriteIn(tree Tree, path string, data []byte) error {
	return Stream(tree, path, func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	})
}

// Stream is [WriteIn] for content that is made as it is written. If that fails, the old file stays.
func Stream(tree Tree, path string, write func(io.Writer) error) error {
	file, err := CreateIn(tree, path)
	if err != nil {
		return err
	}
	defer file.Discard()
	if err := write(file); err != nil {
		return err
	}
	return file.Commit()
}

// WriteWithFolders is [WriteIn], and first makes the folders that the path lacks.
func WriteWithFolders(tree Tree, path string, data []byte) error {
	if err := tree.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, diag.Cause(err))
	}
	return WriteIn(tree, path, data)
}

// File is new content on its way to a path. It is not buffered.
type File struct {
	tree      Tree
	path      string // as the caller gave it, for messages
	target    string // what Commit replaces; empty if the path is written in place
	draft     *os.File
	draftPath string
	failed    error
}

// Create starts a file, and fails at once if the path cannot be written. The
// path is untouched until [File.Commit]. The caller defers [File.Discard].
func Create(path string) (*File, error) { return CreateIn(Anywhere, path) }

// CreateIn is [Create] within a tree.
func CreateIn(tree Tree, path string) (*File, error) {
	f := &File{tree: tree, path: path}
	if err := f.check(f.open()); err != nil {
		f.Discard()
		return nil, err
	}
	return f, nil
}

func (f *File) open() error {
	old, err := f.tree.Stat(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && f.path != "":
		return f.openDraft(f.path, 0o666)
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		f.draft, err = f.tree.OpenFile(f.path, os.O_WRONLY, 0)
		return err
	}
	target, err := FollowLinks(f.tree, f.path)
	if err != nil {
		return err
	}
	if err := f.openDraft(target, 0o600); err != nil {
		return err
	}
	return f.draft.Chmod(old.Mode().Perm())
}

// openDraft does not use os.CreateTemp, which would ignore the user's umask.
func (f *File) openDraft(target string, mode fs.FileMode) (err error) {
	folder, _ := filepath.Split(target)
	f.target, f.draftPath = target, NewDraft(f.tree, folder)
	f.draft, err = f.tree.OpenFile(f.draftPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	return err
}

// Write implements [io.Writer].
func (f *File) Write(data []byte) (int, error) {
	n, err := f.draft.Write(data)
	return n, f.check(err)
}

// Seek implements [io.Seeker].
func (f *File) Seek(offset int64, whence int) (int64, error) {
	position, err := f.draft.Seek(offset, whence)
	return position, f.check(err)
}

// Commit puts the content at the path, unless a write has failed.
func (f *File) Commit() error { return f.CommitIf(func() error { return nil }) }

// CommitIf asks at the last moment whether the file at the path may still be replaced.
func (f *File) CommitIf(allowed func() error) error {
	if f.failed != nil {
		return f.failed
	}
	if f.target == "" {
		return f.check(f.draft.Close())
	}
	if err := errors.Join(f.draft.Sync(), f.draft.Close()); err != nil {
		return f.check(err)
	}
	var refusal error
	err := whileBusy(func() error {
		if refusal = allowed(); refusal != nil {
			return nil
		}
		return f.tree.Rename(f.draftPath, f.target)
	})
	return cmp.Or(refusal, f.check(err))
}

// Discard drops the content. After a successful Commit it does nothing.
func (f *File) Discard() {
	if f.draft == nil {
		return
	}
	// Both fail after Commit, and otherwise the caller has a better error.
	_ = f.draft.Close()
	if f.target != "" {
		_ = f.tree.RemoveAll(f.draftPath)
	}
}

// check remembers the first failure, and words it with the user's path, not the draft's.
func (f *File) check(err error) error {
	if err == nil {
		return nil
	} else if f.failed != nil {
		return f.failed
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	f.failed = fmt.Errorf("cannot write %s: %w", f.path, err)
	return f.failed
}
