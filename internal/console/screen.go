package console

import (
	"encoding/binary"
	"image"
	"image/color"
	"slices"
)

// Screen is one presented frame. The host reuses it from frame to frame.
type Screen struct {
	Width, Height int
	// RGBA says that a pixel is four bytes, red, green, blue and 255, and that
	// there is no palette. Otherwise it is one byte, an index into Palette.
	RGBA bool
	// Pixels go row by row.
	Pixels  []byte
	Palette []color.RGBA
	// Text is the visible text in UTF-8 and in reading order, for playtests and
	// screen readers. Each line is a unit such as a window or a row of the screen.
	Text []byte
}

// Reset sizes the screen and empties its palette and text. The pixels keep
// whatever they held: Draw writes them all.
func (s *Screen) Reset(width, height int) { s.reset(width, height, false) }

// ResetRGBA is Reset for a frame of more than 256 colours, which costs the host
// four times as much.
func (s *Screen) ResetRGBA(width, height int) { s.reset(width, height, true) }

func (s *Screen) reset(width, height int, rgba bool) {
	s.Width, s.Height, s.RGBA = width, height, rgba
	size := s.Stride() * height
	s.Pixels = slices.Grow(s.Pixels[:0], size)[:size]
	s.Palette, s.Text = s.Palette[:0], s.Text[:0]
}

// Stride is the length of a row in bytes.
func (s *Screen) Stride() int {
	if s.RGBA {
		return 4 * s.Width
	}
	return s.Width
}

// Fill paints what is on an indexed screen of a rectangle.
func (s *Screen) Fill(area image.Rectangle, index byte) {
	if area = area.Intersect(image.Rect(0, 0, s.Width, s.Height)); area.Empty() {
		return
	}
	first := s.Pixels[area.Min.Y*s.Width+area.Min.X:][:area.Dx()]
	rest := first
	for eight := uint64(index) * 0x0101010101010101; len(rest) >= 8; rest = rest[8:] {
		binary.LittleEndian.PutUint64(rest, eight)
	}
	for x := range rest {
		rest[x] = index
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(s.Pixels[y*s.Width+area.Min.X:], first)
	}
}

// Say adds a line to the text.
func (s *Screen) Say(line string) { s.Text = append(append(s.Text, line...), '\n') }

// Image returns a copy of the frame.
func (s *Screen) Image() image.Image {
	area := image.Rect(0, 0, s.Width, s.Height)
	if s.RGBA {
		return &image.RGBA{Pix: slices.Clone(s.Pixels), Stride: s.Stride(), Rect: area}
	}
	palette := make(color.Palette, len(s.Palette))
	for i, entry := range s.Palette {
		palette[i] = entry
	}
	picture := image.NewPaletted(area, palette)
	copy(picture.Pix, s.Pixels)
	return picture
}
