package kit

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"

	"phosphor/internal/machine/agi/picture"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/machine/agi/sheet"
	"phosphor/internal/machine/agi/view"
)

// ImageOptions say how a picture or a view is shown.
type ImageOptions struct {
	// Priority shows a picture's priorities, each as the colour of its number.
	Priority bool
	// Scale makes each pixel so many tall and twice as many wide, as on a monitor.
	// With 0 the image has the game's own pixels.
	Scale int
	// Compression is that of a PNG.
	Compression png.CompressionLevel
}

func (o ImageOptions) pixelSize() image.Point { return image.Pt(max(2*o.Scale, 1), max(o.Scale, 1)) }

// PNG shows a picture, or a view as its sheet.
func (r Resource) PNG(options ImageOptions) ([]byte, error) {
	if err := r.expect(resource.KindPicture, resource.KindView); err != nil {
		return nil, err
	}
	file, err := r.png(options)
	return file, r.fault(err)
}

func (r Resource) png(options ImageOptions) ([]byte, error) {
	img, err := r.still(options)
	if err == nil {
		img, err = scale(img, options.pixelSize())
	}
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = (&png.Encoder{CompressionLevel: options.Compression}).Encode(&file, img)
	return file.Bytes(), err
}

func (r Resource) still(options ImageOptions) (*image.Paletted, error) {
	if r.Kind == resource.KindPicture {
		return r.draw(len(r.Data), options), nil
	}
	v, err := r.view(options)
	if err != nil {
		return nil, err
	}
	return sheet.View(v)
}

func (r Resource) view(options ImageOptions) (*view.View, error) {
	if options.Priority {
		return nil, errors.New("a view has no priorities to show")
	}
	return view.Parse(r.Data, r.Rules().Mirrors)
}

// draw shows what the first size bytes of a picture paint.
func (r Resource) draw(size int, options ImageOptions) *image.Paletted {
	planes := new(picture.Planes)
	planes.Clear()
	if picture.IsAGI256(r.Data) {
		copy(planes.Visual[:], r.Data[:size])
	} else {
		planes.Draw(r.Data[:size], r.Rules().Pens)
	}
	if options.Priority {
		return sheet.Bitmap(&planes.Priority)
	}
	return sheet.Bitmap(&planes.Visual)
}

func scale(img *image.Paletted, pixel image.Point) (*image.Paletted, error) {
	width, height := img.Rect.Dx()*pixel.X, img.Rect.Dy()*pixel.Y
	if width*height > sheet.MaxPixels {
		return nil, fmt.Errorf("the image would be %dx%d; the limit is %d pixels", width, height, sheet.MaxPixels)
	}
	scaled := image.NewPaletted(image.Rect(0, 0, width, height), img.Palette)
	for y := range height {
		from, to := img.Pix[y/pixel.Y*img.Stride:], scaled.Pix[y*width:][:width]
		if y%pixel.Y != 0 {
			copy(to, scaled.Pix[(y-1)*width:])
			continue
		}
		for x := range to {
			to[x] = from[x/pixel.X]
		}
	}
	return scaled, nil
}
