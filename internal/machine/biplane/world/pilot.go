package world

const (
	// tailDistance is how far behind its quarry a pilot tries to fly.
	tailDistance = 32
	// A goal beyond farAway is flown to in legs of legLength, at cruiseHeight.
	farAway      = 160
	legLength    = 150
	cruiseHeight = 150
	// wingmanGap is how near another plane may be on the runway, or on a long leg to be followed.
	wingmanGap = 64
	// A shot that takes more than gunTicks to arrive is left to a missile.
	aimTicks = 10
	gunTicks = 4
)

// weave makes a pilot's height and place vary, every 16 ticks.
func (w *World) weave() int {
	if w.Tick%32 < 16 {
		return 16
	}
	return 0
}

func (w *World) flyComputer(p *Plane) (weapons Keys) {
	if p.quarry = w.chooseQuarry(p); p.quarry != nobody {
		return w.attack(p, &w.Planes[p.quarry])
	}
	if p.State != Parked {
		third := len(w.Ground) / 3
		w.steer(p, Point{clamp(p.Base.X, third, 2*third) + w.weave(), cruiseHeight - w.weave()/2})
	}
	return 0
}

// isAtRest reports whether a computer's plane is parked, with no reason to take off.
func (w *World) isAtRest(p *Plane) bool {
	return p.State == Parked && p.Throttle == 0 && w.chooseQuarry(p) == nobody
}

// chooseQuarry gives the enemy human, if that one is in a plane's territory.
func (w *World) chooseQuarry(p *Plane) int {
	quarry := int(Two - p.Side) // side one's human has the first plane
	if human := &w.Planes[quarry]; human.At.X < p.left || human.At.X > p.right || !human.alive() {
		return nobody
	}
	return quarry
}

func (w *World) attack(p, quarry *Plane) (weapons Keys) {
	goal := quarry.Pixel().Plus(Point{0, 4})
	if quarry.Speed != 0 {
		goal = quarry.Pixel().Minus(heading(quarry.Angle).Times(tailDistance).Pixels())
	}
	if leader := w.leader(p, goal); leader != nil {
		if p.State == Parked {
			return 0
		}
		if abs(goal.X-p.Pixel().X) > farAway {
			goal = leader.Pixel().Plus(Point{20 * sign(p.At.X-leader.At.X), -20})
		}
	}
	w.steer(p, goal)
	switch ticks := w.ticksToHit(p, quarry); {
	case ticks == 0:
		return 0
	case ticks > gunTicks && w.Missiles && p.Missiles > 0:
		return LaunchMissile
	}
	return FireGun
}

// leader finds a wingman that is close ahead on the way to a goal. Wingmen share a side and a territory.
func (w *World) leader(p *Plane, goal Point) (nearest *Plane) {
	toward, least := sign(goal.X-p.Pixel().X), wingmanGap
	for i := len(w.Players); i < len(w.Planes); i++ {
		other := &w.Planes[i]
		if other.left != p.left || other.right != p.right || other.Side != p.Side || !other.Controlled() {
			continue
		}
		if ahead := (other.Pixel().X - p.Pixel().X) * toward; 0 < ahead && ahead < least {
			nearest, least = other, ahead
		}
	}
	return nearest
}

// ticksToHit foresees a shot at a quarry that keeps to its present turn. It gives 0 for a miss.
func (w *World) ticksToHit(p, quarry *Plane) int {
	shot, shotVelocity := p.centre().units(), heading(p.Angle).Times(p.Speed+10)
	at, velocity, angle := quarry.At, quarry.Velocity, quarry.Angle
	if abs(at.X-shot.X) > (aimTicks*(p.Speed+10+quarry.Speed)+planeSize)*Unit {
		return 0
	}
	for tick := 1; tick <= aimTicks; tick++ {
		if quarry.State == Flying && quarry.stick != 0 {
			angle += quarry.turn(quarry.stick)
			velocity = heading(angle).Times(quarry.Speed)
		}
		shot, at = shot.Plus(shotVelocity), at.Plus(velocity)
		if off := shot.Pixels().Minus(at.Pixels()); uint(off.X) < planeSize && uint(-off.Y) < planeSize {
			return tick
		}
	}
	return 0
}
