package language

import (
	"fmt"
	"iter"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/machine/m68k/asm"
	"phosphor/internal/machine/m68k/asm/include"
)

// mentionsOf goes through all that have a key, in the program and in one more text.
func (a *analysis) mentionsOf(key string, own *text) iter.Seq2[*text, mention] {
	texts := []*text{own}
	for _, file := range a.built().files.All() {
		if file.IsSource() && file != own.file {
			texts = append(texts, a.text(file))
		}
	}
	return func(yield func(*text, mention) bool) {
		for _, t := range texts {
			for _, m := range t.mentions {
				if m.key == key && !yield(t, m) {
					return
				}
			}
		}
	}
}

func (a *analysis) Definition(cursor diag.Place) diag.Place {
	own, at, ok := a.mentionAt(cursor)
	if own == nil {
		return diag.Place{}
	}
	if file := a.includedAt(own.file, cursor.Line); file != nil && (!ok || at.role != defined) {
		return diag.Place{File: file.Path, Line: 1, Column: 1}
	}
	if !ok {
		return diag.Place{}
	}
	// Of several definitions in the text, the one that was assembled is best.
	var best diag.Place
	symbol := a.built().symbols()[at.key]
	for t, m := range a.mentionsOf(at.key, own) {
		if source := (asm.Source{File: t.file, Line: m.line}); source == symbol.Written || source == symbol.Called {
			return t.place(m)
		} else if m.role == defined && best.Line == 0 {
			best = t.place(m)
		}
	}
	if symbol.Called.File != nil {
		return symbol.Called.Place() // a macro has put the name together
	}
	return best
}

func (a *analysis) includedAt(file *include.File, number int) *include.File {
	line := asm.Code(file.Line(number))
	if operationOf(line) != "include" {
		return nil
	}
	included, _ := a.built().files.Find(strings.Trim(line[asm.Split(line).Operation.To:], " \t\"'"), file) // nil if there is none
	return included
}

func (a *analysis) References(cursor diag.Place) (places []diag.Place) {
	own, at, ok := a.mentionAt(cursor)
	if !ok {
		return nil
	}
	for t, m := range a.mentionsOf(at.key, own) {
		if m.role != defined {
			places = append(places, t.place(m))
		}
	}
	return places
}

func (a *analysis) Outline(name string) (outline []authoring.Symbol) {
	file := a.file(name)
	if file == nil {
		return nil
	}
	t, routine := a.text(file), -1
	for _, m := range t.mentions {
		macro := t.macroAt(m.line)
		if m.role != defined || macro != nil && !strings.HasPrefix(m.key, operationPrefix) {
			continue
		}
		entry := authoring.Symbol{Name: include.Shown(t.name(m)), Class: authoring.Label, Place: here(t.place(m), diag.Place{File: name})}
		if s, ok := a.built().symbols()[m.key]; ok {
			entry.Class, entry.Detail = classes[s.Kind], detail(s)
		}
		switch {
		case isLocal(entry.Name) && routine >= 0 && macro == nil:
			outline[routine].Children = append(outline[routine].Children, entry)
			outline[routine].LastLine = max(outline[routine].LastLine, m.line)
			continue
		case macro != nil:
			entry.LastLine = macro.last
		}
		if routine >= 0 {
			outline[routine].LastLine, routine = lastCodeLine(file, m.line-1), -1
		}
		if t.name(m) == m.owner && macro == nil {
			routine = len(outline)
		}
		outline = append(outline, entry)
	}
	if routine >= 0 {
		outline[routine].LastLine = lastCodeLine(file, file.LineCount())
	}
	return outline
}

func lastCodeLine(file *include.File, line int) int {
	for line > 1 && asm.Code(file.Line(line)) == "" {
		line--
	}
	return line
}

var classes = map[asm.Kind]authoring.Class{
	asm.Label: authoring.Label, asm.Constant: authoring.Constant, asm.Field: authoring.Variable, asm.Variable: authoring.Variable,
	asm.Text: authoring.Text, asm.Register: authoring.Variable, asm.RegisterList: authoring.Variable, asm.Macro: authoring.Function,
}

// detail gives a symbol's value in a few characters.
func detail(s asm.Symbol) string {
	switch {
	case s.Kind == asm.Label:
		return fmt.Sprintf("$%06X", uint32(s.Value))
	case s.Kind.IsNumber():
		return fmt.Sprintf("%d ($%X)", s.Value, uint32(s.Value))
	}
	return include.Shown(s.Text)
}

// Formatter gives none: assembly sources have no one layout, and a space can change a meaning.
func (a *analysis) Formatter(string) authoring.Formatter { return nil }
