package netplay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"

	"phosphor/internal/console"
)

const (
	// MaxLead is the most frames by which a pad is committed ahead of play.
	MaxLead = 240
	// MaxFrames bounds a linked game: three days at 60 a second.
	MaxFrames = 1 << 24

	minLead = 2
	// slowFrames is how long a game stands still before the player is told why.
	slowFrames = 30
	// keptTrips is some seconds of them: enough to have seen the worst of the jitter.
	keptTrips = 24
	// keptHashes reaches further back than one side can be behind the other in play.
	keptHashes = 4 * MaxLead
)

// exchange is the pads of both players, between the game and the connection.
type exchange struct {
	port int
	// news has a value when there may be something to send.
	news chan struct{}

	mu   sync.Mutex
	pads [2][]console.Pad
	// owed is how many pads of each port the host had when this guest last joined.
	owed [2]int
	// pressed holds what the local player has done since the last pad was committed.
	pressed console.Pad
	lead    int
	// offers counts frames' times, played or not. It is the only clock.
	offers, playedAt, measuredAt int
	// trips are the latest round trips, in frames.
	trips [keptTrips]int

	frame  int
	hashes [keptHashes]uint32
	// unchecked is the other side's claim about a frame that lies ahead, if any.
	unchecked claim

	connected bool
	failure   error
}

func newExchange(port int) *exchange {
	return &exchange{port: port, news: make(chan struct{}, 1), lead: minLead}
}

func (e *exchange) announce() {
	select {
	case e.news <- struct{}{}:
	default:
	}
}

// offer commits the local pad as far ahead as the delay calls for. While the
// game stands still, presses add up, so that no tap is lost.
func (e *exchange) offer(pad console.Pad) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.offers++
	own := &e.pads[e.port]
	if !e.connected || len(*own) < e.owed[e.port] {
		return
	}
	if e.pressed |= pad; len(*own) >= e.frame+e.lead {
		return
	}
	*own, e.pressed = append(*own, e.pressed), 0
	for len(*own) < e.frame+e.lead {
		*own = append(*own, pad)
	}
	e.announce()
}

// next gives the pads of the next frame, if both are known.
func (e *exchange) next() (pads [2]console.Pad, ok bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.known() == e.frame || e.failure != nil {
		return pads, false
	}
	return [2]console.Pad{e.pads[hostPort][e.frame], e.pads[guestPort][e.frame]}, true
}

func (e *exchange) known() int { return min(len(e.pads[hostPort]), len(e.pads[guestPort])) }

// isFarBehind holds for a guest that has come back to a game without its state.
func (e *exchange) isFarBehind() bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.known()-e.frame > MaxLead && e.failure == nil
}

// played notes the hash after a frame.
func (e *exchange) played(hash uint32) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.frame++
	e.hashes[e.frame%keptHashes], e.playedAt = hash, e.offers
	if e.unchecked.Frame == e.frame {
		e.check(e.unchecked)
	}
	if e.frame == MaxFrames {
		e.failure = fmt.Errorf("a linked game lasts up to %d frames", MaxFrames)
	}
	e.announce()
}

func (e *exchange) check(other claim) {
	switch {
	case other.Frame > e.frame:
		if e.unchecked.Frame <= e.frame {
			e.unchecked = other
		}
	case other.Frame > max(e.frame-keptHashes, 0) && other.Hash != e.hashes[other.Frame%keptHashes] && e.failure == nil:
		e.failure = fmt.Errorf("the two games no longer agree, as of frame %d", other.Frame)
	}
}

// take adds a message of the other side, or says what is wrong with it.
func (e *exchange) take(m progress) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if m.Port != hostPort && m.Port != guestPort {
		return errors.New("there is no such pad")
	}
	pads, limit := &e.pads[m.Port], e.owed[m.Port]
	if m.Port != e.port {
		// The other side plays no frame for which it lacks this side's pad.
		limit = max(limit, len(e.pads[e.port])+MaxLead, e.owed[e.port]+MaxLead)
	}
	if m.From != len(*pads) || m.From+len(m.Pads) > limit {
		return fmt.Errorf("its input is out of turn, or more than %d frames ahead", MaxLead)
	}
	*pads = append(*pads, m.Pads...)
	e.check(m.claim)
	return nil
}

// give makes the next message for a side that has been sent so much, if there is one.
func (e *exchange) give(sent *tally, claimed int) (_ progress, ok bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	m := progress{Port: e.port, claim: claim{e.frame, e.hashes[e.frame%keptHashes]}}
	if sent.Pads[guestPort] < sent.Owed {
		m.Port = guestPort
	}
	pads := e.pads[m.Port]
	if m.Port != e.port {
		pads = pads[:sent.Owed]
	}
	if m.From = sent.Pads[m.Port]; m.From > len(pads) {
		return progress{claim: claim{Frame: claimed}}, false // a guest that has yet to get its own pads back
	}
	m.Pads = slices.Clone(pads[m.From:min(len(pads), m.From+maxBatch)])
	sent.Pads[m.Port] += len(m.Pads)
	return m, len(m.Pads) > 0 || m.Frame != claimed
}

// counts says how many pads of each port are known.
func (e *exchange) counts() [2]int {
	e.mu.Lock()
	defer e.mu.Unlock()
	return [2]int{len(e.pads[hostPort]), len(e.pads[guestPort])}
}

// expect readies a guest for the pads that the host has.
func (e *exchange) expect(counts [2]int) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.owed = counts
}

func (e *exchange) now() int {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.offers
}

// adapt fits the lead to the longest recent round trip, given when the last one began.
func (e *exchange) adapt(began int) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.offers == e.measuredAt {
		return // a paused game has no clock
	}
	copy(e.trips[1:], e.trips[:])
	e.trips[0], e.measuredAt = e.offers-began, e.offers
	e.lead = min((slices.Max(e.trips[:])+1)/2+minLead, MaxLead)
}

func (e *exchange) setConnected(connected bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.connected, e.playedAt, e.unchecked = connected, e.offers, claim{}
}

func (e *exchange) fail(err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.failure = cmp.Or(e.failure, err)
}

func (e *exchange) status() (connected, slow bool, failure error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.connected, e.offers-e.playedAt > slowFrames, e.failure
}
