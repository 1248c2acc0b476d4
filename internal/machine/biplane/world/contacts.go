package world

// contact is two objects that touch, or one that touches the ground.
type contact struct{ a, b *Object }

// collide finds every contact before it applies any, so that none hides another.
//
// The few solid things are compared with each other. Bullets and fragments can be
// many, and so can birds and balloons, so each of those groups passes through itself.
func (w *World) collide() {
	w.collideFloaters(w.collideDebris(w.collideWeapons(w.collidePlanes())))
	if len(w.contacts) > 0 {
		for _, c := range w.contacts {
			w.apply(c)
		}
		w.contacts, w.Floaters = w.contacts[:0], w.sweep(w.Floaters)
	}
}

func (p *Plane) isSolid() bool { return p.State != Leaving && !p.Ghost }

// collidePlanes gives the shadow of the planes, and of those that a fragment can hit.
// Most fragments fly round a wreck, which they pass through.
func (w *World) collidePlanes() (solids, intact shadow) {
	for i := range w.Planes {
		p := &w.Planes[i]
		o := &p.Object
		if p.isSolid() {
			if w.survey.fixtures.covers(o) {
				w.meetFixtures(o)
			}
			if solids.covers(o) {
				w.meetPlanes(w.Planes[:i], o)
			}
			cast := w.survey.outline.cast(o)
			if solids = solids.plus(cast); p.Controlled() {
				intact = intact.plus(cast)
			}
		}
		if p.State != Parked && p.State < Crashed && w.survey.ground.covers(o) {
			w.meetGround(o)
		}
	}
	return solids, intact
}

// collideWeapons adds the bombs, missiles and flares to both shadows.
func (w *World) collideWeapons(solids, intact shadow) (shadow, shadow) {
	w.weapons = w.weapons[:0]
	for _, o := range w.Movers {
		if o.Kind >= Bullet || o.Spent {
			continue
		}
		if o.Kind != Flare && w.survey.ground.covers(o) {
			w.meetGround(o)
		}
		if w.survey.fixtures.covers(o) {
			w.meetFixtures(o)
		}
		if solids.covers(o) {
			w.meetSolids(o)
		}
		cast := w.survey.outline.cast(o)
		w.weapons, solids, intact = append(w.weapons, o), solids.plus(cast), intact.plus(cast)
	}
	return solids, intact
}

func (o *Object) isDebris() bool { return (o.Kind == Bullet || o.Kind == Fragment) && !o.Spent }

// collideDebris gives the shadow of the solids and the debris together.
func (w *World) collideDebris(solids, intact shadow) shadow {
	all := solids
	for _, o := range w.Movers {
		if !o.isDebris() {
			continue
		}
		all = all.plus(w.survey.outline.cast(o))
		obstacles := intact
		if o.Kind == Bullet {
			if obstacles = solids; w.survey.fixtures.covers(o) {
				w.meetFixtures(o)
			}
		}
		if obstacles.covers(o) {
			w.meetSolids(o)
		}
	}
	return all
}

func (w *World) collideFloaters(all shadow) {
	for _, o := range w.Floaters {
		if w.survey.fixtures.covers(o) {
			w.meetFixtures(o)
		}
		if all.covers(o) {
			w.meetSolids(o)
			w.meetDebris(o)
		}
	}
}

func (w *World) meetFixtures(o *Object) {
	b := w.box(o)
	for near := w.FixturesBetween(b.left, b.right); len(near) > 0; near = near[1:] {
		if fixture := &near[0]; (fixture.Kind != PowerUp || !fixture.Spent) && w.touches(o, fixture) {
			w.contacts = append(w.contacts, contact{fixture, o})
		}
	}
}

func (w *World) meetPlanes(planes []Plane, o *Object) {
	for i := range planes {
		if p := &planes[i]; w.survey.outline.isNear(&p.Object, o) && p.isSolid() && !w.passes(p, o) {
			w.meet(&p.Object, o)
		}
	}
}

func (w *World) meetSolids(o *Object) {
	w.meetPlanes(w.Planes, o)
	for _, weapon := range w.weapons {
		if w.survey.outline.isNear(weapon, o) {
			w.meet(weapon, o)
		}
	}
}

func (w *World) meetDebris(o *Object) {
	for _, mover := range w.Movers {
		if w.survey.outline.isNear(mover, o) && mover.isDebris() {
			w.meet(mover, o)
		}
	}
}

func (w *World) meet(first, second *Object) {
	if w.touches(first, second) {
		w.contacts = append(w.contacts, contact{first, second})
	}
}

// passes reports whether a plane and an object whose turn is later do nothing to each other.
func (w *World) passes(p *Plane, second *Object) bool {
	switch second.Kind {
	case Aircraft:
		return !p.Controlled() && !w.Planes[second.owner].Controlled()
	case Bullet:
		return second.Age == 1
	case Bird:
		return p.State == Parked || p.State == Crashed
	case Fragment:
		return !p.Controlled()
	}
	return false
}

// touches reports whether two opaque pixels overlap.
func (w *World) touches(a, b *Object) bool {
	shapeA, shapeB := w.shape(a), w.shape(b)
	inA, inB := a.box(shapeA), b.box(shapeB)
	if !inA.meets(inB) {
		return false
	}
	for y := max(inA.bottom, inB.bottom); y <= min(inA.top, inB.top); y++ {
		for x := max(inA.left, inB.left); x <= min(inA.right, inB.right); x++ {
			if shapeA.Opaque(x-inA.left, inA.top-y) && shapeB.Opaque(x-inB.left, inB.top-y) {
				return true
			}
		}
	}
	return false
}

func (w *World) meetGround(o *Object) {
	shape := w.shape(o)
	b := o.box(shape)
	for x := b.left; x <= b.right; x++ {
		if y := w.GroundAt(x); y > b.top || y >= b.bottom && shape.Opaque(x-b.left, b.top-y) {
			w.contacts = append(w.contacts, contact{o, nil})
			return
		}
	}
}
