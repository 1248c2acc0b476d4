package playtest

import (
	"strings"
	"testing"

	"phosphor/internal/console"
	"phosphor/internal/host/hosttest"
)

// wanderer is the toy with a walk that never arrives.
type wanderer struct{ *hosttest.Machine }

func (wanderer) Verbs() []console.Verb {
	onward := func(*console.Input) (done bool, err error) { return false, nil }
	return []console.Verb{{Name: "walk", Start: func([]int) console.Driver { return onward }}}
}

func TestAWalkFailsAfterTenMinutes(t *testing.T) {
	const tenMinutes = 10 * 60 * 60
	inputs, err := play(wanderer{hosttest.New()}, "t", "walk", 2*tenMinutes)
	if len(inputs) != tenMinutes || err == nil || !strings.Contains(err.Error(), "t:1:1: walk has not ended after 36000 frames") {
		t.Errorf("after %d frames: %v", len(inputs), err)
	}
}

func TestOnlyTheLatestPrintedTextIsKept(t *testing.T) {
	const limit = 64 << 10
	var view textView
	var all string
	for letter := 'a'; letter <= 'z'; letter++ {
		line := strings.Repeat(string(letter), 10_000)
		view.print([]byte(line))
		all += line
		kept := string(view.printed)
		if !strings.HasSuffix(all, kept) || len(kept) < min(len(all), limit) || len(kept) > 2*limit+len(line) {
			t.Fatalf("%d bytes are kept of %d", len(kept), len(all))
		}
	}
}
