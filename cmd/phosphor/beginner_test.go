package main

import (
	"os"
	"strings"
	"testing"

	"phosphor/internal/authoring"
	"phosphor/internal/must"
)

// The least that a beginner writes, and the first slips, get answers that make sense.
func TestFirstPrograms(t *testing.T) {
	const adventure = "format = 1\nmachine = 'agi'\n"
	type files map[string]string
	for name, c := range map[string]struct {
		files             files
		line, input, want string
	}{
		"an empty logic 0":        {files{"phosphor.toml": adventure, "logics/0.lgc": ""}, "debug .", "s\n", "in logic 0, frame 1\n"},
		"a line left open":        {files{"a.bas": `PRINT "A";: PRINT "B";: INPUT N$`}, "debug a.bas", "c\n", "\n| AB\nThe game waits"},
		"a folder with a program": {files{"a.bas": "PRINT 1"}, "run .", "", "name one, such as a.bas"},
		"the last byte":           {files{"a.asm": " nop"}, "debug a.asm", "m -1\n", "no memory at $100000000."},
		"a long instruction":      {files{"a.asm": " move.l #1,$123456"}, "debug a.asm", "x\n", "23 FC 00 00 ..  move.l"},
		"an empty mission":        {files{"a.sop": ""}, "debug a.sop --set mode=single", "", "the rules, frame"},
		"a missing picture": {
			files{"phosphor.toml": adventure, "logics/0.lgc": "if (v0 > 0) { call.v(v0); }", "logics/2-cave.lgc": "load.pic(v0);"},
			"run . --set room=Cave --frames 9", "", "logic 2: picture 2 is not in the game\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			content := authoring.Files{}
			for path, text := range c.files {
				content[path] = []byte(text)
			}
			must.Pass(t, os.CopyFS(".", content.FS()))
			if got := withInput(t, c.input, strings.Fields(c.line)...); !strings.Contains(got, c.want) {
				t.Errorf("no %q in\n%s", c.want, got)
			}
		})
	}
}

func TestAFolderOfProgramsDoesNotRunItsLastBuild(t *testing.T) {
	t.Chdir(t.TempDir())
	must.Pass(t, os.WriteFile("a.bas", []byte(`PRINT "OLD"`), 0o600))
	phosphor(t, "build", "a.bas")
	if got := withInput(t, "", "run", ".") + withInput(t, "", "run", "build"); !strings.HasSuffix(got, "name one, such as a.bas\nOLD\n") {
		t.Error(got)
	}
}
