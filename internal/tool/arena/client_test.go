package arena

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"phosphor/internal/host/pagetest"
	"phosphor/internal/machine/snakes/snaketest"
	"phosphor/internal/must"
)

const (
	password = "correct horse"
	// childData makes the test program an arena, which a test can kill.
	childData = "ARENA_TEST_DATA"
)

func TestMain(m *testing.M) {
	if data := os.Getenv(childData); data != "" {
		log.Fatal(Run(context.Background(), Options{Data: data, Log: log.Default(), Ready: func(url string, _ bool) { fmt.Println(url) }}))
	}
	pagetest.Main(m)
}

func newData(t testing.TB) string { return filepath.Join(t.TempDir(), "arena.db") }

// serve runs an arena until the test ends, or stop is called.
func serve(t *testing.T, options Options) (visitor client, stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	ready, ended := make(chan string, 1), make(chan error, 1)
	options.Log, options.Ready = log.New(t.Output(), "", 0), func(url string, _ bool) { ready <- url }
	go func() { ended <- Run(ctx, options) }()
	select {
	case visitor.url = <-ready:
	case err := <-ended:
		cancel()
		t.Fatal(err)
	}
	stop = sync.OnceFunc(func() {
		http.DefaultClient.CloseIdleConnections()
		cancel()
		must.Pass(t, <-ended)
	})
	t.Cleanup(stop)
	return visitor, stop
}

type client struct{ url, token string }

// send gives the status 0 if there is no whole answer. headers are pairs of name and value.
func (c client) send(method, path, body string, headers ...string) (status int, answer string) {
	request, err := http.NewRequest(method, c.url+path, strings.NewReader(body))
	if err != nil {
		return 0, err.Error()
	}
	request.Header.Set("Authorization", "Bearer "+c.token)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return 0, err.Error()
	}
	return response.StatusCode, string(data)
}

func ask[Answer any](c client, method, path, body string) (answer Answer, err error) {
	status, text := c.send(method, path, body)
	if status != http.StatusOK {
		return answer, fmt.Errorf("%s %s: %d %s", method, path, status, text)
	}
	err = json.Unmarshal([]byte(text), &answer)
	return answer, err
}

func get[Answer any](t *testing.T, c client, path string) Answer {
	t.Helper()
	answer, err := ask[Answer](c, "GET", path, "")
	must.Pass(t, err)
	return answer
}

func (c client) want(t *testing.T, status int, part, method, path, body string, headers ...string) {
	t.Helper()
	if got, text := c.send(method, path, body, headers...); got != status || !strings.Contains(text, part) {
		t.Errorf("%s %s: got %d %.200s, want %d %s", method, path, got, text, status, part)
	}
}

func as(name, password string) string {
	return fmt.Sprintf(`{"name":%q,"password":%q}`, name, password)
}

func (c client) signUp(t *testing.T, name string) client {
	t.Helper()
	p, err := ask[pass](c, "POST", "api/accounts", as(name, password))
	must.Pass(t, err)
	return client{c.url, p.Token}
}

func (c client) upload(t *testing.T, text string) (path string) {
	t.Helper()
	r, err := ask[receipt](c, "POST", "api/snakes", text)
	must.Pass(t, err)
	return fmt.Sprint("api/snakes/", r.ID)
}

func hunterNamed(name string) string { return strings.Replace(snaketest.Hunter, "Hunter", name, 1) }

// settledLadder waits until every pair has had its match.
func (c client) settledLadder(t *testing.T) []rung {
	t.Helper()
	for deadline := time.Now().Add(pagetest.Patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		rungs, settled := get[[]rung](t, c, "api/ladder"), true
		for _, r := range rungs {
			settled = settled && r.Fights() == (len(rungs)-1)*fightsPerMatch
		}
		if settled {
			return rungs
		}
	}
	t.Fatal("the ladder does not settle")
	return nil
}
