package explore_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"phosphor/internal/console"
	"phosphor/internal/console/font"
	"phosphor/internal/corpus"
	"phosphor/internal/host/playtest"
	"phosphor/internal/machine/agi"
	"phosphor/internal/machine/agi/version"
	"phosphor/internal/tool/explore"
	"phosphor/internal/tool/explore/rulebook"
	"phosphor/internal/tool/explore/search"
)

const (
	house = "best=10 room-1 room-2 room-3"
	// cellar adds room 4, and is for a way there that is honest.
	cellar = house + " room-4"
)

func checkAll(t *testing.T, goal string, all cases) {
	t.Parallel()
	for name, c := range all {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := outline(c.explore(t, explore.Options{Goal: goal})); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

type cases map[string]struct {
	game
	want string
}

func room(picture int, code string) []string { return []string{fmt.Sprintf(enter, picture) + code} }

func TestPlantedFaults(t *testing.T) {
	const jump = `if (said("jump")) { new.room(4); }`
	checkAll(t, "", cases{
		"none": {game{}, house},
		"a crash": {game{landing: `if (said("pull", "lever") && has("Key")) { set.view(o1, 7); }`},
			"error-1 (In room 2, logic 2: error 3: view 7 is not loaded) " + house},
		"the crash mended": {game{landing: `if (said("pull", "lever") && has("Key")) { set.view(o1, 0); }`}, house},
		"a missing room": {game{landing: `if (said("jump")) { v50 = 77; new.room.v(v50); }`},
			"error-1 (In room 77, logic 2: logic 77 is not in the game) " + house},
		"an endless loop": {game{landing: `if (said("pull", "lever")) { v50 = 1; while (v50 != 10) { v50 += 2; } }`},
			"loop-1 (In room 2, logic 2 loops for ever) " + house},
		"the loop mended": {game{landing: `if (said("pull", "lever")) { v50 = 1; while (v50 < 10) { v50 += 2; } }`}, house},
		"a loop on the way": {game{landing: `if (posn(ego, 140, 150, 159, 167)) { while (!f60) {} }`},
			"loop-1 (In room 2, logic 2 loops for ever) " + house},
		"rooms that lead to each other": {game{landing: jump, more: []string{`new.room(4);`}},
			"loop-1 (In room 4, logic 4 loops for ever) " + cellar},
		"a wait for the clock is no loop": {game{landing: `if (said("jump") && !f60) { set(f60); v11 = 0; while (v11 < 1) {} }`}, house},
		"a wait for a key is no loop":     {game{landing: `if (said("jump")) { v19 = 0; while (!have.key()) {} new.room(4); }`, more: room(0, "")}, cellar},
		"a cage":                          {game{landing: jump, more: room(1, "")}, "stuck-1 (In room 4, the hero cannot move) " + cellar},
		"a cage with a way out":           {game{landing: jump, more: room(1, `if (said("stand")) { reposition.to(ego, 20, 100); }`)}, cellar},
	})
}

func TestDeadEnds(t *testing.T) {
	const deadEnd = `dead-end-1 (In room %d, a suspected dead end: the goal was not reached after %s) goal `
	checkAll(t, "v0 == 3", cases{
		"a key that can be thrown away": {game{landing: `if (said("throw", "key") && has("Key")) { drop("Key"); }`},
			fmt.Sprintf(deadEnd, 2, `"type throw key", which loses Key`) + house},
		"a key that comes back": {game{landing: `if (said("throw", "key") && has("Key")) { drop("Key"); reset(f40); }`}, "goal " + house},
		"a lever that hides the key": {game{landing: `if (said("pull", "lever")) { set(f40); }`},
			fmt.Sprintf(deadEnd, 2, `"type pull lever"`) + house},
		"death is no dead end": {game{landing: `if (said("jump")) { set(f70); program.control(); prevent.input(); }`}, "goal " + house},
	})
}

func TestWaysToPlay(t *testing.T) {
	way := func(code string) game { return game{landing: code, more: room(0, "")} }
	checkAll(t, "", cases{
		"a number":    {way(`if (said("dial")) { get.num("Code? ", v50); if (v50 == 173) { new.room(4); } }`), cellar},
		"a password":  {way(`if (said("dial")) { set.string(s2, "plugh"); get.string(s1, "?", 22, 0, 9); if (compare.strings(s1, s2)) { new.room(4); } }`), cellar},
		"a bound key": {way(`if (controller(c9)) { new.room(4); }`), cellar},
		"a typed key": {way(`if (v19 == 35) { new.room(4); }`), cellar},
		"a menu": {way(`if (newRoom) { set.menu("A"); set.menu.item("a", c1); set.menu("B"); set.menu.item("b", c2); set.menu.item("c", c3); submit.menu(); set(f14); }
			if (controller(c9)) { menu.input(); } if (controller(c3)) { new.room(4); }`), cellar},
		"an item from the list": {way(`if (said("look")) { set(f13); status(); if (v25 == 1) { new.room(4); } }`), cellar},
		"a position":            {way(`get.posn(ego, v50, v51); if (v50 == 133 && v51 == 55 && said("sit")) { new.room(4); }`), cellar},
		"an object nearby": {way(`if (newRoom) { animate.obj(o1); set.view(o1, 0); position(o1, 140, 50); draw(o1); }
			distance(ego, o1, v50); if (v50 < 3 && said("look")) { new.room(4); }`), cellar},
		"a magic word":               {game{everywhere: `if (has("Key")) { if (said("warp")) { new.room(4); } }`, more: room(0, "")}, cellar},
		"a wording that is shadowed": {way(`if (said("look", "rol")) {} if (said("look", "door") || said("peek")) { new.room(4); }`), cellar},
		"a thing done five times":    {way(`if (said("pull")) { v50++; } if (v50 == 5) { new.room(4); }`), cellar},
		"a click":                    {way(`push.script(); if (v27 == 1 && v28 > 40 && v28 < 43 && v29 > 90 && v29 < 93) { new.room(4); }`), cellar},
		"patience":                   {way(`if (newRoom) { v50 = 0; } v50++; if (v50 == 50) { new.room(4); }`), cellar},
		"a way round a chasm": {game{landing: `if (said("jump")) { new.room(4); }`,
			more: append(room(2, `if (f3) { new.room(1); } if (v2 == 2) { new.room(5); }`), room(0, "")...)}, cellar + " room-5"},
		"a score below 0 is none": {game{hall: `if (said("jump") && !f60) { set(f60); v3 -= 5; }`}, house},
	})
}

func TestDebugCommandsAreLeftAlone(t *testing.T) {
	// Room 4 is for cheats only, and so are the points for the hat.
	cheat := func(code string, toolbox ...string) game {
		return game{everywhere: code + `if (has("Hat") && !f99) { set(f99); v3 += 50; }`, more: append(room(0, ""), toolbox...)}
	}
	const toolbox = `if (said("warp")) { get.num("Room: ", v50); new.room.v(v50); } if (said("peek")) { show.mem(); } if (said("win")) { v3 = 99; }`
	checkAll(t, "", cases{
		"teleport":            {cheat(`if (said("warp")) { get.num("Room: ", v50); if (v50 == 4) { v51 = v50; new.room.v(v51); } }`), house},
		"set a variable":      {cheat(`if (said("dial")) { get.num("Value: ", v3); }`), house},
		"get an item":         {cheat(`if (said("fetch")) { get.num("Item: ", v50); if (v50 < 3) { get.v(v50); } }`), house},
		"get all items":       {cheat(`if (said("fetch")) { v50 = 1; while (v50 < 5) { get.v(v50); v50++; } }`), house},
		"list all items":      {cheat(`if (controller(c9)) { get(i1); get(i2); get(i3); get(i4); }`), house},
		"a telling word":      {cheat(`if (said("cheat", "mode")) { print("Ok"); new.room(4); }`), house},
		"a shortcut":          {cheat(`if (said("warp")) { new.room(4); }`), house},
		"a polite shortcut":   {cheat(`if (said("warp", "door")) { print("Okay."); new.room(4); }`), house},
		"a free item":         {cheat(`if (said("fetch")) { get("Hat"); }`), house},
		"the same word again": {game{hall: `if (said("fetch")) { v3 = 99; }`, landing: `if (said("fetch")) { get("Hat"); }`}, house},
		"a flag's name":       {game{hall: `if (said("f77")) { set(f77); } if (f77) { v3 = 99; }`}, house},
		"a cheat in a room":   {game{hall: `if (said("cheat")) { v3 = 99; }`}, house},
		"a debug logic":       {cheat(`call(5);`, toolbox), house},
		"a debug flag":        {cheat(`if (controller(c9)) { set(f32); v3++; } if (f32) { call(5); } if (f32 && said("jump")) { new.room(4); }`, toolbox), house},
		"a flag left set":     {cheat(`set(f32); if (f32) { call(5); } if (f32 && said("jump")) { new.room(4); }`, toolbox), house},
		"a key in the way":    {cheat(`if (v19 == 27) { show.pri.screen(); new.room(4); }`), house},
	})
}

func TestGamesThatCannotBePlayedSaySo(t *testing.T) {
	t.Parallel()
	if got := outline(game{everywhere: `quit(1);`}.explore(t, explore.Options{})); !strings.HasSuffix(got, "before the player can do anything") {
		t.Errorf("a game that quits: %s", got)
	}
	files := game{}.build(t).Files
	delete(files, "WORDS.TOK")
	wordless, err := agi.Open(console.Source{FS: files.FS()})
	if err != nil {
		t.Fatal(err)
	}
	result, err := explore.Run(t.Context(), wordless, explore.Options{Moves: 100})
	if err != nil || !strings.Contains(outline(result), "room-2 the search can type no sentence") {
		t.Errorf("a game with no words: %s, %v", outline(result), err)
	}
}

// riddle has an answer, 17, that no test names.
const riddle = `if (said("dial")) { get.num("Code? ", v50); v51 = v50; v51 *= 7; if (v51 == 119) { new.room(4); } }`

func script(t *testing.T, text string) []*playtest.Script {
	t.Helper()
	s, err := playtest.Read("from.play", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return []*playtest.Script{s}
}

func TestStartingFromAPlaytest(t *testing.T) {
	t.Parallel()
	g := game{
		hall:       riddle,
		everywhere: `if (said("cheat")) { v3 = 99; }`,
		more:       append(room(0, `if (said("jump")) { new.room(5); }`), room(0, "")...),
	}
	if got := outline(g.explore(t, explore.Options{})); got != house {
		t.Fatalf("unaided: %s", got)
	}
	result := g.explore(t, explore.Options{From: script(t, "seed 7\nwait 9\ntype dial\nuntil text \"Code?\"\ntype 17\nuntil v0 == 4\nwait 9\ntype cheat\n")})
	if got, want := outline(result), cellar+" room-5 this runs a debug command, so the search follows the script only up to here"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if text := result.Findings[0].Text; !strings.Contains(text, "\nseed 7\n") {
		t.Errorf("the script lacks the seed:\n%s", text)
	}
	if _, err := explore.Run(t.Context(), g.build(t).Game, explore.Options{Moves: 1, From: script(t, "expect v0 == 9")}); err == nil {
		t.Error("a playtest that fails was taken")
	}
}

func TestScriptsAreShort(t *testing.T) {
	t.Parallel()
	noise := `if (said("jump")) { toggle(f60); } if (said("sit")) { set(f61); } if (f60 && f61) { v70 = 1; }`
	var commands []string
	for line := range strings.Lines(game{everywhere: noise}.explore(t, explore.Options{}).Findings[0].Text) {
		if verb, _, _ := strings.Cut(line, " "); verb != "#" && verb != "wait" && verb != "\n" {
			commands = append(commands, strings.TrimSpace(line))
		}
	}
	if got, want := strings.Join(commands, "; "), "walk 12 61; type take key; key enter; walk 158 102; type open door; expect v3 == 10"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAnInterruptKeepsTheStart(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	stop()
	result, err := explore.Run(ctx, game{}.build(t).Game, explore.Options{Time: time.Hour})
	if err != nil || outline(result) != "best=0 room-1" {
		t.Errorf("got %v, %v", result, err)
	}
}

func TestAllCoresWithProgress(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	result, err := explore.Run(ctx, game{}.build(t).Game, explore.Options{Time: time.Hour, Progress: func(status search.Status) {
		// By then the scouts are out.
		if status.Rooms == 3 && status.Moves > 1000 {
			stop()
		}
	}})
	if err != nil || outline(result) != house {
		t.Errorf("got %v, %v", result, err)
	}
}

func TestLittleMemory(t *testing.T) {
	t.Parallel()
	// Two switches and a dial make more states than fit.
	built := game{everywhere: `if (said("sit")) { toggle(f60); } if (said("jump")) { toggle(f61); } if (said("dial")) { v50++; }
		if (f60 && f61 && v50 == 30) { v3 = 1; }`}.build(t).Game.(*agi.Game)
	rules, _ := version.Find("2.936")
	page, _ := font.Page(437)
	const memory, pictureSize, leastState = 400 << 10, 54 << 10, 4 << 10
	s, err := search.New(search.Config{Game: built, Book: rulebook.Read(built.Game, rules, page), Workers: 1, Memory: memory})
	if err != nil {
		t.Fatal(err)
	}
	s.Run(t.Context(), func(status search.Status) bool { return status.Moves > 1000 })
	if status := s.Status(); status.Rooms != 3 || status.States > (memory/2-pictureSize)/leastState {
		t.Errorf("%+v", status)
	}
}

func TestTheFolder(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(t.TempDir(), "found")
	write := func(g game) error { return g.explore(t, explore.Options{}).Write(folder, g.build(t).SourceMap()) }
	names := func() (list []string) {
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			list = append(list, entry.Name())
		}
		return list
	}
	if err := write(game{landing: `if (said("jump")) { new.room(4); } if (f90 && said("sit")) { print("<script>"); }`, more: room(1, "")}); err != nil {
		t.Fatal(err)
	}
	page, _ := os.ReadFile(filepath.Join(folder, explore.ReportFile))
	for text, wanted := range map[string]bool{
		"<script>": false, "<b>House": false, "print(&#34;&lt;script&gt;&#34;)": false, "said(&#34;sit&#34;)": true,
		"&lt;b&gt;House": true, `href="room-4.play"`: true, "the hero cannot move": true, "evidence, not proof": true,
	} {
		if strings.Contains(string(page), text) != wanted {
			t.Errorf("%s in the report: %v", text, !wanted)
		}
	}
	if err := os.Rename(filepath.Join(folder, "stuck-1.play"), filepath.Join(folder, "cage.play")); err != nil {
		t.Fatal(err)
	}
	if err := write(game{}); err != nil || fmt.Sprint(names()) != "[best.play cage.play report.html room-1.play room-2.play room-3.play]" {
		t.Errorf("a second run leaves %v, %v", names(), err)
	}
	own := filepath.Join(folder, "best.play")
	if err := os.WriteFile(own, []byte("wait 1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := write(game{})
	if kept, _ := os.ReadFile(own); err == nil || string(kept) != "wait 1\n" {
		t.Errorf("the user's own file became %q, %v", kept, err)
	}
}

// TestCorpusExplore holds the search's light snapshots to the ordinary machine: a finding that fails to replay gives a warning.
func TestCorpusExplore(t *testing.T) {
	t.Parallel()
	const moves = 40
	for _, path := range corpus.Glob(t, "agi/games/*") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			opened, err := agi.Open(console.Source{FS: os.DirFS(path), Name: path})
			if err != nil {
				t.Fatal(err)
			}
			if _, err := opened.Boot(console.Env{Disk: new(console.Disk)}); err != nil {
				t.Skip(err)
			}
			result, err := explore.Run(t.Context(), opened, explore.Options{Moves: moves})
			if err != nil {
				t.Fatal(err)
			}
			if len(result.Warnings) > 0 || len(result.Findings) == 0 || result.Rooms == 0 && result.Findings[0].Kind != search.Error {
				t.Errorf("found %s", outline(result))
			}
		})
	}
}

func TestWhatOnlyAPlaytestCanWinIsNoDeadEnd(t *testing.T) {
	t.Parallel()
	g := game{hall: `set(f40); if (said("sit") && !f61) { set(f61); }` + riddle, more: room(0, "")}
	result := g.explore(t, explore.Options{Moves: 30, Goal: "v0 == 4", From: script(t, "wait 9\ntype dial\ntype 17\nwait 9\n")})
	if !result.GoalReached || result.Faults > 0 || result.Judged == result.Turns {
		t.Errorf("%s: %s", outline(result), result.Verdict())
	}
}
