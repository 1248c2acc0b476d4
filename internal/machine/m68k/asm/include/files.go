// Package include finds and reads the files of an assembly, as DOS would: a name
// may have backslashes, and its letter case plays no part.
package include

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"path"
	"slices"
	"strings"

	"phosphor/internal/console"
	"phosphor/internal/textfile"
)

// The limits in bytes, of one file and of all.
const (
	MaxSize  = 128 << 20
	MaxTotal = 512 << 20
)

// parentsSearched reaches the root of a project whose build script lies there
// while its main file lies deeper.
const parentsSearched = 2

// Files reads each file once, so that every assembly through it sees the same
// content. It serves one goroutine at a time.
type Files struct {
	source console.Source
	main   string
	found  map[request]*File
	// The keys of these are clean paths from the project, which may start with "../".
	read    map[string]*File
	listing map[string][]fs.DirEntry
	// order holds the files in the order of their first use.
	order  []*File
	size   int64
	buffer [32 << 10]byte
}

type request struct {
	name string
	from *File
}

// New gives the files of an assembly that starts at main, a path within the source.
func New(source console.Source, main string) *Files {
	return &Files{
		source: source, main: slashed(main),
		found: map[request]*File{}, read: map[string]*File{}, listing: map[string][]fs.DirEntry{},
	}
}

// Main reads the first file.
func (f *Files) Main() (*File, error) { return f.open(path.Join(".", f.main)) }

// MainPath gives the path of the first file, as it was asked for.
func (f *Files) MainPath() string { return f.main }

// Edited gives the same files, with other content for some.
func (f *Files) Edited(data map[*File]string) *Files {
	edited := New(f.source, f.main)
	for at, file := range f.read {
		edited.read[at] = file
		if content, ok := data[file]; ok {
			edited.read[at] = &File{Path: file.Path, Data: content}
		}
	}
	return edited
}

// All lists the files that have been read.
func (f *Files) All() []*File { return f.order }

// Find reads a file that another one names. It looks beside the main file, beside
// the one that names it, in the working folder, and then above the main file. If
// all fail, the error is [fs.ErrNotExist].
func (f *Files) Find(name string, from *File) (*File, error) {
	if file := f.found[request{name, from}]; file != nil {
		return file, nil
	}
	folders := []string{f.aboveMain(0), path.Dir(from.Path), path.Join(".", f.source.WorkingPath)}
	for level := range parentsSearched {
		folders = append(folders, f.aboveMain(level+1))
	}
	for _, folder := range folders {
		file, err := f.open(path.Join(folder, slashed(name)))
		if !errors.Is(err, fs.ErrNotExist) {
			f.found[request{name, from}] = file
			return file, err
		}
	}
	return nil, fs.ErrNotExist
}

// Nearby reads the files with some endings that lie beside the main file, or in the
// folders above it that Find searches.
func (f *Files) Nearby(endings ...string) iter.Seq[*File] {
	return func(yield func(*File) bool) {
		for level := range parentsSearched + 1 {
			folder, _ := f.spell(f.aboveMain(level))
			for _, entry := range f.list(folder) {
				if entry.IsDir() || !slices.Contains(endings, strings.ToLower(path.Ext(entry.Name()))) {
					continue
				}
				if file, err := f.open(path.Join(folder, entry.Name())); err == nil && !yield(file) {
					return
				}
			}
		}
	}
}

// IsMain reports whether a path from another file's folder leads to the main file.
// It goes by name and content, since a path may leave the project and come back.
func (f *Files) IsMain(name string, from *File) bool {
	if name = slashed(name); !strings.EqualFold(path.Base(name), path.Base(f.main)) {
		return false
	}
	main, mainErr := f.Main()
	file, err := f.open(path.Join(path.Dir(from.Path), name))
	return mainErr == nil && err == nil && file.Data == main.Data
}

// Siblings lists the names in the folder where a missing file was expected.
func (f *Files) Siblings(name string, from *File) (names []string) {
	for _, folder := range []string{f.aboveMain(0), path.Dir(from.Path)} {
		if folder, ok := f.spell(path.Join(folder, path.Dir(slashed(name)))); ok {
			for _, entry := range f.list(folder) {
				names = append(names, entry.Name())
			}
		}
	}
	return names
}

func slashed(name string) string { return strings.ReplaceAll(name, `\`, "/") }

// aboveMain gives the main file's folder, or one that many levels above it.
func (f *Files) aboveMain(levels int) string {
	return path.Join(".", path.Dir(f.main), strings.Repeat("../", levels))
}

func (f *Files) open(at string) (*File, error) {
	if file := f.read[at]; file != nil {
		return file, nil
	}
	folder, rest, _ := f.source.Reach(at)
	if folder == nil || !fs.ValidPath(rest) {
		return nil, fs.ErrNotExist
	}
	opened, err := folder.Open(rest)
	if err != nil {
		switch spelled, ok := f.spell(at); {
		case !ok:
			return nil, fs.ErrNotExist
		case spelled == at:
			return nil, err
		default:
			return f.open(spelled)
		}
	}
	defer opened.Close()
	data, err := f.content(opened)
	if err != nil {
		return nil, err
	}
	file := &File{Path: at, Data: data}
	f.read[at], f.order = file, append(f.order, file)
	return file, nil
}

func (f *Files) content(file fs.File) (string, error) {
	info, err := file.Stat()
	switch {
	case err != nil:
		return "", err
	case info.IsDir():
		return "", fs.ErrNotExist
	case info.Size() > MaxSize:
		return "", textfile.TooLarge(MaxSize)
	}
	if f.size += info.Size(); f.size > MaxTotal {
		return "", fmt.Errorf("the files together are larger than the limit of %d MB", MaxTotal>>20)
	}
	var data strings.Builder
	data.Grow(int(info.Size()))
	_, err = io.CopyBuffer(&data, io.LimitReader(file, info.Size()), f.buffer[:])
	return data.String(), err
}

// spell gives a path in the letter case that it has on the disk.
func (f *Files) spell(at string) (_ string, ok bool) {
	name := path.Base(at)
	if name == "." || name == ".." {
		return at, true
	}
	if folder, ok := f.spell(path.Dir(at)); ok {
		if entry := textfile.FindEntry(f.list(folder), name); entry != nil {
			return path.Join(folder, entry.Name()), true
		}
	}
	return at, false
}

func (f *Files) list(folder string) []fs.DirEntry {
	entries, ok := f.listing[folder]
	if ok {
		return entries
	}
	if root, rest, _ := f.source.Reach(folder); root != nil {
		entries, _ = fs.ReadDir(root, rest) // a folder that cannot be listed holds nothing to find
	}
	f.listing[folder] = entries
	return entries
}
