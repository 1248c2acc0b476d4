package diag_test

import (
	"slices"
	"testing"

	"phosphor/internal/diag"
)

func TestEachProblemIsToldOnceUpToALimit(t *testing.T) {
	var seen diag.Seen
	var told []string
	seen.Add(diag.Message{Text: "known"})
	for _, text := range []string{"a", "known", "a", "b", "c", "d"} {
		seen.Tell(3, func(problem diag.Message) { told = append(told, problem.Text) }, diag.Message{Text: text})
	}
	if want := []string{"a", "b", "c", "further problems of this game are not shown"}; !slices.Equal(told, want) {
		t.Errorf("got %q, want %q", told, want)
	}
}
