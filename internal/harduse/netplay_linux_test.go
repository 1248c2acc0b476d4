package harduse

import (
	"cmp"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// callStandIn has a real guest call a host that answers with one message. It gives the guest's greeting.
func (d *desk) callStandIn(welcome io.Reader, says string) map[string]any {
	greeted := make(chan map[string]any, 1)
	standIn := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		guest, err := websocket.Accept(w, r, nil)
		var greeting map[string]any
		if err == nil && wsjson.Read(d.Context(), guest, &greeting) == nil {
			greeted <- greeting
			pour(d.Context(), guest, welcome)
		}
	}))
	defer standIn.Close()
	d.wantRefusal(capped(d.command("play --no-open --join "+standIn.Listener.Addr().String()+"/TOKEN/biplane")), says)
	if len(greeted) == 0 {
		d.Fatal("the guest sent no greeting")
	}
	return <-greeted
}

const gameTooLong = `{"has": [1000000000, 1000000000]}`

func TestAGuestRefusesAHostPastALimit(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.callStandIn(endless(), "16 KB")
	d.callStandIn(strings.NewReader(gameTooLong), "16777216 frames")
}

func TestAHostCutsOffAGuestPastALimitAndWaitsForTheNext(t *testing.T) {
	t.Parallel()
	greeting := newDesk(t).callStandIn(strings.NewReader(gameTooLong), "frames")
	said := newDesk(t).serve("play biplane --no-open --host=127.0.0.1:0", func(v *visitor) {
		address, rest, _ := strings.Cut(v.readLine(), "/")
		greeting["token"], _, _ = strings.Cut(rest, "/")
		awaitGuest := func(present bool) {
			for v.err == nil && (v.ask(`{"type": "news"}`).Link.Absence == "") != present {
				pause()
			}
		}
		tooFarAhead := strings.NewReader(`{"port": 1, "pads": [` + strings.Repeat("0,", 240) + `0]}`)
		for _, message := range []io.Reader{endless(), tooFarAhead, nil} { // the last guest falls silent
			host, _, err := websocket.Dial(v, "ws://"+address, nil) //nolint:bodyclose // the library does
			if v.err = cmp.Or(v.err, err); v.err != nil {
				return
			}
			v.err = wsjson.Write(v, host, greeting)
			if awaitGuest(true); message != nil {
				pour(v, host, message)
			}
			awaitGuest(false)
			_ = host.CloseNow()
		}
	})
	for _, news := range []string{"16 KB", "240 frames", "The guest has gone"} {
		if !strings.Contains(said, news) {
			t.Errorf("want %q in %s", news, said)
		}
	}
}
