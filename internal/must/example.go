package must

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"phosphor/examples"
)

// CopyExample gives a folder with a bundled game's name and files, for a test to change.
func CopyExample(t testing.TB, name string) (folder string) {
	t.Helper()
	files, err := fs.Sub(examples.Files(), name)
	Pass(t, err)
	folder = filepath.Join(t.TempDir(), name)
	Pass(t, os.CopyFS(folder, files))
	return folder
}
