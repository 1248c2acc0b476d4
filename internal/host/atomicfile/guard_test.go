package atomicfile_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"phosphor/internal/host/atomicfile"
)

func put(t *testing.T, name, content string) (path string) {
	path = filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestOnlyAFileOfTheSameKindIsReplaceable(t *testing.T) {
	for _, c := range []struct {
		kind          atomicfile.Kind
		name, content string
		replaceable   bool
	}{
		{atomicfile.PNG, "a.bas", "", true},
		{atomicfile.PNG, "A.PNG", "damaged", true},
		{atomicfile.PNG, "out", "\x89PNG\r\n", true},
		{atomicfile.PNG, "out", "GIF89a", false},
		{atomicfile.PNG, "Makefile", "all:\n", false},
		{atomicfile.Binary, "game.md", "\x00\xFF\xFE\x00 SEGA", true},
		{atomicfile.Binary, "out", "NqNu", true},
		{atomicfile.Binary, "out", " @Nu", true},
		{atomicfile.Binary, "one.bas", "10 GOTO 10", false},
		{atomicfile.Binary, "README.md", "# A game\n", false},
		{atomicfile.Binary, "dos.asm", "; \x8F\xE0\xA8\r\n\x1A", false},
		{atomicfile.Binary, "wide.asm", "\xFF\xFE \x00n\x00o\x00p\x00", false},
		{atomicfile.Binary, "tune.mid", "MThd\x00\x00", false},
	} {
		if err := atomicfile.Check(put(t, c.name, c.content), c.kind); (err == nil) != c.replaceable {
			t.Errorf("%s in place of %s with %q: %v", c.kind.Name, c.name, c.content, err)
		}
	}
}

// Only Windows refuses to replace an open file.
func TestAWriteOutlastsAReader(t *testing.T) {
	path := put(t, "a.txt", "old")
	reader, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(100*time.Millisecond, func() { _ = reader.Close() })
	err = atomicfile.Write(path, []byte("new"))
	if got, _ := os.ReadFile(path); err != nil || string(got) != "new" {
		t.Errorf("the file holds %q: %v", got, err)
	}
}

func TestARefusedCommitLeavesTheFile(t *testing.T) {
	path, refusal := put(t, "a.txt", "old"), errors.New("changed")
	file, err := atomicfile.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Discard()
	err = file.CommitIf(func() error { return refusal })
	if got, _ := os.ReadFile(path); !errors.Is(err, refusal) || string(got) != "old" {
		t.Errorf("the file holds %q: %v", got, err)
	}
}
