package textfile_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/diag"
	"phosphor/internal/property"
	"phosphor/internal/textfile"
)

func TestAMessageStopsAtItsLinesEnd(t *testing.T) {
	got := textfile.NewIndex("f", "a\nЯ é!\nb").Message(len("a\nЯ "), len("a\nЯ é!\nb"))
	if want := (diag.Message{Place: diag.Place{File: "f", Line: 2, Column: 3, Length: 2}, Source: "Я é!"}); got != want {
		t.Errorf("got %#v", got)
	}
}

func TestACursorPastAnEndGivesThatEnd(t *testing.T) {
	index := textfile.NewIndex("f", "ab\ncd")
	for cursor, want := range map[diag.Place]int{
		{Line: -1, Column: -1}:                   0,
		{Line: 1, Column: 9}:                     2,
		{Line: math.MaxInt, Column: 1}:           3,
		{Line: math.MaxInt, Column: math.MaxInt}: 5,
	} {
		if got := index.Offset(cursor); got != want {
			t.Errorf("%v gives %d, want %d", cursor, got, want)
		}
	}
}

func TestOffsetUndoesPlace(t *testing.T) {
	texts := rapid.StringOf(rapid.SampledFrom([]rune("aЯ😀\n")))
	property.Check(t, func(t *rapid.T) {
		before := texts.Draw(t, "before")
		index := textfile.NewIndex("f", before+texts.Draw(t, "after"))
		if place := index.Place(len(before), len(before)); index.Offset(place) != len(before) {
			t.Fatalf("%v gives %d, want %d", place, index.Offset(place), len(before))
		}
	})
}
