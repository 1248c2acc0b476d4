package world

import "phosphor/internal/machine/biplane/mission"

// Kind is what an object is.
type Kind uint8

// The kinds. From [Flock] on they are [World.Floaters], and from [Bomb] on [World.Movers].
const (
	Aircraft Kind = iota
	Target
	Ox
	PowerUp
	Flock
	Bird
	Balloon
	Bomb
	Missile
	Flare
	Bullet
	Fragment
	Smoke
	// Points shows a change of score where it happened.
	Points
	kinds
)

// Side is whom something fights for.
type Side uint8

// The sides. A lone player is on side one.
const (
	Neutral Side = iota
	One
	Two
	sides
)

// Enemy gives the opposite side.
func (s Side) Enemy() Side { return [...]Side{Neutral, Two, One}[s] }

// SideOf gives the side that a faction's targets are on.
func SideOf(faction mission.Faction, mode Mode) Side {
	switch {
	case faction == 0:
		return Neutral
	case faction%2 == 0, faction == 3 && mode != Network:
		return Two
	}
	return One
}

// nobody stands for no plane.
const nobody = -1

// Object is anything in the world.
type Object struct {
	Kind Kind
	Side Side
	// Spent marks a fixture that is wrecked, or a mover that goes at the end of the tick.
	Spent bool
	// At is the top left pixel and From where that was a tick ago. All three are in units.
	At, From, Velocity Point
	Angle              int
	// Age counts the moves since it was made. For a plane, since it began to fall or crashed.
	Age int
	// Variant is a target's type, a fragment's shape, or the amount of [Points].
	Variant int

	// owner is the plane that it is or that it came from, and quarry the one that it homes on.
	owner, quarry int
	// placed is its entry among the mission's objects, if it has one.
	placed int
	// healed is the tick at which a target will be whole again, and fired its last shot's plus one.
	healed, fired int
	// left and right are the ends of a plane's or a flock's territory, in units.
	left, right int
}

// Pixel gives the top left pixel.
func (o *Object) Pixel() Point { return o.At.Pixels() }

// centre is a standard 16x16 object's middle pixel.
func (o *Object) centre() Point { return o.Pixel().Plus(Point{8, -8}) }

func (o *Object) advance() {
	o.From, o.At = o.At, o.At.Plus(o.Velocity)
	o.Age++
}

// gravitate is one pull of drag and gravity.
func (o *Object) gravitate(terminalSpeed int) {
	if o.Velocity.Y < 0 {
		o.Velocity.X -= clamp(o.Velocity.X, -Unit, Unit)
	}
	if o.Velocity.Y > -terminalSpeed*Unit {
		o.Velocity.Y -= Unit
	}
}

// spawn makes a mover or a floater at a pixel, reusing one that is gone.
func (w *World) spawn(kind Kind, source *Object, at, velocity Point) *Object {
	var o *Object
	if last := len(w.spare) - 1; last >= 0 {
		o, w.spare = w.spare[last], w.spare[:last]
	} else {
		o = new(Object)
	}
	*o = Object{}
	o.Kind, o.Side, o.owner, o.quarry = kind, source.Side, source.owner, nobody
	o.At, o.From, o.Velocity = at.units(), at.units(), velocity
	if kind < Bomb {
		w.Floaters = append(w.Floaters, o)
	} else {
		w.Movers = append(w.Movers, o)
	}
	return o
}

// sweep drops the spent objects of a list.
func (w *World) sweep(objects []*Object) []*Object {
	kept := 0
	for i, o := range objects {
		if o.Spent {
			w.spare = append(w.spare, o)
			continue
		}
		if kept < i {
			objects[kept] = o
		}
		kept++
	}
	return objects[:kept]
}
