package netplay

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"phosphor/internal/console"
)

// The two sides talk JSON over a WebSocket. The guest says hello and the host
// answers with a welcome; from then on both send progress and nothing else.

const (
	// MaxMessageSize bounds a message, in bytes.
	MaxMessageSize = 16 << 10

	// protocol rises when a message changes.
	protocol = 1
	maxBatch = 2048

	// gameOver is the status with which a host closes when its program ends.
	gameOver = websocket.StatusGoingAway

	pingInterval = 250 * time.Millisecond
	// patience is how long a silent peer counts as there.
	patience = 8 * time.Second
)

type hello struct {
	Protocol int    `json:"protocol"`
	Token    string `json:"token"`
	Version  string `json:"version"`
	Digest   string `json:"digest"`
	// Guest tells a guest that comes back from another with the same invitation.
	Guest string `json:"guest"`
	// Has is how many pads of each port the guest knows.
	Has [2]int `json:"has"`
}

type welcome struct {
	// Refused, if it is set, is the reason, and all that is.
	Refused string            `json:"refused,omitempty"`
	Seed    uint64            `json:"seed"`
	Options map[string]string `json:"options"`
	// Has is how many pads of each port the host knows.
	Has [2]int `json:"has"`
}

// progress holds the next pads of one port, and how far its sender has played.
type progress struct {
	Port int           `json:"port"`
	From int           `json:"from"`
	Pads []console.Pad `json:"pads"`
	claim
}

type claim struct {
	Frame int    `json:"frame"`
	Hash  uint32 `json:"hash"`
}

// tally is how many pads of each port the other side has or has been sent.
type tally struct {
	Pads [2]int
	// Owed is how many of its own pads a guest must be given back.
	Owed int
}

// errMalformed ends a connection that works, because of what came over it.
var errMalformed = errors.New("a message was malformed")

func receive(ctx context.Context, peer *websocket.Conn, message any) error {
	_, data, err := peer.Read(ctx)
	if errors.Is(err, websocket.ErrMessageTooBig) {
		return fmt.Errorf("%w: it is larger than the limit of %d KB", errMalformed, MaxMessageSize>>10)
	} else if err == nil && json.Unmarshal(data, message) != nil {
		return errMalformed
	}
	return err
}

// converse trades progress until the connection or ctx ends, and says why.
func (e *exchange) converse(ctx context.Context, peer *websocket.Conn, sent tally) error {
	ctx, end := context.WithCancel(ctx)
	e.setConnected(true)
	defer e.setConnected(false)

	var talkers sync.WaitGroup
	defer talkers.Wait()
	defer end()
	// A line that cannot be written to fails the listener too, after it has read the other side's last word.
	talkers.Go(func() { e.speak(ctx, peer, sent) })
	talkers.Go(func() {
		if e.measure(ctx, peer) {
			end()
		}
	})
	return e.listen(ctx, peer)
}

func (e *exchange) listen(ctx context.Context, peer *websocket.Conn) error {
	for {
		var m progress
		if err := receive(ctx, peer, &m); err != nil {
			return err
		}
		if err := e.take(m); err != nil {
			return fmt.Errorf("%w: %w", errMalformed, err)
		}
	}
}

func (e *exchange) speak(ctx context.Context, peer *websocket.Conn, sent tally) {
	for claimed := 0; ctx.Err() == nil; {
		m, ok := e.give(&sent, claimed)
		if !ok {
			select {
			case <-e.news:
			case <-ctx.Done():
			}
		} else if wsjson.Write(ctx, peer, m) != nil {
			return
		}
		claimed = m.Frame
	}
}

// measure keeps the lead fit for the delay, and notices a peer that has gone silent.
func (e *exchange) measure(ctx context.Context, peer *websocket.Conn) (silent bool) {
	for ticks := time.Tick(pingInterval); ; {
		began := e.now()
		soon, cancel := context.WithTimeout(ctx, patience)
		err := peer.Ping(soon)
		if cancel(); err != nil {
			return errors.Is(err, context.DeadlineExceeded)
		}
		e.adapt(began)
		select {
		case <-ticks:
		case <-ctx.Done():
			return false
		}
	}
}

// hangUp has no error to give: it fails only if the connection is closed already.
func hangUp(peer *websocket.Conn) { _ = peer.CloseNow() }
