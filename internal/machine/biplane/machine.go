package biplane

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"phosphor/internal/console"
	"phosphor/internal/machine/biplane/scene"
	"phosphor/internal/machine/biplane/score"
	"phosphor/internal/machine/biplane/speaker"
	"phosphor/internal/machine/biplane/world"
)

const frameRate = scene.FramesPerTick * world.TicksPerSecond

type machine struct {
	game *Game
	disk *console.Disk
	// over is the column that runs start over, or -1 for the base.
	over int
	// seat is whose picture and sound to give. It is no part of the state.
	seat int
	// stopped says that the probe has stopped the machine just before a tick.
	probe   console.Probe
	stopped bool

	// world is the run, or the demo behind the menus.
	world *world.World
	// moment counts the frames since the last tick.
	moment int
	// clock counts the frames since the run or the title began, for the speaker.
	clock  int
	random console.Random
	run    score.Record
	// direct says that the player skipped the title, and gets another run when one ends.
	direct   bool
	settings settings

	keys   console.KeyPads
	events []console.KeyEvent
	hands  [2]hand
	// notice is shown for noticeLeft more ticks.
	notice     string
	noticeLeft int
	menus
}

// Boot starts at the title, or with the option mode at the plane's base.
func (g *Game) Boot(env console.Env) (console.Machine, error) {
	m := &machine{game: g, disk: env.Disk, over: -1, random: console.Random(env.Seed), world: world.New(g.Mission, world.Rules{})}
	mode := world.Mode(slices.Index(world.ModeNames(), env.Options[modeOption]))
	if mode != world.Network { // two computers must agree, and their disks need not
		kept := readPreferences(m.disk)
		m.settings, m.run.Pilot = kept.settings, kept.pilot
	} else if g.Mission.FirstPlane(2) < 0 {
		return nil, errors.New("the mission has no PLAYER2 plane, so two cannot play it")
	}
	if err := m.settings.override(env.Options); err != nil {
		return nil, err
	}
	if text, given := env.Options[overOption]; given {
		over, err := strconv.Atoi(text)
		if m.over = over; err != nil || over < 0 || over >= len(g.Mission.Ground) {
			return nil, fmt.Errorf("%s cannot be %q; choose from 0 to %d", overOption, text, len(g.Mission.Ground)-1)
		}
	}
	if m.direct = mode >= 0; m.direct {
		m.start(mode)
	} else {
		m.showTitle()
	}
	return m, nil
}

func (m *machine) Spec() console.Spec {
	return console.Spec{FrameRate: frameRate, Aspect: 4.0 / 3, StateVersion: 1}
}

// Sit chooses whose view to give in a network game.
func (m *machine) Sit(port int) { m.seat = port & 1 }

func (m *machine) isLinked() bool { return m.world.Mode == world.Network }

// player is the seat in a network game, and otherwise the only one.
func (m *machine) player() int { return min(m.seat, len(m.world.Players)-1) }

func (m *machine) Step(in console.Input, out *console.Output) (console.Status, error) {
	if !m.stopped {
		if m.page != flightPage || in.Assisted || len(in.Keys) > 0 || in.Pads[0]|in.Pads[1]|m.hands[0].held|m.hands[1].held != 0 {
			m.listen(&in)
		}
		if m.clock++; m.isMoving() {
			m.moment++
		}
	}
	if m.moment == scene.FramesPerTick {
		if m.stopped = !m.stopped && m.probe != nil && m.probe(tickAddress, 1); m.stopped {
			return console.Paused, nil
		}
		m.tick()
	}
	if out.WantAudio {
		out.Samples = speaker.Append(out.Samples, m.sound(), m.clock)
	}
	return console.Running, nil
}

var _ console.Coaster = (*machine)(nil)

// Coast flies on from tick to tick, while no button is down.
func (m *machine) Coast(most int) (frames int) {
	for frames < most && m.page == flightPage && m.hands[0].held|m.hands[1].held == 0 && m.probe == nil {
		passed := min(most-frames, scene.FramesPerTick-m.moment)
		frames, m.moment, m.clock = frames+passed, m.moment+passed, m.clock+passed
		if m.moment == scene.FramesPerTick {
			m.tick()
		}
	}
	return frames
}

func (m *machine) listen(in *console.Input) {
	switch {
	case m.isLinked():
		m.hands[0].move(m.readPad(in, flightControls))
		m.hands[1].move(in.Pads[1])
	case m.page == flightPage:
		m.run.Assisted = m.run.Assisted || in.Assisted
		if m.hands[0].move(m.readPad(in, flightControls))&menuButton != 0 {
			m.turnTo(pausePage)
		}
	default:
		m.run.Assisted = m.run.Assisted || in.Assisted && m.page == pausePage
		m.useMenu(in)
	}
}

// isMoving reports whether the world goes on. The demo does, whatever page hides it.
func (m *machine) isMoving() bool { return m.page == flightPage || m.world.Demo }

func (m *machine) tick() {
	w := m.world
	m.moment, m.noticeLeft = 0, max(m.noticeLeft-1, 0)
	switch {
	case w.Demo:
		if w.Advance(0, 0); w.Phase == world.Over || w.Tick == demoTicks {
			m.startDemo()
		}
	case m.isLinked():
		if w.Advance(m.takeKeys(0), m.takeKeys(1)); w.Phase == world.Over {
			m.start(world.Network)
		}
	default:
		keys := m.takeKeys(0)
		if !w.Missiles && keys&(world.LaunchMissile|world.LaunchFlare) != 0 {
			m.tell("MISSILES AND FLARES ARE OFF IN OPTIONS")
		}
		w.Advance(keys, 0)
		if m.run.Note(keys, w); w.Phase == world.Over {
			m.finish()
		}
	}
}

func (m *machine) takeKeys(player int) world.Keys {
	keys := m.hands[player].take()
	if m.settings.changed(stick) && m.world.Planes[player].Flipped {
		return swapStick(keys)
	}
	return keys
}

// start begins a run.
func (m *machine) start(mode world.Mode) {
	m.world.Restart(world.Rules{
		Mode: mode, FirstGame: m.settings[firstGame], Seed: m.random.Uint64(),
		Wounds: !m.settings.changed(wounds), Missiles: m.settings.changed(missiles),
	})
	m.run = score.Record{Claim: score.Claim{Pilot: m.run.Pilot}, Rules: m.world.Rules, Flight: m.run.Flight[:0]}
	m.moment, m.clock, m.noticeLeft = 0, 0, 0
	if m.turnTo(flightPage); m.over >= 0 {
		m.world.Launch(m.over)
		m.hands[0].hasFlown = true
	}
}

// demoTicks ends a demo in which the pilot has got nowhere.
const demoTicks = 3 * 60 * world.TicksPerSecond

func (m *machine) startDemo() {
	m.world.Restart(world.Rules{Mode: world.Computer, Wounds: true, Demo: true, Seed: m.random.Uint64()})
}

// tell shows a line of text for a few seconds.
func (m *machine) tell(notice string) { m.notice, m.noticeLeft = notice, 3*world.TicksPerSecond }

func (m *machine) sound() speaker.Sound {
	music := speaker.Music(m.game.Mission.Tune)
	switch {
	case m.hands[m.player()].muted, m.page == pausePage:
		return speaker.Music(nil)
	case m.page != flightPage:
		return music
	}
	view := m.view()
	return speaker.Listen(&view, music)
}

func (m *machine) State(c *console.Codec) {
	m.world.State(c)
	console.Int(c, &m.moment, &m.clock, &m.noticeLeft)
	console.Int(c, &m.random)
	c.Require(0 <= m.moment && m.moment < scene.FramesPerTick && m.clock >= 0, "clock")
	m.run.State(c)
	c.Bool(&m.direct)
	m.settings.state(c)
	m.keys.State(c)
	m.hands[0].state(c)
	m.hands[1].state(c)
	c.String(&m.notice)
	m.menuState(c)
	m.stopped = m.stopped && !c.Loading()
}

// Bookmark keeps the mode, so that a mission which is being edited is flown again at once.
func (m *machine) Bookmark() []byte {
	if m.world.Demo {
		return nil
	}
	return []byte{byte(m.world.Mode)}
}

// Resume starts a run in the bookmark's mode.
func (m *machine) Resume(bookmark []byte) error {
	if len(bookmark) != 1 || world.Mode(bookmark[0]) >= world.Network {
		return errors.New("only a lone player's run can go on in a changed mission")
	}
	m.start(world.Mode(bookmark[0]))
	return nil
}
