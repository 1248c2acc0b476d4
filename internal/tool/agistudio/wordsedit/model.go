// Package wordsedit serves the editor of words.txt.
package wordsedit

import (
	"cmp"
	"fmt"
	"slices"

	"phosphor/internal/console/font"
	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/notation"
	"phosphor/internal/machine/agi/parser"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/machine/agi/text"
	"phosphor/internal/tool/agistudio/xref"
)

// File is words.txt as the editor has it.
type File struct {
	Path string `json:"path"`
	Text string `json:"text"`
}

// Model is the dictionary, in the order of its groups' numbers.
type Model struct {
	Groups []Group `json:"groups"`
}

// Group is a set of synonyms.
type Group struct {
	Number uint16 `json:"number"`
	// Role explains a group that means something to the parser itself.
	Role  string `json:"role,omitempty"`
	Words []Word `json:"words"`
}

// Word is one spelling.
type Word struct {
	Text string `json:"text"`
	Line int    `json:"line"`
	// Flaw says why the parser can never find it.
	Flaw string `json:"flaw,omitempty"`
}

func roleOf(group uint16) string {
	switch group {
	case parser.Ignored:
		return "The parser drops these words."
	case parser.AnyWord:
		return "In a said test, this stands for any one word."
	case parser.RestOfLine:
		return "In a said test, this stands for the rest of the line."
	}
	return ""
}

const maxWords = 100_000

// Read gives the model of a text.
func Read(file File, page *font.CodePage) (Model, error) {
	words, err := notation.OutlineWords(file.Path, file.Text, page)
	if err != nil {
		return Model{}, err
	}
	if len(words) > maxWords {
		return Model{}, diag.Errorf(diag.Place{File: file.Path}, "this editor shows up to %d words, which is more than a game can hold", maxWords)
	}
	first := make(map[string]notation.PlacedWord, len(words))
	for _, word := range slices.Backward(words) {
		first[word.Text] = word
	}
	slices.SortStableFunc(words, func(a, b notation.PlacedWord) int { return cmp.Compare(a.Group, b.Group) })
	groups := []Group{}
	for i, word := range words {
		if i == 0 || word.Group != words[i-1].Group {
			groups = append(groups, Group{Number: word.Group, Role: roleOf(word.Group)})
		}
		flaw := flawOf(word.Text, page)
		if found := first[word.Text]; found != word {
			flaw = fmt.Sprintf("it is in group %d already, on line %d, and the parser finds only that one", found.Group, found.Line)
		}
		group := &groups[len(groups)-1]
		group.Words = append(group.Words, Word{xref.Decode([]byte(word.Text), page), word.Line, flaw})
	}
	return Model{groups}, nil
}

// flawOf asks the parser whether typing a word would find it.
func flawOf(spelling string, page *font.CodePage) string {
	const anyGroup = 2
	alone := &resource.Dictionary{Entries: []resource.Word{{Text: spelling, Group: anyGroup}}}
	switch sentence := parser.Parse([]byte(spelling), alone, page); {
	case len(spelling) > text.Columns:
		return fmt.Sprintf("it is longer than the input line, which holds %d characters at most", text.Columns)
	case len(sentence) == 1 && sentence[0].Group == anyGroup:
		return ""
	case string(parser.Lower([]byte(spelling), page)) != spelling:
		return "it has a capital letter, and the parser puts what is typed in lower case"
	}
	return "the parser takes punctuation and spare spaces out of what is typed, so spell it without them"
}
