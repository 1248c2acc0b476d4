package studio

import (
	"context"

	"phosphor/internal/host/suite"
)

type testResult struct {
	Path       string    `json:"path"`
	Problems   []Problem `json:"problems"`
	Screenshot []byte    `json:"screenshot"`
}

func runTests(ctx context.Context, p *Project, request struct{ Paths []string }) ([]testResult, error) {
	for _, path := range request.Paths {
		if err := checkName(path); err != nil {
			return nil, err
		}
	}
	build, err := p.rebuildNow()
	if err != nil {
		return nil, err
	}
	game := p.opened()
	game.Game = build.Game
	outcomes, err := suite.Play(ctx, game, request.Paths)
	results := make([]testResult, len(outcomes))
	for i, outcome := range outcomes {
		results[i] = testResult{request.Paths[i], Problems(outcome.Failure), outcome.Screenshot}
	}
	return results, err
}
