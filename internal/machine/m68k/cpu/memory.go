package cpu

import (
	"encoding/binary"

	"phosphor/internal/machine/m68k/isa"
)

const (
	// AddressMask keeps the 24 bits of an address that reach the bus.
	AddressMask = 1<<24 - 1
	// PageSize is the unit of the memory map.
	PageSize = 1 << 16
	// Pages is how many it has.
	Pages = 1 << 8
)

// Device answers for the addresses that are not plain memory. A long access is
// two words.
type Device interface {
	Read8(address uint32) uint8
	Read16(address uint32) uint16
	Write8(address uint32, value uint8)
	Write16(address uint32, value uint16)
}

// RAM is one page of memory that one CPU reads and writes directly.
type RAM struct {
	entries [PageSize / stretch][]*op
	// Bytes may be read at any time. Except to load a state, write with [CPU.Poke].
	Bytes [PageSize]byte
	// translated marks the words from which ops were made.
	translated [PageSize / 2]bool
}

// memory is the map. Where a page has nothing, reads give 0 and writes are lost.
type memory struct {
	readable [Pages]*[PageSize]byte
	writable [Pages]*RAM
	devices  [Pages]Device
}

func pageOf(address uint32) uint8 { return uint8(address >> 16) }

// MapROM makes data readable from the start of a page on, and pads its end with
// zeros. Writes go to the device that was there, if any.
func (c *CPU) MapROM(first uint32, data []byte) {
	for at := 0; at < len(data) && first+uint32(at) <= AddressMask; at += PageSize {
		content, page := data[at:], pageOf(first+uint32(at))
		if len(content) < PageSize {
			content = append(make([]byte, 0, PageSize), content...)[:PageSize]
		}
		c.mapPage(page, (*[PageSize]byte)(content), nil, c.devices[page])
	}
}

// MapRAM shows the same memory in each page from one address to another.
func (c *CPU) MapRAM(first, last uint32, ram *RAM) {
	for page := int(pageOf(first)); page <= int(pageOf(last)); page++ {
		c.mapPage(uint8(page), &ram.Bytes, ram, nil)
	}
}

// MapDevice gives a device the pages from one address to another.
func (c *CPU) MapDevice(first, last uint32, device Device) {
	for page := int(pageOf(first)); page <= int(pageOf(last)); page++ {
		c.mapPage(uint8(page), nil, nil, device)
	}
}

func (c *CPU) mapPage(page uint8, readable *[PageSize]byte, writable *RAM, device Device) {
	if c.hasCode[page] && (c.readable[page] != readable || c.writable[page] != writable) {
		c.outdated = true
	}
	c.readable[page], c.writable[page], c.devices[page] = readable, writable, device
}

// IsMemory reports whether an address is in ROM or RAM.
func (m *memory) IsMemory(address uint32) bool { return m.readable[pageOf(address)] != nil }

// Peek reads ROM or RAM, and gives 0 elsewhere. No device notices.
func (m *memory) Peek(address uint32) uint8 {
	if page := m.readable[pageOf(address)]; page != nil {
		return page[uint16(address)]
	}
	return 0
}

// Peek16 is Peek for a word, which need not be at an even address.
func (m *memory) Peek16(address uint32) uint16 {
	return uint16(m.Peek(address))<<8 | uint16(m.Peek(address+1))
}

// Peek32 is Peek for a long.
func (m *memory) Peek32(address uint32) uint32 {
	return uint32(m.Peek16(address))<<16 | uint32(m.Peek16(address+2))
}

// Decode reads the instruction at an address, as Peek would.
func (m *memory) Decode(address uint32) isa.Instruction {
	if page := m.readable[pageOf(address)]; page != nil && uint16(address) <= PageSize-isa.MaxLength {
		return isa.Decode(address, page[uint16(address):])
	}
	var code [isa.MaxLength]byte
	for i := range code {
		code[i] = m.Peek(address + uint32(i))
	}
	return isa.Decode(address, code[:])
}

// Poke changes a byte, and reports whether it is in RAM.
func (m *memory) Poke(address uint32, value uint8) bool {
	ram, at := m.writable[pageOf(address)], uint16(address)
	if ram == nil {
		return false
	}
	if ram.hasCode(address) && ram.Bytes[at] != value {
		ram.retire(at)
	}
	ram.Bytes[at] = value
	return true
}

// read is a bus cycle, or two for a long. The address is even unless the size is a byte.
func (c *CPU) read(address uint32, size isa.Size) uint32 {
	if size == isa.Long {
		return c.read(address, isa.Word)<<16 | c.read(address+2, isa.Word)
	}
	page, device := c.readable[pageOf(address)], c.devices[pageOf(address)]
	switch {
	case page != nil && size == isa.Byte:
		return uint32(page[uint16(address)])
	case page != nil:
		return uint32(binary.BigEndian.Uint16(page[uint16(address):]))
	case device == nil:
		return 0
	case size == isa.Byte:
		return uint32(device.Read8(address & AddressMask))
	}
	return uint32(device.Read16(address & AddressMask))
}

// write is the converse of read.
func (c *CPU) write(address uint32, size isa.Size, value uint32) {
	switch device := c.devices[pageOf(address)]; {
	case size == isa.Long:
		c.write(address, isa.Word, value>>16)
		c.write(address+2, isa.Word, value)
	case device != nil && size == isa.Byte:
		device.Write8(address&AddressMask, uint8(value))
	case device != nil:
		device.Write16(address&AddressMask, uint16(value))
	case size == isa.Byte:
		c.Poke(address, uint8(value))
	default:
		c.Poke(address, uint8(value>>8))
		c.Poke(address+1, uint8(value))
	}
}

// push puts a value on the stack, whose pointer must be even.
func (c *CPU) push(size isa.Size, value uint32) {
	c.r[StackPointer] -= uint32(size)
	c.write(c.r[StackPointer], size, value)
}

func (c *CPU) pop(size isa.Size) uint32 {
	c.r[StackPointer] += uint32(size)
	return c.read(c.r[StackPointer]-uint32(size), size)
}

// What follows is the way to plain memory that execute takes, with no bounds checks.

// lastWord is the place in a page from which a long would reach into the next.
const lastWord = PageSize - 2

// fitsLong reports whether a long is at an even address and within one page.
func fitsLong(address uint32) bool { return address&1 == 0 && int(address&lastWord) < lastWord-1 }

func wordAt(page *[PageSize]byte, address uint32) []byte {
	at := int(address & lastWord)
	return page[at : at+2 : at+2]
}

func longAt(page *[PageSize]byte, address uint32) []byte {
	at := int(address & lastWord)
	return page[at : at+4 : at+4]
}

func (r *RAM) hasCode(address uint32) bool { return r.translated[uint16(address)/2] }

// takesLong reports whether a long can be written with no more ado.
func (r *RAM) takesLong(address uint32) bool {
	return r != nil && fitsLong(address) && !r.hasCode(address) && !r.hasCode(address+2)
}

// holdsLong reports whether writing a long would change nothing, which spares even code.
func (r *RAM) holdsLong(address, value uint32) bool {
	return r != nil && fitsLong(address) && binary.BigEndian.Uint32(longAt(&r.Bytes, address)) == value
}
