package resource

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"sync"

	"phosphor/internal/diag"
)

// MaxFileSize is the largest file that is read. The largest that AGI can
// address is a volume of 1 MiB and one last record of 64 KiB.
const MaxFileSize = 2 << 20

// folder holds the files at a game's root, by lower-case name.
type folder map[string]*file

func readFolder(fsys fs.FS) (folder, error) {
	entries, err := fs.ReadDir(fsys, ".")
	if err != nil {
		return nil, err
	}
	files := make(folder, len(entries))
	for _, entry := range entries {
		if entry.IsDir() {
			continue
		}
		name := strings.ToLower(entry.Name())
		if first, ok := files[name]; ok {
			first.twin = entry.Name()
			continue
		}
		files[name] = &file{fsys: fsys, name: entry.Name()}
	}
	return files, nil
}

// get gives the file of a name in any letter case, or nil.
func (f folder) get(name string) *file { return f[strings.ToLower(name)] }

func (f folder) find(name string) (*file, error) {
	file := f.get(name)
	if file == nil {
		return nil, fmt.Errorf("%s: %w", strings.ToUpper(name), fs.ErrNotExist)
	}
	return file, nil
}

// file is one file, read whole and at most once.
type file struct {
	fsys fs.FS
	name string
	// twin is another file whose name differs only in letter case.
	twin string
	// pinned is what the file looked like when the game was opened.
	pinned fs.FileInfo

	once sync.Once
	data []byte
	err  error
}

// pin notes the file's size and time. Were it rewritten before it is read, its
// content would not belong with the directory, and so it is refused.
func (f *file) pin() {
	f.pinned, f.err = fs.Stat(f.fsys, f.name)
}

// content is load with the file's name in the error.
func (f *file) content() ([]byte, error) {
	data, err := f.load()
	if err != nil {
		return nil, f.errorf("%v", err)
	}
	return data, nil
}

func (f *file) load() ([]byte, error) {
	f.once.Do(func() {
		if f.err == nil {
			f.data, f.err = f.read()
		}
		f.err = diag.Cause(f.err)
	})
	return f.data, f.err
}

func (f *file) read() ([]byte, error) {
	if f.twin != "" {
		return nil, fmt.Errorf("the folder also has %s; remove one of the two", f.twin)
	}
	before := f.pinned
	if before == nil {
		var err error
		if before, err = fs.Stat(f.fsys, f.name); err != nil {
			return nil, err
		}
	}
	switch {
	case !before.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case before.Size() < 0 || before.Size() > MaxFileSize:
		return nil, fmt.Errorf("the file has %d bytes; the limit is %d", uint64(before.Size()), MaxFileSize)
	}
	opened, err := f.fsys.Open(f.name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = opened.Close() }()

	// The spare byte makes the read reach the end, where a ZIP checks its sum.
	data := make([]byte, before.Size()+1)
	n, readErr := io.ReadFull(opened, data)
	after, err := opened.Stat()
	switch {
	case err != nil:
		return nil, err
	case after.Size() != before.Size() || !after.ModTime().Equal(before.ModTime()):
		return nil, errors.New("the file has changed since the game was opened; open the game again")
	case readErr != nil && readErr != io.EOF && readErr != io.ErrUnexpectedEOF:
		return nil, readErr
	case int64(n) != before.Size():
		return nil, fmt.Errorf("the file does not hold the %d bytes that it claims", before.Size())
	}
	return data[:n:n], nil
}

func (f *file) errorf(format string, args ...any) diag.Message {
	return diag.Errorf(diag.Place{File: f.name}, format, args...)
}

// parseFile reads a file, and puts its name before any fault that parse finds.
func parseFile[T any](files folder, name string, parse func([]byte) (*T, error)) (*T, error) {
	file, err := files.find(name)
	if err != nil {
		return nil, err
	}
	data, err := file.content()
	if err != nil {
		return nil, err
	}
	parsed, err := parse(data)
	if err != nil {
		message, ok := errors.AsType[diag.Message](err)
		if !ok {
			message.Text = err.Error()
		}
		message.File = file.name
		return nil, message
	}
	return parsed, nil
}
