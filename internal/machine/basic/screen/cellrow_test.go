package screen

import (
	"bytes"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/property"
)

func TestBitsAreFoundAsTheyWerePainted(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		width := rapid.SampledFrom([]int{4, 8, 10, 16}).Draw(t, "width")
		bits, ink := rapid.Byte().Draw(t, "bits"), rapid.Byte().Draw(t, "ink")
		other := rapid.Byte().Filter(func(b byte) bool { return b != ink })
		pixels := rapid.SliceOfN(other, width, width).Draw(t, "ground")
		paintBits(pixels, bits, ink)
		for x, pixel := range pixels {
			if (pixel == ink) != isSet(bits, x, width) {
				t.Fatalf("pixel %d of %v is wrong", x, pixels)
			}
		}
		changed, x := bytes.Clone(pixels), rapid.IntRange(0, width-1).Draw(t, "x")
		if changed[x] = ink; pixels[x] == ink {
			changed[x] = other.Draw(t, "over")
		}
		if !hasBits(pixels, bits, ink) || hasBits(changed, bits, ink) {
			t.Errorf("%v has the bits, and %v has not", pixels, changed)
		}
	})
}
