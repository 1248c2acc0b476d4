package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/player"
	"phosphor/internal/host/scribe"
	"phosphor/internal/host/timeline"
)

// transcriptAddress is where the page fetches the game so far as a playtest.
const transcriptAddress = "transcript"

// restFactor keeps the scribe, who may replay the whole game, to a small share of the time.
const restFactor = 20

// transcriber writes down a player's game, for the page and for a file.
type transcriber struct {
	player *player.Player
	scribe scribe.Scribe
	// path is the file to keep up to date, or empty.
	path string

	// written is the game that the file holds, and text its script.
	written *timeline.Take
	text    string
	// due is when the file may be written again.
	due time.Time
}

func (t *transcriber) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	var transcript scribe.Transcript
	take, _, err := t.player.Take()
	if err == nil {
		transcript, err = t.scribe.Write(take)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(transcript) // the page has gone
}

// hurry makes the next keep write whatever is new.
func (t *transcriber) hurry() { t.due = time.Time{} }

func (t *transcriber) keep() error {
	start := time.Now()
	if t.path == "" || start.Before(t.due) {
		return nil
	}
	err := t.write()
	if t.due = time.Now().Add(restFactor * time.Since(start)); err != nil {
		err = fmt.Errorf("cannot write the script: %w", err)
		t.player.Warn(diag.Errorf(diag.Place{}, "%v", err))
	}
	return err
}

func (t *transcriber) write() error {
	take, replaying, err := t.player.Take()
	switch {
	case err != nil || replaying || take.Frames == 0 || t.written != nil && take.Equal(t.written):
		return err
	case take.Resumed() && t.written != nil && !t.written.Resumed():
		t.warn("the game was rebuilt, so the script ends there. Start over to record a new one")
		return nil
	}
	transcript, err := t.scribe.Write(take)
	if err != nil {
		return err
	}
	if transcript.Caveat != "" {
		t.warn(transcript.Caveat)
	}
	// One click on Start over must not cost the script of a whole game.
	if t.written != nil && take.Began != t.written.Began {
		if err := atomicfile.Write(t.path+".old", []byte(t.text)); err != nil {
			return err
		}
	}
	if err := atomicfile.Write(t.path, []byte(transcript.Text)); err != nil {
		return err
	}
	t.written, t.text = take, transcript.Text
	return nil
}

func (t *transcriber) warn(text string) {
	t.player.Warn(diag.Warningf(diag.Place{File: t.path}, "%s", text))
}

// noFile stands in for the player's place, which a game that is played for its script leaves alone.
type noFile struct{}

func (noFile) String() string        { return "" }
func (noFile) Read() ([]byte, error) { return nil, nil }
func (noFile) Write([]byte) error    { return nil }
func (noFile) Remove() error         { return nil }
