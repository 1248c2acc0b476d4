package language

import (
	"slices"
	"strings"

	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/logic/compile"
	"phosphor/internal/machine/agi/project"
)

func (a *analysis) Definition(cursor diag.Place) diag.Place {
	m, ok := a.mentionAt(cursor)
	switch {
	case !ok:
		return diag.Place{}
	case m.isDefined():
		return m.symbol.Definition.Place()
	case m.defines:
		return m.Place()
	case m.kind == includeKind:
		return diag.Place{File: m.text}
	case m.kind.IsResource():
		if source := a.sourceOf(m.value); source != nil {
			return diag.Place{File: source.Path}
		}
	}
	if definition, ok := a.definingMention(m); ok {
		return definition.Place()
	}
	if symbol := nameOf(m); symbol != nil {
		return symbol.Definition.Place()
	}
	return diag.Place{}
}

// definingMention finds where a message, a word or an item is brought in. Among
// several it prefers the one that is written like the mention.
func (a *analysis) definingMention(m mention) (found mention, ok bool) {
	var documents []document
	switch m.kind {
	case groupKind:
		documents = append(documents, a.document(project.WordsFile))
	case compile.Item:
		documents = append(documents, a.document(project.ItemsFile))
	case compile.Message:
		documents = append(documents, m.in)
		if d, isCLike := m.in.(*cLike); isCLike {
			for _, file := range d.unit.Files {
				documents = append(documents, &cLike{a, file, d.unit, d.globals})
			}
		}
	}
	for _, d := range documents {
		if d == nil {
			continue
		}
		for other := range d.mentions() {
			// A #define for a message only names its number.
			if other.defines && other.value == m.value && (other.symbol == nil || other.text != "" || m.kind != compile.Message) {
				if !ok || strings.EqualFold(other.spelling(), m.spelling()) {
					found, ok = other, true
				}
			}
		}
	}
	return found, ok
}

// spelling gives a mention's name, or its text without quotes.
func (m mention) spelling() string {
	if m.symbol != nil {
		return m.symbol.Name
	}
	return strings.Trim(m.File.Slice(m.Span), `"`)
}

// sourceOf gives the file that a resource is made from, or nil.
func (a *analysis) sourceOf(v value) *project.Source {
	return a.findSource(func(s project.Source) bool { return v == value{compile.KindOf(s.ID.Kind), int(s.ID.Number)} })
}

func (a *analysis) sourceAt(file string) *project.Source {
	return a.findSource(func(s project.Source) bool { return s.Path == file })
}

func (a *analysis) findSource(matches func(project.Source) bool) *project.Source {
	if at := slices.IndexFunc(a.session.Sources, matches); at >= 0 {
		return &a.session.Sources[at]
	}
	return nil
}

func (a *analysis) References(cursor diag.Place) []diag.Place {
	target, ok := a.mentionAt(cursor)
	if !ok {
		return nil
	}
	var places []diag.Place
	for d := range a.documents() {
		for m := range d.mentions() {
			if target.isMeantBy(m) {
				places = append(places, m.Place())
			}
		}
	}
	return inOrder(places)
}

// isMeantBy reports whether another mention is a use of this one. A name that a
// source defines is meant only by itself; anything else by whatever has its value.
func (m mention) isMeantBy(other mention) bool {
	switch {
	case m.isDefined() || m.kind == compile.Number || m.kind == compile.Text:
		return sameName(m.symbol, other.symbol) && !other.defines
	case other.value != m.value || other.defines && !other.isDefined():
		return false
	case m.kind == compile.Message:
		return m.in.main() == other.in.main() && other.text == ""
	}
	return m.text == other.text
}

// inOrder sorts places, and drops the repeats that a shared file gives.
func inOrder(places []diag.Place) []diag.Place {
	slices.SortFunc(places, diag.Place.Compare)
	return slices.Compact(places)
}
