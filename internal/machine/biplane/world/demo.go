package world

const (
	// The demo's pilot bombs from bombingHeight, and flies bombingRun past a target before turning back.
	bombingHeight = 56
	bombingRun    = 280
	// It foresees bombFlight of a bomb's moves.
	bombFlight = 60
)

// flyDemo plays the player's part: it bombs the nearest target, goes home for more, and fires at what crosses its sights.
func (w *World) flyDemo(p *Plane) (weapons Keys) {
	at, ahead := p.Pixel(), sign(p.Velocity.X)
	goal := Point{len(w.Ground)/2 + w.weave(), cruiseHeight}
	if target := w.nearestTarget(p); target != nil {
		goal = target.Pixel().Plus(Point{0, bombingHeight})
	}
	switch way := goal.X - at.X; {
	case w.Tick < p.nextBomb: // the last bomb is still close below
		goal = at.Plus(Point{ahead * legLength, planeSize})
	case p.Bombs == 0 || p.Fuel < fullFuel/4:
		p.Homing = p.State == Flying
		return 0
	case ahead != 0 && (abs(way) < bombingRun || sign(way) == ahead):
		goal.X = at.X + ahead*legLength
	}
	if w.steer(p, goal); p.Velocity.Y <= 0 && p.stick >= 0 && w.wouldBomb(p) {
		weapons |= DropBomb
	}
	for i := len(w.Players); i < len(w.Planes); i++ {
		if enemy := &w.Planes[i]; enemy.alive() && w.ticksToHit(p, enemy) > 0 {
			weapons |= FireGun
		}
	}
	return weapons
}

func (w *World) nearestTarget(p *Plane) (nearest *Object) {
	for i := range w.Fixtures {
		if o := &w.Fixtures[i]; p.wants(o) && (nearest == nil || abs(o.At.X-p.At.X) < abs(nearest.At.X-p.At.X)) {
			nearest = o
		}
	}
	return nearest
}

func (p *Plane) wants(o *Object) bool {
	return o.Kind == Target && !o.Spent && o.Side == p.Side.Enemy()
}

// wouldBomb reports whether a bomb dropped now would fall on an enemy target.
func (w *World) wouldBomb(p *Plane) bool {
	bomb := Object{At: p.bombBay().units(), Velocity: p.Velocity.whole()}
	for bomb.Age < bombFlight && !w.isBuried(bomb.Pixel().Minus(Point{0, planeSize})) {
		bomb.drop()
	}
	near := w.fixturesNear(bomb.Pixel().X, planeSize/2)
	return len(near) > 0 && p.wants(&near[0])
}
