package notation

import (
	"bytes"
	"strings"
	"sync"
	"unicode/utf8"

	"phosphor/internal/machine/agi/view"
)

// strip is the cels that stand side by side under one "cel" line.
type strip struct {
	open        bool
	heading     mark
	widths      []int  // of each cel, in characters
	lines       []mark // of each row
	starts      []int  // in its line, of each cel's first row, then of each one's second...
	interrupted bool   // by a blank line
	failed      bool
}

// row finds one row of one cel.
func (s *strip) row(column, y int) mark {
	start := s.starts[y*len(s.widths)+column]
	return mark{s.lines[y].line, s.lines[y].number, start, start + s.widths[column]}
}

func (p *viewParser) startStrip() { p.strip.open, p.strip.heading = true, p.mark() }

// addRow notes where each cel's pixels are. They are read once the strip is whole.
func (p *viewParser) addRow() {
	s := &p.strip
	if !s.open || s.interrupted {
		p.word()
		p.fail(`put a line that says "cel" above it`, "this row is in no cel")
		p.endStrip()
		p.startStrip()
		p.at = p.start
	}
	if len(s.lines) > view.MaxCelSize { // which has been reported
		return
	}
	count := 0
	for ; p.more(); count++ {
		word := p.word()
		p.outline.pixels(p.mark())
		width := len(word)
		foreign := -1
		if len(s.lines) == 0 || count < len(s.widths) && width != s.widths[count] {
			foreign = strings.IndexFunc(word, func(r rune) bool { return r >= utf8.RuneSelf })
		}
		switch {
		case foreign >= 0:
			s.failed = true
			p.failPixel(mark{p.line, p.number, p.start + foreign, p.start + foreign + 1})
			return
		case len(s.lines) == 0 && count < view.MaxCels:
			s.widths = append(s.widths, width)
		case count >= len(s.widths):
			p.failRow("the row has more cels than the %d that the strip can have", len(s.widths))
			return
		case width != s.widths[count]:
			p.failRow("the row has %d characters, but the cel's first row has %d", width, s.widths[count])
			return
		}
		s.starts = append(s.starts, p.start)
	}
	if s.lines = append(s.lines, p.mark()); count < len(s.widths) {
		p.failRow("the row ends after %d of its %d cels", count, len(s.widths))
	} else if len(s.lines) == view.MaxCelSize+1 {
		p.failRow("a cel has at most %d rows", view.MaxCelSize)
	}
}

func (p *viewParser) failRow(format string, args ...any) {
	p.strip.failed = true
	p.fail(`pad rows with "."; cels side by side have one height, and a space between them`, format, args...)
}

func (p *viewParser) failPixel(pixel mark) {
	p.failAt(pixel, `a colour is written in hex, with 0-9 and A-F, and "." is transparent`, "this is not a pixel")
}

func (p *viewParser) endStrip() {
	s := &p.strip
	switch {
	case !s.open || s.failed:
	case len(s.lines) == 0:
		p.failAt(s.heading, `draw it below, or write "blank 1x1"`, "the cel has no rows")
	default:
		for column := range s.widths {
			if !p.readCel(column) {
				break
			}
		}
	}
	*s = strip{widths: s.widths[:0], lines: s.lines[:0], starts: s.starts[:0]}
}

// What a character stands for, where it is not a hex digit.
const (
	clearPixel = 16
	notAPixel  = 32
)

var pixelValues = sync.OnceValue(func() *[256]byte {
	values := new([256]byte)
	for c := range values {
		values[c] = notAPixel
	}
	for value, digit := range []byte(hexDigits) {
		values[digit], values[digit|0x20] = byte(value), byte(value)
	}
	values['.'] = clearPixel
	return values
})

// readCel adds one cel of the strip to its loop.
func (p *viewParser) readCel(column int) bool {
	s := &p.strip
	cel := view.DraftCel{Width: s.widths[column], Height: len(s.lines)}
	if p.draft.AGI256 {
		cel.Width /= 2
	}
	switch first := s.row(column, 0); {
	case p.draft.AGI256 && s.widths[column]%2 != 0:
		p.failAt(first, "", "with 256 colours each pixel takes two characters")
		return false
	case cel.Width > view.MaxCelSize:
		p.failAt(first, "", "a cel is at most %d pixels wide", view.MaxCelSize)
		return false
	case !p.spend(cel.Width * cel.Height):
		return false
	}
	var (
		shown [256]bool
		ok    bool
	)
	if p.transparent == Automatic && !p.visitColours(column, func(_ int, colour byte) { shown[colour] = true }) {
		return true
	}
	if cel.Transparent, ok = p.transparentFor(&shown); !ok {
		p.failAt(s.row(column, 0), "do without one", "the cel uses every colour, and one must stand for transparency")
		return false
	}
	cel.Pixels = bytes.Repeat([]byte{cel.Transparent}, cel.Width*cel.Height)
	if p.draft.AGI256 || !p.readPlainPixels(column, &cel) {
		p.visitColours(column, func(at int, colour byte) { cel.Pixels[at] = colour })
	}
	p.add(cel, s.row(column, 0))
	return true
}

// readPlainPixels is the quick way through a cel of 16 colours that has no mistake.
func (p *viewParser) readPlainPixels(column int, cel *view.DraftCel) bool {
	values := *pixelValues()
	values[hexDigits[cel.Transparent]], values[hexDigits[cel.Transparent]|0x20] = notAPixel, notAPixel
	values['.'] = cel.Transparent
	var all byte
	for y := range cel.Height {
		row := p.strip.row(column, y)
		characters, pixels := row.line[row.start:row.at], cel.Pixels[y*cel.Width:][:cel.Width]
		for x := range pixels {
			pixels[x] = values[characters[x]]
			all |= pixels[x]
		}
	}
	return all&notAPixel == 0
}

// visitColours visits the pixels of a cel that are not transparent, up to its first mistake.
func (p *viewParser) visitColours(column int, visit func(at int, colour byte)) bool {
	values, size, at := pixelValues(), 1, 0
	if p.draft.AGI256 {
		size = 2
	}
	for y := range p.strip.lines {
		row := p.strip.row(column, y)
		for i := row.start; i < row.at; i, at = i+size, at+1 {
			pixel := mark{row.line, row.number, i, i + size}
			high, low := values[row.line[i]], values[row.line[i+size-1]]
			colour := high<<4*byte(size-1) | low
			switch {
			case high == clearPixel && low == clearPixel:
			case high|low >= clearPixel:
				p.failPixel(pixel)
				return false
			case p.draft.AGI256 && colour == 0:
				p.failAt(pixel, "10 is black too", "a view of 256 colours cannot hold colour 00")
				return false
			case int(colour) == p.transparent:
				p.failAt(pixel, `write "." for a transparent pixel, or put "transparent auto" above the cel`, "this colour is the transparent one, so it would not show")
				return false
			default:
				visit(at, colour)
			}
		}
	}
	return true
}
