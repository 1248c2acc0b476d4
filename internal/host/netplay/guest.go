package netplay

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

const retryInterval = 500 * time.Millisecond

// refusal is the host's reason not to play.
type refusal string

func (r refusal) Error() string { return "cannot join: " + string(r) }

type guest struct {
	Setup
	address  string
	greeting hello
}

// Join enters the game of an invitation. ctx bounds the first connection alone.
func Join(ctx context.Context, setup Setup, invitation Invitation) (*Game, error) {
	digest, err := setup.Game.Digest()
	if err = errors.Join(setup.check(), err); err != nil {
		return nil, err
	}
	g := guest{setup, invitation.Address, hello{
		Protocol: protocol, Token: invitation.Token, Version: setup.Version, Digest: digest, Guest: rand.Text(),
	}}
	peer, answer, err := g.call(ctx)
	if err != nil {
		return nil, err
	}
	game, err := setup.boot(guestPort, answer.Seed, answer.Options)
	if err != nil {
		hangUp(peer)
		return nil, err
	}
	lifetime, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		g.stay(lifetime, game.exchange, peer, answer)
	}()
	game.absence = "The host at " + invitation.Address + " does not answer. Phosphor keeps trying."
	game.stop = func() {
		cancel()
		<-done
	}
	return game, nil
}

// call connects and is welcomed.
func (g guest) call(ctx context.Context) (_ *websocket.Conn, answer welcome, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	// The invitation's address is the only one to be reached: no proxy, no redirect.
	direct := &http.Client{
		Transport:     &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	peer, _, err := websocket.Dial(ctx, "ws://"+g.address, &websocket.DialOptions{HTTPClient: direct}) //nolint:bodyclose // Dial closes it
	if err != nil {
		if unreachable, ok := errors.AsType[*net.OpError](err); ok {
			err = unreachable.Err
		}
		return nil, answer, fmt.Errorf("no host answers at %s: %w", g.address, err)
	}
	peer.SetReadLimit(MaxMessageSize)
	if err = wsjson.Write(ctx, peer, g.greeting); err == nil {
		err = receive(ctx, peer, &answer)
	}
	if err == nil {
		err = g.judge(answer)
	} else {
		err = fmt.Errorf("the host at %s broke off: %w", g.address, err)
	}
	if err != nil {
		hangUp(peer)
	}
	return peer, answer, err
}

func (g guest) judge(answer welcome) error {
	switch has := answer.Has; {
	case answer.Refused != "":
		return refusal(answer.Refused)
	case min(has[hostPort], has[guestPort]) < 0 || max(has[hostPort], has[guestPort]) > MaxFrames+MaxLead:
		return fmt.Errorf("%w: the host at %s has not played from 0 to %d frames", errMalformed, g.address, MaxFrames)
	}
	return g.System.CheckOptions(answer.Options)
}

// stay keeps the game connected until ctx ends, or the host will no longer have it.
func (g guest) stay(ctx context.Context, e *exchange, peer *websocket.Conn, answer welcome) {
	for {
		e.expect(answer.Has)
		err := e.converse(ctx, peer, tally{Pads: answer.Has})
		if hangUp(peer); ctx.Err() != nil {
			return
		}
		if websocket.CloseStatus(err) == gameOver {
			g.Tell("The host has ended the game.")
			e.fail(io.EOF)
			return
		}
		g.Tell("The host has gone. The game waits for it to come back.")
		g.greeting.Has = e.counts()
		for err != nil {
			select {
			case <-ctx.Done():
				return
			case <-time.After(retryInterval):
			}
			peer, answer, err = g.call(ctx)
			if reason, ok := errors.AsType[refusal](err); ok {
				e.fail(reason)
				return
			}
		}
		g.Tell("The host is back.")
	}
}
