package vault

import (
	"errors"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"
	"golang.org/x/text/unicode/norm"

	"phosphor/internal/diag"
	"phosphor/internal/machine/snakes/lock"
	"phosphor/internal/machine/snakes/snakefile"
	"phosphor/internal/textfile"
)

// Known is one password for every file.
type Known string

// Existing implements [Passwords].
func (k Known) Existing(string) (string, error) { return string(k), nil }

// New implements [Passwords].
func (k Known) New(string) (string, error) { return string(k), lock.CheckNew(string(k)) }

// ReadKnown takes the first line of a file; name is for messages.
func ReadKnown(name string, file io.Reader) (Known, error) {
	text, err := textfile.Read(name, file, snakefile.MaxBytes)
	password, _, _ := strings.Cut(text, "\n")
	if strings.ContainsRune(password, utf8.RuneError) { // different bytes would make one password
		return "", diag.InFile(name, errors.New("the password is not UTF-8 text"))
	}
	return Known(password), err
}

// Terminal asks on Out, and reads from In without echo.
type Terminal struct {
	In  io.Reader
	Out io.Writer
}

// Existing implements [Passwords].
func (t Terminal) Existing(path string) (string, error) { return t.ask(path, "Password of "+path) }

// New implements [Passwords]. It asks twice, since a lost password cannot be recovered.
func (t Terminal) New(path string) (string, error) {
	password, err := t.ask(path, "New password for "+path)
	if err != nil {
		return "", err
	}
	if err := lock.CheckNew(password); err != nil {
		return "", err
	}
	again, err := t.ask(path, "Once more")
	if err == nil && again != password {
		err = errors.New("the two passwords differ")
	}
	return password, err
}

func (t Terminal) ask(path, prompt string) (string, error) {
	file, ok := t.In.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return "", diag.Message{Place: diag.Place{File: path}, Text: "a password is needed, and there is no terminal to ask on", Hint: "use --password-file"}
	}
	// In raw mode Ctrl+C is a key, and cannot end the program with the echo off.
	cooked, err := term.MakeRaw(int(file.Fd()))
	if err != nil {
		return "", err
	}
	defer term.Restore(int(file.Fd()), cooked) //nolint:errcheck // nothing more can be done for the terminal
	password, err := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{file, t.Out}, "").ReadPassword(diag.Printable(prompt) + ": ")
	if errors.Is(err, io.EOF) {
		err = errors.New("no password was given")
	}
	return norm.NFC.String(password), err
}
