package number

import (
	"math"
	"math/bits"

	"phosphor/internal/console"
)

// Random is the generator of the Commodore ROM, bit for bit. Its state is one of
// the ROM's floats: the mantissa times two to the power of the exponent less 160.
type Random struct {
	mantissa uint32
	exponent int
}

const (
	exponentBias = 160
	// normal is the top bit of a mantissa with its rounding byte.
	normal = 1 << 39
)

// NewRandom starts where a C64 does for the seed 0, and elsewhere for any other.
func NewRandom(seed uint64) Random {
	r := Random{0xCFC75258, 128}
	if seed != 0 {
		source := console.Random(seed)
		r.scramble(uint32(source.Uint64())|1<<31, 128)
	}
	return r
}

// Next is RND(x). A negative x seeds the generator.
func (r *Random) Next(x float64) float64 {
	if x < 0 {
		fraction, power := math.Frexp(min(-x, Largest))
		r.scramble(uint32(min(math.Round(fraction*(1<<32)), math.MaxUint32)), max(power+128, 1))
	} else {
		r.scramble(r.step())
	}
	return timesTwoTo(float64(r.mantissa), r.exponent-exponentBias)
}

// step multiplies the state by one constant of the ROM, and adds another.
func (r *Random) step() (mantissa uint32, exponent int) {
	const multiplier, increment, incrementExponent = 0xB5447A00, 0xA8B1460000, 104
	product, exponent := uint64(r.mantissa)*multiplier>>24, r.exponent+24
	if product < normal {
		product, exponent = product<<1, exponent-1
	}
	larger := max(exponent, incrementExponent)
	sum := product>>(larger-exponent) + uint64(increment)>>(larger-incrementExponent)
	if sum >= 2*normal {
		sum, larger = sum>>1, larger+1
	}
	return uint32(sum >> 8), larger
}

// scramble reverses a mantissa's bytes, and makes a fraction of them.
func (r *Random) scramble(mantissa uint32, exponent int) {
	wide := uint64(bits.ReverseBytes32(mantissa))<<8 | uint64(uint8(exponent))
	shift := bits.LeadingZeros64(wide) - bits.LeadingZeros64(normal)
	rounded, exponent := (wide<<shift+128)>>8, 128-shift
	if rounded == 1<<32 {
		rounded, exponent = rounded>>1, exponent+1
	}
	r.mantissa, r.exponent = uint32(rounded), exponent
}

// State visits the generator.
func (r *Random) State(c *console.Codec) {
	console.Int(c, &r.mantissa)
	console.Int(c, &r.exponent)
	c.Require(r.exponent >= 0 && r.exponent <= math.MaxUint8, "random number")
}
