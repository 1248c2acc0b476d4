package textfile_test

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"
	"testing/iotest"

	"phosphor/internal/textfile"
)

const limit = 1 << 20

func TestRead(t *testing.T) {
	for saved, want := range map[string]string{
		"":                               "",
		"é\nb":                           "é\nb",
		"\uFEFFé\r\nb\r\n":               "é\nb\n",
		"a\rb\r\r\n":                     "a\nb\n\n",
		"e\u0301":                        "é",
		"\xFF\xFE\xE9\x00\r\x00\n\x00":   "é\n",
		"\xFE\xFF\x00\xE9\x04\x2F\x00\n": "éЯ\n",
		"caf\xE9":                        "caf\uFFFD",
		"\uFEFFcaf\xE9":                  "caf\uFFFD",
		strings.Repeat("a", limit):       strings.Repeat("a", limit),
	} {
		if got, err := textfile.Read("f", strings.NewReader(saved), limit); got != want || err != nil {
			t.Errorf("%.20q gives %.20q, %v", saved, got, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for saved, want := range map[string]string{
		"a\x00b\x00":                 "f: the file is not UTF-8 text",
		strings.Repeat("a", limit+1): "f: the file is larger than the limit of 1 MB",
	} {
		if _, err := textfile.Read("f", strings.NewReader(saved), limit); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.20q gives %v, want %s", saved, err, want)
		}
	}
	broken := errors.New("broken")
	if _, err := textfile.Read("f", iotest.ErrReader(broken), limit); !errors.Is(err, broken) {
		t.Errorf("a failed read gives %v", err)
	}
}

func TestReadBytes(t *testing.T) {
	files := fstest.MapFS{"full": {Data: make([]byte, 1<<10)}, "over": {Data: make([]byte, 1<<10+1)}}
	if data, err := textfile.ReadBytes(files, "full", 1<<10); len(data) != 1<<10 || err != nil {
		t.Errorf("a file at the limit gives %d bytes, %v", len(data), err)
	}
	for name, want := range map[string]string{"over": "the file is larger than the limit of 1 KB", "none": "file does not exist"} {
		if _, err := textfile.ReadBytes(files, name, 1<<10); err == nil || err.Error() != want {
			t.Errorf("%s gives %v, want %s", name, err, want)
		}
	}
}

func TestFindEntry(t *testing.T) {
	entries, _ := fstest.MapFS{"AB": {}, "Ab": {}, "ab": {}}.ReadDir(".")
	for name, want := range map[string]string{"ab": "ab", "Ab": "Ab", "aB": "AB"} {
		if got := textfile.FindEntry(entries, name); got == nil || got.Name() != want {
			t.Errorf("%s finds %v, want %s", name, got, want)
		}
	}
	if got := textfile.FindEntry(entries, "a"); got != nil {
		t.Errorf("a finds %v", got)
	}
}

func BenchmarkDecode(b *testing.B) {
	data := []byte(strings.Repeat("line 94,112 94,82 97,77 106,77 109,82\n", 2000))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		if _, err := textfile.Decode("f", data, limit); err != nil {
			b.Fatal(err)
		}
	}
}
