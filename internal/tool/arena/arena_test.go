package arena

import (
	"cmp"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"phosphor/internal/machine/snakes/ladder"
	"phosphor/internal/machine/snakes/lock"
	"phosphor/internal/machine/snakes/snaketest"
	"phosphor/internal/must"
)

func TestASnakeIsRatedReplacedAndWithdrawn(t *testing.T) {
	visitor, _ := serve(t, Options{Data: newData(t)})
	if !strings.HasPrefix(visitor.url, "http://127.0.0.1:") {
		t.Errorf("it listens at %s", visitor.url)
	}
	ada := visitor.signUp(t, "Ada")
	standing := func() rung {
		rungs := visitor.settledLadder(t)
		if len(rungs) != len(ladder.Snakes())+1 {
			t.Fatalf("the ladder has %d snakes", len(rungs))
		}
		return rungs[slices.IndexFunc(rungs, func(r rung) bool { return r.Owner == "Ada" })]
	}
	first := ada.upload(t, "snake 1\nname fang\nowner Bob\ncard all ^")
	weak := standing()
	second := ada.upload(t, hunterNamed("Fang"))
	ada.want(t, 404, "no such snake", "GET", first, "")
	if strong := standing(); strong.Rating-strong.Margin < weak.Rating+weak.Margin {
		t.Errorf("Hunter's cards have %+v, and none %+v", strong, weak)
	}
	ada.want(t, 200, hunterNamed("Fang"), "GET", second, "")
	ada.want(t, 200, "", "DELETE", second, "")
	if got := len(visitor.settledLadder(t)); got != len(ladder.Snakes()) {
		t.Errorf("%d snakes are left", got)
	}
	ada.want(t, 200, "", "DELETE", "api/session", "")
	ada.want(t, 401, "sign in", "POST", "api/snakes", snaketest.Blank)
	visitor.want(t, 200, `"name":"Ada"`, "POST", "api/session", as(" ADA ", password))
}

func TestNoRouteGivesAnotherAccountsCards(t *testing.T) {
	visitor, _ := serve(t, Options{Data: newData(t)})
	ada, bob := visitor.signUp(t, "Ada"), visitor.signUp(t, "Bob")
	secret := snaketest.Hunter + "; my secret\n"
	path := ada.upload(t, secret)
	id := strings.TrimPrefix(path, "api/snakes/")
	bob.upload(t, "snake 1\nname Hunter\nowner Ada\ncard all ^")
	bob.want(t, 422, "locked", "POST", "api/snakes", string(lock.NewKey(password, lock.Salt{}).Lock(snaketest.Parse(secret))))
	visitor.want(t, 409, "taken", "POST", "api/accounts", as("ａda", password))
	visitor.want(t, 409, "taken", "POST", "api/accounts", as("phosphor", password))

	// Any new key in an answer must be added here, by someone who has thought about it.
	public := strings.Fields("error id name owner colour motto wins draws losses points rating margin time fighters lengths steps size bodies moves")
	keys, answered := regexp.MustCompile(`"(\w+)":`), 0
	patterns := append(slices.Sorted(maps.Keys(new(arena).calls())), "GET /arena.db", "GET /player/../arena.db")
	for _, stranger := range []client{visitor, {visitor.url, "Ada"}, bob} {
		for _, pattern := range slices.Backward(patterns) { // signing out comes last
			method, route, _ := strings.Cut(pattern, " /")
			for _, n := range []string{id, "0" + id, "1", "2", "-1"} {
				status, answer := stranger.send(method, strings.Replace(route, "{id}", n, 1), `{"snakes":[`+id+`,1]}`)
				if status == http.StatusOK {
					answered++
				}
				leaks := slices.ContainsFunc(keys.FindAllStringSubmatch(answer, -1), func(key []string) bool { return !slices.Contains(public, key[1]) })
				if leaks || strings.Contains(answer, "Tx") || strings.Contains(answer, "secret") || status == 0 || status >= 500 {
					t.Errorf("%s with %s: %d %.300s", pattern, n, status, answer)
				}
			}
		}
	}
	if answered < 30 {
		t.Errorf("only %d calls were answered", answered)
	}
	ada.want(t, 200, secret, "GET", path, "")
}

func TestRefusals(t *testing.T) {
	visitor, _ := serve(t, Options{Data: newData(t), Names: []string{"localhost", "club.example"}})
	ada := visitor.signUp(t, "Ada")
	visitor.want(t, 403, "--name", "GET", "", "", "Host", "other.example")
	visitor.want(t, 200, "<title>", "GET", "", "", "Host", "CLUB.example:80")
	ada.want(t, 403, "own page", "POST", "api/snakes", snaketest.Blank, "Origin", "http://other.example")
	ada.want(t, 403, "own page", "POST", "api/snakes", snaketest.Blank, "Sec-Fetch-Site", "same-site")
	ada.want(t, 422, `snake:3:12: unknown cell`, "POST", "api/snakes", "snake 1\nname A\ncard all ^ Q")
	ada.want(t, 413, "64 KB", "POST", "api/snakes", snaketest.Blank+strings.Repeat(" ", maxBodyBytes))
	ada.want(t, 400, "two to four", "POST", "api/fights", `{"snakes":[1,1,1,1,1]}`)
	ada.want(t, 404, "no such snake", "POST", "api/fights", `{"snakes":[1,99]}`)
	visitor.want(t, 400, "8 to", "POST", "api/accounts", as("Bob", "short"))
	visitor.want(t, 400, "a name has", "POST", "api/accounts", as("<b>", password))
	visitor.want(t, 400, "a name has", "POST", "api/accounts", as(strings.Repeat("a", maxAccountName+1), password))
	for n := range maxSnakesEach {
		ada.upload(t, fmt.Sprintf("snake 1\nname S%d\ncard all ^", n))
	}
	ada.want(t, 409, "at most 5", "POST", "api/snakes", snaketest.Blank)
	for range 10 {
		visitor.want(t, 401, "wrong", "POST", "api/session", as("ada", "a guess"))
	}
	visitor.want(t, 429, "too many wrong passwords", "POST", "api/session", as("Ada", password))
	visitor.signUp(t, "Bob") // from the same address
}

func TestGuessersDoNotShutTheOwnerOut(t *testing.T) {
	a, now := openArena(t), time.Now()
	a.limits = newLimits(func() time.Time { return now })
	try := func(call call, host int, password string) int {
		request := httptest.NewRequest(http.MethodPost, "/", strings.NewReader(as("Ada", password)))
		request.RemoteAddr = fmt.Sprintf("192.0.2.%d:1000", host)
		answer := httptest.NewRecorder()
		value, err := call(request)
		a.answer(answer, value, err)
		return answer.Code
	}
	want := func(status, host int, password string) {
		t.Helper()
		if got := try(a.signIn, host, password); got != status {
			t.Fatalf("%q from host %d gives %d, not %d", password, host, got, status)
		}
	}
	try(a.signUp, 1, password)
	for range a.limits.guesses.burst {
		want(401, 2, "a guess")
	}
	want(429, 2, password)
	want(200, 3, password)

	for range a.limits.strangers.burst {
		_ = a.limits.strangers.spend("Ada") // as guesses from many addresses do
	}
	want(429, 4, "a guess")
	want(429, 1, password)
	want(200, 3, password)
}

func TestLimitsRefill(t *testing.T) {
	now := time.Now()
	l := newLimits(func() time.Time { return now })
	for _, limit := range []*limiter{l.requests, l.passwords, l.signUps, l.guesses, l.strangers, l.uploads, l.fights} {
		for range limit.burst {
			must.Pass(t, limit.spend("ada"))
		}
		for n := range 3000 { // a sweep must not forget her
			must.Pass(t, limit.spend(fmt.Sprint(n)))
		}
		if limit.spend("ada") == nil {
			t.Errorf("there is no end to %s", limit.what)
		}
		now = now.Add(limit.every + time.Microsecond)
		must.Pass(t, limit.spend("ada"))
	}
}

func openArena(t testing.TB) *arena {
	a, err := open(Options{Data: newData(t), Log: log.New(io.Discard, "", 0)})
	must.Pass(t, err)
	t.Cleanup(func() { must.Pass(t, a.db.Close()) })
	return a
}

func TestWhatIsKeptIsBounded(t *testing.T) {
	a := openArena(t)
	must.Pass(t, a.db.Update(func(tx *bbolt.Tx) error {
		must.Pass(t, sessions.put(tx, []byte("old"), session{"Bob", time.Now().Add(-time.Second)}))
		for n := range maxSessions + 3 {
			must.Pass(t, pass{"Ada", fmt.Sprint(n)}.store(tx))
		}
		for n := range maxAccounts {
			must.Pass(t, accounts.put(tx, accountKey(fmt.Sprint(n)), account{}))
		}
		must.Pass(t, fights.in(tx).SetSequence(keptFights))
		return new(replay).store(tx)
	}))
	must.Pass(t, a.db.View(func(tx *bbolt.Tx) error {
		if held, kept := sessions.in(tx).Stats().KeyN, replays.in(tx).Stats().KeyN; held > maxSessions || kept != 1 {
			t.Errorf("%d sessions and %d replays are kept", held, kept)
		}
		return nil
	}))
	for id := range uint64(maxSnakes) {
		a.entries[id+1] = &entry{}
	}
	_, signUp := a.signUp(httptest.NewRequest(http.MethodPost, "/", strings.NewReader(as("Eve", password))))
	if upload := a.admit(&entry{badge: badge{Owner: "Ada"}}, nil); !strings.Contains(fmt.Sprint(signUp), "full") || !strings.Contains(fmt.Sprint(upload), "full") {
		t.Errorf("a full arena says %v; %v", signUp, upload)
	}
}

func TestFiftyClientsAtOnce(t *testing.T) {
	visitor, _ := serve(t, Options{Data: newData(t)})
	var class sync.WaitGroup
	for n := range 50 {
		class.Go(func() {
			p, signUp := ask[pass](visitor, "POST", "api/accounts", as(fmt.Sprint("Pupil ", n), password))
			pupil := client{visitor.url, p.Token}
			snake, upload := ask[receipt](pupil, "POST", "api/snakes", snaketest.Hunter)
			fought, fight := ask[replay](pupil, "POST", "api/fights", fmt.Sprintf(`{"snakes":[%d,1]}`, snake.ID))
			watched, watch := ask[replay](pupil, "GET", fmt.Sprint("api/fights/", fought.ID), "")
			if err := cmp.Or(signUp, upload, fight, watch); err != nil || !watched.involves(p.Name) {
				t.Errorf("pupil %d: %v", n, err)
			}
		})
	}
	class.Wait()
	if got := len(get[[]rung](t, visitor, "api/ladder")); got != 50+len(ladder.Snakes()) {
		t.Errorf("the ladder has %d snakes", got)
	}
}

func TestTheOperatorRemovesAnAccount(t *testing.T) {
	data := newData(t)
	visitor, stop := serve(t, Options{Data: data})
	ada := visitor.signUp(t, "Ada")
	path := ada.upload(t, snaketest.Blank)
	ada.want(t, 200, "", "POST", "api/fights", `{"snakes":[1,`+strings.TrimPrefix(path, "api/snakes/")+`]}`)
	stop()
	visitor, _ = serve(t, Options{Data: data, Remove: []string{"ada"}})
	visitor.signUp(t, "Ada").want(t, 404, "", "GET", path, "")
	client{visitor.url, ada.token}.want(t, 401, "", "GET", path, "")
	visitor.want(t, 404, "", "GET", "api/fights/2", "")
}

func TestOtherFilesAreRefusedAndLeftAlone(t *testing.T) {
	a := openArena(t)
	whole, err := os.ReadFile(a.db.Path())
	must.Pass(t, err)
	must.Pass(t, a.db.Update(func(tx *bbolt.Tx) error { return settings.put(tx, formatKey, format+1) }))
	newer, err := os.ReadFile(a.db.Path())
	must.Pass(t, err)
	for want, content := range map[string][]byte{"not an arena's": []byte(snaketest.Hunter), "newer Phosphor": newer, "damaged": whole[:4*os.Getpagesize()]} {
		path := newData(t)
		must.Pass(t, os.WriteFile(path, content, 0o600))
		_, err := open(Options{Data: path})
		if after, _ := os.ReadFile(path); !strings.Contains(fmt.Sprint(err), want) || !slices.Equal(after, content) {
			t.Errorf("got %v, want %s and no change", err, want)
		}
	}
}

func FuzzCalls(f *testing.F) {
	a := openArena(f)
	a.db.NoSync = true
	must.Pass(f, a.db.Update(pass{"Ada", "token"}.store))
	handler, routes := a.handler(nil), []string{"accounts", "session", "snakes", "fights"}
	for i, body := range []string{as("Bob", "short"), as("Bob", password), snaketest.Hunter, `{"snakes":[1,2]}`} {
		f.Add(uint(i), body)
	}
	f.Fuzz(func(t *testing.T, route uint, body string) {
		a.limits = newLimits(time.Now)
		request, answer := httptest.NewRequest(http.MethodPost, "http://localhost/api/"+routes[route%4], strings.NewReader(body)), httptest.NewRecorder()
		request.Header.Set("Authorization", "Bearer token")
		if handler.ServeHTTP(answer, request); answer.Code >= 500 || !json.Valid(answer.Body.Bytes()) {
			t.Errorf("got %d %s", answer.Code, answer.Body)
		}
	})
}

func TestHTTPS(t *testing.T) {
	donor := httptest.NewTLSServer(nil) // for its certificate, and a client that trusts it
	defer donor.Close()
	key, err := x509.MarshalPKCS8PrivateKey(donor.TLS.Certificates[0].PrivateKey)
	must.Pass(t, err)
	both := newData(t)
	must.Pass(t, os.WriteFile(both, append(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}),
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: donor.Certificate().Raw})...), 0o600))
	visitor, _ := serve(t, Options{Data: newData(t), Certificate: both, Key: both})
	response, err := donor.Client().Get(visitor.url)
	must.Pass(t, err)
	defer response.Body.Close()
	if response.TLS == nil || response.Header.Get("Content-Security-Policy") != contentPolicy {
		t.Errorf("got %+v", response)
	}
}
