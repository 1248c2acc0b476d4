package font

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/runenames"

	"phosphor/internal/must"
)

func TestDistinctCharactersOfAPageLookDistinct(t *testing.T) {
	for _, number := range pageNumbers {
		page := mustPage(t, number)
		seen := map[Glyph][]rune{}
		for b := range 256 {
			r, glyph := page.Rune(byte(b)), *page.Glyph(byte(b))
			for _, other := range seen[glyph] {
				twins := unicode.Is(unicode.Latin, other) && unicode.Is(unicode.Cyrillic, r)
				if !twins && (!unicode.IsSpace(r) || !unicode.IsSpace(other)) {
					t.Errorf("page %d: %q looks like %q", number, r, other)
				}
			}
			seen[glyph] = append(seen[glyph], r)
		}
	}
}

func TestLettersAndDigitsStandOnTheBaselineAndApart(t *testing.T) {
	const baseline = 6
	for r, glyph := range glyphs(t) {
		if !unicode.IsUpper(r) && !unicode.In(r, unicode.Ll, unicode.Nd) {
			continue
		}
		if glyph[baseline] == 0 {
			t.Errorf("%c floats above the baseline", r)
		}
		if slices.ContainsFunc(glyph[:baseline], func(row byte) bool { return row&1 != 0 }) {
			t.Errorf("%c touches the next letter", r)
		}
	}
}

// edges gives the pixels along each side of a glyph.
func edges(glyph Glyph) map[string]byte {
	var left, right byte
	for _, row := range glyph {
		left, right = left<<1|row>>7, right<<1|row&1
	}
	return map[string]byte{"UP": glyph[0], "DOWN": glyph[7], "LEFT": left, "RIGHT": right}
}

// Unicode's names, such as BOX DRAWINGS DOWN SINGLE AND LEFT DOUBLE, say which
// lines leave a piece. Each must meet the edge where a straight line does.
func TestBoxPiecesJoin(t *testing.T) {
	font := glyphs(t)
	single := map[string]byte{"UP": edges(font['│'])["DOWN"], "LEFT": edges(font['─'])["RIGHT"]}
	double := map[string]byte{"UP": edges(font['║'])["DOWN"], "LEFT": edges(font['═'])["RIGHT"]}
	for _, line := range []map[string]byte{single, double} {
		line["DOWN"], line["RIGHT"] = line["UP"], line["LEFT"]
	}
	bothWays := strings.NewReplacer("VERTICAL", "UP DOWN", "HORIZONTAL", "LEFT RIGHT")
	for r, glyph := range font {
		name, isPiece := strings.CutPrefix(runenames.Name(r), "BOX DRAWINGS ")
		if !isPiece {
			continue
		}
		want := edges(Glyph{})
		for arms := range strings.SplitSeq(bothWays.Replace(name), " AND ") {
			line := single
			if strings.HasPrefix(name, "DOUBLE") || strings.HasSuffix(arms, "DOUBLE") {
				line = double
			}
			for side, pixels := range line {
				if strings.Contains(arms, side) {
					want[side] = pixels
				}
			}
		}
		if got := edges(glyph); !maps.Equal(got, want) {
			t.Errorf("%c has edges %v, want %v", r, got, want)
		}
	}
}

func TestLookup(t *testing.T) {
	if got, _ := Lookup('▌'); got != (Glyph{0xF0, 0xF0, 0xF0, 0xF0, 0xF0, 0xF0, 0xF0, 0xF0}) {
		t.Errorf("the left half block is %X", got)
	}
	if got, _ := Lookup('▀'); got != (Glyph{0xFF, 0xFF, 0xFF, 0xFF}) {
		t.Errorf("the upper half block is %X", got)
	}
	if _, ok := Lookup('語'); ok {
		t.Error("found a character that was never drawn")
	}
}

func glyphs(t *testing.T) map[rune]Glyph {
	parsed, err := parseSheet(sheet)
	must.Pass(t, err)
	return parsed
}
