package agistudio

import (
	"context"
	"errors"
	"fmt"
	"time"

	"phosphor/internal/host/studio"
	"phosphor/internal/tool/explore"
)

const maxExploreSeconds = 600

// exploration is an [explore.Result] as the page reads it.
type exploration struct {
	Summary  string    `json:"summary"`
	Verdict  string    `json:"verdict"`
	Findings []finding `json:"findings"`
	// Report is the HTML page.
	Report string `json:"report"`
}

type finding struct {
	File       string `json:"file"`
	Title      string `json:"title"`
	Fault      bool   `json:"fault"`
	Script     string `json:"script"`
	Frame      int    `json:"frame"`
	Screenshot []byte `json:"screenshot"`
}

type exploreRequest struct {
	Seconds int
	Goal    string
}

func exploreEndpoints() studio.Endpoints {
	return studio.Endpoints{"explore/run": studio.Job(runExplore)}
}

func runExplore(ctx context.Context, project *studio.Project, request exploreRequest) (*exploration, error) {
	if request.Seconds < 1 || request.Seconds > maxExploreSeconds {
		return nil, fmt.Errorf("a search takes from 1 to %d seconds", maxExploreSeconds)
	}
	build := project.Build()
	if build.Game == nil || build.Messages.Err() != nil {
		return nil, errors.New("the project has errors; see Problems")
	}
	result, err := explore.Run(ctx, build.Game, explore.Options{Time: time.Duration(request.Seconds) * time.Second, Goal: request.Goal})
	if err != nil {
		return nil, err
	}
	page, err := result.Page(build.SourceMap())
	reply := &exploration{Summary: result.Summary(), Verdict: result.Verdict(), Findings: []finding{}, Report: string(page)}
	for _, f := range result.Findings {
		reply.Findings = append(reply.Findings, finding{f.File, f.Title, f.IsFault(), f.Text, f.Frame, f.Screenshot})
	}
	return reply, err
}
