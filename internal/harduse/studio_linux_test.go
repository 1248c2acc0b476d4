package harduse

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

func TestTheStudioRefusesWhatIsPastALimitAndGoesOn(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.run("new agi game")
	d.write("game/vast.txt", "")
	d.must(os.Truncate(d.path("game/vast.txt"), 64<<30))
	d.serve("studio game --no-open", func(v *visitor) {
		v.wantRefusal("POST", "call/file/read", `{"path": "vast.txt"}`, "16 MB")
		v.wantRefusal("GET", "files/vast.txt", "", "16 MB")
		v.wantRefusal("POST", "call/file/save", `{"path": "a.txt", "text": "`+strings.Repeat("x", 16<<20+1)+`"}`, "16 MB")
		v.wantTooLarge("call/file/save")
		v.wantRefusal("POST", "call/picture/scene", `{"draw": {"points": [`+strings.Repeat("[1,1],", 10_000)+`[1,1]]}}`, "10000 points")
		v.wantRefusal("POST", "call/sound/wav", soundOf(4), "an hour")
		v.wantRefusal("POST", "call/words/read", `{"path": "words.txt", "text": "`+times("2: w", 1_000_000, ",w№", "")()+`"}`, "100000 words")
		v.wantRefusal("POST", "call/explore/run", `{"seconds": 601}`, "600 seconds")
		editInStudio(v)
	})
}

// soundOf has notes of just under 20 minutes each.
func soundOf(notes int) string {
	request, _ := json.Marshal(map[string]string{"path": "a.snd", "text": times("voice 1\n", notes, " C4:65000\n", "")()})
	return string(request)
}

func TestTheStudioGivesAWAVThatIsJustWithinItsLimit(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.run("new agi game")
	d.serve("studio game --no-open", func(v *visitor) {
		for range 2 { // with the first one's garbage still there
			if wav := v.call("POST", "call/sound/wav", soundOf(3)); len(wav) < 300e6 {
				t.Errorf("got %d bytes", len(wav))
			}
		}
	})
}

func TestTheStudioListsTheFirstFilesAndSaysSo(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.put(adventure("game", "", ""))
	d.crowd("game/clutter/№.txt", 20_001)
	d.serve("studio game --no-open", func(v *visitor) {
		var state struct {
			Files, Problems []any
			FilesCut        bool
			Builds          int
		}
		if v.socket, _, v.err = websocket.Dial(v, v.address+"events", nil); v.err != nil { //nolint:bodyclose // the library does
			return
		}
		for v.socket.SetReadLimit(-1); v.err == nil && (state.Builds == 0 || len(state.Files) == 0); {
			v.err = wsjson.Read(v, v.socket, &state)
		}
		if len(state.Files) != 20_000 || !state.FilesCut || len(state.Problems) > 0 {
			t.Errorf("%d files, cut: %v, with the problems %v", len(state.Files), state.FilesCut, state.Problems)
		}
	})
}
