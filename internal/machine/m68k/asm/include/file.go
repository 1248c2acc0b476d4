package include

import (
	"errors"
	"strings"
	"unicode/utf8"

	"phosphor/internal/diag"
	"phosphor/internal/textfile"
)

// File is a source or a binary.
type File struct {
	// Path is relative to the project, with forward slashes.
	Path string
	// Data is the content as it is on the disk.
	Data string

	text   string
	isText bool
	// starts has the offset of each line, in a quarter of the room that strings would take.
	starts []uint32
}

// Text gives the file as a source. Its lines end in "\n" or "\r\n". Bytes that
// are not UTF-8 stay as they are, because strings go into the program unchanged.
func (f *File) Text() (_ string, err error) {
	if f.isText {
		return f.text, nil
	}
	text, isUTF8 := strings.CutPrefix(f.Data, textfile.ByteOrderMark)
	if !isUTF8 && textfile.HasByteOrderMark(text) {
		if text, err = textfile.Decode(f.Path, []byte(text), MaxSize); err != nil {
			return "", errNotText
		}
	}
	// DOS ends a text at Ctrl-Z, and some of its editors pad what follows.
	if before, after, found := strings.Cut(text, "\x1A"); found && (strings.HasSuffix(before, "\n") || strings.Trim(after, "\x1A\x00\r\n") == "") {
		text = before
	}
	if strings.IndexByte(text, 0) >= 0 {
		return "", errNotText
	}
	if returns := strings.Count(text, "\r"); returns > 0 && returns > strings.Count(text, "\r\n") {
		text = textfile.WithLineFeeds(text)
	}
	f.text, f.isText = text, true
	return text, nil
}

var errNotText = errors.New("the file is not text")

// IsSource reports whether the file has been read through [File.Text].
func (f *File) IsSource() bool { return f.isText }

// LineCount counts the lines of a source, of which the last has no end.
func (f *File) LineCount() int {
	if f.starts == nil {
		f.starts = make([]uint32, 0, strings.Count(f.text, "\n")+2)
		start := 0
		for line := range strings.SplitSeq(f.text, "\n") {
			f.starts, start = append(f.starts, uint32(start)), start+len(line)+1
		}
		f.starts = append(f.starts, uint32(start))
	}
	return len(f.starts) - 1
}

// Line gives a line without its end, counting from 1, or "" if there is none.
func (f *File) Line(number int) string {
	if number < 1 || number > f.LineCount() {
		return ""
	}
	return strings.TrimSuffix(f.text[f.starts[number-1]:f.starts[number]-1], "\r")
}

// Lines gives each [File.Line], in a new slice.
func (f *File) Lines() []string {
	lines := make([]string, f.LineCount())
	for i := range lines {
		lines[i] = f.Line(i + 1)
	}
	return lines
}

// Plain gives the source with each line ended by "\n" alone.
func (f *File) Plain() string { return textfile.WithLineFeeds(f.text) }

// Place gives the place of a stretch of bytes within a line.
func (f *File) Place(line, from, to int) diag.Place {
	text := f.Line(line)
	to = min(to, len(text))
	from = min(from, to)
	return diag.Place{File: f.Path, Line: line, Column: width(text[:from]) + 1, Length: width(text[from:to])}
}

// Offset finds the byte of a line at which a column starts.
func (f *File) Offset(line, column int) int {
	text := f.Line(line)
	offset := min(max(column-1, 0), len(text))
	for offset < len(text) && (width(text[:offset]) < column-1 || !utf8.RuneStart(text[offset])) {
		offset++
	}
	return offset
}

func width(text string) int { return utf8.RuneCountInString(Shown(text)) }

// Shown gives part of a source as editors and messages show it.
func Shown(text string) string {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			// The space keeps the first bytes from being taken for a byte order mark.
			shown, _ := textfile.Decode("", []byte(" "+text), len(text)+1) // a source has no NUL
			return strings.TrimPrefix(shown, " ")
		}
	}
	return text
}
