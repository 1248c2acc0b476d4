package cli

import (
	"io"
	"slices"
	"sync"

	"phosphor/internal/diag"
)

// reporter prints a server's problems as they come.
type reporter struct {
	stderr io.Writer

	mu   sync.Mutex
	last diag.Message
}

func (r *reporter) report(problem diag.Message) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.last = problem
	say(r.stderr, render(problem))
}

// news gives the error that a server ended with, less the problem that was printed last.
func (r *reporter) news(err error) error {
	if err == nil {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	messages := diag.Messages(err)
	if at := slices.Index(messages, r.last); at >= 0 {
		return slices.Concat(messages[:at], messages[at+1:])
	}
	return err
}
