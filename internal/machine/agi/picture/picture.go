// Package picture draws AGI's backgrounds.
//
// A picture is a list of drawing commands, each an [Opcode] and its operands.
// They paint two planes at once: the colours that the player sees, and the
// priorities and control lines that decide where objects show and walk.
//
// Every byte string is a picture. The original skips what it does not
// understand, and games depend on that.
package picture

// The size of a picture. On a monitor each pixel is twice as wide as it is tall.
const (
	Width  = 160
	Height = 168
)

// The values of a blank picture, which are also the ones that a fill spreads over.
const (
	blankVisual   = 15
	blankPriority = 4
)

// Planes holds one byte a pixel, row by row. It is plain data: Draw keeps
// nothing between calls.
type Planes struct {
	Visual, Priority [Width * Height]byte
}

// Style is the way in which one range of interpreter versions draws.
type Style uint8

// The styles differ only in [SetPen] and [Plot].
const (
	PensV2    Style = iota // 2.440 to 2.936
	NoPens                 // up to 2.272: neither command exists
	PointPens              // 2.411: every pen is a single pixel
	PensV3                 // version 3: a flatter pen of size 1, and none passes the right edge
)

// Clear makes the picture white, at priority 4.
func (p *Planes) Clear() {
	setAll(p.Visual[:], blankVisual)
	setAll(p.Priority[:], blankPriority)
}

// setAll doubles a run with copy, which is many times faster than a loop over bytes.
func setAll(pixels []byte, value byte) {
	pixels[0] = value
	for done := 1; done < len(pixels); done *= 2 {
		copy(pixels[done:], pixels[:done])
	}
}

// Draw paints a picture over what the planes hold. It stops at [End] or where
// the data does, and takes time in proportion to the data's length.
func (p *Planes) Draw(data []byte, style Style) {
	c := canvas{
		style:    style,
		visual:   layer{plane: (*plane)(&p.Visual), blank: blankVisual},
		priority: layer{plane: (*plane)(&p.Priority), blank: blankPriority},
	}
	c.run(data)
}
