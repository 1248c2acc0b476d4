package export_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"phosphor"
	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/host/export"
	"phosphor/internal/must"
)

// built is the engine that the tests share.
var built struct {
	once   sync.Once
	engine export.Engine
	err    error
}

func realEngine(_ context.Context, machine string) (export.Engine, error) {
	built.once.Do(func() {
		var cache string
		if cache, built.err = os.MkdirTemp("", "phosphor-test-"); built.err == nil {
			builder := export.Builder{Sources: phosphor.Sources(), Cache: cache, Progress: func(string) {}}
			built.engine, built.err = builder.Engine(context.Background(), machine)
			_ = os.RemoveAll(cache)
		}
	})
	return built.engine, built.err
}

// The checkout says what the players are made of, and the program must carry it all.
func TestTheSourcesAreComplete(t *testing.T) {
	const format = `{{$p := .ImportPath}}{{if and .Module .Module.Main}}{{range .GoFiles}}{{$p}}/{{.}} {{end}}{{range .EmbedFiles}}{{$p}}/{{.}} {{end}}{{end}}`
	list := exec.Command("go", "list", "-deps", "-f", format, "phosphor/cmd/player/...")
	list.Env, list.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	needed, err := list.Output()
	must.Pass(t, err)
	if !bytes.Contains(needed, []byte("inpage/main_js.go")) {
		t.Fatalf("the players need only %s", needed)
	}
	for name := range strings.FieldsSeq(string(needed)) {
		name = strings.TrimPrefix(name, "phosphor/")
		if _, err := fs.Stat(phosphor.Sources(), name); err != nil {
			t.Errorf("a player needs %s; give it a pattern in source.go", name)
		}
		// BASIC keeps its compiler, for the prompt.
		for _, tool := range []string{"/project/", "/toolchain/", "/language/", "logic/compile/", "logic/syntax/", "/notation/", "m68k/asm/", "internal/tool/"} {
			if strings.Contains(name, tool) {
				t.Errorf("a player carries %s, which only authors need", name)
			}
		}
	}
	must.Pass(t, fs.WalkDir(phosphor.Sources(), ".", func(name string, _ fs.DirEntry, err error) error {
		if strings.Contains(name, "testdata") || strings.Contains(name, "node_modules") {
			t.Errorf("the program carries %s", name)
		}
		return err
	}))
}

func TestTheEngineHoldsNoPathOfThisComputer(t *testing.T) {
	engine, err := realEngine(t.Context(), "agi")
	must.Pass(t, err)
	unpacked, err := gzip.NewReader(bytes.NewReader(engine.Wasm))
	must.Pass(t, err)
	wasm, err := io.ReadAll(unpacked)
	must.Pass(t, err)
	folders, err := exec.Command("go", "env", "GOMODCACHE").Output()
	must.Pass(t, err)
	for _, path := range []string{strings.TrimSpace(string(folders)), "phosphor-player-"} {
		if bytes.Contains(wasm, []byte(path)) {
			t.Errorf("the engine holds %s", path)
		}
	}
}

// tiny builds a player that does nothing, and counts the builds.
type tiny struct {
	export.Builder
	builds int
}

func tinySources(body string) fs.FS {
	return authoring.Files{
		"go.mod":                  []byte("module tiny\n\ngo 1.26.0\n"),
		"cmd/player/tiny/main.go": []byte("package main\n\nfunc main() {" + body + "}\n"),
	}.FS()
}

func newTiny(cache string) *tiny {
	b := &tiny{Builder: export.Builder{Sources: tinySources(""), Cache: cache}}
	b.Progress = func(line string) { b.builds += strings.Count(line, "Building") }
	return b
}

func TestTheCache(t *testing.T) {
	cache := filepath.Join(t.TempDir(), "new")
	var engines [2]export.Engine
	var racing sync.WaitGroup
	for i := range engines {
		racing.Go(func() { engines[i], _ = newTiny(cache).Engine(t.Context(), "tiny") })
	}
	racing.Wait()
	files, _ := filepath.Glob(filepath.Join(cache, "*"))
	if len(files) != 1 || len(engines[0].Wasm) == 0 || !reflect.DeepEqual(engines[0], engines[1]) {
		t.Fatalf("two builds at once left %v, and differ or failed", files)
	}

	b := newTiny(cache)
	want := func(when string, builds int, same bool) {
		t.Helper()
		engine, err := b.Engine(t.Context(), "tiny")
		if must.Pass(t, err); b.builds != builds || reflect.DeepEqual(engine, engines[0]) != same {
			t.Errorf("%s: %d builds, want %d and the same engine to be %v", when, b.builds, builds, same)
		}
	}
	want("from the cache", 0, true)

	file, err := os.ReadFile(files[0])
	must.Pass(t, err)
	file[len(file)/2]++
	must.Pass(t, os.WriteFile(files[0], file, 0o600))
	settings := filepath.Join(t.TempDir(), "env")
	must.Pass(t, os.WriteFile(settings, []byte("GOFLAGS=-race\nGOWASM=banana\nGOEXPERIMENT=banana\n"), 0o600))
	for name, value := range map[string]string{"GOENV": settings, "GOFLAGS": "-mod=vendor", "GOWORK": settings, "GO111MODULE": "off", "GOOS": "plan9"} {
		t.Setenv(name, value)
	}
	want("after damage, with other settings of go", 1, true)
	path := os.Getenv("PATH")
	t.Setenv("PATH", t.TempDir())
	want("from the mended cache, with no go", 1, true)
	t.Setenv("PATH", path)

	b.Sources, b.Cache = tinySources("println()"), filepath.Join(settings, "not a folder")
	want("with no cache", 2, false)
	b.Cache = cache
	want("from other sources", 3, false)
}

func TestAFailedBuildSaysWhatToInstall(t *testing.T) {
	b := newTiny(t.TempDir())
	b.Sources = tinySources("nonsense")
	_, broken := b.Engine(t.Context(), "tiny")
	t.Setenv("PATH", t.TempDir())
	_, missing := b.Engine(t.Context(), "tiny")
	for want, err := range map[string]error{"undefined: nonsense": broken, "exporting needs Go": missing} {
		if messages := diag.Messages(err); len(messages) != 1 || !strings.Contains(messages[0].Text, want) || !strings.Contains(messages[0].Hint, "Go 1.26") {
			t.Errorf("got %+v, want %q", messages, want)
		}
	}
}

func FuzzDecodeEngine(f *testing.F) {
	file, err := export.Engine{Wasm: []byte("wasm"), Glue: []byte("glue")}.Encode()
	must.Pass(f, err)
	f.Add(file)
	f.Fuzz(func(t *testing.T, file []byte) {
		engine, err := export.DecodeEngine(file)
		if err != nil {
			return
		}
		file, err = engine.Encode()
		must.Pass(t, err)
		if again, err := export.DecodeEngine(file); err != nil || !reflect.DeepEqual(again, engine) {
			t.Errorf("%+v came back as %+v (%v)", engine, again, err)
		}
	})
}
