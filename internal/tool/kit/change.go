package kit

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/lockedfile"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/loader"
	"phosphor/internal/machine/agi"
	"phosphor/internal/machine/agi/project"
	"phosphor/internal/machine/agi/resource"
)

// PutOptions say how a resource goes into a game.
type PutOptions struct {
	FileOptions
	// Replace says that the game has the resource already. Otherwise it must not.
	Replace bool
	// Volume is a number, or [resource.AnyVolume].
	Volume int
}

// Put stores the resource in a file in the built game at path.
func Put(path string, id resource.ID, file string, options PutOptions, warn Warn) error {
	return change(path, func(game *resource.Game, origin string) ([]resource.Rewrite, error) {
		switch _, listed := game.Locate(id); {
		case listed && !options.Replace:
			return nil, diag.Message{Place: diag.Place{File: origin}, Text: fmt.Sprintf("the game has %s already", id), Hint: `"replace" puts another in its place`}
		case !listed && options.Replace:
			return nil, diag.Message{Place: diag.Place{File: origin}, Text: fmt.Sprintf("the game has no %s", id), Hint: `"add" adds one`}
		}
		r, err := Read(file, id, In(game), options.FileOptions, warn)
		if err != nil {
			return nil, err
		}
		rewrites, err := game.Put(id, r.Data, options.Volume)
		return rewrites, inGame(origin, err)
	})
}

// Remove takes a resource out of the built game at path.
func Remove(path string, id resource.ID) error {
	return change(path, func(game *resource.Game, origin string) ([]resource.Rewrite, error) {
		rewrite, err := game.Remove(id)
		return []resource.Rewrite{rewrite}, inGame(origin, err)
	})
}

// change applies a plan's rewrites in their order, each one atomically.
func change(path string, plan func(game *resource.Game, origin string) ([]resource.Rewrite, error)) error {
	_, location, err := loader.Find(path, findChangeable)
	if err != nil {
		return err
	}
	if location.Medium != loader.OnDisk {
		return diag.Errorf(diag.Place{File: location.Name}, "a game in a ZIP cannot be changed; unpack it first")
	}
	// Two changes at once, as a parallel make starts them, would each write a
	// volume without the other's record. So the game is read under a lock.
	lock := fmt.Sprintf("phosphor-%d-%.8x.lock", os.Getuid(), sha256.Sum256([]byte(location.Path)))
	unlock, err := lockedfile.MutexAt(filepath.Join(os.TempDir(), lock)).Lock()
	if err != nil {
		return err
	}
	defer unlock()
	game, err := resource.Open(location.FS)
	if err != nil {
		return inGame(location.Join(""), err)
	}
	rewrites, err := plan(game, location.Join(""))
	if err != nil {
		return err
	}
	for _, rewrite := range rewrites {
		if err := atomicfile.Write(location.Join(rewrite.Name), rewrite.Data); err != nil {
			return err
		}
	}
	return nil
}

// findChangeable only recognises a game: until the lock is held, another change
// can make it look damaged.
func findChangeable(source console.Source) (found struct{}, err error) {
	if _, err := openChangeable(source); errors.Is(err, console.ErrUnrecognized) || errors.Is(err, errProject) {
		return found, err
	}
	return found, nil
}

var errProject = errors.New("this is a project; change its source files, or name the folder of a build")

// openChangeable refuses a project, whose next build would undo the change.
func openChangeable(source console.Source) (*agi.Game, error) {
	if _, err := fs.Stat(source.FS, project.ManifestFile); err == nil {
		return nil, errProject
	}
	return agi.Open(source)
}
