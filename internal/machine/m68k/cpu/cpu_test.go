package cpu_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/machine/m68k/asm"
	"phosphor/internal/machine/m68k/asm/include"
	"phosphor/internal/machine/m68k/cpu"
)

// The layout of a test's program. Each vector leads to a stop of its own.
const (
	stack    = 0x8000
	handlers = 0x400
	start    = 0x1000
	ports    = 0xC00000
)

func handler(vector cpu.Vector) uint32 { return handlers + 4*uint32(vector) }

// boot puts statements, with " / " between them, in RAM that fills the lower half of the map.
func boot(t *testing.T, code string) *cpu.CPU {
	t.Helper()
	source := fmt.Sprintf(" dc.l %d,%d\nn = 2\n rept 62\n dc.l %d+4*n\nn = n+1\n endr\n org %[3]d\n rept 64\n stop #$2700\n endr\n org %[2]d\n %[4]s\n stop #$2700\n",
		stack, start, handlers, strings.ReplaceAll(code, " / ", "\n "))
	files := authoring.Files{"test.asm": []byte(source)}
	program := asm.Assemble(include.New(console.Source{FS: files.FS()}, "test.asm"), asm.Request{})
	if err := program.Messages.Err(); err != nil {
		t.Fatal(err)
	}
	c, ram := cpu.New(), new(cpu.RAM)
	copy(ram.Bytes[:], program.Image)
	c.MapRAM(0, 0x7FFFFF, ram)
	c.Reset()
	c.Alone = true
	return c
}

func step(c *cpu.CPU) (cycles int64) {
	before := c.Clock()
	c.Run(before + 1)
	return c.Clock() - before
}

func finish(t *testing.T, c *cpu.CPU) {
	t.Helper()
	if status := c.Run(c.Clock() + 100_000_000); status != cpu.Stopped {
		t.Fatalf("status %d at %x, %+v", status, c.PC(), c.Fault())
	}
}

// frame gives the sr and the pc that an exception has stacked.
func frame(c *cpu.CPU) (sr uint16, pc uint32) {
	sp := c.Register(cpu.StackPointer)
	return c.Peek16(sp), c.Peek32(sp + 2)
}

// TestLastInstruction gives one register, the flags and the cycles after some
// lines. Most are cases that other emulators have had wrong.
func TestLastInstruction(t *testing.T) {
	const a0 = 8
	for _, test := range []struct {
		code     string
		register int
		value    uint32
		ccr      uint16
		cycles   int64
	}{
		{"move.l #8,d0 / move.l #4,d1 / add.l d0,d1", 1, 12, 0x00, 8},
		{"move.l #$AABBCCDD,d0 / move.b #8,d0", 0, 0xAABBCC08, 0x00, 8},
		{"move.l #$123456FF,d0 / add.b #1,d0", 0, 0x12345600, 0x15, 8},
		{"move.l #$1234FFFF,d0 / add.w #1,d0", 0, 0x12340000, 0x15, 8},
		{"moveq #7,d0 / sub.l #12,d0", 0, 0xFFFFFFFB, 0x19, 16},
		{"move.l #-1,(sp) / moveq #1,d0 / add.l d0,(sp)", 0, 1, 0x15, 20},
		{"move.l #-1,(sp) / moveq #1,d0 / add.l d0,(sp) / clr.l d0 / addx.l d0,d0", 0, 1, 0x00, 8},
		{"move #$1F,ccr / addq.w #1,a0", a0, 1, 0x1F, 8},
		{"move.l #$FF700FDF,d3 / move.w #$ACDF,d0 / divu.w d0,d3", 3, 0xFF700FDF, 0x0A, 10},
		{"move.l #$50000,d0 / moveq #5,d1 / divu d1,d0", 0, 0x50000, 0x0A, 10},
		{"moveq #1,d0 / moveq #5,d1 / divu d1,d0", 0, 0x10000, 0x04, 136},
		{"moveq #-1,d0 / moveq #5,d1 / divs d1,d0", 0, 0xFFFF0000, 0x04, 156},
		{"move.l #$80000000,d0 / moveq #-1,d1 / divs d1,d0", 0, 0x80000000, 0x0A, 18},
		{"moveq #2,d0 / move.l (Table,pc,d0.w),d0", 0, 0x00020003, 0x00, 18},
	} {
		c, cycles := boot(t, test.code+" / Table: dc.w 1,2,3"), int64(0)
		for range strings.SplitSeq(test.code, " / ") {
			cycles = step(c)
		}
		if value, ccr := c.Register(test.register), c.SR()&0xFF; value != test.value || ccr != test.ccr || cycles != test.cycles {
			t.Errorf("%s: got %x, ccr %02x, %d cycles; want %x, %02x, %d", test.code, value, ccr, cycles, test.value, test.ccr, test.cycles)
		}
	}
}

func TestDivisionByZero(t *testing.T) {
	for _, code := range []string{"divu d1,d0", "divs d1,d0"} {
		c := boot(t, code)
		c.SetRegister(0, 77)
		cycles := step(c)
		if _, pc := frame(c); cycles != 38 || pc != start+2 || c.PC() != handler(cpu.DivisionVector) || c.Register(0) != 77 {
			t.Errorf("%s: %d cycles, stacked %x, now at %x with d0=%d", code, cycles, pc, c.PC(), c.Register(0))
		}
	}
}

func TestInterrupts(t *testing.T) {
	c := boot(t, "nop / move #$0300,sr / nop")
	var taken []int
	c.Acknowledge = func(level int) { taken = append(taken, level) }
	c.SetInterrupt(4)
	if step(c); step(c) != 16 || len(taken) > 0 {
		t.Fatal("a masked interrupt was taken")
	}
	cycles := step(c)
	if sr, pc := frame(c); cycles != 44 || sr != 0x0300 || pc != start+6 || c.SR() != 0x2400 || c.PC() != handler(cpu.SpuriousVector+4) {
		t.Fatalf("%d cycles, stacked %x %x, now %x at %x", cycles, sr, pc, c.SR(), c.PC())
	}

	c.Alone = false
	if status := c.Run(1000); status != cpu.Stopped || c.Clock() != 1000 {
		t.Fatalf("status %d at cycle %d", status, c.Clock())
	}
	for _, level := range []int{7, 7, 0, 7} { // only a rise to 7 passes the mask
		c.SetInterrupt(level)
		c.Run(c.Clock() + 1000)
	}
	if !slices.Equal(taken, []int{4, 7, 7}) {
		t.Error(taken)
	}
}

func TestTrace(t *testing.T) {
	for _, test := range []struct {
		code   string
		vector cpu.Vector
		back   uint32
		cycles int64
	}{
		{"nop", cpu.TraceVector, start + 2, 4 + 34},
		{"move #$2700,sr", cpu.TraceVector, start + 4, 16 + 34},
		{"stop #$2700", cpu.TraceVector, start + 4, 4 + 34},
		{"Here: bra.s Here", cpu.TraceVector, start, 10 + 34},
		{"trap #1", cpu.TraceVector, handler(cpu.FirstTrapVector + 1), 34 + 34},
		{"illegal", cpu.IllegalVector, start, 34},
	} {
		c := boot(t, test.code)
		c.SetSR(cpu.Trace | cpu.Supervisor)
		finish(t, c)
		if _, back := frame(c); c.PC() != handler(test.vector) || back != test.back || c.Clock() != test.cycles {
			t.Errorf("%s: stopped at %x after %d cycles, with %x stacked", test.code, c.PC(), c.Clock(), back)
		}
	}
}

func TestDoubleFaultHalts(t *testing.T) {
	for _, code := range []string{"lea $7001,sp / trap #0", "lea $7001,sp / bsr.w *", "addq.l #1,$C / tst.w 1"} {
		if c := boot(t, code); c.Run(1000) != cpu.Halted || c.Fault().Cause != cpu.DoubleFault {
			t.Errorf("%s: %+v", code, c.Fault())
		}
	}
}

func TestCodeThatChanges(t *testing.T) {
	const thrice = "moveq #2,d7 / Loop: %s / dbra d7,Loop"
	for code, want := range map[string]uint32{
		"Patch: addi.w #1,d0 / addq.w #2,Patch+2":                      1 + 3 + 5,
		"Patch: addi.w #1,d0 / addq.b #2,Patch+3+$50000":               1 + 3 + 5, // through a mirror
		"Patch: addq.w #1,d0 / addi.w #$200,Patch":                     1 + 2 + 3,
		"addq.w #2,Patch+2 / nop / nop / Patch: addi.w #1,d0":          3 + 5 + 7,
		"Patch: addi.w #1,Patch+2 / add.w Patch+2,d0":                  2 + 4 + 8,
		"Patch: addi.l #1,d0 / move.l d7,d1 / movem.l d1,Patch+2":      1 + 2 + 1,
		"Patch: addi.w #1,d0 / move.l #$52405240,Patch":                1 + 2 + 2, // one instruction becomes two
		"Patch: bra.s Skip / addq.w #1,d0 / Skip: move.w #$4E71,Patch": 0 + 1 + 1,
		"Patch: addq.w #1,d0 / eori.w #$400,Patch":                     1 + 3 + 1,
	} {
		c := boot(t, fmt.Sprintf(thrice, code))
		if finish(t, c); c.Register(0) != want {
			t.Errorf("%s: got %d, want %d", code, c.Register(0), want)
		}
	}
}

func TestPatchesNeedNoNewTranslations(t *testing.T) {
	for _, code := range []string{
		"Patch: addi.l #1,d0 / addq.w #1,Patch+4",
		"Patch: move.w 2(a0),($6000).l / eori.w #2,Patch+2 / eori.w #4,Patch+6",
		"Patch: addq.w #1,d0 / eori.w #$200,Patch",
		"Patch: moveq #0,d0 / addq.b #1,Patch+1 / andi.b #15,Patch+1",
		"Patch: bra.w On / On: nop / eori.w #6,Patch+2",
		"Patch: bra.w On / On: eori.l #$60000002^$4E714E71,Patch",
	} {
		c := boot(t, code+" / bra Patch")
		if made := testing.AllocsPerRun(2, func() { c.Run(c.Clock() + 20_000) }); made != 0 || c.Status() != cpu.Running {
			t.Errorf("%s: %v allocations, status %d", code, made, c.Status())
		}
	}
}

// A straight run through all the mirrors has more instructions than the cache holds.
func TestMoreCodeThanTheCacheHolds(t *testing.T) {
	const addQuick = 0x5280 // addq.l #1,d0
	c, ram := cpu.New(), new(cpu.RAM)
	for i := 0; i < cpu.PageSize; i += 2 {
		ram.Bytes[i], ram.Bytes[i+1] = addQuick>>8, addQuick&0xFF
	}
	c.MapRAM(0, 0x9FFFF, ram)
	c.Start(0, 0)
	if status := c.Run(1 << 30); status != cpu.Halted || c.Register(0) != 0xA0000/2 || c.Fault() != (cpu.Fault{Cause: cpu.Astray, At: 0x9FFFE, Address: 0xA0000}) {
		t.Errorf("status %d, d0=%x, %+v", status, c.Register(0), c.Fault())
	}
}

// recorder is a device that notes each access, and then does whatever a test wants.
type recorder struct {
	cpu  *cpu.CPU
	log  []string
	then func()
}

func (r *recorder) note(kind string, address uint32, value uint16) uint16 {
	if r.log = append(r.log, fmt.Sprintf("%s%x=%x@%d", kind, address-ports, value, r.cpu.Clock())); r.then != nil {
		r.then()
	}
	return value
}

func (r *recorder) Read8(address uint32) uint8           { return uint8(r.note("r8:", address, 1)) }
func (r *recorder) Read16(address uint32) uint16         { return r.note("r16:", address, 2) }
func (r *recorder) Write8(address uint32, value uint8)   { r.note("w8:", address, uint16(value)) }
func (r *recorder) Write16(address uint32, value uint16) { r.note("w16:", address, value) }

func bootWithDevice(t *testing.T, code string) (*cpu.CPU, *recorder) {
	t.Helper()
	c := boot(t, code)
	device := &recorder{cpu: c}
	c.MapDevice(ports, ports, device)
	c.SetRegister(8, 0xFF000000|ports+8)
	return c, device
}

func TestOrderOfAccesses(t *testing.T) {
	for code, want := range map[string]string{
		"nop / move.l #$10002,(a0)":  "w16:8=1@4 w16:a=2@4",
		"move.l #$10002,-(a0)":       "w16:6=2@0 w16:4=1@0",
		"addq.b #2,(a0)+":            "r8:8=1@0 w8:8=3@0",
		"movem.l (a0),d0 / clr (a0)": "r16:8=2@0 r16:a=2@0 w16:8=0@20",
	} {
		c, device := bootWithDevice(t, code)
		if finish(t, c); strings.Join(device.log, " ") != want {
			t.Errorf("%s: got %s, want %s", code, device.log, want)
		}
	}
}

func TestADeviceActsAfterTheInstruction(t *testing.T) {
	c, device := bootWithDevice(t, "move #$2000,sr / move.w (a0),$7000 / nop")
	device.then = func() {
		c.Stall(1000)
		c.SetInterrupt(2)
	}
	c.Run(20)
	if c.Clock() != 16+20+1000 || c.Peek16(0x7000) != 2 || c.PC() != start+10 {
		t.Fatalf("cycle %d, at %x", c.Clock(), c.PC())
	}
	if step(c); c.PC() != handler(cpu.SpuriousVector+2) {
		t.Errorf("at %x", c.PC())
	}
}

func TestCodeThatIsMappedAway(t *testing.T) {
	c, device := bootWithDevice(t, "jsr $900000 / clr.b (a0) / jsr $900000")
	c.MapROM(0x900000, []byte{0x52, 0x40, 0x4E, 0x75})                          // addq.w #1,d0 and rts
	device.then = func() { c.MapROM(0x900000, []byte{0x58, 0x40, 0x4E, 0x75}) } // addq.w #4,d0
	if finish(t, c); c.Register(0) != 5 {
		t.Error(c.Register(0))
	}
}

func TestCalls(t *testing.T) {
	for code, want := range map[string][]uint32{
		"bsr.w A / nop / A: jsr B / nop / B:":                           {start + 6, start},
		"bsr.w A / bra.w End / A: rts / End:":                           {},
		"bsr.w A / bra.w End / A: bsr.w B / B: addq #4,sp / rts / End:": {},
		"bsr.w A / nop / A: pea B / rts / B:":                           {start},
		"bsr.w A / nop / A: lea $8000,sp / bsr.w B / B:":                {start + 12},
		"bsr.w A / nop / A: trap #0":                                    {start + 6, start},
		"move.l #A,$80 / trap #0 / bra.w End / A: rte / End:":           {},
	} {
		c := boot(t, code)
		if finish(t, c); !slices.Equal(c.Calls(), want) {
			t.Errorf("%s: got %x, want %x", code, c.Calls(), want)
		}
	}
}

func TestDeepRecursionReturns(t *testing.T) {
	c := boot(t, "move.w #5000,d0 / bsr.s Down / bra.s End / Down: subq.w #1,d0 / beq.s Up / bsr.s Down / Up: addq.w #1,d1 / rts / End:")
	deepest := 0
	c.Probe = func(_ console.Address, depth int) bool {
		deepest = max(deepest, depth)
		return false
	}
	if finish(t, c); c.Register(1) != 5000 || deepest != cpu.MaxCalls+1 || len(c.Calls()) != 0 {
		t.Errorf("%d returns, %d deep, with %d calls left", c.Register(1), deepest, len(c.Calls()))
	}
}
