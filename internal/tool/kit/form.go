package kit

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/resource"
)

// form is a type of file that holds one resource.
type form struct {
	extension string
	kind      resource.Kind
	read      func(r Resource, file []byte, warn Warn) ([]byte, error)
	write     func(r Resource) ([]byte, error)
}

// Warn receives what a user should know of a job that succeeds.
type Warn func(diag.Message)

// forms has each kind's source text first. A PNG alone is taken for a view.
func forms() []form {
	return []form{
		{".lgc", resource.KindLogic, compileLogic, decompileLogic},
		{".asm", resource.KindLogic, assembleLogic, disassembleLogic},
		{".view", resource.KindView, parseView, formatView},
		{".png", resource.KindView, parseSheet, formatPNG},
		{".pic", resource.KindPicture, parsePicture, formatPicture},
		{".png", resource.KindPicture, parseBitmap, formatPNG},
		{".snd", resource.KindSound, parseSound, formatSound},
		{".mid", resource.KindSound, parseMIDI, formatMIDI},
		{".midi", resource.KindSound, parseMIDI, formatMIDI},
	}
}

const (
	useWAV = "phosphor agi wav writes a sound as audio"
	usePNG = "a picture or a view can be a .png file"
)

// otherMedia has a hint for each ending under which a resource's bytes would pass for a broken file.
var otherMedia = map[string]string{
	".wav": useWAV, ".mp3": useWAV, ".ogg": useWAV, ".flac": useWAV,
	".jpg": usePNG, ".jpeg": usePNG, ".bmp": usePNG, ".webp": usePNG, ".svg": usePNG,
	".gif": "phosphor agi gif writes an animation",
}

func formsOf(path string) []form {
	return slices.DeleteFunc(forms(), func(f form) bool { return !strings.EqualFold(filepath.Ext(path), f.extension) })
}

// formFor finds the form of a file that holds a resource of the given kind. It
// gives nil for a file that holds the bare bytes.
func formFor(path string, kind resource.Kind) (*form, error) {
	named := formsOf(path)
	switch at := slices.IndexFunc(named, func(f form) bool { return f.kind == kind }); {
	case at >= 0:
		return &named[at], nil
	case len(named) > 0:
		return nil, diag.Errorf(diag.Place{File: path}, "a %s file holds a %s, not a %s", named[0].extension, named[0].kind, kind)
	}
	return nil, nil
}

// FileOptions say how a file holds a resource.
type FileOptions struct {
	// Raw takes the file for the resource's bytes, whatever its name and content.
	Raw bool
	// Header writes the 5-byte header of a volume's record before the bytes. In
	// reading, a header is recognised.
	Header bool
	// Key hides the text of a logic's bytes. If it is nil, text is written in the
	// clear, and in reading the key is found.
	Key *resource.Key
}

func (o FileOptions) asBytes() bool { return o.Raw || o.Header || o.Key != nil }

// Open reads a source file whose name tells its kind.
func Open(path string, context Context, warn Warn) (Resource, error) {
	named := formsOf(path)
	if len(named) == 0 {
		return Resource{}, diag.Message{
			Place: diag.Place{File: path}, Text: "expected a .pic, .view, .png, .snd, .mid, .lgc or .asm file",
			Hint: `to take a resource from a game or a project, add its kind and number, such as "picture 3"`,
		}
	}
	return Read(path, resource.ID{Kind: named[0].kind}, context, FileOptions{}, warn)
}

// Read reads a resource from a file: as source if the file's name says so, and
// otherwise as its bytes.
func Read(path string, id resource.ID, context Context, options FileOptions, warn Warn) (Resource, error) {
	r := Resource{ID: id, Context: context, Origin: path}
	file, err := readFile(path)
	if err != nil {
		return r, err
	}
	switch form, misnamed := formFor(path, id.Kind); {
	case options.Raw || form == nil && misnamed == nil:
		r.Data, err = r.fromBytes(file, options)
	case misnamed != nil:
		err = misnamed
	default:
		r.Data, err = form.read(r, file, warn)
	}
	if err == nil && len(file) == 0 {
		warn(diag.Warningf(diag.Place{File: path}, "the file is empty, and so is the %s", id.Kind))
	}
	if err == nil && len(r.Data) > resource.MaxSize {
		err = diag.Errorf(diag.Place{File: path}, "the %s has %d bytes; the limit is %d", id.Kind, len(r.Data), resource.MaxSize)
	}
	return r, err
}

// Encode gives the content of a file of the given name. With no name it gives
// source text, unless the options ask for bytes.
func (r Resource) Encode(path string, options FileOptions) ([]byte, error) {
	if options.asBytes() {
		return r.toBytes(options), nil
	}
	if path == "" {
		all := forms()
		path = all[slices.IndexFunc(all, func(f form) bool { return f.kind == r.Kind })].extension
	}
	if ending := strings.ToLower(filepath.Ext(path)); otherMedia[ending] != "" {
		return nil, diag.Message{Place: diag.Place{File: path}, Text: fmt.Sprintf("a %s is not stored as a %s file", r.Kind, ending), Hint: otherMedia[ending]}
	}
	form, err := formFor(path, r.Kind)
	if form == nil {
		return r.Data, err
	}
	file, err := form.write(r)
	return file, r.fault(err)
}

func (r Resource) expect(kinds ...resource.Kind) error {
	if slices.Contains(kinds, r.Kind) {
		return nil
	}
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = kind.String()
	}
	return r.fault(fmt.Errorf("expected a %s, not a %s", strings.Join(names, " or a "), r.Kind))
}
