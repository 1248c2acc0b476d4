package headless

import (
	"errors"
	"io"

	"phosphor/internal/diag"
)

// maxProblems bounds the log of a game whose every fault is worded anew.
const maxProblems = 1000

var errGameFaults = errors.New("the game had errors")

// problemLog shows each of a game's faults once, however often it recurs.
type problemLog struct {
	shown    diag.Seen
	anyError bool
}

func (l *problemLog) report(w io.Writer, problems []diag.Message) {
	for _, problem := range problems {
		l.anyError = l.anyError || problem.Severity == diag.Error
	}
	l.shown.Tell(maxProblems, func(problem diag.Message) { tell(w, problem) }, problems...)
}

func (l *problemLog) verdict() error {
	if l.anyError {
		return errGameFaults
	}
	return nil
}

// tell ignores a failed write: there is nowhere left to report it.
func tell(w io.Writer, message diag.Message) { _, _ = io.WriteString(w, message.Render()) }
