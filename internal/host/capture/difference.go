package capture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"iter"

	"phosphor/internal/console"
)

// Differences lists the pixels of a frame that an expected picture lacks. It
// compares colours, so the picture may have been saved with another palette or none.
func Differences(expected, frame image.Image) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		want, got := inRGBA(expected, frame.Bounds()), inRGBA(frame, frame.Bounds())
		for i := 0; i < len(got.Pix); i += 4 {
			if !bytes.Equal(want.Pix[i:i+4], got.Pix[i:i+4]) && !yield(image.Pt(i%got.Stride/4, i/got.Stride)) {
				return
			}
		}
	}
}

// inRGBA leaves clear what the picture does not cover, which no frame's pixel is.
func inRGBA(picture image.Image, area image.Rectangle) *image.RGBA {
	converted := image.NewRGBA(area)
	indexed, ok := picture.(*image.Paletted)
	if !ok || indexed.Rect != area || indexed.Stride != area.Dx() {
		draw.Draw(converted, area, picture, area.Min, draw.Src)
		return converted
	}
	// The library would convert the colour of each pixel anew.
	var palette [maxColours][4]byte
	for i, entry := range indexed.Palette {
		palette[i] = bytesOf(color.RGBAModel.Convert(entry).(color.RGBA))
	}
	for i, index := range indexed.Pix {
		*(*[4]byte)(converted.Pix[4*i:]) = palette[index]
	}
	return converted
}

func bytesOf(c color.RGBA) [4]byte { return [4]byte{c.R, c.G, c.B, c.A} }

// Expected is a picture that is ready to be compared with many frames.
type Expected struct{ *image.RGBA }

// Expect takes a picture in any format.
func Expect(picture image.Image) Expected { return Expected{inRGBA(picture, picture.Bounds())} }

// IsOn reports whether a screen looks like the picture.
func (e Expected) IsOn(screen *console.Screen) bool {
	if e.Rect != image.Rect(0, 0, screen.Width, screen.Height) {
		return false
	}
	if screen.RGBA {
		return bytes.Equal(e.Pix, screen.Pixels)
	}
	for i, index := range screen.Pixels {
		if [4]byte(e.Pix[4*i:]) != bytesOf(screen.Palette[index]) {
			return false
		}
	}
	return true
}

// Same reports whether a frame looks like an expected picture.
func Same(expected, frame image.Image) bool {
	return expected.Bounds() == frame.Bounds() && bytes.Equal(Expect(expected).Pix, Expect(frame).Pix)
}

// Difference shows a frame in dim grey, and in red where it is not as expected.
func Difference(expected, frame image.Image) image.Image {
	grey := image.NewGray(frame.Bounds())
	draw.Draw(grey, grey.Rect, frame, image.Point{}, draw.Src)
	for i := range grey.Pix {
		grey.Pix[i] /= 3
	}
	picture := inRGBA(grey, grey.Rect)
	for at := range Differences(expected, frame) {
		picture.SetRGBA(at.X, at.Y, color.RGBA{255, 48, 48, 255})
	}
	return picture
}
