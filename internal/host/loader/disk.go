package loader

import (
	"errors"
	"io/fs"
	"os"
)

// diskFS is a folder on disk. It refuses pipes and devices, on which a read may never end.
type diskFS struct{ folder fs.FS }

func folderFS(path string) fs.FS { return diskFS{os.DirFS(path)} }

var errIrregular = errors.New("not a regular file")

func (d diskFS) Stat(name string) (fs.FileInfo, error) {
	info, err := fs.Stat(d.folder, name)
	if err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errIrregular}
	}
	return info, err
}

func (d diskFS) Open(name string) (fs.File, error) {
	if _, err := d.Stat(name); errors.Is(err, errIrregular) {
		return nil, err
	}
	return d.folder.Open(name)
}
