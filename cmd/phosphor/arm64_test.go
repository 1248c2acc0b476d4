//go:build linux && !arm64

package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"phosphor/examples"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/cartridge"
	"phosphor/internal/host/playtest"
	"phosphor/internal/host/timeline"
	"phosphor/internal/must"
)

// maxEmulatedFrames keeps the longest playtests from taking minutes under qemu.
const maxEmulatedFrames = 1500

// Go fuses a multiplication and an addition on arm64, and has other code there for
// some of package math. Either would split replays and network games.
func TestReplaysAreTheSameOnArm64(t *testing.T) {
	t.Parallel()
	qemu, err := exec.LookPath("qemu-aarch64")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	must.Pass(t, err)

	scripts, _ := fs.Glob(examples.Files(), "*/tests/*.play")
	var args []string
	for _, script := range scripts {
		game, _, _ := strings.Cut(script, "/")
		args = append(args, recordPlaytest(t, game, filepath.Join("..", "..", "examples", script))...)
	}
	for _, dialect := range []string{"ak", "c128"} {
		script := filepath.Join(t.TempDir(), dialect+".play")
		must.Pass(t, os.WriteFile(script, []byte("set dialect="+dialect+"\nset budget=20000\nuntil text \"DONE\" within 600\nwait 120\n"), 0o600))
		args = append(args, recordPlaytest(t, filepath.Join("testdata", "floats-"+dialect+".bas"), script)...)
	}

	native := strings.Split(output(t, exec.Command("go", append([]string{"run", "./testdata/replay"}, args...)...)), "\n")
	emulator := exec.Command("go", append([]string{"run", "-exec", qemu, "./testdata/replay"}, args...)...)
	emulator.Env = append(os.Environ(), "GOARCH=arm64")
	emulated := strings.Split(output(t, emulator), "\n")
	for i := range len(args) / 3 {
		if emulated[i] != native[i] || !strings.Contains(native[i], "as recorded true") {
			t.Errorf("\nnative: %s\narm64:  %s", native[i], emulated[i])
		}
	}
}

func output(t *testing.T, command *exec.Cmd) string {
	printed, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, printed)
	}
	return string(printed)
}

// recordPlaytest gives the arguments with which testdata/replay plays a playtest.
func recordPlaytest(t *testing.T, game, path string) []string {
	opened, err := catalog().Open(game)
	must.Pass(t, err)
	script, err := playtest.Load(path)
	must.Pass(t, err)
	setup, err := script.Setup(opened.System, playtest.Setup{})
	must.Pass(t, err)
	env := setup.Env(nil)
	line, err := timeline.New(opened.Game, timeline.Setup{Seed: env.Seed, Options: env.Options}, timeline.Limits{KeepLog: true})
	must.Pass(t, err)
	runner, err := script.Compile(line.Machine())
	must.Pass(t, err)
	for out := (console.Output{WantText: true}); line.Frame() < maxEmulatedFrames; out.Reset() {
		in, more, err := runner.Next()
		if must.Pass(t, err); !more {
			break
		}
		line.Step(in, &out)
		status, err := line.Status()
		must.Pass(t, err)
		must.Pass(t, diag.List(out.Problems).Err())
		runner.Observe(status, out.Text)
	}
	recording, err := line.Recording()
	must.Pass(t, err)
	recorded, err := recording.Encode()
	must.Pass(t, err)

	packed := cartridge.Cartridge{Title: opened.Game.Title()}
	packed.Files, packed.Defaults, err = opened.Game.(console.Portable).Carry()
	must.Pass(t, err)
	name := filepath.Join(t.TempDir(), filepath.Base(game)+"-"+filepath.Base(path))
	must.Pass(t, os.WriteFile(name+".cartridge", packed.Encode(), 0o600))
	must.Pass(t, os.WriteFile(name, recorded, 0o600))
	return []string{opened.System.Name, name + ".cartridge", name}
}
