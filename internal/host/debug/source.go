package debug

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
)

// Place is an instruction and its source.
type Place struct {
	Address console.Address
	Unit    authoring.Unit
	// File is nil for code that has no source.
	File         *authoring.SourceFile
	Line, Column int
}

// String gives "file:line", or else the unit and, unless that has but one, the address.
func (p Place) String() string {
	switch {
	case p.File == nil && p.Unit.Name != "" && p.Unit.From == p.Unit.To:
		return p.Unit.Name
	case p.File == nil:
		return strings.TrimSpace(fmt.Sprintf("%s at 0x%X", p.Unit.Name, p.Address))
	}
	return fmt.Sprintf("%s:%d", p.File.Path, p.Line)
}

// InUnit is [Place.String] with the name of the unit, if there is one that it does not give.
func (p Place) InUnit() string {
	if p.File == nil || p.Unit.Name == "" {
		return p.String()
	}
	return p.String() + " in " + p.Unit.Name
}

// Title is what a list of calls names a place by: its unit, or without one the place itself.
func (p Place) Title() string { return cmp.Or(p.Unit.Name, p.String()) }

// Locate finds the source of an instruction.
func (s *Session) Locate(at console.Address) Place {
	place := Place{Address: at, Unit: s.Sources.UnitAt(at)}
	if spot, ok := s.Sources.Find(at); ok {
		place.File, place.Line, place.Column = &s.Sources.Files[spot.File], spot.Line, spot.Column
	}
	return place
}

// Stack gives the instruction that is about to run, or that waits for the
// player, and then the calls that led there. It is empty if no code is running.
func (s *Session) Stack() (stack []Place) {
	for _, at := range s.machine.Stack() {
		stack = append(stack, s.Locate(at))
	}
	return stack
}

// Disassemble lists the stretch of code that holds an address.
func (s *Session) Disassemble(at console.Address) []console.Instruction {
	return s.machine.Disassemble(at)
}

// FindFile finds a source by its path, by the end of that, or by the number or
// the name in a file name such as 002-meadow.lgc. Letter case plays no part.
func (s *Session) FindFile(name string) (*authoring.SourceFile, error) {
	var found []*authoring.SourceFile
	var paths []string
	for i := range s.Sources.Files {
		file := &s.Sources.Files[i]
		if file.Path == name {
			return file, nil
		}
		if answersTo(strings.ToLower(file.Path), strings.ToLower(path.Clean(strings.ReplaceAll(name, `\`, "/")))) {
			found, paths = append(found, file), append(paths, file.Path)
		}
	}
	switch len(found) {
	case 0:
		return nil, fmt.Errorf("no source with code is named %s", name)
	case 1:
		return found[0], nil
	}
	return nil, fmt.Errorf("%s could be any of %s", name, strings.Join(paths, ", "))
}

// FindUnit finds the source of a unit's first instruction, by the unit's name in any letter case.
func (s *Session) FindUnit(name string) (_ Place, ok bool) {
	at := slices.IndexFunc(s.Sources.Units, func(unit authoring.Unit) bool { return strings.EqualFold(unit.Name, name) })
	if at < 0 {
		return Place{}, false
	}
	place := s.Locate(s.Sources.Units[at].From)
	return place, place.File != nil
}

func answersTo(file, name string) bool {
	stem := strings.TrimSuffix(path.Base(file), path.Ext(file))
	digits, rest, _ := strings.Cut(stem, "-")
	if number, err := strconv.Atoi(digits); err == nil && (name == rest || name == strconv.Itoa(number)) {
		return true
	}
	return name == stem || strings.HasSuffix("/"+file, "/"+name) || strings.HasSuffix(name, "/"+file)
}

// statementsAt finds the first statement at or after a place in a file. If
// several units include the file, each has its own.
func (s *Session) statementsAt(file *authoring.SourceFile, line, column int) (found []authoring.Spot) {
	for _, spot := range s.Sources.Spots {
		place := []int{spot.Line, spot.Column}
		if !spot.Start || &s.Sources.Files[spot.File] != file || slices.Compare(place, []int{line, column}) < 0 {
			continue
		}
		if len(found) > 0 && slices.Compare(place, []int{found[0].Line, found[0].Column}) < 0 {
			found = found[:0]
		}
		if len(found) == 0 || found[0].Line == spot.Line && found[0].Column == spot.Column {
			found = append(found, spot)
		}
	}
	return found
}

// midLine finds the instructions that have a source, and do not begin a line of it.
func midLine(sources *authoring.SourceMap) map[console.Address]bool {
	within := map[console.Address]bool{}
	var last authoring.Spot
	for _, spot := range sources.Spots {
		if spot.Start && (spot.Line != last.Line || spot.File != last.File || spot.Column <= last.Column) {
			delete(within, spot.Address)
		} else {
			within[spot.Address] = true
		}
		if spot.Start {
			last = spot
		}
	}
	return within
}

// beginsLine takes each instruction that has no source as a line.
func (s *Session) beginsLine(at console.Address) bool { return !s.midLine[at] }
