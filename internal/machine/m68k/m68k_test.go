package m68k_test

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/conformance"
	"phosphor/internal/host/expr"
	"phosphor/internal/machine/m68k"
	"phosphor/internal/machine/m68k/toolchain"
	"phosphor/internal/property"
)

// build assembles lines that have " / " between them.
func build(t testing.TB, code string) *m68k.Game {
	t.Helper()
	files := authoring.Files{"a.asm": []byte(" " + strings.ReplaceAll(code, " / ", "\n "))}
	project, err := toolchain.New().Open(console.Source{FS: files.FS(), File: "a.asm"})
	if err != nil {
		t.Fatal(err)
	}
	built := project.Build(authoring.Options{})
	if built.Game == nil {
		t.Fatal(built.Messages)
	}
	return built.Game.(*m68k.Game)
}

func open(name string, content []byte) (console.Game, error) {
	return m68k.System().Open(console.Source{FS: authoring.Files{name: content}.FS(), File: name})
}

type options = map[string]string

// play runs some frames, or to the end.
func play(t testing.TB, game console.Game, chosen options, frames int) (m m68k.Computer, status console.Status, problems diag.List) {
	t.Helper()
	booted, err := game.Boot(console.Env{Options: chosen, Disk: new(console.Disk)})
	var out console.Output
	for ; err == nil && frames > 0 && status != console.Exited; frames-- {
		status, err = booted.Step(console.Input{}, &out)
	}
	if err != nil {
		t.Fatal(err)
	}
	return booted.(m68k.Computer), status, out.Problems
}

func values(m console.Inspectable, expressions string) string {
	list, err := expr.CompileList(expr.Argument("", expressions), m)
	var shown []string
	for _, e := range list {
		value, evalErr := e.Eval()
		shown, err = append(shown, value.Literal()), cmp.Or(err, evalErr)
	}
	if err != nil {
		return err.Error()
	}
	return strings.Join(shown, " ")
}

const (
	stop = " / stop #$2700"
	// header begins a Mega Drive's ROM, whose interrupts go to the label Tick.
	header = "dc.l $FFFE00,Start / org $78 / dc.l Tick / org $100 / dc.b 'SEGA' / org $150 / dc.b 'A  Title' / org $200 / "
	// showFrames counts frames in d7 and in RAM, and shows them as the backdrop's colour.
	showFrames = header + "Start: move.l #'SEGA',$A14000 / move.w #$8164,$C00004 / Wait: stop #$2000 / bsr.s Show / bra.s Wait / " +
		"Show: move.l #$C0000000,$C00004 / move.w d7,$C00000 / rts / Tick: addq.w #2,d7 / move.w d7,$FF0000 / rte"
)

func TestWhereAProgramStarts(t *testing.T) {
	for code, want := range map[string]string{
		"moveq #1,d0":                                                    "1 16777216",
		"org $1000 / moveq #1,d0":                                        "1 16777216",
		"dc.l 10,14,30 / moveq #1,d0 / addq #1,d0":                       "2 16777216",
		"dc.l $8000,Start / moveq #1,d0 / Start: addq #2,d0":             "2 32768",
		"dc.l $8000,$200 / org $200 / moveq #3,d0":                       "3 32768",
		"bsr.s Set / bra.s End / Set: moveq #4,d0 / rts / End:":          "4 16777216",
		"addq #1,Count / move Count,d0 / bra.s End / Count: dc 4 / End:": "5 16777216",
		"move.l #-1,$7FFFE / move.w $80000,d0":                           "65535 16777216",
	} {
		m, status, problems := play(t, build(t, code+stop), nil, 1)
		if got := values(m, "d0,sp"); got != want || status != console.Exited || len(problems) > 0 {
			t.Errorf("%s: got %s, want %s; status %d, %v", code, got, want, status, problems)
		}
	}
}

func TestChoiceOfBoard(t *testing.T) {
	for _, test := range []struct {
		code, board string
		hasPads     bool
	}{{showFrames, "", true}, {showFrames, m68k.Bare, false}, {"nop" + stop, "", false}, {"nop" + stop, m68k.MegaDrive, true}} {
		m, status, _ := play(t, build(t, test.code), options{"board": test.board}, 3)
		if _, hasPads := m.(console.Controlled); hasPads != test.hasPads || (status == console.Running) != hasPads {
			t.Errorf("%+v: pads %t, status %d", test, hasPads, status)
		}
	}
}

func TestNames(t *testing.T) {
	game := build(t, "Down equ -4 / move.l #$1234FFFC,d0 / moveq #Down,d1 / lea Z,a2 / move #$15,ccr / stop #$2000 / Z: dc.l $89ABCDEF")
	m, _, _ := play(t, game, nil, 1)
	for expressions, want := range map[string]string{
		"d0 == $1234FFFC, D0.w, d0.b, d1, d1 == down":      "1 65532 252 4294967292 1",
		"signed(d1), signed.w(d0), signed.b(d0 >> 16)":     "-4 -4 52",
		"pc, Z, a2, sp, ssp, usp, cycles":                  "18 22 22 16777216 16777216 0 44",
		"sr, ccr, flags, x, n, sr.z, v, C":                 `10005 21 "X-Z-C" 1 0 1 0 1`,
		"byte(z), word(a2+2), long(Z) == $89ABCDEF":        "137 52719 1",
		"long($FF000016) == long(Z), word(1), byte($9000)": "1 15378 0",
		"d8":               `unknown name "d8"`,
		"sr.l":             `unknown name "sr.l"`,
		"word($100000000)": "there is no word(4294967296)",
	} {
		if got := values(m, expressions); got != want {
			t.Errorf("%s: got %s, want %s", expressions, got, want)
		}
	}
}

func TestSetVariable(t *testing.T) {
	for _, test := range []struct {
		board, name string
		value       console.Value
		read, want  string
	}{
		{m68k.Bare, "D1", int64(-1), "d1", "4294967295"},
		{m68k.Bare, "d1.w", int64(-1), "d1", "65535"},
		{m68k.Bare, "c", int64(1), "flags", `"----C"`},
		{m68k.Bare, "sr", int64(0), "sp, ssp", "0 16776704"},
		{m68k.Bare, "usp", int64(8), "usp, sp", "8 16776704"},
		{m68k.Bare, "long(131070)", int64(0x10002), "word($1FFFE), word($20000)", "1 2"},
		{m68k.MegaDrive, "byte(16711680)", int64(7), "byte($E00000)", "7"},
		{m68k.MegaDrive, "byte(512)", int64(7), "", "there is no RAM at $000200"},
		{m68k.Bare, "d1.b", int64(256), "", "d1.b holds a whole number of 8 bits"},
		{m68k.Bare, "d1", "text", "", "d1 holds a whole number of 32 bits"},
		{m68k.Bare, "Start", int64(0), "", "Start cannot be changed; registers, flags and memory can"},
	} {
		m, _, _ := play(t, build(t, showFrames), options{"board": test.board}, 0)
		got := fmt.Sprint(m.SetVariable(test.name, test.value))
		if test.read != "" {
			got = values(m, test.read)
		}
		if got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestPace(t *testing.T) {
	game := build(t, "Loop: addq.l #1,d0 / bra.s Loop")
	for pace, want := range map[string]string{"": "444445 8000000", "1": "30 540", "100": "3000 54000"} {
		m, _, _ := play(t, game, options{"pace": pace}, 60)
		if got := values(m, "d0, cycles/10*10"); got != want {
			t.Errorf("pace %q: got %s, want %s", pace, got, want)
		}
	}
	for _, pace := range []string{"0", "fast", fmt.Sprint(m68k.MaxPace + 1)} {
		if _, err := game.Boot(console.Env{Options: options{"pace": pace}}); err == nil {
			t.Errorf("pace %s is taken", pace)
		}
	}
}

func TestTheBareBoardShowsTheCPU(t *testing.T) {
	m, _, _ := play(t, build(t, "moveq #-3,d0 / Again: add.l d0,d1 / bra.s Again"), options{"pace": "1"}, 1)
	var screen console.Screen
	m.Draw(&screen)
	for _, want := range []string{"d0 $FFFFFFFD -3 a0 $00000000\n", "sr $2708 - N - - - 4 cycles\n", "►$000002 Again add.l d0,d1\n", "Adds the source"} {
		if !strings.Contains(string(screen.Text), want) {
			t.Errorf("no %q in\n%s", want, screen.Text)
		}
	}
}

func TestDisassemblyWithoutASource(t *testing.T) {
	game, err := open("a.bin", build(t, "dc.l 0,Start / dc.w -1,-1,-1 / Start: move.l #$4E714E71,d0 / swap d0 / rts").Image())
	if err != nil {
		t.Fatal(err)
	}
	m, _, _ := play(t, game, nil, 0)
	var got []string
	for _, in := range m.Disassemble(20) {
		got = append(got, in.Place+" "+in.Text)
	}
	if want := []string{"$00000E move.l #$4E714E71,d0", "$000014 swap d0", "$000016 rts"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestROMFiles(t *testing.T) {
	rom := build(t, showFrames).Image()
	dump := make([]byte, 512+16<<10)
	for i, b := range rom {
		dump[512+i/2+(1-i%2)*8<<10] = b
	}
	for name, content := range map[string][]byte{"a.bin": rom, "A.MD": rom, "a.gen": rom, "a.rom": rom, "a.smd": dump, "plain.smd": rom} {
		game, err := open(name, content)
		if err != nil {
			t.Fatal(err)
		}
		if m, _, _ := play(t, game, nil, 4); game.Title() != "A Title" || values(m, "d7 > 0") != "1" {
			t.Errorf("%s: %q, d7 is %s", name, game.Title(), values(m, "d7"))
		}
	}
	for _, test := range []struct {
		name    string
		content []byte
		want    string
	}{
		{"a.bin", []byte{}, "a.bin: the file is empty"},
		{"a.bin", make([]byte, m68k.MaxImage+1), "a.bin: the file is larger than the limit of 16 MB"},
		{"README.md", []byte("# Words"), "README.md: there is no Mega Drive header"},
		{"a.asm", rom, console.ErrUnrecognized.Error()},
	} {
		if _, err := open(test.name, test.content); fmt.Sprint(err) != test.want {
			t.Errorf("%s: got %v, want %s", test.name, err, test.want)
		}
	}
}

func TestACarriedGameIsTheSame(t *testing.T) {
	digests := map[string]bool{}
	for _, code := range []string{showFrames, "dc.w 1 / moveq #1,d0" + stop, "ori.b #1,d1 / moveq #1,d0" + stop, "dc.l $10001 / moveq #1,d0" + stop} {
		game := build(t, code)
		files, _, _ := game.Carry()
		carried, err := m68k.System().Open(console.Source{FS: authoring.Files(files).FS()})
		if err != nil {
			t.Fatal(err)
		}
		want, _ := game.Digest()
		if got, _ := carried.Digest(); got != want || digests[want] {
			t.Errorf("%s: the digest is %s, and was %s", code, got, want)
		}
		digests[want] = true
		here, _, _ := play(t, game, nil, 3)
		there, _, _ := play(t, carried, nil, 3)
		if !bytes.Equal(console.Save(nil, 1, here.State), console.Save(nil, 1, there.State)) {
			t.Errorf("%s runs differently", code)
		}
	}
}

func TestConformance(t *testing.T) {
	const spread = "Loop: bsr.s Patch / addq.w #1,Patch+2 / move.l d0,(a0) / adda.w #$100,a0 / dbra d7,Loop / rts / Patch: addi.w #1,d0 / rts"
	for _, test := range []struct {
		code   string
		chosen options
		frames int
	}{
		{showFrames, nil, 20},
		{"lea $1000,a0 / move.w #400,d7 / " + spread, options{"pace": "200"}, 15},
		{"move.w #30000,d0 / Loop: mulu d0,d1 / dbra d0,Loop" + stop, nil, 15},
		{"Idle: bra.s Idle", nil, 3},
	} {
		if frames := conformance.Check(t, build(t, test.code), console.Env{Options: test.chosen}, make([]console.Input, test.frames)); frames < test.frames {
			t.Errorf("%s ended after %d frames", test.code, frames)
		}
	}
}

// runsOrHalts holds any bytes to either running or saying why not.
func runsOrHalts(t testing.TB, image []byte) {
	game := m68k.NewGame(m68k.Program{Title: "any", Image: image})
	for _, board := range []string{m68k.Bare, m68k.MegaDrive} {
		m, status, problems := play(t, game, options{"board": board}, 2)
		if halted := len(m.Stack()) > 0; halted != (problems.Err() != nil) || halted && status != console.Exited {
			t.Errorf("%s: status %d, stack %x, %v", board, status, m.Stack(), problems)
		}
		m.Draw(new(console.Screen))
		m.Disassemble(console.Address(m.CPU().PC()))
	}
}

func TestAnyBytesRunOrHalt(t *testing.T) {
	property.Check(t, func(r *rapid.T) {
		random, image := console.Random(rapid.Uint64().Draw(r, "seed")), make([]byte, rapid.IntRange(1, 4096).Draw(r, "size"))
		for i := range image {
			// Vectors that lead into the image keep it running.
			if image[i] = uint8(random.Uint64()); i < 256 && len(image) > 1024 {
				image[i] &= [4]uint8{0, 0, 3, 0xFE}[i%4]
			}
		}
		runsOrHalts(t, image)
	})
}

func FuzzROM(f *testing.F) {
	f.Add(build(f, showFrames).Image())
	f.Add(build(f, "dc.l 0,8 / lea $C00004,a0 / move.l #$81748F02,(a0) / movem.l d0-a6,-(sp) / bsr.s *").Image())
	f.Fuzz(func(t *testing.T, image []byte) { runsOrHalts(t, image) })
}
