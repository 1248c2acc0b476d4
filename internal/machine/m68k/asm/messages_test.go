package asm_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/machine/m68k/asm"
	"phosphor/internal/property"
)

// says checks that each source gives one message, which starts with a place and
// then holds the rest of what is wanted, in its text or its hint.
func says(t *testing.T, cases map[string]string) {
	t.Helper()
	for source, want := range cases {
		p := assembleText(lines(source), asm.Request{})
		place, words, _ := strings.Cut(want, " ")
		if len(p.Messages) != 1 || !strings.HasPrefix(p.Messages[0].Error(), "main.asm:"+place) ||
			!strings.Contains(p.Messages[0].Error()+" = "+p.Messages[0].Hint, words) {
			t.Errorf("%.200s\nwant %s, got:", source, want)
			for _, m := range p.Messages[:min(len(p.Messages), 3)] {
				t.Log(m.Render())
			}
		}
	}
}

func TestFaultsInInstructions(t *testing.T) {
	says(t, map[string]string{
		"mvoe.l d0,d1":             "1:2: did you mean move?",
		"^move.l d0,d1":            "1:1: taken as a label",
		"^rts":                     "1:1: warning: rts is taken as a label",
		"bra.s L / nope / ^L:":     "2:2: nope is not",
		"Somewhere":                "1:2: a label needs a colon",
		"move.q d0,d1":             "1:7: .q is not a size",
		"move.b d0,a0":             "1:2: no byte operations",
		"mulu.l d0,d1":             "1:2: use .w",
		"move.l d0":                "1:2: needs two operands",
		"clr d0,d1":                "1:6: takes one operand",
		"jmp":                      "1:2: needs an operand",
		"moveq 8,d0":               "1:8: put # before a number",
		"clr.l a0":                 "1:8: use suba.l a0,a0",
		"add.w (a0),(a1)":          "1:8: cannot go from (An) to (An)",
		"move.w d0,#1":             "1:12: cannot work on a #number",
		"move.w (d0),d1":           "1:10: d0 cannot point to memory",
		"move.w (a0,d0*2),d1":      "1:13: cannot scale",
		"move.w (a0,d1":            `1:15: expected ")"`,
		"move.w d0,d1,d2":          `1:14: unexpected ","`,
		"move.w #d0,d1":            "1:10: found the register d0",
		"move.b #256,d0":           "1:9: $100 does not fit in a byte",
		"addq #9,d0":               "1:7: from 1 to 8",
		"moveq #$80,d0":            "1:8: warning: the number $80 is sign-extended",
		"moveq #256,d0":            "1:8: from -128 to 127",
		"tst ($10000).w":           "1:6: out of range",
		"bra.s L / ds.b 128 / ^L:": "1:8: 128 bytes away, out of the range from -128 to 127 = use .w",
		"^L: ds.b $8000 / bra L":   "2:6: use jmp or jsr",
		"bra.s L / ^L:":            "1:8: very next instruction",
		"lea L(pc,d0),a0 / ^L=200": "1:6: load the address with lea",
		"dc.b 1 / nop / nop":       "2:2: warning: the instruction is at an odd address",
		"move.l\u00A0d0,d1":        "1:7: special space",
	})
}

func TestFaultsInNamesAndData(t *testing.T) {
	says(t, map[string]string{
		"^Gravity equ 4 / dc.w 1+Gravty":       "2:9: Gravty is not defined = did you mean Gravity?",
		"^A: / ^@x: / ^B: bra @x":              "3:8: lasts until the next ordinary label",
		"^A: nop / ^a: nop":                    "2:1: it was defined at main.asm:1",
		"^Abc: nop / ^ABC: nop":                "2:1: as Abc; if letter case is to count, begin the program with opt c+",
		"if REGION / endif":                    `1:5: defines = "REGION=1"`,
		"dc.b 1 / ^Table: / dc.w 2":            "3:2: opt ae-",
		"datasize 1 / data 256":                "2:7: datasize of 1",
		"data $10":                             "1:7: decimal numbers",
		"datasize 0":                           "1:2: from 1 to 256",
		"^A equ 1 / ^A equ 2":                  "2:1: use = for a value that changes",
		"^A equ 1/0 / dc.b A":                  "1:7: division by zero",
		"^A equ A+1 / dc.b A":                  "2:7: defined in terms of itself",
		"^A equ 1+ / dc.b A":                   "1:9: expected a value",
		"dc.b 1/(L-L) / ^L:":                   "1:7: division by zero",
		"ds.b N / ^N equ 1":                    "1:7: must be defined before this line",
		"dc.b $1G":                             "1:7: $1G is not a number in base 16",
		`dc.w "abcde"`:                         "1:7: does not fit in a value",
		`dc.b "é`:                              "1:7: no closing",
		`dc.b "é",X`:                           "1:11: X is not defined",
		"dc.b 1 2":                             "1:9: warning: this is taken as a comment",
		"equ 1":                                "1:2: needs a name",
		`include "lib\too.inc" / dc.b Two`:     "1:10: did you mean Two.INC?",
		`include "zero.bin"`:                   "1:10: use incbin",
		`incbin "zero.bin",2`:                  "1:9: past the end",
		"opt zz+":                              "1:6: is not an option",
		"popo":                                 "1:2: has no pusho",
		`inform 2,"%d, $%h %s",L,26,"x" / ^L:`: "1:2: 0, $1A x",
		`inform 2,""`:                          "1:2: the source informs, and gives no text",
		`fail ""`:                              "1:2: the source says that the assembly has failed",
		`inform 3,"stop" / ?`:                  "1:2: stop",
		"if 1":                                 "1:2: if has no endif",
		"else":                                 "1:2: else has no if",
		"rept 1 / endif / endr":                "2:2: expected endr",
		"^M macro / nop":                       "1:1: has no endm",
		"^M macro / ^L: nop / endm / M / M":    `2:1: put \@ after the name`,
	})
}

func TestRunawaysAreStopped(t *testing.T) {
	says(t, map[string]string{
		"^M macro / M / M / endm / M":                                  "2:2: nest deeper than the limit of 500",
		"^M macros / M / M":                                            "2:2: nest deeper",
		"include main.asm / include main.asm":                          "1:2: nest deeper",
		"rept $7FFFFFFF / nop / endr":                                  "1:7: more than the limit",
		"while 1 / endw":                                               "1:2: 1 million rounds",
		"^i=0 / rept 4100 / section s\\#i / ^i=i+1 / endr":             "3:2: more sections or groups than the limit",
		"^i=0 / rept 1100000 / ^L\\#i: / ^i=i+1 / endr":                "3:1: more names than the limit",
		"section a / nop / section b / ^B: section a / ds.b (B=2)&2":   "3:2: does not settle",
		"do / until 0":                                                 "1:2: 1 million rounds",
		"rept -1 / endr":                                               "1:7: cannot be negative",
		"nop / while 1 / ^;" + strings.Repeat("-", 50_000) + " / endw": "2:2: 4 million lines",
		"rept 5000 / dcb.l $1000,0 / endr":                             "2:2: larger than the 68000's 16 MB",
		"ds.l $1000000":                                                "1:7: more than fits",
		"org $FFFFFE / dc.l 0":                                         "2:2: past the last address",
		"rept 9 / ds.b $FFFFFF / endr":                                 "2:2: past the last address",
		"org $12345678":                                                "1:6: past the 68000's last address",
		`^T equs "T" / dc.b T`:                                         "2:7: in terms of itself",
		`^T equs "x" / rept 99 / ^T equs "\T\\T" / endr`:               "3:1: longer than the limit of 1 MB",
		"dc.b " + strings.Repeat("(", 600):                             "1:507: nests deeper",
		"dc.b " + strings.Repeat("-", 600):                             "1:507: nests deeper",
		"dc.b L" + strings.Repeat("+1", 70_000) + " / ^L:":             "1:7: too long a chain",
	})
	p := assembleText(strings.Repeat(" ?\n", 2*asm.MaxMessages), asm.Request{})
	if last := p.Messages[len(p.Messages)-1]; len(p.Messages) != asm.MaxMessages || !strings.Contains(last.Text, "the rest is not checked") {
		t.Errorf("%d messages, ending in %v", len(p.Messages), last)
	}
}

func TestAllFaultsComeInOrderWithTheirCalls(t *testing.T) {
	p := assembleText(lines(`bra Far / ^Inner macro n / addq #\n,d0 / endm / ^Outer macro / Inner \1+1 / endm / Outer 8 / nope`), asm.Request{})
	var got strings.Builder
	for _, m := range p.Messages {
		got.WriteString(m.Render())
	}
	const want = `main.asm:1:6: Far is not defined
    1 |  bra Far
      |      ^~~
main.asm:3:2: 9 is out of range; the number must be from 1 to 8
    3 |  addq #\n,d0
      |  ^~~~~~~~~~~
      = the line became: addq #8+1,d0
      = in macro Inner, called at main.asm:6
      = in macro Outer, called at main.asm:8
main.asm:9:2: nope is not an instruction, a directive or a macro
    9 |  nope
      |  ^~~~
      = did you mean nop?
`
	if got.String() != want {
		t.Errorf("got\n%s", &got)
	}
}

func TestRequestIsChecked(t *testing.T) {
	for want, request := range map[string]asm.Request{
		"<nil>":            {Defines: []string{"A=1", "B"}, Options: "l.,ow+ ae-"},
		`"q+" is not`:      {Options: "l+,q+"},
		"expected a name":  {Defines: []string{"=1"}},
		"expected a value": {Defines: []string{"A="}},
	} {
		if got := fmt.Sprint(request.Check()); !strings.Contains(got, want) {
			t.Errorf("%v gave %s", request, got)
		}
	}
}

// Lines of random words reach far more of the assembler than random bytes do.
func TestAnyWordsGivePlacedMessages(t *testing.T) {
	operations := strings.Fields("move.l movem bra.s lea addq btst exg dbra M M.w S dc.b dc.w = macro endm macro endm")
	for _, d := range asm.Directives() {
		if name := strings.Fields(d.Names)[0]; name != "while" && name != "until" {
			operations = append(operations, name)
		}
	}
	words := append(strings.Fields(`, , , , ( ) ( ) + - * / & < > { } # . : ; " ' \ 0 1 2 $F d0 a1 pc sr .w A A B @c .d M x x narg é
		"x" "%d%s" \1 \x \@ \#A \$x \A \_ \* \0 def( narg( strlen( instr( org( bss ws- ws+ l- c+ o+ zero.bin`), " ", " ")
	line := rapid.Custom(func(t *rapid.T) string {
		return rapid.SampledFrom([]string{"", "", "", "A", "B:", "@c", "M", "S", `\x`}).Draw(t, "label") + " " +
			rapid.SampledFrom(operations).Draw(t, "operation") + " " + strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 0, 6).Draw(t, "words"), "")
	})
	property.Check(t, func(t *rapid.T) {
		body := strings.Join(rapid.SliceOfN(line, 1, 40).Draw(t, "lines"), "\n")
		for _, text := range []string{body, "A equs \"B\"\nM macro x\n" + body + "\n endm\n M {1,d0},2"} {
			for _, m := range assembleText(text, asm.Request{Detail: asm.Detail(len(text) % 3)}).Messages {
				if m.Line < 1 || m.Column < 1 || m.Column+m.Length > len([]rune(m.Source))+1 {
					t.Fatalf("badly placed message %#v", m)
				}
			}
		}
	})
}

func FuzzAssemble(f *testing.F) {
	for _, source := range []string{
		`^M macro a,b / move.\0 \a,b / ^@l\@: if narg>1 / shift / endif / endm / M.l (4,a0,d0),{d1}`,
		`^T equs "1+" / ^R reg d0-a1 / rept 2 / dc.b "\T",X / endr / movem R,-(sp) / ^X substr 1,,T`,
		`^g group bss / section a,g / case 1 / ^=1 / incbin lib\1.bin,1 / endcase / inform 1,"%d",* / end`,
		`^S macros / if \1 / S 1 / opt os+,l. / ^.a: bra .a / endc / ^M macro * / local c / dc.b \#c,& / 1 / endm`,
	} {
		f.Add(lines(source), "A=1")
	}
	f.Fuzz(func(t *testing.T, text, define string) {
		if folded := strings.ToLower(text); strings.Contains(folded, "while") || strings.Contains(folded, "until") {
			t.Skip("an endless loop takes a second to refuse")
		}
		request := asm.Request{Defines: []string{define}}
		plain := assembleText(text, request)
		request.Detail = asm.AllStatements
		if listed := assembleText(text, request); plain.Messages.Err() == nil && listed.Messages.Err() == nil && string(plain.Image) != string(listed.Image) {
			t.Error("a listing changes the bytes")
		}
		for _, m := range plain.Messages {
			if m.Line > 0 && m.Column < 1 || m.Text == "" {
				t.Errorf("badly made message %#v", m)
			}
		}
	})
}
