package suite

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/capture"
	"phosphor/internal/host/playtest"
)

// pictureBook holds, by path, the pictures that tests have settled in this run.
// Without it, two tests that disagree about a file would overwrite each other for ever.
type pictureBook map[string]playtest.Picture

// update writes the pictures of a test that has passed, and gives a line for each that has changed.
func (b pictureBook) update(pictures []playtest.Picture, script *playtest.Script, gameFolder string) (news []string, err error) {
	for _, picture := range pictures {
		if first, ok := b[picture.Path]; ok && !capture.Same(first.Image, picture.Image) {
			return nil, picture.Check.Hintf("give each its own file",
				"%s:%d expects another picture in %s", first.Check.File, first.Check.Line, picture.Path)
		}
	}
	for _, picture := range pictures {
		b[picture.Path] = picture
		old, err := script.ReadPicture(picture.Path)
		if err == nil && capture.Same(old, picture.Image) {
			continue
		}
		change := "updated "
		if errors.Is(err, fs.ErrNotExist) {
			change = "created "
		}
		if err := writePicture(picture, gameFolder); err != nil {
			return news, picture.Check.Errorf("%v", err)
		}
		news = append(news, change+picture.Path+"\n")
	}
	return news, nil
}

// writePicture lets no script, which may be a stranger's, replace just any file.
func writePicture(picture playtest.Picture, gameFolder string) error {
	inside, err := filepath.Rel(absolute(gameFolder), absolute(picture.Path))
	if err != nil || !filepath.IsLocal(inside) || !strings.EqualFold(filepath.Ext(inside), ".png") {
		return errors.New("--update writes only .png files inside the game's folder")
	}
	data, err := encodePNG(picture.Image)
	if err != nil {
		return err
	}
	return atomicfile.WriteWithFolders(atomicfile.Anywhere, picture.Path, data)
}

// absolute follows the symbolic links in as much of a path as exists.
func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(absolute(parent), filepath.Base(path))
	}
	return path
}
