package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"phosphor/internal/authoring"
	"phosphor/internal/host/atomicfile"
)

// tree is a folder's files, written as "name=content" words.
func tree(words string) authoring.Files {
	files := authoring.Files{}
	for word := range strings.FieldsSeq(words) {
		name, content, _ := strings.Cut(word, "=")
		files[name] = []byte(content)
	}
	return files
}

// expect compares all that lies under root, drafts included, but for markers.
func expect(t *testing.T, root, words string) {
	t.Helper()
	got := authoring.Files{}
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && atomicfile.IsDraft(entry.Name()) {
			t.Errorf("%s was left behind", name)
		}
		if err == nil && entry.Type().IsRegular() && entry.Name() != Marker {
			got[name], err = os.ReadFile(filepath.Join(root, name))
		}
		return err
	})
	if err != nil || !maps.EqualFunc(got, tree(words), func(a, b []byte) bool { return string(a) == string(b) }) {
		t.Errorf("got %q (%v), want %s", got, err, words)
	}
}

func prepare(t *testing.T, words string) string {
	t.Helper()
	root := t.TempDir()
	if err := os.CopyFS(root, tree(words).FS()); err != nil {
		t.Fatal(err)
	}
	return root
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want %q", err, want)
	}
}

func TestCreate(t *testing.T) {
	for _, test := range []struct{ name, before, path, files, after, err string }{
		{"new", "", "a/b/", "x=1 d/y=2", "a/b/x=1 a/b/d/y=2", ""},
		{"empty", "", ".", "x=1 d/y=2", "x=1 d/y=2", ""},
		{"a new repository", ".git/HEAD=h", ".", "x=1", ".git/HEAD=h x=1", ""},
		{"in use", "a/mine=m", "a", "x=1", "a/mine=m", "a is not empty"},
		{"a file", "a=m", "a", "x=1", "a=m", "cannot write a"},
		{"a name that escapes", "", "a", "x=1 ../y=2", "", `"../y" cannot be`},
		{"names that clash", "", ".", "x=1 x/y=2", "", "cannot write ."},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Chdir(prepare(t, test.before))
			expectError(t, Create(test.path, tree(test.files)), test.err)
			expect(t, ".", test.after)
		})
	}
}

func volumes(words string) Output {
	return Output{Files: tree(words), IsOutput: func(name string) bool { return strings.HasPrefix(strings.ToUpper(name), "VOL") }}
}

func TestReplace(t *testing.T) {
	const ours = "out/" + Marker + " out/VOL0=old out/vol1=old "
	for _, test := range []struct{ name, before, files, after, err string }{
		{"new", "", "VOL0=new", "out/VOL0=new", ""},
		{"stale files go", ours, "VOL0=new", "out/VOL0=new", ""},
		{"saves stay", ours + "out/SG.1=s out/volumes/a=a", "VOL0=new", "out/VOL0=new out/SG.1=s out/volumes/a=a", ""},
		{"saves stay in a swap", ours + "out/SG.1=s", "VOL0=new", "out/VOL0=new out/SG.1=s", ""},
		{"no game there", "out/notes=n", "VOL0=new", "out/VOL0=new out/notes=n", ""},
		{"another's game", "out/vol0=old", "VOL0=new", "out/vol0=old", "did not build"},
		{"a failed write", ours, "VOL0=new ../x=1", "out/VOL0=old out/vol1=old", "cannot write out"},
		{"a failed move", ours + "out/VOL2/a=a", "VOL0=new VOL2=new", "out/VOL0=old out/vol1=old out/VOL2/a=a", "cannot write out"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Chdir(prepare(t, test.before))
			expectError(t, Replace(atomicfile.Anywhere, "out", volumes(test.files)), test.err)
			expect(t, ".", test.after)
		})
	}
}

func TestOverwriteMakesAFolderOurs(t *testing.T) {
	root := prepare(t, "vol0=old AGI.EXE=e")
	first := volumes("VOL0=first")
	first.Overwrite = true
	expectError(t, errors.Join(Replace(atomicfile.Anywhere, root, first), Replace(atomicfile.Anywhere, root, volumes("VOL0=second"))), "")
	expect(t, root, "VOL0=second AGI.EXE=e")
}

func TestReplaceKeepsTheWorkingFolderAndLinks(t *testing.T) {
	root := prepare(t, "out/"+Marker)
	if err := os.Symlink("out/", filepath.Join(root, "link")); err != nil {
		t.Skip(err)
	}
	expectError(t, Replace(atomicfile.Anywhere, filepath.Join(root, "link"), volumes("VOL0=1")), "")
	expect(t, root, "out/VOL0=1")
	if _, err := os.Readlink(filepath.Join(root, "link")); err != nil {
		t.Error("the link is gone:", err)
	}

	t.Chdir(filepath.Join(root, "out"))
	expectError(t, Replace(atomicfile.Anywhere, "../out", volumes("VOL0=2")), "")
	expect(t, ".", "VOL0=2")
}

func TestReplaceStaysInARoot(t *testing.T) {
	top := prepare(t, "outside/"+Marker+" outside/VOL0=old project/out/"+Marker)
	root, err := os.OpenRoot(filepath.Join(top, "project"))
	expectError(t, err, "")
	defer root.Close()
	if err := root.Symlink("../outside", "link"); err != nil {
		t.Skip(err)
	}
	for _, path := range []string{"link", "link/new", "../outside"} {
		expectError(t, Replace(root, path, volumes("VOL0=new")), "escapes")
	}

	// The link arrives after the folder has been listed, and before it is written.
	late := volumes("VOL0=new")
	expectError(t, root.WriteFile("out/saved", []byte("s"), 0o600), "")
	late.IsOutput = func(string) bool {
		expectError(t, errors.Join(root.Rename("out", "moved"), root.Rename("link", "out")), "")
		return false
	}
	expectError(t, Replace(root, "out", late), "")
	expect(t, top, "outside/VOL0=old project/moved/VOL0=new project/moved/saved=s")
}

func BenchmarkCreate(b *testing.B) {
	files := authoring.Files{}
	for i := range 500 {
		files[fmt.Sprintf("kind%d/%d", i%4, i)] = make([]byte, 3000)
	}
	for root, i := b.TempDir(), 0; b.Loop(); i++ {
		if err := Create(filepath.Join(root, fmt.Sprint(i)), files); err != nil {
			b.Fatal(err)
		}
	}
}
