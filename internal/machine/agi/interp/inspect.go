package interp

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"phosphor/internal/console"
	"phosphor/internal/machine/agi/memory"
	"phosphor/internal/machine/agi/stage"
)

// Stage returns the picture and its objects. The caller must not change them.
func (m *Machine) Stage() *stage.Stage { return &m.stage }

// binding ties a name to a part of the state. write is nil if it cannot be changed.
type binding struct {
	read  func() console.Value
	write func(console.Value) error
}

var objectFields = [...]string{"x", "y", "view", "loop", "cel", "direction", "priority", "drawn"}

// Variable finds a name in any letter case: v0, f0, s0, i0 (an item's room),
// room, or a field of a screen object, as in o1.x or ego.view.
func (m *Machine) Variable(name string) (read func() console.Value, ok bool) {
	read = m.bind(name).read
	return read, read != nil
}

// SetVariable changes a variable. Setting room goes there, as new.room does.
func (m *Machine) SetVariable(name string, value console.Value) error {
	switch found := m.bind(name); {
	case found.read == nil:
		return fmt.Errorf("unknown name %s", name)
	case found.write == nil:
		return fmt.Errorf("only the game can change %s", name)
	default:
		// A change can raise problems and cost time, which belong to no step.
		m.out = new(console.Output)
		defer func(budget int) { m.out, m.budget = nil, budget }(m.budget)
		return found.write(value)
	}
}

func (m *Machine) bind(name string) binding {
	name, field, hasField := strings.Cut(strings.ToLower(name), ".")
	switch {
	case name == "":
		return binding{}
	case name == "room" && !hasField:
		return binding{reader(&m.Vars[memory.VarRoom]), m.setRoom}
	case name == "ego":
		name = "o0"
	}
	parsed, err := strconv.ParseUint(name[1:], 10, 8)
	switch n := uint8(parsed); {
	case err != nil || hasField != (name[0] == 'o'):
	case name[0] == 'v':
		return bindByte(&m.Vars[n])
	case name[0] == 'f':
		return binding{
			func() console.Value { return console.Truth(m.Flags[n]) },
			byteWriter(func(value uint8) { m.Flags[n] = value != 0 }),
		}
	case name[0] == 's' && n < stringCount:
		return m.bindString(n)
	case name[0] == 'i' && int(n) < len(m.itemRooms):
		return bindByte(&m.itemRooms[n])
	case name[0] == 'o':
		return m.bindObject(&m.stage.Objects[n], field)
	}
	return binding{}
}

func (m *Machine) bindObject(o *stage.Object, field string) binding {
	return map[string]binding{
		"x":         {reader(&o.X), byteWriter(func(x uint8) { m.moveObject(o, int(x), o.Y) })},
		"y":         {reader(&o.Y), byteWriter(func(y uint8) { m.moveObject(o, o.X, int(y)) })},
		"view":      {read: reader(&o.View)},
		"loop":      {read: reader(&o.Loop)},
		"cel":       {read: reader(&o.Cel)},
		"direction": bindByte(&o.Direction),
		"priority":  {read: reader(&o.Priority)},
		"drawn":     {read: func() console.Value { return console.Truth(o.Is(stage.Drawn)) }},
	}[field]
}

func (m *Machine) bindString(number uint8) binding {
	read := func() console.Value { return string(m.config.Page.AppendUTF8(nil, m.stringAt(number))) }
	return binding{read, func(value console.Value) error {
		text, ok := value.(string)
		if !ok {
			return errors.New("a string takes a text in quotes")
		}
		var encoded []byte
		for _, character := range text {
			b, known := m.config.Page.Byte(character)
			if !known {
				return fmt.Errorf("the game's code page has no %q", character)
			}
			encoded = append(encoded, b)
		}
		if len(encoded) >= stringSize {
			return fmt.Errorf("a string holds at most %d characters", stringSize-1)
		}
		m.setString(number, encoded)
		return nil
	}}
}

func (m *Machine) moveObject(o *stage.Object, x, y int) {
	m.stage.Reposition(o, x, y)
	m.stage.Repaint()
}

func (m *Machine) setRoom(value console.Value) error {
	room, err := toByte(value)
	if err == nil {
		err = m.checkRoom(room)
	}
	if err == nil {
		m.jumpToRoom(room)
	}
	return err
}

func (m *Machine) checkRoom(room uint8) error {
	if room == 0 {
		return errors.New("logic 0 is no room")
	}
	_, err := m.library.logics.get(room)
	return err
}

// jumpToRoom drops whatever the game is doing and enters a room. Ego arrives in
// the open and can be played, since the way here may have skipped what sees to that.
func (m *Machine) jumpToRoom(room uint8) {
	const middleX, middleY = 76, 130
	if m.dialog != nil || m.screen.textMode {
		m.dismiss()
		m.showGraphics()
	}
	m.cycle.running, m.cycle.cleared = true, false
	m.stage.Objects[stage.Ego].Position(middleX, middleY)
	m.Vars[memory.VarEgoEdge], m.Vars[memory.VarEgoDirection] = 0, stage.Stopped
	m.screen.statusShown, m.input.accepted = true, true
	m.newRoom(room)
}

// StartIn takes a machine that has just booted to a room, past the game's title.
func (m *Machine) StartIn(room uint8) error {
	if err := m.checkRoom(room); err != nil {
		return fmt.Errorf("cannot start in room %d: %w", room, err)
	}
	m.runFirstCycle()
	return m.SetVariable("room", int64(room))
}

func bindByte(field *uint8) binding {
	return binding{reader(field), byteWriter(func(value uint8) { *field = value })}
}

func reader[T uint8 | int](field *T) func() console.Value {
	return func() console.Value { return int64(*field) }
}

func byteWriter(set func(uint8)) func(console.Value) error {
	return func(value console.Value) error {
		number, err := toByte(value)
		if err == nil {
			set(number)
		}
		return err
	}
}

func toByte(value console.Value) (uint8, error) {
	number, ok := value.(int64)
	if !ok || number < 0 || number > math.MaxUint8 {
		return 0, errors.New("the value must be a whole number from 0 to 255")
	}
	return uint8(number), nil
}
