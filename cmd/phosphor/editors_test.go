package main

import (
	"os"
	"strings"
	"testing"

	"phosphor/internal/cli"
	"phosphor/internal/must"
)

func TestFmtAndLSPStatuses(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("a.lgc", []byte("draw( ego );"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		line, input, output string
		status              int
	}{
		{line: "fmt --check", output: "a.lgc\n", status: 1},
		{line: "fmt a.lgc", output: "a.lgc\n"},
		{line: "fmt --check ."},
		{line: "lsp --stdio"},
		{line: "lsp", input: "Content-Length: 17\r\n\r\n" + `{"method":"exit"}`, status: 1},
	} {
		var output, messages strings.Builder
		status := cli.Main(t.Context(), strings.Fields(step.line), strings.NewReader(step.input), &output, &messages, catalog())
		if status != step.status || output.String() != step.output {
			t.Errorf("%s: status %d, output %q: %s", step.line, status, output.String(), messages.String())
		}
	}
}

func TestASourceStandsForItsProject(t *testing.T) {
	t.Chdir(t.TempDir())
	run := func(line string, want int, says string) {
		t.Helper()
		var output strings.Builder
		status := cli.Main(t.Context(), strings.Fields(line), strings.NewReader(""), &output, &output, catalog())
		if status != want || !strings.Contains(output.String(), says) {
			t.Errorf("%s: status %d: %s", line, status, output.String())
		}
	}
	run("new agi game", 0, "")
	t.Chdir("game/logics")
	run("test 000-main.lgc", 0, "0 failed")
	run("debug ../pictures/001-title.pic", 0, "000-main.lgc")
	must.Pass(t, os.WriteFile("007.ASM", []byte("\treturn\n"), 0o600), os.WriteFile("../tool.asm", []byte("\treturn\n"), 0o600))
	run("test 007.ASM", 0, "0 failed")
	run("check ../tool.asm", 1, "return")
	run("check ../tests/apple.play", 1, "not a game")
	if err := os.Rename("000-main.lgc", "../../stray.lgc"); err != nil {
		t.Fatal(err)
	}
	run("check ../../stray.lgc", 1, "not a game")
}
