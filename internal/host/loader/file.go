package loader

import (
	"errors"
	"fmt"
	"os"
	pathpkg "path"
	"path/filepath"
	"slices"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/diag"
)

// systemOf finds the system for which a file is a game or a program by itself.
func (c Catalog) systemOf(path string) (_ console.System, ok bool) {
	extension := strings.ToLower(filepath.Ext(path))
	at := slices.IndexFunc(c.Systems, func(s console.System) bool { return slices.Contains(s.Extensions, extension) })
	if info, err := os.Stat(path); at < 0 || err != nil || info.IsDir() {
		return console.System{}, false
	}
	return c.Systems[at], !c.isPartOfOther(path)
}

// isPartOfOther tells, for one, an adventure's .asm logic from a 68000 program.
func (c Catalog) isPartOfOther(path string) bool {
	own, err := locateFolder(filepath.Dir(path))
	name := strings.ToLower(filepath.Base(own.Path) + "/" + filepath.Base(path))
	return err == nil && slices.ContainsFunc(c.Toolchains, func(t authoring.Toolchain) bool {
		if matches, _ := pathpkg.Match(t.Borrowed, name); !matches { // the pattern is sound
			return false
		}
		above, err := locateFolder(filepath.Dir(own.Path))
		if err == nil {
			_, err = t.Open(above.Source)
		}
		return !errors.Is(err, console.ErrUnrecognized)
	})
}

// identifyFile offers a file to its system's toolchain, and then to the system.
func (c Catalog) identifyFile(system console.System, path string) (Opened, error) {
	location, err := locateFolder(filepath.Dir(path))
	if err != nil {
		return Opened{}, err
	}
	location.Name, location.File = filepath.Clean(path), filepath.Base(path)
	only := Catalog{Systems: []console.System{system}}
	for _, toolchain := range c.Toolchains {
		if toolchain.System.Name == system.Name {
			only.Toolchains = append(only.Toolchains, toolchain)
		}
	}
	found, err := only.recognize(location.Source)
	_, isList := errors.AsType[diag.List](err)
	if _, isMessage := errors.AsType[diag.Message](err); isList || isMessage {
		err = location.Place(diag.Messages(err))
	} else if err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return found.at(location), err
}
