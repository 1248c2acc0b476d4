package world

// A bullet does bulletDamage to a target, which heals 1 in each tick.
const bulletDamage = 10

func (w *World) apply(c contact) {
	switch {
	case c.b == nil:
		w.hitGround(c.a)
	case c.a.Kind == Aircraft && c.b.Kind == Aircraft:
		w.ram(&w.Planes[c.a.owner], &w.Planes[c.b.owner])
	default:
		w.hit(c.a, c.b)
		w.hit(c.b, c.a)
	}
}

func (w *World) hitGround(o *Object) {
	if o.Kind == Aircraft {
		w.crash(&w.Planes[o.owner])
	} else if !o.Spent {
		w.detonate(o)
		w.crater(o)
	}
}

// hit is what becomes of one object when it touches another.
func (w *World) hit(o, by *Object) {
	if o.Spent {
		return
	}
	isBird := by.Kind == Bird || by.Kind == Flock
	isBlow := by.Kind == Aircraft || by.Kind == Bomb || by.Kind == Missile
	switch o.Kind {
	case Aircraft:
		w.hitPlane(&w.Planes[o.owner], by)
	case Target:
		if isBlow || by.Kind == Bullet && w.wearDown(o) {
			w.destroy(o, by)
		}
	case Balloon:
		if isBlow || by.Kind == Bullet {
			w.destroy(o, by)
		}
	case PowerUp:
		if isBlow || by.Kind == Bullet {
			w.useUp(o, by)
		}
	case Ox:
		if by.Kind != Fragment && by.Kind != Flare {
			w.kill(o, oxPoints, by)
			w.stand(o)
		}
	case Flock:
		w.scatter(o)
	case Bird:
		if isBlow || by.Kind == Bullet {
			w.kill(o, birdPoints, by)
		} else {
			w.bounce(o)
		}
	case Bomb, Missile:
		if !isBird {
			w.detonate(o)
		}
	case Bullet:
		o.Spent = !isBird
	}
}

func (w *World) hitPlane(p *Plane, by *Object) {
	if !p.Controlled() {
		return
	}
	switch by.Kind {
	case Flare, PowerUp:
	case Bullet, Bird, Flock, Ox:
		w.splat(p, by.Kind)
		if w.Wounds && !p.Wounded && p.State != Parked {
			p.Wounded = true
		} else {
			w.down(p, by.owner)
		}
	default:
		w.wreck(p, by.owner)
	}
}

// wreck blows a plane apart in the air.
func (w *World) wreck(p *Plane, by int) {
	if p.Controlled() {
		w.explode(&p.Object, smallBlast)
		w.bailOut(p)
		w.down(p, by)
	}
}

func (w *World) ram(a, b *Plane) {
	w.wreck(a, b.owner)
	w.wreck(b, a.owner)
	mean, apart := a.Velocity.Plus(b.Velocity).Over(2).whole(), Point{2, 1}.units()
	if a.At.X < b.At.X {
		a, b = b, a
	}
	if a.State == Falling && b.State == Falling {
		a.Velocity, b.Velocity = mean.Plus(apart), mean.Minus(apart)
	}
}

// wearDown reports whether one more bullet is too much for a target.
func (w *World) wearDown(target *Object) bool {
	target.healed = max(target.healed, w.Tick) + bulletDamage
	return target.healed-w.Tick > bulletDamage*(w.Game+1)
}

func (w *World) destroy(target, by *Object) {
	blast, points := ordinaryBlast, targetPoints
	if bigBlasts.has(target) {
		blast = bigBlast
	}
	if fuelTanks.has(target) {
		points = fuelTankPoints
	}
	w.explode(target, blast)
	w.standing[target.Side]--
	if w.kill(target, points, by); target.Kind == Target {
		w.stand(target)
	}
}

func (w *World) kill(o *Object, points int, by *Object) {
	o.Spent = true
	w.countLoss(o, points, by.owner)
}

func (w *World) detonate(weapon *Object) {
	weapon.Spent = true
	w.explode(weapon, ordinaryBlast)
}

// useUp gives a power-up to a plane, or loses it to a weapon.
func (w *World) useUp(powerUp, by *Object) {
	full := FullStores()
	gifts := [...]Stores{{Rounds: 100}, {Bombs: 2}, {Fuel: 4500}, {Rounds: full.Rounds}, {Bombs: full.Bombs}, {Fuel: full.Fuel}}
	if by.Kind == Aircraft {
		w.Planes[by.owner].add(gifts[powerUp.Variant])
	} else {
		w.explode(powerUp, smallBlast)
	}
	powerUp.Spent = true
	w.stand(powerUp)
}
