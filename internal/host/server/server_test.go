package server_test

import (
	"context"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/hosttest"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/player"
	"phosphor/internal/host/server"
	"phosphor/internal/host/store"
	"phosphor/internal/must"
)

// program is a running server.
type program struct {
	url, saves string
	stop       func()
}

func toyOptions(t testing.TB) server.Options {
	return server.Options{Home: store.Home(t.TempDir()), Report: func(diag.Message) {}, Built: func(string) {}}
}

func opened(game console.Game) loader.Opened {
	return loader.Opened{Game: game, Location: loader.Location{Path: filepath.Join(os.TempDir(), "toy")}}
}

func launch(t testing.TB, game console.Game, options server.Options) program {
	t.Helper()
	return launchWith(t, options, func(ctx context.Context, options server.Options) error { return server.Run(ctx, opened(game), options) })
}

func launchWith(t testing.TB, options server.Options, run func(context.Context, server.Options) error) program {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	ready, done := make(chan program), make(chan error, 1)
	options.Ready = func(url, saves string) { ready <- program{url: url, saves: saves} }
	go func() { done <- run(ctx, options) }()
	select {
	case p := <-ready:
		p.stop = sync.OnceFunc(func() { cancel(); must.Pass(t, <-done) })
		t.Cleanup(p.stop)
		return p
	case err := <-done:
		cancel()
		t.Fatal(err)
		return program{}
	}
}

const toy = hosttest.Game("Toy")

func TestGuards(t *testing.T) {
	t.Run("game", func(t *testing.T) { testGuards(t, launch(t, toy, toyOptions(t)).url) })
	shelf := launchShelf(t, toyOptions(t)).url
	t.Run("shelf", func(t *testing.T) { testGuards(t, shelf) })
	t.Run("game on the shelf", func(t *testing.T) { testGuards(t, shelf+"games/first/") })
}

func testGuards(t *testing.T, page string) {
	address, err := url.Parse(page)
	must.Pass(t, err)
	if address.Hostname() != "127.0.0.1" || page == launch(t, toy, toyOptions(t)).url {
		t.Errorf("the address is %s", page)
	}
	root := "http://" + address.Host
	top := root + "/" + strings.Split(address.Path, "/")[1]
	for name, c := range map[string]struct {
		url, host, origin string
		want              int
	}{
		"page":                 {url: page, want: http.StatusOK},
		"no final slash":       {url: top, want: http.StatusOK},
		"script":               {url: page + "main.js", origin: root, want: http.StatusOK},
		"localhost":            {url: page, host: "localhost:" + address.Port(), want: http.StatusOK},
		"no token":             {url: root + "/", want: http.StatusForbidden},
		"script with no token": {url: root + "/main.js", want: http.StatusForbidden},
		"socket with no token": {url: root + "/socket", want: http.StatusForbidden},
		"longer token":         {url: top + "A/", want: http.StatusForbidden},
		"other host":           {url: page, host: "phosphor.test:" + address.Port(), want: http.StatusForbidden},
		"other origin":         {url: page + "socket", origin: "http://phosphor.test", want: http.StatusForbidden},
		"other port's origin":  {url: page + "socket", origin: "http://127.0.0.1:1", want: http.StatusForbidden},
		"opaque origin":        {url: page + "socket", origin: "null", want: http.StatusForbidden},
		"Go source":            {url: page + "page.go", want: http.StatusNotFound},
	} {
		request, err := http.NewRequest(http.MethodGet, c.url, nil)
		must.Pass(t, err)
		request.Host = c.host
		if c.origin != "" {
			request.Header.Set("Origin", c.origin)
		}
		response, err := http.DefaultClient.Do(request)
		must.Pass(t, err)
		must.Pass(t, response.Body.Close())
		if response.StatusCode != c.want {
			t.Errorf("%s: status %d, want %d", name, response.StatusCode, c.want)
		}
		if header := response.Header; header.Get("Referrer-Policy") != "no-referrer" ||
			!strings.HasPrefix(header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s: the headers are %v", name, header)
		}
	}
}

func dial(t testing.TB, page string) *websocket.Conn {
	t.Helper()
	socket, _, err := websocket.Dial(t.Context(), page+"socket", nil) //nolint:bodyclose // the socket owns the body
	must.Pass(t, err)
	socket.SetReadLimit(-1)
	t.Cleanup(func() { _ = socket.CloseNow() })
	return socket
}

func ask(t testing.TB, socket *websocket.Conn, message string) (string, error) {
	t.Helper()
	if err := socket.Write(t.Context(), websocket.MessageText, []byte(message)); err != nil {
		return "", err
	}
	_, answer, err := socket.Read(t.Context())
	return string(answer), err
}

func TestBadMessagesLeaveTheServerRunning(t *testing.T) {
	page := launch(t, toy, toyOptions(t)).url
	socket := dial(t, page)
	if answer, err := ask(t, socket, "{"); err != nil || !strings.Contains(answer, `"refused"`) {
		t.Errorf("a malformed message got %.80q, %v", answer, err)
	}
	if _, err := ask(t, socket, strings.Repeat(" ", 2*player.MaxRequestSize)); err == nil {
		t.Error("an oversized message was answered")
	}
	if answer, err := ask(t, dial(t, page), `{"type":"hello"}`); err != nil || !strings.Contains(answer, `"title":"Toy"`) {
		t.Errorf("the next page got %.80q, %v", answer, err)
	}
}

func TestBadRecordingPathsFailAtOnce(t *testing.T) {
	folder := t.TempDir()
	recorded, text, nowhere := filepath.Join(folder, "toy.rec"), filepath.Join(folder, "notes.txt"), filepath.Join(folder, "no", "such.rec")
	must.Pass(t, os.WriteFile(text, []byte("notes"), 0o600))
	options := toyOptions(t)
	options.Record = recorded
	recorder := launch(t, toy, options)
	_, err := ask(t, dial(t, recorder.url), `{"type":"play","frames":5}`)
	must.Pass(t, err)
	recorder.stop()

	for _, c := range []struct{ record, replay, want string }{
		{record: nowhere, want: nowhere},
		{replay: nowhere, want: nowhere},
		{replay: text, want: text + ": not a Phosphor recording"},
		{replay: recorded, want: recorded + ": it was made with another game"},
	} {
		options.Record, options.Replay = c.record, c.replay
		if err := server.Run(t.Context(), opened(hosttest.Game("Other")), options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

// A program that is killed gets no last word, so the place must be kept before that.
func TestThePlaceIsKeptWhilePlaying(t *testing.T) {
	t.Parallel()
	running := launch(t, toy, toyOptions(t))
	_, err := ask(t, dial(t, running.url), `{"type":"play","frames":5}`)
	must.Pass(t, err)
	resume := store.GameFolder(filepath.Dir(running.saves)).Resume()
	for deadline := time.Now().Add(pagetest.Patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if data, _ := resume.Read(); len(data) > 0 {
			return
		}
	}
	t.Errorf("%s was never written", resume)
}
