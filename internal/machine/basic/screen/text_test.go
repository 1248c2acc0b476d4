package screen

import (
	"strings"
	"testing"

	"phosphor/internal/must"
)

func (r *rig) reads(t *testing.T, want string) {
	t.Helper()
	if got := string(r.AppendText(nil)); got != want || string(r.draw().Text) != want {
		t.Errorf("the screen reads %q, want %q", got, want)
	}
}

func TestPrint(t *testing.T) {
	for printed, want := range map[string]string{
		"one\ntwo\rthree":              "one\ntwo\nthree\n",
		"old\u0093new":                 "new\n",
		"old\x93new":                   "new\n",
		"abc\x13X\x1dY":                "XbY\n",
		"ab\x11c\u0091\u009dd":         "abd\n  c\n",
		"abc\b\x14d":                   "ad\n",
		"a\tb":                         "a       b\n",
		"Привет ♥\xcd":                 "Привет ♥╲\n",
		strings.Repeat("x", 50) + "yz": strings.Repeat("x", 50) + "\nyz\n",

		"gone\nkept" + strings.Repeat("\n", 36) + "last": "kept\nlast\n",
	} {
		r := newRig(false)
		r.Print([]byte(printed))
		r.reads(t, want)
		if r.canvas.pixels != nil {
			t.Error("text needs no canvas")
		}
	}
}

func TestOnlyACommodoreWrapsAtOnce(t *testing.T) {
	for c128, wantRow := range map[bool]int{false: 1, true: 2} {
		r := newRig(c128)
		r.Print([]byte(strings.Repeat("x", value(r.Rwindow(2))) + "\n"))
		if r.Row() != wantRow || r.Column() != 0 {
			t.Errorf("c128 %v: the cursor is at %d,%d", c128, r.Column(), r.Row())
		}
	}
}

func TestWindowScrollsAlone(t *testing.T) {
	r := newRig(false)
	r.Print([]byte("<....>\n<....>\n<....>"))
	must.Pass(t, r.Window(1, 0, 4, 1, of(1)))
	r.Print([]byte("abcdefghij"))
	r.reads(t, "<efgh>\n<ij  >\n<....>\n")
	if rows, columns := value(r.Rwindow(0)), value(r.Rwindow(1)); rows != 1 || columns != 3 {
		t.Errorf("RWINDOW gives %d and %d", rows, columns)
	}
}

func TestColorsAndReverse(t *testing.T) {
	r := newRig(true)
	r.Print([]byte("\x12\x1c \x92 \x9e█"))
	r.looksLike(t, "22222222........77777777")
	if color := value(r.Rclr(textSource)); color != 8 {
		t.Errorf("RCLR(5) = %d", color)
	}
}

func TestCursorBlinks(t *testing.T) {
	r := newRig(false)
	r.ShowCursor(true)
	r.looksLike(t, "##")
	for range blinkTicks {
		r.Tick()
	}
	r.looksLike(t, "..")
}

func TestModesShowTheirText(t *testing.T) {
	r := newRig(true)
	r.Print([]byte("top\n\nlow"))
	must.Pass(t, r.Graphic(bitmapMode, none, none))
	r.reads(t, "")
	must.Pass(t, r.Graphic(splitBitmapMode, none, of(2)))
	r.reads(t, "low\n")
}

func TestCharIsTextUntilDrawnOver(t *testing.T) {
	for _, c128 := range []bool{false, true} {
		r := bitmap(t, c128)
		must.Pass(t, r.Color(2, 8), r.Char(of(2), 0, 0, "█", none), r.Char(none, 2, 1, "GO ON", of(1)))
		r.looksLike(t, "77")
		r.reads(t, "█\n  GO ON\n")
		must.Pass(t, r.Box(of(0), At(0, 0), At(4*r.cellSize, 2*r.cellSize), none, of(1)))
		r.reads(t, "     ON\n")
	}
}

func TestErrorShowsOverSprites(t *testing.T) {
	r := newRig(false)
	r.show(t, "sky.png", 1, 0, 0)
	r.Print([]byte("█"))
	r.PrintError([]byte("█"))
	r.looksLike(t, ".*.*.*.*.*.*.*.*##")
}

func TestPeekGivesWhatWasPoked(t *testing.T) {
	r := newRig(true)
	for code := range 256 {
		r.Poke(charactersAddress+code, byte(code))
		if got, _ := r.Peek(charactersAddress + code); int(got) != code {
			t.Errorf("poked %d, peeked %d", code, got)
		}
		if _, ok := findGlyph(screenCodes[code%128]); !ok {
			t.Errorf("code %d has no glyph", code)
		}
	}
	r.Print([]byte("\x93\nhi"))
	if got, _ := r.Peek(charactersAddress + 41); got != 9 {
		t.Errorf("a printed i is %d", got)
	}
	r.Poke(backgroundAddress, 6)
	r.Poke(colorsAddress, 2)
	r.Poke(charactersAddress, 160)
	r.looksLike(t, "222222226")
	if _, ok := newRig(false).Peek(charactersAddress); ok {
		t.Error("ak has screen memory")
	}
}
