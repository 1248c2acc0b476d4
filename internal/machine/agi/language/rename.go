package language

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/logic/compile"
	"phosphor/internal/machine/agi/logic/syntax"
	"phosphor/internal/machine/agi/resource"
)

func (a *analysis) Renamable(cursor diag.Place) (diag.Place, error) {
	m, err := a.nameAt(cursor)
	return m.Place(), err
}

func (a *analysis) nameAt(cursor diag.Place) (mention, error) {
	m, _ := a.mentionAt(cursor)
	switch {
	case a.session.Fault != nil:
		return m, fmt.Errorf("the project cannot be opened: %w", a.session.Fault)
	case m.symbol == nil:
		return m, errors.New("there is no defined name here")
	case m.isDefined() && !m.in.isFreeName(m.symbol.Name):
		return m, fmt.Errorf("the name %s has a meaning of its own", m.symbol.Name)
	case !m.isDefined() && (a.session.Dialect != syntax.Phosphor || prefixOf(m.symbol) == ""):
		return m, fmt.Errorf("%s is predefined; to call it something else, use #define", m.symbol.Name)
	}
	return m, nil
}

// prefixOf gives the part of a resource's or an item's name that cannot change, or "".
func prefixOf(symbol *compile.Symbol) string {
	if symbol.Definition.File == nil && (symbol.Kind.IsResource() || symbol.Kind == compile.Item) {
		return symbol.Kind.String() + "."
	}
	return ""
}

// renamer works out one renaming.
type renamer struct {
	*analysis
	authoring.Renaming
	symbol *compile.Symbol
	// name is the new one, and stem that without its prefix.
	name, stem string
	// owners are the logics, or the globals, that have the symbol's definition.
	owners []*compile.Unit
}

func (a *analysis) Rename(cursor diag.Place, name string) (authoring.Renaming, error) {
	m, err := a.nameAt(cursor)
	if err != nil {
		return authoring.Renaming{}, err
	}
	r := renamer{analysis: a, symbol: m.symbol, stem: strings.TrimPrefix(norm.NFC.String(name), prefixOf(m.symbol))}
	if r.name = prefixOf(m.symbol) + r.stem; r.name == m.symbol.Name {
		return authoring.Renaming{}, nil
	}
	if err := r.editSources(); err != nil {
		return authoring.Renaming{}, err
	}
	if err := r.moveResource(); err != nil {
		return authoring.Renaming{}, err
	}
	r.editLock()
	r.listPlaytestNames()
	return r.Renaming, nil
}

func (r *renamer) editSources() error {
	var places []diag.Place
	// others has the places where the old name means something else.
	others := map[diag.Place]*compile.Symbol{}
	for d := range r.documents() {
		if err := r.checkDocument(d); err != nil {
			return err
		}
		for m := range d.mentions() {
			switch {
			case m.symbol == nil || !strings.EqualFold(m.symbol.Name, r.symbol.Name):
			case !sameName(m.symbol, r.symbol):
				others[m.Place()] = m.symbol
			case m.in == nil:
				r.Edits = append(r.Edits[:0], authoring.Edit{Place: m.Place(), Text: r.stem})
			default:
				places = append(places, m.Place())
				if c, ok := d.(*cLike); ok && m.defines && slices.Contains(r.units(), c.unit) {
					r.owners = append(r.owners, c.unit)
				}
			}
		}
	}
	for _, place := range inOrder(places) {
		if other := others[place]; other != nil {
			return fmt.Errorf("at %s the name also stands for %s, in another logic", place, identify(other))
		}
		r.Edits = append(r.Edits, authoring.Edit{Place: place, Text: r.name})
	}
	return nil
}

// checkDocument refuses what would clash in a file that can see the name, and what
// might miss a use there.
func (r *renamer) checkDocument(d document) error {
	isLabel := r.symbol.Kind == compile.Label
	s, isScript := d.(script)
	if !isScript || !sameName(s.find(r.symbol.Name, isLabel), r.symbol) {
		return nil
	}
	file := s.source()
	switch taken := s.find(r.name, isLabel); {
	case r.stem == "" || !s.isFreeName(r.name):
		return fmt.Errorf("%q cannot be a name", r.name)
	case taken != nil && !sameName(taken, r.symbol):
		return fmt.Errorf("%s is taken by %s", r.name, identify(taken))
	case file.Errors != nil && (file.Text == "" || strings.Contains(strings.ToLower(file.Text), strings.ToLower(r.symbol.Name))):
		return fmt.Errorf("a use of %s could be missed until this is fixed: %w", r.symbol.Name, file.Errors[0])
	}
	return nil
}

func identify(symbol *compile.Symbol) string {
	if symbol.Definition.File == nil {
		return "the predefined " + symbol.Name
	}
	return fmt.Sprintf("the %s at %s", symbol.Name, symbol.Definition.Place())
}

// moveResource renames the file that gives a resource its name.
func (r *renamer) moveResource() error {
	prefix := prefixOf(r.symbol)
	if prefix == "" {
		return nil
	}
	if slices.ContainsFunc(r.session.Constants(), func(c compile.Constant) bool { return c.Name == r.name }) {
		return fmt.Errorf("%s is taken", r.name)
	}
	if r.stem == "" || strings.ContainsFunc(r.stem, func(c rune) bool { return !syntax.IsNameCharacter(c) }) {
		return fmt.Errorf("%q cannot be a name", r.name)
	}
	source := r.sourceOf(valueOf(r.symbol))
	if source == nil {
		return nil // an item
	}
	renamed := source.Renamed(r.stem)
	if slices.Contains(r.session.FilesIn(path.Dir(renamed)), renamed) {
		return fmt.Errorf("%s exists already", renamed)
	}
	r.Moves = map[string]string{source.Path: renamed}
	return nil
}

// editLock keeps a declared name's number. A removed name that had the new spelling
// gets the old one, so that its number stays out of use too.
func (r *renamer) editLock() {
	locked := r.session.LockedNames()
	for _, unit := range r.owners {
		key := compile.Key{Kind: r.symbol.Kind, Logic: int(unit.Number)}
		if unit == r.session.Compiled.Globals {
			key.Logic = compile.Global
		}
		for _, change := range [...][2]string{{r.symbol.Name, r.name}, {r.name, r.symbol.Name}} {
			key.Name = change[0]
			for _, place := range locked[key] {
				r.Edits = append(r.Edits, authoring.Edit{Place: place, Text: change[1]})
			}
		}
	}
}

// listPlaytestNames follows the rules by which a built game finds its names.
func (r *renamer) listPlaytestNames() {
	r.Names = map[string]string{}
	if r.symbol.Kind == compile.Label {
		return
	}
	if r.symbol.Definition.File == nil || slices.Contains(r.owners, r.session.Compiled.Globals) {
		r.Names[r.symbol.Name] = r.name
	}
	for _, unit := range r.session.Compiled.Logics {
		given := r.session.Names[resource.ID{Kind: resource.KindLogic, Number: unit.Number}]
		if r.symbol.Definition.File == nil && valueOf(r.symbol) == (value{compile.Logic, int(unit.Number)}) {
			for _, own := range unit.AllSymbols() {
				r.Names[given+"."+own.Name] = r.stem + "." + own.Name
			}
		}
		if !slices.Contains(r.owners, unit) {
			continue
		}
		numbered := fmt.Sprint("logic", unit.Number, ".")
		r.Names[numbered+r.symbol.Name], r.Names[given+"."+r.symbol.Name] = numbered+r.name, given+"."+r.name
		switch {
		case r.isUsedElsewhere(r.symbol.Name):
		case r.isUsedElsewhere(r.name):
			r.Names[r.symbol.Name] = numbered + r.name
		default:
			r.Names[r.symbol.Name] = r.name
		}
	}
}

// isUsedElsewhere reports whether the globals, or a logic that lacks the symbol, have a name.
func (r *renamer) isUsedElsewhere(name string) bool {
	return slices.ContainsFunc(r.units(), func(unit *compile.Unit) bool {
		return !slices.Contains(r.owners, unit) && unit.Find(name, compile.Number) != nil
	})
}
