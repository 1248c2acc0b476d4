package project

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/machine/agi"
	"phosphor/internal/machine/agi/interp"
	"phosphor/internal/machine/agi/logic"
	"phosphor/internal/machine/agi/logic/compile"
	"phosphor/internal/machine/agi/logic/decompile"
	"phosphor/internal/machine/agi/logic/syntax"
	"phosphor/internal/machine/agi/opcode"
	"phosphor/internal/machine/agi/resource"
)

// mapper gathers a source map, a logic at a time and in the order of their numbers.
type mapper struct {
	authoring.SourceMap
	files map[string]int
	game  *resource.Game
	about decompile.Game
	// number is that of the logic in hand.
	number     uint8
	decompiler *decompile.Decompiler
}

func newMapper(game *resource.Game, settings Settings) *mapper {
	// Without its words or items, a game's text has their numbers.
	words, _ := game.Words()
	items, _ := game.Items()
	about := decompile.Game{Version: settings.Rules(), Page: settings.Page(), Words: words, Items: items}
	m := &mapper{files: map[string]int{}, game: game, about: about, decompiler: decompile.New(about)}
	for name, operand := range logic.Reserved() {
		m.Reserved = appendVariable(m.Reserved, name, compile.Kind(operand.Kind), int(operand.Number))
	}
	return m
}

// mapGame maps a game that has no sources to its decompiled text.
func mapGame(opened console.Game) *authoring.SourceMap {
	game := opened.(*agi.Game).Game
	m := newMapper(game, SettingsOf(game))
	for _, number := range game.Numbers(resource.KindLogic) {
		m.begin(number, "")
		m.addDecompiled()
	}
	return &m.SourceMap
}

// sourceMap maps the game that was packed from b.
func (b *Built) sourceMap(game *agi.Game) *authoring.SourceMap {
	m := newMapper(game.Game, b.Settings)
	m.Globals = slices.DeleteFunc(variablesOf(b.Compiled.Globals), func(v console.Variable) bool { return slices.Contains(m.Reserved, v) })
	for _, number := range game.Numbers(resource.KindLogic) {
		unit := m.begin(number, b.Names[resource.ID{Kind: resource.KindLogic, Number: number}])
		compiled := slices.IndexFunc(b.Compiled.Logics, func(u *compile.Unit) bool { return u.Number == number && u.Logic != nil })
		switch assembly := b.Assembled[number]; {
		case compiled >= 0:
			unit.Locals = variablesOf(b.Compiled.Logics[compiled])
			m.addCompiled(b.Compiled.Logics[compiled])
		case assembly != nil:
			m.addAssembled(assembly.Program, b.tree)
		default:
			m.addDecompiled()
		}
	}
	return &m.SourceMap
}

func (m *mapper) begin(number uint8, name string) *authoring.Unit {
	m.number = number
	m.Units = append(m.Units, authoring.Unit{
		Name: strings.TrimSpace(fmt.Sprintf("logic %d %s", number, name)), Prefix: fmt.Sprintf("logic%d.", number),
		From: interp.AddressOf(number, 0), To: interp.AddressOf(number, math.MaxUint16),
	})
	return &m.Units[len(m.Units)-1]
}

func (m *mapper) addFile(file authoring.SourceFile) {
	if _, known := m.files[file.Path]; !known {
		m.files[file.Path] = len(m.Files)
		m.Files = append(m.Files, file)
	}
}

func (m *mapper) addSpot(offset int, place diag.Place, start bool) {
	m.Spots = append(m.Spots, authoring.Spot{
		Address: interp.AddressOf(m.number, offset), File: m.files[place.File],
		Line: place.Line, Column: place.Column, Length: place.Length, Start: start,
	})
}

// addCompiled gives an if no spot of its own: the interpreter runs only its tests.
func (m *mapper) addCompiled(unit *compile.Unit) {
	var statement syntax.Location
	unbegun, line := false, 0
	for _, mapping := range unit.Map {
		if !mapping.IsTest && mapping.Location != statement {
			statement, unbegun = mapping.Location, true
		}
		if !mapping.IsTest && unit.Logic.Code[mapping.Offset] == opcode.If {
			continue
		}
		m.addFile(authoring.SourceFile{Path: mapping.File.Name, Text: mapping.File.Text})
		place := mapping.Place()
		text := mapping.File.Slice(mapping.Span)
		implied := text == "" || text == "}" || strings.EqualFold(text, "else")
		m.addSpot(int(mapping.Offset), place, !implied && (unbegun || mapping.IsTest && place.Line != line))
		unbegun, line = false, place.Line
	}
	// A debugger waits for the game's first statement, so an empty logic 0 has its return for one.
	if m.number == 0 && len(m.Spots) == 1 {
		m.Spots[0].Start = true
	}
}

func (m *mapper) addAssembled(program *logic.Program, files *tree) {
	eachInstruction(program, func(offset int, place diag.Place, _ bool) {
		if _, known := m.files[place.File]; !known {
			text, _ := files.readText(place.File) // it was read a moment ago, and lines serve without it
			m.addFile(authoring.SourceFile{Path: place.File, Text: text})
		}
		m.addSpot(offset, place, true)
	})
}

// addDecompiled leaves a damaged logic without a text.
func (m *mapper) addDecompiled() {
	code, err := m.game.Logic(m.number)
	if err != nil {
		return
	}
	program, err := logic.Decode(code, m.about.Version)
	if err != nil {
		return
	}
	source, err := decompileLogic(m.decompiler, m.number, code)
	if err != nil {
		return
	}
	m.addFile(authoring.SourceFile{Path: source.path, Text: string(source.Text), Generated: true})
	previous := 0
	eachInstruction(program, func(offset int, _ diag.Place, isJump bool) {
		at := source.locate(offset)
		implied := isJump && strings.HasPrefix(at.Source[at.Column-1:], "}")
		m.addSpot(offset, at.Place, at.Line != previous && !implied)
		if !implied {
			previous = at.Line
		}
	})
}

// eachInstruction visits what the interpreter runs: commands, jumps and tests.
func eachInstruction(program *logic.Program, visit func(offset int, place diag.Place, isJump bool)) {
	for _, s := range program.Statements {
		if s.Kind == logic.Do || s.Kind == logic.Goto {
			visit(s.Offset, s.Place, s.Kind == logic.Goto)
		}
		for _, term := range s.Terms {
			for _, test := range term.Tests {
				visit(test.Offset, test.Place, false)
			}
		}
	}
}

func variablesOf(unit *compile.Unit) (variables []console.Variable) {
	for _, symbol := range unit.AllSymbols() {
		variables = appendVariable(variables, symbol.Name, symbol.Kind, symbol.Number)
	}
	return variables
}

// appendVariable adds a name if it is that of a variable, a flag or a string.
func appendVariable(list []console.Variable, name string, kind compile.Kind, number int) []console.Variable {
	if kind != compile.Variable && kind != compile.Flag && kind != compile.String {
		return list
	}
	return append(list, console.Variable{Name: name, Note: fmt.Sprintf("%c%d", kind, number)})
}
