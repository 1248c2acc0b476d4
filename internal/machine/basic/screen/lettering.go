package screen

import (
	"bytes"
	"unicode/utf8"

	"phosphor/internal/machine/basic/arg"
)

// Char writes text at a cell: on the canvas if the mode has one, and else as PRINT would.
func (s *Screen) Char(source arg.Opt, column, row int, text string, reverse arg.Opt) error {
	var check arg.Checker
	area := s.text.window
	if isBitmap(s.mode) {
		area = s.text.whole()
	}
	pen := check.In("the source", source.Or(foregroundSource), 0, s.lastPen)
	check.In("the column", column, 0, area.Dx()-1)
	check.In("the row", row, 0, area.Dy()-1)
	reversed := check.Flag("reverse", reverse, false)
	switch {
	case check.Err != nil:
	case isBitmap(s.mode):
		s.letter(row*area.Dx()+column, []byte(text), cell{color: s.ink(pen), reverse: reversed})
	default:
		t := &s.text
		color := t.color
		if !s.config.C128 {
			t.color = s.colors[pen]
			defer func() { t.color = color }()
		}
		t.column, t.row, t.reverse = area.Min.X+column, area.Min.Y+row, reversed
		t.write([]byte(text), false)
		t.reverse = false
	}
	return check.Err
}

// letter draws text on the canvas from the cell numbered at. Here a cell's colour is an ink.
func (s *Screen) letter(at int, text []byte, style cell) {
	columns, width := s.text.columns(), s.cellWidth()
	if len(s.lettering) == 0 {
		s.lettering = newGrid(s.width/s.cellSize, len(s.text.rows))
	}
	for len(text) > 0 && at < columns*len(s.lettering) {
		var size int
		style.char, size = decode(text)
		if text = text[size:]; isControl(style.char) {
			continue
		}
		column, row := at%columns, at/columns
		s.lettering[row][column] = style
		glyph := style.glyph()
		for line := range s.cellSize {
			pixels := s.canvas.edit(row*s.cellSize + line)[column*width:][:width]
			fill(pixels, s.background())
			paintBits(pixels, glyph[line*8/s.cellSize], style.color)
		}
		s.effort += 2 * s.cellSize * s.cellSize
		at++
	}
}

// cellWidth counts the canvas's pixels.
func (s *Screen) cellWidth() int { return s.cellSize * s.drawingWidth() / s.width }

// showsLetter reports whether the canvas still shows what CHAR drew at a cell.
func (s *Screen) showsLetter(column, row int) bool {
	letter, width := s.lettering[row][column], s.cellWidth()
	for line, bits := range letter.glyph() {
		pixels := s.canvas.row(row*s.cellSize + line*s.cellSize/8)[column*width:][:width]
		if !hasBits(pixels, bits, letter.color) {
			return false
		}
	}
	return true
}

// AppendText appends each row that has text on it, printed or drawn by CHAR.
func (s *Screen) AppendText(text []byte) []byte {
	for row, cells := range s.text.rows {
		var letters []cell
		if len(s.lettering) > 0 && s.showsCanvas(row*s.cellSize) {
			letters = s.lettering[row]
		}
		start, shown := len(text), s.showsText(row)
		for column, c := range cells {
			switch {
			case c.char != 0 && (shown || c.front):
				text = utf8.AppendRune(text, c.char)
			case letters != nil && letters[column].char > ' ' && s.showsLetter(column, row):
				text = utf8.AppendRune(text, letters[column].char)
			default:
				text = append(text, ' ')
			}
		}
		if text = text[:start+len(bytes.TrimRight(text[start:], " "))]; len(text) > start {
			text = append(text, '\n')
		}
	}
	return text
}
