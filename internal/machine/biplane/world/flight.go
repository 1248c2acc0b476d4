package world

const (
	// speedTicks is how often the speed can change.
	speedTicks = 4
	// A stalled plane rolls over every stallTicks.
	stallTicks = 6
	stallAngle = 14
	// terminalSpeed is the fastest that anything falls.
	terminalSpeed = 10
	fallTimer     = 10
	// A wreck lies twice as long within nearBase, to give others time to clear the runway.
	wreckTicks = 10
	nearBase   = 32
	rearmTicks = 20
)

// slopes is what climbing and diving add to the speed, by angle.
var slopes = [Angles]int{0, -1, -2, -3, -4, -3, -2, -1, 0, 1, 2, 3, 4, 3, 2, 1}

// fly moves a plane that is under control.
func (w *World) fly(p *Plane, weapons Keys) {
	w.checkStall(p)
	if p.Fuel <= 0 && p.State != Parked {
		w.down(p, nobody)
		p.advance()
		return
	}
	if weapons != 0 && !p.Ghost {
		w.fire(p, weapons)
	}
	if !w.trim(p, w.Tick) {
		p.stall()
		w.trim(p, w.Tick)
	}
	if p.State == Stalled {
		if p.timer--; p.timer == 0 {
			p.Flipped, p.Angle, p.timer = !p.Flipped, wrap(2*angleDown-p.Angle), stallTicks
		}
	}
	if w.isHuman(p) {
		p.Fuel -= p.Speed
	}
	if p.State == Parked && p.Speed != 0 {
		p.State = Flying
	}
	if p.At = p.At.Plus(p.Velocity); p.State == Parked {
		w.refuel(p)
	}
}

func (w *World) checkStall(p *Plane) {
	switch {
	case p.State == Stalled:
		if p.Angle == angleDown && p.Speed >= w.minSpeed() {
			p.State = Flying
		}
	case p.Pixel().Y < Ceiling:
	case w.Mode == Novice:
		p.Angle = angleDown
	case p.State == Flying:
		p.stall()
	}
}

func (p *Plane) stall() {
	p.State, p.Angle, p.Flipped, p.Speed, p.Velocity, p.timer = Stalled, stallAngle, false, 0, Point{}, stallTicks
}

// trim applies the stick and the throttle. It changes nothing and gives false if the plane stalls.
func (w *World) trim(p *Plane, tick int) bool {
	angle, speed := wrap(p.Angle+p.turn(p.stick)), p.Speed
	if tick%speedTicks == 0 {
		if speed < w.minSpeed() && p.State != Stalled && w.Mode != Novice {
			speed--
		} else {
			speed += sign(w.minSpeed() + p.Throttle + slopes[angle] - speed)
		}
	}
	switch {
	case p.stick == 0 && speed == p.Speed:
		return true
	case p.State == Parked && p.Throttle == 0 && p.stick == 0:
		speed = 0
	case p.State == Parked:
		speed = w.minSpeed()
	case p.State == Stalled || speed > 0:
	case w.Mode == Novice:
		speed = 1
	default:
		return false
	}
	p.Angle, p.Speed, p.Velocity = angle, speed, heading(angle).Times(speed)
	if p.State == Stalled {
		p.Velocity = heading(angleDown).Times(speed)
	}
	return true
}

func (w *World) refuel(p *Plane) {
	p.Fuel, p.Rounds = min(p.Fuel+90, fullFuel), min(p.Rounds+2, fullRounds)
	if w.Tick%rearmTicks == 0 {
		p.add(Stores{Bombs: 1, Missiles: 1, Flares: 1})
	}
}

// down starts a plane's fall, and counts it as lost. by is the plane to thank.
func (w *World) down(p *Plane, by int) {
	p.State, p.Velocity, p.timer, p.Age, p.Homing = Falling, p.Velocity.whole(), fallTimer, 0, false
	if !p.Ghost {
		w.countLoss(&p.Object, planePoints, by)
	}
}

func (w *World) fall(p *Plane, keys Keys) {
	p.timer -= 2
	if p.Velocity.Y < 0 && p.Velocity.X != 0 {
		if upright := p.Flipped == (p.Velocity.X < 0); upright {
			p.timer += keys.stick()
		} else {
			p.timer -= keys.stick()
		}
	}
	if p.timer <= 0 {
		p.gravitate(terminalSpeed)
		p.timer = fallTimer
	}
	p.Angle = bearing(p.Velocity, 2)
	p.advance()
}

// crash is a plane's meeting with the ground.
func (w *World) crash(p *Plane) {
	if p.Controlled() {
		w.down(p, nobody)
	}
	if !p.Ghost {
		w.explode(&p.Object, smallBlast)
		w.crater(&p.Object)
	}
	if p.Velocity.X == 0 {
		p.Angle = angleDown
	}
	p.State, p.Velocity, p.Speed, p.Age = Crashed, Point{}, 0, 0
}

func (w *World) lieWrecked(p *Plane) {
	ticks := wreckTicks
	if off := p.Pixel().Minus(p.Base); abs(off.X) < nearBase && abs(off.Y) < nearBase {
		ticks *= 2
	}
	if p.Age++; p.Age < ticks || w.Phase != Fighting {
		return
	}
	if w.isHuman(p) && !p.Ghost {
		lives := w.Players[p.owner].loseLife()
		if lives == 0 && w.Mode != Network {
			return
		}
		p.Ghost = lives == 0
	}
	w.park(p, FullStores())
}

// SunHeight is where the winner flies to.
const SunHeight = 120

func (w *World) leave(p *Plane) {
	p.Age++
	p.At.Y += (SunHeight*Unit - p.At.Y) / 16
}
