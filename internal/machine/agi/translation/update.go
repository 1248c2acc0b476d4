package translation

import (
	"fmt"
	"slices"
	"strings"

	"phosphor/internal/machine/agi"
	"phosphor/internal/machine/agi/translation/po"
)

// Update gives the PO file of a game as it now is, with all that an earlier file
// has translated. A translation whose text has changed is marked fuzzy, and one
// whose text has gone is kept as obsolete.
func Update(game *agi.Game, old po.File, language string) (po.File, error) {
	o, err := takeApart(game)
	if err != nil {
		return po.File{}, err
	}
	return o.update(old, language), nil
}

func (o *original) update(old po.File, language string) po.File {
	file := po.File{Header: old.Header, Entries: o.entries()}
	if file.Header.Translation == "" {
		file.Header.Translation = header(o.Title(), language)
	}
	spare := keepExact(file.Entries, old.Entries)
	for _, entry := range keepSimilar(file.Entries, spare) {
		entry.Obsolete, entry.Notes = true, ""
		file.Entries = append(file.Entries, entry)
	}
	return file
}

// header has no date, so that an update of an unchanged game changes nothing.
func header(title, language string) string {
	return fmt.Sprintf("Project-Id-Version: %s\nPO-Revision-Date: \nLast-Translator: \nLanguage-Team: \nLanguage: %s\n"+
		"MIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n", strings.Join(strings.Fields(title), " "), language)
}

// entries lists each text once, with the notes of all its places.
func (o *original) entries() (entries []po.Entry) {
	notes := map[key][]string{}
	for _, p := range o.texts {
		k := o.keyOf(p)
		known, listed := notes[k]
		if !listed {
			entries = append(entries, po.Entry{Context: k.context, Original: k.text})
		}
		for _, note := range p.describe() {
			if !slices.Contains(known, note) {
				known = append(known, note)
			}
		}
		notes[k] = known
	}
	for i, entry := range entries {
		entries[i].Notes = strings.Join(notes[key{entry.Context, entry.Original}], "\n")
	}
	return entries
}

// keepExact fills in the texts that have not changed, and gives the work that is left over.
func keepExact(entries, old []po.Entry) (spare []po.Entry) {
	open := map[key]*po.Entry{}
	for i, entry := range entries {
		open[key{entry.Context, entry.Original}] = &entries[i]
	}
	for _, was := range old {
		switch entry := open[key{was.Context, was.Original}]; {
		case was.Translation == "" && was.Comment == "":
		case entry != nil && entry.Translation == "":
			entry.Translation, entry.Comment, entry.Fuzzy, entry.Previous = was.Translation, was.Comment, was.Fuzzy, was.Previous
		default:
			spare = append(spare, was)
		}
	}
	return spare
}

// Progress sums a file up in words.
func Progress(file po.File) string {
	var all, done, stale int
	for _, entry := range file.Entries {
		switch {
		case entry.Obsolete:
			continue
		case entry.Fuzzy:
			stale++
		case entry.Translation != "":
			done++
		}
		all++
	}
	return fmt.Sprintf("%d texts: %d translated, %d stale, %d to do", all, done, stale, all-done-stale)
}
