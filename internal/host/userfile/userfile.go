// Package userfile reads files by the paths that users give, and words what goes
// wrong as "path: cause".
package userfile

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"phosphor/internal/diag"
	"phosphor/internal/textfile"
)

// Read returns a file of at most limit bytes as it is. It may be a pipe.
func Read(path string, limit int) ([]byte, error) {
	data, err := textfile.ReadBytes(anywhere{}, path, limit)
	return data, diag.InFile(path, err)
}

// anywhere takes the paths that [os.DirFS] refuses.
type anywhere struct{}

func (anywhere) Open(path string) (fs.File, error) { return os.Open(path) }

// Parse gives an open file to a reader that has its own limit.
func Parse[T any](path string, read func(path string, file io.Reader) (T, error)) (result T, err error) {
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		result, err = read(path, file)
	}
	return result, diag.InFile(path, err)
}

// OpenRegular refuses pipes and devices, on which a read may never end. It is for
// the paths that a file, which may be a stranger's, leads to.
func OpenRegular(path string) (fs.File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("not a regular file")
	}
	return os.Open(path)
}
