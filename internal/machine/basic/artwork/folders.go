// Package artwork finds the images of a program: one by its path, or all that
// the program could load, for an export to carry.
package artwork

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"phosphor/internal/machine/basic/syntax"
	"phosphor/internal/textfile"
)

// The limits of one image's file, of all of a program's, and of the search for them.
const (
	MaxFileSize  = 16 << 20
	MaxTotalSize = 64 << 20
	maxEntries   = 50_000
)

// Folders are where images are looked for, in order. Nothing outside them is ever read.
type Folders []fs.FS

// ErrTooMany says that images are past [MaxTotalSize].
var ErrTooMany = fmt.Errorf("the program's images take more than the limit of %d MB", MaxTotalSize>>20)

var errLink = errors.New("it is a link, which may lead outside the program's folder")

// Clean gives a path as a program wrote it in the form of io/fs.
func Clean(name string) (string, error) {
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !fs.ValidPath(name) || strings.Contains(name, ":") {
		return "", errors.New("a program reads only under its own folder and the working folder")
	}
	return name, nil
}

// Read gives the file at a path, in whatever letter case it has.
func (f Folders) Read(name string) (data []byte, err error) {
	if name, err = Clean(name); err != nil {
		return nil, err
	}
	err = fs.ErrNotExist
	for _, folder := range f {
		var found string
		if found, err = find(folder, name); err == nil {
			return ReadFile(folder, found)
		} else if !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	return nil, err
}

func find(folder fs.FS, name string) (found string, _ error) {
	found = "."
	for part := range strings.SplitSeq(name, "/") {
		entries, _ := fs.ReadDir(folder, found) // what cannot be listed has no such entry
		entry := textfile.FindEntry(entries, part)
		if entry == nil {
			return "", fs.ErrNotExist
		} else if entry.Type()&fs.ModeSymlink != 0 {
			return "", errLink
		}
		found = path.Join(found, entry.Name())
	}
	return found, nil
}

// ReadFile reads one image's file by its exact name.
func ReadFile(folder fs.FS, name string) ([]byte, error) {
	return textfile.ReadBytes(folder, name, MaxFileSize)
}

// Collect gives, by their paths, the PNG files that a program could load. The search
// enters only those folders that its paths can lead to.
func (f Folders) Collect(file *syntax.File, spelling Spelling) (map[string][]byte, error) {
	images, paths := map[string][]byte{}, pathsOf(file, spelling)
	if len(paths.sources) == 0 {
		return images, nil
	}
	entries, size := 0, 0
	for i, folder := range f {
		err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
			switch entries++; {
			case entries > maxEntries:
				return fmt.Errorf("the folders to search for the program's images hold more than %d files", maxEntries)
			case err != nil || name == ".":
				return nil
			case entry.IsDir() && !paths.leadInto(name):
				return fs.SkipDir
			case !entry.Type().IsRegular() || !paths.include(name) || f[:i].have(name):
				return nil
			}
			data, err := ReadFile(folder, name)
			if err != nil || !bytes.HasPrefix(data, []byte(signature)) {
				return nil // loading it says what is wrong
			}
			if images[name], size = data, size+len(data); size > MaxTotalSize {
				return ErrTooMany
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return images, nil
}

const signature = "\x89PNG"

func (f Folders) have(name string) bool {
	return slices.ContainsFunc(f, func(folder fs.FS) bool {
		_, err := find(folder, name)
		return err == nil
	})
}
