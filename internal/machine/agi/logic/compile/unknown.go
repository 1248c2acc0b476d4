package compile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/logic/syntax"
	"phosphor/internal/machine/agi/opcode"
)

// likely gives a hint that offers the candidate most like a name, or else the fallback.
func likely(name string, candidates []string, fallback string) string {
	return cmp.Or(diag.DidYouMean(name, slices.Values(candidates)), fallback)
}

// isNews fails the logic, and reports whether this is the first fault of its name.
func (g *generator) isNews(kind Kind, name string) bool {
	g.failed = true
	key := string(rune(kind)) + name
	if g.silenced() || g.unknown[key] {
		return false
	}
	g.unknown[key] = true
	return true
}

func (g *generator) unknownName(at syntax.Location, want Kind) {
	name := at.File.Slice(at.Span)
	listIsFaulty := g.Items == nil && g.rules.Declarations && strings.HasPrefix(name, Item.String()+".")
	if !g.isNews(Unknown, name) || g.partial || listIsFaulty {
		return
	}
	candidates := g.namesFor(want)
	if global := g.nearestGlobal(name, want); global != "" {
		candidates = append(candidates, global)
	}
	g.errorAt(at, fmt.Sprintf("%.80s is not defined", name), likely(name, candidates, g.definitionHint(name, want)))
}

// namesFor lists the scope's names that could stand in an operand of some kind.
func (s *scope) namesFor(want Kind) (names []string) {
	for _, symbol := range s.AllSymbols() {
		fits := symbol.Kind.Fits(want) || symbol.Kind == Variable && (want == Number || want == Flag)
		if symbol.Kind != Label && (fits || want == Unknown) {
			names = append(names, symbol.Name)
		}
	}
	return names
}

// nearestGlobal searches once for all logics, since a global that is lost is missed by many.
func (b *build) nearestGlobal(name string, want Kind) string {
	key := string(rune(want)) + name
	nearest, known := b.nearestGlobals.Load(key)
	if !known {
		nearest = diag.Nearest(name, slices.Values(b.globals.namesFor(want)))
		b.nearestGlobals.Store(key, nearest)
	}
	return nearest.(string)
}

func (g *generator) definitionHint(name string, want Kind) string {
	if _, isTest := g.findTest(name); isTest {
		return "a test is written " + name + "(...)"
	}
	for _, kind := range []Kind{Logic, Picture, View, Sound, Item} {
		if strings.HasPrefix(name, kind.String()+".") && g.rules.Declarations {
			return "the project has no " + kind.String() + " of this name"
		}
	}
	switch {
	case name == "true" || name == "false":
		return "only a flag can be true or false"
	case want == Text || want == Message:
		return "text goes in double quotes"
	case !g.rules.Declarations || want == Number || want == Item || want == Word:
		return "give it a value with #define"
	case want == Variable || want == Unknown:
		return fmt.Sprintf(`declare it with "var %.80s;"`, name)
	}
	return fmt.Sprintf(`declare it with "%s %.80s;"`, want, name)
}

// faultyDefinition reports a #define that is used and leads to no value.
func (g *generator) faultyDefinition(symbol *Symbol, want Kind) {
	g.failed = true
	switch {
	case symbol.state == circular:
		if g.isNews(Unknown, symbol.Name) {
			g.errorAt(symbol.Definition, symbol.Name+" is defined in terms of itself", "")
		}
	case symbol.value.Form == syntax.Name:
		g.unknownName(symbol.Definition.File.At(symbol.value.Span), want)
	}
}

func (g *generator) unknownLabel(at syntax.Location) {
	name := at.File.Slice(at.Span)
	if !g.isNews(Label, name) || g.partial {
		return
	}
	var candidates []string
	for _, symbol := range g.Symbols {
		if symbol.Kind == Label {
			candidates = append(candidates, symbol.Name)
		}
	}
	g.errorAt(at, fmt.Sprintf("there is no label %.80s", name), likely(name, candidates, fmt.Sprintf(`put "%.80s:" where the jump should lead`, name)))
}

func (g *generator) unknownCommand(call *syntax.Call) {
	name := g.file.Slice(call.Name)
	if _, isTest := g.findTest(name); isTest {
		g.fail(call.Name, name+" is a test, not a command", "use it in an if")
		return
	}
	g.unknownCall(call, "command", opcode.Commands[:])
}

func (g *generator) unknownTest(call *syntax.Call) {
	name := g.file.Slice(call.Name)
	if _, isCommand := g.findCommand(name); isCommand {
		g.fail(call.Name, name+" is a command, so it cannot stand in a condition", "")
		return
	}
	g.unknownCall(call, "test", opcode.Tests[:])
}

func (g *generator) unknownCall(call *syntax.Call, what string, table []opcode.Info) {
	if g.silenced() {
		return
	}
	name := g.file.Slice(call.Name)
	var candidates []string
	for _, info := range table {
		candidates = append(candidates, info.Name)
	}
	g.fail(call.Name, fmt.Sprintf("there is no %s %.80s", what, name), likely(strings.ReplaceAll(name, "_", "."), candidates, ""))
}

// quote gives a game's text as a message shows it.
func (g *generator) quote(text []byte) string {
	return fmt.Sprintf("%.80q", g.Page.AppendUTF8(nil, text))
}

func (g *generator) unknownItem(v value, name []byte) {
	if !g.isNews(Item, string(name)) {
		return
	}
	var candidates []string
	for _, item := range g.Items.List {
		candidates = append(candidates, g.quote(item.Name))
	}
	g.fail(v.Span, "there is no item "+g.quote(name), likely(g.quote(name), candidates, "add it to the list of items"))
}

func (g *generator) unknownWord(v value, word string) {
	if !g.isNews(Word, word) {
		return
	}
	var candidates []string
	for _, entry := range g.Words.Entries {
		candidates = append(candidates, string(g.Page.AppendUTF8(nil, []byte(entry.Text))))
	}
	hint := "add it to the list of words"
	switch nearest := diag.Nearest(string(g.Page.AppendUTF8(nil, []byte(word))), slices.Values(candidates)); {
	case strings.Contains(word, " "):
		hint = `give each word its own quotes, as in said("open", "door"), or add the phrase to the list of words`
	case nearest != "":
		hint += fmt.Sprintf(", or did you mean %q?", nearest)
	}
	g.fail(v.Span, "the game does not know the word "+g.quote([]byte(word)), hint)
}
