package harduse

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"phosphor/internal/host/misses"
	"phosphor/internal/host/store"
)

const (
	framesPerRequest = 240
	tenMinutes       = 10 * 60 * 60
)

// play asks for one request's frames. The changes are JSON, each with a comma after it.
func (v *visitor) play(changes string) reply {
	return v.ask(fmt.Sprintf(`{"type": "play", "frames": %d, "input": [%s]}`, framesPerRequest, strings.TrimSuffix(changes, ",")))
}

func (v *visitor) playUntil(frame int, changes string) (head reply) {
	for head.Frame < frame && head.Failure == "" && v.err == nil {
		head = v.play(changes)
	}
	return head
}

// restlessPad changes on each frame of a request.
var restlessPad = strings.Repeat(`{"pads":[1,0]},{"pads":[0,0]},`, framesPerRequest/2)

func taps(keys ...string) (changes string) {
	for _, key := range keys {
		changes += fmt.Sprintf(`{"key":"press %s"},{"key":"release %[1]s"},`, key)
	}
	return changes
}

func TestRewindReachesTenMinutesOrWhatItsMemoryHolds(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write("churner.asm", churner)
	for _, c := range []struct {
		game                string
		played, least, most int
	}{
		{"lesson", 2 * tenMinutes, tenMinutes, tenMinutes + 30},
		{"churner.asm", tenMinutes / 2, 60 * 60, tenMinutes / 3},
	} {
		d.serve("play --no-open "+c.game, func(v *visitor) {
			last := v.playUntil(c.played, "").Frame
			if reach := last - v.ask(`{"type": "seek", "frame": 0}`).Frame; reach < c.least || reach > c.most {
				t.Errorf("%s goes back %d frames", c.game, reach)
			}
		})
	}
}

func TestARequestForTooManyFramesPlaysNone(t *testing.T) {
	t.Parallel()
	newDesk(t).serve("play lesson --no-open", func(v *visitor) {
		if head := v.ask(`{"type": "play", "frames": 2000000000}`); head.Frame != 0 || !strings.Contains(head.Refused, "240") {
			t.Errorf("got %+v", head)
		}
	})
}

func TestKeysTooFarAheadAreLeftOutWithAWarning(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write("a.bas", `10 GET K$: IF K$ <> "" THEN N# = N# + 1: SCNCLR: PRINT "GOT"; N#; K$`+"\n20 GOTO 10")
	d.serve("play a.bas --no-open --set dialect=ak", func(v *visitor) {
		paste := `{"type": "play", "input": [` + strings.TrimSuffix(strings.Repeat(taps("x"), 1000), ",") + `]}`
		for n := range 100 {
			if head := v.ask(paste); strings.Contains(head.Refused, "4096") != (n >= 2) {
				t.Errorf("paste %d got %+v", n, head)
			}
		}
		v.playUntil(3000, "")
		if head := v.play(taps("y")); head.Refused != "" || !strings.Contains(head.Text, "GOT2049y") {
			t.Errorf("then a key got %+v", head)
		}
	})
}

func TestThePlaytestButtonStopsAtItsLimitAndTheGameDoesNot(t *testing.T) {
	t.Parallel()
	newDesk(t).serve("play ready --no-open", func(v *visitor) {
		last := v.playUntil(40_100, restlessPad).Frame
		v.wantRefusal("GET", "transcript", "", "40000 changes")
		if head := v.play(""); head.Frame <= last {
			t.Errorf("got %+v", head)
		}
	})
}

func TestARecordingStopsAtItsLimitAndStillOpens(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.put(adventure("game", "", ""))
	command := capped(d.command("play game --no-open --record a.rec"))
	result := d.visit(command, func(v *visitor) {
		v.play("")
		for missing := os.ErrNotExist; missing != nil && v.err == nil; pause() {
			v.ask(`{"type": "news"}`)
			_, missing = os.Stat(d.path("a.rec"))
		}
		v.playUntil(1<<21+1000, restlessPad)
	})
	if ended := d.finish(command); result() != nil || ended.status != 1 || strings.Count(ended.stderr, "2097152 changes") != 1 {
		t.Fatal(ended)
	}
	d.serve("play game --no-open --replay a.rec", func(v *visitor) {
		if head := v.play(""); head.Last < framesPerRequest || head.State != "replaying" {
			t.Errorf("got %+v", head)
		}
	})
}

func TestAStateTooLargeToResumeFromIsReported(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write("a.bas", `DIM A$(2): FOR I# = 0 TO 1: A$(I#) = "a" * 12000000 + STR(I#): NEXT: B$ = "b" * 12000000: INPUT C$`)
	command := capped(d.command("play a.bas --no-open"))
	result := d.visit(command, func(v *visitor) { v.play("") })
	if ended := d.finish(command); result() != nil || !strings.Contains(ended.stderr, "cannot keep your place") || strings.Count(ended.stderr, "32 MB") != 1 {
		t.Error(ended)
	}
}

func TestThePageGetsTheFirstBuildErrorsAndTheTerminalAll(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.put(adventure("game", "", ""))
	said := d.serve("play game --no-open", func(v *visitor) {
		d.write("mistakes", strings.Repeat("what;\n", 90))
		v.err = os.Rename(d.path("mistakes"), d.path(logic))
		var head reply
		for head.Build.Count == 0 && v.err == nil {
			pause()
			head = v.ask(`{"type": "news"}`)
		}
		if head.Build.Count != 90 || len(head.Build.Errors) != 50 {
			t.Errorf("got %+v", head)
		}
	})
	if !strings.Contains(said, "050-big.lgc:90:") {
		t.Errorf("the terminal got %.500s", said)
	}
}

func TestThePlayerShowsTheFirstFaults(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.put(faultyAdventure)
	said := d.serve("play game --no-open", func(v *visitor) { v.playUntil(3000, "") })
	if strings.Count(said, "error 23") != 100 || !strings.Contains(said, "further problems") {
		t.Errorf("the terminal got %.500s", said)
	}
}

func TestTheLatestMissedSentencesAreKept(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.put(adventure("game", "accept.input(); v10 = 1;", ""))
	d.serve("play game --no-open", func(v *visitor) {
		v.play("")
		for n := range 600 {
			v.play(taps(strings.Split(fmt.Sprint("z", n), "")...) + taps("enter"))
		}
	})
	logs, err := os.ReadDir(d.path("data/misses"))
	d.must(err)
	kept, err := misses.NewLog(store.File(d.path("data/misses/" + logs[0].Name()))).List()
	if d.must(err); len(kept) != 500 || kept[0].Text != "z599" {
		t.Errorf("%d are kept: %.200s", len(kept), fmt.Sprint(kept))
	}
}
