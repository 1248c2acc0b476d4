// Package po reads and writes gettext's PO files, as far as a game needs them: no plurals.
//
// The library encodes each entry, and decodes its comments. It forgives too much
// and names no places, so the order of the lines is checked here first.
package po

import (
	"fmt"
	"slices"
	"strings"

	gettext "github.com/chai2010/gettext-go/po"

	"phosphor/internal/diag"
)

// File is a whole PO file.
type File struct {
	// Header is the entry with no Original, whose Translation holds the file's fields.
	Header  Entry
	Entries []Entry
}

// Entry is one text.
type Entry struct {
	Context, Original, Translation string
	// Notes are the program's, and Comment is the translator's.
	Notes, Comment string
	// Fuzzy says that the translation is not to be used yet, and Previous what it was made for.
	Fuzzy    bool
	Previous string
	// Obsolete says that the game no longer has the text.
	Obsolete bool

	// At is the start of the translation, for messages. It has no text.
	At diag.Message
}

// Encode gives the file's text.
func (f File) Encode() []byte {
	var text strings.Builder
	for i, entry := range slices.Concat([]Entry{f.Header}, f.Entries) {
		if i > 0 {
			text.WriteString("\n")
		}
		text.WriteString(entry.encode())
	}
	return []byte(text.String())
}

func (e Entry) encode() string {
	comment := gettext.Comment{TranslatorComment: e.Comment, ExtractedComment: e.Notes}
	if e.Fuzzy {
		comment.Flags = []string{"fuzzy"}
	}
	previous, body := "", ""
	if e.Previous != "" && !e.Obsolete {
		previous = prefixLines("#| ", field("msgid", e.Previous))
	}
	if e.Context != "" {
		body = field("msgctxt", e.Context)
	}
	if body += field("msgid", e.Original) + field("msgstr", e.Translation); e.Obsolete {
		body = prefixLines("#~ ", body)
	}
	return comment.String() + previous + body
}

// field has the library quote a text. One of several lines starts on the next, as gettext's own tools have it.
func field(keyword, text string) string {
	_, quoted, _ := strings.Cut(gettext.Message{MsgId: "-", MsgStr: text}.String(), "msgstr ")
	if strings.Count(quoted, "\n") > 1 {
		quoted = "\"\"\n" + quoted
	}
	return fmt.Sprint(keyword, " ", quoted)
}

func prefixLines(prefix, text string) string {
	return prefix + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+prefix) + "\n"
}
