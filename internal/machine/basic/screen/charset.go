package screen

import (
	"encoding/binary"
	"sync"
	"unicode/utf8"

	"phosphor/internal/console/font"
	"phosphor/internal/machine/basic/petscii"
)

const tabWidth = 8

// colorCodes are the control codes of the sixteen colours, in order.
var colorCodes = [16]rune{144, 5, 28, 159, 156, 30, 31, 158, 129, 149, 150, 151, 152, 153, 154, 155}

func isControl(char rune) bool { return char&^0x80 < ' ' || char == 0x7F }

// highCodes is the Commodore's graphics from code 160 on.
var highCodes = []rune("\u00A0▌▄▔▁▏▒▕🮏◤🮇├▗└┐▂┌┴┬┤▎▍🮈🮂🮃▃🭿▖▝┘▘▚" + "─♠🭲🭸🭷🭶🭺🭱🭴╮╰╯🭼╲╱🭽🭾●🭻♥🭰╭╳○♣🭵♦┼🮌│π◥")

// Graphic gives the character that a Commodore shows for a code. Below 160 it is the code itself.
func Graphic(code byte) rune {
	const pi = 255
	switch {
	case code < petscii.FirstHigh:
		return rune(code)
	case code == pi:
		return 'π'
	}
	return highCodes[int(code-petscii.FirstHigh)%len(highCodes)]
}

// decode reads a character in UTF-8, or failing that one byte as a Commodore's code.
func decode(data []byte) (char rune, size int) {
	if data[0] < utf8.RuneSelf {
		return rune(data[0]), 1
	}
	if char, size = utf8.DecodeRune(data); size == 1 {
		char = Graphic(data[0])
	}
	return char, size
}

// graphics are the glyphs that PETSCII needs beyond the font's, top row first.
var graphics = map[rune]uint64{
	'▔': 0xFF00000000000000, '▁': 0x00000000000000FF, '▂': 0x000000000000FFFF, '▃': 0x0000000000FFFFFF,
	'▏': 0x8080808080808080, '▎': 0xC0C0C0C0C0C0C0C0, '▍': 0xE0E0E0E0E0E0E0E0, '▕': 0x0101010101010101,
	'▘': 0xF0F0F0F000000000, '▝': 0x0F0F0F0F00000000, '▖': 0x00000000F0F0F0F0, '▗': 0x000000000F0F0F0F,
	'▚': 0xF0F0F0F00F0F0F0F, '◤': 0xFFFEFCF8F0E0C080, '◥': 0xFF7F3F1F0F070301, '●': 0x003C7E7E7E7E3C00,
	'╲': 0xC0E070381C0E0703, '╱': 0x03070E1C3870E0C0, '╳': 0xC3E77E3C3C7EE7C3,
	'╮': 0x000000E070381818, '╭': 0x000000070E1C1818, '╯': 0x183870E000000000, '╰': 0x181C0E0700000000,
	'🭰': 0x6060606060606060, '🭱': 0x3030303030303030, '🭲': 0x1818181818181818, '🭴': 0x0C0C0C0C0C0C0C0C,
	'🭵': 0x0606060606060606, '🭶': 0x00FFFF0000000000, '🭷': 0x0000FFFF00000000, '🭸': 0x000000FFFF000000,
	'🭺': 0x00000000FFFF0000, '🭻': 0x0000000000FFFF00, '🭼': 0xC0C0C0C0C0C0FFFF, '🭽': 0xFFFFC0C0C0C0C0C0,
	'🭾': 0xFFFF030303030303, '🭿': 0x030303030303FFFF, '🮂': 0xFFFF000000000000, '🮃': 0xFFFFFF0000000000,
	'🮇': 0x0303030303030303, '🮈': 0x0707070707070707, '🮌': 0xA050A050A050A050, '🮏': 0x00000000AA55AA55,
}

func findGlyph(char rune) (glyph font.Glyph, ok bool) {
	if rows, ok := graphics[char]; ok {
		binary.BigEndian.PutUint64(glyph[:], rows)
		return glyph, true
	}
	return font.Lookup(char)
}

var asciiGlyphs = sync.OnceValue(func() *[utf8.RuneSelf]font.Glyph {
	var glyphs [utf8.RuneSelf]font.Glyph
	for char := range glyphs {
		glyphs[char], _ = font.Lookup(rune(char))
	}
	return &glyphs
})

// glyph gives a cell's eight rows, with the leftmost pixel in bit 7.
func (c cell) glyph() (glyph font.Glyph) {
	if c.char < utf8.RuneSelf {
		glyph = asciiGlyphs()[c.char]
	} else if found, ok := findGlyph(c.char); ok {
		glyph = found
	} else {
		glyph = asciiGlyphs()['?']
	}
	if c.reverse {
		binary.BigEndian.PutUint64(glyph[:], ^binary.BigEndian.Uint64(glyph[:]))
	}
	return glyph
}
