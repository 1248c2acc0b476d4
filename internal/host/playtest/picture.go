package playtest

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"phosphor/internal/diag"
	"phosphor/internal/host/capture"
	"phosphor/internal/host/expr"
)

// maxPicturePixels is far beyond any machine's screen.
const maxPicturePixels = 4096 * 4096

// parseScreen reads `screen FILE`.
func parseScreen(args words) (condition, error) {
	if len(args) == 1 {
		return nil, args[0].Hintf("for example: screen hall.png", "screen needs a file's name after it")
	}
	name, err := args[1:].plain()
	path := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(args[0].File), path)
	}
	return &looksLike{at: args[1:].joined(), path: filepath.Clean(path)}, err
}

// Picture is a frame that an expect screen wants to find in a file.
type Picture struct {
	Path  string
	Image image.Image
	// Check is the file's name in the script.
	Check expr.Text
}

// TakePictures makes each expect screen pass with what is on the screen, unless
// an earlier one has named the same file.
func (r *Runner) TakePictures() { r.taken = []Picture{} }

// Pictures lists what [Runner.TakePictures] has led to.
func (r *Runner) Pictures() []Picture { return r.taken }

// Missed gives the picture that the screen should have shown, if that is why the script failed.
func (r *Runner) Missed() image.Image { return r.missed }

// looksLike reads its picture only when the check is reached. A run then stops
// at the very frame that a missing picture should hold.
type looksLike struct {
	at      expr.Text
	path    string
	picture capture.Expected
}

func (l *looksLike) offer(r *Runner) (bool, error) {
	if r.taken != nil && l.takenBy(r) == nil {
		r.taken = append(r.taken, Picture{l.path, r.draw().Image(), l.at})
	}
	return true, nil
}

func (l *looksLike) takenBy(r *Runner) image.Image {
	if at := slices.IndexFunc(r.taken, func(p Picture) bool { return p.Path == l.path }); at >= 0 {
		return r.taken[at].Image
	}
	return nil
}

func (l *looksLike) load(r *Runner) (err error) {
	picture := l.takenBy(r)
	if picture == nil {
		picture, err = r.script.ReadPicture(l.path)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return l.at.Hintf(l.hint(r), "there is no picture %s", l.path)
	} else if err != nil {
		return l.at.Errorf("cannot read %s: %v", l.path, diag.Cause(err))
	}
	l.picture = capture.Expect(picture)
	return nil
}

func (l *looksLike) holds(r *Runner) (bool, error) {
	if l.picture.RGBA == nil {
		if err := l.load(r); err != nil {
			return false, err
		}
	}
	if !l.picture.IsOn(r.draw()) {
		return false, nil
	}
	l.picture.RGBA = nil // the check is over, and a script may have many
	return true, nil
}

func (l *looksLike) explain(r *Runner) (mismatch, hint string) {
	screen := r.draw()
	r.missed = l.picture.RGBA
	if size := l.picture.Bounds().Size(); size != image.Pt(screen.Width, screen.Height) {
		return fmt.Sprintf("the picture %s of %dx%d pixels, but the screen has %dx%d",
			l.path, size.X, size.Y, screen.Width, screen.Height), l.hint(r)
	}
	count, area := 0, image.Rectangle{}
	for at := range capture.Differences(l.picture.RGBA, screen.Image()) {
		count++
		area = area.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
	}
	return fmt.Sprintf("the picture %s, but %d of %d pixels differ, between %v and %v",
		l.path, count, screen.Width*screen.Height, area.Min, area.Max.Sub(image.Pt(1, 1))), l.hint(r)
}

func (l *looksLike) hint(r *Runner) string {
	switch {
	case !splitWords(r.Command()).startWith("expect"):
		return "phosphor test --update makes pictures for expect screen, not for until"
	case r.taken != nil:
		return "an earlier check has taken another picture for this file; give each its own"
	}
	return "to accept this frame, run phosphor test --update"
}

// ReadPicture reads a PNG file that the script names.
func (s *Script) ReadPicture(path string) (image.Image, error) {
	file, err := s.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it is only read
	var header bytes.Buffer
	config, err := png.DecodeConfig(io.TeeReader(file, &header))
	if err != nil {
		return nil, err
	}
	if int64(config.Width)*int64(config.Height) > maxPicturePixels {
		return nil, fmt.Errorf("%dx%d pixels is too large for a screen", config.Width, config.Height)
	}
	return png.Decode(io.MultiReader(&header, file))
}
