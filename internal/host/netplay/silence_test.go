package netplay

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
)

// pipedPeer accepts a socket over a pipe, on which a test's clock can skip ahead.
type pipedPeer struct {
	*httptest.ResponseRecorder
	near, far net.Conn
	socket    *websocket.Conn
}

func (p *pipedPeer) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return p.far, bufio.NewReadWriter(bufio.NewReader(p.far), bufio.NewWriter(p.far)), nil
}

func (p *pipedPeer) RoundTrip(request *http.Request) (_ *http.Response, err error) {
	p.socket, err = websocket.Accept(p, request, nil)
	response := p.Result()
	response.Body = p.near
	return response, err
}

// stayWith says how long a game keeps up with a peer, up to a minute.
func stayWith(t *testing.T, behave func(*pipedPeer)) (stayed time.Duration) {
	synctest.Test(t, func(t *testing.T) {
		peer := &pipedPeer{ResponseRecorder: httptest.NewRecorder()}
		peer.near, peer.far = net.Pipe()
		socket, _, err := websocket.Dial(t.Context(), "ws://127.0.0.1", &websocket.DialOptions{HTTPClient: &http.Client{Transport: peer}}) //nolint:bodyclose // Dial closes it
		if err != nil {
			t.Fatal(err)
		}
		defer hangUp(peer.socket)
		defer hangUp(socket)
		game, err := setup(fair).boot(hostPort, 7, nil)
		if err != nil {
			t.Fatal(err)
		}
		go behave(peer)
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		began := time.Now()
		_ = game.exchange.converse(ctx, socket, tally{}) // it always ends with an error
		stayed = time.Since(began)
	})
	return stayed
}

func TestAPeerIsGoneAfterEightSecondsOfSilence(t *testing.T) {
	if stayed := stayWith(t, func(p *pipedPeer) { _, _ = io.Copy(io.Discard, p.far) }); stayed != 8*time.Second {
		t.Errorf("a silent peer was given up after %v", stayed)
	}
	answerPings := func(p *pipedPeer) {
		for err := error(nil); err == nil; {
			_, _, err = p.socket.Read(context.Background())
		}
	}
	if stayed := stayWith(t, answerPings); stayed != time.Minute {
		t.Errorf("a peer that answers was given up after %v", stayed)
	}
}
