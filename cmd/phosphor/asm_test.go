package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"phosphor/internal/cli"
	"phosphor/internal/machine/m68k/asm"
	"phosphor/internal/must"
)

func inFolderOfSources(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		must.Pass(t, os.MkdirAll(filepath.Dir(name), 0o700))
		must.Pass(t, os.WriteFile(name, []byte(text), 0o600))
	}
}

func TestTheAssemblerPageAgreesWithTheEditor(t *testing.T) {
	page := strings.ReplaceAll(readText(t, "../../docs/m68k/assembler.md"), "`", "")
	for _, d := range asm.Directives() {
		if !strings.Contains(page, "| "+d.Usage) || !strings.Contains(page, d.Prose) {
			t.Errorf("the page and the editor differ on %s", d.Names)
		}
	}
	for _, f := range asm.Functions() {
		if !strings.Contains(page, f.Name+"("+f.Operands+") | "+f.Prose) {
			t.Errorf("the page and the editor differ on %s", f.Name)
		}
	}
}

func TestAssemblerCommands(t *testing.T) {
	inFolderOfSources(t, map[string]string{
		"src/Game.68K": "\tinclude 'lib\\defs.i'\n\tinform 0,'%d lives',N\nGo:\tmove.l #N,d0\n@l:\tincbin data.dat\n",
		"LIB/DEFS.I":   "\tifnd N\nN equ 1\n\tendc\n",
		"src/data.dat": "\x4E\x72\x27\x00",
		"bad.s":        "\tmoveq #1,a0\n\tbra Nowhere\n",
		"dos.asm":      "\tnop\r\n\x1A\x00\x00",
		"words.s":      "\tdc.b 'a few plain words'\n",
		"a/b/c/d.asm":  "\tinclude bad.s\n",
	})
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"m68k asm src/Game.68K -o g.bin -l g.lst -s g.sym -D N=5 -O omq+", 0, "5 lives"},
		{"run src/Game.68K --print d0", 0, "1\n"},
		{"m68k disasm g.bin --origin $FF0000", 0, "moveq   #5,d0                                   ; FF0000"},
		{"m68k disasm g.bin -o g.asm", 0, ""},
		{"m68k disasm g.bin -o g.asm", 1, "--overwrite"},
		{"m68k disasm g.bin --origin 1", 2, "an even address"},
		{"m68k asm src/Game.68K -o src/data.dat", 1, "would be lost"},
		{"m68k asm src/Game.68K -l bad.s", 1, "would be lost"},
		{"m68k asm src/Game.68K -o dos.asm", 1, "would be lost"},
		{"build words.s -o out", 0, "Built"},
		{"build words.s -o out", 0, "Built"},
		{"build words.s -o new/", 0, "words.bin"},
		{"m68k asm src/Game.68K -O fast", 2, "is not an option"},
		{"m68k asm g.bin", 1, "not a 68000 source"},
		{"m68k asm bad.s -o g.bin", 1, "nothing was built: 2 errors"},
		{"check bad.s", 1, "bad.s:2:6: Nowhere is not defined"},
		{"check a/b/c/d.asm", 1, "\nbad.s:2:6: "},
	} {
		var out strings.Builder
		if status := cli.Main(t.Context(), strings.Fields(c.args), nil, &out, &out, catalog()); status != c.status || !strings.Contains(out.String(), c.want) {
			t.Errorf("phosphor %s: status %d\n%s", c.args, status, &out)
		}
	}
	if got := readText(t, "g.bin"); got != "\x70\x05\x4E\x72\x27\x00" {
		t.Errorf("the binary is %X", got)
	}
	if got := readText(t, "g.sym"); got != "00000000 label Go\n00000002 label Go@l\n00000005 equ   N\n" {
		t.Errorf("the symbols are\n%s", got)
	}
	if got := readText(t, "g.lst"); !strings.Contains(got, "\n../LIB/DEFS.I\n") || !strings.Contains(got, "00000002 4E72 2700 ") {
		t.Errorf("the listing is\n%s", got)
	}
}
