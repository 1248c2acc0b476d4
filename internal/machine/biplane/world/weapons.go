package world

import "slices"

const (
	bulletMoves = 9
	// The ticks between two launches.
	bombReload    = 10
	missileReload = 5
	flareReload   = 5
	// The ticks between two pulls of gravity.
	bombGravity     = 5
	fragmentGravity = 3

	missileBurn    = 50
	missileCeiling = 300
	flareGlide     = 20
	smokeTicks     = 10
	pointsTicks    = 12
)

func (w *World) fire(p *Plane, weapons Keys) {
	if weapons&FireGun != 0 && w.take(&p.Rounds, w.isHuman(p)) {
		p.Firing = true
		w.spawn(Bullet, &p.Object, p.centre(), heading(p.Angle).Times(p.Speed+w.bulletSpeed()))
	}
	if weapons&DropBomb != 0 && w.Tick >= p.nextBomb && w.take(&p.Bombs, true) {
		p.nextBomb = w.Tick + bombReload
		w.spawn(Bomb, &p.Object, p.bombBay(), p.Velocity.whole())
	}
	if !w.Missiles {
		return
	}
	if weapons&LaunchMissile != 0 && w.Tick >= p.nextMissile && w.take(&p.Missiles, true) {
		p.nextMissile = w.Tick + missileReload
		missile := w.spawn(Missile, &p.Object, p.outlet(p.Angle, 16), heading(p.Angle).Times(w.missileSpeed()))
		missile.Angle, missile.quarry = p.Angle, p.quarry
	}
	if weapons&LaunchFlare != 0 && w.Tick >= p.nextFlare && w.take(&p.Flares, true) {
		p.nextFlare = w.Tick + flareReload
		angle := p.Angle + angleLeft + p.turn(2)
		w.spawn(Flare, &p.Object, p.outlet(angle, 2), p.Velocity.Plus(heading(angle).Times(w.minSpeed())))
	}
}

// take uses up one of a store, if it is limited, and reports whether there was one.
func (w *World) take(store *int, limited bool) bool {
	if *store <= 0 {
		return false
	}
	if limited && w.Mode != Novice {
		*store--
	}
	return true
}

// outlet is where an 8x8 weapon starts, some pixels from the plane's middle along an angle.
func (p *Plane) outlet(angle, distance int) Point {
	return p.Pixel().Plus(Point{4, -4}).Plus(heading(angle).Times(distance).Pixels())
}

func (p *Plane) bombBay() Point { return p.outlet(p.Angle-p.turn(angleUp), 10) }

func (w *World) missileSpeed() int { return w.maxSpeed() + w.maxSpeed()/2 }

func (w *World) move(o *Object) {
	switch o.Kind {
	case Smoke:
		o.Age++
		o.Spent = o.Age > smokeTicks || w.Planes[o.owner].State == Parked
		return
	case Points:
		o.advance()
		o.Spent = o.Age > pointsTicks
		return
	case Bullet:
		o.advance()
		o.Spent = o.Age > bulletMoves || o.Pixel().Y >= Ceiling || w.isBuried(o.Pixel()) || w.isBeyondEnds(o)
		return
	case Bomb:
		o.drop()
	case Missile:
		w.moveMissile(o)
	case Flare:
		if o.Age < flareGlide {
			o.advance()
		} else {
			o.drop()
		}
		o.Spent = w.isBuried(o.Pixel())
	case Fragment:
		if o.isDue(fragmentGravity) {
			o.gravitate(w.fastestFall(o))
		}
		o.advance()
		o.Spent = w.isBuried(o.Pixel())
	}
	o.Spent = o.Spent || w.isBeyondEnds(o)
}

// isDue reports whether the next move is a period-th one.
func (o *Object) isDue(period uint) bool { return uint(o.Age+1)%period == 0 }

// drop moves a weapon that falls freely.
func (o *Object) drop() {
	if o.isDue(bombGravity) {
		o.gravitate(terminalSpeed)
	}
	o.advance()
}

func (w *World) fastestFall(fragment *Object) int {
	if fragment.Variant == pilotShape {
		return w.minSpeed()
	}
	return terminalSpeed
}

func (w *World) isBuried(pixel Point) bool { return pixel.Y <= w.GroundAt(pixel.X) }

func (w *World) isBeyondEnds(o *Object) bool { return uint(o.Pixel().X) >= uint(len(w.Ground)) }

func (w *World) moveMissile(o *Object) {
	if o.Pixel().Y >= missileCeiling {
		o.Age = max(o.Age, missileBurn)
	}
	if o.Age >= missileBurn {
		o.Angle = wrap(o.Angle + 1)
		o.drop()
		return
	}
	if o.quarry != nobody && o.Age%2 == 1 {
		turn, _ := w.chooseTurn(course{at: o.At, angle: o.Angle, speed: w.missileSpeed(), firstTurn: -1}, w.lure(o.quarry).Pixel())
		o.Angle = wrap(o.Angle + turn)
		o.Velocity = heading(o.Angle).Times(w.missileSpeed())
	}
	o.advance()
}

// lure is what a missile makes for when it homes on a plane: its latest flare, if one is burning.
func (w *World) lure(plane int) *Object {
	for _, o := range slices.Backward(w.Movers) {
		if o.Kind == Flare && o.owner == plane && !o.Spent {
			return o
		}
	}
	return &w.Planes[plane].Object
}
