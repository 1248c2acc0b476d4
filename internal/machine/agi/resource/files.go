package resource

import (
	"io/fs"
	"maps"
	"slices"
	"strings"

	"phosphor/internal/authoring"
)

// The files that have a fixed name, beside the directory and the volumes.
const (
	ItemsFile         = "OBJECT"
	WordsFile         = "WORDS.TOK"
	ExtendedWordsFile = "WORDS.TOK.EXTENDED"
	// OverlayFile is the interpreter's data, which holds the text of the version
	// command: "Version 2.917" or "Version 3.002.149".
	OverlayFile = "AGIDATA.OVL"
	// PhrasesFile translates what the interpreter itself says. Only Phosphor reads it.
	PhrasesFile = "PHRASES.TOK"
)

// Files is a game's files, by name.
type Files map[string][]byte

// Set stores a file under its name in capitals, as DOS has it, in place of any
// whose name differs only in letter case.
func (f Files) Set(name string, data []byte) {
	f.remove(name)
	f[strings.ToUpper(name)] = data
}

// Has reports whether there is a file of this name, in any letter case.
func (f Files) Has(name string) bool {
	for other := range f {
		if strings.EqualFold(name, other) {
			return true
		}
	}
	return false
}

// IsGameFile reports whether some game could have a directory, a volume or a
// companion of this name, in any letter case.
func IsGameFile(name string) bool {
	name = strings.ToLower(name)
	id, isDirectory := strings.CutSuffix(name, "dir")
	if isDirectory {
		return CheckID(id) == nil || slices.Contains(splitDirectory[:], name)
	}
	id, number, isVolume := strings.Cut(name, "vol.")
	if isVolume {
		return (id == "" || CheckID(id) == nil) && (hasShape(number, "#") || hasShape(number, "1#"))
	}
	return isCompanion(name)
}

func (f Files) remove(name string) {
	maps.DeleteFunc(f, func(other string, _ []byte) bool { return strings.EqualFold(name, other) })
}

// FS presents the files as a folder, for [Open].
func (f Files) FS() fs.FS { return authoring.Files(f).FS() }
