// Package scene draws the game in four colours: the world, the instruments and a mission's title page.
package scene

import (
	"image"
	"image/color"

	"phosphor/internal/console"
	"phosphor/internal/machine/biplane/symbol"
)

// The size of the screen and of a character, in pixels.
const (
	Width  = 320
	Height = 200
	Cell   = 8
)

// Palette gives the four colours their looks.
type Palette [4]color.RGBA

// PaletteNames names each of [Palettes].
func PaletteNames() []string { return []string{"cga", "dusk", "amber", "green"} }

// Palettes lists the choices, the original's first.
func Palettes() []Palette { return palettes[:] }

var palettes = [...]Palette{
	{{0x00, 0x00, 0x00, 0xFF}, {0x55, 0xFF, 0xFF, 0xFF}, {0xFF, 0x55, 0xFF, 0xFF}, {0xFF, 0xFF, 0xFF, 0xFF}},
	{{0x14, 0x1B, 0x3A, 0xFF}, {0x62, 0xC3, 0xA8, 0xFF}, {0xF0, 0x68, 0x4C, 0xFF}, {0xFF, 0xF1, 0xCF, 0xFF}},
	{{0x12, 0x08, 0x00, 0xFF}, {0xFF, 0xB0, 0x1E, 0xFF}, {0x9C, 0x52, 0x08, 0xFF}, {0xFF, 0xE8, 0xB0, 0xFF}},
	{{0x00, 0x10, 0x04, 0xFF}, {0x3C, 0xE8, 0x5A, 0xFF}, {0x14, 0x84, 0x32, 0xFF}, {0xD0, 0xFF, 0xD4, 0xFF}},
}

// Canvas draws on a screen, from its top left. Whatever falls outside is cut off.
type Canvas struct{ screen *console.Screen }

// Begin clears a screen for a frame.
func Begin(screen *console.Screen, palette *Palette) Canvas {
	screen.Reset(Width, Height)
	screen.Palette = append(screen.Palette, palette[:]...)
	clear(screen.Pixels)
	return Canvas{screen}
}

// Dot draws a pixel.
func (c Canvas) Dot(x, y int, colour byte) {
	if uint(x) < Width && uint(y) < Height {
		c.screen.Pixels[y*Width+x] = colour
	}
}

// Fill draws a rectangle.
func (c Canvas) Fill(x, y, width, height int, colour byte) {
	c.screen.Fill(image.Rectangle{image.Pt(x, y), image.Pt(x+width, y+height)}, colour)
}

// Panel draws a black rectangle with a coloured edge.
func (c Canvas) Panel(x, y, width, height int, edge byte) {
	c.Fill(x, y, width, height, edge)
	c.Fill(x+1, y+1, width-2, height-2, symbol.Black)
}

// Line draws a straight line, with both its ends.
func (c Canvas) Line(x1, y1, x2, y2 int, colour byte) {
	dx, dy := x2-x1, y2-y1
	steps := max(dx, -dx, dy, -dy, 1)
	for i := range steps + 1 {
		c.Dot(x1+nearest(dx*i, steps), y1+nearest(dy*i, steps), colour)
	}
}

// nearest divides by a positive number, and rounds.
func nearest(n, d int) int {
	if n < 0 {
		return -nearest(-n, d)
	}
	return (2*n + d) / (2 * d)
}
