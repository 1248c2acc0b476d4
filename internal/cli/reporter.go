package cli

import (
	"io"
	"sync"

	"phosphor/internal/diag"
)

// reporter prints a server's problems as they come.
type reporter struct {
	stderr io.Writer

	mu      sync.Mutex
	printed diag.Seen
}

func (r *reporter) report(problem diag.Message) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.printed.Add(problem)
	say(r.stderr, render(problem))
}

// news gives the error that a server ended with, less what has been printed. With nothing left it still is one.
func (r *reporter) news(err error) error {
	if err == nil {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	var unprinted diag.List
	for _, message := range diag.Messages(err) {
		if r.printed.Add(message) {
			unprinted = append(unprinted, message)
		}
	}
	return unprinted
}
