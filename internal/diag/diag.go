// Package diag holds located messages as data, so that the terminal, the
// editors and the tests all show the same thing.
package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Severity says whether a message fails the job.
type Severity uint8

// The severities. The zero value is Error.
const (
	Error Severity = iota
	Warning
)

// Place is a spot in a file. Lines and columns count from 1, and columns count
// characters; 0 means unknown. A binary file has a name alone.
type Place struct {
	File         string
	Line, Column int
	// Length is how many characters the message is about.
	Length int
}

// InLine gives the place of the bytes from start to end of a line's text.
func InLine(file string, number int, line string, start, end int) Place {
	return Place{File: file, Line: number, Column: 1 + utf8.RuneCountInString(line[:start]), Length: utf8.RuneCountInString(line[start:end])}
}

// Compare orders places by file, line and column.
func (p Place) Compare(other Place) int {
	return cmp.Or(strings.Compare(p.File, other.File), cmp.Compare(p.Line, other.Line), cmp.Compare(p.Column, other.Column))
}

// String gives "file:line:column", without the parts that are unknown.
func (p Place) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Message is one thing to tell the user. It is also an error.
type Message struct {
	Place
	Severity Severity
	Text     string
	// Source is the text of the line at Place, if there is one.
	Source string
	// Hint is the likely fix.
	Hint string
}

// Errorf makes an error message.
func Errorf(place Place, format string, args ...any) Message {
	return Message{Place: place, Text: fmt.Sprintf(format, args...)}
}

// Warningf makes a warning.
func Warningf(place Place, format string, args ...any) Message {
	return Message{Place: place, Severity: Warning, Text: fmt.Sprintf(format, args...)}
}

// Error gives the message on one line, as "file:line:column: text".
func (m Message) Error() string {
	text := m.Text
	if m.Severity == Warning {
		text = "warning: " + text
	}
	if m.File == "" {
		return text
	}
	return m.Place.String() + ": " + text
}

// String is Error. Without it, a Message would print as its embedded Place.
func (m Message) String() string { return m.Error() }

// List is several messages as one error.
type List []Message

func (l List) Error() string {
	lines := make([]string, len(l))
	for i, message := range l {
		lines[i] = message.Error()
	}
	return strings.Join(lines, "\n")
}

// Err returns the list if it holds an error, and nil if it has only warnings.
func (l List) Err() error {
	if slices.ContainsFunc(l, func(m Message) bool { return m.Severity == Error }) {
		return l
	}
	return nil
}
