package authoring

import (
	"phosphor/internal/console"
	"phosphor/internal/diag"
)

// Language tells editors about a toolchain's sources.
type Language interface {
	// Analyze studies a folder that [Toolchain.Open] has recognised, even with an error.
	Analyze(console.Source) Analysis
	// AnalyzeAlone studies a file that is in no project. It returns nil unless the
	// name is that of one of the language's sources.
	AnalyzeAlone(folder console.Source, file string) Analysis
}

// Analysis is what is known of some sources, however half-typed they are. It
// serves one goroutine at a time.
//
// Paths are relative to the folder, with forward slashes. Places count in a file's
// text as textfile.Read gives it. A cursor is a place without a length, and stands
// before its column. Where there is nothing to say, a result is the zero value.
type Analysis interface {
	// Update takes in a file that an editor has opened or changed. It may assume
	// that no other has changed. It is called at each keystroke, so it is quick.
	Update(file string)
	// Messages are the errors and warnings that `check` would give.
	Messages() diag.List

	// Complete gives all that may replace a place around the cursor. Editors
	// narrow that down by what has been typed.
	Complete(cursor diag.Place) (diag.Place, []Completion)
	// Describe says what is at the cursor, and how far it reaches.
	Describe(cursor diag.Place) (diag.Place, Description)
	// Signature describes the call whose operands are being typed.
	Signature(cursor diag.Place) Signature
	Definition(cursor diag.Place) diag.Place
	// References lists the uses of what is at the cursor, without its definition.
	References(cursor diag.Place) []diag.Place
	Outline(file string) []Symbol

	// Renamable finds the name at the cursor, or says why it cannot be changed.
	Renamable(cursor diag.Place) (diag.Place, error)
	// Rename changes that name throughout, or says why the meaning would change too.
	Rename(cursor diag.Place, name string) (Renaming, error)
	// Formatter gives nil for a file that has no standard layout.
	Formatter(file string) Formatter
}

// Formatter lays out a text whose lines end in "\n", and keeps the bytes of its
// strings and comments. Its error is a [diag.List] of syntax errors, or a
// warning alone, which says why the text stays as it is.
type Formatter func(text string) (string, error)

// Class is a broad kind of thing, by which editors choose an icon.
type Class uint8

// The classes.
const (
	Keyword Class = iota
	Function
	Variable
	Constant
	Label
	Text
	File
)

// Description is plain text about one thing.
type Description struct {
	// Code is how the thing is written or what it stands for, in the source language.
	Code string
	// Prose says what it means, in paragraphs.
	Prose []string
}

// Completion is one thing that may be typed.
type Completion struct {
	Text  string
	Class Class
	Description
	// Template, if there is one, is a fuller Text with blanks to fill in. Its odd
	// elements name the blanks, as in {"draw(", "object", ");"}.
	Template []string
}

// Signature is a call's description, whose Code holds each of Operands in turn.
type Signature struct {
	Description
	Operands []string
	// Active is the index of the operand at the cursor.
	Active int
}

// Symbol is a line of a file's outline.
type Symbol struct {
	Name, Detail string
	Class        Class
	Place        diag.Place
	// LastLine ends the text that belongs to the symbol, if that goes on below Place.
	LastLine int
	Children []Symbol
}

// Renaming is all that changes with a name.
type Renaming struct {
	Edits []Edit
	// Moves gives files their new paths, after the edits.
	Moves map[string]string
	// Names gives the new spelling of each name that playtests may have used.
	Names map[string]string
}

// Edit replaces the text at a place.
type Edit struct {
	Place diag.Place
	Text  string
}
