package folder

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"phosphor/internal/authoring"
	"phosphor/internal/host/atomicfile"
)

// newDraft names a hidden folder, and gives the function that removes it.
func newDraft(tree atomicfile.Tree, parent string) (path string, remove func()) {
	path = atomicfile.NewDraft(tree, parent)
	return path, func() { _ = tree.RemoveAll(path) } // a later program sweeps what is left
}

// write makes a new folder of files.
func write(tree atomicfile.Tree, path string, files authoring.Files) error {
	if err := tree.MkdirAll(path, 0o777); err != nil {
		return err
	}
	folder, err := tree.OpenRoot(path)
	if err != nil {
		return err
	}
	defer folder.Close()
	made := map[string]bool{".": true}
	for name, data := range files {
		path, err := filepath.Localize(name)
		if err != nil {
			return fmt.Errorf("%q cannot be a file's name", name)
		}
		if inner := filepath.Dir(path); !made[inner] {
			if err := folder.MkdirAll(inner, 0o777); err != nil {
				return err
			}
			made[inner] = true
		}
		if err := folder.WriteFile(path, data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// create makes a folder that does not exist, in one step.
func create(tree atomicfile.Tree, path string, files authoring.Files) error {
	path = filepath.Clean(path)
	parent, _ := filepath.Split(path)
	draft, remove := newDraft(tree, parent)
	defer remove()
	if err := write(tree, draft, files); err != nil {
		return err
	}
	return atomicfile.Rename(tree, draft, path)
}

// exchange replaces a folder's old files in one step, by swapping it for a draft
// that has links to its other files. It fails, and changes nothing, if the
// system cannot swap or link them, as with folders. It spares the working
// folder, which the user's shell would lose.
func exchange(tree atomicfile.Tree, path string, folder *os.Root, files authoring.Files, old []string) error {
	info, err := folder.Stat(".")
	if err != nil {
		return err
	}
	if working, err := os.Stat("."); err == nil && os.SameFile(info, working) {
		return errors.ErrUnsupported
	}
	parent, name, err := openParent(tree, path)
	if err != nil {
		return err
	}
	defer parent.Close()
	if named, err := parent.Lstat(name); err != nil || !os.SameFile(info, named) {
		return errors.ErrUnsupported
	}
	draft, remove := newDraft(parent, "")
	defer remove()
	if err := errors.Join(write(parent, draft, files), parent.Chmod(draft, info.Mode()), carryOthers(parent, name, draft, old, parent.Link)); err != nil {
		return err
	}
	handle, err := parent.Open(".")
	if err != nil {
		return err
	}
	defer handle.Close()
	if err := swap(int(handle.Fd()), draft, name); err != nil {
		return err
	}
	_ = carryOthers(parent, draft, name, old, parent.Rename) // only for a game saved since the links were made
	return nil
}

// openParent opens the folder that holds what a path leads to, and gives its name there.
func openParent(tree atomicfile.Tree, path string) (parent *os.Root, name string, err error) {
	if path, err = atomicfile.FollowLinks(tree, filepath.Clean(path)); err != nil {
		return nil, "", err
	}
	way, name := filepath.Split(path)
	parent, err = tree.OpenRoot(way + ".")
	return parent, name, err
}

// carryOthers brings all but the named files from one folder of parent to another.
func carryOthers(parent *os.Root, from, to string, except []string, carry func(from, to string) error) error {
	entries, err := fs.ReadDir(parent.FS(), from)
	for _, entry := range entries {
		if name := entry.Name(); !slices.Contains(except, name) {
			err = errors.Join(err, carry(filepath.Join(from, name), filepath.Join(to, name)))
		}
	}
	return err
}

// moveIn puts files in a folder that must stay, and takes the old ones out.
// The old all leave before the new come, so two builds are never mixed.
func moveIn(folder *os.Root, files authoring.Files, old []string) error {
	draft, removeDraft := newDraft(folder, "")
	defer removeDraft()
	bin, removeBin := newDraft(folder, "")
	defer removeBin()
	if err := cmp.Or(write(folder, draft, files), folder.Mkdir(bin, 0o700)); err != nil {
		return err
	}
	entries, err := fs.ReadDir(folder.FS(), draft)
	if err != nil {
		return err
	}
	var moves []move
	for _, name := range slices.Backward(old) { // the marker sorts first, so it leaves last and comes first
		moves = append(moves, move{name, filepath.Join(bin, name)})
	}
	for _, entry := range entries {
		moves = append(moves, move{filepath.Join(draft, entry.Name()), entry.Name()})
	}
	return moveAll(folder, moves)
}

type move struct{ from, to string }

// moveAll makes every move, or undoes those that it has made.
func moveAll(folder *os.Root, moves []move) error {
	for i, next := range moves {
		if err := atomicfile.Rename(folder, next.from, next.to); err != nil {
			for _, made := range slices.Backward(moves[:i]) {
				_ = atomicfile.Rename(folder, made.to, made.from) // the first error is the one that explains
			}
			return err
		}
	}
	return nil
}
