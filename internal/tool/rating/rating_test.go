package rating_test

import (
	"math"
	"testing"

	"phosphor/internal/console"
	"phosphor/internal/machine/snakes/fight"
	"phosphor/internal/tool/rating"
)

func match(a, b, wins, draws, losses int) rating.Match {
	return rating.Match{Players: [2]int{a, b}, Records: [2]fight.Record{{Wins: wins, Draws: draws, Losses: losses}, {Wins: losses, Draws: draws, Losses: wins}}}
}

func TestOddsOfTenToOneAre400Points(t *testing.T) {
	got := rating.Fit(2, []rating.Match{match(0, 1, 900, 200, 0)})
	// The gap has a standard error of 173.7/sqrt(1100 * 10/11 * 1/11) = 18.2, and each rating half of that.
	if got[0].Rating != 1700 || got[1].Rating != 1300 || got[0].Margin != 18 || got[1].Losses != 900 {
		t.Errorf("got %+v", got)
	}
}

func TestACleanSweepIsFiniteAndUncertain(t *testing.T) {
	got := rating.Fit(3, []rating.Match{match(0, 1, 1e6, 0, 0), match(1, 2, 1e6, 0, 0), match(0, 2, 1e6, 0, 0)})
	if got[0].Rating < 3000 || got[0].Rating > 5000 || got[1].Rating != rating.Mean || got[0].Margin < 300 {
		t.Errorf("got %+v", got)
	}
}

func TestTheIntervalsHoldTheTruth19TimesIn20(t *testing.T) {
	const rounds, fights = 400, 60
	truth, random, held := []int{1150, 1400, 1500, 1650, 1800}, console.Random(1), 0
	for range rounds {
		var matches []rating.Match
		for b := range truth {
			for a := range b {
				wins := 0
				for range fights {
					if float64(random.Below(1e9)) < 1e9/(1+math.Pow(10, float64(truth[b]-truth[a])/400)) {
						wins++
					}
				}
				matches = append(matches, match(a, b, wins, 0, fights-wins))
			}
		}
		for i, s := range rating.Fit(len(truth), matches) {
			if max(s.Rating-truth[i], truth[i]-s.Rating) <= s.Margin {
				held++
			}
		}
	}
	if share := float64(held) / float64(rounds*len(truth)); share < 0.93 || share > 0.97 {
		t.Errorf("they hold it %.3f of the time", share)
	}
}

func BenchmarkAThousandPlayers(b *testing.B) {
	var matches []rating.Match
	for second := range 1000 {
		for first := range second {
			wins := 100 + (second-first)/10
			matches = append(matches, match(first, second, wins, 0, 200-wins))
		}
	}
	for b.Loop() {
		rating.Fit(1000, matches)
	}
}
