package cpu

import (
	"encoding/binary"
	"testing"
)

func TestDecodingStartsAfreshPastTheLimit(t *testing.T) {
	const addOne, cycles, limit, count = 0x5280, 8, 262_144, 270_000 // addq.l #1,d0
	c, ram := New(), new(RAM)
	for at := 0; at < len(ram.Bytes); at += 2 {
		binary.BigEndian.PutUint16(ram.Bytes[at:], addOne)
	}
	c.MapRAM(0, 0x7FFFFF, ram)
	c.Start(0x8000, 0x1000)
	c.Run(c.Clock() + count*cycles)
	if c.Register(0) != count || c.PC() != 0x1000+2*count || len(c.entries) > limit {
		t.Errorf("d0 is %d at %x, with %d instructions decoded", c.Register(0), c.PC(), len(c.entries))
	}
}
