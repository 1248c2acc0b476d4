package compile_test

import (
	"fmt"
	"io/fs"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"weak"

	"phosphor/internal/console/font"
	"phosphor/internal/machine/agi/logic/compile"
	"phosphor/internal/machine/agi/logic/syntax"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/machine/agi/version"
)

// newGame makes a game from an archive: logic 0, then files that each follow a
// line such as "-- name --". One named by a number is that logic.
func newGame(dialect syntax.Dialect, archive string) compile.Game {
	page, _ := font.Page(437)
	rules, _ := version.Find("2.917")
	includes := map[string]compile.Source{}
	game := compile.Game{
		Dialect: dialect, Version: rules, Page: page, Logics: map[uint8]compile.Source{},
		Words: &resource.Dictionary{Entries: []resource.Word{{Text: "look", Group: 2}, {Text: "door", Group: 300}, {Text: "caf\x82", Group: 4}}},
		Items: &resource.Items{MaxObject: 3, List: []resource.Item{{Name: []byte("?")}, {Name: []byte("Key")}, {Name: []byte("key")}}},
		Predefined: []compile.Constant{
			{Name: "view.hero", Kind: compile.View, Number: 7}, {Name: "item.key", Kind: compile.Item, Number: 1},
			{Name: "Ego", Kind: compile.View, Number: 8}, {Name: "gameID", Kind: compile.Text, Text: `a"\é`},
		},
		Include: func(_, path string) (compile.Source, error) {
			if source, ok := includes[path]; ok {
				return source, nil
			}
			return compile.Source{}, fs.ErrNotExist
		},
	}
	for part := range strings.SplitSeq("0 --\n"+archive, "\n-- ") {
		name, text, _ := strings.Cut(part, " --\n")
		source := compile.Source{Name: name, Data: []byte(text)}
		includes[name] = source
		var number uint8
		if _, err := fmt.Sscan(name, &number); err == nil {
			game.Logics[number] = source
		} else if name == "globals" {
			game.Globals = &source
		}
	}
	return game
}

// dump gives code in hex, and then the messages.
func dump(l *resource.Logic) string {
	if l == nil {
		return "nothing"
	}
	text := fmt.Sprintf("% X", l.Code)
	for n, message := range l.Messages[1:] {
		if message != nil {
			text += fmt.Sprintf(" %d%q", n+1, message)
		} else if n+2 == len(l.Messages) {
			text += fmt.Sprintf(" %d-", n+1)
		}
	}
	return text
}

func expectCode(t *testing.T, dialect syntax.Dialect, cases map[string]string) {
	t.Helper()
	for source, want := range cases {
		game := newGame(dialect, source)
		result := compile.Compile(game)
		if got := dump(result.Logics[0].Logic); got != want || result.Messages != nil {
			t.Errorf("%s: %s\ngot  %s\nwant %s\n%v", dialect, source, got, want, result.Messages)
		}
		if converted := compile.Convert(game); converted.Messages != nil {
			t.Errorf("%s: %s\n%v", dialect, source, converted.Messages)
		}
	}
}

func TestCase03ConstantIsNotAVariable(t *testing.T) {
	for _, dialect := range []syntax.Dialect{syntax.Phosphor, syntax.AGIStudio, syntax.WinAGI, syntax.Agikit} {
		expectCode(t, dialect, map[string]string{
			"#define LIMIT 7\n#define other v7\nv40 = LIMIT; v41 = other;": "03 28 07 04 29 07 00",
		})
	}
}

func TestStatements(t *testing.T) {
	expectCode(t, syntax.Phosphor, map[string]string{
		"":                                       "00",
		"return();":                              "00",
		"#noreturn\nv1++;":                       "01 01",
		"l: goto(l);":                            "FE FD FF",
		"v1++; --v2; v3 += 4; v3 -= v4;":         "01 01 02 02 05 03 04 08 03 04 00",
		"v1 *= 2; v1 = v1 / v2; v1 = v1 -1;":     "A5 01 02 A8 01 02 07 01 01 00",
		"*v1 = 2; *v1 = v2; v1 = *v2;":           "0B 01 02 09 01 02 0A 01 02 00",
		"v1 = &f9; v1 = -1; v1 = 0x1f;":          "03 01 09 03 01 FF 03 01 1F 00",
		"f1 = true; newRoom = false;":            "0C 01 0D 05 00",
		`s1 = "a";`:                              `72 01 01 00 1"a"`,
		"set.view(ego, view.hero); v1=item.key;": "29 00 07 03 01 01 00",
		`get("key"); get("KEY"); get(item.key); get(i2); get(3);`:                                     "5C 02 5C 01 5C 01 5C 02 5C 03 00",
		"v1 = a;\n#define a b\n#define b 5":                                                           "03 01 05 00",
		"#define ego o3\ndraw(ego);":                                                                  "23 03 00",
		"#include \"a\"\nv1 = x;\n#include \"a\"\n-- a --\n#define x 2\nv2++;":                        "01 02 03 01 02 01 02 00",
		"#include \"globals\"\n#define y 3\nv1 = x; v1 = y;\n-- globals --\n#define x 1\n#define y 2": "03 01 01 03 01 03 00",
		"\uFEFFv1++;\r\n\t// é\r\nv2++;\r":                                                            "01 01 01 02 00",
	})
}

func TestConditionShapes(t *testing.T) {
	expectCode(t, syntax.Phosphor, map[string]string{
		"if (f1 && !f2 && (f3 || !f4)) {}":                  "FF 07 01 FD 07 02 FC 07 03 FD 07 04 FC FF 00 00 00",
		"if (f1 || f2) {}":                                  "FF FC 07 01 07 02 FC FF 00 00 00",
		"if ((f1) && ((!f2)) && !(f3)) {}":                  "FF FC 07 01 FC FC FD 07 02 FC FD 07 03 FF 00 00 00",
		"if () {} if (()) {}":                               "FF FF 00 00 FF FC FC FF 00 00 00",
		"if (!(f1 || v1 != 2)) {}":                          "FF FD 07 01 01 01 02 FF 00 00 00",
		"if (v1 >= v2 && 3 >= v1 && v4) {}":                 "FF FD 04 01 02 FD 05 01 03 05 04 00 FF 00 00 00",
		`if (said("Door", 2, "café", "anyword", "rol")) {}`: "FF 0E 05 2C 01 02 00 04 00 01 00 0F 27 FF 00 00 00",
		"if (f1) { return(); }":                             "FF 07 01 FF 01 00 00 00",
		"if (f1) { v1++; } else {}":                         "FF 07 01 FF 05 00 01 01 FE 00 00 00",
		"if (f1) {} else if (f2) { v1++; }":                 "FF 07 01 FF 03 00 FE 08 00 FF 07 02 FF 02 00 01 01 00",
		"l: if (f1) else goto(l);":                          "FF 07 01 FF FA FF 00",
		"while (f1) { break; continue; }":                   "FF 07 01 FF 09 00 FE 06 00 FE F4 FF FE F1 FF 00",
		"while (true) { v1++; }":                            "01 01 FE FB FF 00",
	})
}

func TestMessages(t *testing.T) {
	expectCode(t, syntax.Phosphor, map[string]string{
		"print(\"b\"); print(\"a\"); print(\"c\");\n#message 4 \"a\"\n#message 1 \"a\"": `65 02 65 01 65 03 00 1"a" 2"b" 3"c" 4"a"`,
		"#message 1\n#message 5\nprint(\"\");":                                          `65 02 00 2"" 5-`,
		`print("é\n\"\\\x01" "b");`:                                                     `65 01 00 1"\x82\n\"\\\x01b"`,
		`var n; string s; print("%v{n}|2 %s{s} %v\x7Bn} {n} %v{");`:                     `65 01 00 1"%v30|2 %s1 %v{n} {n} %v{"`,
		`print(gameID);`: `65 01 00 1"a\"\\\x82"`,
	})
}

func TestForeignDialects(t *testing.T) {
	expectCode(t, syntax.AGIStudio, map[string]string{
		"#DEFINE Got? F9\nIF (GOT?) { Set(got?); GOTO(End); } ELSE {} end: [ note": "FF 07 09 FF 08 00 0C 09 FE 03 00 FE 00 00 00",
		"/* a /* b */ v1++; */ v2++; /* open":                                      "01 02 00",
		"print(\"a\"\n\"b \"\n\"c\\q\\x41 \x82%v{x}\");\x1A":                       `65 01 00 1"a b c\\q\\x41 \x82%v{x}"`,
		"#define hi \"Hi\"\nprint(hi);":                                            `65 01 00 1"hi"`,
		"#define step 2\nmove.obj.v(o1, v2, v3, step, f4);":                        "52 01 02 03 02 04 00",
		`print.at.v("a", v1, v2, v3); print("b"); word.to.string(w1, s2);`:         `98 01 01 02 03 65 02 74 01 02 00 1"a" 2"b"`,
		`unknown170(1); get("key");`:                                               "AA 01 5C 01 00",
		"#include \"d.txt\"\nv1 = X;\n-- d.txt --\n#define x 3":                    "03 01 03 00",
	})
	expectCode(t, syntax.WinAGI, map[string]string{
		"#define F1 59\nset.view(ego, Ego); draw(Ego); V40 = F1; EGODIR = Up; Show.Pic();": "29 00 08 23 00 03 28 3B 03 06 01 1A 00",
		"#define a$ w1\nword.to.string(s1, a$);":                                           "74 01 00 00",
		"if (v1 => 2 && v1=<3 && v1 <> 4 && v1 >< 5) {}":                                   "FF FD 03 01 02 FD 05 01 03 FD 01 01 04 FD 01 01 05 FF 00 00 00",
		"#include \"sub\\name.txt\"\nv1 = x;\n-- sub/name.txt --\n#define x 3":             "03 01 03 00",
		":top ++v1; f1 = True; goto(Top);":                                                 "01 01 0C 01 FE F9 FF",
		"print(m1); print(\"\\q\\x41\"\n\"\x82\");":                                        `65 01 65 02 00 1"" 2"qA\x82"`,
		`print("é"); print(gameID); if (said("a")) {}`:                                     `65 01 65 02 FF 0E 01 00 00 FF 00 00 00 1"\x82" 2"a\"\\\x82"`,
		"#include \"reserved.txt\"\nv1 = x;\n-- globals --\n#define x 3 [ three":           "03 01 03 00",
	})
	expectCode(t, syntax.Agikit, map[string]string{
		`word.to.string("anyword", s8); word.to.string("look", s1);`: "74 01 08 74 02 01 00",
		`print('a"\'\t\u00e9'); set(5);`:                             `65 01 0C 05 00 1"a\"'\t\x82"`,
	})
}

func TestConvertKeepsNamesCommentsAndLayout(t *testing.T) {
	got := compile.Convert(newGame(syntax.AGIStudio, "#include \"defs.txt\"\r\n\r\nIF (DOOROPEN)   [ why\r\n{\r\n\tprint(\"a\"\r\n\t      \"b\");\r\n}\r\n"+
		"\n-- 1 --\nbroken("+"\n-- defs.txt --\n#define doorOpen  F30 // caf\x82"))
	if want := "#include \"defs.lgh\"\n\nif (doorOpen)   // why\n{\n\tprint(\"a \"\n\t      \"b\");\n}\n"; got.Logics[0] != want {
		t.Errorf("logic 0 is\n%s", got.Logics[0])
	}
	if want := map[string]string{"defs.lgh": "#define doorOpen  f30 // café\n"}; !reflect.DeepEqual(got.Includes, want) {
		t.Errorf("the includes are %q", got.Includes)
	}
	if len(got.Logics) != 1 || len(got.Messages) != 1 || !strings.Contains(got.Globals, "#define view.hero 7\n") {
		t.Errorf("got %+v", got)
	}
}

func TestSourceMapAndUses(t *testing.T) {
	unit := compile.Compile(newGame(syntax.Phosphor, "if (/*é*/ open && !f2) {\n#include \"a\"\n}\n-- a --\n  open = false;\n-- globals --\nflag open;")).Logics[0]
	var got []string
	for _, m := range unit.Map {
		got = append(got, fmt.Sprint(m.Offset, m.IsTest, m.Place()))
	}
	for _, use := range unit.Uses {
		got = append(got, fmt.Sprint(use.Place(), use.Symbol.Kind, use.Symbol.Number, use.Symbol.Definition.Place()))
	}
	want := []string{
		"0 false 0:1:1", "1 true 0:1:11", "4 true 0:1:20", "9 false a:1:3", "11 false 0:3:2",
		"0:1:11 flag 17 globals:1:6", "a:1:3 flag 17 globals:1:6",
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzCompile(f *testing.F) {
	f.Add("#define a v1\nvar b; if (a > 2 && (f1 || !said(\"look\", 3) && true)) { *a = b; } else { l: goto(l); }", uint8(0))
	f.Add("#include \"a\"\nprint(\"%v{x}\\x41\" \"é\"); get(\"key\"); move.obj.v(o1,v1,v1,2,f1);\n-- a --\n#define x &y\n#message 2 gameID", uint8(1))
	f.Fuzz(func(t *testing.T, archive string, dialect uint8) {
		game := newGame(syntax.Dialect(dialect%4), archive)
		result := compile.Compile(game)
		for _, unit := range result.Logics {
			if unit.Logic == nil && result.Messages.Err() == nil {
				t.Fatalf("logic %d failed without an error", unit.Number)
			}
		}
		compile.Convert(game)
	})
}

func TestNothingOutlivesACompile(t *testing.T) {
	unit := weak.Make(compile.Compile(newGame(0, "v1 = 2;")).Logics[0])
	if runtime.GC(); unit.Value() != nil {
		t.Error("a logic is still in memory after its result has gone")
	}
}
