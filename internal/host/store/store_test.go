package store_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"phosphor/internal/console"
	"phosphor/internal/host/store"
	"phosphor/internal/must"
)

func put(t *testing.T, path, content string) {
	t.Helper()
	must.Pass(t, store.File(path).Write([]byte(content)))
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func open(t *testing.T, folder string) (*store.Saves, *console.Disk) {
	t.Helper()
	saves, err := store.OpenSaves(folder)
	must.Pass(t, err)
	disk, err := saves.Disk()
	must.Pass(t, err)
	return saves, disk
}

func TestOnlyWrittenFilesAreFlushed(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"sg.1", "sg.2", ".hidden", "a b", "sub/sg.3"} {
		put(t, filepath.Join(folder, name), "old")
	}
	saves, disk := open(t, folder)
	if got := disk.Names(); !slices.Equal(got, []string{"sg.1", "sg.2"}) {
		t.Fatalf("the disk holds %q", got)
	}
	if saves.Collect(disk) {
		t.Error("loading marked files as written")
	}

	put(t, filepath.Join(folder, "sg.2"), "copied in")
	must.Pass(t, disk.Write("sg.1", []byte("new")))
	saves.Collect(disk)
	must.Pass(t, saves.Flush())
	wantFile(t, filepath.Join(folder, "sg.1"), "new")
	wantFile(t, filepath.Join(folder, "sg.2"), "copied in")

	must.Pass(t, saves.Reload())
	if got := string(saves.Files()["sg.2"]); got != "copied in" {
		t.Errorf("after a reload sg.2 is %q", got)
	}
}

func TestFailedSaveKeepsTheEarlierOneAndIsRetried(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "saves")
	put(t, filepath.Join(folder, "sg.1"), "old")
	saves, disk := open(t, folder)
	must.Pass(t, disk.Write("sg.1", []byte("new")))
	saves.Collect(disk)

	// A file in the folder's place stops even root from writing.
	must.Pass(t, os.Rename(folder, folder+".away"))
	put(t, folder, "")
	if err := saves.Flush(); err == nil || !strings.Contains(err.Error(), folder) {
		t.Fatalf("Flush = %v, want an error that names the folder", err)
	}
	must.Pass(t, os.Remove(folder))
	must.Pass(t, os.Rename(folder+".away", folder))
	wantFile(t, filepath.Join(folder, "sg.1"), "old")

	must.Pass(t, saves.Reload())
	must.Pass(t, saves.Flush())
	wantFile(t, filepath.Join(folder, "sg.1"), "new")
}

func TestOverfullFolderIsRefused(t *testing.T) {
	folder := t.TempDir()
	put(t, filepath.Join(folder, "a"), "x")
	put(t, filepath.Join(folder, "film.avi"), strings.Repeat("x", console.DiskCapacity))
	if _, err := store.OpenSaves(folder); err == nil || !strings.Contains(err.Error(), "film.avi") {
		t.Errorf("OpenSaves = %v, want an error that names the file", err)
	}
}

func TestGameFolders(t *testing.T) {
	home, root := store.Home(t.TempDir()), t.TempDir()
	first, second, moved := filepath.Join(root, "a", "My Quest"), filepath.Join(root, "b", "My Quest"), filepath.Join(root, "c")
	folderOf := func(path, digest string) store.GameFolder {
		t.Helper()
		must.Pass(t, os.MkdirAll(path, 0o777))
		folder, err := home.Game(path, digest)
		must.Pass(t, err)
		return folder
	}

	own := folderOf(first, "v1")
	put(t, filepath.Join(own.Saves(), "sg.1"), "mine")
	if !strings.HasPrefix(filepath.Base(string(own)), "my-quest-") {
		t.Errorf("%s is not named after the game", own)
	}
	if folderOf(second, "v1") == own {
		t.Error("a copy shares the original's folder")
	}
	if folderOf(first, "v2") != own {
		t.Error("a rebuild lost its folder")
	}

	must.Pass(t, os.Rename(first, moved))
	if saves, _ := open(t, folderOf(filepath.Join(root, "stranger"), "other").Saves()); len(saves.Files()) > 0 {
		t.Error("another game took the saves of one that moved")
	}
	wantFile(t, filepath.Join(folderOf(moved, "v2").Saves(), "sg.1"), "mine")
}

func TestGameInAZIPKeepsItsFolderUntilTheZIPMoves(t *testing.T) {
	home, root := store.Home(t.TempDir()), t.TempDir()
	savesIn := func(archive string) string {
		t.Helper()
		put(t, filepath.Join(root, archive), "")
		folder, err := home.Game(filepath.Join(root, archive, "quest"), "v1")
		must.Pass(t, err)
		return filepath.Join(folder.Saves(), "sg.1")
	}
	original := savesIn("a.zip")
	put(t, original, "mine")
	savesIn("copy.zip")
	wantFile(t, original, "mine")

	must.Pass(t, os.Remove(filepath.Join(root, "a.zip")))
	wantFile(t, savesIn("moved.zip"), "mine")
}

func TestUserHome(t *testing.T) {
	xdg, chosen := t.TempDir(), t.TempDir()
	t.Setenv("XDG_DATA_HOME", xdg)
	for override, want := range map[string]string{"": filepath.Join(xdg, "phosphor"), chosen: chosen} {
		t.Setenv("PHOSPHOR_DATA", override)
		if got, err := store.UserHome(); err != nil || string(got) != want {
			t.Errorf("with PHOSPHOR_DATA=%q the home is %q (%v), want %q", override, got, err, want)
		}
	}
}
