// Package translate does the jobs of translating an AGI game: it keeps a PO file
// up to date, and builds the translated game, at once or as a project.
package translate

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/language"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/folder"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/workshop"
	"phosphor/internal/machine/agi"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/machine/agi/translation"
	"phosphor/internal/machine/agi/translation/po"
	"phosphor/internal/textfile"
)

var poKind = atomicfile.Kind{Name: "a PO file", Endings: []string{".po", ".pot"}, Holds: func(start []byte) bool {
	return bytes.Contains(start, []byte(`msgid "`))
}}

// WritePO writes the texts of the game at from to a PO file, and keeps the
// translations that the file has. It returns a line that sums the file up.
func WritePO(catalog loader.Catalog, from, path string) (summary string, err error) {
	game, _, err := loader.FindBuilt(catalog, from, agi.Open)
	if err != nil {
		return "", err
	}
	if err := atomicfile.Check(path, poKind); err != nil {
		return "", err
	}
	var old po.File
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		if old, err = loadPO(path); err != nil {
			return "", err
		}
	}
	file, err := translation.Update(game, old, languageOf(path))
	if err == nil {
		err = atomicfile.Write(path, file.Encode())
	}
	return fmt.Sprintf("Wrote %s with %s", path, translation.Progress(file)), err
}

// languageOf follows gettext's custom of naming a file such as pt_BR.po after its language.
func languageOf(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if base, _, _ := strings.Cut(name, "_"); len(base) == 2 {
		if _, err := language.Parse(name); err == nil {
			return name
		}
	}
	return ""
}

func loadPO(path string) (po.File, error) {
	return readPO(os.DirFS(filepath.Dir(path)), filepath.Base(path), path)
}

func readPO(files fs.FS, name, shownName string) (po.File, error) {
	data, err := textfile.ReadBytes(files, name, po.MaxSize)
	if err != nil {
		return po.File{}, diag.InFile(shownName, err)
	}
	return po.Parse(shownName, data)
}

// Build writes the game at from, translated by the PO file at path, to a folder.
// It returns the messages, and a line that sums the job up: as an error, if it failed.
func Build(catalog loader.Catalog, from, path, out string, overwrite bool) (messages diag.List, summary string, err error) {
	game, location, err := loader.FindBuilt(catalog, from, agi.Open)
	if err != nil {
		return nil, "", err
	}
	if location.Medium == loader.OnDisk && atomicfile.Same(out, location.Path) {
		return nil, "", diag.Message{Text: out + " holds the original, whose texts would be lost", Hint: "choose another folder for the translated copy"}
	}
	file, err := loadPO(path)
	if err != nil {
		return nil, "", err
	}
	result := translation.Apply(game, file, path, "")
	if result.Game == nil {
		return result.Messages, "", fmt.Errorf("nothing was built: %s", workshop.Tally(result.Messages))
	}
	err = folder.Replace(atomicfile.Anywhere, out, folder.Output{Files: authoring.Files(result.Files), IsOutput: resource.IsGameFile, Overwrite: overwrite})
	return result.Messages, fmt.Sprintf("Built %s in %s from %s", game.Title(), out, result.Progress()), err
}
