package screen

import (
	"slices"
	"sync"
)

// The addresses by which Commodore listings reach the screen.
const (
	charactersAddress = 1024
	colorsAddress     = 55296
	borderAddress     = 53280
	backgroundAddress = 53281
	textColorAddress  = 646

	memoryColumns, memoryRows = 40, 25
	reverseBit                = 0x80
	borderSource              = 4
)

// screenCodes are the characters in the order of the Commodore's screen memory.
var screenCodes = slices.Concat(
	[]rune("@ABCDEFGHIJKLMNOPQRSTUVWXYZ[£]↑← !\"#$%&'()*+,-./0123456789:;<=>?"), highCodes[32:], highCodes[:32])

// codesOnScreen is the reverse of screenCodes.
var codesOnScreen = sync.OnceValue(func() map[rune]int {
	codes := map[rune]int{}
	for code, char := range slices.Backward(screenCodes) {
		codes[char] = code
	}
	return codes
})

// Poke writes to a Commodore's screen memory or colour registers. It ignores other addresses, and ak.
func (s *Screen) Poke(address int, value byte) {
	if color := s.colorAt(address); color != nil {
		*color = value % uint8(len(sixteen))
	} else if c := s.cellAt(address - colorsAddress); c != nil {
		c.char, c.color = max(c.char, ' '), value%uint8(len(sixteen))
	} else if c := s.cellAt(address - charactersAddress); c != nil {
		*c = cell{char: screenCodes[value&^reverseBit], color: s.colorOf(c), reverse: value&reverseBit != 0}
	}
}

// Peek reads what Poke writes, and reports whether the address is the screen's.
func (s *Screen) Peek(address int) (value byte, ok bool) {
	if color := s.colorAt(address); color != nil {
		return *color, true
	}
	if c := s.cellAt(address - colorsAddress); c != nil {
		return s.colorOf(c), true
	}
	c := s.cellAt(address - charactersAddress)
	if c == nil {
		return 0, false
	}
	code := screenCodeOf(c.char)
	return byte(code | number(c.reverse)*reverseBit), true
}

// screenCodeOf gives that of a space for a character that has none.
func screenCodeOf(char rune) int {
	const columnOfLetters = 0x1F
	switch {
	case char >= '@' && char <= 'Z' || char >= 'a' && char <= 'z':
		return int(char & columnOfLetters)
	case char < '@':
		return int(max(char, ' '))
	}
	if code, ok := codesOnScreen()[char]; ok {
		return code
	}
	return ' '
}

func (s *Screen) colorAt(address int) *uint8 {
	switch {
	case !s.config.C128:
	case address == borderAddress:
		return &s.colors[borderSource]
	case address == backgroundAddress:
		return &s.colors[backgroundSource]
	case address == textColorAddress:
		return &s.text.color
	}
	return nil
}

func (s *Screen) cellAt(offset int) *cell {
	if !s.config.C128 || offset < 0 || offset >= memoryColumns*memoryRows {
		return nil
	}
	return &s.text.rows[offset/memoryColumns][offset%memoryColumns]
}

// colorOf gives an empty cell the colour of the text, so that a character put there shows.
func (s *Screen) colorOf(c *cell) uint8 {
	if *c == (cell{}) {
		return s.text.color
	}
	return c.color
}
