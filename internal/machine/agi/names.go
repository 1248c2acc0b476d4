package agi

import (
	"fmt"
	"strconv"
	"strings"

	"phosphor/internal/console"
	"phosphor/internal/machine/agi/interp"
	"phosphor/internal/machine/agi/logic"
	"phosphor/internal/machine/agi/opcode"
)

// Names finds what a name in a game's sources stands for.
type Names func(name string) (_ Meaning, ok bool)

// Meaning is a part of the machine's state, or else a constant.
type Meaning struct {
	// Kind is one of the letters of [opcode.Info.Operands].
	Kind   byte
	Number int
}

// Machine is the interpreter with the game's names.
type Machine struct {
	*interp.Machine
	names Names
}

// Variable finds a name of the project, a reserved name, or one that
// [interp.Machine.Variable] knows. A screen object's name takes a field, as in
// guard.x, and an item's gives its room.
func (m Machine) Variable(name string) (read func() console.Value, ok bool) {
	plain, constant := m.resolve(name)
	if plain == "" {
		return func() console.Value { return int64(constant) }, name != ""
	}
	return m.Machine.Variable(plain)
}

// SetVariable changes what [Machine.Variable] reads.
func (m Machine) SetVariable(name string, value console.Value) error {
	plain, _ := m.resolve(name)
	if plain == "" {
		return fmt.Errorf("%s is a constant", name)
	}
	return m.Machine.SetVariable(plain, value)
}

// resolve gives the interpreter's name for a name, or else the constant that it is.
func (m Machine) resolve(name string) (plain string, constant int) {
	if meaning, ok := m.meaning(name); ok {
		switch meaning.Kind {
		case opcode.VariableOperand, opcode.FlagOperand, opcode.StringOperand, opcode.ItemOperand:
			return fmt.Sprintf("%c%d", meaning.Kind, meaning.Number), 0
		}
		return "", meaning.Number
	}
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
		if owner, ok := m.meaning(name[:dot]); ok && owner.Kind == opcode.ObjectOperand {
			return fmt.Sprintf("o%d%s", owner.Number, name[dot:]), 0
		}
	}
	return name, 0
}

// startIn goes to a room, given by its number or by the name of its logic.
func (m Machine) startIn(room string) error {
	number, err := strconv.ParseUint(room, 10, 8)
	if err == nil {
		return m.StartIn(uint8(number))
	}
	// A file's name has hyphens where the logic's has underscores.
	name := "logic." + strings.ReplaceAll(strings.TrimPrefix(room, "logic."), "-", "_")
	for _, spelling := range []string{name, strings.ToLower(name)} {
		if meaning, ok := m.meaning(spelling); ok {
			return m.StartIn(uint8(meaning.Number))
		}
	}
	return fmt.Errorf("room cannot be %q; give a number from 1 to 255, or the name of one of the project's logics", room)
}

func (m Machine) meaning(name string) (_ Meaning, ok bool) {
	if m.names != nil {
		if meaning, ok := m.names(name); ok {
			return meaning, true
		}
	}
	for reserved, operand := range logic.Reserved() {
		if strings.EqualFold(reserved, name) {
			return Meaning{operand.Kind, int(operand.Number)}, true
		}
	}
	return Meaning{}, false
}
