package picture

import (
	"encoding/binary"
	"math/bits"
)

// row is one row of a plane. Its methods take eight pixels at a time, as a word
// whose lowest byte is the leftmost, and single pixels where no word fits.
// They are kept small enough to inline.
type row [Width]byte

const (
	wordSize = 8
	lastWord = Width - wordSize
	eachByte = 0x0101010101010101
	topBits  = 0x80 * eachByte
)

// firstPixels masks the first pixels of a word, by their number.
var firstPixels = [wordSize]uint64{0, 1<<8 - 1, 1<<16 - 1, 1<<24 - 1, 1<<32 - 1, 1<<40 - 1, 1<<48 - 1, 1<<56 - 1}

func wordOf(value byte) uint64 { return uint64(value) * eachByte }

// find returns the first pixel from x on that has the colour. If none lies
// before limit, it returns limit or more.
func (r *row) find(x, limit int, color uint64) int {
	for ; uint(x) <= lastWord && x < limit; x += wordSize {
		differences := binary.LittleEndian.Uint64(r[x:x+wordSize]) ^ color
		if zeros := (differences - eachByte) &^ differences & topBits; zeros != 0 {
			return x + bits.TrailingZeros64(zeros)>>3
		}
	}
	for x < limit && r[x] != byte(color) {
		x++
	}
	return x
}

// runStart returns the left end of the run of a colour that holds x.
func (r *row) runStart(x int, color uint64) int {
	for ; uint(x-wordSize) <= lastWord; x -= wordSize {
		if differences := binary.LittleEndian.Uint64(r[x-wordSize:x]) ^ color; differences != 0 {
			return x - bits.LeadingZeros64(differences)>>3
		}
	}
	for x > 0 && r[x-1] == byte(color) {
		x--
	}
	return x
}

// replaceWords paints whole words of a colour from x on, and returns where it stopped.
func (r *row) replaceWords(x int, color, paint uint64) int {
	for ; uint(x) <= lastWord && binary.LittleEndian.Uint64(r[x:x+wordSize]) == color; x += wordSize {
		binary.LittleEndian.PutUint64(r[x:x+wordSize], paint)
	}
	return x
}

// replaceRest paints what replaceWords left of a run, and returns the run's end.
func (r *row) replaceRest(x int, color, paint uint64) int {
	if uint(x) <= lastWord {
		word := binary.LittleEndian.Uint64(r[x : x+wordSize])
		length := bits.TrailingZeros64(word^color|1<<63) >> 3 // the top bit spares a test for zero
		binary.LittleEndian.PutUint64(r[x:x+wordSize], word^(color^paint)&firstPixels[length])
		return x + length
	}
	for ; x < Width && r[x] == byte(color); x++ {
		r[x] = byte(paint)
	}
	return x
}

// set paints the pixels from x up to end.
func (r *row) set(x, end int, value byte) {
	if end-x < wordSize {
		for ; x < end; x++ {
			r[x] = value
		}
		return
	}
	for ; x < end-wordSize; x += wordSize {
		binary.LittleEndian.PutUint64(r[x:x+wordSize], wordOf(value))
	}
	binary.LittleEndian.PutUint64(r[end-wordSize:end], wordOf(value))
}
