package suite_test

import (
	"encoding/xml"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"phosphor/examples"
	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/host/hosttest"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/suite"
	"phosphor/internal/machine/agi/project"
	"phosphor/internal/must"
)

// Finding tests, updating pictures and the flags are tested end to end in package cli.

// unruly is a toy that panics on the pad's A, and stands still for ever on its B.
type unruly struct {
	console.Game
	console.Machine
	forever <-chan struct{}
}

func (u unruly) Boot(env console.Env) (_ console.Machine, err error) {
	u.Machine, err = u.Game.Boot(env)
	return u, err
}

func (u unruly) Step(in console.Input, out *console.Output) (console.Status, error) {
	switch in.Pads[0] {
	case console.PadA:
		panic("]]> <\x00\x1b[2J\xff & \uFFFE")
	case console.PadB:
		<-u.forever
	}
	return u.Machine.Step(in, out)
}

func TestNoTestTakesTheOthersDown(t *testing.T) {
	tests, err := suite.Open(loader.Catalog{
		Systems: []console.System{hosttest.System()},
		Examples: authoring.Files{
			"toy/phosphor.toml": nil, "toy/toy.txt": []byte("<Toy>"),
			"toy/tests/a.play": []byte("wait 1\nkey pad.a"),
			"toy/tests/b.play": []byte("key pad.b"),
			"toy/tests/c.play": []byte(strings.Repeat("wait 10000000\n", 1000)),
			"toy/tests/d.play": []byte("w\x00"),
			"toy/tests/e.play": []byte("wait 1"),
		}.FS(),
	}, "toy")
	must.Pass(t, err)
	tests.Game.Game = unruly{Game: tests.Game.Game, forever: t.Context().Done()}
	var printed strings.Builder
	out := t.TempDir()
	err = tests.Run(t.Context(), suite.Options{Timeout: time.Second, Out: out, JUnit: filepath.Join(out, "r.xml"), Stdout: &printed})
	if err == nil || err.Error() != "4 of 5 playtests failed" || strings.ContainsAny(printed.String(), "\x00\x1b") {
		t.Errorf("got %v after\n%s", err, &printed)
	}

	var report struct {
		Cases []struct {
			Failure string `xml:"failure"`
		} `xml:"testsuite>testcase"`
	}
	text, err := os.ReadFile(filepath.Join(out, "r.xml"))
	must.Pass(t, err)
	must.Pass(t, xml.Unmarshal(text, &report))
	for i, want := range []string{"a.play:2:1: the machine crashed: ]]> <", "has not ended after 1s", "has not ended after 1s", "not UTF-8", ""} {
		if got := report.Cases[i].Failure; !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("test %d failed with %q, want %q", i, got, want)
		}
	}
}

var bundled = loader.Catalog{Toolchains: []authoring.Toolchain{project.Toolchain()}, Examples: examples.Files()}

func TestCoverageOfABundledGame(t *testing.T) {
	tests, err := suite.Open(bundled, "lighthouse")
	must.Pass(t, err)
	var printed strings.Builder
	out := t.TempDir()
	must.Pass(t, tests.Run(t.Context(), suite.Options{Cover: true, Out: out, Stdout: &printed}))
	if text := printed.String(); !strings.Contains(text, `: said("look", "room")`+"\n") || !strings.Contains(text, "%  logics/002-headland.lgc\n") {
		t.Error(text)
	}
	lcov, err := os.ReadFile(filepath.Join(out, "lcov.info"))
	must.Pass(t, err)
	_, source, _ := strings.Cut(string(lcov), "SF:")
	source, _, _ = strings.Cut(source, "\n")
	if _, err := os.Stat(source); err != nil {
		t.Errorf("the tracefile names a source that is not there: %v", err)
	}
}

// BenchmarkLighthouse builds the adventure and wins it.
func BenchmarkLighthouse(b *testing.B) {
	win := filepath.Join("..", "..", "..", "examples", "lighthouse", "tests", "win.play")
	for _, name := range []string{"plain", "cover"} {
		b.Run(name, func(b *testing.B) {
			var printed strings.Builder
			options := suite.Options{Cover: name == "cover", Out: b.TempDir(), Stdout: &printed}
			for b.Loop() {
				tests, err := suite.Open(bundled, win)
				must.Pass(b, err)
				must.Pass(b, tests.Run(b.Context(), options))
				options.Stdout = io.Discard
			}
			_, summary, _ := strings.Cut(printed.String(), "failed: ")
			played, err := time.ParseDuration(strings.Fields(summary)[0])
			must.Pass(b, err)
			b.ReportMetric(float64(b.N)*float64(played)/float64(b.Elapsed()), "×real-speed")
		})
	}
}
