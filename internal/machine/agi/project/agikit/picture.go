package agikit

import (
	"bytes"
	"errors"
	"fmt"

	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/picture"
	"phosphor/internal/textfile"
)

// IsJSON tells the two forms of an .agipic file apart. The other is the
// picture's own bytes, which have an opcode.
func IsJSON(data []byte) bool {
	text := bytes.TrimSpace(bytes.TrimPrefix(data, []byte(textfile.ByteOrderMark)))
	return bytes.HasPrefix(text, []byte("{")) && text[len(text)-1] != byte(picture.End)
}

// pictureCommand has the fields of every type of command.
type pictureCommand struct {
	Type           string
	ColorNumber    uint8
	StartPosition  point
	StartPositions []point
	RelativePoints []struct{ X, Y int8 }
	Steps          []struct{ Position uint8 }
	Points         []struct {
		point
		// A plot has these two in place of the point.
		Position point
		Texture  *uint8
	}
	Settings struct {
		Splatter bool
		Shape    string
		Size     uint8
	}
}

type point struct{ X, Y uint8 }

// ParsePicture reads the JSON form of an .agipic file. It takes the file's bytes, as
// a game has tens of megabytes of them, and they hold no text of the user's.
func ParsePicture(name string, data []byte) ([]byte, error) {
	var file struct{ Commands []pictureCommand }
	if err := decodeJSON(name, bytes.TrimPrefix(data, []byte(textfile.ByteOrderMark)), &file); err != nil {
		return nil, err
	}
	var w pictureWriter
	for i := range file.Commands {
		if err := w.write(&file.Commands[i]); err != nil {
			return nil, diag.Errorf(diag.Place{File: name}, "command %d: %v", i+1, err)
		}
	}
	return append(w.data, byte(picture.End)), nil
}

type pictureWriter struct {
	data     []byte
	spatters bool
}

func (w *pictureWriter) write(c *pictureCommand) error {
	switch c.Type {
	case "SetPictureColor":
		w.start(picture.SetVisual, c.ColorNumber)
	case "DisablePictureDraw":
		w.start(picture.VisualOff)
	case "SetPriorityColor":
		w.start(picture.SetPriority, c.ColorNumber)
	case "DisablePriorityDraw":
		w.start(picture.PriorityOff)
	case "DrawYCorner":
		w.corners(picture.YCorner, c)
	case "DrawXCorner":
		w.corners(picture.XCorner, c)
	case "AbsoluteLine":
		w.start(picture.AbsoluteLine)
		for _, p := range c.Points {
			w.data = append(w.data, p.X, p.Y)
		}
	case "Fill":
		w.start(picture.Fill)
		for _, p := range c.StartPositions {
			w.data = append(w.data, p.X, p.Y)
		}
	case "RelativeLine":
		return w.steps(c)
	case "ChangePen":
		return w.pen(c)
	case "PlotWithPen":
		return w.plot(c)
	default:
		return fmt.Errorf("unknown type %q", c.Type)
	}
	return nil
}

func (w *pictureWriter) start(opcode picture.Opcode, operands ...byte) {
	w.data = append(append(w.data, byte(opcode)), operands...)
}

func (w *pictureWriter) corners(opcode picture.Opcode, c *pictureCommand) {
	w.start(opcode, c.StartPosition.X, c.StartPosition.Y)
	for _, step := range c.Steps {
		w.data = append(w.data, step.Position)
	}
}

func (w *pictureWriter) steps(c *pictureCommand) error {
	const reach, minus = 7, 8
	nibble := func(n int8) byte {
		if n < 0 {
			return minus | byte(-n)
		}
		return byte(n)
	}
	w.start(picture.RelativeLine, c.StartPosition.X, c.StartPosition.Y)
	for _, step := range c.RelativePoints {
		if min(step.X, step.Y) < -reach || max(step.X, step.Y) > reach {
			return fmt.Errorf("the step %d, %d is longer than %d", step.X, step.Y, reach)
		}
		w.data = append(w.data, nibble(step.X)<<4|nibble(step.Y))
	}
	return nil
}

func (w *pictureWriter) pen(c *pictureCommand) error {
	const maxSize, square, spatter = 7, 0x10, 0x20
	pen := c.Settings.Size
	if pen > maxSize {
		return fmt.Errorf("the pen's size is %d; the limit is %d", pen, maxSize)
	}
	if c.Settings.Shape == "rectangle" {
		pen |= square
	}
	if w.spatters = c.Settings.Splatter; w.spatters {
		pen |= spatter
	}
	w.start(picture.SetPen, pen)
	return nil
}

func (w *pictureWriter) plot(c *pictureCommand) error {
	w.start(picture.Plot)
	for _, p := range c.Points {
		if w.spatters && p.Texture == nil {
			return errors.New("the pen spatters, so each point needs a texture")
		} else if w.spatters {
			w.data = append(w.data, *p.Texture)
		}
		w.data = append(w.data, p.Position.X, p.Position.Y)
	}
	return nil
}
