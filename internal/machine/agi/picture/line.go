package picture

import "sync"

// path draws the joined lines of a corner, absolute or relative command.
func (p *plane) path(ink byte, opcode Opcode, operands []byte, shorts *shortLineTable) {
	if len(operands) < 2 {
		return
	}
	x, y := point(operands[0], operands[1])
	p[y*Width+x] = ink
	for i := 2; i < len(operands); i++ {
		toX, toY := x, y
		switch operand := operands[i]; {
		case opcode == AbsoluteLine:
			if i++; i >= len(operands) {
				return
			}
			toX, toY = point(operand, operands[i])
		case opcode == RelativeLine:
			toX, toY = point(byte(x)+displacement(operand>>4), byte(y)+displacement(operand))
		case (opcode == XCorner) == (i%2 == 0):
			toX, _ = point(operand, 0)
		default:
			_, toY = point(0, operand)
		}
		if across, down := uint(toX-x+shortLine), uint(toY-y+shortLine); max(across, down) <= 2*shortLine {
			start, offsets := y*Width+x, shorts[down][across][:]
			// Written out, since the compiler unrolls no loop.
			p[start+int(offsets[0])], p[start+int(offsets[1])], p[start+int(offsets[2])], p[start+int(offsets[3])] = ink, ink, ink, ink
			p[start+int(offsets[4])], p[start+int(offsets[5])], p[start+int(offsets[6])] = ink, ink, ink
			x, y = toX, toY
		} else {
			x, y = p.line(ink, x, y, toX, toY)
		}
	}
}

// displacement reads a sign bit and three bits of distance. Its sum with a
// coordinate wraps, so a step off the left edge lands on the right one.
func displacement(nibble byte) byte {
	minus := nibble >> 3 & 1
	return (nibble&7 ^ -minus) + minus
}

// line draws on from a pixel that is drawn already, and returns where it ends.
func (p *plane) line(ink byte, x, y, toX, toY int) (endX, endY int) {
	switch {
	case y == toY:
		(*row)(p[y*Width:]).set(min(x, toX), max(x, toX)+1, ink)
	case x == toX:
		for at, last := min(y, toY)*Width+x, max(y, toY)*Width+x; at <= last; at += Width {
			p[at] = ink
		}
	default:
		s, end := slopeOf(toX-x, toY-y), y*Width+x
		for drift, left := s.firstDrift(), s.length(); left > 0; left-- {
			end, drift = s.step(end, drift)
			p[end] = ink
		}
		return int(uint(end) % Width), int(uint(end) / Width)
	}
	return toX, toY
}

// slope is the way from each pixel of a line to the next. The original keeps the
// drift in a byte, so a line with |dx| + |dy| > 256 can bend and miss its goal
// (AGDS manual, II.1). Here that is the top byte of 32 bits, which wraps at no cost.
type slope struct {
	long, short        uint32
	straight, diagonal int
}

const topByte = 24

func slopeOf(dx, dy int) slope {
	across, down := uint32(max(dx, -dx))<<topByte, uint32(max(dy, -dy))<<topByte
	sideways, downward := dx>>63|1, (dy>>63|1)*Width
	straight := sideways
	if across < down {
		straight = downward
	}
	return slope{max(across, down), min(across, down), straight, sideways + downward}
}

func (s slope) length() int        { return int(s.long >> topByte) }
func (s slope) firstDrift() uint32 { return s.long >> (topByte + 1) << topByte }

// step compiles to no branch, since none could be predicted.
func (s slope) step(at int, drift uint32) (int, uint32) {
	by := s.straight
	if drift += s.short; drift >= s.long {
		by, drift = s.diagonal, drift-s.long
	}
	return at + by, drift
}

// shortLine is the reach of two lines in three. Stepping along so few pixels
// costs more in mispredicted branches than always drawing this many.
const shortLine = 7

// shortLineTable holds, by dy and dx, the offsets of a short line's pixels.
// Spare places are 0, which draws the first pixel again. The sizes are powers of two.
type shortLineTable [2*shortLine + 2][2*shortLine + 2][shortLine + 1]int16

var shortLines = sync.OnceValue(func() *shortLineTable {
	table := new(shortLineTable)
	for down := range table {
		for across := range table[down] {
			s := slopeOf(across-shortLine, down-shortLine)
			offset, drift := 0, s.firstDrift()
			for i := range s.length() {
				offset, drift = s.step(offset, drift)
				table[down][across][i] = int16(offset)
			}
		}
	}
	return table
})
