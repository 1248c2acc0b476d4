package toolchain

import (
	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/machine/m68k"
	"phosphor/internal/machine/m68k/disasm"
)

// decompile gives a binary a text to be debugged in.
func decompile(game console.Game) *authoring.SourceMap {
	source := disasm.Disassemble(game.(*m68k.Game).Image(), 0)
	m := &authoring.SourceMap{Files: []authoring.SourceFile{{Path: "rom.asm", Text: source.Text, Generated: true}}}
	m.Spots = make([]authoring.Spot, 0, len(source.Instructions))
	for _, line := range source.Instructions {
		at := console.Address(line.Address)
		m.Spots = append(m.Spots, authoring.Spot{Address: at, Line: line.Number, Column: 2, Start: true})
		if line.Called && line.Label != "" {
			m.Units = append(m.Units, authoring.Unit{Name: line.Label, From: at})
		}
	}
	closeUnits(m)
	return m
}
