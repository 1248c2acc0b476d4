package harduse

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"go.etcd.io/bbolt"
)

func credentials(name, password string) string {
	return fmt.Sprintf(`{"name": %q, "password": %q}`, name, password)
}

func snakeNamed(number int) string { return strings.Replace(fang, "Fang", fmt.Sprint("S", number), 1) }

func TestAnAccountKeepsToItsLimits(t *testing.T) {
	t.Parallel()
	newDesk(t).serve("snakes arena --no-open", func(v *visitor) {
		v.wantRefusal("POST", "api/accounts", credentials(strings.Repeat("é", 33), password), "32 letters")
		v.wantRefusal("POST", "api/accounts", credentials("zoe", strings.Repeat("é", 1001)), "1000 characters")
		v.signIn("accounts")
		for n := range 5 {
			v.call("POST", "api/snakes", snakeNamed(n))
		}
		v.wantRefusal("POST", "api/snakes", fang, "5 snakes")

		first := v.token
		for range 10 {
			v.signIn("session")
		}
		v.call("GET", "api/snakes/9", "")
		v.token = first
		v.wantRefusal("GET", "api/snakes/9", "", "sign in first")
	})
}

// from is a client that calls from another address of this computer.
func from(host byte) *http.Client {
	dialer := &net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, host)}}
	return &http.Client{Transport: &http.Transport{DialContext: dialer.DialContext, DisableKeepAlives: true}}
}

func TestEachRateOfTheArenaIsAsStated(t *testing.T) {
	t.Parallel()
	same := func(body string) func(*visitor, int) string { return func(*visitor, int) string { return body } }
	for _, c := range []struct {
		what, path   string
		burst, every int // in seconds
		body         func(v *visitor, n int) string
	}{
		{"wrong passwords", "session", 10, 60, same(credentials("zoe", "a guess"))},
		{"sign-ins to this account", "session", 50, 10, func(v *visitor, n int) string {
			v.client = from(byte(2 + n))
			return credentials("zoe", "a guess")
		}},
		{"uploads", "snakes", 30, 2, same("no snake")},
		{"fights", "fights", 60, 1, same(`{"snakes": []}`)},
		// Zoe's own account has taken one of these two.
		{"new accounts", "accounts", 200 - 1, 10, func(_ *visitor, n int) string { return credentials(fmt.Sprint(n), password) }},
		{"sign-ins from this address", "session", 400 - 1, 1, same(credentials("nobody", password))},
	} {
		t.Run(c.what, func(t *testing.T) {
			t.Parallel()
			newDesk(t).serve("snakes arena --no-open", func(v *visitor) {
				began := time.Now()
				passed := func() int { return int(time.Since(began).Seconds()) }
				v.signIn("accounts")
				for n := 0; v.err == nil; n++ {
					status, answer := v.try("POST", "api/"+c.path, strings.NewReader(c.body(v, n)))
					_, advice, _ := strings.Cut(answer, "try again in ")
					var wait int
					_, _ = fmt.Sscan(advice, &wait) // only a refusal has one
					switch {
					case status != http.StatusTooManyRequests && n < c.burst+passed()/c.every:
						continue
					case n < c.burst || !strings.Contains(answer, c.what) || wait > c.every || wait < c.every-passed():
						t.Errorf("call %d, after %d s, got %s", n, passed(), answer)
					}
					v.call("GET", "api/ladder", "")
					return
				}
			})
		})
	}
}

// The requests do not wait for their answers, so that they come faster than the limit on any machine.
func TestAFloodOfRequestsIsRefusedAndTheArenaGoesOn(t *testing.T) {
	t.Parallel()
	newDesk(t).serve("snakes arena --no-open", func(v *visitor) {
		address, _ := url.Parse(v.address)
		var line net.Conn
		if line, v.err = net.Dial("tcp", address.Host); v.err != nil {
			return
		}
		defer line.Close()
		go func() {
			for err := error(nil); err == nil; {
				_, err = fmt.Fprint(line, strings.Repeat("GET /api/fights/0 HTTP/1.1\r\nHost: localhost\r\n\r\n", 100))
			}
		}()
		served := 0
		answers := bufio.NewScanner(line)
		for answers.Scan() && !strings.Contains(answers.Text(), "too many requests") {
			served += strings.Count(answers.Text(), "no such fight")
		}
		if served < 5000 || !strings.Contains(answers.Text(), "too many requests") {
			t.Errorf("%d were served, and then came %q", served, answers.Text())
		}
		v.client = from(2)
		v.call("GET", "api/ladder", "")
	})
}

// fillArena brings the stored sample to its limits of accounts, sign-ins and snakes,
// with all their matches played, and to the point where the oldest replay must go.
func fillArena(tx *bbolt.Tx) (err error) {
	put := func(bucket string, key []byte, value string) {
		err = errors.Join(err, tx.Bucket([]byte(bucket)).Put(key, []byte(value)))
	}
	count := func(bucket string) int { return tx.Bucket([]byte(bucket)).Stats().KeyN }
	numbered := binary.BigEndian.AppendUint64
	for n := count("accounts"); n < 1000; n++ {
		put("accounts", fmt.Append(nil, n), fmt.Sprintf(`{"name": "%d"}`, n))
		for session := range 10 {
			put("sessions", fmt.Append(nil, n, session), fmt.Sprintf(`{"account": "%d", "expires": "9999-01-01T00:00:00Z"}`, n))
		}
	}
	for n := count("snakes") + 1; n <= 500; n++ {
		text, _ := json.Marshal([]byte(snakeNamed(n)))
		put("snakes", numbered(nil, uint64(n)), fmt.Sprintf(`{"owner": "%d", "text": %s}`, n, text))
	}
	for older := uint64(1); older < 500; older++ {
		for newer := older + 1; newer <= 500; newer++ {
			put("matches", numbered(numbered(nil, older), newer), fmt.Sprintf(`{"snakes": [%d, %d], "records": [{"draws": 100}, {"draws": 100}]}`, older, newer))
		}
	}
	return errors.Join(err, tx.Bucket([]byte("snakes")).SetSequence(500), tx.Bucket([]byte("fights")).SetSequence(50_000))
}

func TestAFullArenaRefusesMoreAndGoesOn(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write("arena.db", string(storedArena))
	db, err := bbolt.Open(d.path("arena.db"), 0, nil)
	d.must(err)
	d.must(errors.Join(db.Update(fillArena), db.Close()))
	d.serve("snakes arena --no-open", func(v *visitor) {
		v.wantRefusal("POST", "api/accounts", credentials("late", password), "1000 accounts")
		v.signIn("session")
		v.wantRefusal("POST", "api/snakes", snakeNamed(0), "500 snakes")
		v.call("POST", "api/snakes", fang) // which replaces one
		v.call("GET", "api/fights/1", "")
		v.call("POST", "api/fights", `{"snakes": [1, 500]}`)
		v.wantRefusal("GET", "api/fights/1", "", "no such fight")
	})
}
