package watch

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// patience is spent only by a test that fails.
const patience = 30 * time.Second

// rig watches a job that reads main, extra/deep/part and every file under src.
type rig struct {
	*testing.T
	root    string
	results chan string
}

func start(t *testing.T) rig { return startOn(t, os.DirFS) }

func startOn(t *testing.T, open func(root string) fs.FS) rig {
	root, err := filepath.EvalSymlinks(t.TempDir())
	r := rig{t, root, make(chan string, 1000)}
	r.check(err)
	r.write("main", "m")
	r.write("src/a", "a")
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- Run(ctx, root, open(root), r.job) }()
	t.Cleanup(func() { cancel(); r.check(<-done) })
	r.await("ma")
	return r
}

func (r rig) job(files fs.FS) {
	names := []string{"main", "extra/deep/part"}
	_ = fs.WalkDir(files, "src", func(name string, _ fs.DirEntry, _ error) error {
		names = append(names, name)
		return nil
	})
	var all strings.Builder
	for _, name := range names {
		data, _ := fs.ReadFile(files, name)
		all.Write(data)
	}
	r.results <- all.String()
}

func (r rig) check(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r rig) path(name string) string { return filepath.Join(r.root, name) }

func (r rig) write(name, content string) {
	r.check(os.MkdirAll(filepath.Dir(r.path(name)), 0o700))
	r.check(os.WriteFile(r.path(name), []byte(content), 0o600))
}

func (r rig) await(want string) {
	r.Helper()
	for got, deadline := "", time.After(patience); got != want; {
		select {
		case got = <-r.results:
		case <-deadline:
			r.Fatalf("the job last read %q, want %q", got, want)
		}
	}
}

func TestSeesEveryWayOfSaving(t *testing.T) {
	t.Parallel()
	r := start(t)
	r.write("main", "1")
	r.await("1a")
	for _, content := range []string{"2", "3"} {
		r.write(".draft", content)
		r.check(os.Rename(r.path(".draft"), r.path("main")))
		r.await(content + "a")
	}
	r.write("src/new/folder/b", "b")
	r.await("3ab")
	r.write("src/new/folder/b", "c")
	r.await("3ac")
	r.write("extra/deep/part", "x")
	r.await("3xac")
	r.check(os.RemoveAll(r.path("src")))
	r.await("3x")
	r.write("src/a", "d")
	r.await("3xd")
	r.write("src/a", "e")
	r.await("3xe")
}

func TestFollowsALink(t *testing.T) {
	t.Parallel()
	r, target := start(t), filepath.Join(t.TempDir(), "shared")
	r.check(os.WriteFile(target, []byte("1"), 0o600))
	if err := os.Symlink(target, r.path("src/link")); err != nil {
		t.Skip(err)
	}
	r.await("ma1")
	r.check(os.WriteFile(target, []byte("2"), 0o600))
	r.await("ma2")
}

func TestIgnoresWhatTheJobDidNotRead(t *testing.T) {
	t.Parallel()
	r := start(t)
	for _, name := range []string{"build/vol", "log", "src/.a.swp"} {
		r.write(name, "")
	}
	r.wantQuiet()
}

func TestFollowsNoLinkThatTheFilesRefuse(t *testing.T) {
	t.Parallel()
	r := startOn(t, func(root string) fs.FS {
		sealed, err := os.OpenRoot(root)
		if err != nil {
			t.Error(err)
		}
		t.Cleanup(func() { _ = sealed.Close() })
		return sealed.FS()
	})
	outside := rig{T: t, root: t.TempDir()}
	outside.write("deep/part", "1")
	if err := errors.Join(os.Symlink(outside.root, r.path("extra")), os.Symlink(outside.root, r.path("src/link"))); err != nil {
		t.Skip(err)
	}
	r.write("main", "n")
	r.await("na")
	time.Sleep(4 * settle) // for a run that those changes may still set off
	for len(r.results) > 0 {
		<-r.results
	}
	outside.write("deep/part", "2")
	outside.write("new", "")
	r.wantQuiet()
}

func (r rig) wantQuiet() {
	r.Helper()
	select {
	case <-r.results:
		r.Error("the job ran")
	case <-time.After(10 * settle):
	}
}
