package studio

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/host/debug"
)

// debugState is all that the debugger's panel shows.
type debugState struct {
	Stopped bool   `json:"stopped"`
	Ended   bool   `json:"ended"`
	Why     string `json:"why"`

	Frame     int `json:"frame"`
	First     int `json:"first"`
	Last      int `json:"last"`
	FrameRate int `json:"frameRate"`

	Stack []stackEntry `json:"stack,omitempty"`
	// Sources has the stack's files as they were built.
	Sources map[string]string `json:"sources"`
	// Prefix says whose names are meant, for a watchpoint.
	Prefix  string         `json:"prefix"`
	Rows    []valueRow     `json:"rows,omitempty"`
	Watches []valueRow     `json:"watches,omitempty"`
	Unset   map[int]string `json:"unset"`

	Pictures []string `json:"pictures,omitempty"`
	Picture  string   `json:"picture"`
}

type stackEntry struct {
	Unit string `json:"unit"`
	File string `json:"file"`
	Line int    `json:"line"`
}

// valueRow is a line of the tree of variables. That of a scope has its path.
type valueRow struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	Note  string `json:"note"`
	Level int    `json:"level"`
	Scope string `json:"scope,omitempty"`
}

func (d *debugger) state(_ context.Context, request debugRequest) (any, error) {
	s, machine := d.session, d.line.Machine()
	state := debugState{
		Frame: d.line.Frame(), First: d.line.First(), Last: d.line.Last(), FrameRate: machine.Spec().FrameRate,
		Sources: map[string]string{}, Unset: d.unset, Picture: d.picture,
	}
	if illustrated, ok := machine.(console.Illustrated); ok {
		state.Pictures = illustrated.Pictures()
	}
	if status, _ := d.line.Status(); status == console.Exited {
		state.Ended, state.Why = true, s.Describe(debug.Stop{Reason: debug.Exited})
	}
	// A game that a fault has ended still has the calls that led there.
	if state.Stopped = d.Holds() && (s.LastStop().Reason != debug.Exited || len(s.Stack()) > 0); state.Stopped {
		state.Why = describeStop(s)
		for _, place := range s.Stack() {
			entry := stackEntry{Unit: place.Title()}
			if place.File != nil && !place.File.Generated {
				entry.File, entry.Line, state.Sources[place.File.Path] = place.File.Path, place.Line, place.File.Text
			}
			state.Stack = append(state.Stack, entry)
		}
	}
	unit := d.unitAt(request.Depth)
	tree := variableTree{session: s, unit: unit, open: request.Open, filter: strings.ToLower(strings.TrimSpace(request.Filter))}
	tree.add(s.Scopes(unit), "", 0)
	state.Rows, state.Prefix = tree.rows, unit.Prefix
	for _, text := range request.Watches {
		row := valueRow{Name: text}
		if value, err := s.Evaluate(text, unit); err != nil {
			row.Note = err.Error()
		} else {
			row.Value = value.Literal()
		}
		state.Watches = append(state.Watches, row)
	}
	return state, nil
}

func describeStop(s *debug.Session) string {
	switch stop := s.LastStop(); stop.Reason {
	case debug.AtBreakpoint:
		return "At a breakpoint"
	case debug.AtWatchpoint:
		return fmt.Sprintf("%s went from %s to %s", stop.Point.Watch, stop.Change.Old.Literal(), stop.Change.New.Literal())
	case debug.AtStart:
		return "At the start of the timeline"
	case debug.Failed, debug.Exited:
		return s.Describe(stop)
	}
	return "Paused"
}

type variableTree struct {
	session *debug.Session
	unit    authoring.Unit
	open    []string
	filter  string
	rows    []valueRow
}

func (t *variableTree) add(scopes []console.Scope, parent string, level int) {
	for _, scope := range scopes {
		path := parent + "/" + scope.Title
		t.rows = append(t.rows, valueRow{Name: scope.Title, Level: level, Scope: path})
		if t.filter == "" && !slices.Contains(t.open, path) {
			continue
		}
		headed := len(t.rows)
		for _, v := range scope.Variables {
			if strings.Contains(strings.ToLower(v.Name), t.filter) {
				t.rows = append(t.rows, valueRow{Name: v.Name, Value: t.session.Show(v.Name, t.unit), Note: v.Note, Level: level + 1})
			}
		}
		t.add(scope.Children, path, level+1)
		if t.filter != "" && len(t.rows) == headed {
			t.rows = t.rows[:headed-1]
		}
	}
}
