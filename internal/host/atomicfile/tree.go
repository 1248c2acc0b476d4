package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Tree is where paths lead. With an [os.Root], no step of a write leaves its folder.
type Tree interface {
	Name() string
	Stat(path string) (fs.FileInfo, error)
	Readlink(path string) (string, error)
	OpenFile(path string, flag int, mode fs.FileMode) (*os.File, error)
	OpenRoot(path string) (*os.Root, error)
	MkdirAll(path string, mode fs.FileMode) error
	Rename(from, to string) error
	RemoveAll(path string) error
}

// Anywhere is the tree of the paths that a user types, which may lead to any place.
var Anywhere Tree = anywhere{}

type anywhere struct{}

func (anywhere) Name() string                                 { return "" }
func (anywhere) Stat(path string) (fs.FileInfo, error)        { return os.Stat(path) }
func (anywhere) Readlink(path string) (string, error)         { return os.Readlink(path) }
func (anywhere) OpenRoot(path string) (*os.Root, error)       { return os.OpenRoot(path) }
func (anywhere) MkdirAll(path string, mode fs.FileMode) error { return os.MkdirAll(path, mode) }
func (anywhere) Rename(from, to string) error                 { return os.Rename(from, to) }
func (anywhere) RemoveAll(path string) error                  { return os.RemoveAll(path) }

func (anywhere) OpenFile(path string, flag int, mode fs.FileMode) (*os.File, error) {
	return os.OpenFile(path, flag, mode)
}

// maxLinks is more than any system follows.
const maxLinks = 255

// FollowLinks gives a path to the same file or folder whose last part is not a link.
func FollowLinks(tree Tree, path string) (string, error) {
	for range maxLinks {
		target, notALink := tree.Readlink(path)
		if notALink != nil {
			return path, nil //nolint:nilerr // the chain ends here
		}
		// The path is not cleaned, as ".." after a linked folder is for the system to follow.
		if folder, _ := filepath.Split(path); !filepath.IsAbs(target) {
			target = folder + target
		}
		path = strings.TrimSuffix(target, string(filepath.Separator))
	}
	return "", errors.New("too many links")
}
