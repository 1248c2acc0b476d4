package project

import (
	"errors"
	"io/fs"
	"path"
	"strings"
	"sync"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/logic/compile"
	"phosphor/internal/textfile"
)

// maxFileSize holds the largest picture in agikit's JSON, the wordiest source.
const maxFileSize = 16 << 20

// tree is a project's folder, in which names match in any letter case: most
// projects were made on systems where they do. It is safe for concurrent use.
type tree struct {
	console.Source
	// listings holds a *folderList for each folder that has been read.
	listings sync.Map
}

type folderList struct {
	entries []fs.DirEntry
	err     error
}

func newTree(source console.Source) *tree { return &tree{Source: source} }

// list gives a folder's entries in order.
func (t *tree) list(folder string) ([]fs.DirEntry, error) {
	known, ok := t.listings.Load(folder)
	if !ok {
		entries, err := fs.ReadDir(t.FS, folder)
		known, _ = t.listings.LoadOrStore(folder, &folderList{entries, err})
	}
	return known.(*folderList).entries, known.(*folderList).err
}

// find gives a path as the folder spells it. An exact match wins.
func (t *tree) find(name string) (_ string, ok bool) {
	found := "."
	for part := range strings.SplitSeq(path.Clean(name), "/") {
		entries, _ := t.list(found) // what cannot be listed holds nothing to find
		if entry := textfile.FindEntry(entries, part); entry != nil {
			found = path.Join(found, entry.Name())
		} else if part != "." {
			return "", false
		}
	}
	return found, true
}

// files gives the paths of the files in a folder, which need not exist, without litter.
func (t *tree) files(folder string) ([]string, error) {
	folder, ok := t.find(folder)
	if !ok {
		return nil, nil
	}
	entries, err := t.list(folder)
	var paths []string
	for _, entry := range entries {
		if !entry.IsDir() && !isLitter(entry.Name()) {
			paths = append(paths, path.Join(folder, entry.Name()))
		}
	}
	return paths, diag.InFile(folder, err)
}

// isLitter reports whether a name is one that editors and systems leave about.
func isLitter(name string) bool {
	switch lower := strings.ToLower(name); path.Ext(lower) {
	case ".bak", ".orig", ".rej", ".swp", ".tmp":
		return true
	default:
		return strings.ContainsAny(name[:1], ".#~") || strings.HasSuffix(name, "~") || lower == "thumbs.db" || lower == "desktop.ini"
	}
}

func (t *tree) read(name string) ([]byte, error) {
	data, err := textfile.ReadBytes(t.FS, name, maxFileSize)
	return data, diag.InFile(name, err)
}

func (t *tree) readText(name string) (string, error) {
	data, err := t.read(name)
	if err != nil {
		return "", err
	}
	return textfile.Decode(name, data, maxFileSize)
}

// needText finds and reads a file that must exist.
func (t *tree) needText(name string) (file, text string, err error) {
	file, ok := t.find(name)
	if !ok {
		return name, "", diag.InFile(name, fs.ErrNotExist)
	}
	text, err = t.readText(file)
	return file, text, err
}

// include finds a file from the folder of the source that asks for it.
func (t *tree) include(from, name string) (compile.Source, error) {
	wanted := path.Join(path.Dir(from), name)
	if path.IsAbs(name) || !fs.ValidPath(wanted) {
		return compile.Source{}, errors.New("the file is outside the project")
	}
	found, ok := t.find(wanted)
	if !ok {
		return compile.Source{}, fs.ErrNotExist
	}
	data, err := t.read(found)
	return compile.Source{Name: found, Data: data}, err
}
