// Package font is Phosphor's 8x8 typeface, and the DOS code pages that give its
// characters their bytes. The glyphs are drawn in glyphs.txt.
package font

import (
	_ "embed"
	"iter"
	"math/bits"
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

var glyphs = sync.OnceValue(func() map[rune]Glyph {
	parsed, err := parseSheet(sheet)
	if err != nil {
		panic(err) // the sheet is part of the program, and no input reaches it
	}
	return parsed
})

// Lookup finds the glyph of a character. The font has all of code pages 437 and 866.
func Lookup(r rune) (Glyph, bool) {
	glyph, ok := glyphs()[r]
	return glyph, ok
}
