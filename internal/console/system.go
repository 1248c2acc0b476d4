package console

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// System is one kind of machine, such as AGI.
type System struct {
	Name    string
	Options []Option
	// Extensions are the endings, in lower case, of the files that are a game or a
	// program by themselves. Such a file comes as [Source.File].
	Extensions []string
	// Linkable says that two people can play over a network, a pad each, and
	// LinkOptions are the options of such a game.
	Linkable    bool
	LinkOptions map[string]string
	// Open reads a game. It returns [ErrUnrecognized] if the source is not
	// meant for this system.
	Open func(Source) (Game, error)
}

// ErrUnrecognized says that a source belongs to some other system.
var ErrUnrecognized = errors.New("not a game of this system")

// Source is where a game's files are.
type Source struct {
	FS fs.FS
	// Name is the user's name for the source, for titles and messages.
	Name string
	// File is the one file of FS that the user named, if it has one of the
	// system's extensions. Otherwise the source is the whole folder.
	File string

	// Above opens the folder that many levels above FS. It is nil where a game must stay within FS.
	Above func(levels int) fs.FS
	// WorkingPath leads from FS to the user's working folder with forward slashes, such as "../..", or is "".
	WorkingPath string
}

// Reach follows a path from FS, with forward slashes, up any levels that it starts
// with. It gives the folder there and the rest of the path, unless the game may not read it.
func (s Source) Reach(way string) (folder fs.FS, rest string, ok bool) {
	rest, levels := path.Clean(way)+"/", 0
	for strings.HasPrefix(rest, "../") {
		rest, levels = rest[len("../"):], levels+1
	}
	switch rest = path.Clean(rest); {
	case path.IsAbs(rest) || levels > 0 && s.Above == nil:
		return nil, "", false
	case levels > 0:
		return s.Above(levels), rest, true
	}
	return s.FS, rest, true
}

// Working opens the user's working folder, if that is another than FS and the game may read it.
func (s Source) Working() (_ fs.FS, ok bool) {
	folder, rest, ok := s.Reach(s.WorkingPath)
	if !ok || path.Clean(s.WorkingPath) == "." {
		return nil, false
	}
	folder, err := fs.Sub(folder, rest)
	return folder, err == nil
}

// Game is an opened game. It is safe to boot from many goroutines.
type Game interface {
	Title() string
	// Digest identifies the game's content, in hex. State and recordings of one
	// digest mean nothing to another.
	Digest() (string, error)
	Boot(Env) (Machine, error)
}

// Env is all that a machine gets at boot besides its game.
type Env struct {
	Seed uint64
	// Options hold the user's settings, already checked by [System.CheckOptions].
	Options map[string]string
	// Disk is never nil. The host saves it beside the machine's state.
	Disk *Disk
}

// Option describes one setting of a system.
type Option struct {
	Name string
	Help string
	// Values lists the accepted values. If it is empty, Boot judges the value.
	Values []string
}

// CheckOptions refuses settings that the system does not have.
func (s System) CheckOptions(options map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(options)) {
		at := slices.IndexFunc(s.Options, func(o Option) bool { return o.Name == name })
		if at < 0 {
			return fmt.Errorf("%s has no option %q; it has %s", s.Name, name, s.optionNames())
		}
		if values := s.Options[at].Values; len(values) > 0 && !slices.Contains(values, options[name]) {
			return fmt.Errorf("%s cannot be %q; choose from %s", name, options[name], strings.Join(values, ", "))
		}
	}
	return nil
}

func (s System) optionNames() string {
	if len(s.Options) == 0 {
		return "none"
	}
	names := make([]string, len(s.Options))
	for i, option := range s.Options {
		names[i] = option.Name
	}
	return strings.Join(names, ", ")
}
