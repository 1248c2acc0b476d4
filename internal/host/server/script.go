package server

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/player"
	"phosphor/internal/host/playtest"
	"phosphor/internal/host/timeline"
)

// maxScriptHours bounds the play that is worked out before the page opens.
const maxScriptHours = 8

// stageScript plays a playtest unseen, as phosphor test would, and gives the run for a player to show.
func stageScript(game loader.Opened, options Options) (*timeline.Recording, *player.Script, error) {
	script := options.Playtest
	setup, err := script.Setup(game.System, playtest.Setup{Seed: options.Seed, Settings: options.Settings})
	if err != nil {
		return nil, nil, err
	}
	env := setup.Env(nil)
	line, err := timeline.New(game.Game, timeline.Setup{Seed: env.Seed, Options: env.Options}, timeline.LogOnly())
	if err != nil {
		return nil, nil, err
	}
	runner, err := script.Compile(line.Machine())
	if err != nil {
		return nil, nil, err
	}
	shown := &player.Script{Name: filepath.Base(script.Path)}
	if shown.Cues, shown.Failure = follow(runner, line); errors.Is(shown.Failure, errLongScript) {
		return nil, nil, runner.Command().Errorf("%v", errLongScript)
	}
	recording, err := line.Recording()
	return recording, shown, err
}

var errLongScript = fmt.Errorf("the script plays for more than %d hours, which is too long to show", maxScriptHours)

func follow(runner *playtest.Runner, line *timeline.Timeline) (cues []player.Cue, failure error) {
	out := console.Output{WantText: true}
	var fault error
	for limit := maxScriptHours * 3600 * line.Machine().Spec().FrameRate; line.Frame() < limit; {
		in, more, err := runner.Next()
		if !more {
			return cues, cmp.Or(err, fault)
		}
		if command := runner.Command(); len(cues) == 0 || cues[len(cues)-1].Line != command.Line {
			cues = append(cues, player.Cue{Frame: line.Frame(), Line: command.Line, Text: command.String()})
		}
		out.Reset()
		line.Step(in, &out)
		status, err := line.Status()
		if err != nil {
			return cues, runner.Command().Errorf("%v", err)
		}
		if diag.List(out.Problems).Err() != nil {
			fault = errors.New("the game had errors")
		}
		runner.Observe(status, out.Text)
	}
	return nil, errLongScript
}
