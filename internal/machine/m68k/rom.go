package m68k

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/machine/m68k/cpu"
	"phosphor/internal/machine/m68k/megadrive"
	"phosphor/internal/textfile"
)

// MaxImage is the size of the largest program: all that a 68000 can address.
const MaxImage = cpu.AddressMask + 1

var romExtensions = []string{".bin", ".rom", ".md", ".gen", ".smd"}

// The files of a game that has been carried, which only the same release reads.
const (
	imageFile   = "m68k.image"
	startupFile = "m68k.json"
)

// startup is what a game knows about its start, and its image does not say.
type startup struct {
	Board string  `json:"board"`
	Entry *uint32 `json:"entry,omitempty"`
}

func (g *Game) startup() startup { return startup{cmp.Or(g.board, Bare), g.entry()} }

func (s startup) encode() []byte {
	text, _ := json.Marshal(s) // a string and a number
	return text
}

// Carry implements [console.Portable].
func (g *Game) Carry() (files map[string][]byte, defaults map[string]string, err error) {
	return map[string][]byte{imageFile: g.image, startupFile: g.startup().encode()}, nil, nil
}

func open(source console.Source) (console.Game, error) {
	if source.File == "" {
		return openCarried(source)
	}
	extension := strings.ToLower(path.Ext(source.File))
	if !slices.Contains(romExtensions, extension) {
		return nil, console.ErrUnrecognized
	}
	image, err := readImage(source.FS, source.File)
	if err != nil {
		return nil, err
	}

	var board string
	switch {
	case megadrive.Recognize(image):
	case extension == ".md":
		return nil, diag.Message{
			Place: diag.Place{File: source.File}, Text: "there is no Mega Drive header",
			Hint: "if this is a ROM and not Markdown, name it .gen",
		}
	case extension == ".smd":
		image, board = deinterleave(image), MegaDrive
	case extension == ".gen":
		board = MegaDrive
	}
	name := path.Base(source.File)
	title := strings.TrimSuffix(name, path.Ext(name))
	if megadrive.Recognize(image) {
		title = cmp.Or(megadrive.Title(image), title)
	}
	game := NewGame(Program{Title: title, Image: image, Board: board})
	game.file = source.File
	return game, nil
}

func openCarried(source console.Source) (console.Game, error) {
	text, err := readImage(source.FS, startupFile)
	if err != nil {
		return nil, console.ErrUnrecognized
	}
	var s startup
	if err := json.Unmarshal(text, &s); err != nil {
		return nil, fmt.Errorf("%s: %w", startupFile, err)
	}
	image, err := readImage(source.FS, imageFile)
	if err != nil {
		return nil, err
	}
	game := NewGame(Program{Title: source.Name, Image: image, Board: s.Board})
	game.entry = func() *uint32 { return s.Entry }
	return game, nil
}

func readImage(files fs.FS, name string) ([]byte, error) {
	switch image, err := textfile.ReadBytes(files, name, MaxImage); {
	case err != nil:
		return nil, diag.Errorf(diag.Place{File: name}, "%v", err)
	case len(image) == 0:
		return nil, diag.Errorf(diag.Place{File: name}, "the file is empty")
	default:
		return image, nil
	}
}

// deinterleave reads a Super Magic Drive's dump: a header, and then blocks that
// have their odd bytes before their even ones. It leaves a file of another size alone.
func deinterleave(dump []byte) []byte {
	const header, block = 512, 16 << 10
	if len(dump) < block || len(dump)%block != header {
		return dump
	}
	image := make([]byte, 0, len(dump)-header)
	for bytes := range slices.Chunk(dump[header:], block) {
		for i := range block / 2 {
			image = append(image, bytes[block/2+i], bytes[i])
		}
	}
	return image
}
