// Package font is Phosphor's 8x8 typeface, and the DOS code pages that give its
// characters their bytes. The glyphs are drawn in glyphs.txt.
package font

import (
	_ "embed"
	"iter"
	"maps"
	"math/bits"
	"slices"
	"sync"
)

// Glyph is a character's rows of pixels, top first. Bit 7 is the leftmost pixel.
type Glyph [8]byte

// Pixels gives the column and row of each pixel that is set.
func (g Glyph) Pixels() iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		for y, row := range g {
			for ; row != 0; row &= row - 1 {
				if !yield(7-bits.TrailingZeros8(row), y) {
					return
				}
			}
		}
	}
}

//go:embed glyphs.txt
var sheet string

// table has a glyph at each code point that the font draws. Text is drawn
// in every frame, and a map would cost as much as the pixels.
var table = sync.OnceValue(func() (byRune []*Glyph) {
	parsed, err := parseSheet(sheet)
	if err != nil {
		panic(err) // the sheet is part of the program, and no input reaches it
	}
	byRune = make([]*Glyph, slices.Max(slices.Collect(maps.Keys(parsed)))+1)
	for r, glyph := range parsed {
		byRune[r] = &glyph
	}
	return byRune
})

// Lookup finds the glyph of a character. The font has all of code pages 437 and 866.
func Lookup(r rune) (Glyph, bool) {
	if byRune := table(); uint(r) < uint(len(byRune)) && byRune[r] != nil {
		return *byRune[r], true
	}
	return Glyph{}, false
}
