//go:build unix

package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"phosphor/internal/must"
)

// wantOnly checks a file, and that no draft is left beside it.
func wantOnly(t *testing.T, path, content string, mode fs.FileMode) {
	t.Helper()
	data, err := os.ReadFile(path)
	must.Pass(t, err)
	info, err := os.Stat(path)
	must.Pass(t, err)
	entries, err := os.ReadDir(filepath.Dir(path))
	must.Pass(t, err)
	if string(data) != content || info.Mode() != mode || len(entries) != 1 {
		t.Errorf("got %q, %v among %v; want %q, %v alone", data, info.Mode(), entries, content, mode)
	}
}

func TestModes(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	path := filepath.Join(t.TempDir(), strings.Repeat("n", 255))
	must.Pass(t, Write(path, []byte("new")))
	wantOnly(t, path, "new", 0o640)
	must.Pass(t, os.Chmod(path, 0o705))
	must.Pass(t, Write(path, []byte("again")))
	wantOnly(t, path, "again", 0o705)
}

func TestOldContentLastsUntilCommit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "save")
	must.Pass(t, os.WriteFile(path, []byte("old"), 0o600))
	file, err := Create(path)
	must.Pass(t, err)
	_, err = file.Write([]byte("half"))
	must.Pass(t, err)
	if _, err := file.Seek(-9, 0); err == nil || file.Commit() == nil {
		t.Error("a file that failed was committed")
	}
	file.Discard()
	wantOnly(t, path, "old", 0o600)
}

func TestWritesThroughLinks(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	must.Pass(t, os.WriteFile(target, nil, 0o600))
	must.Pass(t, os.Symlink(target, link))
	must.Pass(t, Write(link, []byte("through")))
	wantOnly(t, target, "through", 0o600)
}

func TestPipeIsNotReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	must.Pass(t, syscall.Mkfifo(path, 0o600))
	reader, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must.Pass(t, err)
	must.Pass(t, Write(path, []byte("flow")))
	got := make([]byte, 4)
	if _, err := reader.Read(got); err != nil || string(got) != "flow" {
		t.Errorf("read %q, %v", got, err)
	}
	must.Pass(t, reader.Close())
}

func TestBadPathsFailAtOnce(t *testing.T) {
	folder := t.TempDir()
	for path, cause := range map[string]string{
		folder:               "is a directory",
		folder + "/no/file":  "no such file or directory",
		folder + "/missing/": "no such file or directory",
		"":                   "no such file or directory",
	} {
		if _, err := Create(path); err == nil || err.Error() != "cannot write "+path+": "+cause {
			t.Errorf("%q: got %v, want %s", path, err, cause)
		}
	}
}

func TestAWriteInARootIgnoresALinkSwappedIn(t *testing.T) {
	inside, outside := t.TempDir(), t.TempDir()
	root, err := os.OpenRoot(inside)
	if err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	if err := root.Mkdir("sub", 0o700); err != nil {
		t.Fatal(err)
	}
	file, err := CreateIn(root, "sub/file")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Discard()
	// The draft moves out with its folder, so a rename by path would succeed there.
	moved, link := filepath.Join(outside, "sub"), filepath.Join(inside, "sub")
	if err := errors.Join(os.Rename(link, moved), os.Symlink(moved, link)); err != nil {
		t.Skip(err)
	}
	if file.Commit() == nil || WriteIn(root, "sub/file", nil) == nil {
		t.Error("a write through the link was not refused")
	}
	if _, err := os.Stat(filepath.Join(moved, "file")); err == nil {
		t.Error("the file was written outside")
	}
}

func TestOnlyTheDraftsOfEndedProgramsAreSwept(t *testing.T) {
	ended := exec.Command("true")
	must.Pass(t, ended.Run())
	folder := t.TempDir()
	stays := map[string]bool{
		fmt.Sprint(localPrefix(), ended.Process.Pid, "-A"):             false,
		fmt.Sprint(localPrefix(), os.Getppid(), "-A"):                  true,
		fmt.Sprint(draftPrefix, "elsewhere-", ended.Process.Pid, "-A"): true,
		fmt.Sprint(ended.Process.Pid, "-A"):                            true,
	}
	for name := range stays {
		must.Pass(t, os.MkdirAll(filepath.Join(folder, name, "inside"), 0o700))
	}
	must.Pass(t, Write(filepath.Join(folder, "file"), nil))
	for name, want := range stays {
		if _, err := os.Stat(filepath.Join(folder, name)); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}
