// Package vault moves snake files between their three forms: open, locked and private.
//
// A private file is an ordinary age file, encrypted with a passphrase.
package vault

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"

	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/userfile"
	"phosphor/internal/machine/snakes/lock"
	"phosphor/internal/machine/snakes/snakefile"
	"phosphor/internal/textfile"
)

// Kind is a snake's file in any of its forms.
var Kind = atomicfile.Kind{Name: "a snake", Endings: []string{".snake"}, Holds: func(start []byte) bool {
	text, _ := textfile.Decode("", start, maxFileBytes) // what is no text has no heading
	return lock.IsPrivate(start) || regexp.MustCompile(`(?im)^\s*snake\s+\d|^-----BEGIN .*SNAKE`).MatchString(text)
}}

// Passwords asks the user for the password of a file.
type Passwords interface {
	Existing(path string) (string, error)
	New(path string) (string, error)
}

// Snake is a file that has been read as far as a fight needs.
type Snake struct {
	lock.File
	Path    string
	Private bool
	// Text is the file, decrypted if it is private.
	Text []byte
}

// Read asks for a password only if the file is private.
func Read(path string, passwords Passwords) (Snake, error) {
	s := Snake{Path: path}
	text, err := readFile(path)
	if err != nil {
		return s, err
	}
	if s.Private = lock.IsPrivate(text); s.Private {
		if text, err = decrypt(path, text, passwords); err != nil {
			return s, err
		}
	}
	s.Text = text
	s.File, err = lock.Read(path, text)
	return s, err
}

func readFile(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > maxFileBytes {
		return nil, diag.InFile(path, textfile.TooLarge(snakefile.MaxBytes)) // users know the snake's limit, not its armour's
	}
	return userfile.Read(path, maxFileBytes)
}

// Open gives the text of a snake to whoever knows its password.
func (s Snake) Open(passwords Passwords) ([]byte, error) {
	if s.Seal == nil {
		return s.Text, nil
	}
	if _, err := s.unlock(passwords); err != nil {
		return nil, err
	}
	return s.Format(), nil
}

func (s Snake) unlock(passwords Passwords) (lock.Key, error) {
	password, err := passwords.Existing(s.Path)
	if err != nil {
		return lock.Key{}, err
	}
	key, err := s.Seal.Unlock(password)
	return key, diag.InFile(s.Path, err)
}

// Lock writes a locked copy of an open snake. If out is a locked snake already,
// it takes that one's password, and the new file keeps its seal.
func Lock(path, out string, passwords Passwords) (lock.Seal, error) {
	s, err := ReadOpen(path)
	if err != nil {
		return lock.Seal{}, err
	}
	if atomicfile.Same(path, out) {
		return lock.Seal{}, diag.InFile(out, errors.New("a locked file keeps no comments, so write it under another name"))
	}
	key, err := keyFor(out, passwords)
	if err != nil {
		return lock.Seal{}, err
	}
	return key.Seal, atomicfile.Write(out, key.Lock(s.Snake))
}

func keyFor(out string, passwords Passwords) (lock.Key, error) {
	switch old, err := replaced(out); {
	case err != nil:
		return lock.Key{}, err
	case old.Private:
		return lock.Key{}, errOtherForm(out)
	case old.Seal != nil:
		return old.unlock(passwords)
	case len(old.Text) > 0:
		return lock.Key{}, errWouldBeLost(out)
	}
	password, err := passwords.New(out)
	if err != nil {
		return lock.Key{}, err
	}
	return lock.NewKey(password, NewSalt()), nil
}

// NewSalt draws a salt for a new password.
func NewSalt() (salt lock.Salt) {
	_, _ = rand.Read(salt[:]) // it never fails
	return salt
}

// MakePrivate writes an encrypted copy of an open snake; out may be the same
// file. If out is private already, it takes that one's password.
func MakePrivate(path, out string, passwords Passwords) error {
	s, err := ReadOpen(path)
	if err != nil {
		return err
	}
	old, err := replaced(out)
	if err != nil {
		return err
	}
	if old.Seal != nil {
		return errOtherForm(out)
	}
	if !old.Private && old.isOtherThan(path) {
		return errWouldBeLost(out)
	}
	ask := passwords.New
	if old.Private {
		ask = passwords.Existing
	}
	password, err := ask(out)
	if err != nil {
		return err
	}
	if old.Private {
		if _, err := decrypt(out, old.Text, Known(password)); err != nil {
			return err
		}
	}
	encrypted, err := encrypt(s.Text, password)
	if err != nil {
		return err
	}
	return atomicfile.Write(out, encrypted)
}

// CheckOpened refuses to let the text of a snake that was opened from path replace another snake at out.
func CheckOpened(path, out string, text []byte) error {
	old, err := replaced(out)
	if err == nil && old.isOtherThan(path) && !bytes.Equal(old.Text, text) {
		return errWouldBeLost(out)
	}
	return err
}

// ReadOpen refuses a snake that has a password.
func ReadOpen(path string) (Snake, error) {
	text, err := readFile(path)
	if err != nil {
		return Snake{}, err
	}
	file, err := lock.Read(path, text)
	if file.Seal != nil {
		err = diag.Message{Place: diag.Place{File: path}, Text: "the snake is locked", Hint: "its owner can open it with: phosphor snakes open"}
	}
	return Snake{File: file, Path: path, Text: text}, err
}

// replaced tells what guards the file that is about to be replaced. It leaves a private one encrypted.
func replaced(path string) (Snake, error) {
	if err := atomicfile.Check(path, Kind); err != nil {
		return Snake{}, err
	}
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
		return Snake{}, nil
	}
	text, err := readFile(path)
	file, _ := lock.Read(path, text) // what is no snake has no guard
	return Snake{File: file, Path: path, Private: lock.IsPrivate(text), Text: text}, err
}

// isOtherThan reports whether a file that is about to be replaced holds something, and is not the one at path.
func (s Snake) isOtherThan(path string) bool {
	return len(s.Text) > 0 && !atomicfile.Same(s.Path, path)
}

func errWouldBeLost(out string) error {
	return diag.Message{Text: out + " holds a snake, which would be lost", Hint: "choose another name, or remove that file"}
}

func errOtherForm(out string) error {
	return diag.InFile(out, errors.New("the file has a password of the other kind; remove it, or choose another name"))
}

// Passport describes a snake without showing its cards.
func (s Snake) Passport() string {
	level := "open"
	if s.Private {
		level = "private"
	} else if s.Seal != nil {
		level = "locked, and signed with the seal " + s.Seal.String()
	}
	var text []byte
	for _, line := range [][2]string{
		{"Name", s.Name}, {"Owner", s.Owner}, {"Motto", s.Motto}, {"Colour", snakefile.Hex(s.Paint())},
		{"Cards", fmt.Sprint(len(s.Cards))}, {"Fingerprint", s.Fingerprint()}, {"File", level},
	} {
		if line[1] != "" {
			text = fmt.Appendf(text, "%-12s %s\n", line[0], line[1])
		}
	}
	return string(text)
}
