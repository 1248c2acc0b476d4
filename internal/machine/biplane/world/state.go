package world

import (
	"phosphor/internal/console"
	"phosphor/internal/machine/biplane/mission"
)

// State visits all that a run has changed. What the mission and the rules fix is set out again on loading.
func (w *World) State(c *console.Codec) {
	rules := w.Rules
	rules.State(c)
	c.Require(rules.Mode != Network || w.mission.FirstPlane(2) >= 0, "mode")
	if c.Loading() {
		w.Restart(rules)
	}
	console.Int(c, &w.Game, &w.Tick, &w.PhaseSince)
	console.Int(c, &w.Phase)
	console.Int(c, &w.Winner)
	console.Int(c, &w.random)
	c.Require(within(w.Game, LastGame+1) && w.Tick >= 0 && w.Phase <= Over && w.Winner < sides, "game")
	c.Bytes(w.Ground)
	for i := range w.Players {
		w.Players[i].state(c)
	}
	for i := range w.Planes {
		w.planeState(c, &w.Planes[i])
	}
	for i := range w.Fixtures {
		o := &w.Fixtures[i]
		c.Bool(&o.Spent)
		if console.Int(c, &o.healed, &o.fired); c.Loading() {
			w.stand(o)
		}
	}
	w.moversState(c, &w.Floaters, Flock, Balloon)
	w.moversState(c, &w.Movers, Bomb, kinds-1)
	if c.Loading() {
		w.countTargets()
	}
}

// State visits the rules.
func (r *Rules) State(c *console.Codec) {
	console.Int(c, &r.Mode)
	console.Int(c, &r.FirstGame)
	console.Int(c, &r.Seed)
	c.Bool(&r.Wounds, &r.Missiles, &r.Demo)
	c.Require(within(int(r.Mode), int(Network)+1) && within(r.FirstGame, LastGame+1), "choice of rules")
}

func within(n, count int) bool { return 0 <= n && n < count }

func (p *Player) state(c *console.Codec) {
	console.Int(c, &p.Score, &p.Lives, &p.kills, &p.sorties, &p.sortie.merit, &p.sortie.kills, &p.sortie.valour)
	console.Int(c, &p.Honours)
	c.Bool(&p.crashed)
	console.Slice(c, &p.Splats, func(s *Splat) {
		console.Int(c, &s.Kind)
		console.Int(c, &s.At.X, &s.At.Y)
	})
}

func (w *World) motionState(c *console.Codec, o *Object) {
	console.Int(c, &o.At.X, &o.At.Y, &o.From.X, &o.From.Y, &o.Velocity.X, &o.Velocity.Y, &o.Angle, &o.Age, &o.quarry)
	c.Require(within(o.Angle, Angles) && o.Age >= 0 && within(o.quarry+1, len(w.Planes)+1), "object")
}

func (w *World) planeState(c *console.Codec, p *Plane) {
	w.motionState(c, &p.Object)
	console.Int(c, &p.Fuel, &p.Rounds, &p.Bombs, &p.Missiles, &p.Flares, &p.Speed, &p.Throttle)
	console.Int(c, &p.stick, &p.timer, &p.nextBomb, &p.nextMissile, &p.nextFlare, &p.turning)
	console.Int(c, &p.State)
	c.Bool(&p.Flipped, &p.Wounded, &p.Homing, &p.Firing, &p.Ghost, &p.flipping)
	c.Require(p.State <= Leaving && (w.isHuman(p) || !p.Homing), "plane")
}

func (w *World) moversState(c *console.Codec, movers *[]*Object, first, last Kind) {
	console.Slice(c, movers, func(entry **Object) {
		if *entry == nil {
			*entry = new(Object)
		}
		o := *entry
		w.motionState(c, o)
		console.Int(c, &o.Kind)
		console.Int(c, &o.Side)
		console.Int(c, &o.Variant, &o.owner, &o.placed)
		if c.Require(first <= o.Kind && o.Kind <= last && w.isSound(o), "object"); c.Loading() {
			w.bound(o)
		}
	})
}

// isSound reports whether a mover's references lead somewhere.
func (w *World) isSound(o *Object) bool {
	if o.Side >= sides || !within(o.owner+1, len(w.Planes)+1) || !within(o.placed, len(w.mission.Objects)) {
		return false
	}
	switch o.Kind {
	case Balloon:
		return w.mission.Objects[o.placed].Type == mission.Balloon
	case Fragment:
		return within(o.Variant, shapes)
	case Smoke:
		return o.owner != nobody
	}
	return true
}
