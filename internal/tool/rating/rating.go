// Package rating turns the results of duels into ratings on the Elo scale.
//
// It fits the Bradley-Terry model to all results at once, so their order plays
// no part. A draw is half a win. The mean rating is [Mean].
package rating

import (
	"math"
	"slices"

	"phosphor/internal/machine/snakes/fight"
)

const (
	// Mean is the rating of an average player.
	Mean = 1500
	// perLogOdds makes 400 points odds of ten to one.
	perLogOdds = 400 / math.Ln10
	// prior is the precision of a belief that ratings lie within about 1000 of
	// the mean. It keeps finite the rating of a player who never loses.
	prior = perLogOdds * perLogOdds / (1000 * 1000)
)

// Match is all the duels between two players, with the record of each.
type Match struct {
	Players [2]int          `json:"players"`
	Records [2]fight.Record `json:"records"`
}

// Standing is what the matches say about one player.
type Standing struct {
	fight.Record
	Rating int `json:"rating"`
	// Margin is half the width of the rating's 95% interval.
	Margin int `json:"margin"`
}

// Fit gives a standing for each of the players, who are numbered from 0.
func Fit(players int, matches []Match) []Standing {
	standings := make([]Standing, players)
	if players == 0 {
		return standings
	}
	for _, m := range matches {
		for side, player := range m.Players {
			standings[player].Record = standings[player].Plus(m.Records[side])
		}
	}
	strengths, covariance := likeliest(players, matches)
	for i, strength := range strengths {
		// Moving all ratings together changes no odds, so that share of the variance does not count.
		variance := max(covariance[i][i]-1/(prior*float64(players)), 0)
		standings[i].Rating = Mean + int(math.Round(strength*perLogOdds))
		standings[i].Margin = int(math.Ceil(1.96 * math.Sqrt(variance) * perLogOdds))
	}
	return standings
}

// likeliest finds the strengths, in log odds, by Newton's method.
func likeliest(players int, matches []Match) (strengths []float64, covariance [][]float64) {
	const mostRounds, longestStep, closeEnough = 100, 2, 1e-5
	strengths = make([]float64, players)
	var slope []float64
	var curvature [][]float64
	for range mostRounds {
		slope, curvature = derivatives(strengths, matches)
		step := solve(curvature, slope)
		length := max(slices.Max(step), -slices.Min(step))
		for i := range step {
			strengths[i] += step[i] / max(1, length/longestStep)
		}
		if length < closeEnough {
			break
		}
	}
	return strengths, invert(curvature)
}

func derivatives(strengths []float64, matches []Match) (slope []float64, curvature [][]float64) {
	slope, curvature = make([]float64, len(strengths)), make([][]float64, len(strengths))
	for i, strength := range strengths {
		curvature[i] = make([]float64, len(strengths))
		slope[i], curvature[i][i] = -prior*strength, prior
	}
	for _, m := range matches {
		a, b, record := m.Players[0], m.Players[1], m.Records[0]
		chance, fights := 1/(1+math.Exp(strengths[b]-strengths[a])), float64(record.Fights())
		surprise, weight := float64(record.Wins)+float64(record.Draws)/2-chance*fights, fights*chance*(1-chance)
		slope[a], slope[b] = slope[a]+surprise, slope[b]-surprise
		curvature[a][a], curvature[b][b] = curvature[a][a]+weight, curvature[b][b]+weight
		curvature[a][b], curvature[b][a] = curvature[a][b]-weight, curvature[b][a]-weight
	}
	return slope, curvature
}
