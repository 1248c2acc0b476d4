package rating

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/machine/snakes/fight"
	"phosphor/internal/property"
)

func TestSolvingAgreesWithInverting(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		strengths := rapid.SliceOfN(rapid.Float64Range(-10, 10), 1, 12).Draw(t, "strengths")
		count := rapid.IntRange(0, 500_000)
		var matches []Match
		for b := range strengths {
			for a := range b {
				matches = append(matches, Match{[2]int{a, b}, [2]fight.Record{{Wins: count.Draw(t, "wins"), Losses: count.Draw(t, "losses")}}})
			}
		}
		slope, curvature := derivatives(strengths, matches)
		got := solve(curvature, slope)
		size := math.Sqrt(dot(got, got))
		for i, row := range invert(curvature) {
			if want := dot(row, slope); !(math.Abs(got[i]-want) <= 1e-4*(1+size)) {
				t.Fatalf("step %d is %v, want %v", i, got[i], want)
			}
		}
	})
}
