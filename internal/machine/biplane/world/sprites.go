package world

import (
	"phosphor/internal/machine/biplane/mission"
	"phosphor/internal/machine/biplane/symbol"
)

const (
	// The ticks between two beats of the wings.
	flockFlap = 5
	birdFlap  = 4
	// sunsetStages divides the flight into the sunset among its pictures.
	sunsetStages = 4
)

// Sprite gives an object's picture, or nil for what is a single pixel. It is
// worked out when asked for, since in most ticks nothing is near enough to need it.
func (w *World) Sprite(o *Object) *symbol.Sprite {
	switch o.Kind {
	case Aircraft:
		return w.planeSprite(&w.Planes[o.owner])
	case Target, Ox, PowerUp:
		return FixtureSprite(w.symbols, w.mission.Objects[o.placed], o.Spent)
	case Flock:
		return w.symbols.Sprite(symbol.Flock, o.Age/flockFlap&1, 0)
	case Bird:
		return w.symbols.Sprite(symbol.Bird, o.Age/birdFlap&1, 0)
	case Balloon:
		placed := &w.mission.Objects[o.placed]
		return w.symbols.Sprite(symbol.Balloon, 3*placed.Orient+1+sign(o.Velocity.X/(Unit/4)), placed.Transform)
	case Bomb:
		return w.symbols.Turned(symbol.Bomb, bearing(o.Velocity, 2)/2, false)
	case Missile:
		return w.symbols.Turned(symbol.Missile, o.Angle, false)
	case Flare:
		return w.symbols.Sprite(symbol.Flare, o.Age&1, 0)
	case Fragment:
		return w.symbols.Sprite(symbol.Fragment, o.Variant, 0)
	}
	return nil
}

func (w *World) planeSprite(p *Plane) *symbol.Sprite {
	switch {
	case p.State == Leaving:
		return w.symbols.Sprite(symbol.Sunset, clamp(sunsetStages-1-p.Age*sunsetStages/SunsetTicks, 0, sunsetStages-1), 0)
	case p.State == Falling && p.Velocity.X == 0:
		return w.symbols.Sprite(symbol.Tailspin, p.Age&3, 0)
	}
	return w.symbols.Turned(symbol.Plane, p.Angle, p.Flipped)
}

// FixtureSprite gives the picture of a target, an ox or a power-up.
func FixtureSprite(symbols *symbol.Set, placed mission.Object, spent bool) *symbol.Sprite {
	which, frame := symbol.Target, placed.Orient
	switch {
	case placed.Type == mission.Ox && spent:
		which, frame = symbol.Ox, 1
	case placed.Type == mission.Ox:
		which, frame = symbol.Ox, 0
	case placed.Type == mission.PowerUp && spent:
		which = symbol.PowerUpBase
	case placed.Type == mission.PowerUp:
		which = symbol.PowerUp
	case spent:
		which = symbol.Ruin
	}
	return symbols.Sprite(which, frame, placed.Transform)
}

// dot is the shape of a bullet.
var dot = symbol.Sprite{Width: 1, Height: 1, Pixels: []byte{symbol.White}}

// shape gives the pixels with which an object can touch another.
func (w *World) shape(o *Object) *symbol.Sprite {
	if o.Kind == Bullet {
		return &dot
	}
	return w.Sprite(o)
}

func (w *World) box(o *Object) box { return o.box(w.shape(o)) }

func (o *Object) box(shape *symbol.Sprite) box {
	at := o.Pixel()
	return box{at.X, at.X + shape.Width - 1, at.Y, at.Y - shape.Height + 1}
}
