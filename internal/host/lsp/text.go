package lsp

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"phosphor/internal/diag"
	"phosphor/internal/textfile"
)

// encoding is the unit in which the editor counts columns.
type encoding string

const (
	utf8Units  encoding = "utf-8"
	utf16Units encoding = "utf-16"
	utf32Units encoding = "utf-32"
)

func (e encoding) isKnown() bool { return e == utf8Units || e == utf16Units || e == utf32Units }

func (e encoding) width(r rune) int {
	switch e {
	case utf8Units:
		return utf8.RuneLen(r)
	case utf16Units:
		return utf16.RuneLen(r)
	}
	return 1
}

// position and span are the protocol's Position and Range. Both count from 0.
type position struct {
	Line      int `json:"line"`
	Character int `json:"character"`
}

type span struct {
	Start position `json:"start"`
	End   position `json:"end"`
}

// text is a file as the editor has it. It turns positions into places, which count
// in the text as a compiler reads it: with no byte order mark, and accents composed.
// Whatever lies past an end stands for that end.
type text struct {
	content  string
	encoding encoding
	starts   []int // of the lines
	// wide has the lines that are not all ASCII, on which columns must be counted.
	wide map[int]bool
}

func newText(content string, unit encoding) *text {
	t := &text{content: content, encoding: unit, starts: []int{0}, wide: map[int]bool{}}
	for i := range len(content) {
		if content[i] == '\n' || content[i] == '\r' && !strings.HasPrefix(content[i+1:], "\n") {
			t.starts = append(t.starts, i+1)
		} else if content[i] >= utf8.RuneSelf {
			t.wide[len(t.starts)-1] = true
		}
	}
	return t
}

// line gives a line, from 0, without its end.
func (t *text) line(number int) string {
	end := len(t.content)
	if number+1 < len(t.starts) {
		end = t.starts[number+1]
	}
	return strings.TrimRight(t.content[t.starts[number]:end], "\r\n")
}

// split gives a position's line, and the part of it before the position.
func (t *text) split(at position) (number int, before string) {
	if at.Line >= len(t.starts) {
		return len(t.starts) - 1, t.line(len(t.starts) - 1)
	}
	number = max(at.Line, 0)
	line, units := t.line(number), 0
	for offset, r := range line {
		if units += t.encoding.width(r); units > at.Character {
			return number, line[:offset]
		}
	}
	return number, line
}

func (t *text) offset(at position) int {
	number, before := t.split(at)
	return t.starts[number] + len(before)
}

func (t *text) place(file string, at position) diag.Place {
	number, before := t.split(at)
	return diag.Place{File: file, Line: number + 1, Column: 1 + columns(before)}
}

func columns(part string) int {
	return utf8.RuneCountInString(norm.NFC.String(strings.TrimPrefix(part, textfile.ByteOrderMark)))
}

// position is the reverse of place.
func (t *text) position(line, column int) position {
	at := position{Line: min(max(line-1, 0), len(t.starts)-1)}
	if !t.wide[at.Line] {
		return position{at.Line, min(max(column-1, 0), len(t.line(at.Line)))}
	}
	for rest := t.line(at.Line); rest != ""; {
		size := norm.NFC.NextBoundaryInString(rest, true)
		if column -= columns(rest[:size]); column < 1 {
			break
		}
		for _, r := range rest[:size] {
			at.Character += t.encoding.width(r)
		}
		rest = rest[size:]
	}
	return at
}

// span gives a whole line for a place that has no column.
func (t *text) span(place diag.Place) span {
	if place.Line > 0 && place.Column == 0 {
		return span{t.position(place.Line, 1), t.lineEnd(place.Line)}
	}
	return span{t.position(place.Line, place.Column), t.position(place.Line, place.Column+place.Length)}
}

func (t *text) lineEnd(line int) position { return t.position(line, 1+len(t.content)) }

func (t *text) whole() span { return span{End: t.lineEnd(len(t.starts))} }
