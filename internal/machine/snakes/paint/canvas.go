// Package paint draws shapes and text on an indexed screen, whose palette grows
// as colours are used. A nil Canvas draws nothing, so one function can both lay
// out a screen and draw it.
package paint

import (
	"image"
	"image/color"
	"math"

	"phosphor/internal/console"
)

// Colour is 0xRRGGBB.
type Colour uint32

// The ends that shades are mixed towards.
const (
	Black Colour = 0x000000
	White Colour = 0xffffff
)

// Of converts a colour.
func Of(c color.RGBA) Colour { return Colour(c.R)<<16 | Colour(c.G)<<8 | Colour(c.B) }

// RGBA is the reverse of [Of].
func (c Colour) RGBA() color.RGBA { return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff} }

// Mix goes some of the way to another colour.
func (c Colour) Mix(other Colour, percent int) (mixed Colour) {
	for shift := 0; shift < 24; shift += 8 {
		from, to := int(c>>shift&0xff), int(other>>shift&0xff)
		mixed |= Colour(from+(to-from)*percent/100) << shift
	}
	return mixed
}

// Box gives a rectangle by its corner and size.
func Box(x, y, width, height int) image.Rectangle {
	return image.Rectangle{image.Pt(x, y), image.Pt(x+width, y+height)}
}

// Centre gives the middle of a rectangle.
func Centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// Square gives the square of a side round a point.
func Square(centre image.Point, side int) image.Rectangle {
	return Box(centre.X-side/2, centre.Y-side/2, side, side)
}

// Canvas is a screen being drawn.
type Canvas struct {
	screen  *console.Screen
	bounds  image.Rectangle
	indexes map[Colour]byte
	// last spares most shapes the lookup, since they follow one of their colour.
	last struct {
		colour Colour
		index  byte
		known  bool
	}
}

// New starts a frame.
func New(screen *console.Screen, width, height int) *Canvas {
	screen.Reset(width, height)
	return &Canvas{screen: screen, bounds: Box(0, 0, width, height), indexes: make(map[Colour]byte, 128)}
}

func (c *Canvas) index(colour Colour) byte {
	if c.last.known && c.last.colour == colour {
		return c.last.index
	}
	index, known := c.indexes[colour]
	if !known {
		if len(c.screen.Palette) <= math.MaxUint8 {
			c.screen.Palette = append(c.screen.Palette, colour.RGBA())
		}
		index = byte(len(c.screen.Palette) - 1)
		c.indexes[colour] = index
	}
	c.last.colour, c.last.index, c.last.known = colour, index, true
	return index
}

func (c *Canvas) row(r image.Rectangle, y int) []byte {
	return c.screen.Pixels[y*c.screen.Width+r.Min.X:][:r.Dx()]
}

// Fill paints a rectangle.
func (c *Canvas) Fill(r image.Rectangle, colour Colour) {
	if c != nil {
		c.screen.Fill(r, c.index(colour))
	}
}

// Round paints a rectangle with round corners. With half its side as the radius, a square is a disc.
func (c *Canvas) Round(r image.Rectangle, radius int, colour Colour) {
	if c == nil {
		return
	}
	index := c.index(colour)
	radius = min(radius, r.Dx()/2, r.Dy()/2)
	for y, inset := 0, radius; y < radius; y++ {
		// Doubled coordinates reach the centres of pixels.
		for dy := 2*(radius-y) - 1; inset > 0; inset-- {
			if dx := 2*(radius-inset) + 1; dx*dx+dy*dy > 4*radius*radius {
				break
			}
		}
		c.screen.Fill(Box(r.Min.X+inset, r.Min.Y+y, r.Dx()-2*inset, 1), index)
		c.screen.Fill(Box(r.Min.X+inset, r.Max.Y-1-y, r.Dx()-2*inset, 1), index)
	}
	c.screen.Fill(Box(r.Min.X, r.Min.Y+radius, r.Dx(), r.Dy()-2*radius), index)
}

// Disc paints a circle.
func (c *Canvas) Disc(centre image.Point, diameter int, colour Colour) {
	c.Round(Square(centre, diameter), diameter/2, colour)
}

// Outline paints the inner edge of a rectangle.
func (c *Canvas) Outline(r image.Rectangle, width int, colour Colour) {
	c.Fill(Box(r.Min.X, r.Min.Y, r.Dx(), width), colour)
	c.Fill(Box(r.Min.X, r.Max.Y-width, r.Dx(), width), colour)
	c.Fill(Box(r.Min.X, r.Min.Y, width, r.Dy()), colour)
	c.Fill(Box(r.Max.X-width, r.Min.Y, width, r.Dy()), colour)
}

// Wedge paints a triangle from the middle of its base towards a unit step.
func (c *Canvas) Wedge(base, towards image.Point, width, length int, colour Colour) {
	for i := range length {
		half := (width*(length-i)/length + 1) / 2
		across := image.Pt(towards.Y*half, towards.X*half)
		from := base.Add(towards.Mul(i))
		c.Fill(image.Rectangle{from.Sub(across), from.Add(across).Add(towards)}.Canon(), colour)
	}
}

// Tint mixes a colour into what a rectangle holds.
func (c *Canvas) Tint(r image.Rectangle, colour Colour, percent int) {
	if c == nil {
		return
	}
	var tinted [256]struct {
		index byte
		known bool
	}
	r = r.Intersect(c.bounds)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.row(r, y)
		for x, old := range row {
			to := &tinted[old]
			if !to.known {
				to.index, to.known = c.index(Of(c.screen.Palette[old]).Mix(colour, percent)), true
			}
			row[x] = to.index
		}
	}
}

// Dim darkens all that has been drawn, by its palette.
func (c *Canvas) Dim() {
	if c == nil {
		return
	}
	for i, entry := range c.screen.Palette {
		c.screen.Palette[i] = Of(entry).Mix(Black, 65).RGBA()
	}
	clear(c.indexes)
	c.last.known = false
}
