package notation

import (
	"bytes"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"phosphor/internal/console/font"
	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/machine/agi/sound"
	"phosphor/internal/machine/agi/view"
)

func russian() *font.CodePage {
	page, _ := font.Page(866)
	return page
}

// parse reads text in the notation that a file's type names.
func parse(notation, text string) (any, error) {
	switch notation {
	case "pic":
		return ParsePicture("f", text)
	case "view":
		return ParseView("f", text, russian())
	case "snd":
		return ParseSound("f", text)
	case "words":
		return ParseWords("f", text, russian())
	case "kit words":
		return ParseKitWords("f", text, russian())
	case "kit items":
		return ParseKitItems("f", text, russian())
	}
	return ParseItems("f", text, russian())
}

// examples gives the manual's example of each notation.
func examples(t testing.TB) map[string]string {
	manual, err := os.ReadFile("../../../../docs/agi/formats.md")
	if err != nil {
		t.Fatal(err)
	}
	found := map[string]string{}
	for _, block := range regexp.MustCompile("(?s)```(\\w+)\n(.*?)```").FindAllStringSubmatch(string(manual), -1) {
		found[block[1]] = block[2]
	}
	if len(found) != 5 {
		t.Fatalf("the manual has %d examples, want 5", len(found))
	}
	return found
}

func TestExamplesMeanTheSameHoweverTyped(t *testing.T) {
	for notation, text := range examples(t) {
		want, err := parse(notation, text)
		if err != nil {
			t.Fatalf("%s: %v", notation, err)
		}
		variants := []string{
			strings.ReplaceAll(text, "\n", " \t\n"),
			regexp.MustCompile(`  +`).ReplaceAllString(text, "\t"),
			strings.ReplaceAll(text, "\n", "# note\n"),
			strings.TrimSpace(text),
			strings.ReplaceAll(text, " ", "\u00A0"),
		}
		if !strings.Contains(text, `"`) {
			variants = append(variants, strings.ToUpper(text), strings.ToLower(text), strings.ReplaceAll(text, "\n", "\n\n"))
		}
		for _, variant := range variants {
			if got, err := parse(notation, variant); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("got %v, %v from\n%s", got, err, variant)
			}
		}
	}
}

func TestPictures(t *testing.T) {
	for _, c := range []struct {
		text, bytes string
		formats     bool // the text is what FormatPicture gives
	}{
		{"", "FF", true},
		{"colour light-blue\npriority water\npriority 9\ncolour off\npriority off\n", "F0 09 F2 03 F2 09 F1 F3 FF", true},
		{"Color Light-Gray\ncolour 7", "F0 07 F0 07 FF", false},
		{"line 0,0 159,167\nfill 5,6\n", "F6 00 00 9F A7 F8 05 06 FF", true},
		{"short 1,2 +7,-7 -6,+0 -0,-0\n", "F7 01 02 7F E0 88 FF", true},
		{"short 1,2 3,4", "F7 01 02 34 FF", false},
		{"corner 1,2 x=3 y=4\ncorner 1,2 y=3\ncorner 1,2 x\n", "F5 01 02 03 04 F4 01 02 03 F5 01 02 FF", true},
		{"corner 1,2 x=3 x=5", "F5 01 02 03 02 05 FF", false},
		{"rect 1,2 3,4", "F5 01 02 03 04 01 02 FF", false},
		{"pen 2 square spatter\nplot 1,2~30\npen 1 round\nplot 1,2\n", "F9 32 FA 1E 01 02 F9 01 FA 01 02 FF", true},
		{"colour 255!\npen 200!\nline 160!,239!\nbytes 07\nbytes FB 01\n", "F0 FF F9 C8 F6 A0 EF 07 FB 01 FF", true},
		{"end\nbytes 00\nfill 1,2\nend\n", "FF 00 F8 01 02 FF", true},
		{"bytes F0\nno-end\n", "F0", true},
	} {
		data, err := ParsePicture("f", c.text)
		if got := fmt.Sprintf("% X", data); err != nil || got != c.bytes {
			t.Errorf("%q gives %s, %v; want %s", c.text, got, err, c.bytes)
		}
		if got := string(FormatPicture(data)); c.formats && got != c.text {
			t.Errorf("%s gives %q, want %q", c.bytes, got, c.text)
		}
	}
}

func TestView(t *testing.T) {
	data, err := ParseView("f", "description \"Я\\n\"\nloop mirror of 1\nloop\ncels\n.d 0\nE. f\ntransparent red\nblank 1x1", russian())
	if err != nil {
		t.Fatal(err)
	}
	want := []view.DraftCel{
		{Width: 2, Height: 2, Transparent: 15, Pixels: []byte{15, 13, 14, 15}},
		{Width: 1, Height: 2, Transparent: 13, Pixels: []byte{0, 15}},
		{Width: 1, Height: 1, Transparent: 4, Pixels: []byte{4}},
	}
	got := viewContent(t, data)
	if string(got.Description) != "\x9F\n" || !got.Loops[0].Mirrors || got.Loops[0].MirrorOf != 1 || !reflect.DeepEqual(got.Loops[1].Cels, want) {
		t.Errorf("got %+v", got)
	}
}

func TestSounds(t *testing.T) {
	a4 := func(ticks uint16) sound.Note { return sound.Note{Duration: ticks, Pitch: 254} }
	for text, want := range map[string]sound.Score{
		"voice 1 A4/4 A4 |A4/8.| a4/2+8 r/8t A4:7":        {{a4(30), a4(30), a4(23), a4(75), sound.Rest(10), a4(7)}},
		"voice 1 G#4:1 Ab4 volume 0 @5 # C#4":             {{{Duration: 1, Pitch: 269}, {Duration: 1, Pitch: 269}, {Duration: 1, Pitch: 5, Attenuation: 15}}},
		"tempo 60 voice 1 A4/4 tempo 240 A4 voice 2 A4/4": {{a4(60), a4(15)}, {a4(60)}},
		"voice 3 A4:2 voice noise v9 hiss-low:3 voice 3 A4": {
			2: {a4(2), a4(2)}, 3: {{Duration: 3, Pitch: 6, Attenuation: 6}},
		},
	} {
		if got, err := ParseSound("f", text); err != nil || !bytes.Equal(got, want.Encode()) {
			t.Errorf("%q gives % X, %v; want %v", text, got, err, want)
		}
	}
}

func TestVoicesStayTogether(t *testing.T) {
	data, err := ParseSound("f", "tempo 137\nvoice 1 "+strings.Repeat("C4/16t ", 24*137)+"\nvoice 2 "+strings.Repeat("C4/1 ", 137))
	if err != nil {
		t.Fatal(err)
	}
	for _, notes := range new(scoreOf(t, data))[:2] {
		if got := new(sound.Score{notes}).Ticks(); got != 4*60*60 {
			t.Errorf("four minutes take %d ticks", got)
		}
	}
}

func TestWords(t *testing.T) {
	want := []resource.Word{{Text: "1", Group: 3}, {Text: "a_#", Group: 3}, {Text: "look at", Group: 20}, {Text: "look at", Group: 2}, {Text: "\xEF", Group: 20}}
	for notation, text := range map[string]string{
		"words":     "20:Look \t at, Я,\n3 : 1, \"a_#\"\nrepeated 2 look at",
		"kit words": "Look_at 20\nЯ 20\n1 3\n\"a_#\" 3\nlook_at 2\neof -1\nrubbish",
	} {
		if got, err := parse(notation, text); err != nil || !slices.Equal(got.(*resource.Dictionary).Entries, want) {
			t.Errorf("%s: got %v, %v", notation, got, err)
		}
		if IsKitList(text) != (notation == "kit words") {
			t.Errorf("%s are taken for the other kind of list", notation)
		}
	}
}

func TestItems(t *testing.T) {
	for notation, text := range map[string]string{
		"items":     "2 \"Я\" carried\n1 \"Brass key\" room 3",
		"kit items": "? 0\nBrass_key 3\nЯ -1\nend -2\x1a",
	} {
		items, err := parse(notation, text)
		if _, got, _ := strings.Cut(string(FormatItems(items.([]Item), russian())), "\n"); err != nil || got != "0 \"?\"\n1 \"Brass key\" room 3\n2 \"Я\" carried\n" {
			t.Errorf("%s: got %q, %v", notation, got, err)
		}
	}
}

func TestErrors(t *testing.T) {
	for _, c := range []struct{ notation, text, want string }{
		{"pic", "lien 1,2\ncolour pink", "f:1:1: expected a drawing command, not \"lien\"\nf:2:8: expected a colour or \"off\", not \"pink\""},
		{"pic", "line 1,2 160,3", `f:1:10: expected x from 0 to 159, not "160,3"`},
		{"pic", "fill 1, 2", `f:1:6: expected a point, not "1,"`},
		{"pic", "line 240!,0", `f:1:6: expected x from 0 to 159, not "240!,0"`},
		{"pic", "short 9,9 -7,0", `f:1:11: expected a step such as +2,-1, not "-7,0"`},
		{"pic", "corner 1,2 3", `f:1:12: expected x=N or y=N, not "3"`},
		{"pic", "plot 1,2~3", "f:1:6: only a pen that spatters takes a seed"},
		{"pic", "priority", `f:1:9: expected a priority or "off"`},
		{"pic", "colour red blue", `f:1:12: expected the end of the line, not "blue"`},
		{"pic", strings.Repeat("fill 1,2\n", 30000), "f:21845:1: the picture passes the limit of 65535 bytes here"},
		{"view", "loop 1", `f:1:6: expected 0, not "1"`},
		{"view", "loop\ncel\n11\n1", "f:4:1: the row has 1 characters, but the cel's first row has 2"},
		{"view", "loop\ncel\n1 1\n1", "f:4:1: the row ends after 1 of its 2 cels"},
		{"view", "loop\ncel\n1\n\n1", "f:5:1: this row is in no cel"},
		{"view", "loop\ncel\n.x", "f:3:2: this is not a pixel"},
		{"view", "loop\ncel\n..\n.Я", "f:4:2: this is not a pixel"},
		{"view", "loop\ncel\n..\n.#", "f:4:1: the row has 1 characters, but the cel's first row has 2"},
		{"view", "transparent red\nloop\ncel\n.4", "f:4:2: this colour is the transparent one, so it would not show"},
		{"view", "loop\ncel\n0123456789ABCDEF", "f:3:1: the cel uses every colour, and one must stand for transparency"},
		{"view", "loop mirror of 0\nloop mirror of 2", "f:1:16: loop 0 is a mirror image itself\nf:2:16: there is no loop 2"},
		{"view", "cel\n1", "f:2:1: the cel is in no loop"},
		{"view", "colours 256\nloop\ncel\n0001", "f:4:1: a view of 256 colours cannot hold colour 00"},
		{"view", "description \"é\"", "f:1:14: the game's code page has no 'é' (U+00E9)"},
		{"view", `description "a\x00\q"`, "f:1:15: a zero byte would end the text\nf:1:19: unknown escape"},
		{"view", `description "\`, "f:1:14: unknown escape\nf:1:13: the text has no closing quote"},
		{"view", "description \"a", "f:1:13: the text has no closing quote"},
		{"view", "loop\n" + strings.Repeat("blank 255x255\n", 255), "f:131:7: the view passes the limit of 8388608 pixels here"},
		{"snd", "C4:1", `f:1:1: expected "tempo" or "voice", not "C4:1"`},
		{"snd", "voice 1 C4 D4", `f:1:9: expected a note with its length, not "C4"`},
		{"snd", "voice 1 G2:1 H4", "f:1:9: the sound chip plays from A2 to B8, and not G2\nf:1:14: expected a note, not \"H4\""},
		{"snd", "voice 1 C4:65535", "f:1:9: a note lasts from 1 to 65534 ticks of 1/60 s"},
		{"snd", "voice noise C4:1", `f:1:13: expected a noise or a rest, not "C4:1"`},
		{"snd", "voice 1 C4:1\n" + strings.Repeat("r\n", 20000), "f:13104:1: the sound passes the limit of 13103 notes here"},
		{"words", "1: a\n2: b, A", "f:2:7: the word is on line 1 already, and the parser finds only that one"},
		{"words", "look: 1", `f:1:1: expected a group from 0 to 65535, not "look:"`},
		{"words", "1: a,, b", "f:1:6: expected a word"},
		{"items", "1 \"a\" as x\n1 \"b\"\n2 \"c\" as x", "f:2:1: item 1 is on line 1 already\nf:3:10: the item on line 1 has this identifier already"},
		{"items", "1 key", `f:1:3: expected text in double quotes, not "key"`},
		{"kit words", "look at 2", `f:1:6: expected a group from 0 to 65535, not "at"`},
	} {
		if _, err := parse(c.notation, c.text); err == nil || err.Error() != c.want {
			t.Errorf("%s %.40q:\n got %v\nwant %s", c.notation, c.text, err, c.want)
		}
	}
}

func TestErrorsAreLimited(t *testing.T) {
	for _, notation := range []string{"pic", "view", "snd", "words", "items"} {
		_, err := parse(notation, strings.Repeat("x y z\n", 10000))
		if got := diag.Messages(err); len(got) != maxErrors+1 {
			t.Errorf("%s: %d messages", notation, len(got))
		}
	}
}
