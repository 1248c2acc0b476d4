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
	lines  []string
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

// Lines gives the lines of a source, without their ends.
func (f *File) Lines() []string {
	if f.lines == nil {
		f.lines = strings.Split(f.text, "\n")
		for i, line := range f.lines {
			f.lines[i] = strings.TrimSuffix(line, "\r")
		}
	}
	return f.lines
}

// Line gives one of [File.Lines], counting from 1, or "" if there is none.
func (f *File) Line(number int) string {
	if lines := f.Lines(); number >= 1 && number <= len(lines) {
		return lines[number-1]
	}
	return ""
}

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
