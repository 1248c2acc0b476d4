package lock

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"phosphor/internal/console"
)

// ErrPassword is the answer to a wrong password.
var ErrPassword = errors.New("the password is wrong")

// The length of a new password, in characters.
const (
	MinPassword = 8
	MaxPassword = 1000
)

// CheckNew says what is wrong with a password that someone has chosen.
func CheckNew(password string) error {
	if n := utf8.RuneCountInString(password); n < MinPassword || n > MaxPassword {
		return fmt.Errorf("a password needs from %d to %d characters", MinPassword, MaxPassword)
	}
	return nil
}

// The most that a file may ask a reader to spend on a password.
const (
	MaxMemoryKiB = 256 << 10
	MaxPasses    = 8
)

// Salt must be new for each password, and need not be secret.
type Salt [16]byte

// Hashing is how argon2id turns one password into a secret.
type Hashing struct {
	Salt      Salt   `json:"salt"`
	MemoryKiB uint32 `json:"memory"`
	Passes    uint32 `json:"passes"`
}

// NewHashing has the least costs that OWASP advises, since it also runs in a
// browser's frame, and for a whole class that signs in at once.
func NewHashing(salt Salt) Hashing { return Hashing{salt, 19 << 10, 2} }

// Hash gives 32 bytes. An accent counts the same however the keyboard composes it.
func (h Hashing) Hash(password string) []byte {
	return argon2.IDKey(norm.NFC.Bytes([]byte(password)), h.Salt[:], h.Passes, h.MemoryKiB, 1, 32)
}

// State visits the settings for saving or loading, and refuses costs above the limits.
func (h *Hashing) State(c *console.Codec) {
	c.Bytes(h.Salt[:])
	console.Int(c, &h.MemoryKiB, &h.Passes)
	c.Require(h.Passes >= 1 && !h.isTooCostly(), "password cost")
}

func (h Hashing) isTooCostly() bool { return h.Passes > MaxPasses || h.MemoryKiB > MaxMemoryKiB }
