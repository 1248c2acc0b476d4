package po

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	gettext "github.com/chai2010/gettext-go/po"

	"phosphor/internal/diag"
	"phosphor/internal/textfile"
)

// MaxSize is the limit of a file in bytes: twice the text that a game can hold.
const MaxSize = 32 << 20

// maxEntries is twice the texts that a game can hold.
const maxEntries = 250_000

// maxComments bounds the lines of comment on one entry, which the library joins in quadratic time.
const maxComments = 1000

// stage is how far an entry has come. Its keywords must come in this order.
type stage uint8

const (
	inComments stage = iota
	inContext
	inOriginal
	inTranslation
)

var keywords = [...]string{inContext: "msgctxt", inOriginal: "msgid", inTranslation: "msgstr"}

type parser struct {
	file File
	// at is the line being read.
	at   diag.Message
	seen map[[2]string]int

	stage    stage
	entry    Entry
	comments []string
	// quoted holds what is within the quotes of each field, and under inComments those of the previous original.
	quoted     [len(keywords)][]string
	inPrevious bool
}

// Parse reads a file's bytes. An error is a [diag.Message].
func Parse(name string, data []byte) (File, error) {
	text, err := textfile.Decode(name, data, MaxSize)
	if err != nil {
		return File{}, err
	}
	p := parser{at: diag.Message{Place: diag.Place{File: name}}, seen: map[[2]string]int{}}
	for line := range strings.Lines(text) {
		p.at.Line, p.at.Source = p.at.Line+1, strings.TrimSuffix(line, "\n")
		if err := p.read(strings.TrimSpace(line)); err != nil {
			return File{}, err
		}
	}
	if p.stage == inContext || p.stage == inOriginal {
		return File{}, p.fault("", "", "the file ends before this entry's %s", keywords[p.stage+1])
	}
	return p.file, p.finishEntry()
}

// fault points at the last place in the line where rest stands.
func (p *parser) fault(rest, hint, format string, args ...any) diag.Message {
	message := p.at
	message.Column = 1 + utf8.RuneCountInString(message.Source[:max(strings.LastIndex(message.Source, rest), 0)])
	message.Text, message.Hint = fmt.Sprintf(format, args...), hint
	return message
}

func (p *parser) read(line string) error {
	if at := strings.IndexRune(line, utf8.RuneError); at >= 0 {
		return p.fault(line[at:], "save the file as UTF-8", "this is not UTF-8")
	}
	rest, obsolete := strings.CutPrefix(line, "#~")
	switch rest = strings.TrimSpace(rest); {
	case rest == "" || obsolete && rest[0] == '|':
		return nil
	case !obsolete && rest[0] == '#':
		return p.readComment(rest)
	case rest[0] == '"' && p.stage == inComments:
		return p.fault(rest, "", "this text belongs to no msgid or msgstr")
	case rest[0] == '"':
		return p.readQuoted(p.stage, rest)
	}
	err := p.readField(rest)
	p.entry.Obsolete = obsolete
	return err
}

func (p *parser) readComment(line string) error {
	if p.stage == inContext || p.stage == inOriginal {
		return p.fault(line, "", "expected %s", keywords[p.stage+1])
	}
	if err := p.finishEntry(); err != nil {
		return err
	}
	rest, isPrevious := strings.CutPrefix(line, "#|")
	rest, starts := strings.CutPrefix(strings.TrimSpace(rest), "msgid ")
	if p.inPrevious = isPrevious && (starts || p.inPrevious && strings.HasPrefix(rest, `"`)); p.inPrevious {
		return p.readQuoted(inComments, strings.TrimSpace(rest))
	} else if !isPrevious {
		p.comments = append(p.comments, line+"\n")
	}
	if len(p.comments) > maxComments {
		return p.fault(line, "", "an entry has at most %d lines of comment", maxComments)
	}
	return nil
}

func (p *parser) readField(line string) error {
	keyword := line[:len(line)-len(strings.TrimLeft(line, "abcdefghijklmnopqrstuvwxyz_[]0123456789"))]
	if keyword == "msgid_plural" || strings.HasPrefix(keyword, "msgstr[") {
		return p.fault(line, "", "a game's texts have no plural forms")
	}
	if p.stage == inTranslation && keyword != keywords[inTranslation] {
		if err := p.finishEntry(); err != nil {
			return err
		}
	}
	next := p.stage%inTranslation + 1
	if next == inContext && keyword != keywords[inContext] {
		next++
	}
	if keyword != keywords[next] {
		return p.fault(line, `each line of a text goes in "quotes"`, "expected %s", keywords[next])
	}
	p.stage, p.entry.At = next, p.fault(line, "", "")
	return p.readQuoted(next, strings.TrimSpace(line[len(keyword):]))
}

func (p *parser) readQuoted(field stage, quoted string) error {
	const hint = `inside the quotes, write \" for a quote, \\ for a backslash and \n for a new line`
	if !strings.HasPrefix(quoted, `"`) {
		return p.fault(quoted, "", "expected a text in straight double quotes")
	}
	for i := 1; i < len(quoted); i++ {
		switch rest := quoted[i:]; {
		case rest == `"`:
			p.quoted[field] = append(p.quoted[field], quoted[1:i])
			return nil
		case rest[0] == '"':
			return p.fault(rest, hint, "the text ends here, before the line does")
		case rest[0] != '\\':
		case len(rest) == 1 || !strings.ContainsAny(rest[1:2], `nrt\"`):
			return p.fault(rest, hint, "unknown escape")
		default:
			i++
		}
	}
	return p.fault(quoted, hint, "the text has no closing quote")
}

// finishEntry ends an entry that has come to its translation.
func (p *parser) finishEntry() error {
	if p.stage != inTranslation {
		return nil
	}
	e := p.entry
	comments := decodeComments(p.comments)
	e.Notes, e.Comment, e.Fuzzy = comments.ExtractedComment, comments.TranslatorComment, comments.GetFuzzy()
	for field, text := range [...]*string{inComments: &e.Previous, inContext: &e.Context, inOriginal: &e.Original, inTranslation: &e.Translation} {
		*text, _ = strconv.Unquote(`"` + strings.Join(p.quoted[field], "") + `"`) // readQuoted has let only Go's escapes pass
	}
	*p = parser{file: p.file, at: p.at, seen: p.seen}

	if key := [2]string{e.Context, e.Original}; !e.Obsolete {
		if first := p.seen[key]; first > 0 {
			e.At.Text = fmt.Sprintf("this text is in the file already, at line %d", first)
			return e.At
		}
		p.seen[key] = e.At.Line
	}
	if len(p.file.Entries) == maxEntries {
		e.At.Text = fmt.Sprintf("the file has more entries than the limit of %d", maxEntries)
		return e.At
	}
	if e.Original == "" && e.Context == "" {
		p.file.Header = e
	} else {
		p.file.Entries = append(p.file.Entries, e)
	}
	return nil
}

// decodeComments has the library read lines that are known to be sound.
func decodeComments(lines []string) gettext.Comment {
	if len(lines) == 0 {
		return gettext.Comment{}
	}
	file, err := gettext.Load([]byte(strings.Join(lines, "") + "msgid \"-\"\nmsgstr \"\"\n"))
	if err != nil || len(file.Messages) == 0 {
		return gettext.Comment{}
	}
	return file.Messages[0].Comment
}
