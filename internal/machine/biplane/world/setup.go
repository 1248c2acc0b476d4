package world

import (
	"slices"

	"phosphor/internal/machine/biplane/mission"
	"phosphor/internal/machine/biplane/symbol"
)

const (
	// planeSize is the width and height that the rules assume, whatever the picture.
	planeSize = 16
	// A parked plane stands wheelHeight over the highest of runway columns.
	wheelHeight = 13
	runway      = 21

	flockHeight   = 199
	flockSpeed    = 2
	balloonHeight = 184
)

// startGame sets out the mission afresh. Scores and honours stay.
func (w *World) startGame() {
	w.Tick, w.Phase, w.PhaseSince, w.Winner = 0, Fighting, 0, Neutral
	for i := range w.Players {
		w.Players[i].startGame(w.Lives())
	}
	w.Ground = append(w.Ground[:0], w.start...)
	w.spare = append(append(w.spare, w.Movers...), w.Floaters...)
	w.Planes, w.Fixtures, w.Movers, w.Floaters = w.Planes[:0], w.Fixtures[:0], w.Movers[:0], w.Floaters[:0]

	for i := range w.Players {
		w.addPlane(w.mission.FirstPlane(mission.Faction(i+1)), One+Side(i))
	}
	for i := range w.mission.Objects {
		w.add(i)
	}
	for _, i := range w.survey.leftToRight {
		w.addFixture(i)
	}
	w.countTargets()
	for side, count := range w.standing {
		w.fielded[side] = count > 0
	}
	w.surveyFixtures()
}

// Levelled gives a mission's ground, made level under its targets and power-ups.
func Levelled(m *mission.Mission) []uint8 {
	ground := slices.Clone(m.Ground)
	for _, placed := range m.Objects {
		if placed.Type == mission.Target || placed.Type == mission.PowerUp {
			under := ground[placed.X:min(placed.X+FixtureSprite(&m.Symbols, placed, false).Width, len(ground))]
			level := uint8((int(slices.Min(under)) + int(slices.Max(under))) / 2)
			for i := range under {
				under[i] = level
			}
		}
	}
	return ground
}

// Stance gives the pixel at which a mission's object starts on levelled ground, and its picture there.
func Stance(symbols *symbol.Set, ground []uint8, placed mission.Object) (Point, *symbol.Sprite) {
	switch placed.Type {
	case mission.Plane:
		x := min(placed.X, len(ground)-planeSize)
		highest := slices.Max(ground[x:min(x+runway, len(ground))])
		return Point{x, int(highest) + wheelHeight}, symbols.Turned(symbol.Plane, placed.Orient*angleLeft, placed.Orient == 1)
	case mission.Flock:
		return Point{placed.X, flockHeight}, symbols.Sprite(symbol.Flock, 0, 0)
	case mission.Balloon:
		return Point{placed.X, balloonHeight}, symbols.Sprite(symbol.Balloon, 3*placed.Orient+1, placed.Transform)
	}
	sprite := FixtureSprite(symbols, placed, false)
	return Point{placed.X, int(ground[placed.X]) + sprite.Height}, sprite
}

// add sets out a mission's object, if it is one that moves.
func (w *World) add(index int) {
	switch placed := &w.mission.Objects[index]; placed.Type {
	case mission.Plane:
		w.addComputer(index)
	case mission.Balloon:
		w.addFloater(Balloon, SideOf(placed.Faction, w.Mode), index)
	case mission.Flock:
		if w.Mode != Novice {
			flock := w.addFloater(Flock, Neutral, index)
			if flock.Velocity.X = flockSpeed * Unit; placed.X >= len(w.Ground)/2 {
				flock.Velocity.X = -flockSpeed * Unit
			}
			w.bound(flock)
			w.shedBird(flock, 1)
		}
	}
}

func (w *World) addComputer(index int) {
	placed := w.mission.Objects[index]
	switch {
	case slices.ContainsFunc(w.Planes[:len(w.Players)], func(p Plane) bool { return p.placed == index }):
	case w.Mode == Computer && placed.Flies():
		w.addPlane(index, Two)
	case w.Mode == Network && (placed.Faction == 1 || placed.Faction == 2):
		w.addPlane(index, Side(placed.Faction))
	}
}

func (w *World) addPlane(index int, side Side) {
	base, _ := Stance(w.symbols, w.start, w.mission.Objects[index])
	w.Planes = append(w.Planes, Plane{Object: Object{Side: side, owner: len(w.Planes), placed: index}, Base: base})
	w.park(&w.Planes[len(w.Planes)-1], FullStores())
}

// addFixture sets out a mission's object, if it is one that stands still.
func (w *World) addFixture(index int) {
	placed := &w.mission.Objects[index]
	o := Object{Side: SideOf(placed.Faction, w.Mode), Variant: placed.Orient, owner: nobody, placed: index}
	switch {
	case placed.Type == mission.Target:
		o.Kind = Target
	case placed.Type == mission.PowerUp:
		o.Kind = PowerUp
	case placed.Type == mission.Ox && w.Mode != Novice:
		o.Kind, o.Side = Ox, Neutral
	default:
		return
	}
	w.stand(&o)
	w.Fixtures = append(w.Fixtures, o)
}

// stand sets a fixture on the ground, whatever the height of its present picture.
func (w *World) stand(o *Object) {
	x := w.mission.Objects[o.placed].X
	o.At = Point{x, int(w.start[x]) + w.Sprite(o).Height}.units()
	o.From = o.At
}

func (w *World) addFloater(kind Kind, side Side, index int) *Object {
	at, _ := Stance(w.symbols, w.start, w.mission.Objects[index])
	o := w.spawn(kind, &Object{Side: side, owner: nobody}, at, Point{})
	o.placed = index
	return o
}

func (w *World) countTargets() {
	w.standing = [sides]int{}
	for i := range w.Fixtures {
		if o := &w.Fixtures[i]; o.Kind == Target && !o.Spent {
			w.standing[o.Side]++
		}
	}
	for _, o := range w.Floaters {
		if o.Kind == Balloon {
			w.standing[o.Side]++
		}
	}
}

// bound gives a plane or a flock its territory. A flock with none has the whole sky.
func (w *World) bound(o *Object) {
	placed, last := &w.mission.Objects[o.placed], len(w.Ground)-planeSize
	left, right := clamp(placed.Left, 0, last+1), clamp(placed.Right, -1, last)
	if o.Kind == Flock && left >= right {
		left, right = 0, last
	}
	o.left, o.right = left*Unit, (right+1)*Unit-1
}
