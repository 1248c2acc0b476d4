package textfile

import (
	"slices"
	"strings"
	"sync"

	"phosphor/internal/diag"
)

// Index turns offsets into places and back, in a text whose lines end in "\n". It
// costs nothing until it is asked, and goroutines may share it.
type Index struct {
	name, text string
	// starts gives the offset of each line, and that of one more.
	starts func() []int
}

// NewIndex makes the index of a file's text.
func NewIndex(name, text string) *Index {
	return &Index{name, text, sync.OnceValue(func() []int {
		starts := make([]int, 1, strings.Count(text, "\n")+2)
		for line := range strings.SplitSeq(text, "\n") {
			starts = append(starts, starts[len(starts)-1]+len(line)+1)
		}
		return starts
	})}
}

// Line bounds a line without its end, counting from 1, or else the nearest.
func (x *Index) Line(number int) (start, end int) {
	starts := x.starts()
	number = min(max(number, 1), len(starts)-1)
	return starts[number-1], starts[number] - 1
}

// LineAt gives the number of the line that holds an offset.
func (x *Index) LineAt(offset int) int {
	number, _ := slices.BinarySearch(x.starts(), offset+1)
	return number
}

// Message starts a message about the bytes from start to end: it has the line that
// they start on, and their place within it.
func (x *Index) Message(start, end int) diag.Message {
	number := x.LineAt(start)
	from, to := x.Line(number)
	line := x.text[from:to]
	return diag.Message{Place: diag.InLine(x.name, number, line, start-from, min(end, to)-from), Source: line}
}

// Place is that of [Index.Message].
func (x *Index) Place(start, end int) diag.Place { return x.Message(start, end).Place }

// Offset is the reverse of Place, for a cursor. One that is past an end gives that end.
func (x *Index) Offset(cursor diag.Place) int {
	start, end := x.Line(cursor.Line)
	column := 1
	for i := range x.text[start:end] {
		if column >= cursor.Column {
			return start + i
		}
		column++
	}
	return end
}
