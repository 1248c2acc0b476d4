package scene

import (
	"strconv"

	"phosphor/internal/machine/biplane/symbol"
	"phosphor/internal/machine/biplane/world"
)

// FramesPerTick is how many pictures show each tick.
const FramesPerTick = 6

// cameraLead is the column at which the camera keeps the player.
const cameraLead = 152

// View is one player's sight of a world.
type View struct {
	World   *world.World
	Symbols *symbol.Set
	Seat    int
	// Moment is how many frames have passed since the tick.
	Moment int
	// Classic draws each tick as it is, and nothing that the original did not.
	// Otherwise things glide from where they were a tick ago.
	Classic bool
	// Solid fills the ground in, and Splats marks the screen when the plane is hit.
	Solid, Splats bool
	// Lift moves the picture up by some rows.
	Lift int
}

// Camera gives the world's column at the left edge of the screen.
func (v *View) Camera() int {
	return min(max(v.pixel(&v.World.Planes[v.Seat].Object).X-cameraLead, 0), len(v.World.Ground)-Width)
}

func (v *View) pixel(o *world.Object) world.Point {
	if v.Classic {
		return o.Pixel()
	}
	return o.From.Plus(o.At.Minus(o.From).Times(v.Moment + 1).Over(FramesPerTick)).Pixels()
}

// painter is a view with its place on the screen worked out.
type painter struct {
	Canvas
	*View
	// camera is the world's column at the left edge, and base the row of height 0.
	camera, base int
}

// Scene draws all but the instruments.
func (c Canvas) Scene(v *View) {
	p, w := painter{c, v, v.Camera(), Height - 1 - v.Lift}, v.World
	p.sky()
	ground := w.Ground[p.camera:][:Width]
	if v.Solid {
		c.solid(ground, 0, p.base)
	} else if c.outline(ground, 0, p.base); !v.Classic {
		c.speckle(ground, p.camera, p.base)
	}
	for near := w.FixturesBetween(p.camera, p.camera+Width-1); len(near) > 0; near = near[1:] {
		p.object(&near[0])
	}
	for _, o := range w.Floaters {
		p.object(o)
	}
	for i := range w.Planes {
		if plane := &w.Planes[i]; !plane.Ghost || i == v.Seat {
			p.object(&plane.Object)
		}
	}
	for _, o := range w.Movers {
		p.object(o)
	}
	if v.Splats {
		p.splats()
	}
}

// LiveryOf gives a side's colours.
func LiveryOf(side world.Side) Livery {
	if side == world.Two {
		return Enemy
	}
	return Own
}

func (p *painter) object(o *world.Object) {
	at := p.pixel(o)
	x, y := at.X-p.camera, p.base-at.Y
	switch sprite := p.World.Sprite(o); {
	case sprite != nil:
		if x < Width && x+sprite.Width > 0 {
			p.Sprite(sprite, x, y, LiveryOf(o.Side))
		}
	case o.Kind == world.Smoke:
		p.smoke(o, x, y)
	case o.Kind == world.Bullet:
		if p.Dot(x, y, symbol.White); !p.Classic {
			tail := o.Velocity.Over(6 * world.Unit)
			p.Line(x, y, x-tail.X, y+tail.Y, symbol.White)
		}
	case !p.Classic && o.Side == p.World.Planes[p.Seat].Side:
		p.points(o.Variant, x, y)
	}
}

// smoke is a dot, which spreads as it ages unless the view is classic.
func (p *painter) smoke(o *world.Object, x, y int) {
	colour := LiveryOf(o.Side).body()
	switch spread := o.Age / 3; {
	case p.Classic:
		p.Dot(x, y, colour)
	case o.Age <= 1: // the plane has yet to be seen here
	case spread == 0:
		p.Fill(x, y, 2, 2, symbol.White)
	default:
		p.Dot(x-spread, y-spread/2, colour)
		p.Dot(x+spread, y-spread, colour)
		p.Dot(x, y+spread-1, symbol.White)
	}
}

func (p *painter) points(points, x, y int) {
	text, colour := make([]byte, 0, 24), byte(symbol.Magenta)
	if points > 0 {
		text, colour = append(text, '+'), symbol.White
	}
	text = strconv.AppendInt(text, int64(points), 10)
	p.small(x-len(text)*smallPitch/2, y, colour, text)
}

func (p *painter) sky() {
	w := p.World
	for _, splat := range w.Players[p.Seat].Splats {
		if p.Splats && splat.Kind == world.Ox {
			p.Fill(0, 0, Width, Height, symbol.Magenta)
		}
	}
	if plane := &w.Planes[p.Seat]; plane.State == world.Leaving && !p.Classic {
		at := p.pixel(&plane.Object)
		p.sun(at.X-p.camera+8, p.base-world.SunHeight+8, plane.Age*FramesPerTick+p.Moment)
		for _, off := range [...]world.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} { // a dark edge sets the plane off
			p.Sprite(w.Sprite(&plane.Object), at.X-p.camera+off.X, p.base-at.Y+off.Y, shade)
		}
	}
}

// sun draws a disc that opens out, with stripes that widen toward the ground.
func (p *painter) sun(x, y, frames int) {
	const largest = 46
	radius := min(frames/2, largest)
	for dy := -radius; dy <= radius; dy++ {
		if dy > 0 && dy%6 < dy/12 {
			continue
		}
		for dx := -radius; dx <= radius; dx++ {
			if dx*dx+dy*dy < radius*radius && p.base-y-dy > p.World.GroundAt(p.camera+x+dx) {
				p.Dot(x+dx, y+dy, symbol.Magenta)
			}
		}
	}
}

func (p *painter) splats() {
	for _, splat := range p.World.Players[p.Seat].Splats {
		switch splat.Kind {
		case world.Bullet:
			p.Sprite(p.Symbols.Sprite(symbol.BulletHole, 0, 0), splat.At.X, splat.At.Y, Own)
		case world.Bird, world.Flock:
			p.Sprite(p.Symbols.Sprite(symbol.Smear, 0, 0), splat.At.X, splat.At.Y, Own)
		}
	}
}
