package world

// Phase is how far a game has got.
type Phase uint8

// The phases. A won game goes through [Sunset] and [Tally] to the next one, and
// a lost one through [TheEnd] to [Over]. A network game is over after either ending.
const (
	Fighting Phase = iota
	Sunset
	Tally
	TheEnd
	Over
)

// SunsetTicks is the length of a winner's last flight.
const SunsetTicks = 72

const (
	theEndTicks = 20
	// Each life that is left is counted in tallyTicks, and is worth lifeBonus more than the last.
	tallyTicks = 5
	lifeBonus  = 25
)

func (w *World) begin(phase Phase) { w.Phase, w.PhaseSince = phase, w.Tick }

func (w *World) referee() {
	ticks := w.Tick - w.PhaseSince
	switch {
	case w.Phase == Fighting && w.Mode == Network:
		w.judgeDuel()
	case w.Phase == Fighting:
		w.judgeRaid()
	case w.Phase == Sunset && ticks >= SunsetTicks && w.Mode != Network:
		w.begin(Tally)
	case w.Phase == Sunset && ticks >= SunsetTicks, w.Phase == TheEnd && ticks >= theEndTicks:
		w.begin(Over)
	case w.Phase == Tally && ticks%tallyTicks == 0:
		w.tally(ticks / tallyTicks)
	}
}

func (w *World) isWipedOut(side Side) bool { return w.standing[side] == 0 && w.fielded[side] }

// judgeRaid lets a plane that fell with the last target finish its crash, and pay for it, before the win.
func (w *World) judgeRaid() {
	switch {
	case w.Players[0].Lives == 0:
		w.begin(TheEnd)
	case w.isWipedOut(Two) && w.Planes[0].Controlled():
		w.win(&w.Planes[0])
	}
}

func (w *World) judgeDuel() {
	if !w.isWipedOut(One) && !w.isWipedOut(Two) && w.Players[0].Lives+w.Players[1].Lives > 0 {
		return
	}
	switch lead := w.Players[0].Score - w.Players[1].Score; {
	case lead > 0:
		w.win(&w.Planes[0])
	case lead < 0:
		w.win(&w.Planes[1])
	default:
		w.begin(TheEnd)
	}
}

func (w *World) win(p *Plane) {
	w.begin(Sunset)
	player := &w.Players[p.owner]
	player.bank(p.Wounded)
	player.award(!player.crashed, FlawlessRibbon)
	w.Winner = p.Side
	p.State, p.Velocity, p.Age, p.Wounded, p.Homing = Leaving, Point{}, 0, false, false
}

func (w *World) tally(life int) {
	if player := &w.Players[0]; player.Lives > 0 {
		player.Lives--
		player.Score += life * lifeBonus
		return
	}
	w.Game = min(w.Game+1, LastGame)
	w.startGame()
}
