package savegame

import (
	"bytes"
	"encoding/binary"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/property"
)

const itemTable = "\x03\x00\xFFaxe\x00"

func sample() *Game {
	g := &Game{
		Description: []byte("By the well"), ID: [7]byte{'K', 'Q', '1'},
		Ticks: 0x01020304, Horizon: 36, Block: Block{true, 11, 12, 13, 14}, PlayerControl: true, Picture: 15,
		ScriptSize: 3, Script: []Pair{{LoadPicture, 15}, {DrawPicture, 15}}, PushedScript: 1,
		Keys:       []Key{{0x3B00, 9}},
		Foreground: 14, InputEnabled: true, InputRow: 22, Cursor: '_', StatusShown: true, StatusRow: 23, PictureRow: 2,
		HoldKey: true,
		Objects: []Object{{}, {
			StepTime: 2, StepCount: 3, X: 4, Y: 5, View: 6, Loop: 7, LoopCount: 8, Cel: 9, CelCount: 10,
			PreviousX: -1, PreviousY: 12, Width: 13, Height: 14, StepSize: 15, CycleTime: 16, CycleCount: 17,
			Direction: 8, Motion: 3, Cycle: 2, Priority: 11,
			Flags: 0x4041, Params: [4]uint8{21, 22, 23, 24},
		}},
		Items:      []byte(itemTable),
		ScanStarts: []ScanStart{{0, 0}, {15, 0x0102}},
	}
	g.Vars[255], g.Flags[0], g.Flags[9], g.Strings[1][0] = 99, true, true, 's'
	return g
}

// partsOf cuts a file up without the help of the code under test.
func partsOf(file []byte) (parts [][]byte) {
	for rest := file[31:]; len(rest) > 0; {
		end := 2 + int(binary.LittleEndian.Uint16(rest))
		parts, rest = append(parts, rest[2:end]), rest[end:]
	}
	return parts
}

// The offsets are those in agi-re's tables, which come from Sierra's programs.
func TestStateOffsets(t *testing.T) {
	const (
		start  = "\x04\x03\x02\x01"
		block  = "\x24\x00\x00\x00\x0B\x00\x0C\x00\x0D\x00\x0E\x00\x01\x00\x0F\x00"
		script = "\x01\x00\x0F\x00\x03\x00\x02\x00\x00\x3B\x09\x00"
		screen = "\x0E\x00\x00\x00\x0E\x00\x01\x00\x16\x00_\x00\x01\x00\x17\x00\x02\x00\x17\x00"
	)
	early := map[int]string{0x12D: block, 0x13F: script, 0x1E7 + 40: "s", 0x3C7: screen}
	for layout, c := range map[Layout]struct {
		size, parts int
		fields      map[int]string
	}{
		Layout2089:    {0x3DB, 4, early},
		Layout2272:    {0x3DB, 5, early},
		Layout2440:    {0x5DF, 5, map[int]string{0x12B: block + script, 0x20B + 40: "s", 0x5CB: screen}},
		Layout2917:    {0x5E1, 5, map[int]string{0x12B: block + script, 0x5CB: screen, 0x5DF: "\x01\x00"}},
		Layout3002086: {0x5E1, 5, map[int]string{0x5CB: screen, 0x5DF: "\x01\x00"}},
		Layout3002102: {0x5E4, 5, map[int]string{0x5CB: screen, 0x5E1: "\x01\x00\x01"}},
		Layout3002149: {0x404, 5, map[int]string{0x20B + 40: "s", 0x3EB: screen, 0x3FF: "\x01\x00\x01\x00\x01"}},
	} {
		parts := partsOf(Encode(sample(), layout))
		if len(parts) != c.parts || len(parts[0]) != c.size {
			t.Fatalf("%s: %d parts, the first of %d bytes", layout, len(parts), len(parts[0]))
		}
		c.fields[0], c.fields[0x106], c.fields[0x127] = "KQ1\x00", "\x63\x80\x40", start
		for at, want := range c.fields {
			if got := parts[0][at:][:len(want)]; string(got) != want {
				t.Errorf("%s: at %#x, % X; want % X", layout, at, got, want)
			}
		}
	}
}

func TestOtherParts(t *testing.T) {
	want := [][]byte{
		slices.Concat(make([]byte, 43), []byte{
			2, 3, 1, 4, 0, 5, 0, 6, 0, 0, 7, 8, 0, 0, 9, 10, 0, 0, 0, 0, 0, 0,
			0xFF, 0xFF, 12, 0, 13, 0, 14, 0, 15, 16, 17, 8, 3, 2, 11, 0x41, 0x40, 21, 22, 23, 24,
		}),
		[]byte(itemTable),
		{2, 15, 4, 15, 0, 0},
		{0, 0, 0, 0, 0, 0, 0, 0, 15, 0, 2, 1, 0xFF, 0xFF, 0, 0},
	}
	if got := partsOf(Encode(sample(), Layout2917))[1:]; !reflect.DeepEqual(got, want) {
		t.Errorf("got\n% X, want\n% X", got, want)
	}
	if got := partsOf(Encode(sample(), Layout3002086))[2]; !bytes.HasPrefix(got, []byte{3 ^ 'A', 'v', 0xFF ^ 'i'}) {
		t.Errorf("version 3 has the items % X", got)
	}
}

// drawGame makes a game that uses all that a layout keeps, and nothing else.
func drawGame(t *rapid.T, layout Layout) *Game {
	g := new(rapid.Make[Game]().Draw(t, "game"))
	g.Layout = layout
	g.Description = rapid.SliceOfN(rapid.ByteMin(1), 0, MaxDescription).Draw(t, "description")
	g.ScriptSize %= 256
	g.Script = append([]Pair{{AddToPic, 0}, {200, 1}, {201, 2}, {202, 3}}, g.Script...)
	for i := 4; i < len(g.Script); i++ {
		g.Script[i].Kind %= AddToPic
	}
	g.Keys = append(g.Keys, Key{})[:min(len(g.Keys)+1, layout.MaxKeys())]
	for i := range g.Keys {
		g.Keys[i].Key |= 1
	}
	g.Objects = append(g.Objects, Object{})
	for i := range g.Objects {
		g.Objects[i].Motion %= MotionMouse + 1
		g.Objects[i].Cycle %= lastCycle + 1
	}
	firstName := 3 * rapid.Uint16Range(1, 256).Draw(t, "items")
	g.Items = append(binary.LittleEndian.AppendUint16(nil, firstName), g.Items...)
	clear(g.Strings[layout.Strings():])
	if !layout.hasScanStarts() || len(g.ScanStarts) == 0 {
		g.ScanStarts = nil
	}
	if !layout.hasPushedScript() {
		g.PushedScript = 0
	}
	if !layout.hasInputGates() {
		g.MenuBlocked, g.HoldKey = false, false
	}
	return g
}

func TestRoundTrip(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		layout := Layout(rapid.Uint8Max(uint8(layoutCount-1)).Draw(t, "layout"))
		want := drawGame(t, layout)
		if got, err := Decode(Encode(want, layout)); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

func TestLongScriptIsWrittenWhole(t *testing.T) {
	g := sample()
	g.ScriptSize = 1
	got, err := Decode(Encode(g, Layout2917))
	if err != nil || got.ScriptSize != 1 || !slices.Equal(got.Script, g.Script) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestDescribe(t *testing.T) {
	g := sample()
	g.Description = bytes.Repeat([]byte("x"), 40)
	file := Encode(g, Layout2440)
	if description, id := Describe(file); len(description) != MaxDescription || id != g.ID {
		t.Errorf("got %q, %q", description, id)
	}
	if description, id := Describe(file[:39]); description != nil || id != [7]byte{} {
		t.Errorf("a short file gives %q, %q", description, id)
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	file := Encode(sample(), Layout2917)
	for size := range file {
		if _, err := Decode(file[:size]); err == nil || !strings.Contains(err.Error(), "the file ends at offset") {
			t.Fatalf("cut to %d bytes: %v", size, err)
		}
	}
}

func TestDecodeRefuses(t *testing.T) {
	for want, damage := range map[string]func(parts [][]byte){
		"no version has a state of 1504 bytes":  func(p [][]byte) { p[statePart] = p[statePart][1:] },
		"the horizon is 292":                    func(p [][]byte) { p[statePart][0x12C] = 1 },
		"85 bytes, which is no multiple of 43":  func(p [][]byte) { p[objectsPart] = p[objectsPart][1:] },
		"no screen objects":                     func(p [][]byte) { p[objectsPart] = nil },
		"257 screen objects; the limit is 256":  func(p [][]byte) { p[objectsPart] = make([]byte, 257*43) },
		"object 0 has the unknown motion 9":     func(p [][]byte) { p[objectsPart][0x22] = 9 },
		"object 0 has the unknown cycle 4":      func(p [][]byte) { p[objectsPart][0x23] = 4 },
		"the script has 1 of its 2 entries":     func(p [][]byte) { p[scriptPart] = p[scriptPart][:2] },
		"script entry 1 has the unknown kind 9": func(p [][]byte) { p[scriptPart][2] = 9 },
		"ends inside the add.to.pic at entry 0": func(p [][]byte) { p[scriptPart][0] = AddToPic },
		"the scan starts have no end mark":      func(p [][]byte) { p[scanStartsPart] = p[scanStartsPart][:12] },
		"the logic of a scan start is 256":      func(p [][]byte) { p[scanStartsPart][5] = 1 },
	} {
		file := Encode(sample(), Layout2917)
		parts := partsOf(bytes.Clone(file))
		damage(parts)
		file = file[:descriptionSize]
		for _, part := range parts {
			file = appendPart(file, part)
		}
		if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want one with %q", err, want)
		}
	}
	if _, err := Decode(append(Encode(sample(), Layout2917), 0)); err == nil {
		t.Error("a byte past the last part went unnoticed")
	}
}

func TestCheckRefusesWhatEncodeWouldLose(t *testing.T) {
	g := sample()
	g.Keys = slices.Repeat(g.Keys, 40)
	if g.Check(Layout2272) == nil || g.Check(Layout2917) != nil {
		t.Error("40 keys should fit layout 2.917 and not 2.272")
	}
	g.Script = make([]Pair, MaxScript+1)
	if g.Check(Layout2917) == nil {
		t.Error("a script too long for its part passed")
	}
}

func FuzzDecode(f *testing.F) {
	for layout := range layoutCount {
		f.Add(Encode(sample(), layout))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		first, err := Decode(file)
		if err != nil {
			return
		}
		if second, err := Decode(Encode(first, first.Layout)); err != nil || !reflect.DeepEqual(first, second) {
			t.Errorf("saved again, %+v becomes %+v, %v", first, second, err)
		}
	})
}
