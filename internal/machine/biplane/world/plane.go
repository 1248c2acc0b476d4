package world

// Keys is what a player asks for in one tick. Recordings store these bits.
type Keys uint16

// The keys. [Flip], [LaunchMissile] and [LaunchFlare] act in each tick that has
// them, so they are given once for each press.
const (
	PullUp Keys = 1 << iota
	PushDown
	Faster
	Slower
	Flip
	FireGun
	DropBomb
	GoHome
	LaunchMissile
	LaunchFlare
	AllKeys = LaunchFlare<<1 - 1
)

// State is what a plane is doing.
type State uint8

// The states. Up to [Stalled], a plane is under control.
const (
	Parked State = iota
	Flying
	Stalled
	Falling
	Crashed
	// Leaving is the flight into the sunset.
	Leaving
)

func (s State) String() string {
	return [...]string{"parked", "flying", "stalled", "falling", "crashed", "leaving"}[s]
}

// MaxThrottle is full power.
const MaxThrottle = 4

// Stores are what a plane carries.
type Stores struct{ Fuel, Rounds, Bombs, Missiles, Flares int }

const fullFuel, fullRounds, fullRack = 9000, 200, 5

// FullStores is the load of a new plane.
func FullStores() Stores { return Stores{fullFuel, fullRounds, fullRack, fullRack, fullRack} }

func (s *Stores) add(more Stores) {
	s.Fuel, s.Rounds = min(s.Fuel+more.Fuel, fullFuel), min(s.Rounds+more.Rounds, fullRounds)
	s.Bombs, s.Missiles, s.Flares = min(s.Bombs+more.Bombs, fullRack), min(s.Missiles+more.Missiles, fullRack), min(s.Flares+more.Flares, fullRack)
}

// Plane is an aircraft, whoever flies it.
type Plane struct {
	Object
	Stores
	State           State
	Speed, Throttle int
	Flipped         bool
	Wounded         bool
	// Homing says that the autopilot has the controls, and Firing that the gun fired in this tick.
	Homing, Firing bool
	// Ghost marks a network player who is out of lives.
	Ghost bool
	// Base is the pixel at which it parks.
	Base Point

	// stick is 1 to pull up and -1 to push down.
	stick int
	// flipping keeps a flip that a wounded pilot has yet to make.
	flipping bool
	// timer times a stall's turns and a fall's pulls.
	timer int
	// These are the ticks at which each weapon is ready again.
	nextBomb, nextMissile, nextFlare int
	// turning is 1 or -1 while the pilot turns round by climbing or diving.
	turning int
}

// Controlled reports whether the plane answers to its pilot.
func (p *Plane) Controlled() bool { return p.State <= Stalled }

// alive reports whether there is any point in attacking the plane.
func (p *Plane) alive() bool { return p.Controlled() && !p.Ghost }

func (w *World) isHuman(p *Plane) bool { return p.owner < len(w.Players) }

// park puts a sound plane at its base.
func (w *World) park(p *Plane, stores Stores) {
	facingLeft := w.mission.Objects[p.placed].Orient
	at := p.Base.units()
	*p = Plane{
		Object: Object{Side: p.Side, At: at, From: at, Angle: facingLeft * angleLeft, owner: p.owner, quarry: nobody, placed: p.placed},
		Stores: stores, Flipped: facingLeft == 1, Ghost: p.Ghost, Base: p.Base,
	}
	w.bound(&p.Object)
}

func (w *World) movePlane(p *Plane, keys Keys) {
	p.From, p.Firing = p.At, false
	switch p.State {
	case Falling:
		w.fall(p, keys)
	case Crashed:
		w.lieWrecked(p)
	case Leaving:
		w.leave(p)
	default:
		w.fly(p, w.command(p, keys))
	}
	p.At.X = clamp(p.At.X, 0, (len(w.Ground)-planeSize)*Unit+Unit-1)
	if (p.State == Falling || p.Wounded && p.Controlled()) && !p.Ghost {
		w.spawn(Smoke, &p.Object, p.centre(), Point{})
	}
}

// command lets whoever flies the plane work its controls, and gives the weapons that they call for.
func (w *World) command(p *Plane, keys Keys) Keys {
	p.stick = 0
	p.flipping = p.flipping != (keys&Flip != 0)
	if keys&(PullUp|PushDown|Faster|Slower|Flip) != 0 {
		p.Homing = false
	}
	if keys&GoHome != 0 && p.State == Flying {
		p.Homing = true
	}
	if p.Homing && p.isOverBase(p.Pixel()) {
		w.land(p)
		return 0
	}
	switch {
	case p.isDazed(w.Tick):
	case !w.isHuman(p):
		return w.flyComputer(p)
	case p.Homing:
		w.steer(p, p.Base)
	case w.Demo:
		return w.flyDemo(p)
	default:
		p.obey(keys)
	}
	return keys
}

// isDazed reports whether a tick is one in which a wounded pilot does nothing.
func (p *Plane) isDazed(tick int) bool { return p.Wounded && tick%2 == 1 }

func (p *Plane) obey(keys Keys) {
	p.stick = keys.stick()
	if p.flipping && p.State != Parked {
		p.Flipped = !p.Flipped
	}
	p.flipping = false
	if keys&Slower != 0 {
		p.Throttle = max(p.Throttle-1, 0)
	}
	if keys&Faster != 0 {
		p.Throttle = min(p.Throttle+1, MaxThrottle)
	}
}

func (k Keys) stick() int {
	switch k & (PullUp | PushDown) {
	case PullUp:
		return 1
	case PushDown:
		return -1
	}
	return 0
}

// turn is the change of angle that a stick gives.
func (p *Plane) turn(stick int) int {
	if p.Flipped {
		return -stick
	}
	return stick
}

// homeRange is how near its base, on both axes, the autopilot must bring a plane.
const homeRange = 16

func (p *Plane) isOverBase(at Point) bool {
	return abs(at.X-p.Base.X) < homeRange && abs(at.Y-p.Base.Y) < homeRange
}

func (w *World) land(p *Plane) {
	if !p.Ghost {
		w.Players[p.owner].bank(p.Wounded)
	}
	from := p.At
	w.park(p, p.Stores)
	p.From = from
}

// Launch puts the first player's plane in level flight over a column, to try that part of a mission.
func (w *World) Launch(x int) {
	p := &w.Planes[0]
	x = clamp(x, 0, len(w.Ground)-planeSize)
	p.At = Point{x, clamp(w.GroundAt(x)+2*planeSize, cruiseHeight, Ceiling-1)}.units()
	p.From, p.State, p.Throttle, p.Speed = p.At, Flying, MaxThrottle, w.maxSpeed()
	p.Velocity = heading(p.Angle).Times(p.Speed)
}
