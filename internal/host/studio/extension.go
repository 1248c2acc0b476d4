package studio

import (
	"context"
	"encoding/json"
	"fmt"

	"phosphor/internal/diag"
	"phosphor/internal/host/loader"
)

// Extension is what one machine adds to the studio.
type Extension struct {
	// Machine is the name of its system.
	Machine   string
	Endpoints Endpoints
	// Import makes a project in the new folder to, of the built game at from. It may be nil.
	Import func(catalog loader.Catalog, from, to string) (warnings diag.List, err error)
}

// Endpoints are what the page can call, by names such as "picture/edit".
type Endpoints map[string]Endpoint

// Endpoint answers one call, perhaps beside others. Its reply goes out as JSON,
// unless it is [Binary]. Its error may hold [diag.Message] values.
type Endpoint func(ctx context.Context, project *Project, body []byte) (reply any, err error)

// Binary is a reply that goes out as it is.
type Binary []byte

// JSON makes an endpoint of a function whose request comes as JSON.
func JSON[Request, Reply any](answer func(*Project, Request) (Reply, error)) Endpoint {
	return Job(func(_ context.Context, project *Project, request Request) (Reply, error) {
		return answer(project, request)
	})
}

// Job is [JSON] for a function that may take long. Its context ends if the page leaves, or stops it.
func Job[Request, Reply any](answer func(context.Context, *Project, Request) (Reply, error)) Endpoint {
	return func(ctx context.Context, project *Project, body []byte) (any, error) {
		var request Request
		if err := json.Unmarshal(body, &request); err != nil {
			return nil, fmt.Errorf("bad request: %w", err)
		}
		return answer(ctx, project, request)
	}
}
