package vm

import (
	"math"

	"phosphor/internal/console"
	"phosphor/internal/machine/basic/code"
)

// PEEK and POKE reach 64 KB of the machine's own. In c128, the screen and a few
// addresses that listings often use are as on a Commodore.
const (
	pokeSpace = 1 << 16

	keyCountOfC64  = 198
	keyCountOfC128 = 208
	secondJoystick = 56320
	firstJoystick  = 56321
	// None of those lies between the screen's characters and the chips.
	pastCharacters, firstChip = 2048, 53248
)

// isPlainMemory reports whether an address is a byte of poked, and nothing else.
func (m *Machine) isPlainMemory(address int64) bool {
	return uint64(address) < uint64(len(m.poked)) && (!m.commodore || address >= pastCharacters && address < firstChip)
}

func (m *Machine) isKeyCount(address int64) bool {
	return m.commodore && (address == keyCountOfC64 || address == keyCountOfC128)
}

func (m *Machine) peek(address int64) (byte, error) {
	if err := checkRange("the address", address, 0, pokeSpace-1); err != nil {
		return 0, err
	}
	switch value, isScreen := m.display().Peek(int(address)); {
	case isScreen:
		return value, nil
	case m.isKeyCount(address) && len(m.keys) > 0:
		return 1, nil
	case m.isKeyCount(address):
		return 0, m.poll(keyboardPoll)
	case m.commodore && (address == firstJoystick || address == secondJoystick):
		const atRest = 0x7F // and each switch clears its bit
		return atRest &^ byte(m.pads[firstJoystick-address]%console.PadB), m.poll(joystickPoll)
	case len(m.poked) == 0:
		return 0, nil
	}
	return m.poked[address], nil
}

func (m *Machine) poke(address, value int64) error {
	if err := checkRange("the address", address, 0, pokeSpace-1); err != nil {
		return err
	}
	if err := checkRange("the byte", value, 0, math.MaxUint8); err != nil {
		return err
	}
	if len(m.poked) == 0 {
		m.poked = make([]byte, pokeSpace)
	}
	m.poked[address], m.changed = byte(value), true
	if m.display().Poke(int(address), byte(value)); m.isKeyCount(address) && value == 0 {
		m.keys = nil
	}
	return nil
}

// wait is WAIT. Nothing but input can end it.
func (m *Machine) wait(in *code.Instruction) error {
	value, err := m.peek(m.ints[in.A])
	if err == nil && (int64(value)^m.ints[in.C])&m.ints[in.B] == 0 {
		return retryWithInput
	}
	return err
}
