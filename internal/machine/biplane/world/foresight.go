package world

import "slices"

// foresight is how many of its own moves the autopilot thinks ahead.
const foresight = 14

// canEscape reports whether any flying would save a plane after a turn. Only the
// autopilot asks. The enemy's pilots do not, and pay for that as they always have.
func (w *World) canEscape(p *Plane, first int) bool {
	for turns := range angleLeft + 1 {
		if w.survives(*p, first, turns) || w.survives(*p, first, -turns) {
			return true
		}
	}
	return false
}

// saferTurn gives a turn that the plane can escape from, or the wanted one if there is none.
func (w *World) saferTurn(p *Plane, wanted int) int {
	for _, turn := range [...]int{wanted, 0, 1, -1} {
		if w.canEscape(p, turn) {
			return turn
		}
	}
	return wanted
}

// survives flies a copy of a plane through a first turn and some more of them, to its base or to level flight.
func (w *World) survives(p Plane, turn, turns int) bool {
	for tick, moves := w.Tick, 0; moves < foresight; tick++ {
		if p.stick = 0; !p.isDazed(tick) {
			p.stick, moves = p.turn(turn), moves+1
			turn, turns = sign(turns), turns-sign(turns)
		}
		if !w.trim(&p, tick) {
			return false
		}
		p.At = p.At.Plus(p.Velocity)
		if w.isBlocked(p.Pixel()) {
			return false
		}
		if p.Homing && p.isOverBase(p.Pixel()) {
			return true
		}
	}
	return p.Velocity.Y == 0
}

// isBlocked reports whether a plane at a pixel, whatever its angle, might stall or hit something fixed.
func (w *World) isBlocked(at Point) bool {
	x := clamp(at.X, 0, len(w.Ground)-planeSize)
	room := box{x - 1, x + planeSize, at.Y, at.Y - planeSize}
	if room.top >= Ceiling-1 || room.bottom <= int(slices.Max(w.Ground[x:x+planeSize])) {
		return true
	}
	for near := w.FixturesBetween(room.left, room.right); len(near) > 0; near = near[1:] {
		if near[0].Kind != PowerUp && room.meets(w.box(&near[0])) {
			return true
		}
	}
	return false
}
