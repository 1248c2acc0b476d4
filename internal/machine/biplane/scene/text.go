package scene

import (
	"strconv"
	"unicode/utf8"

	"phosphor/internal/console/font"
	"phosphor/internal/machine/biplane/symbol"
)

// Print draws a line of text, and adds it to the screen's text.
func (c Canvas) Print(x, y int, colour byte, text string) {
	for _, character := range text {
		if -Cell < x && x < Width {
			c.glyph(x, y, colour, character)
		}
		x += Cell
	}
	c.Say(text)
}

// Say adds a line to the screen's text, for what is drawn some other way.
func (c Canvas) Say(text string) { c.screen.Say(text) }

// Centre is Print in the middle of a row, on black.
func (c Canvas) Centre(y int, colour byte, text string) {
	width := Cell * utf8.RuneCountInString(text)
	c.Fill((Width-width)/2-1, y-1, width+1, Cell+1, symbol.Black)
	c.Print((Width-width)/2, y, colour, text)
}

// PrintNumber is Print for a number.
func (c Canvas) PrintNumber(x, y int, colour byte, number int) {
	var digits [20]byte
	c.Print(x, y, colour, string(strconv.AppendInt(digits[:0], int64(number), 10)))
}

func (c Canvas) glyph(x, y int, colour byte, character rune) {
	glyph, _ := font.Lookup(character)
	for column, row := range glyph.Pixels() {
		c.Dot(x+column, y+row, colour)
	}
}

// Banner draws large centred lettering, white above and cyan below, with a magenta shadow.
func (c Canvas) Banner(y, scale int, text string) {
	left := (Width - Cell*scale*utf8.RuneCountInString(text) + scale) / 2
	for _, shadow := range [...]int{(scale + 1) / 2, 0} {
		x := left + shadow
		for _, character := range text {
			glyph, _ := font.Lookup(character)
			for column, row := range glyph.Pixels() {
				colour := byte(symbol.White)
				if shadow > 0 {
					colour = symbol.Magenta
				} else if row > 3 {
					colour = symbol.Cyan
				}
				c.Fill(x+scale*column, y+shadow+scale*row, scale, scale, colour)
			}
			x += Cell * scale
		}
	}
	c.Say(text)
}
