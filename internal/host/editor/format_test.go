package editor_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/host/editor"
	"phosphor/internal/machine/agi/language"
	basic "phosphor/internal/machine/basic/toolchain"
)

func TestFormatFiles(t *testing.T) {
	files := map[string]struct{ before, after string }{
		"game/phosphor.toml":   {before: "format = 1\nmachine = \"agi\"\n"},
		"game/words.txt":       {before: "2:look"},
		"game/globals.lgh":     {"\uFEFFvar a,b;\r\n", "\uFEFFvar a, b;\r\n"},
		"game/logics/000.lgc":  {"#include \"more.txt\"\n  a ++; // caf\x82", "#include \"more.txt\"\na++; // caf\x82\n"},
		"game/logics/001.lgc":  {before: "a ++;\ndraw("},
		"game/logics/002.lgc":  {before: "a\x00"},
		"game/logics/003.lgc":  {before: "a++;\n"},
		"game/logics/more.txt": {"b=1;", "b = 1;\n"},
		"game/logics/004.lgc":  {"\xFF\xFEa\x00 \x00+\x00+\x00;\x00\r\x00", "\xFF\xFEa\x00+\x00+\x00;\x00\r\x00"},
		"named.bas":            {before: "10 print 1"},
		"passed.bas":           {before: "10 print 1"},
		"loose.LGC":            {"a ( );", "a();\n"},
		".git/old.lgc":         {before: "a ( );"},
	}
	folder, sources, want := t.TempDir(), authoring.Files{}, []string{}
	for name, file := range files {
		if sources[name] = []byte(file.before); file.after != "" {
			want = append(want, filepath.FromSlash(name))
		}
	}
	slices.Sort(want)
	if err := os.CopyFS(folder, sources.FS()); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)

	for _, checkOnly := range []bool{true, false} {
		changed, err := editor.FormatFiles([]authoring.Toolchain{language.Toolchain(), basic.New()}, []string{".", "game/words.txt", "named.bas", "none"}, checkOnly)
		if !slices.Equal(changed, want) {
			t.Errorf("changed %v, want %v", changed, want)
		}
		for _, fault := range []string{"001.lgc:2:6: expected", "002.lgc: the file is not UTF-8", "words.txt: this kind of file", "named.bas: a Commodore listing stays", "none: "} {
			if err == nil || !strings.Contains(err.Error(), fault) {
				t.Errorf("%v lacks %s", err, fault)
			}
		}
		if faults := diag.Messages(err); len(faults) != 5 {
			t.Errorf("the faults are %v", faults)
		}
		for name, file := range files {
			if checkOnly || file.after == "" {
				file.after = file.before
			}
			if got, err := os.ReadFile(name); string(got) != file.after {
				t.Errorf("%s is %q, %v; want %q", name, got, err, file.after)
			}
		}
	}
}
