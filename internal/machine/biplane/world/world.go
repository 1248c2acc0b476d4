// Package world is the rules of the game: a mission, the [Rules] and each
// tick's [Keys] fix all that happens. It uses only integers, and knows nothing
// of frames, screens or sound.
//
// A tick moves every object, finds all the contacts, applies them, and then
// asks whether the game is decided. Others may read a world's fields, and only
// a debugger writes them.
package world

import (
	"phosphor/internal/console"
	"phosphor/internal/machine/biplane/mission"
	"phosphor/internal/machine/biplane/symbol"
)

const (
	// TicksPerSecond is the pace of the rules.
	TicksPerSecond = 10
	// Ceiling is the height at which a plane stalls.
	Ceiling = 200
	// LastGame is the hardest. Winning it plays it again.
	LastGame = 99
)

// Mode is who flies against whom.
type Mode int

// The modes.
const (
	Novice Mode = iota
	Single
	Computer
	Network
)

// ModeNames gives each mode's word, as options and recordings spell it.
func ModeNames() []string { return []string{"novice", "single", "computer", "network"} }

func (m Mode) String() string { return ModeNames()[m] }

// Rules are the choices that a run starts with.
type Rules struct {
	Mode Mode
	// FirstGame sets the difficulty, which rises with each win.
	FirstGame int
	// Wounds lets a plane survive one hit. Missiles arms planes with missiles and flares.
	Wounds, Missiles bool
	// Demo has the computer fly the player's plane.
	Demo bool
	Seed uint64
}

// World is a run: one game after another, until one is lost.
type World struct {
	Rules
	Game int
	// Tick counts the ticks done in this game.
	Tick int
	// Phase has lasted since the tick PhaseSince.
	Phase      Phase
	PhaseSince int
	// Winner is the side that won, from the sunset on.
	Winner Side

	Ground []uint8
	// Planes starts with the humans', in the order of Players.
	Planes  []Plane
	Players []Player
	// Fixtures are the targets, oxen and power-ups, from left to right.
	Fixtures []Object
	// Floaters are the flocks, birds and balloons, and Movers all else that moves. Both are oldest first.
	Movers, Floaters []*Object

	mission *mission.Mission
	symbols *symbol.Set
	random  console.Random
	// start is the ground before any crater.
	start []uint8
	// standing counts each side's targets, and fielded says which had any.
	standing [sides]int
	fielded  [sides]bool
	survey   survey
	// These are kept only to be used again.
	weapons, spare []*Object
	contacts       []contact
}

// New starts a run. For a network game the mission must have a PLAYER2 plane.
func New(m *mission.Mission, rules Rules) *World {
	w := &World{mission: m, symbols: &m.Symbols, start: Levelled(m)}
	w.surveyMission()
	w.Restart(rules)
	return w
}

// Restart makes the world a new run, in the same memory.
func (w *World) Restart(rules Rules) {
	w.Rules, w.Game, w.random = rules, rules.FirstGame, console.Random(rules.Seed)
	w.Players = append(w.Players[:0], Player{})
	if w.Mode == Network {
		w.Players = append(w.Players, Player{})
	}
	w.startGame()
}

// Advance runs one tick with the keys of the first player and of the second, if there is one.
func (w *World) Advance(first, second Keys) {
	if w.movePlane(&w.Planes[0], first); len(w.Players) > 1 {
		w.movePlane(&w.Planes[1], second)
	}
	for i := len(w.Players); i < len(w.Planes); i++ {
		if p := &w.Planes[i]; !w.isAtRest(p) {
			w.movePlane(p, 0)
		}
	}
	if w.Game > 0 {
		w.fireGroundGuns()
	}
	w.moveFloaters()
	for _, o := range w.Movers {
		w.move(o)
	}
	w.collide()
	w.Movers = w.sweep(w.Movers)
	w.Tick++
	w.referee()
}

// GroundAt gives the height of a column. The ends go on for ever.
func (w *World) GroundAt(x int) int { return heightAt(w.Ground, x) }

func heightAt(ground []uint8, x int) int { return int(ground[min(max(x, 0), len(ground)-1)]) }

// TargetsLeft counts the targets that a side has still to destroy.
func (w *World) TargetsLeft(side Side) int { return w.standing[side.Enemy()] }

func (w *World) minSpeed() int    { return 4 + w.Game }
func (w *World) maxSpeed() int    { return 8 + w.Game }
func (w *World) bulletSpeed() int { return 10 + w.Game }
