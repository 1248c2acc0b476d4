package misses

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"phosphor/internal/console"
	"phosphor/internal/host/store"
	"phosphor/internal/must"
)

func newFile(t *testing.T) store.File { return store.File(filepath.Join(t.TempDir(), "misses.json")) }

func TestTwoLogsShareAFile(t *testing.T) {
	file := newFile(t)
	a, b := NewLog(file), NewLog(file)
	for _, miss := range []console.Miss{{Text: "x", Place: 1}, {Text: "x", Place: 2}, {Text: "y"}, {Text: "z"}} {
		a.Add(miss)
	}
	b.Add(console.Miss{Text: "x", Place: 2})
	must.Pass(t, b.Keep())
	must.Pass(t, a.Keep())
	must.Pass(t, b.Forget(console.Miss{Text: "y"}))
	if got, want := fmt.Sprint(a.List()), "[{x 2 2} {z 0 1} {x 1 1}] <nil>"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheOldestMakeWay(t *testing.T) {
	log := NewLog(newFile(t))
	for place := range Limit + 1 {
		log.Add(console.Miss{Place: place})
	}
	entries, err := log.List()
	must.Pass(t, err)
	if len(entries) != Limit || entries[0].Place != Limit || entries[Limit-1].Place != 1 {
		t.Errorf("%d entries, from %v to %v", len(entries), entries[0], entries[len(entries)-1])
	}
}

func TestALaterFormatIsLeftAloneAndNothingIsLost(t *testing.T) {
	file := newFile(t)
	must.Pass(t, file.Write([]byte(`{"format":2}`)))
	log := NewLog(file)
	log.Add(console.Miss{Text: "x"})
	if err := log.Keep(); err == nil || !strings.Contains(err.Error(), "format 2") {
		t.Fatalf("got %v", err)
	}
	must.Pass(t, file.Remove())
	if got := fmt.Sprint(log.List()); got != "[{x 0 1}] <nil>" {
		t.Errorf("got %s", got)
	}
}
