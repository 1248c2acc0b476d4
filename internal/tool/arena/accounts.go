package arena

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"go.etcd.io/bbolt"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"phosphor/internal/machine/snakes/lock"
	"phosphor/internal/tool/vault"
)

// houseName owns the bundled snakes. Nobody can sign up under it.
const houseName = "Phosphor"

type account struct {
	Name    string       `json:"name"`
	Hashing lock.Hashing `json:"hashing"`
	Hash    []byte       `json:"hash"`
	// Address is where it last signed in from.
	Address string `json:"address"`
}

type session struct {
	Account string    `json:"account"`
	Expires time.Time `json:"expires"`
}

type credentials struct {
	Name     string `json:"name"`
	Password string `json:"password"`
}

// pass is the answer to a sign-in. The token comes back in a header and never in
// a cookie, so no other site or port can borrow it.
type pass struct {
	Name  string `json:"name"`
	Token string `json:"token"`
}

func accountKey(name string) []byte { return []byte(cases.Fold().String(norm.NFKC.String(name))) }

func sessionKey(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

func (a *arena) readCredentials(r *http.Request) (c credentials, err error) {
	if err := readJSON(r, &c); err != nil {
		return c, err
	}
	c.Name = strings.Join(strings.Fields(norm.NFC.String(c.Name)), " ")
	isOdd := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && !strings.ContainsRune(" ._-'", r)
	}
	if c.Name == "" || utf8.RuneCountInString(c.Name) > maxAccountName || strings.ContainsFunc(c.Name, isOdd) {
		return c, refuse(http.StatusBadRequest, "a name has up to %d letters, digits, spaces and . _ - '", maxAccountName)
	}
	return c, a.limits.passwords.spend(addressOf(r))
}

func (a *arena) hash(r *http.Request, hashing lock.Hashing, password string) ([]byte, error) {
	select {
	case a.hashers <- struct{}{}:
		defer func() { <-a.hashers }()
		return hashing.Hash(password), nil
	case <-r.Context().Done():
		return nil, refuse(http.StatusRequestTimeout, "the request was given up")
	}
}

func (a *arena) signUp(r *http.Request) (any, error) {
	c, err := a.readCredentials(r)
	if err != nil {
		return nil, err
	}
	if err := lock.CheckNew(c.Password); err != nil {
		return nil, refuse(http.StatusBadRequest, "%v", err)
	}
	if err := a.limits.signUps.spend(addressOf(r)); err != nil {
		return nil, err
	}
	created, key := account{Name: c.Name, Hashing: lock.NewHashing(vault.NewSalt()), Address: addressOf(r)}, accountKey(c.Name)
	if created.Hash, err = a.hash(r, created.Hashing, c.Password); err != nil {
		return nil, err
	}
	p := pass{c.Name, rand.Text()}
	return p, a.db.Update(func(tx *bbolt.Tx) error {
		switch {
		case accounts.in(tx).Get(key) != nil || string(key) == string(accountKey(houseName)):
			return refuse(http.StatusConflict, "that name is taken")
		case accounts.in(tx).Stats().KeyN >= maxAccounts:
			return refuse(http.StatusConflict, "the arena is full: it has %d accounts", maxAccounts)
		}
		return errors.Join(accounts.put(tx, key, created), p.store(tx))
	})
}

func (a *arena) signIn(r *http.Request) (any, error) {
	c, err := a.readCredentials(r)
	if err != nil {
		return nil, err
	}
	key, address := accountKey(c.Name), addressOf(r)
	wrong := refuse(http.StatusUnauthorized, "the name or the password is wrong")
	known, err := fetch(a, accounts, key, wrong)
	if err != nil {
		return nil, err
	}
	if err := a.limits.guess(known, address); err != nil {
		return nil, err
	}
	hash, err := a.hash(r, known.Hashing, c.Password)
	if err != nil {
		return nil, err
	}
	if subtle.ConstantTimeCompare(hash, known.Hash) != 1 {
		return nil, wrong
	}
	a.limits.guesses.forgive(guesser(known, address))
	known.Address = address
	p := pass{known.Name, rand.Text()}
	return p, a.db.Update(func(tx *bbolt.Tx) error { return errors.Join(accounts.put(tx, key, known), p.store(tx)) })
}

// fetch gives one value, or the error missing.
func fetch[Value any](a *arena, from bucket[Value], key []byte, missing error) (value Value, err error) {
	err = a.db.View(func(tx *bbolt.Tx) (err error) {
		var found bool
		if value, found, err = from.get(tx, key); !found {
			return missing
		}
		return err
	})
	return value, err
}

// store also ends the sessions that have expired, and the account's oldest if it has too many.
func (p pass) store(tx *bbolt.Tx) error {
	now := time.Now()
	held, oldest := 0, now.Add(sessionLife)
	err := sessions.each(tx, func(_ []byte, s session) error {
		if s.Account == p.Name {
			if held++; s.Expires.Before(oldest) {
				oldest = s.Expires
			}
		}
		return nil
	})
	return errors.Join(err, sessions.deleteIf(tx, func(s session) bool {
		return s.Expires.Before(now) || held >= maxSessions && s.Account == p.Name && s.Expires.Equal(oldest)
	}), sessions.put(tx, sessionKey(p.Token), session{p.Name, now.Add(sessionLife)}))
}

func tokenOf(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

// signedIn gives a call the name of the account that makes it.
func (a *arena) signedIn(next func(r *http.Request, account string) (any, error)) call {
	return func(r *http.Request) (any, error) {
		stranger := refuse(http.StatusUnauthorized, "sign in first")
		s, err := fetch(a, sessions, sessionKey(tokenOf(r)), stranger)
		if err != nil {
			return nil, err
		}
		if s.Expires.Before(time.Now()) {
			return nil, stranger
		}
		return next(r, s.Account)
	}
}

func (a *arena) signOut(r *http.Request, _ string) (any, error) {
	return done, a.db.Update(func(tx *bbolt.Tx) error { return sessions.in(tx).Delete(sessionKey(tokenOf(r))) })
}

// removeAccount takes away all that bears the account's name, so that someone else can have it.
func removeAccount(tx *bbolt.Tx, name string) error {
	gone, found, err := accounts.get(tx, accountKey(name))
	if !found {
		return fmt.Errorf("there is no account %q", name)
	}
	return errors.Join(err, accounts.in(tx).Delete(accountKey(name)),
		sessions.deleteIf(tx, func(s session) bool { return s.Account == gone.Name }),
		snakes.deleteIf(tx, func(u upload) bool { return u.Owner == gone.Name }),
		fights.deleteIf(tx, func(s summary) bool { return s.involves(gone.Name) }, replays.in(tx)))
}
