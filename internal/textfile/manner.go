package textfile

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// ByteOrderMark is what some editors put at the start of a file.
const ByteOrderMark = "\uFEFF"

// HasByteOrderMark reports whether a file is marked as UTF-8 or as UTF-16.
func HasByteOrderMark[T string | []byte](saved T) bool {
	start := string(saved[:min(len(saved), len(ByteOrderMark))])
	return start == ByteOrderMark || encodingOf(start) != encoding.Nop
}

// encodingOf leaves alone the bytes of all but a file that is marked as UTF-16.
func encodingOf(saved string) encoding.Encoding {
	switch saved[:min(len(saved), 2)] {
	case "\xFF\xFE":
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case "\xFE\xFF":
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return encoding.Nop
}

// WithLineFeeds makes every kind of line end "\n".
func WithLineFeeds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// Editable gives a file as editors hold it: with no byte order mark, and "\n" after
// each line. Unlike [Decode] it changes nothing else, since the text will be written back.
func Editable(saved string) string {
	body, _ := unmarked(saved)
	return WithLineFeeds(body)
}

func unmarked(saved string) (body string, marked bool) {
	saved, _ = encodingOf(saved).NewDecoder().String(saved) // it replaces what it cannot read
	return strings.CutPrefix(saved, ByteOrderMark)
}

// SavedOver gives a text in the manner of the file that it replaces: with its
// encoding, its byte order mark and its line ends.
func SavedOver(old, text string) string {
	body, marked := unmarked(old)
	switch text = WithLineFeeds(text); {
	case text == WithLineFeeds(body):
		return old
	case strings.Contains(body, "\r"):
		text = withEndingsOf(body, text)
	}
	if marked {
		text = ByteOrderMark + text
	}
	text, _ = encodingOf(old).NewEncoder().String(text) // it replaces what it cannot write
	return text
}

// withEndingsOf lets the lines before and after the change keep their endings, and
// gives the others the commonest.
func withEndingsOf(old, text string) string {
	was, lines := splitLines(old), splitLines(text)
	usual := commonestEnding(was)
	for i := range lines {
		if lines[i].ending != "" {
			lines[i].ending = usual
		}
	}
	shared := min(len(was), len(lines))
	for i := 0; i < shared && lines[i].is(was[i]); i++ {
		lines[i] = was[i]
	}
	for i := 1; i <= shared && lines[len(lines)-i].is(was[len(was)-i]); i++ {
		lines[len(lines)-i] = was[len(was)-i]
	}

	var content []byte
	for _, line := range lines {
		if line.text == "" && line.ending == "\n" && bytes.HasSuffix(content, []byte("\r")) {
			line.ending = "\r" // or two endings would read as one
		}
		content = append(append(content, line.text...), line.ending...)
	}
	return string(content)
}

type line struct{ text, ending string }

// is holds if two lines differ at most in the kind of their ending.
func (l line) is(other line) bool {
	return l.text == other.text && (l.ending == "") == (other.ending == "")
}

// splitLines ends with a line that has no ending, and may be empty.
func splitLines(text string) (lines []line) {
	for {
		end := strings.IndexAny(text, "\r\n")
		if end < 0 {
			return append(lines, line{text, ""})
		}
		next := end + 1
		if strings.HasPrefix(text[end:], "\r\n") {
			next++
		}
		lines, text = append(lines, line{text[:end], text[end:next]}), text[next:]
	}
}

func commonestEnding(lines []line) string {
	counts := map[string]int{}
	commonest := "\n"
	for _, line := range lines[:len(lines)-1] {
		if counts[line.ending]++; counts[line.ending] > counts[commonest] {
			commonest = line.ending
		}
	}
	return commonest
}
