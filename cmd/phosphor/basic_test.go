package main

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"phosphor/internal/authoring"
	"phosphor/internal/cli"
	"phosphor/internal/console"
	"phosphor/internal/must"
)

// basicFolder works in a new folder with some files.
func basicFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		must.Pass(t, os.MkdirAll(filepath.Dir(name), 0o777))
		must.Pass(t, os.WriteFile(name, []byte(content), 0o666))
	}
}

func TestBasicAsACommand(t *testing.T) {
	const manifest = "format = 1\nmachine = \"basic\"\n"
	basicFolder(t, map[string]string{
		"half.bas":  "10 INPUT N%\n20 PRINT N% / 2\n",
		"SAVED.BAS": "\uFEFF\tdim a#(2)\r\n\r\na#(1) = 7 : n$ = \"x\"\r\n",
		"old.prg":   "\x01\x08\x0B\x08\x0A\x00\x99\"HI\";1\xAA1\x00\x00\x00",
		"cut.prg":   "\x01\x08\x0B\x08\x0A\x00\x99",
		"parse.bas": "PRINT 1\nPRINT (\n",
		"latin.bas": "10 REM \xE9\n20 END\n30 DATA caf\xE9\n", "remark.bas": "PRINT 1 : REM caf\xE9\n",
		"pasted.bas":       "10\u00A0PRINT\u00A0\"A\u00A0B\n20\u00A0PRINT 1\n",
		"late.bas":         "10 PRINT 1\n20 PRINT (\n",
		"kept.bas":         "RECALL \"N\", N# : STORE \"N\", N# + 1 : PRINT N#\n",
		"in/phosphor.toml": manifest + "[basic]\nmain = \"src/a.bas\"\ndialect = \"AK\"\n", "in/src/a.bas": "10 PRINT 1 / 2\n",
		"lost/phosphor.toml": manifest, "lost/game.bas": "END\n",
		"slow/phosphor.toml": manifest + "[basic]\nbudget = 0\n", "slow/main.bas": "END\n",
	})
	for _, c := range []struct {
		command, stdout, stderr string
		status                  int
	}{
		{"run half.bas", "? 5\n 2.5 \n", "", 0},
		{"run half.bas --set dialect=ak", "5\n2.500000\n", "", 0},
		{"run SAVED.BAS --print a#(1),n$", "7\nx\n", "", 0},
		{"run old.prg", "HI 2 \n", "", 0},
		{"run cut.prg", "", "cut.prg: the file is cut short at byte 2", 1},
		{"run parse.bas", "? 2 : PARSE ERROR expected a value at the end of the line\n\n", "parse.bas:2:8: ", 1},
		{"run late.bas", " 1 \n\n?SYNTAX ERROR IN 20\n", "late.bas:2:11: ", 1},
		{"run latin.bas", "\n?SYNTAX ERROR IN 30\n", "latin.bas:3:12: this character is not UTF-8", 1},
		{"run remark.bas", "1\n", "", 0},
		{"run pasted.bas", "A\u00A0B\n 1 \n", "", 0},
		{"export parse.bas -o a.html", "", "parse.bas:2:8: ", 1},
		{"run kept.bas --saves disk", "0\n", "", 0},
		{"run kept.bas --saves disk", "1\n", "", 0},
		{"build in -o built", "", "Built", 0},
		{"run built", "0\n", "", 0},
		{"run lost", "", `main = "game.bas"`, 1},
		{"run slow", "", "phosphor.toml:4:10: the budget cannot be", 1},
		{"run ready", "READY.\n5\n", "", 0},
	} {
		var stdout, stderr strings.Builder
		status := cli.Main(t.Context(), strings.Fields(c.command), strings.NewReader("5\n"), &stdout, &stderr, catalog())
		if status != c.status || stdout.String() != c.stdout || !strings.Contains(stderr.String(), c.stderr) {
			t.Errorf("%s gives %d, %q and %q", c.command, status, &stdout, &stderr)
		}
	}
}

func TestBasicCarriesItsImagesAndNoOthers(t *testing.T) {
	star, err := os.ReadFile("../../examples/templates/basic/art/star.png")
	must.Pass(t, err)
	basicFolder(t, map[string]string{
		"game/a.bas":        "READ N$ : SPRSAV \"art/\" + N$ + \".png\", 1 : PRINT \"LOADED\"\nDATA Star\n",
		"game/art/star.png": string(star), "game/art/private.png": string(star), "game/notes.txt": "private",
	})
	opened, err := catalog().Open("game/a.bas")
	must.Pass(t, err)
	files, _, err := opened.Game.(console.Portable).Carry()
	must.Pass(t, err)
	if len(files) != 2 || !slices.ContainsFunc(slices.Collect(maps.Values(files)), func(data []byte) bool { return bytes.Equal(data, star) }) {
		t.Fatalf("it carries %v", slices.Collect(maps.Keys(files)))
	}
	carried, err := opened.System.Open(console.Source{FS: authoring.Files(files).FS()})
	must.Pass(t, err)
	machine, err := carried.Boot(console.Env{Disk: &console.Disk{}})
	must.Pass(t, err)
	out := console.Output{WantText: true}
	_, err = machine.Step(console.Input{}, &out)
	must.Pass(t, err)
	before, _ := opened.Game.Digest()
	if after, _ := carried.Digest(); string(out.Text) != "LOADED\n" || before != after {
		t.Errorf("it prints %q, and has the digest %s for %s", out.Text, after, before)
	}
}

func TestBasicFindsImagesInTheWorkingFolder(t *testing.T) {
	star, err := os.ReadFile("../../examples/templates/basic/art/star.png")
	must.Pass(t, err)
	for _, c := range []struct{ working, program string }{{".", "game/a.bas"}, {"game/art", "../a.bas"}, {"work/here", "../../game/a.bas"}} {
		basicFolder(t, map[string]string{"game/a.bas": `SPRSAV "star.png", 1 : PRINT "LOADED"`, c.working + "/star.png": string(star)})
		t.Chdir(c.working)
		if got, _ := phosphor(t, "run", c.program); got != "LOADED\n" {
			t.Errorf("from %s it prints %q", c.working, got)
		}
	}
}

func TestBasicDebugger(t *testing.T) {
	basicFolder(t, map[string]string{"a.bas": `DIM A#(4)
DEF Fact(N#)
  IF N# < 2 THEN RETURN 1
RETURN N# * Fact(N# - 1)
FOR I# = 0 TO 3 : GOSUB Fill : NEXT
END
LABEL Fill
  A#(I#) = Fact(I#)
RETURN
`})
	for commands, want := range map[string]string{
		"b 4\nc\nbt":                             "=> #0  a.bas:4 in FACT\n   #1  a.bas:8 in Fill\n   #2  a.bas:5 in main\n",
		"b 3 if N# == 3\nc\ns\ns\np N#":          "p N#\n2\n",
		"b 3 if N# == 3\nc\ns\ns\nback\np N#":    "p N#\n3\n",
		"b 8\nc\nn":                              "a.bas:9 in Fill",
		"watch A#(3)\nc":                         "from 0 to 6",
		"b 6\nc\nset A#(1) = 9\np A#(1) + A#(2)": "\n11\n",
	} {
		if got := withInput(t, commands+"\n", "debug", "a.bas"); !strings.Contains(got, want) {
			t.Errorf("%q gives no %q:\n%s", commands, want, got)
		}
	}
}

func TestBasicDebuggerFollowsTheDialectOption(t *testing.T) {
	basicFolder(t, map[string]string{"a.bas": "10 A% = 1 / 2.0 : FOR I% = 1 TO 2\n20 NEXT\n30 PRINT A%\n"})
	if got := withInput(t, "b 3\nc\np A%\n", "debug", "a.bas", "--set", "dialect=ak"); !strings.Contains(got, "a.bas:3 in main") || !strings.Contains(got, "p A%\n0.5\n") {
		t.Errorf("got %s", got)
	}
}

func TestBasicCoverage(t *testing.T) {
	basicFolder(t, map[string]string{
		"phosphor.toml": "format = 1\nmachine = \"basic\"\n",
		"main.bas":      "REM A remark is no code.\nINPUT N#\nIF N# > 9 THEN BEGIN\n  PRINT \"MANY\"\nBEND\n",
		"tests/a.play":  "type 3\nexpect N# == 3\n",
	})
	if got := withInput(t, "", "test", "--cover"); !strings.Contains(got, "2/3") {
		t.Errorf("got %s", got)
	}
}
