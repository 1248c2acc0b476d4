// Package mission reads .sop files: a level, pictures, a tune and a title page,
// each optional. What a file leaves out comes from the built-in mission, which
// is written in the same notation.
package mission

import (
	"crypto/sha256"
	_ "embed"
	"encoding/binary"
	"encoding/hex"
	"sync"

	"phosphor/internal/diag"
	"phosphor/internal/machine/biplane/symbol"
	"phosphor/internal/machine/biplane/tune"
	"phosphor/internal/machine/biplane/yocton"
	"phosphor/internal/textfile"
)

// Extension ends the name of a mission file.
const Extension = ".sop"

// The limits of a mission.
const (
	MaxSize     = 4 << 20
	MinColumns  = 320
	MaxColumns  = 100_000
	MinHeight   = 16
	MaxHeight   = 199
	MaxObjects  = 5_000
	MaxPlanes   = 16
	MaxTitle    = 1_000
	maxMessages = 100
)

// Mission is all that a file says, with the built-in parts filled in. It never changes.
type Mission struct {
	Level
	Symbols symbol.Set
	Tune    tune.Tune
	// Title is nil for the game's own title page.
	Title *Title
}

// The built-in mission's parts.
var (
	//go:embed level.sop
	builtInLevel string
	//go:embed art.sop
	builtInArt string
)

// BuiltInLevel is the text of the level that a mission without one gets.
func BuiltInLevel() string { return builtInLevel }

var builtIn = sync.OnceValue(func() *Mission {
	m, messages := read("built-in", builtInArt+builtInLevel, Mission{})
	if len(messages) > 0 {
		panic(messages) // the text is part of the program, and no input reaches it
	}
	return m
})

// Parse reads a mission's text; name is for messages. The mission is nil if
// they hold an error. Warnings are about what the game skips.
func Parse(name, text string) (*Mission, diag.List) { return read(name, text, *builtIn()) }

func read(name, text string, base Mission) (*Mission, diag.List) {
	r := reader{lines: textfile.NewIndex(name, text), mission: base}
	if sections, fault := yocton.Parse(text); fault != nil {
		r.errorf(fault.At, "%s", fault.Text)
	} else {
		r.sections(sections)
	}
	if r.failed {
		return nil, r.sortedMessages()
	}
	return &r.mission, r.sortedMessages()
}

func (r *reader) sections(sections []yocton.Property) {
	hasLevel := false
	pictures := map[slot]string{}
	for i := range sections {
		switch section := &sections[i]; r.field(section, Sections()) {
		case "level":
			if hasLevel {
				r.errorf(section.NameAt, "a mission has only one level")
			} else if section.IsList {
				hasLevel, r.mission.Level = true, r.level(section)
			}
		case "symbols":
			r.symbols(section, pictures)
		case "sounds":
			r.sounds(section)
		case "title":
			r.title(section)
		}
	}
	r.replaceSymbols(pictures)
}

func (r *reader) sounds(section *yocton.Property) {
	for i := range section.List {
		if p := &section.List[i]; r.field(p, soundFields) != "" {
			var err error
			if r.mission.Tune, err = tune.Parse(p.Value); err != nil {
				r.report(diag.Warning, p.ValueAt, "", "%v", err)
			}
		}
	}
}

// Fingerprint identifies all that decides how a flight goes: the level and the
// shapes of the pictures. Comments, layout, colours, tune and title leave it alone.
func (m *Mission) Fingerprint() string {
	var data []byte
	put := func(numbers ...int) {
		for _, number := range numbers {
			data = binary.AppendVarint(data, int64(number))
		}
	}
	put(len(m.Ground), len(m.Objects))
	data = append(data, m.Ground...)
	for _, o := range m.Objects {
		put(int(o.Type), o.X, o.Orient, int(o.Faction), o.Left, o.Right, int(o.Transform))
	}
	for _, frames := range m.Symbols {
		for _, frame := range frames {
			put(frame[0].Width, frame[0].Height)
			for _, pixel := range frame[0].Pixels {
				data = append(data, min(pixel, 1))
			}
		}
	}
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}
