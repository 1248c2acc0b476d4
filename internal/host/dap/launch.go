package dap

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"phosphor/internal/diag"
	"phosphor/internal/host/debug"
	"phosphor/internal/host/debug/live"
	"phosphor/internal/host/debug/shell"
	"phosphor/internal/host/playtest"
)

// attributes are the arguments of a launch.
type attributes struct {
	Program     string             `json:"program"`
	StopOnEntry bool               `json:"stopOnEntry"`
	Options     map[string]setting `json:"options"`
	Seed        *uint64            `json:"seed"`
	Script      string             `json:"script"`
	NoOpen      bool               `json:"noOpen"`
	NoDebug     bool               `json:"noDebug"`
}

// setting is an option's value. A number counts as it is written, since 2.440 is not 2.44.
type setting string

func (s *setting) UnmarshalJSON(text []byte) error {
	if json.Unmarshal(text, (*string)(s)) != nil {
		*s = setting(text)
	}
	return nil
}

func (s *server) launch(a attributes) (any, error) {
	switch {
	case s.game != nil:
		return nil, errors.New("a game has been launched already")
	case a.Program == "":
		return nil, errors.New(`the launch needs "program": the path of a project or a game`)
	}
	settings := map[string]string{}
	for name, value := range a.Options {
		settings[name] = string(value)
	}
	opened, err := s.Catalog.Open(pathOf(a.Program))
	if err != nil {
		return nil, s.explain(err)
	}
	game, err := live.Open(live.Launch{
		Game: opened, Setup: playtest.Setup{Seed: a.Seed, Settings: settings}, Script: pathOf(a.Script),
		Printed: func(text string) { s.print("stdout", diag.Printable(text)) },
		Report:  s.report,
		Browse:  s.Browse,
	})
	if err != nil {
		return nil, s.explain(err)
	}
	url, err := game.Show(!a.NoOpen)
	if err != nil {
		return nil, err
	}
	s.attributes, s.game, s.shell = a, game, shell.New(game)
	s.afterwards(func() {
		s.print("console", fmt.Sprintf("The game is at %s\n", url))
		if s.rebind(); s.configured {
			s.start()
		}
	})
	return nil, nil
}

// explain puts an error in the console too, where there is room for its source lines.
func (s *server) explain(err error) error {
	s.print("stderr", shell.Render(err))
	return err
}

// quietStart is how long a client that never says configurationDone must be silent for the game to start.
const quietStart = 2 * time.Second

func (s *server) awaitsConfiguration() bool { return s.game != nil && !s.configured }

// configurationDone may come before the launch or after it. The later starts the game.
func (s *server) configurationDone() {
	switch {
	case s.awaitsConfiguration():
		s.afterwards(s.start)
	case s.motion.stopped != nil && s.motion.isPresumed && !s.attributes.StopOnEntry:
		// The client was only slow, and the game may have passed its breakpoints.
		_, _ = s.restart(struct{}{}) // it has told the client of any fault
	}
	s.configured = true
}

func (s *server) start() {
	if s.attributes.StopOnEntry && !s.attributes.NoDebug {
		s.stopOnEntry()
		return
	}
	s.move(s.game.Forward(debug.Free))
}

func (s *server) stopOnEntry() {
	s.move(s.game.Forward(debug.Into))
	s.motion.isEntry = true
}

func (s *server) restart(struct{}) (any, error) {
	stop, wasMoving := s.settle()
	if err := s.game.Restart(); err != nil {
		if wasMoving {
			s.afterwards(func() { s.arrive(stop) })
		}
		return nil, s.explain(err)
	}
	s.motion.atEnd = false
	s.motion.exitCode.Store(0)
	s.afterwards(func() {
		s.rebind()
		s.announceMotion()
		s.start()
	})
	return nil, nil
}

func (s *server) terminate() {
	s.closeGame()
	s.afterwards(func() { s.event("terminated", nil) })
}

func (s *server) closeGame() {
	if s.game != nil {
		s.settle()
		s.game.Close()
		s.game = nil
	}
}
