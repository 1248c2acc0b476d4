package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-dap"

	"phosphor/internal/cli"
	"phosphor/internal/corpus"
	"phosphor/internal/must"
)

// m68kSample gives the reference's sample a folder of its own, and works there.
func m68kSample(t *testing.T) {
	t.Helper()
	reference := readText(t, "../../docs/m68k-reference.md")
	_, source, _ := strings.Cut(reference, "```asm\n")
	source, _, _ = strings.Cut(source, "```")
	t.Chdir(t.TempDir())
	must.Pass(t, os.WriteFile("fall.asm", []byte(source), 0o666))
}

// withInput gives all that a command prints, whether or not it succeeds.
func withInput(t *testing.T, input string, args ...string) string {
	t.Helper()
	var out strings.Builder
	cli.Main(t.Context(), args, strings.NewReader(input), &out, &out, catalog())
	return out.String()
}

func TestM68kDebugger(t *testing.T) {
	m68kSample(t)
	for commands, want := range map[string]string{
		"b Fall\nc\nbt":                            "=> #0  fall.asm:11 in Fall\n   #1  fall.asm:5 in Update\n",
		"b 5\nc\nn":                                "fall.asm:6 in Update",
		"b 5\nc\ns\nfinish":                        "fall.asm:6 in Update",
		"b 6\nc\nbackstep":                         "fall.asm:15 in Fall",
		"b 6 if signed(d3) < 0\nc\nrc\np d3":       "This is the start of the game.",
		"s\ninfo registers":                        "d1      $00000008 (8) *\nd2      $00000000 (0)\n",
		"b 14\nc\ninfo flags":                      "sr.n  0    negative\nsr.z  1 *  zero\n",
		"set pc = Height\nc":                       "the program has come to $00001C (Height), which is the data of fall.asm:16",
		"set word(Fall) = $5283\ns\ns\ns\ns\np d3": "$00000009 (9)\n",
		"watch word(Height)\nc":                    "from 0 to 12 in frame 0, by fall.asm:6",
		"c\nbacki\nset d0 = 5\nsi\nwho d0":         "by an edit in the debugger",
		"m $FFFFFE":                                "There is no memory at $1000000.\n",
		"m 0, 1 << 17":                             "a look at memory takes from 0 to 65536 bytes",
	} {
		if got := withInput(t, commands+"\n", "debug", "fall.asm"); !strings.Contains(got, want) {
			t.Errorf("%q gives no %q in\n%s", commands, want, got)
		}
	}
}

func TestCodeBeforeAnyLabelIsShownByItsLine(t *testing.T) {
	t.Chdir(t.TempDir())
	must.Pass(t, os.WriteFile("a.asm", []byte(" bsr.s Sub\n stop #$2700\nSub: rts\n"), 0o666))
	got := withInput(t, "s\nbt\n", "debug", "a.asm")
	if !strings.HasPrefix(got, "a.asm:1, frame 0\n") || !strings.Contains(got, "#0  a.asm:3 in Sub\n   #1  a.asm:1\n") {
		t.Error(got)
	}
}

func TestM68kInAnEditor(t *testing.T) {
	m68kSample(t)
	t.Setenv("PHOSPHOR_DATA", t.TempDir())
	in, requests := io.Pipe()
	answers, out := io.Pipe()
	ended := make(chan int)
	go func() { ended <- cli.Main(t.Context(), []string{"dap"}, in, out, io.Discard, catalog()) }()
	defer func() {
		_, _ = requests.Close(), answers.Close()
		<-ended
	}()

	reader := bufio.NewReader(answers)
	ask := func(command, arguments, awaited string) string {
		t.Helper()
		must.Pass(t, dap.WriteBaseMessage(requests, fmt.Appendf(nil, `{"seq":1,"type":"request","command":%q,"arguments":%s}`, command, arguments)))
		for {
			message, err := dap.ReadBaseMessage(reader)
			if must.Pass(t, err); strings.Contains(string(message), `"success":false`) {
				t.Fatalf("%s", message)
			} else if strings.Contains(string(message), awaited) {
				return string(message)
			}
		}
	}
	path, err := filepath.Abs("fall.asm")
	must.Pass(t, err)
	ask("initialize", `{"adapterID":"phosphor"}`, `"supportsReadMemoryRequest":true`)
	ask("launch", fmt.Sprintf(`{"program":%q,"noOpen":true}`, path), `"command":"launch"`)
	ask("setBreakpoints", fmt.Sprintf(`{"source":{"path":%q},"breakpoints":[{"line":14}]}`, path), `"verified":true`)
	ask("configurationDone", `{}`, `"event":"stopped"`)
	for _, test := range [][3]string{
		{"stackTrace", `{"threadId":1}`, `"name":"Update"`},
		{"scopes", `{"frameId":1}`, `"name":"Registers"`},
		{"variables", `{"variablesReference":1}`, `"name":"d3","value":"$FFFFFFF8 (-8)"`},
		{"evaluate", `{"expression":"d3","frameId":1}`, `"result":"4294967288"`},
		{"evaluate", `{"expression":"d3.b","frameId":1,"context":"hover"}`, `"result":"$F8 (-8)"`},
		{"readMemory", `{"memoryReference":"0xFFFFFC","count":6}`, `"unreadableBytes":2,"data":"AAAABg=="`},
		{"disassemble", `{"memoryReference":"0x4","instructionCount":1}`, `"instruction":"bsr.s Fall"`},
	} {
		if got := ask(test[0], test[1], `"command":"`+test[0]); !strings.Contains(got, test[2]) {
			t.Errorf("no %s in %s", test[2], got)
		}
	}
}

func TestM68kCoverage(t *testing.T) {
	m68kSample(t)
	t.Setenv("TMPDIR", t.TempDir())
	must.Pass(t, os.Mkdir("tests", 0o777))
	must.Pass(t, os.WriteFile("tests/rise.play", []byte("set pace=1\nuntil word(Height) == 12\nexpect d3 == 4\n"), 0o666))
	if report, _ := phosphor(t, "test", "fall.asm", "--cover"); !strings.Contains(report, "8/10  80%  fall.asm") {
		t.Error(report)
	}
}

// Cores that charge every mulu and muls 54 cycles, and every divu 140, count
// 1,127,032,826 for physics and 742,239,450 for sortcrc. The chip goes by the operands.
func TestCorpusM68kWorkloads(t *testing.T) {
	for name, want := range map[string][]uint32{
		"sieve":   {0x76B, 0x1FFF, 0x3FFD, 0x5FFA, 0, 0xB2A7F70C, 0xFF0000, 0xFF1FFF, 0xFFFE00, 0x24A, 0x2704, 615_288_016},
		"physics": {0x5F6B54BC, 0x9D58C0, 0x219B, 0xFFFEAAC0, 0x25D79, 0xFFFF, 0xFF1000, 0, 0xFFFE00, 0x25A, 0x2711, 1_125_480_768},
		"sortcrc": {0xD3249FBF, 0x42612, 0xFFFF, 0xEDB88320, 0x22ADC001, 0xFFFF, 0xFF2000, 0xFF1FF4, 0xFFFE00, 0x260, 0x2718, 739_143_924},
	} {
		got, messages := phosphor(t, "run", corpus.Path(t, "../bench/m68k/"+name+".bin"), "--print", "d0,d1,d2,d3,d5,d6,a0,a1,a7,pc,sr,cycles")
		if fmt.Sprint(strings.Fields(got)) != fmt.Sprint(want) || messages != "" {
			t.Errorf("%s: got %q, want %d\n%s", name, got, want, messages)
		}
	}
}

func TestM68kBatchFile(t *testing.T) {
	t.Chdir(t.TempDir())
	must.Pass(t, os.WriteFile("game.asm", []byte("\tdc.b LIVES\n\tdc.w 2\n"), 0o666))
	must.Pass(t, os.WriteFile("BUILD.BAT", []byte("asm68k /p /o ae- /e LIVES=3 game.asm, game.bin\r\n"), 0o666))
	if phosphor(t, "build", "game.asm", "-o", "game.bin"); readText(t, "game.bin") != "\x03\x00\x02" {
		t.Errorf("the binary is %X", readText(t, "game.bin"))
	}
	_, said := phosphor(t, "m68k", "asm", "game.asm", "-o", "game.bin", "-D", "LIVES=5", "-O", "ae+")
	if got := readText(t, "game.bin"); got != "\x05\x00\x00\x02" || said != "BUILD.BAT gives ae- LIVES=3\n" {
		t.Errorf("the binary is %X, and the command said %q", got, said)
	}
}
