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
		"an empty logic 0": {files{"phosphor.toml": adventure, "logics/0.lgc": ""}, "debug .", "s\n", "in logic 0, frame 1\n"},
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
