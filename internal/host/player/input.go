package player

import (
	"fmt"
	"slices"

	"phosphor/internal/console"
)

const (
	// maxQueued is far more than anyone types or pastes ahead of a game.
	maxQueued = 4096
	// keysPerFrame spreads pasted text out, as games have small key buffers.
	keysPerFrame = 4
)

var errTypedAhead = fmt.Errorf("some keys were left out, as more than %d presses and releases were waiting for the game", maxQueued)

// inputQueue deals the player's changes out to frames, in order, so that the
// machine sees every one of them however short it was.
type inputQueue struct {
	waiting []change
	current console.Input
	// down holds the keys that the player has not yet let go of.
	down map[console.Key]bool
}

func (q *inputQueue) reset() { *q = inputQueue{} }

// add keeps what there is room for. A release has room beyond that, so that no key sticks.
func (q *inputQueue) add(changes []change) (err error) {
	for _, c := range changes {
		room := maxQueued
		if c.Key != nil && c.Key.Action == console.Release {
			room *= 2
		}
		if len(q.waiting) < room {
			q.waiting = append(q.waiting, c)
		} else {
			err = errTypedAhead
		}
	}
	return err
}

// next returns one frame's input, which lasts until the next call. A pad or a
// pointer button changes once a frame, and a click stays where it was made.
func (q *inputQueue) next() console.Input {
	in := &q.current
	in.Keys = in.Keys[:0]
	padsChanged, clicked := false, false
	for ; len(q.waiting) > 0; q.waiting = q.waiting[1:] {
		switch c := q.waiting[0]; {
		case c.Key != nil && len(in.Keys) == keysPerFrame, c.Pads != nil && padsChanged, c.Pointer != nil && clicked:
			return *in
		case c.Key != nil:
			in.Keys = append(in.Keys, console.KeyEvent(*c.Key))
			q.track(console.KeyEvent(*c.Key))
		case c.Pads != nil:
			padsChanged, in.Pads = *c.Pads != in.Pads, *c.Pads
		case c.Pointer != nil:
			clicked, in.Pointer = c.Pointer.Buttons != in.Pointer.Buttons, *c.Pointer
		}
	}
	return *in
}

// skip drops the waiting changes, and keeps the levels that they lead to.
func (q *inputQueue) skip() {
	for len(q.waiting) > 0 {
		q.next()
	}
}

// releaseStale lets go of the keys that a machine believes to be down and are not.
func (q *inputQueue) releaseStale(held []console.KeyEvent) {
	for _, key := range held {
		if !q.down[key.Key] {
			key.Action = console.Release
			q.waiting = slices.Insert(q.waiting, 0, change{Key: new(keyChange(key))})
		}
	}
}

// releaseAll starts over, and lets go of the keys that were down.
func (q *inputQueue) releaseAll() {
	var held []console.KeyEvent
	for key := range q.down {
		held = append(held, console.KeyEvent{Key: key})
	}
	q.reset()
	q.releaseStale(held)
}

func (q *inputQueue) track(key console.KeyEvent) {
	if key.Action == console.Release {
		delete(q.down, key.Key)
		return
	}
	if q.down == nil {
		q.down = map[console.Key]bool{}
	}
	q.down[key.Key] = true
}
