package translation

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"phosphor/internal/console"
	"phosphor/internal/console/font"
	"phosphor/internal/diag"
	"phosphor/internal/machine/agi"
	"phosphor/internal/machine/agi/phrase"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/machine/agi/translation/po"
	"phosphor/internal/machine/agi/version"
	"phosphor/internal/machine/agi/view"
)

// Result is a translated game. After an error, only Messages is set.
type Result struct {
	Files    resource.Files
	Game     *agi.Game
	Messages diag.List
	// Progress sums up the translation of the game as it now is. The file may be
	// older than the game, or hold only some of its texts.
	Progress func() string
}

// translator makes one translated game.
type translator struct {
	*original
	// whole is the place of what concerns the PO file as a whole.
	whole   diag.Place
	entries map[key]po.Entry
	// target is the code page of the result.
	target       *font.CodePage
	targetNumber int

	// changed holds the new bytes of the texts that differ.
	changed map[*passage][]byte
	// messages holds the new messages of every logic.
	messages map[uint8][][]byte
	faults   diag.List
	said     map[diag.Message]bool
}

// Apply puts a PO file's translations into a game. What is not translated, or is
// stale, stays as it is. name is the file's, and title may be "".
func Apply(game *agi.Game, file po.File, name, title string) Result {
	o, err := takeApart(game)
	if err != nil {
		return Result{Messages: diag.Messages(err)}
	}
	t := translator{original: o, whole: diag.Place{File: name}, changed: map[*passage][]byte{}, said: map[diag.Message]bool{}}
	t.gather(file)
	t.choosePage()
	for _, p := range t.texts {
		t.encode(p)
	}
	t.replaceMessages()
	t.checkFrames()
	err = errors.Join(t.packResources(), t.packItems(), t.packWords())
	t.packPhrases()

	var result Result
	if err == nil && t.faults.Err() == nil {
		result, err = t.pack(title)
		result.Progress = func() string { return Progress(o.update(file, "")) }
	}
	if err != nil {
		result, t.faults = Result{}, append(t.faults, diag.Errorf(t.whole, "%v", err))
	}
	slices.SortStableFunc(t.faults, func(a, b diag.Message) int { return cmp.Compare(a.Line, b.Line) })
	result.Messages = t.faults
	return result
}

// gather keeps the translations that are to be used, and tells of those that are not.
func (t *translator) gather(file po.File) {
	wanted := map[key]bool{}
	for _, p := range t.texts {
		wanted[t.keyOf(p)] = true
	}
	t.entries = map[key]po.Entry{}
	for _, entry := range file.Entries {
		switch k := (key{entry.Context, entry.Original}); {
		case entry.Obsolete || entry.Translation == "":
		case !wanted[k]:
			t.report(entry, diag.Warning, "phosphor agi po brings the file up to date", "the game no longer has this text")
		case entry.Fuzzy:
			t.report(entry, diag.Warning, `check it, then remove "fuzzy" above it`, "this translation is stale, so the game keeps the original")
		default:
			t.entries[k] = entry
		}
	}
	for _, id := range slices.SortedFunc(maps.Keys(t.lost), resource.ID.Compare) {
		t.faults = append(t.faults, diag.Warningf(t.whole, "%s is left out: %v", id, t.lost[id]))
	}
}

// report says a thing once, though a text may stand in several places.
func (t *translator) report(entry po.Entry, severity diag.Severity, hint, format string, args ...any) {
	message := entry.At
	message.Severity, message.Text, message.Hint = severity, fmt.Sprintf(format, args...), hint
	if !t.said[message] {
		t.said[message], t.faults = true, append(t.faults, message)
	}
}

func (t *translator) replaceMessages() {
	t.messages = map[uint8][][]byte{}
	for number, logic := range t.logics {
		t.messages[number] = slices.Clone(logic.Messages)
	}
	for p, text := range t.changed {
		if p.isMessage() {
			t.messages[p.id.Number][p.number] = text
		}
	}
}

func (p *passage) isMessage() bool {
	return p.id.Kind == resource.KindLogic && p.context == p.id.String()
}

// packResources leaves alone the bytes of a resource in which nothing has changed.
func (t *translator) packResources() (err error) {
	for _, number := range slices.Sorted(maps.Keys(t.logics)) {
		if was, is := t.logics[number], t.messages[number]; !slices.EqualFunc(was.Messages, is, bytes.Equal) {
			id := resource.ID{Kind: resource.KindLogic, Number: number}
			if t.contents.Resources[id], err = (&resource.Logic{Code: was.Code, Messages: is}).Encode(); err != nil {
				return fmt.Errorf("%s: %w", id, err)
			}
		}
	}
	for p, text := range t.changed {
		if p.id.Kind == resource.KindView {
			t.contents.Resources[p.id] = view.WithDescription(t.contents.Resources[p.id], text)
		}
	}
	return nil
}

// changedIn gives the new texts of a context, by their numbers.
func (t *translator) changedIn(context string) map[int][]byte {
	texts := map[int][]byte{}
	for p, text := range t.changed {
		if p.context == context {
			texts[p.number] = text
		}
	}
	return texts
}

func (t *translator) packItems() error {
	names := t.changedIn(itemContext)
	if len(names) == 0 {
		return nil
	}
	items := *t.items
	items.List = slices.Clone(items.List)
	for number, name := range names {
		items.List[number].Name = name
	}
	return t.contents.Files.SetItems(&items)
}

func (t *translator) packPhrases() {
	book := phrase.Parse(t.contents.Files[resource.PhrasesFile])
	for number, text := range t.changedIn(interpreterContext) {
		book[phrase.Places()[number].Phrase] = text
	}
	if len(book) > 0 {
		t.contents.Files.Set(resource.PhrasesFile, book.Encode())
	}
}

// pack names the version and the code page in an overlay, if the files would not show them.
func (t *translator) pack(title string) (Result, error) {
	project := t.Project()
	project.Title, project.Version, project.CodePage = cmp.Or(title, t.Title()), t.rules.Name, t.targetNumber
	files, err := t.contents.Pack()
	if err != nil {
		return Result{}, err
	}
	game, err := agi.OpenBuilt(console.Source{FS: files.FS()}, project)
	if err == nil && (version.Of(game.Game) != project.Version || game.CodePage() != project.CodePage) {
		files.Set(resource.OverlayFile, resource.WithCodePage(files[resource.OverlayFile], project.Version, project.CodePage))
		game, err = agi.OpenBuilt(console.Source{FS: files.FS()}, project)
	}
	return Result{Files: files, Game: game}, err
}
