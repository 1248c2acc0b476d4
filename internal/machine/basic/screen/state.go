package screen

import (
	"image"
	"maps"
	"slices"
	"unicode/utf8"

	"phosphor/internal/console"
)

// State visits all that a program can see or change.
func (s *Screen) State(c *console.Codec) {
	if c.Loading() {
		s.frame.touch(0, maxHeight)
	}
	console.Int(c, &s.mode, &s.split, &s.scale.X, &s.scale.Y, &s.cursor.X, &s.cursor.Y, &s.effort)
	c.Require(s.mode >= textMode && s.mode <= wideTextMode && (s.config.C128 || s.mode != wideTextMode), "graphic mode")
	c.Require(s.split >= 0 && s.split <= len(s.text.rows), "split")
	c.Require(s.scale == place{} || s.scale.In(image.Rect(1, 1, maxScale+1, maxScale+1)), "scale")
	c.Require(s.cursor == place{X: bounded(s.cursor.X), Y: bounded(s.cursor.Y)}, "pixel cursor")
	c.Bool(&s.thick)
	visitColors(c, s.colors[:])
	visitColors(c, s.sharedColors[:])
	console.Int(c, &s.bumps[0], &s.bumps[1])

	if c.Loading() {
		s.text.resize(s.frameWidth() / s.cellSize)
	}
	s.text.state(c)
	s.canvasState(c)
	s.shapesState(c)
	for i := range s.slots {
		s.spriteState(c, &s.slots[i])
		s.hadSprite = s.hadSprite || s.slots[i].on
	}
}

func visitColors(c *console.Codec, colors []uint8) {
	c.Bytes(colors)
	c.Require(int(slices.Max(colors)) < len(sixteen), "colour")
}

func (t *text) state(c *console.Codec) {
	w := &t.window
	console.Int(c, &w.Min.X, &w.Min.Y, &w.Max.X, &w.Max.Y, &t.column, &t.row, &t.blink)
	console.Int(c, &t.color)
	c.Bool(&t.reverse, &t.cursorOn)
	c.Require(!w.Empty() && w.In(t.whole()) && int(t.color) < len(sixteen), "text window")
	c.Require(t.column >= w.Min.X && t.column <= w.Max.X && t.row >= w.Min.Y && t.row < w.Max.Y, "text cursor")
	t.rows.state(c, len(sixteen))
}

// state visits each row up to its last cell in use.
func (g grid) state(c *console.Codec, colors int) {
	for _, row := range g {
		used := len(row)
		for used > 0 && row[used-1] == (cell{}) {
			used--
		}
		console.Int(c, &used)
		if c.Require(used >= 0 && used <= len(row), "row of text"); used < 0 || used > len(row) {
			return
		}
		clear(row[used:])
		for i := range row[:used] {
			e := &row[i]
			style := int(e.color)<<2 | number(e.reverse)<<1 | number(e.front)
			console.Int(c, &e.char)
			console.Int(c, &style)
			c.Require(utf8.ValidRune(e.char) && style >= 0 && style>>2 < colors, "character")
			e.color, e.reverse, e.front = uint8(style>>2), style&2 != 0, style&1 != 0
		}
	}
}

func (s *Screen) canvasState(c *console.Codec) {
	exists, lettered := s.canvas.pixels != nil, len(s.lettering) > 0
	c.Bool(&exists, &lettered)
	c.Require(exists || !isBitmap(s.mode) && !lettered, "canvas")
	if c.Loading() {
		if s.lettering = nil; lettered {
			s.lettering = newGrid(s.width/s.cellSize, len(s.text.rows))
		}
		if !exists {
			s.canvas = canvas{}
		} else if s.canvas.pixels == nil {
			s.canvas = newCanvas(s.width, s.height)
		}
	}
	s.lettering.state(c, maxInks)
	visitPalette(c, &s.canvas.imageColors)
	inks := len(sixteen) + len(s.canvas.imageColors)
	if s.config.C128 {
		inks = len(sixteen) * (s.lastPen + 1)
	}
	c.Require(inks <= maxInks && (!s.config.C128 || len(s.canvas.imageColors) == 0), "number of colours")
	c.Require(!slices.ContainsFunc(s.canvas.imageColors, func(c rgba) bool { return c < opaque }), "colour")

	for y := range s.canvas.rows {
		row := &s.canvas.rows[y]
		if !c.Loading() && len(row.packed) == 0 {
			row.packed = appendPacked(row.packed, s.canvas.row(y))
		}
		if c.Blob(&row.packed); c.Loading() {
			c.Require(unpack(s.canvas.row(y), row.packed, inks), "row of pixels")
		}
	}
}

func visitPalette(c *console.Codec, palette *[]rgba) {
	console.Slice(c, palette, func(color *rgba) { console.Int(c, color) })
}

func (s *Screen) shapesState(c *console.Codec) {
	numbers := slices.Sorted(maps.Keys(s.shapes.pictures))
	if c.Loading() {
		s.shapes = shapes{}
	}
	console.Int(c, &s.shapes.next, &s.shapes.survivors)
	console.Slice(c, &numbers, func(n *int) {
		console.Int(c, n)
		p := s.shapes.pictures[*n]
		c.Require(p == nil && *n < s.shapes.next, "shape's number")
		s.pictureState(c, &p)
		if c.Require(p != nil, "shape"); c.Loading() {
			s.shapes.put(*n, p)
			c.Require(s.shapes.size <= MaxShapeBytes, "total of shapes")
		}
	})
}

func (s *Screen) spriteState(c *console.Codec, p *sprite) {
	used := *p != sprite{color: white}
	if c.Bool(&used); !used {
		*p = sprite{color: white}
		return
	}
	s.pictureState(c, &p.art)
	c.Bool(&p.on, &p.behind, &p.wide, &p.tall, &p.multi)
	console.Int(c, &p.color)
	console.Int(c, &p.position.X, &p.position.Y, &p.angle, &p.speed)
	at := p.pixel()
	c.Require(int(p.color) < len(sixteen) && p.speed >= 0 && p.speed <= maxSpeed && at == place{X: bounded(at.X), Y: bounded(at.Y)}, "sprite")
}

// How a picture is saved.
const (
	noPicture = iota
	savedByName
	savedAsPattern
	savedAsPixels
)

// pictureState saves a picture in as few bytes as give it back. Other machines may
// share it, so it visits copies of the fields.
func (s *Screen) pictureState(c *console.Codec, field **picture) {
	kind, name := noPicture, ""
	switch p := *field; {
	case p == nil || c.Loading():
	case p.file != "":
		kind, name = savedByName, p.file
	case p.pattern != "":
		kind, name = savedAsPattern, p.pattern
	default:
		kind = savedAsPixels
	}
	console.Int(c, &kind)
	if kind == savedAsPixels {
		pixelsState(c, field)
		return
	}
	c.String(&name)
	if c.Require(kind >= noPicture && kind < savedAsPixels, "picture"); !c.Loading() {
		return
	}
	switch *field = nil; kind {
	case savedAsPattern:
		*field = patternPicture(name)
	case savedByName:
		p, err := s.config.Library.load(name)
		c.Require(err == nil, "image, "+name)
		*field = p
	}
}

func pixelsState(c *console.Codec, field **picture) {
	var saved picture
	var packed []byte
	if p := *field; p != nil && !c.Loading() {
		saved.width, saved.height, saved.palette, saved.background = p.width, p.height, p.palette, p.background
		packed = p.packed.get(func() []byte { return appendPacked(nil, p.indexes) })
	}
	console.Int(c, &saved.width, &saved.height)
	console.Int(c, &saved.background)
	visitPalette(c, &saved.palette)
	c.Blob(&packed)
	c.Require(min(saved.width, saved.height) >= 0 && max(saved.width, saved.height) <= MaxSide && len(saved.palette) <= maxInks, "shape's size")
	if c.Loading() {
		saved.indexes = make([]byte, saved.width*saved.height)
		c.Require(unpack(saved.indexes, packed, len(saved.palette)), "shape's pixels")
		saved.packed.get(func() []byte { return packed })
		*field = &saved
	}
}
