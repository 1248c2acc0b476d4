package harduse

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"phosphor/internal/corpus"
)

// bound is input past a limit of docs/limits.md whose row says that the work goes on.
type bound struct {
	line   string
	given  files
	status int
	says   string
}

// longProgram runs more instructions than stay decoded, twice over.
const longProgram = ` dc.l $FFFE00,start
start: moveq #1,d1
again: dcb.w 300000,$5280 ; addq.l #1,d0
 subq.w #1,d1
 bmi.s done
 jmp again
done: stop #$2700
`

// deepProgram counts the returns from 5,000 calls within each other.
const deepProgram = ` dc.l $FFFE00,start
start: move.w #5000,d1
 bsr.s down
 stop #$2700
down: subq.w #1,d1
 beq.s up
 bsr.s down
up: addq.l #1,d0
 rts
`

var bounds = map[string]bound{
	"printed text": {"run a.bas --script a.play", files{
		"a.bas":  "PRINT \"FIRST\": FOR I# = 1 TO 300000: PRINT \"LINE\"; I#: NEXT: PRINT \"DONE\": INPUT A$",
		"a.play": "until text \"DONE\"\nexpect text \"LINE295000\"\nexpect text \"FIRST\"",
	}, 1, "a.play:3:"},
	"coordinates": {"run a.bas --set dialect=ak", files{
		"a.bas": "DRAW 1,-2E9,-2E9 TO 2E9,2E9: CIRCLE 1,0,0,2E9: BOX 1,-2E9,-2E9,2E9,2E9,45,1: PRINT \"DRAWN\"",
	}, 0, "DRAWN"},
	"queued notes":          {"run a.bas --set dialect=ak --frames 2 --print N#", files{"a.bas": `10 PLAY "C": N# = N# + 1: GOTO 10`}, 0, "4097"},
	"decoded instructions":  {"run a.asm --print d0", files{"a.asm": longProgram}, 0, "600000"},
	"remembered calls":      {"run a.asm --print d0", files{"a.asm": deepProgram}, 0, "5000"},
	"a cartridge":           {"run a.asm --frames 1", files{"a.asm": counter + " dcb.l 1<<20,0"}, 0, "4 MB"},
	"a tune":                {"check a.sop", files{"a.sop": times(`sounds { title_tune: "`, 10_001, "c/", `" }`)()}, 0, "10000 notes"},
	"the debugger's faults": {"debug game", faultyAdventure, 0, "no item 100\nwarning: further problems"},
	"different faults":      {"run game --frames 9000", faultyAdventure, 0, "further problems of this game are not shown"},
}

// faultyAdventure has a new fault on each cycle.
var faultyAdventure = adventure("game", "v10 = 1;", `if (v17 > 0) { v17 = 0; return(); }
v40 += 1;
if (v40 == 0) { v41++; }
if (v41 == 0) { get.v(v40); }
if (v41 == 1) { discard.view.v(v40); }
if (v41 == 2) { discard.pic(v40); }
if (v41 == 3) { draw.pic(v40); }
set.view.v(o0, v40);`)

func TestWorkPastABoundGoesOn(t *testing.T) {
	t.Parallel()
	for name, b := range bounds {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDesk(t)
			d.put(b.given)
			command := capped(d.command(b.line))
			command.Stdin = strings.NewReader("wait 3000\n") // for the debugger
			if ended := d.finish(command); ended.status != b.status || !strings.Contains(ended.stdout+ended.stderr, b.says) {
				t.Errorf("want status %d and %q, and got %v", b.status, b.says, ended)
			}
		})
	}
}

func TestATypedLineThatIsCutGetsAWarning(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write("a.bas", "10 INPUT A$\n20 PRINT \"LENGTH\";LEN(A$)")
	for typed, warns := range map[int]bool{255: false, 256: true} {
		d.write("a.play", times("type ", typed, "x", "\nuntil text \"LENGTH 255\"")())
		ended := d.finish(capped(d.command("run a.bas --script a.play")))
		if ended.status != 0 || strings.Contains(ended.stderr, "limit of 255") != warns {
			t.Errorf("%d characters: %v", typed, ended)
		}
	}
}

func TestTheLargestImageIsDisassembled(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write("a.bin", "")
	d.must(os.Truncate(d.path("a.bin"), 16<<20)) // four million instructions
	command := capped(d.command("m68k disasm a.bin"))
	command.Stdout = io.Discard
	if ended := d.finish(command); ended.status != 0 {
		t.Error(ended)
	}
}

func TestAnImageOfThreeMillionInstructionsIsDebugged(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	const vectors, nop = "\x00\x10\x00\x00\x00\x00\x00\x08", "\x4E\x71"
	d.write("a.bin", vectors+strings.Repeat(nop, 3_000_000))
	if ended := d.finish(capped(d.command("debug a.bin"))); ended.status != 0 || !strings.Contains(ended.stdout, "nop") {
		t.Error(ended)
	}
}

// churner is a cartridge that fills its RAM with new noise all the time, so no snapshot is like another.
const churner = ` dc.l $FFFE00,start
 dcb.b $100-*,0
 dc.b 'SEGA MEGA DRIVE '
 dcb.b $200-*,' '
start: moveq #1,d0
pass: addq.l #1,d2
 lea $FF0000,a0
 move.w #$3EFF,d1
fill: rol.l #5,d0
 add.l #$9E3779B9,d0
 move.l d0,(a0)+
 dbf d1,fill
 bra pass
`

// Ten minutes of it are 75 MB of snapshots.
func TestTheDebuggerReachesAllOfAPastThatOutgrowsItsSnapshots(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write("a.asm", churner)
	command := capped(d.command("debug a.asm"))
	command.Stdin = strings.NewReader("wait 36000\nreverse\nwait 60\nprint d2 * 1001\n")
	if ended := d.finish(command); ended.status != 0 || !strings.Contains(ended.stdout, "9009") {
		t.Error(ended)
	}
}

func TestCorpusExploringKeepsWithinItsMemory(t *testing.T) {
	t.Parallel()
	const megabytes = 96
	d := newDesk(t)
	d.must(os.Symlink(corpus.Path(t, "agi/games/gourdb"), d.path("game")))
	command := capped(d.command(fmt.Sprint("agi explore game --moves 15000 -o found --memory ", megabytes)))
	d.must(command.Start())
	peak := watchPeakKB(command.Process)
	if d.must(command.Wait()); peak == 0 || peak > megabytes<<10 {
		t.Errorf("it took %d KB", peak)
	}
}

// watchPeakKB returns when a process has ended. The figure that Wait gives would count its parent's memory too.
func watchPeakKB(process *os.Process) (peak int) {
	for ; ; pause() {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Pid)) // an ended process has no peak
		_, figure, found := strings.Cut(string(status), "VmHWM:")
		if _, err := fmt.Sscan(figure, &peak); !found || err != nil {
			return peak
		}
	}
}
