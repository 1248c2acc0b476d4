package kit

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/machine/agi/notation"
	"phosphor/internal/machine/agi/project"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/textfile"
)

// WordOrders names the ways to list words: as words.txt, and as WL's -A, -N and -M.
var WordOrders = []string{"groups", "alphabet", "number", "kit"}

// ListWords lists a game's words in one of the [WordOrders].
func ListWords(game *resource.Game, origin, order string) ([]byte, error) {
	dictionary, err := game.Words()
	if err != nil {
		return nil, inGame(origin, err)
	}
	page := In(game).Page()
	entries := slices.SortedStableFunc(slices.Values(dictionary.Entries), func(a, b resource.Word) int { return strings.Compare(a.Text, b.Text) })
	switch order {
	case "groups":
		return notation.FormatWords(dictionary, page), nil
	case "kit":
		return notation.FormatKitWords(entries, page), nil
	case "number":
		slices.SortStableFunc(entries, func(a, b resource.Word) int { return cmp.Compare(a.Group, b.Group) })
	}
	var text []byte
	for _, entry := range entries {
		text = fmt.Appendf(text, "%5d  %s\n", entry.Group, page.AppendUTF8(nil, []byte(entry.Text)))
	}
	return text, nil
}

// ListItems lists a game's items as items.txt.
func ListItems(game *resource.Game, origin string) ([]byte, error) {
	items, err := game.Items()
	if err != nil {
		return nil, inGame(origin, err)
	}
	text := fmt.Appendf(nil, "# Key: %s. Highest screen object: %d.\n", items.Key, items.MaxObject)
	return append(text, notation.FormatItems(project.ItemsOf(items), In(game).Page())...), nil
}

// MakeOptions say how OBJECT or WORDS.TOK is made. What is left unset is as the
// game in the folder has it, or else as is usual.
type MakeOptions struct {
	CodePage  int
	Key       *resource.Key
	MaxObject *uint8
}

func (o MakeOptions) settings(folder string) project.Settings {
	context := Alone(0)
	if game, err := resource.Open(os.DirFS(folder)); err == nil {
		context = In(game)
		if items, err := game.Items(); err == nil && len(items.List) > 0 {
			context.Key = items.Key
		}
	}
	context.CodePage = cmp.Or(o.CodePage, context.CodePage)
	context.Key = *cmp.Or(o.Key, &context.Key)
	context.MaxObject = *cmp.Or(o.MaxObject, &context.MaxObject)
	return context.Settings
}

// MakeWords writes WORDS.TOK in a folder, from words.txt or from a list for WM.
func MakeWords(path, folder string, options MakeOptions) error {
	text, err := readList(path)
	if err != nil {
		return err
	}
	parse := notation.ParseWords
	if notation.IsKitList(text) {
		parse = notation.ParseKitWords
	}
	dictionary, err := parse(path, text, options.settings(folder).Page())
	if err != nil {
		return err
	}
	files := resource.Files{}
	if err := files.SetWords(dictionary); err != nil {
		return diag.Errorf(diag.Place{File: path}, "%v", err)
	}
	if err := writeFiles(folder, files); err != nil {
		return err
	}
	// Interpreters would prefer an earlier list of words that were not ASCII.
	const extended = "WORDS.TOK.EXTENDED"
	if !files.Has(extended) {
		if err := os.Remove(pathIn(folder, extended)); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// MakeItems writes OBJECT in a folder, from items.txt or from a list for OM.
func MakeItems(path, folder string, options MakeOptions) error {
	text, err := readList(path)
	if err != nil {
		return err
	}
	parse := notation.ParseItems
	if notation.IsKitList(text) {
		parse = notation.ParseKitItems
	}
	settings := options.settings(folder)
	list, err := parse(path, text, settings.Page())
	if err != nil {
		return err
	}
	items := resource.Items{Key: settings.Key, MaxObject: settings.MaxObject, List: notation.Table(list)}
	files := resource.Files{}
	if err := files.SetItems(&items); err != nil {
		return diag.Errorf(diag.Place{File: path}, "%v", err)
	}
	return writeFiles(folder, files)
}

func writeFiles(folder string, files resource.Files) error {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := atomicfile.WriteWithFolders(atomicfile.Anywhere, pathIn(folder, name), files[name]); err != nil {
			return err
		}
	}
	return nil
}

// pathIn gives a file's path in the letter case that the folder has it in, if it does.
func pathIn(folder, name string) string {
	entries, _ := os.ReadDir(folder) // what is wrong with the folder shows when the path is used
	if entry := textfile.FindEntry(entries, name); entry != nil {
		name = entry.Name()
	}
	return filepath.Join(folder, name)
}
