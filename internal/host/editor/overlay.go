package editor

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/host/loader"
	"phosphor/internal/textfile"
)

// MaxFileSize is the most that is read of any one file.
const MaxFileSize = 16 << 20

// overlay is a folder in which open files have the editor's text.
type overlay struct {
	// resolved is root without links.
	root, resolved string
	// disk is nil if there is no such folder.
	disk    fs.FS
	buffers map[string]string
}

func (o *overlay) source() console.Source { return console.Source{FS: o, Name: o.root, Above: o.above} }

func (o *overlay) above(levels int) fs.FS {
	return newOverlay(loader.PathAbove(o.root, levels), o.buffers)
}

func newOverlay(folder string, buffers map[string]string) *overlay {
	// A folder that is missing or locked has no files but the buffers.
	_, location, _ := loader.Find(folder, func(console.Source) (any, error) { return nil, nil })
	return &overlay{root: folder, resolved: location.Path, disk: location.FS, buffers: buffers}
}

func (o *overlay) path(name string) string { return filepath.Join(o.root, filepath.FromSlash(name)) }

func (o *overlay) Open(name string) (fs.File, error) {
	// The disk is asked in any case, since a watcher must learn of the name.
	file, err := fs.File(nil), error(&fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist})
	if o.disk != nil {
		file, err = o.disk.Open(name)
	}
	text, isOpen := o.buffers[o.path(name)]
	if !isOpen || !fs.ValidPath(name) {
		return file, err
	}
	if err == nil {
		_ = file.Close() // nothing was read
	}
	return authoring.Files{name: encode(text)}.FS().Open(name)
}

// encode marks a buffer as UTF-8 where that matters: the editor has already
// decoded the file, which some projects keep in a code page.
func encode(text string) []byte {
	if utf8.RuneCountInString(text) == len(text) || strings.HasPrefix(text, textfile.ByteOrderMark) {
		return []byte(text)
	}
	return []byte(textfile.ByteOrderMark + text)
}

// ReadDir adds the open files that have never been saved.
func (o *overlay) ReadDir(name string) (entries []fs.DirEntry, err error) {
	if o.disk != nil {
		entries, err = fs.ReadDir(o.disk, name)
	}
	for path := range o.buffers {
		if filepath.Dir(path) != o.path(name) {
			continue
		}
		base := filepath.Base(path)
		at, saved := slices.BinarySearchFunc(entries, base, func(e fs.DirEntry, base string) int { return strings.Compare(e.Name(), base) })
		if info, err := fs.Stat(authoring.Files{base: nil}.FS(), base); !saved && err == nil {
			entries = slices.Insert(entries, at, fs.FileInfoToDirEntry(info))
		}
	}
	return entries, err
}

// readText reads a file as an editor loads it: without its byte order mark.
func readText(files fs.FS, name string) (string, error) {
	data, err := textfile.ReadBytes(files, name, MaxFileSize)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	return string(data), err
}
