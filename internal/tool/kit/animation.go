package kit

import (
	"bytes"
	"fmt"
	"image"
	"image/color"

	"phosphor/internal/console"
	"phosphor/internal/host/capture"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/machine/agi/sheet"
	"phosphor/internal/machine/agi/view"
)

const (
	frameRate = 10 // that of an animation at a game's normal speed
	// A picture is drawn in six seconds, and then stays for two.
	drawingFrames, stillFrames = 6 * frameRate, 2 * frameRate
	loopsPerRow                = 4
	// maxAnimationPixels limits the pixels of all frames together.
	maxAnimationPixels = 64 * sheet.MaxPixels
)

// animation paints its frames, which are of one size, on demand.
type animation struct {
	frames int
	paint  func(frame int) *image.Paletted
}

// GIF shows a picture being drawn, or all of a view's loops running side by side.
func (r Resource) GIF(options ImageOptions) ([]byte, error) {
	if err := r.expect(resource.KindPicture, resource.KindView); err != nil {
		return nil, err
	}
	shown := r.drawing(options)
	if r.Kind == resource.KindView {
		v, err := r.view(options)
		if err == nil {
			shown, err = animate(v)
		}
		if err != nil {
			return nil, r.fault(err)
		}
	}
	file, err := shown.record(options.pixelSize())
	return file, r.fault(err)
}

func (a animation) record(pixel image.Point) ([]byte, error) {
	var file bytes.Buffer
	gif := capture.NewGIF(&file, frameRate)
	for number := range a.frames {
		frame, err := scale(a.paint(number), pixel)
		if err != nil {
			return nil, err
		}
		if a.frames*len(frame.Pix) > maxAnimationPixels {
			return nil, fmt.Errorf("the animation passes the limit of %d pixels in all its frames", maxAnimationPixels)
		}
		screen := console.Screen{Width: frame.Rect.Dx(), Height: frame.Rect.Dy(), Pixels: frame.Pix}
		for _, entry := range frame.Palette {
			screen.Palette = append(screen.Palette, color.RGBAModel.Convert(entry).(color.RGBA))
		}
		if err := gif.Add(&screen); err != nil {
			return nil, err
		}
	}
	err := gif.Close()
	return file.Bytes(), err
}

func (r Resource) drawing(options ImageOptions) animation {
	return animation{drawingFrames + stillFrames, func(frame int) *image.Paletted {
		return r.draw(len(r.Data)*min(frame+1, drawingFrames)/drawingFrames, options)
	}}
}

// animate gives each loop a box, and stands its cels in the bottom left corner
// of it, as the game stands them on an object's place.
func animate(v *view.View) (animation, error) {
	var box image.Point
	for _, loop := range v.Loops {
		for _, cel := range loop.Cels {
			box = image.Pt(max(box.X, cel.Width+1), max(box.Y, cel.Height+1))
		}
	}
	area := image.Rect(0, 0, 1+box.X*min(len(v.Loops), loopsPerRow), 1+box.Y*((len(v.Loops)+loopsPerRow-1)/loopsPerRow))
	if area.Dx()*area.Dy() > sheet.MaxPixels {
		return animation{}, fmt.Errorf("a frame would be %dx%d; the limit is %d pixels", area.Dx(), area.Dy(), sheet.MaxPixels)
	}
	inks := sheet.InksFor(v)
	return animation{period(v), func(frame int) *image.Paletted {
		img := inks.Canvas(area.Size())
		for number, loop := range v.Loops {
			if len(loop.Cels) > 0 {
				cel := &loop.Cels[frame%len(loop.Cels)]
				inks.Paint(img, image.Pt(1+number%loopsPerRow*box.X, (number/loopsPerRow+1)*box.Y-cel.Height), cel, inks.Gap)
			}
		}
		return img
	}}, nil
}

// period is after how many frames all loops start together again. Where that is
// too long, it is the length of the longest.
func period(v *view.View) int {
	longest := 1
	for _, loop := range v.Loops {
		longest = max(longest, len(loop.Cels))
	}
next:
	for frames := longest; frames <= view.MaxCels; frames += longest {
		for _, loop := range v.Loops {
			if frames%max(len(loop.Cels), 1) != 0 {
				continue next
			}
		}
		return frames
	}
	return longest
}
