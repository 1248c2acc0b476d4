package number

import "math"

// The math package's results differ in the last bit between processors, as it has
// assembly for some and Go fuses x*y+z on others. That would split a replay, so
// these are written with steps that IEEE 754 fixes: float64(x*y) forbids fusing.

// series sums coefficients[i] * x^i, of which there is an even number. Two at a time, its steps overlap.
func series(x float64, coefficients []float64) (sum float64) {
	square := x * x
	for i := len(coefficients) - 1; i > 0; i -= 2 {
		sum = float64(sum*square) + (float64(coefficients[i]*x) + coefficients[i-1])
	}
	return sum
}

// Taylor's series, without their first terms.
var (
	sineTerms = []float64{
		-1. / 6, 1. / 120, -1. / 5040, 1. / 362880, -1. / 39916800, 1. / 6227020800, -1. / 1307674368000, 1. / 355687428096000,
	}
	cosineTerms = []float64{
		-1. / 2, 1. / 24, -1. / 720, 1. / 40320, -1. / 3628800, 1. / 479001600, -1. / 87178291200, 1. / 20922789888000,
	}
	exponentialTerms = []float64{
		1. / 2, 1. / 6, 1. / 24, 1. / 120, 1. / 720, 1. / 5040, 1. / 40320, 1. / 362880, 1. / 3628800,
		1. / 39916800, 1. / 479001600, 1. / 6227020800,
	}
	// oddTerms are those of atanh, and for a negative argument those of atan.
	oddTerms = []float64{1. / 3, 1. / 5, 1. / 7, 1. / 9, 1. / 11, 1. / 13, 1. / 15, 1. / 17, 1. / 19, 1. / 21}
)

// Constants in parts, each but the last so short that its multiples are exact.
const (
	halfPi1 = 0x1.921FB5p0
	halfPi2 = 0x1.110B46p-26
	halfPi3 = math.Pi/2 - halfPi1 - halfPi2
	ln2High = 0x1.62E42FEEp-1
	ln2Low  = math.Ln2 - ln2High
)

// Sin is the sine.
func Sin(x float64) float64 { return sineAfter(x, 0) }

// Cos is the cosine.
func Cos(x float64) float64 { return sineAfter(x, 1) }

// Tan is the tangent.
func Tan(x float64) float64 { return Sin(x) / Cos(x) }

// sineAfter is the sine of an angle that is some quarter turns further on.
func sineAfter(x float64, quarters int64) float64 {
	if math.Abs(x) > 1<<28 {
		x = math.Mod(x, 2*math.Pi)
	}
	whole := math.RoundToEven(x * (2 / math.Pi))
	x = x - float64(whole*halfPi1) - float64(whole*halfPi2) - float64(whole*halfPi3)
	square := x * x
	if quarters += int64(whole); quarters&1 == 0 {
		x += float64(x * square * series(square, sineTerms))
	} else {
		x = 1 + float64(square*series(square, cosineTerms))
	}
	if quarters&2 != 0 {
		return -x
	}
	return x
}

// sixteenthTangents holds the tangents of the multiples of π/16.
var sixteenthTangents = [...]float64{0, 0.198912367379658006911597622644676, math.Sqrt2 - 1, 0.668178637919298919997757686523081, 1}

// Atan is the arc tangent.
func Atan(x float64) float64 {
	switch {
	case x < 0:
		return -Atan(-x)
	case x > 1:
		return math.Pi/2 - Atan(1/x)
	}
	nearest := int(float64(x*4) + 0.5)
	x = (x - sixteenthTangents[nearest]) / (1 + float64(x*sixteenthTangents[nearest]))
	square := x * x
	return float64(float64(nearest)*(math.Pi/16)) + (x - float64(x*square*series(-square, oddTerms)))
}

// Exp is e to a power.
func Exp(x float64) float64 {
	x = min(max(x, -1000), 1000)
	twos := math.RoundToEven(x * math.Log2E)
	x = x - float64(twos*ln2High) - float64(twos*ln2Low)
	return timesTwoTo(1+(x+float64(x*x*series(x, exponentialTerms))), int(twos))
}

// timesTwoTo is math.Ldexp, which takes several times as long as the product with a power of two that is a float.
func timesTwoTo(x float64, twos int) float64 {
	const bias, fractionBits = 1023, 52
	if twos <= -bias || twos > bias {
		return math.Ldexp(x, twos)
	}
	return float64(x * math.Float64frombits(uint64(twos+bias)<<fractionBits))
}

// Log is the natural logarithm of a positive number.
func Log(x float64) float64 {
	fraction, exponent := math.Frexp(x)
	if fraction < 1/math.Sqrt2 {
		fraction, exponent = 2*fraction, exponent-1
	}
	// log(1+f) is 2 atanh(s), and 2s is f - sf, which keeps the largest term exact.
	f, twos := fraction-1, float64(exponent)
	s := f / (2 + f)
	square := s * s
	correction := float64(s * (f - float64(2*square*series(square, oddTerms))))
	return float64(twos*ln2High) + (f - (correction - float64(twos*ln2Low)))
}

// Pow is x to the power y. A negative x needs a whole y.
func Pow(x, y float64) float64 {
	whole, fraction := math.Modf(math.Abs(y))
	power := 1.0
	switch {
	case fraction == 0.5 || fraction != 0 && x == 0:
		power = math.Sqrt(x)
	case fraction != 0:
		power = Exp(fraction * Log(x))
	}
	for n := uint64(min(whole, 1<<62)); n > 0; n, x = n>>1, x*x {
		if n&1 != 0 {
			power *= x
		}
	}
	// A root that is whole, as 27^(1/3) is, comes out so.
	if nearest := math.Round(power); fraction != 0 && math.Abs(float64(power)-nearest) <= 0x1p-50*nearest {
		power = nearest
	}
	if y < 0 {
		return 1 / power
	}
	return power
}
