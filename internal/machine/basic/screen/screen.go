// Package screen is the BASIC machine's display. It has three layers, from the
// back: a canvas of one byte a pixel, a grid of text, and sprites.
//
// Each exported method of [Screen] that is named for a statement or a function
// carries it out. It checks every argument first, so a refused statement changes
// nothing, and its error is an [arg.Error]. All arithmetic is in integers.
//
// Not emulated for the c128 dialect: the border, the limit of colours in a cell
// of the bitmap, and the switch between the two character sets.
package screen

import (
	"iter"

	"phosphor/internal/machine/basic/arg"
	"phosphor/internal/machine/basic/petscii"
)

// Config is what a screen needs from its machine.
type Config struct {
	// C128 chooses the Commodore's screen and rules over those of ak.
	C128 bool
	// Library holds the game's images.
	Library *Library
	// Strings yields every string that the program holds. A shape lives for as
	// long as its handle is among them.
	Strings iter.Seq[string]
}

// geometry is the size of a screen, and what else follows from the dialect alone.
type geometry struct {
	width, height int
	cellSize      int // of a character, in pixels each way
	sprites       int
	lastPen       int   // the last source that draws
	origin        place // the sprite position of the top left pixel
}

var (
	akGeometry   = geometry{width: maxWidth, height: maxHeight, cellSize: 16, sprites: MaxSprites, lastPen: lastSource}
	c128Geometry = geometry{width: 320, height: 200, cellSize: 8, sprites: 8, lastPen: 3, origin: place{X: 24, Y: 50}}
)

const maxWidth, maxHeight = 800, 600

// The modes of GRAPHIC.
const (
	textMode = iota
	bitmapMode
	splitBitmapMode
	multicolorMode
	splitMulticolorMode
	wideTextMode
)

const defaultSplit = 19

// effortPerTick is how many pixels a program may touch before [Screen.Tired].
// It comes to a few milliseconds of the slowest statement.
const effortPerTick = 3_000_000

// Screen is the display of one machine.
type Screen struct {
	config Config
	geometry

	mode   int
	split  int // the first row of text in a split mode
	colors [lastSource + 1]uint8
	thick  bool
	scale  place // the user's coordinates of the far corner, or zero without SCALE
	cursor place // the pixel cursor
	effort int

	canvas    canvas
	text      text
	lettering grid // what CHAR wrote on the canvas, some of it since drawn over
	shapes    shapes

	slots        []sprite
	hadSprite    bool     // is false until one is on, so that a tick need not look at each slot
	sharedColors [2]uint8 // of multicolour sprites
	bumps        [2]uint64

	frame      frame
	contenders []contender // room for the tests of collisions
	lastTest   spriteTest
}

// New returns a screen in text mode, white on black.
func New(config Config) *Screen {
	s := &Screen{config: config, geometry: akGeometry, split: defaultSplit}
	s.colors = [...]uint8{black, white, white, white, white, white, white}
	if config.C128 {
		s.geometry, s.colors[wideBackgroundSource] = c128Geometry, black
	}
	s.sharedColors = [...]uint8{white, white}
	s.text = newText(s.width/s.cellSize, s.height/s.cellSize, config.C128)
	s.slots = make([]sprite, s.sprites)
	for i := range s.slots {
		s.slots[i].color = white
	}
	return s
}

// Tick ends a sixtieth of a second: sprites move and collide, and the cursor blinks.
func (s *Screen) Tick() {
	s.effort = 0
	if s.text.tick(); !s.hadSprite {
		return
	}
	s.moveSprites()
	s.bumps[0] |= s.spriteHits(s.bumps[0])
	s.bumps[1] |= s.drawingHits(s.bumps[1])
}

// Tired reports that the program has drawn so much that the tick should end.
func (s *Screen) Tired() bool { return s.effort > effortPerTick }

// Graphic chooses the mode, and turns SCALE off.
func (s *Screen) Graphic(mode int, wipe, split arg.Opt) error {
	var check arg.Checker
	check.In("the mode", mode, textMode, wideTextMode)
	clears := check.Flag("clear", wipe, false)
	firstRow := check.In("the split", split.Or(defaultSplit), 0, len(s.text.rows))
	if check.Err != nil {
		return check.Err
	}
	if mode == wideTextMode && !s.config.C128 {
		s.shapes = shapes{}
		return nil
	}
	s.setMode(mode)
	s.split, s.scale = firstRow, place{}
	if clears {
		s.clear(mode)
	}
	return nil
}

// GraphicClr frees every shape in ak, and the canvas in c128.
func (s *Screen) GraphicClr() {
	s.shapes = shapes{}
	if s.config.C128 {
		s.setMode(textMode)
		s.canvas, s.lettering = canvas{}, grid{}
	}
}

func (s *Screen) setMode(mode int) {
	s.mode = mode
	s.text.resize(s.frameWidth() / s.cellSize)
	if isBitmap(mode) && s.canvas.pixels == nil {
		s.canvas = newCanvas(s.width, s.height)
		s.clearCanvas()
	}
}

// Scnclr clears what a mode shows, or with no mode all that can be seen.
func (s *Screen) Scnclr(mode arg.Opt) error {
	var check arg.Checker
	cleared := check.In("the mode", mode.Or(s.mode), textMode, wideTextMode)
	if isBitmap(cleared) {
		s.needCanvas(&check)
	}
	if check.Err != nil {
		return check.Err
	}
	s.clear(cleared)
	if !mode.Given && !s.config.C128 && !isSplit(cleared) {
		s.clearText()
	}
	return nil
}

func (s *Screen) clear(mode int) {
	if isBitmap(mode) {
		s.clearCanvas()
	}
	if !isBitmap(mode) || isSplit(mode) {
		s.clearText()
	}
	if isSplit(mode) {
		s.text.row = min(max(s.split, s.text.window.Min.Y), s.text.window.Max.Y-1)
	}
}

func (s *Screen) clearText() {
	s.text.clear()
	s.effort += s.CellsMoved(petscii.Clear)
}

func (s *Screen) clearCanvas() {
	s.canvas.clear(s.background())
	s.lettering, s.cursor = grid{}, place{}
	s.effort += len(s.canvas.pixels) / 4
}

// needCanvas is the last check of a statement that draws. In ak it brings up the
// canvas, so that drawing needs no GRAPHIC first.
func (s *Screen) needCanvas(check *arg.Checker) {
	switch {
	case check.Err != nil:
	case !s.config.C128 && s.mode == textMode:
		s.setMode(bitmapMode)
	case s.canvas.pixels == nil:
		check.Err = arg.Errorf(arg.NoGraphicsArea, "nothing can be drawn before GRAPHIC")
	}
}

// Rgr gives the mode.
func (s *Screen) Rgr() int { return s.mode }

func isBitmap(mode int) bool { return mode != textMode && mode != wideTextMode }
func isSplit(mode int) bool  { return mode == splitBitmapMode || mode == splitMulticolorMode }

// fatPixels reports that only the canvas's left half is in use, shown twice as wide.
func (s *Screen) fatPixels() bool {
	return s.config.C128 && (s.mode == multicolorMode || s.mode == splitMulticolorMode)
}

// drawingWidth is the number of pixels across that a program can draw.
func (s *Screen) drawingWidth() int {
	if s.fatPixels() {
		return s.width / 2
	}
	return s.width
}

func (s *Screen) frameWidth() int {
	if s.mode == wideTextMode {
		return s.width * 2
	}
	return s.width
}

func (s *Screen) showsCanvas(y int) bool {
	return isBitmap(s.mode) && (!isSplit(s.mode) || y < s.split*s.cellSize)
}

func (s *Screen) showsText(row int) bool {
	if isSplit(s.mode) {
		return row >= s.split
	}
	return !s.config.C128 || !isBitmap(s.mode)
}
