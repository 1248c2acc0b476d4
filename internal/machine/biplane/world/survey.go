package world

import (
	"slices"

	"phosphor/internal/machine/biplane/symbol"
)

// stripBits makes a strip of the ground 32 columns wide.
const stripBits = 5

// survey is what the search for contacts knows of a game before it starts.
type survey struct {
	// largest is the width and height that no mover passes.
	largest int
	outline outline
	// ground has no craters, and fixtures covers them both whole and wrecked.
	ground, fixtures skyline
	// widest is the width of the widest fixture.
	widest int
	// leftToRight orders the mission's objects.
	leftToRight []int
	// firstFixture gives for each strip the first that does not start left of it.
	firstFixture []int
}

func (w *World) surveyMission() {
	s := &w.survey
	objects := w.mission.Objects
	for i := range objects {
		s.leftToRight = append(s.leftToRight, i)
	}
	slices.SortStableFunc(s.leftToRight, func(a, b int) int { return objects[a].X - objects[b].X })
	s.firstFixture = make([]int, len(w.start)>>stripBits+1)
	for _, moving := range [...]symbol.Symbol{
		symbol.Plane, symbol.Tailspin, symbol.Flock, symbol.Bird, symbol.Bomb, symbol.Missile, symbol.Flare, symbol.Fragment, symbol.Balloon,
	} {
		for _, frame := range w.symbols[moving] {
			s.largest = max(s.largest, frame[0].Width, frame[0].Height)
		}
	}
	s.outline = newOutline(s.largest)
	for x, height := range w.start {
		s.ground.raise(box{left: x, right: x, top: int(height)}, s.largest)
	}
}

func (w *World) surveyFixtures() {
	s := &w.survey
	s.fixtures, s.widest = skyline{}, 0
	for i := range w.Fixtures {
		o := &w.Fixtures[i]
		b, wreck := w.box(o), FixtureSprite(w.symbols, w.mission.Objects[o.placed], true)
		b.right, b.top = max(b.right, b.left+wreck.Width-1), max(b.top, b.bottom+wreck.Height-1)
		s.fixtures.raise(b, s.largest)
		s.widest = max(s.widest, b.right-b.left+1)
	}
	first := 0
	for strip := range s.firstFixture {
		for first < len(w.Fixtures) && w.Fixtures[first].Pixel().X < strip<<stripBits {
			first++
		}
		s.firstFixture[strip] = first
	}
}

func (s *survey) stripAt(x int) int { return clamp(x>>stripBits, 0, len(s.firstFixture)-1) }

// FixturesBetween gives the fixtures that may reach into some columns.
func (w *World) FixturesBetween(left, right int) []Object {
	return w.fixturesFrom(left-w.survey.widest+1, right)
}

// fixturesNear gives the fixtures whose left edge is within some pixels of x.
func (w *World) fixturesNear(x, pixels int) []Object { return w.fixturesFrom(x-pixels, x+pixels) }

func (w *World) fixturesFrom(left, right int) []Object {
	rest := w.Fixtures[w.survey.firstFixture[w.survey.stripAt(left)]:]
	for len(rest) > 0 && rest[0].At.X < left*Unit {
		rest = rest[1:]
	}
	count := 0
	for count < len(rest) && rest[count].At.X <= right*Unit {
		count++
	}
	return rest[:count]
}
