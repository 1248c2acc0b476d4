package lint_test

import (
	"fmt"
	"strings"
	"testing"

	"phosphor/internal/console/font"
	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/logic"
	"phosphor/internal/machine/agi/logic/compile"
	"phosphor/internal/machine/agi/logic/lint"
	"phosphor/internal/machine/agi/opcode"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/machine/agi/version"
)

// check lints sources, numbered from 0, in a game whose other resources are 0 to 9.
func check(t *testing.T, sources ...string) diag.List {
	t.Helper()
	page, _ := font.Page(437)
	rules, _ := version.Find("2.917")
	game := compile.Game{
		Version: rules, Page: page, Logics: map[uint8]compile.Source{},
		Words: &resource.Dictionary{Entries: []resource.Word{{Text: "the"}, {Text: "look", Group: 2}, {Text: "door", Group: 3}}},
		Items: &resource.Items{List: make([]resource.Item, 2)},
	}
	for n, source := range sources {
		game.Logics[uint8(n)] = compile.Source{Name: fmt.Sprint(n), Data: []byte(source)}
	}
	result := compile.Compile(game)
	if len(result.Messages) > 0 {
		t.Fatal(result.Messages)
	}
	logics := map[uint8]lint.Logic{}
	for _, unit := range result.Logics {
		logics[unit.Number] = lint.Logic{Logic: unit.Logic, Locate: unit.Map.Locate}
	}
	return new(lint.Cache).Check(lint.Game{
		Version: rules, Logics: logics, Words: game.Words, Items: game.Items,
		Has: func(id resource.ID) bool {
			return id.Kind == resource.KindLogic && int(id.Number) < len(sources) || id.Kind != resource.KindLogic && id.Number < 10
		},
	})
}

func TestWarnings(t *testing.T) {
	lines := func(n int) string { return strings.Repeat(`x\n`, n-1) + "x" }
	// The sources of logics 0, 1 and so on are parted by " | ".
	for _, c := range []struct{ sources, want string }{
		{` | set.view(o1, 5);`, "1:1:1: warning: view 5 is not loaded"},
		{` | add.to.pic(5,0,0,0,0,0,0); set.view(o1, 5);`, "1:1:1: warning: view 5 is not loaded"},
		{` | v40 = 5; set.view.v(o1, v40);`, "1:1:10: warning: view 5 is not loaded"},
		{` | set.view(o1, 5); | load.view(5);`, "view 5 is not loaded"},
		{`load.view.v(v16); | set.view(ego, 5);`, "view 5 is not loaded"},
		{` | sound(2, f40);`, "sound 2 is not loaded"},
		{` | v40 = 1; load.pic(v40); v40 = 2; draw.pic(v40);`, "picture 2 is not loaded"},
		{` | draw.pic(v0);`, "draw.pic needs a loaded picture"},
		{` | load.view(5); set.view(o1, 5);`, ""},
		{`load.view(5); | set.view(o1, 5);`, ""},
		{`set.view(o1, 5); | load.view(5);`, ""},
		{` | load.view(5); call(2); | call(3); | set.view(o1, 5);`, ""},
		{` | call(2); set.view(o1, 5); | load.view(5);`, ""},
		{` | load.view.v(v40); set.view(o1, 5);`, ""},
		{`load.view.v(v16); | set.view(ego, 0); set.view(ego, 5); | load.view(5); set.view(ego, 5);`, ""},
		{` | load.pic(v0); draw.pic(v0); show.obj(5);`, ""},

		{`new.room(7);`, "0:1:1: warning: there is no room 7"},
		{`v40 = 7; new.room.v(v40);`, "there is no room 7"},
		{`v40 = 7; if (f30) { v40 = 0; } new.room.v(v40);`, ""},
		{`v40 = 7; random(0, 0, v40); new.room.v(v40);`, ""},
		{`call(7);`, "there is no logic 7"},
		{`load.view(20); set.view(o1, 20);`, "there is no view 20"},
		{`load.sound(20);`, "there is no sound 20"},
		{`v40 = 20; load.pic(v40);`, "there is no picture 20"},
		{`call.v(v0);` + strings.Repeat(" | ", 10) + `load.pic(v0); draw.pic(v0);`, "10:1:1: warning: there is no picture 10"},
		{`call(10);` + strings.Repeat(" | ", 10) + `load.pic(v0);`, ""},
		{`call.v(v40);` + strings.Repeat(" | ", 10) + `load.pic(v0);`, ""},
		{`print(m3);`, "this logic has no message 3"},
		{`v40 = 3; print.v(v40);`, "this logic has no message 3"},
		{`if (f30 && has(i2)) {}`, "0:1:12: warning: there is no item 2"},
		{`if (said(9)) {}`, "no word is in group 9"},
		{`if (said("look", "the")) {}`, "group 0"},

		{`if (said("look", "rol")) {} if (said("look", "door")) {}`, "0:1:33: warning: this said never matches: the one at 0:1:5"},
		{`if (said("look", "anyword")) {} else if (said("look", "door")) {}`, "never matches"},
		{`if (said("look") && f30) {} if (said("look") && !f30) {}`, "never matches"},
		{`if (said("door") || said("look")) {} if (f30) { if (said("look")) {} }`, "never matches"},
		{`if (f30 && said("look")) {} if (said("look")) {}`, ""},
		{`if (f30) { if (said("look")) {} } if (said("look")) {}`, ""},
		{`if (f30) { if (said("look")) {} } else { if (said("look")) {} }`, ""},
		{`if (said("look", "door")) {} if (said("look", "rol")) {}`, ""},
		{`if (said("look", "anyword")) {} if (said("look", "rol")) {} `, ""},
		{`if (said("look")) { reset(f4); } if (said("look")) {}`, ""},
		{`if (said("look")) { call(1); } if (said("look")) {} | reset(f4);`, ""},

		{`currentRoom = 3;`, "v0 (currentRoom) is for the interpreter to set"},
		{`get.posn(ego, v40, v1);`, "v1 (previousRoom)"},
		{`edgeEgoHit = 0; currentScore += 5; egoDir = UP;`, ""},

		{`print("` + lines(20) + `");`, "this window needs 20 lines"},
		{`print("` + lines(19) + `");`, ""},
		{`print.at("` + strings.Repeat("word ", 25) + `", 1, 1, 6);`, "this window needs 25 lines"},
		{`print("%m1\n%m1"); #message 1 "` + lines(10) + `"`, "this window needs 20 lines"},
		{`print(m1); #message 1 "%m1%m1"`, ""},

		{`hide.mouse();`, "Sierra's interpreter 2.917 has no hide.mouse"},
	} {
		got := check(t, strings.Split(c.sources, " | ")...)
		if len(got) != min(len(c.want), 1) || !strings.Contains(got.Error(), c.want) {
			t.Errorf("%s\ngot  %v\nwant %s", c.sources, got, c.want)
		}
	}
}

func TestPlacesOfAnAssembledProgram(t *testing.T) {
	rules, _ := version.Find("2.440")
	var p logic.Program
	end := p.NewLabel("")
	line := func(n int) diag.Place { return diag.Place{File: "a.asm", Line: n} }
	has := logic.Test{Op: opcode.Has, Operands: []byte{9}, Place: line(2)}
	p.Add(logic.Statement{Kind: logic.If, Label: end, Terms: []logic.Term{{Tests: []logic.Test{has}}}, Place: line(1)})
	p.Add(logic.Statement{Kind: logic.Mark, Label: end, Place: line(3)})
	p.Add(logic.Statement{Command: opcode.NewRoom, Operands: []byte{5}, Place: line(4)})
	built, err := p.Encode(rules)
	if err != nil {
		t.Fatal(err)
	}
	got := new(lint.Cache).Check(lint.Game{
		Version: rules, Items: &resource.Items{}, Has: func(resource.ID) bool { return false },
		Logics: map[uint8]lint.Logic{0: {Logic: built, Locate: lint.Places(&p)}},
	})
	if want := "a.asm:2: warning: there is no item 9\na.asm:4: warning: there is no room 5"; got.Error() != want {
		t.Errorf("got %v", got)
	}
}
