// Package number reads, writes and works out numbers as the two dialects do,
// with the same result on every processor.
package number

import (
	"math"
	"strconv"
	"strings"
)

// Value is a number of ak. Float is always set.
type Value struct {
	IsInteger bool
	Integer   int64
	Float     float64
}

// Parse reads a whole text as a number of ak, with a sign if it has one.
func Parse(text string) (_ Value, ok bool) {
	text = strings.TrimSpace(text)
	unsigned := afterSign(text)
	if len(unsigned) > 2 && unsigned[0] == '0' && (unsigned[1] == 'x' || unsigned[1] == 'X') {
		bits, err := strconv.ParseUint(unsigned[2:], 16, 64)
		if text[0] == '-' {
			bits = -bits
		}
		return integer(int64(bits)), err == nil
	}
	if afterDigits(unsigned) == "" {
		if n, err := strconv.ParseInt(text, 10, 64); err == nil {
			return integer(n), true
		}
	}
	if strings.Trim(unsigned, "0123456789.eE+-") != "" {
		return Value{}, false // Go would take "inf" and "1_0"
	}
	f, err := strconv.ParseFloat(text, 64)
	return Value{Float: f}, err == nil
}

func afterSign(text string) string {
	if text != "" && (text[0] == '+' || text[0] == '-') {
		return text[1:]
	}
	return text
}

func afterDigits(text string) string {
	for text != "" && text[0]-'0' <= 9 {
		text = text[1:]
	}
	return text
}

func integer(n int64) Value { return Value{true, n, float64(n)} }

// The range of a Commodore's floats. Smaller ones are zero.
const (
	Largest  = 1.7014118342e38
	Smallest = 2.938735877e-39
)

// ParsePrefix reads as much of a text as makes a number on a Commodore, where
// spaces mean nothing and no digits mean 0. The result may be past [Largest].
func ParsePrefix(text string) float64 {
	value, _ := cutPrefix(text)
	return value
}

// ParseWhole is [ParsePrefix] for a text that must hold nothing else.
func ParseWhole(text string) (_ float64, ok bool) {
	value, rest := cutPrefix(text)
	return value, rest == ""
}

func cutPrefix(text string) (value float64, rest string) {
	text = strings.ReplaceAll(text, " ", "")
	rest = afterDigits(strings.TrimPrefix(afterDigits(afterSign(text)), "."))
	length := len(text) - len(rest)
	if rest != "" && (rest[0] == 'E' || rest[0] == 'e') {
		exponent := afterSign(rest[1:])
		if rest = afterDigits(exponent); len(rest) < len(exponent) { // with no digits it is 0
			length = len(text) - len(rest)
		}
	}
	// strconv gives 0 for a mantissa with no digits, and infinity for a number that is too large.
	if value, _ = strconv.ParseFloat(text[:length], 64); math.Abs(value) < Smallest {
		value = 0
	}
	return value, rest
}
