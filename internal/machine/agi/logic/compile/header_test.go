package compile_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/machine/agi/logic/compile"
	"phosphor/internal/machine/agi/logic/syntax"
	"phosphor/internal/property"
)

var fewNames = []string{"ann", "Ann", "bob", "cy", "di", "ed", "flo", "gus", "hal", "ego"}

func drawDirectives(t *rapid.T, includes ...string) string {
	name := rapid.SampledFrom(fewNames)
	var text strings.Builder
	for range rapid.IntRange(0, 5).Draw(t, "lines") {
		switch form := rapid.IntRange(0, 6).Draw(t, "form"); {
		case form < 2:
			fmt.Fprintf(&text, "#define %s v%d\n", name.Draw(t, "name"), 40+form)
		case form < 5:
			fmt.Fprintf(&text, "#define %s %s\n", name.Draw(t, "name"), name.Draw(t, "value"))
		case form == 5:
			fmt.Fprintf(&text, "var %s;\n", name.Draw(t, "name"))
		case len(includes) > 0:
			fmt.Fprintf(&text, "#include %q\n", rapid.SampledFrom(includes).Draw(t, "file"))
		}
	}
	return text.String()
}

// meanings says what came of a game, and what each name is in each logic.
func meanings(game compile.Game) string {
	result := compile.Compile(game)
	text := fmt.Sprintln(result.Numbering)
	for _, message := range result.Messages {
		text += fmt.Sprintln(message.Place, message.Text)
	}
	for _, unit := range result.Logics {
		text += dump(unit.Logic) + "\n"
		listed := map[*compile.Symbol]bool{}
		for _, symbol := range unit.AllSymbols() {
			listed[symbol] = true
		}
		for _, name := range append(fewNames, "ANN", "BOB") {
			if symbol := unit.Find(name, compile.Number); symbol != nil && symbol.Definition.File != nil {
				text += fmt.Sprintln(name, symbol.Kind, symbol.Number, symbol.Definition.Place(), listed[symbol])
			}
		}
	}
	return text
}

// Only a large include is shared, so unused definitions at its end choose the way.
func TestSharingAnIncludeChangesNoMeaning(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var small string
		for _, end := range []string{"\n-- 1 --\n", "\n-- globals --\n"} {
			small += drawDirectives(t, "a", "c") + "#include \"a\"\n#include \"b\"\nv1++;\n" + end
		}
		small += drawDirectives(t)
		large := small
		for _, file := range []string{"a", "b", "c"} {
			text := "\n-- " + file + " --\n" + drawDirectives(t, map[string][]string{"a": {"b", "c"}, "b": {"c"}}[file]...) + "v2++;\n"
			small, large = small+text, large+text+repeat(rapid.SampledFrom([]int{70, 80, 0}).Draw(t, "unused"), "#define unused."+file+"$0 1\n")
		}
		dialect := rapid.SampledFrom([]syntax.Dialect{syntax.Phosphor, syntax.AGIStudio, syntax.WinAGI, syntax.Agikit}).Draw(t, "dialect")
		if got, want := meanings(newGame(dialect, large)), meanings(newGame(dialect, small)); got != want {
			t.Fatalf("%s\ngot\n%s\nwant\n%s", small, got, want)
		}
	})
}
