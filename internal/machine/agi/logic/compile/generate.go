package compile

import (
	"slices"

	"phosphor/internal/machine/agi/logic"
	"phosphor/internal/machine/agi/logic/syntax"
	"phosphor/internal/machine/agi/opcode"
)

// generator makes the code of one logic after another, and reuses its memory.
type generator struct {
	*scope
	file    *syntax.File // that of the statement at hand
	program logic.Program
	table   messageTable
	labels  map[string]*namedLabel
	jumps   []namedJump
	loops   []loop
	unknown map[string]bool // what has been reported as such

	// locations has one entry for each of the program's statements and tests, in
	// their order. Their places are worked out only if encoding fails.
	locations []syntax.Location
	// The program's lists are slices of these, and the unit's a copy.
	operands []byte
	words    []uint16
	tests    []logic.Test
	terms    []logic.Term
	uses     []Use
	lookups  []lookup
	// open is the condition being gathered.
	open openCondition
}

type loop struct{ start, end logic.Label }

// generate returns what a later build can use again, which is nil after any message.
func (g *generator) generate(s *scope) *output {
	*g = generator{
		scope: s, file: s.Files[0],
		program: logic.Program{Statements: g.program.Statements[:0]},
		labels:  map[string]*namedLabel{}, unknown: map[string]bool{},
		locations: g.locations[:0], operands: g.operands[:0], words: g.words[:0], tests: g.tests[:0], terms: g.terms[:0],
		uses: g.uses[:0], lookups: g.lookups[:0], table: g.table,
	}
	if s.runaway() {
		return nil
	}
	names := len(s.Symbols)
	g.placeMessages()
	g.statements(g.file.Body)
	if !s.noReturn && g.program.RunsOffTheEnd() {
		end := int32(len(g.file.Text))
		g.emit(syntax.Span{Start: end, End: end}, opcode.Return)
	}
	g.checkJumps()
	g.Uses = slices.Concat(g.Uses, g.uses)
	if !g.failed && !g.outer.failed {
		g.encode()
	}
	if s.Logic == nil || len(s.messages) > 0 || s.redefinesTruth() {
		return nil
	}
	return &output{
		logic: s.Logic, places: s.Map, files: s.Files, included: s.included,
		labels: slices.Clone(s.Symbols[names:]), uses: s.Uses[len(s.Uses)-len(g.uses):], lookups: slices.Clone(g.lookups),
	}
}

func (g *generator) fail(at syntax.Span, text, hint string) { g.errorAt(g.file.At(at), text, hint) }

func (g *generator) add(at syntax.Span, statement logic.Statement) {
	g.program.Add(statement)
	g.locations = append(g.locations, g.file.At(at))
}

func (g *generator) emit(at syntax.Span, command opcode.Command, operands ...byte) {
	g.add(at, logic.Statement{Command: command, Operands: keep(&g.operands, operands...)})
}

// keep copies a list to the end of a larger one, and returns the copy.
func keep[T any](store *[]T, list ...T) []T {
	*store = append(*store, list...)
	return (*store)[len(*store)-len(list):]
}

func (g *generator) newLabel() logic.Label { return g.program.NewLabel("") }

func (g *generator) mark(at syntax.Span, label logic.Label) {
	g.add(at, logic.Statement{Kind: logic.Mark, Label: label})
}

func (g *generator) jump(at syntax.Span, label logic.Label) {
	g.add(at, logic.Statement{Kind: logic.Goto, Label: label})
}

func (g *generator) statements(body []syntax.Statement) {
	for _, statement := range body {
		switch s := statement.(type) {
		case *syntax.Call:
			g.command(s)
		case *syntax.Assign:
			g.assign(s)
		case *syntax.If:
			g.conditional(s)
		case *syntax.While:
			g.while(s)
		case *syntax.Goto:
			g.jump(s.Span, g.target(s))
		case *syntax.Branch:
			g.branch(s)
		case *syntax.Label:
			g.label(s)
		case *syntax.Include:
			if included, from := g.included[s], g.file; included != nil {
				g.file = included
				g.statements(g.codeOf(included))
				g.file = from
			}
		}
	}
}

func (g *generator) conditional(s *syntax.If) {
	if jump, ok := s.Else.(*syntax.Goto); ok {
		g.jumpUnless(s.Keyword, s.Condition, g.target(jump))
		return
	}
	otherwise := g.newLabel()
	g.jumpUnless(s.Keyword, s.Condition, otherwise)
	if s.Then != nil {
		g.statements(s.Then.Body)
	}
	if s.Else == nil {
		g.mark(s.Keyword, otherwise)
		return
	}
	end := g.newLabel()
	g.jump(s.ElseKeyword, end)
	g.mark(s.ElseKeyword, otherwise)
	switch part := s.Else.(type) {
	case *syntax.Block:
		g.statements(part.Body)
	case *syntax.If:
		g.conditional(part)
	}
	g.mark(s.ElseKeyword, end)
}

func (g *generator) while(s *syntax.While) {
	this := loop{g.newLabel(), g.newLabel()}
	g.mark(s.Keyword, this.start)
	g.jumpUnless(s.Keyword, s.Condition, this.end)
	g.loops = append(g.loops, this)
	g.statements(s.Body.Body)
	g.loops = g.loops[:len(g.loops)-1]
	g.jump(syntax.Span{Start: s.End - 1, End: s.End}, this.start)
	g.mark(s.Keyword, this.end)
}

func (g *generator) branch(s *syntax.Branch) {
	switch {
	case len(g.loops) == 0:
		g.fail(s.Span, "this is not inside a while loop", "to leave the logic, use return();")
	case s.Continue:
		g.jump(s.Span, g.loops[len(g.loops)-1].start)
	default:
		g.jump(s.Span, g.loops[len(g.loops)-1].end)
	}
}
