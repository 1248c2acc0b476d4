package screen

import "encoding/binary"

// eachPixel has a 1 in each of the eight pixels that a uint64 holds.
const eachPixel = 0x0101010101010101

// spread gives eight pixels of a cell's row from x on, with a 1 in those that bits has.
// The row is 8 or 16 pixels wide.
func spread(bits byte, x, width int) uint64 {
	picks := uint64(0x0102040810204080)
	if width == 16 {
		picks = 0x1010202040408080 >> (x / 2)
	}
	return nonzero(eachPixel * uint64(bits) & picks)
}

// nonzero leaves a 1 in each pixel that is not 0.
func nonzero(pixels uint64) uint64 {
	const low = 0x7F * eachPixel
	return ((pixels&low + low) | pixels) >> 7 & eachPixel
}

// isSet says what bits has for pixel x of a row of any width.
func isSet(bits byte, x, width int) bool { return bits<<(x*(8*one/width)>>fractionBits)&0x80 != 0 }

// paintBits sets the pixels of one cell's row that bits has, stretched to fit.
func paintBits(pixels []byte, bits, ink byte) {
	switch width := len(pixels); {
	case bits == 0:
	case width == 8 || width == 16:
		for x := 0; x < width; x += 8 {
			set := spread(bits, x, width)
			binary.LittleEndian.PutUint64(pixels[x:], binary.LittleEndian.Uint64(pixels[x:])&^(set*0xFF)|set*uint64(ink))
		}
	default:
		for x := range pixels {
			if isSet(bits, x, width) {
				pixels[x] = ink
			}
		}
	}
}

// hasBits reports whether just those pixels have an ink that [paintBits] gives it to.
func hasBits(pixels []byte, bits, ink byte) bool {
	width := len(pixels)
	if width == 8 || width == 16 {
		for x := 0; x < width; x += 8 {
			if others := nonzero(binary.LittleEndian.Uint64(pixels[x:]) ^ eachPixel*uint64(ink)); others^eachPixel != spread(bits, x, width) {
				return false
			}
		}
		return true
	}
	for x, pixel := range pixels {
		if (pixel == ink) != isSet(bits, x, width) {
			return false
		}
	}
	return true
}
