package screen

import (
	"image/color"
	"slices"

	"phosphor/internal/console"
)

// frame is the last picture that was composed, and what it was composed from.
// It is no part of the state: Draw compares, and redoes the rows that differ.
type frame struct {
	view    view
	palette []rgba
	colors  [maxInks]rgba // the palette again, which any ink can index
	pixels  []byte
	cells   grid
	layers  []layer  // by sprite
	stack   []*layer // those that show, from the back
	stale   [maxHeight]bool

	nextPalette []rgba
}

// view is what every row of a frame depends on, besides the palette.
type view struct {
	mode, split int
	background  byte
	trueColor   bool
}

// Draw presents the screen. The frame is indexed unless the sprites need blending,
// or more than 256 colours.
func (s *Screen) Draw(out *console.Screen) {
	f := &s.frame
	s.noteSprites()
	s.noteView()
	s.noteText()
	for y := range s.canvas.rows {
		row := &s.canvas.rows[y]
		f.stale[y] = f.stale[y] || !row.shown
		row.shown = true
	}

	width := s.frameWidth()
	if f.view.trueColor {
		out.ResetRGBA(width, s.height)
	} else {
		out.Reset(width, s.height)
		for _, c := range f.palette {
			out.Palette = append(out.Palette, color.RGBA(c.nrgba()))
		}
	}
	f.pixels = slices.Grow(f.pixels[:0], len(out.Pixels))[:len(out.Pixels)]
	stride := len(f.pixels) / s.height
	for y := range s.height {
		if f.stale[y] {
			s.composeRow(f.pixels[y*stride:][:stride], y)
			f.stale[y] = false
		}
	}
	copy(out.Pixels, f.pixels)
	out.Text = s.AppendText(out.Text)
}

func (f *frame) touch(top, bottom int) {
	for y := max(top, 0); y < min(bottom, maxHeight); y++ {
		f.stale[y] = true
	}
}

func (s *Screen) noteSprites() {
	f := &s.frame
	if f.layers == nil {
		f.layers = make([]layer, len(s.slots))
	}
	f.stack = f.stack[:0]
	for i := range f.layers {
		l := &f.layers[i]
		if now := s.pose(&s.slots[i]); now != l.pose {
			f.touch(l.area.Min.Y, l.area.Max.Y)
			f.touch(now.area.Min.Y, now.area.Max.Y)
			l.strike(now)
		}
		if l.art != nil {
			f.stack = append(f.stack, l)
		}
	}
	if s.config.C128 {
		slices.Reverse(f.stack)
	}
}

func (s *Screen) noteView() {
	f := &s.frame
	palette := s.appendInks(f.nextPalette[:0])
	inks := len(palette)
	palette, fits := f.indexLayers(palette)
	if !fits {
		palette = palette[:inks]
	}
	now := view{mode: s.mode, split: s.split, background: s.background(), trueColor: !fits}
	// Colours that come or go at the palette's end leave the other pixels as they were.
	shared := min(len(palette), len(f.palette))
	if now != f.view || f.pixels == nil || !slices.Equal(palette[:shared], f.palette[:shared]) {
		f.touch(0, maxHeight)
	}
	f.view, f.palette, f.nextPalette = now, palette, f.palette
	copy(f.colors[:], palette)
}

// indexLayers gives the sprites' colours their places in the palette, if they all fit.
func (f *frame) indexLayers(palette []rgba) (_ []rgba, fits bool) {
	for _, l := range f.stack {
		if l.art.palette == nil {
			return palette, false
		}
		for index, c := range l.colors[:len(l.art.palette)] {
			ink := noInk
			if c.alpha() != 0 {
				if ink = slices.Index(palette, c); ink < 0 {
					ink, palette = len(palette), append(palette, c)
				}
				if c.alpha() != 0xFF || ink >= maxInks {
					return palette, false
				}
			}
			l.inks[index] = int16(ink)
		}
	}
	return palette, true
}

func (s *Screen) noteText() {
	f := &s.frame
	if len(f.cells) == 0 || len(f.cells[0]) != s.text.columns() {
		f.cells = newGrid(s.text.columns(), len(s.text.rows))
	}
	for row, cells := range f.cells {
		changed := false
		for column := range cells {
			if now := s.shownCell(column, row); now != cells[column] {
				cells[column], changed = now, true
			}
		}
		if changed {
			f.touch(row*s.cellSize, (row+1)*s.cellSize)
		}
	}
}

// ground gives the canvas with the text over it, from left up to right in one row.
// It builds them in line, which is as wide as the frame.
func (s *Screen) ground(line []byte, y, left, right int) []byte {
	switch {
	case !s.showsCanvas(y):
		fill(line[left:right], s.background())
	case s.fatPixels():
		double(line, s.canvas.row(y)[:s.drawingWidth()])
	default:
		copy(line[left:right], s.canvas.row(y)[left:right])
	}
	if row := y / s.cellSize; row < len(s.text.rows) && s.showsText(row) {
		for column := left / s.cellSize; column*s.cellSize < right; column++ {
			if c := s.text.rows[row][column]; c != (cell{}) {
				s.paintCell(line, column, y, c)
			}
		}
	}
	return line[left:right]
}

func (s *Screen) paintCell(line []byte, column, y int, c cell) {
	paintBits(line[column*s.cellSize:][:s.cellSize], c.glyph()[y%s.cellSize*8/s.cellSize], s.textInk(c.color))
}

func (s *Screen) composeRow(out []byte, y int) {
	f := &s.frame
	var scratch [maxWidth]byte
	ground := s.ground(scratch[:s.frameWidth()], y, 0, s.frameWidth())
	f.show(out, ground, 0)
	for _, l := range f.stack {
		if y >= l.area.Min.Y && y < l.area.Max.Y {
			l.draw(out, ground, y, f.view)
		}
	}

	// Errors and the cursor go over everything, on a paper of their own.
	if row := y / s.cellSize; row < len(f.cells) {
		for column, c := range f.cells[row] {
			if !c.front && (c == s.text.rows[row][column] || !s.showsText(row)) {
				continue
			}
			pixels := ground[column*s.cellSize:][:s.cellSize]
			if fill(pixels, s.background()); c.front {
				fill(pixels, s.textInk(black))
			}
			s.paintCell(ground, column, y, c)
			f.show(out, pixels, column*s.cellSize)
		}
	}
}

// show puts inks in a row of the frame, from pixel x on.
func (f *frame) show(out, inks []byte, x int) {
	if !f.view.trueColor {
		copy(out[x:], inks)
		return
	}
	lookUp(out[4*x:], inks, &f.colors)
}
