package m68k

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"phosphor/internal/console"
	"phosphor/internal/console/font"
	"phosphor/internal/diag"
	"phosphor/internal/machine/m68k/cpu"
	"phosphor/internal/machine/m68k/disasm"
)

// The bare board's screen is a grid of characters.
const (
	columns, rows         = 50, 25
	cellWidth, cellHeight = 8, 12

	registersRow, statusRow, listingRow, noteRow = 2, 11, 13, 21
	rightColumn                                  = 31
)

// The colours.
const (
	backdrop = iota
	band
	dim
	plain
	accent
	changed
	alarm
)

var dashboardPalette = []color.RGBA{
	backdrop: {0x0B, 0x12, 0x16, 0xFF},
	band:     {0x1B, 0x31, 0x38, 0xFF},
	dim:      {0x6F, 0x8D, 0x94, 0xFF},
	plain:    {0xDC, 0xEA, 0xE6, 0xFF},
	accent:   {0x5F, 0xF0, 0xA8, 0xFF},
	changed:  {0xFF, 0xC8, 0x57, 0xFF},
	alarm:    {0xFF, 0x7B, 0x72, 0xFF},
}

// dashboard is the screen as text and colours.
type dashboard struct {
	text   [rows][columns]rune
	ink    [rows][columns]byte
	banded [rows]bool
}

// Draw shows the registers, with those that the last frame changed marked, and the code at pc.
func (b *bare) Draw(screen *console.Screen) {
	var d dashboard
	b.showHeading(&d)
	b.showRegisters(&d)
	b.showCode(&d)
	d.draw(screen)
}

func (b *bare) showHeading(d *dashboard) {
	d.banded[0] = true
	d.print(0, 1, accent, "68000")
	d.print(0, 7, plain, "%.22s", b.machine.game.title)
	state, ink := "running", byte(accent)
	switch b.cpu.Status() {
	case cpu.Stopped:
		state, ink = "stopped", plain
	case cpu.Halted:
		fault := b.machine.explain(b.cpu.Fault())
		if state, ink = "halted", alarm; fault.Severity == diag.Warning {
			state, ink = "ended", plain
		}
		d.wrap(noteRow, ink, fault.Text)
	}
	d.print(0, columns-1-len(state), ink, "%s", state)
}

func (b *bare) showRegisters(d *dashboard) {
	for number, before := range b.before {
		row, column, value := registersRow+number%8, 1+number/8*(rightColumn-1), b.cpu.Register(number)
		ink := byte(plain)
		if value != before && b.frames > 0 {
			ink = changed
		}
		d.print(row, column, dim, "%s", registerName(number))
		d.print(row, column+3, ink, "$%08X", value)
		if number < 8 {
			d.print(row, column+13, ink, "%11d", int32(value))
		}
	}
	d.print(statusRow, 1, dim, "sr")
	d.print(statusRow, 4, plain, "$%04X", b.cpu.SR())
	d.print(statusRow, 14, accent, "%11s", strings.Join(strings.Split(flagLetters(b.cpu.SR()), ""), " "))
	d.print(statusRow, rightColumn, plain, "%d", b.cpu.Clock())
	d.print(statusRow, rightColumn+1+len(fmt.Sprint(b.cpu.Clock())), dim, "cycles")
}

func (b *bare) showCode(d *dashboard) {
	const before, after = 3, 3
	at := b.cpu.PC()
	switch b.cpu.Status() {
	case cpu.Stopped:
		d.wrap(noteRow, dim, "The program has ended.")
	case cpu.Halted:
		at = b.cpu.Fault().At
	default:
		d.wrap(noteRow, dim, b.cpu.Decode(at).Prose())
	}
	at &= cpu.AddressMask &^ 1
	for i, address := range b.machine.around(at, before, before+after) {
		if i > before+after {
			break
		}
		row, ink := listingRow+i, byte(dim)
		if address == at {
			d.banded[row], ink = true, plain
			d.print(row, 0, accent, "►")
		}
		d.print(row, 1, dim, "%s", hex24(address))
		d.print(row, 9, accent, "%.10s", b.machine.game.label(address))
		d.print(row, 20, ink, "%s", strings.Replace(disasm.Text(b.cpu.Decode(address), b.machine.game.label), "\t", " ", 1))
	}
}

// print cuts off what does not fit.
func (d *dashboard) print(row, column int, ink byte, format string, args ...any) {
	for _, character := range fmt.Sprintf(format, args...) {
		if row < rows && column < columns {
			d.text[row][column], d.ink[row][column] = character, ink
		}
		column++
	}
}

func (d *dashboard) wrap(row int, ink byte, text string) {
	column := 1
	for word := range strings.FieldsSeq(text) {
		length := len([]rune(word))
		if column+length >= columns && column > 1 {
			row, column = row+1, 1
		}
		d.print(row, column, ink, "%s", word)
		column += length + 1
	}
}

func (d *dashboard) draw(screen *console.Screen) {
	const width = columns * cellWidth
	screen.Reset(width, rows*cellHeight)
	screen.Palette = append(screen.Palette, dashboardPalette...)
	for row, line := range d.text {
		pixels := screen.Pixels[row*cellHeight*width:][:cellHeight*width]
		if clear(pixels); d.banded[row] {
			screen.Fill(image.Rect(0, row*cellHeight, width, (row+1)*cellHeight), band)
		}
		for column, character := range line {
			if character == 0 {
				line[column] = ' '
				continue
			}
			glyph, _ := font.Lookup(character)
			for x, y := range glyph.Pixels() {
				pixels[(y+(cellHeight-len(glyph))/2)*width+column*cellWidth+x] = d.ink[row][column]
			}
		}
		if words := strings.Fields(string(line[:])); len(words) > 0 {
			screen.Say(strings.Join(words, " "))
		}
	}
}
