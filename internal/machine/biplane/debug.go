package biplane

import (
	"fmt"
	"slices"
	"strings"

	"phosphor/internal/console"
	"phosphor/internal/machine/biplane/world"
)

// tickAddress is the machine's only instruction, so a debugger's step is one tick.
const tickAddress console.Address = 0

// variable is a name for expressions. It has either a field, which a debugger may set within a range, or a reader.
type variable struct {
	name, note  string
	field       func(*machine) *int
	least, most int
	read        func(*machine) console.Value
}

func (m *machine) plane() *world.Plane     { return &m.world.Planes[m.player()] }
func (m *machine) standing() *world.Player { return &m.world.Players[m.player()] }

func number(n int) console.Value { return int64(n) }

func variables() []variable {
	const most = 1_000_000
	full := world.FullStores()
	return []variable{
		{name: "x", note: "the plane's left edge", read: func(m *machine) console.Value { return number(m.plane().Pixel().X) }},
		{name: "y", note: "the height of its top", read: func(m *machine) console.Value { return number(m.plane().Pixel().Y) }},
		{name: "angle", note: "0 right, 4 up, 8 left, 12 down", most: world.Angles - 1, field: func(m *machine) *int { return &m.plane().Angle }},
		{name: "speed", note: "pixels a tick", most: 2 * world.LastGame, field: func(m *machine) *int { return &m.plane().Speed }},
		{name: "throttle", most: world.MaxThrottle, field: func(m *machine) *int { return &m.plane().Throttle }},
		{name: "state", read: func(m *machine) console.Value { return m.plane().State.String() }},
		{name: "flipped", read: func(m *machine) console.Value { return console.Truth(m.plane().Flipped) }},
		{name: "wounded", read: func(m *machine) console.Value { return console.Truth(m.plane().Wounded) }},
		{name: "fuel", most: full.Fuel, field: func(m *machine) *int { return &m.plane().Fuel }},
		{name: "rounds", most: full.Rounds, field: func(m *machine) *int { return &m.plane().Rounds }},
		{name: "bombs", most: full.Bombs, field: func(m *machine) *int { return &m.plane().Bombs }},
		{name: "missiles", most: full.Missiles, field: func(m *machine) *int { return &m.plane().Missiles }},
		{name: "flares", most: full.Flares, field: func(m *machine) *int { return &m.plane().Flares }},
		{name: "score", least: -most, most: most, field: func(m *machine) *int { return &m.standing().Score }},
		{name: "lives", least: 1, most: 99, field: func(m *machine) *int { return &m.standing().Lives }},
		{name: "targets", note: "enemy targets left", read: func(m *machine) console.Value { return number(m.world.TargetsLeft(m.plane().Side)) }},
		{name: "game", note: "rises with each win", most: world.LastGame, field: func(m *machine) *int { return &m.world.Game }},
		{name: "tick", note: "ticks done in this game", read: func(m *machine) console.Value { return number(m.world.Tick) }},
		{name: "mode", read: func(m *machine) console.Value { return m.world.Mode.String() }},
		{name: "page", note: "flight, title, scores and so on", read: func(m *machine) console.Value { return m.page.String() }},
		{name: "assisted", note: "rewind or the debugger was used", read: func(m *machine) console.Value { return console.Truth(m.run.Assisted) }},
	}
}

func findVariable(name string) (variable, bool) {
	all := variables()
	at := slices.IndexFunc(all, func(v variable) bool { return strings.EqualFold(v.name, name) })
	return all[max(at, 0)], at >= 0
}

func (m *machine) Variable(name string) (read func() console.Value, ok bool) {
	v, ok := findVariable(name)
	switch {
	case !ok:
		return nil, false
	case v.field != nil:
		return func() console.Value { return number(*v.field(m)) }, true
	}
	return func() console.Value { return v.read(m) }, true
}

// SetVariable also marks the run as assisted.
func (m *machine) SetVariable(name string, value console.Value) error {
	v, known := findVariable(name)
	n, isWhole := value.(int64)
	switch {
	case !known:
		return fmt.Errorf("there is no variable %s", name)
	case v.name == "x" && isWhole && 0 <= n && n < int64(len(m.world.Ground)):
		m.plane().At.X = int(n) * world.Unit
	case v.name == "y" && isWhole && 0 <= n && n <= world.Ceiling:
		m.plane().At.Y = int(n) * world.Unit
	case v.name == "x" || v.name == "y":
		return fmt.Errorf("%s must be a whole number inside the level", v.name)
	case v.field == nil:
		return fmt.Errorf("%s cannot be set", v.name)
	case !isWhole || n < int64(v.least) || n > int64(v.most):
		return fmt.Errorf("%s must be a whole number from %d to %d", v.name, v.least, v.most)
	default:
		*v.field(m) = int(n)
	}
	m.run.Assisted = true
	return nil
}

func (m *machine) Scopes() []console.Scope {
	scope := console.Scope{Title: "Flight"}
	for _, v := range variables() {
		scope.Variables = append(scope.Variables, console.Variable{Name: v.name, Note: v.note})
	}
	return []console.Scope{scope}
}

func (m *machine) SetProbe(probe console.Probe) { m.probe = probe }

func (m *machine) Stack() []console.Address {
	if !m.stopped {
		return nil
	}
	return []console.Address{tickAddress}
}

func (m *machine) Disassemble(console.Address) []console.Instruction {
	return []console.Instruction{{Address: tickAddress, Place: "tick", Text: "move everything, then apply the collisions"}}
}
