// Package pictureedit is all that the studio's picture editor knows of pictures.
//
// A [Source] is a .pic file's text as the studio holds it, with "\n" after each line.
// A cursor is a number of its lines: the last of them is selected, and new commands
// go after it. An edit gives a new text, with the lines that it did not touch as they were.
// A line with an error draws nothing and stays as it is.
package pictureedit

import (
	"slices"
	"strings"

	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/notation"
	"phosphor/internal/machine/agi/picture"
)

// Source is a picture's text, line by line.
type Source struct {
	style picture.Style
	text  string
	lines []string // each with its line end, but for the last if the file has none
	// The first n lines store data[:ends[n]].
	data     []byte
	ends     []int
	problems diag.List
}

// Change is the result of an edit.
type Change struct {
	Text   string
	Cursor int
}

// Read reads a picture that a game draws in the given style. File is for messages.
func Read(file, text string, style picture.Style) *Source {
	s := &Source{style: style, text: text}
	s.data, s.ends, s.problems = notation.ParsePictureLines(file, text)
	s.lines = slices.AppendSeq(make([]string, 0, len(s.ends)), strings.Lines(text))
	return s
}

// Len counts the lines.
func (s *Source) Len() int { return len(s.lines) }

// Problems lists what is wrong with the text.
func (s *Source) Problems() diag.List { return s.problems }

// stored gives the bytes of a line, counted from 1.
func (s *Source) stored(line int) []byte { return s.data[s.ends[line-1]:s.ends[line]] }

// drawnLines counts the lines before an end mark, after which nothing is drawn.
func (s *Source) drawnLines() int {
	for line := 1; line <= s.Len(); line++ {
		if data := s.stored(line); len(data) > 0 && picture.Opcode(data[0]) == picture.End {
			return line - 1
		}
	}
	return s.Len()
}

// Planes draws the lines up to a cursor.
func (s *Source) Planes(cursor int) *picture.Planes {
	planes := new(picture.Planes)
	planes.Clear()
	planes.Draw(s.data[:s.ends[cursor]], s.style)
	return planes
}

// join makes a text of runs of lines, and ends each line that lacks an end.
func (s *Source) join(runs ...[]string) string {
	lines := slices.Concat(runs...)
	for i, line := range lines {
		staysLast := i == len(lines)-1 && s.Len() > 0 && line == s.lines[s.Len()-1]
		if !strings.HasSuffix(line, "\n") && !staysLast {
			lines[i] += "\n"
		}
	}
	return strings.Join(lines, "")
}

// splice puts lines in the place of those after from, up to to.
func (s *Source) splice(from, to int, lines ...string) string {
	return s.join(s.lines[:from], lines, s.lines[to:])
}
