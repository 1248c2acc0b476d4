package notation

import (
	"fmt"
	"strings"

	"phosphor/internal/diag"
)

// maxErrors ends the reading of a file that is not in the notation at all.
const maxErrors = 100

// scanner reads a text line by line and word by word, and collects its errors.
type scanner struct {
	file   string
	rest   string // the lines after this one
	line   string
	number int
	// start and at bound the last word read, which is what an error points at.
	start, at int
	errors    diag.List
}

// newScanner takes a no-break space, which text copied from a web page has, for a plain one.
func newScanner(file, text string) scanner {
	return scanner{file: file, rest: strings.ReplaceAll(text, "\u00A0", " ")}
}

// nextLine moves to the next line that holds more than a comment.
func (s *scanner) nextLine() bool {
	for s.nextRawLine() {
		if s.more() {
			return true
		}
	}
	return false
}

func (s *scanner) nextRawLine() bool {
	if s.rest == "" {
		return false
	}
	if len(s.errors) >= maxErrors {
		s.errors = append(s.errors, diag.Errorf(diag.Place{File: s.file, Line: s.number}, "too many errors; the rest of the file was not read"))
		s.rest = ""
		return false
	}
	end := strings.IndexByte(s.rest, '\n')
	if end < 0 {
		s.line, s.rest = s.rest, ""
	} else {
		s.line, s.rest = s.rest[:end], s.rest[end+1:]
	}
	s.number++
	s.start, s.at = 0, 0
	return true
}

func isBlank(c byte) bool { return c <= ' ' }

// more moves past blanks, and reports whether the line has another word.
func (s *scanner) more() bool {
	for s.at < len(s.line) && isBlank(s.line[s.at]) {
		s.at++
	}
	return s.at < len(s.line) && s.line[s.at] != '#'
}

// word reads up to a blank or a comment. At the end of the line it gives "".
func (s *scanner) word() string {
	s.more()
	line, end := s.line, s.at
	for end < len(line) && !isBlank(line[end]) && line[end] != '#' {
		end++
	}
	s.start, s.at = s.at, end
	return line[s.start:end]
}

// keyword reads a word in any letter case.
func (s *scanner) keyword() string { return strings.ToLower(s.word()) }

// accept reads the next word if it is the given keyword.
func (s *scanner) accept(keyword string) bool {
	start, at := s.start, s.at
	if strings.EqualFold(s.word(), keyword) {
		return true
	}
	s.start, s.at = start, at
	return false
}

// within reads word, the last one, as a number from low to high.
func (s *scanner) within(word, what string, low, high int) (int, bool) {
	n, ok := whole(word)
	if !ok || n < low || n > high {
		s.expected(fmt.Sprintf("%s from %d to %d", what, low, high), "")
		return low, false
	}
	return n, true
}

// endLine objects to anything that is left, unless the line has an error already.
func (s *scanner) endLine() {
	if s.more() && !s.lineFailed() {
		s.word()
		s.expected("the end of the line", "a comment starts with #")
	}
}

func (s *scanner) lineFailed() bool {
	return len(s.errors) > 0 && s.errors[len(s.errors)-1].Line == s.number
}

// expected says what should stand where the last word does.
func (s *scanner) expected(what, hint string) {
	if s.start == s.at {
		s.fail(hint, "expected %s", what)
	} else {
		s.fail(hint, "expected %s, not %.40q", what, s.line[s.start:s.at])
	}
}

// fail reports an error at the last word.
func (s *scanner) fail(hint, format string, args ...any) {
	if len(s.errors) < maxErrors {
		s.failAt(s.mark(), hint, format, args...)
	}
}

// mark remembers a word, for an error that shows only later.
type mark struct {
	line              string
	number, start, at int
}

func (s *scanner) mark() mark { return mark{s.line, s.number, s.start, s.at} }

func (s *scanner) place(m mark) diag.Place {
	return diag.InLine(s.file, m.number, m.line, m.start, m.at)
}

func (s *scanner) failAt(m mark, hint, format string, args ...any) {
	s.errors = append(s.errors, diag.Message{Place: s.place(m), Text: fmt.Sprintf(format, args...), Source: m.line, Hint: hint})
}

// giveUp reports that a limit is passed, and reads no further.
func (s *scanner) giveUp(hint, format string, args ...any) {
	s.fail(hint, format, args...)
	s.rest, s.at = "", len(s.line)
}
