package studio

import (
	"context"
	"net/http"
	"sync"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// state is what every page of a project is told after each change.
type state struct {
	// Revision counts the changes on disk, Builds the builds, and Game the games started.
	Revision int       `json:"revision"`
	Builds   int       `json:"builds"`
	Game     int       `json:"game"`
	Title    string    `json:"title"`
	Files    []string  `json:"files"`
	Problems []Problem `json:"problems"`
	// FilesCut says that the project has more files than are listed.
	FilesCut bool `json:"filesCut"`
	// Debug counts the debugger's stops and other changes. It is 0 until the debugger is used.
	Debug int `json:"debug"`
	// Options are those that the game was started with.
	Options map[string]string `json:"options,omitempty"`
}

// news sends the whole state and not events, so a slow page only skips some.
type news struct {
	mu      sync.Mutex
	state   state
	changed chan struct{}
}

func (n *news) update(change func(*state)) {
	n.mu.Lock()
	defer n.mu.Unlock()
	change(&n.state)
	if n.changed != nil {
		close(n.changed)
	}
	n.changed = make(chan struct{})
}

func (n *news) current() state {
	now, _ := n.follow()
	return now
}

func (n *news) follow() (now state, changed <-chan struct{}) {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.state, n.changed
}

func (n *news) serve(ctx context.Context, w http.ResponseWriter, r *http.Request) {
	page, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	defer func() { _ = page.CloseNow() }() // it fails only if the page has closed it
	for ctx = page.CloseRead(ctx); ; {
		now, changed := n.follow()
		if wsjson.Write(ctx, page, now) != nil {
			return
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return
		}
	}
}
