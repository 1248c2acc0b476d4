package world

// targetTraits is a set of target types, by number.
type targetTraits uint32

const (
	quickGuns targetTraits = 1<<0 | 1<<1 | 1<<2 | 1<<3 | 1<<8 | 1<<9 | 1<<10
	slowGuns  targetTraits = 1<<4 | 1<<5 | 1<<11 | 1<<12
	bigBlasts targetTraits = 1<<2 | 1<<5 | 1<<12 | 1<<17
	fuelTanks targetTraits = 1 << 2
)

func (t targetTraits) has(target *Object) bool {
	return target.Kind == Target && t>>target.Variant&1 == 1
}

const (
	// A gun aims at where its quarry will be in leadTicks, if that is within maxAim on both axes.
	leadTicks    = 4
	maxAim       = 100
	balloonTicks = 7
)

func (w *World) gunRange() int { return min(60+15*w.Game, 150) }

// firingGuns gives the types of target that may fire in this tick.
func (w *World) firingGuns() (types targetTraits) {
	if w.Game > 1 || w.Tick%2 == 1 {
		types |= quickGuns
	}
	if w.Game > 1 || w.Tick%5 == 4 {
		types |= slowGuns
	}
	return types
}

func (w *World) fireGroundGuns() {
	firing := w.firingGuns()
	for i := range w.Planes {
		p := &w.Planes[i]
		if !p.alive() {
			continue
		}
		for near := w.fixturesNear(p.Pixel().X, w.gunRange()); len(near) > 0; near = near[1:] {
			gun := &near[0]
			if !gun.Spent && firing.has(gun) && gun.fired <= w.Tick && w.canShoot(gun, p) {
				gun.fired = w.Tick + 1
				w.shootAt(gun, p)
			}
		}
	}
}

func (w *World) canShoot(gun *Object, p *Plane) bool {
	return p.Side == gun.Side.Enemy() && p.Pixel().Minus(gun.Pixel()).reach() < w.gunRange()*w.gunRange()
}

func (w *World) shootAt(gun *Object, p *Plane) {
	way := p.Pixel().Plus(p.Velocity.Pixels().Times(leadTicks)).Minus(gun.Pixel())
	across, up := abs(way.X), abs(way.Y)*3/2
	distance := (7*max(across, up) + 4*min(across, up)) / 8
	if across > maxAim || up > maxAim || distance == 0 {
		return
	}
	muzzle := gun.centre()
	for inside := w.box(gun); inside.holds(muzzle); {
		muzzle = muzzle.Plus(Point{2 * sign(way.X), 2 * sign(way.Y)})
	}
	w.spawn(Bullet, gun, muzzle, way.Times(w.bulletSpeed()*Unit).Over(distance))
}

// drift moves a balloon round its mooring, and lets its observer fire on what passes below.
func (w *World) drift(balloon *Object) {
	swing := w.Tick + w.mission.Objects[balloon.placed].X
	balloon.Velocity = Point{sines[wrap(swing/7)], sines[wrap(swing/3)]}.Over(2)
	balloon.advance()
	if w.Game == 0 || w.Tick%balloonTicks != 0 {
		return
	}
	for i := range w.Planes {
		if p := &w.Planes[i]; p.alive() && p.At.Y < balloon.At.Y && w.canShoot(balloon, p) {
			w.shootAt(balloon, p)
			return
		}
	}
}
