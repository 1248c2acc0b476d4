package picture

import "sync"

// The fields of SetPen's operand.
const (
	PenSize    = 0x07 // a pen of size r covers r+1 columns and 2r+1 rows
	PenSquare  = 0x10 // otherwise it is round
	PenSpatter = 0x20 // otherwise it is solid
)

// roundPens gives the width of each row of a round pen, by size. Rows are centred.
var roundPens = [PenSize + 1][]uint8{
	{1},
	{2, 2, 2},
	{1, 3, 3, 3, 1},
	{2, 2, 4, 4, 4, 2, 2},
	{1, 3, 5, 5, 5, 5, 5, 3, 1},
	{2, 4, 4, 4, 6, 6, 6, 4, 4, 4, 2},
	{3, 5, 5, 5, 7, 7, 7, 7, 7, 5, 5, 5, 3},
	{2, 4, 6, 6, 6, 8, 8, 8, 8, 8, 6, 6, 6, 4, 2},
}

// flatPen is version 3's round pen of size 1.
var flatPen = []uint8{0, 2, 0}

const largestPen = (PenSize + 1) * (2*PenSize + 1)

// pen is the shape that Plot stamps.
type pen struct {
	size     int
	spatters bool
	maxLeft  int // the last column that the pen can start in
	area     int
	pixels   [largestPen]uint16 // offsets from the top left corner, in reading order
}

func (p *pen) choose(operand byte, style Style) {
	if style == PointPens {
		operand = 0
	}
	size := int(operand & PenSize)
	p.size, p.spatters, p.maxLeft = size, operand&PenSpatter != 0, Width-size
	widths := roundPens[size]
	if style == PensV3 {
		p.maxLeft--
		if size == 1 {
			widths = flatPen
		}
	}
	pixels := p.pixels[:0]
	for row, width := range widths {
		if operand&PenSquare != 0 {
			width = uint8(size + 1)
		}
		start := row*Width + (size+1-int(width))/2
		for column := range int(width) {
			pixels = append(pixels, uint16(start+column))
		}
	}
	p.area = len(pixels)
}

func (p *pen) plot(on *plane, ink byte, operands []byte) {
	stride := 2
	if p.spatters {
		stride = 3
	}
	for ; len(operands) >= stride; operands = operands[stride:] {
		x, y := point(operands[stride-2], operands[stride-1])
		left := min(max(2*x-p.size, 0)/2, p.maxLeft)
		top := min(max(y-p.size, 0), Height-1-2*p.size)
		corner, pixels := uint(top*Width+left), p.pixels[:p.area]
		if !p.spatters {
			for _, offset := range pixels {
				on.dab(corner+uint(offset), ink)
			}
			continue
		}
		for _, drop := range spatters()[operands[0]/2] {
			if int(drop) >= len(pixels) {
				break
			}
			on.dab(corner+uint(pixels[drop]), ink)
		}
	}
}

// dab allows for a pen before version 3, which can reach column 160: the start of the next row.
func (p *plane) dab(at uint, ink byte) {
	if at < Width*Height {
		p[at] = ink
	}
}

// spatters lists, by half the seed, which pixels of a pen are drawn. A shift
// register picks about a quarter of them.
var spatters = sync.OnceValue(func() *[128][]uint8 {
	const taps = 0xB8
	table := new([128][]uint8)
	for half := range table {
		noise, drops := 2*half+1, make([]uint8, 0, largestPen/3)
		for pixel := range uint8(largestPen) {
			if noise = noise>>1 ^ -(noise&1)&taps; noise&3 == 2 {
				drops = append(drops, pixel)
			}
		}
		table[half] = drops
	}
	return table
})
