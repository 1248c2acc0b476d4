package toolchain

import (
	"cmp"
	"slices"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/machine/m68k/asm"
	"phosphor/internal/machine/m68k/asm/include"
)

const addressMask = asm.MaxImage - 1

// sourceMap places a macro's instructions at its call, which so is one step.
func sourceMap(program *asm.Program) *authoring.SourceMap {
	m := &authoring.SourceMap{Spots: make([]authoring.Spot, 0, program.StatementCount())}
	indexes := map[*include.File]int{}
	for s := range program.Statements() {
		if s.Kind != asm.Instruction {
			continue
		}
		file := s.Called.File
		if _, ok := indexes[file]; !ok {
			indexes[file] = len(m.Files)
			m.Files = append(m.Files, authoring.SourceFile{Path: file.Path, Text: include.Shown(file.Plain())})
		}
		place := s.Called.Place()
		m.Spots = append(m.Spots, authoring.Spot{
			Address: console.Address(s.Address & addressMask),
			File:    indexes[file], Line: place.Line, Column: place.Column, Length: place.Length, Start: s.First,
		})
	}
	// Code under obj runs at other addresses than it is stored at, and may share them.
	slices.SortStableFunc(m.Spots, func(x, y authoring.Spot) int { return cmp.Compare(x.Address, y.Address) })
	m.Spots = slices.CompactFunc(m.Spots, func(x, y authoring.Spot) bool { return x.Address == y.Address })

	for s := range program.Symbols() {
		at := console.Address(s.Value & addressMask)
		if _, isCode := m.Find(at); isCode && s.Kind == asm.Label && s.Owner == "" {
			m.Units = append(m.Units, authoring.Unit{Name: s.Name, From: at})
		}
	}
	closeUnits(m)
	return m
}

// closeUnits lets each unit reach to the next. Of labels at one address, the first names it.
func closeUnits(m *authoring.SourceMap) {
	slices.SortStableFunc(m.Units, func(x, y authoring.Unit) int { return cmp.Compare(x.From, y.From) })
	m.Units = slices.CompactFunc(m.Units, func(x, y authoring.Unit) bool { return x.From == y.From })
	for i := range m.Units {
		if i+1 < len(m.Units) {
			m.Units[i].To = m.Units[i+1].From - 1
		} else {
			m.Units[i].To = m.Spots[len(m.Spots)-1].Address
		}
	}
}
