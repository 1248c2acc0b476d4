// Package syntax reads the C-like language of AGI logics, which docs/agi/language.md
// describes.
//
// [Parse] always returns a tree. A statement that is cut short keeps the parts
// that were read and draws one error, so that editors can work on half-typed code.
// Nodes hold spans of the file's text and no copies of it; lines and columns are
// worked out only when a message needs them.
package syntax

import (
	"sync"

	"phosphor/internal/diag"
	"phosphor/internal/textfile"
)

// Span is a run of a file's text, in bytes.
type Span struct{ Start, End int32 }

// Extent returns the span. It makes a [Node] of all that embeds one.
func (s Span) Extent() Span { return s }

// Touches reports whether an offset is in the span or at either end, as a cursor may be.
func (s Span) Touches(offset int32) bool { return s.Start <= offset && offset <= s.End }

// File is a parsed source. It does not change, so goroutines may share it.
type File struct {
	Name, Text string
	Dialect    Dialect
	Body       []Statement
	// Directives are the statements of Body, at any depth, that are declarations
	// or start with "#", in the text's order.
	Directives []Statement
	Comments   []Span
	Errors     diag.List
	// Incomplete says that an error kept part of the text from being read.
	Incomplete bool

	makeIndex sync.Once
	lines     *textfile.Index
}

// Slice gives the text of a span.
func (f *File) Slice(s Span) string { return f.Text[s.Start:s.End] }

// Location is a span of a file. The zero value is nowhere.
type Location struct {
	File *File
	Span
}

// At gives the location of a span.
func (f *File) At(s Span) Location { return Location{f, s} }

// Place gives the line and column.
func (l Location) Place() diag.Place { return l.Message().Place }

// Message starts a message about the location: it has the place and the source line.
func (l Location) Message() diag.Message {
	if l.File == nil {
		return diag.Message{}
	}
	return l.File.index().Message(int(l.Start), int(l.End))
}

// Error makes an error about the location. The hint may be empty.
func (l Location) Error(text, hint string) diag.Message {
	message := l.Message()
	message.Text, message.Hint = text, hint
	return message
}

// Offset is the reverse of [Location.Place]. A place past an end gives that end.
func (f *File) Offset(line, column int) int32 {
	return int32(f.index().Offset(diag.Place{Line: line, Column: column}))
}

// lineAt gives the line that holds an offset.
func (f *File) lineAt(offset int32) Span {
	start, end := f.index().Line(f.index().LineAt(int(offset)))
	return Span{int32(start), int32(end)}
}

func (f *File) index() *textfile.Index {
	f.makeIndex.Do(func() { f.lines = textfile.NewIndex(f.Name, f.Text) })
	return f.lines
}
