package cpu_test

import (
	"bytes"
	"encoding/binary"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/console"
	"phosphor/internal/machine/m68k/cpu"
	"phosphor/internal/machine/m68k/isa"
	"phosphor/internal/property"
)

// rig runs random code. The even pages mirror the code, which it soon overwrites,
// and the odd pages mirror the data.
type rig struct {
	*cpu.CPU
	code, data *cpu.RAM
}

func (rig) Runnable(address uint32) bool     { return address/cpu.PageSize%2 == 0 }
func (rig) Handles(cpu.Vector, uint32) bool  { return true }
func (rig) MayStack(uint32) bool             { return true }
func (rig) MayReturn(_, _ uint32) bool       { return true }
func (r rig) Read8(address uint32) uint8     { return r.data.Bytes[uint16(address)] }
func (r rig) Write8(address uint32, v uint8) { r.data.Bytes[uint16(address)] = v }
func (r rig) Read16(address uint32) uint16 {
	return binary.BigEndian.Uint16(r.data.Bytes[uint16(address):])
}
func (r rig) Write16(address uint32, v uint16) {
	binary.BigEndian.PutUint16(r.data.Bytes[uint16(address):], v)
}

func newRig(seed uint64, dataIsDevice bool) rig {
	r, random := rig{cpu.New(), new(cpu.RAM), new(cpu.RAM)}, console.Random(seed)
	// Even numbers and a short stretch of code make loops, and few address errors.
	const vectors, length = 256, 2048
	for at := 0; at < vectors; at += 4 {
		binary.BigEndian.PutUint32(r.code.Bytes[at:], uint32(vectors+2*random.Below(length/2)))
	}
	for at := vectors; at < 2*length; {
		for i := range isa.MaxLength {
			r.code.Bytes[at+i] = uint8(random.Uint64()) &^ uint8(i%2*min(random.Below(4), 1))
		}
		if in := isa.Decode(0, r.code.Bytes[at:]); in.Op != isa.Invalid && in.Op != isa.STOP && (in.Dst.Mode != isa.Target || in.Size == isa.Byte) {
			at += int(in.Length)
		}
	}
	for page := uint32(0); page < cpu.AddressMask; page += 2 * cpu.PageSize {
		r.MapRAM(page, page, r.code)
		if r.MapRAM(page+cpu.PageSize, page+cpu.PageSize, r.data); dataIsDevice {
			r.MapDevice(page+cpu.PageSize, page+cpu.PageSize, r)
		}
	}
	r.Reset()
	for number := range cpu.StackPointer {
		r.SetRegister(number, uint32(random.Below(4)*cpu.PageSize+2*random.Below(length)-length))
	}
	r.SetStackPointers(0x1_0010, 0x1_0020)
	r.Guard = r
	return r
}

func (r rig) save() []byte {
	return console.Save(nil, 1, func(c *console.Codec) {
		r.State(c)
		c.Bytes(r.code.Bytes[:])
		c.Bytes(r.data.Bytes[:])
	})
}

// unfilled is the board's kind of guard, which judges an instruction by its first long.
type unfilled struct{ rig }

func (u unfilled) Runnable(address uint32) bool { return u.Peek32(address) != 0 }

// An instruction that is patched before each step runs as it does from an empty cache.
func TestPatchedInstructionsAgree(t *testing.T) {
	const at = 0x400
	property.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		warm, cold, random := newRig(seed, false), newRig(seed, false), console.Random(seed)
		warm.Guard, cold.Guard = unfilled{warm}, unfilled{cold}
		var code [isa.MaxLength]byte
		opcodes := [4]uint16{0, uint16(random.Uint64()), uint16(random.Uint64()), warm.Peek16(at - 2*isa.MaxLength)}
		for range 30 {
			for i := range code {
				code[i] = uint8(random.Uint64()) * uint8(min(random.Below(4), 1))
			}
			if random.Below(2) == 0 { // so that a second word comes back
				code[2], code[3] = 0, code[3]&2
			}
			opcodes[1] = uint16(random.Uint64())
			binary.BigEndian.PutUint16(code[:], opcodes[random.Below(len(opcodes))])
			if err := console.Load(console.Save(nil, 1, cold.State), 1, cold.State); err != nil {
				t.Fatal(err)
			}
			for _, r := range []rig{warm, cold} {
				for i, value := range code {
					r.Poke(at+uint32(i), value)
				}
				r.Start(0x1_0020, at)
				step(r.CPU)
			}
			if !bytes.Equal(console.Save(nil, 1, warm.State), console.Save(nil, 1, cold.State)) {
				t.Fatalf("%x: at %x after %d cycles, not %x after %d", code, warm.PC(), warm.Clock(), cold.PC(), cold.Clock())
			}
		}
		if !bytes.Equal(warm.save(), cold.save()) {
			t.Error("the memories differ")
		}
	})
}

// The corpus checks single instructions from a cold cache in plain memory. This ties
// long runs, a warm cache and devices to that.
func TestEveryWayOfRunningAgrees(t *testing.T) {
	const end = 20_000
	var cycles, runs int64
	property.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		whole, slow, cold := newRig(seed, false), newRig(seed, true), newRig(seed, false)
		whole.Run(end)
		for until := int64(0); until < end; {
			until = min(end, until+1+int64(seed%100))
			slow.Run(until)
		}
		for cold.Clock() < end && cold.Run(cold.Clock()+1) != cpu.Halted {
			if err := console.Load(console.Save(nil, 1, cold.State), 1, cold.State); err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(slow.save(), whole.save()) {
			t.Errorf("in slices with a device: at %x after %d cycles, not %x after %d", slow.PC(), slow.Clock(), whole.PC(), whole.Clock())
		}
		if !bytes.Equal(cold.save(), whole.save()) {
			t.Errorf("with no cache: at %x after %d cycles, not %x after %d", cold.PC(), cold.Clock(), whole.PC(), whole.Clock())
		}
		cycles, runs = cycles+whole.Clock(), runs+1
	})
	if cycles/runs < end/4 {
		t.Errorf("the programs halt after %d cycles on average, too soon to show much", cycles/runs)
	}
}
