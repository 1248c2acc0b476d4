package syntax

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"phosphor/internal/diag"
	"phosphor/internal/textfile"
)

// The limits of a program's text.
const (
	MaxSize       = 8 << 20
	MaxLineNumber = 999_999_999
	// MaxNesting bounds parentheses and signs, and MaxOperators the length of one statement's expressions.
	MaxNesting   = 200
	MaxOperators = 10_000
)

// File is a program.
type File struct {
	Name, Text string
	Dialect    Dialect
	// Lines are in the order in which they run.
	Lines []*Line
	// Replaced are the lines whose number a later line has taken.
	Replaced []*Line

	keywords *keywordSet
	hasTrap  bool
	index    *textfile.Index
}

// Parse reads a text whose lines end in "\n". It never fails: see [Bad].
func Parse(name, text string, dialect Dialect) *File {
	if dialect == AK {
		return parse(name, text, AK, nil)
	}
	// To 7.0, a V2 listing's variables SCALE and DO are keywords. The reading with fewer faults wins.
	file := parse(name, text, C128, basic7Keywords())
	if faults := file.countBad(); faults > 0 {
		if older := parse(name, text, C128, basic2Keywords()); older.countBad() < faults {
			return older
		}
	}
	return file
}

func parse(name, text string, dialect Dialect, keywords *keywordSet) *File {
	f := &File{Name: name, Text: text, Dialect: dialect, keywords: keywords, index: textfile.NewIndex(name, text)}
	f.Lines = make([]*Line, 0, strings.Count(text, "\n")+1)
	p := parser{file: f}
	start, row, allNumbered := 0, 0, true
	for content := range strings.SplitSeq(text, "\n") {
		if row++; !isBlank(content) {
			line := p.line(Span{start, start + len(content)}, row)
			f.Lines, allNumbered = append(f.Lines, line), allNumbered && (line.Numbered || len(line.Statements) == 0)
		}
		start += len(content) + 1
	}
	if allNumbered {
		f.sortLines()
	}
	return f
}

// sortLines does what typing the lines in would have done.
func (f *File) sortLines() {
	lines := slices.DeleteFunc(f.Lines, func(l *Line) bool { return !l.Numbered })
	slices.SortStableFunc(lines, func(a, b *Line) int { return cmp.Compare(a.Number, b.Number) })
	f.Lines = lines[:0]
	for i, line := range lines {
		if i+1 < len(lines) && lines[i+1].Number == line.Number {
			f.Replaced = append(f.Replaced, line)
		} else {
			f.Lines = append(f.Lines, line)
		}
	}
}

// WithTyped gives the file with a line typed at the prompt after its text, and
// that line, which is not one of its Lines.
func (f *File) WithTyped(typed string) (*File, *Line) {
	longer := *f
	longer.Text += "\n" + typed
	longer.index = textfile.NewIndex(f.Name, longer.Text)
	p := parser{file: &longer}
	return &longer, p.line(Span{len(f.Text) + 1, len(longer.Text)}, 0)
}

// Statements yields each statement and its line, in order.
func (f *File) Statements() iter.Seq2[Statement, *Line] {
	return func(yield func(Statement, *Line) bool) {
		for _, line := range f.Lines {
			for _, statement := range line.Statements {
				if !yield(statement, line) {
					return
				}
			}
		}
	}
}

func (f *File) countBad() (count int) {
	for statement := range f.Statements() {
		if _, bad := statement.(*Bad); bad {
			count++
		}
	}
	return count
}

// FindMisread finds, outside remarks, the mark of a byte that was not UTF-8.
func (f *File) FindMisread() (_ *Line, at Span, found bool) {
	const mark = string(utf8.RuneError)
	if !strings.Contains(f.Text, mark) {
		return nil, at, false
	}
	for _, line := range f.Lines {
		if !strings.Contains(f.Source(line.Span), mark) {
			continue
		}
		for _, token := range f.AppendTokens(nil, line.Body) {
			if i := strings.Index(f.Source(token.Span), mark); i >= 0 && token.Kind != RemarkToken {
				return line, Span{token.Start + i, token.Start + i + len(mark)}, true
			}
		}
	}
	return nil, at, false
}

// IsV2 reports whether the program is read without the keywords of BASIC 7.0.
func (f *File) IsV2() bool { return f.Dialect == C128 && f.keywords == basic2Keywords() }

// HasTrap reports whether the program has a TRAP.
func (f *File) HasTrap() bool { return f.hasTrap }

// Source gives the text of a span.
func (f *File) Source(at Span) string { return f.Text[at.Start:at.End] }

// Row gives the span of a line of the text, counting from 1, or of the nearest.
func (f *File) Row(row int) Span {
	start, end := f.index.Line(row)
	return Span{start, end}
}

// Place says where a span is.
func (f *File) Place(at Span) diag.Place { return f.index.Place(at.Start, at.End) }

// Places finds where spans are. Each takes time only for the way from the last, if that is on its line.
type Places struct {
	file           *File
	offset, column int
}

// Places starts a series of look-ups.
func (f *File) Places() *Places { return &Places{file: f} }

// Of says where a span is.
func (p *Places) Of(at Span) diag.Place {
	f := p.file
	row := f.index.LineAt(at.Start)
	if start := f.Row(row).Start; p.offset < start || p.offset > at.Start {
		p.offset, p.column = start, 0
	}
	p.offset, p.column = at.Start, p.column+utf8.RuneCountInString(f.Text[p.offset:at.Start])
	return diag.Place{File: f.Name, Line: row, Column: p.column + 1, Length: utf8.RuneCountInString(f.Source(at))}
}

// Offset is the reverse of Place, for a cursor.
func (f *File) Offset(cursor diag.Place) int { return f.index.Offset(cursor) }

// Message makes an error about a span.
func (f *File) Message(at Span, text, hint string) diag.Message {
	message := f.index.Message(at.Start, at.End)
	message.Text, message.Hint = text, hint
	return message
}
