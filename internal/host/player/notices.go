package player

import (
	"fmt"

	"phosphor/internal/diag"
)

// maxProblems is how many of a game's different faults are shown.
const maxProblems = 100

// notice is a message for the page to show.
type notice struct {
	// Level is "info", "warning" or "error".
	Level string `json:"level"`
	Text  string `json:"text"`
	// OfBuild marks a problem of the game, which leaves the page with its build.
	OfBuild bool `json:"ofBuild,omitempty"`
}

// chore is storage work that is tried again until it succeeds.
type chore struct{ failed, recovered string }

var (
	saving      = chore{"the saved game is not stored yet, and will be tried again", "The saved game is now stored."}
	reloading   = chore{failed: "cannot read the saved games"}
	bookmarking = chore{failed: "cannot keep your place in the game"}
	recording   = chore{"cannot write the recording", "The recording is now stored."}
	configuring = chore{failed: "cannot keep the settings"}
)

// explain says which chore an error, if there is one, belongs to.
func (c chore) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", c.failed, err)
}

// notices tells the page and the terminal of each problem once.
type notices struct {
	report  func(diag.Message)
	waiting []notice
	seen    diag.Seen
	failing map[chore]bool
}

func (n *notices) take() []notice {
	waiting := n.waiting
	n.waiting = nil
	return waiting
}

// tell is for news that only the page needs.
func (n *notices) tell(text string) { n.waiting = append(n.waiting, notice{Level: "info", Text: text}) }

func (n *notices) problem(problems ...diag.Message) {
	n.seen.Tell(maxProblems, func(problem diag.Message) { n.announce(problem, true) }, problems...)
}

// failure reports why a machine stopped. The page sees that in the game's state.
func (n *notices) failure(err error) {
	for _, message := range diag.Messages(err) {
		if n.seen.Add(message) {
			n.report(message)
		}
	}
}

// outcome speaks when a chore starts to fail, and when it works again.
func (n *notices) outcome(work chore, err error) {
	switch {
	case err != nil && !n.failing[work]:
		n.announce(diag.Errorf(diag.Place{}, "%v", work.explain(err)), false)
	case err == nil && n.failing[work] && work.recovered != "":
		n.tell(work.recovered)
	}
	n.failing[work] = err != nil
}

func (n *notices) announce(message diag.Message, ofBuild bool) {
	n.report(message)
	level := "error"
	if message.Severity == diag.Warning {
		level = "warning"
	}
	n.waiting = append(n.waiting, notice{level, message.Error(), ofBuild})
}

func newNotices(report func(diag.Message)) notices {
	return notices{report: report, failing: map[chore]bool{}}
}
