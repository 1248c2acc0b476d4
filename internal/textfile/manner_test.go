package textfile_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"phosphor/internal/textfile"
)

func TestSavingKeepsTheFilesManner(t *testing.T) {
	for _, c := range []struct{ old, text, want string }{
		{"", "a\nb\n", "a\nb\n"},
		{"a\r\nb\r\n", "a\nnew\nb\n", "a\r\nnew\r\nb\r\n"},
		{"\ufeffa\r\n", "b\nc", "\ufeffb\r\nc"},
		{"a\rb\r", "a\nb\nc\n", "a\rb\rc\r"},
		{"a\nb\r\nc\r\nd\r\ne\n", "a\nb\nX\nY\nd\ne\n", "a\nb\r\nX\r\nY\r\nd\r\ne\n"},
		{"a\r\nb", "a\nb\n", "a\r\nb\r\n"},
		{"e\u0301\n", "e\u0301\n!", "e\u0301\n!"},
		{"caf\x82\r\n", "caf\x82\n!\n", "caf\x82\r\n!\r\n"},
		{"\xFF\xFEa\x00\r\x00\n\x00", "é\n", "\xFF\xFE\xE9\x00\r\x00\n\x00"},
		{"\xFE\xFF\x00a\x00\n", "Я\n", "\xFE\xFF\x04\x2F\x00\n"},
	} {
		if got := textfile.SavedOver(c.old, c.text); got != c.want {
			t.Errorf("%q over %q gives %q, want %q", c.text, c.old, got, c.want)
		}
	}
}

func checkRoundTrip(t interface{ Fatalf(string, ...any) }, old, text string) {
	if same := textfile.SavedOver(old, textfile.Editable(old)); same != old {
		t.Fatalf("saving %q unchanged gives %q", old, same)
	}
	if text = textfile.Editable(text); strings.HasPrefix(text, textfile.ByteOrderMark) || !utf8.ValidString(text) {
		return
	}
	if back := textfile.Editable(textfile.SavedOver(old, text)); back != text {
		t.Fatalf("%q saved over %q reads as %q", text, old, back)
	}
}

func TestTextSurvivesSaving(t *testing.T) {
	texts := rapid.StringOf(rapid.SampledFrom([]rune("ab\r\n\n\ufeff")))
	for seed := range 2000 {
		checkRoundTrip(t, texts.Example(seed), texts.Example(-seed))
	}
}

func FuzzSavedOver(f *testing.F) {
	f.Add("\ufeffa\r\nb\rc\n", "a\n\nc")
	f.Fuzz(func(t *testing.T, old, text string) { checkRoundTrip(t, old, text) })
}
