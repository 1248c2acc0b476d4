package decompile

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/corpus"
	"phosphor/internal/machine/agi/logic/compile"
	"phosphor/internal/machine/agi/logic/logictest"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/property"
)

var resourceNames = map[resource.ID]string{
	{Kind: resource.KindLogic, Number: 2}: "logic.hall", {Kind: resource.KindPicture, Number: 2}: "picture.hall",
	{Kind: resource.KindView, Number: 0}: "view.hero", {Kind: resource.KindSound, Number: 1}: "sound.theme",
}

// smallGame has words and items of every awkward sort.
func smallGame(t testing.TB) logictest.Game {
	game := logictest.Empty(t, "2.936", 866)
	game.Words = &resource.Dictionary{Entries: []resource.Word{
		{Text: "check", Group: 2}, {Text: "l", Group: 2}, {Text: "look", Group: 2},
		{Text: "bat", Group: 3}, {Text: "bat", Group: 4}, {Text: "club", Group: 4},
		{Text: "archway", Group: 5}, {Text: "gate", Group: 5}, {Text: "\xA4\xAE\xAC", Group: 6},
	}}
	game.Items = &resource.Items{}
	for _, name := range []string{"?", "Key", "Coin", "coin", `"%v{ego}"`} {
		game.Items.List = append(game.Items.List, resource.Item{Name: []byte(name)})
	}
	return game
}

func decompilerOf(game logictest.Game) *Decompiler {
	return New(Game{Version: game.Version, Page: game.Page, Words: game.Words, Items: game.Items, Names: resourceNames})
}

func compileOne(game logictest.Game, source []byte) (*compile.Unit, error) {
	input := compile.Game{
		Version: game.Version, Page: game.Page, Words: game.Words, Items: game.Items,
		Logics: map[uint8]compile.Source{0: {Name: "a.lgc", Data: source}},
	}
	for id, name := range resourceNames {
		input.Predefined = append(input.Predefined, compile.Constant{Name: name, Kind: compile.KindOf(id.Kind), Number: int(id.Number)})
	}
	result := compile.Compile(input)
	return result.Logics[0], result.Messages.Err()
}

// roundTrip decompiles a logic, and checks the text and the lines against the compiler.
func roundTrip(game logictest.Game, d *Decompiler, l *resource.Logic) (text []byte, err error) {
	source, err := d.Logic(l)
	if err != nil {
		return nil, err
	}
	unit, err := compileOne(game, source.Text)
	if err != nil {
		return source.Text, err
	}
	for _, mapping := range unit.Map {
		if got, want := source.Lines.Line(int(mapping.Offset)), mapping.Place().Line; got != want {
			return source.Text, fmt.Errorf("offset %d is on line %d, not %d", mapping.Offset, want, got)
		}
	}
	return source.Text, logictest.Difference(unit.Logic, l)
}

func rewrite(t *testing.T, source string) string {
	t.Helper()
	game := smallGame(t)
	unit, err := compileOne(game, []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	text, err := roundTrip(game, decompilerOf(game), unit.Logic)
	if err != nil {
		t.Errorf("%v, in\n%.2000s", err, text)
	}
	return string(text)
}

// Each file in testdata is as the decompiler would write it.
func TestSourcesComeBackAsWritten(t *testing.T) {
	files, err := os.ReadDir("testdata")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if !strings.HasSuffix(file.Name(), ".lgc") {
			continue
		}
		t.Run(file.Name(), func(t *testing.T) {
			want, err := os.ReadFile("testdata/" + file.Name())
			if err != nil {
				t.Fatal(err)
			}
			if got := rewrite(t, string(want)); got != string(want) {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func TestCase04JumpIntoABlock(t *testing.T) {
	got := rewrite(t, "if (f30) { goto(in); } if (f31) { v40++;\nin:\nv41++; } return();")
	if want := "if (f30) {\n  goto(label1);\n}\n\nif (f31) {\n  v40++;\nlabel1:\n  v41++;\n}\n\nreturn();\n"; got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestNestingPastTheCompilersLimitBecomesJumps(t *testing.T) {
	const depth = 3000
	for name, level := range map[string]string{
		"blocks":  "if (f%d) else goto(end);\n",
		"else if": "if (f%d) { goto(end); }\n",
	} {
		got := rewrite(t, strings.Repeat(fmt.Sprintf(level, 30), depth)+"end:\nreturn();")
		if jumps := strings.Count(got, "goto("); jumps < depth-maxNesting || jumps == depth || len(got) > 200*depth {
			t.Errorf("%s: %d jumps in %d bytes", name, jumps, len(got))
		}
	}
}

func TestLineMap(t *testing.T) {
	lines := LineMap{{0, 1}, {6, 4}}
	if got := fmt.Sprint(lines.Line(5), lines.Line(6), LineMap{}.Line(0)); got != "1 4 0" {
		t.Error(got)
	}
}

func TestAnyLogicCompilesBack(t *testing.T) {
	game := smallGame(t)
	property.Check(t, func(t *rapid.T) {
		game.Version = logictest.Version(t)
		if text, err := roundTrip(game, decompilerOf(game), logictest.Logic(t, game.Version)); err != nil {
			t.Fatalf("%v, in\n%s", err, text)
		}
	})
}

func FuzzLogic(f *testing.F) {
	game := smallGame(f)
	d := decompilerOf(game)
	f.Add([]byte("\xFF\xFC\xFD\x07\x79\x0E\x01\x02\x00\xFC\xFF\x05\x00\x65\x02\xFE\xEE\xFF\x00"), []byte("\x00a\x00%m1"))
	f.Add([]byte("\xFF\xFF\x07\x00\xFF\xFF\x03\x00\xFE\x02\x00\x65\x01\x00"), []byte("\x00a\x00a"))
	f.Add([]byte{0}, make([]byte, 256))
	f.Fuzz(func(t *testing.T, code, messages []byte) {
		l := &resource.Logic{Code: code, Messages: bytes.Split(messages, []byte{0})}
		l.Messages[0] = nil
		if _, err := d.Logic(l); err != nil || len(code)+len(messages) > 30000 {
			return
		}
		if text, err := roundTrip(game, d, l); err != nil {
			t.Fatalf("%v, in\n%s", err, text)
		}
	})
}

func TestCorpusLogicsCompileBack(t *testing.T) {
	var logics, withGoto, withNumbers int
	for _, path := range append(corpus.Glob(t, "agi/games/*"), corpus.Glob(t, "agi/derived/*")...) {
		game := logictest.Open(t, os.DirFS(path))
		d := decompilerOf(game)
		for number, l := range game.Logics {
			text, err := roundTrip(game, d, l)
			if err != nil {
				t.Errorf("%s, logic %d: %v", path, number, err)
			}
			logics++
			withGoto += min(bytes.Count(text, []byte("goto(")), 1)
			withNumbers += min(bytes.Count(text, []byte("\n#message ")), 1)
		}
	}
	t.Logf("of %d logics, %d need goto and %d need #message", logics, withGoto, withNumbers)
}

func BenchmarkLargestGame(b *testing.B) {
	game := logictest.Open(b, os.DirFS(corpus.Path(b, "agi/games/cldest")))
	b.ReportAllocs()
	for b.Loop() {
		d := decompilerOf(game)
		for _, l := range game.Logics {
			if _, err := d.Logic(l); err != nil {
				b.Fatal(err)
			}
		}
	}
}
