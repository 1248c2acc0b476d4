// Package folder writes many files as one: a new project, or a build's output.
//
// The files are written to a hidden draft and put in place by renaming, so a
// failure leaves what was there. They are not synced one by one: that would
// take longer than a build, and they can be made again. Every step
// goes through an open folder, so a link that appears meanwhile leads none astray.
package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
)

// Marker is a file that [Replace] leaves, to know its own output again.
const Marker = ".phosphor-build"

const markerText = "phosphor build replaces the game in this folder.\n"

// Create makes a folder of files. If the folder exists it must be empty, but
// for a Git repository.
func Create(path string, files authoring.Files) error {
	return fill(atomicfile.Anywhere, path, files, func(folder *os.Root, entries []fs.DirEntry) error {
		if slices.ContainsFunc(entries, isContent) {
			return fmt.Errorf("%s is not empty; choose a new folder", path)
		}
		return writeError(path, moveIn(folder, files, nil))
	})
}

// Output is a build's files, and how to tell those of an earlier build.
type Output struct {
	Files    authoring.Files
	IsOutput func(name string) bool
	// Overwrite allows replacing a game that Replace did not write.
	Overwrite bool
}

// Replace puts a build's files in a folder and removes those of earlier builds.
// All else in the folder stays.
func Replace(tree atomicfile.Tree, path string, output Output) error {
	files := authoring.Files{Marker: []byte(markerText)}
	maps.Copy(files, output.Files)
	return fill(tree, path, files, func(folder *os.Root, entries []fs.DirEntry) error {
		var old []string
		for _, entry := range entries {
			if _, written := files[entry.Name()]; !entry.IsDir() && (written || output.IsOutput(entry.Name())) {
				old = append(old, entry.Name())
			}
		}
		ours := slices.Contains(old, Marker)
		if len(old) > 0 && !ours && !output.Overwrite {
			return diag.Message{
				Text: path + " holds a game that phosphor did not build",
				Hint: "choose another folder, or add --overwrite to replace that game",
			}
		}
		if ours && exchange(tree, path, folder, files, old) == nil {
			return nil
		}
		return writeError(path, moveIn(folder, files, old))
	})
}

// Swap puts files in a folder and takes the old ones out, for a tool that knows
// its own files by their content. All else in the folder stays.
func Swap(path string, files authoring.Files, old []string) error {
	return fill(atomicfile.Anywhere, path, files, func(folder *os.Root, _ []fs.DirEntry) error {
		return writeError(path, moveIn(folder, files, old))
	})
}

// fill makes a folder of files if there is none, and otherwise opens it for update.
func fill(tree atomicfile.Tree, path string, files authoring.Files, update func(*os.Root, []fs.DirEntry) error) error {
	switch info, err := tree.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return writeError(path, create(tree, path, files))
	case err == nil && !info.IsDir(): // opening a pipe would wait for ever
		return writeError(path, errors.New("not a directory"))
	}
	folder, err := tree.OpenRoot(path)
	if err != nil {
		return writeError(path, err)
	}
	defer folder.Close()
	entries, err := fs.ReadDir(folder.FS(), ".")
	if err != nil {
		return writeError(path, err)
	}
	return update(folder, entries)
}

func isContent(entry fs.DirEntry) bool {
	name := entry.Name()
	return name != ".git" && name != ".DS_Store" && !atomicfile.IsDraft(name)
}

// writeError words a failure with the user's path, not the draft's.
func writeError(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot write %s: %w", filepath.Clean(path), err)
}
