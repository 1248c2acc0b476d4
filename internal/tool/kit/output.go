package kit

import (
	"os"
	"path/filepath"
	"regexp"

	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/machine/agi/resource"
)

var listEndings = []string{".txt", ".lst"}

// The kinds of file that [ListWords] and [ListItems] make.
var (
	WordsKind = atomicfile.Kind{Name: "a list of words", Endings: listEndings, Marks: []string{"# A group's number"}, Holds: func(start []byte) bool {
		return regexp.MustCompile(`^([ \d]{4}\d  \S|[^A-Z\n]+ \d+\r?\n)`).Match(start) // by number, or for the kit
	}}
	ItemsKind = atomicfile.Kind{Name: "a list of items", Endings: listEndings, Marks: []string{"# Key: "}}
)

// KindFor is the kind of file that [Resource.Encode] makes for a name.
func KindFor(path string, options FileOptions) atomicfile.Kind {
	if named := formsOf(path); len(named) > 0 && !options.asBytes() {
		return atomicfile.Kind{Endings: []string{named[0].extension}}
	}
	return atomicfile.Binary
}

// CheckOutput is [atomicfile.Check], and also spares what may be of the output's
// kind: a game's files, and the input.
func CheckOutput(path string, kind atomicfile.Kind, input string) error {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		switch {
		case resource.IsGameFile(filepath.Base(path)):
			return diag.Message{Text: path + " is one of a game's files, and would be lost", Hint: "choose another name"}
		case atomicfile.Same(path, input):
			return diag.Message{Text: path + " is the input, and would be lost", Hint: "choose another name"}
		}
	}
	return atomicfile.Check(path, kind)
}
