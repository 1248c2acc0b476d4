package vault

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"filippo.io/age/armor"

	"phosphor/internal/machine/snakes/lock"
	"phosphor/internal/machine/snakes/snaketest"
)

const (
	right Known = "correct horse"
	wrong Known = "battery staple"
	text        = snaketest.Hunter + "; a comment\n"
)

func init() { workFactor = 2 }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(path string, data []byte) { must(0, os.WriteFile(path, data, 0o600)) }

func inFolderWithHunter(t *testing.T) {
	t.Chdir(t.TempDir())
	write("open", []byte(text))
}

func open(path string, password Known) (string, error) {
	snake, err := Read(path, password)
	if err != nil {
		return "", err
	}
	data, err := snake.Open(password)
	return string(data), err
}

func TestOnlyThePasswordOpensOrReplacesAFile(t *testing.T) {
	inFolderWithHunter(t)
	lockTo := func(path, out string, password Passwords) error {
		_, err := Lock(path, out, password)
		return err
	}
	for out, protect := range map[string]func(path, out string, password Passwords) error{"locked": lockTo, "private": MakePrivate} {
		if err := protect("open", out, Known("short")); err == nil {
			t.Errorf("%s takes a short password", out)
		}
		must(0, protect("open", out, right))
		before := must(os.ReadFile(out))
		_, opening := open(out, wrong)
		for _, err := range []error{opening, protect("open", out, wrong)} {
			if !strings.HasPrefix(fmt.Sprint(err), out+": "+lock.ErrPassword.Error()) {
				t.Errorf("a wrong password gives %v", err)
			}
		}
		if protect(out, "copy", wrong) == nil || !bytes.Equal(must(os.ReadFile(out)), before) || bytes.Contains(before, []byte("card all")) {
			t.Errorf("%s is not protected", out)
		}
		if got := must(open(out, right)); snaketest.Parse(got).Fingerprint() != snaketest.Parse(text).Fingerprint() {
			t.Errorf("%s opens as %s", out, got)
		}
	}
	if lockTo("open", "private", right) == nil || MakePrivate("open", "locked", right) == nil || lockTo("open", "./open", right) == nil {
		t.Error("a file is lost")
	}
}

func TestACopyDoesNotReplaceAnotherSnake(t *testing.T) {
	inFolderWithHunter(t)
	write("mine.snake", []byte(snaketest.Blank))
	must(0, MakePrivate("open", "secret.snake", right))
	_, locking := Lock("open", "mine.snake", right)
	for i, err := range []error{
		locking, MakePrivate("open", "mine.snake", right),
		CheckOpened("open", "mine.snake", []byte(text)), CheckOpened("open", "secret.snake", []byte(text)),
	} {
		if !strings.Contains(fmt.Sprint(err), "would be lost") {
			t.Errorf("case %d gives %v", i, err)
		}
	}
	if err := errors.Join(CheckOpened("secret.snake", "secret.snake", []byte(text)), CheckOpened("secret.snake", "open", []byte(text))); err != nil {
		t.Errorf("opening in place, or over the same text: %v", err)
	}
}

func TestRelockingKeepsTheSeal(t *testing.T) {
	inFolderWithHunter(t)
	first := must(Lock("open", "locked", right))
	write("open", []byte(snaketest.Blank))
	if must(Lock("open", "locked", right)) != first || must(Lock("open", "another", right)) == first {
		t.Error("the seal belongs to the file and its password")
	}
	if passport := must(Read("locked", nil)).Passport(); !strings.Contains(passport, "Blank") || !strings.Contains(passport, first.String()) {
		t.Error(passport)
	}
}

func TestAPrivateFileComesBackWholeOrNotAtAll(t *testing.T) {
	inFolderWithHunter(t)
	must(0, MakePrivate("open", "open", right))
	armoured := must(os.ReadFile("open"))
	binary := must(io.ReadAll(armor.NewReader(bytes.NewReader(armoured))))
	for _, form := range [][]byte{binary, append([]byte("\uFEFF"), bytes.ReplaceAll(armoured, []byte("\n"), []byte("\r\n"))...)} {
		if write("copy", form); must(open("copy", right)) != text {
			t.Error("the text has changed")
		}
	}
	for i := range binary {
		changed := bytes.Clone(binary)
		changed[i] ^= 1
		if _, err := decrypt("copy", changed, right); err == nil {
			t.Errorf("byte %d can change", i)
		}
	}
	if _, err := decrypt("copy", bytes.Replace(binary, []byte(" 2\n"), []byte(" 19\n"), 1), right); !strings.Contains(fmt.Sprint(err), "work factor too large") {
		t.Errorf("a costly file gives %v", err)
	}
}

func TestAPasswordFileAsEditorsSaveIt(t *testing.T) {
	if got := must(ReadKnown("p", strings.NewReader("\uFEFFcafe\u0301 au lait \r\nmore"))); got != "café au lait " {
		t.Errorf("got %q", got)
	}
	_, latin1 := ReadKnown("p", strings.NewReader("caf\xe9"))
	_, noTerminal := Terminal{In: strings.NewReader("secret\n")}.Existing("p")
	if latin1 == nil || noTerminal == nil {
		t.Error(errors.Join(latin1, noTerminal))
	}
}

func TestAFilePastTheLimitIsNotCutShort(t *testing.T) {
	inFolderWithHunter(t)
	must(0, MakePrivate("open", "private", right))
	write("private", append(must(os.ReadFile("private")), bytes.Repeat([]byte("\n"), maxFileBytes)...))
	if _, err := Read("private", right); !strings.Contains(fmt.Sprint(err), "private: the file is larger than the limit") {
		t.Error(err)
	}
}
