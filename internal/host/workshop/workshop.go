// Package workshop does the jobs of making a game: it starts a project from a
// template, checks it and builds it.
package workshop

import (
	"strings"

	"phosphor/internal/diag"
)

// Tally counts messages in words, such as "2 errors and 1 warning".
func Tally(messages diag.List) string {
	var counts [2]int
	for _, message := range messages {
		counts[message.Severity]++
	}
	var parts []string
	for severity, noun := range [...]string{diag.Error: "error", diag.Warning: "warning"} {
		if n := counts[severity]; n > 0 {
			parts = append(parts, diag.Count(n, noun))
		}
	}
	if len(parts) == 0 {
		return "no problems"
	}
	return strings.Join(parts, " and ")
}
