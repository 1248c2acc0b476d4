package cli

import (
	"context"
	"errors"
	"io"
	"runtime/debug"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"phosphor/internal/diag"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/server"
	"phosphor/internal/host/store"
)

func newPlay(catalog loader.Catalog) *cobra.Command {
	var game gameFlags
	var link linkFlags
	var options server.Options
	var noOpen bool
	command := &cobra.Command{
		Use:   "play [PATH]",
		Short: "Play a game in the browser",
		Long: `Play a game, a project or a bundled example in your browser. With no PATH, choose
from the shelf of examples. The address is printed, and Ctrl+C stops. Next time
the game goes on where you left it.

A project is rebuilt each time you save one of its files.

Saved games are kept in your data folder, or under $PHOSPHOR_DATA if it is set.
Without --seed, each new game draws its own random numbers.

Two people can play a biplane or Mega Drive game over a network. --host listens
for a guest and prints an invitation, which the guest gives to --join.`,
		Example: `  phosphor play
  phosphor play games/ruby
  phosphor play games/ruby.zip --fresh --record win.rec
  phosphor play games/ruby.zip --replay win.rec
  phosphor play my-game --record my-game/tests/door.play
  phosphor play my-game --script my-game/tests/door.play
  phosphor play biplane --host
  phosphor play --join 192.168.1.20:40312/K7QF2MZX4TB6WNRD/biplane`,
		Args: optionalArg("PATH", "set", "record", "replay", "script", "host"),
		RunE: func(command *cobra.Command, args []string) (err error) {
			doing := "The shelf of games is open"
			run := func(ctx context.Context) error { return server.RunShelf(ctx, catalog, options) }
			if len(args) == 0 && link.isLinked() {
				if link.invitation.Example == "" {
					return usageError{errors.New("this invitation needs PATH, your copy of the host's game")}
				}
				args = []string{link.invitation.Example}
			}
			if len(args) > 0 {
				opened, err := game.openToPlay(command, args[0], catalog)
				if err != nil {
					return err
				}
				doing = "Playing " + opened.Game.Title()
				run = func(ctx context.Context) error {
					if link.isLinked() {
						return link.play(ctx, command, opened, options)
					}
					return server.Run(ctx, opened, options)
				}
			}
			if options.Home, err = store.UserHome(); err != nil {
				return err
			}
			if options.Settings = game.settings; command.Flags().Changed("seed") {
				options.Seed = &game.seed
			}
			stderr := command.ErrOrStderr()
			problems := reporter{stderr: stderr}
			options.Report = problems.report
			options.Built = func(summary string) { say(stderr, summary+"\n") }
			options.Ready = func(url, savesFolder string) {
				say(command.OutOrStdout(), url+"\n")
				if say(stderr, diag.Printable(doing+". Ctrl+C stops.\n")); savesFolder != "" {
					say(stderr, diag.Printable("Saved games: "+savesFolder+"\n"))
				}
				if !noOpen {
					go openBrowser(url, stderr) // some openers return only when the browser is closed
				}
			}
			defer debug.SetGCPercent(debug.SetGCPercent(playGCPercent))
			ctx, stop := untilStopped(command, waitsForSaving)
			defer stop()
			return problems.news(run(ctx))
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	serverFlags(command, &options.Port, &noOpen)
	game.register(command, catalog.Systems)
	flags.BoolVar(&options.Fresh, "fresh", false, "start a new game, even if there is one to resume")
	flags.StringVar(&options.Record, "record", "", "record what you play in `FILE`; as a playtest, if its name ends in .play")
	flags.StringVar(&options.Replay, "replay", "", "show the recording in `FILE`, then hand over the controls")
	flags.StringVar(&options.Script, "script", "", "show the playtest in `FILE`, then hand over the controls")
	link.register(command)
	for _, fixedByRecording := range []string{"seed", "set", "fresh", "script"} {
		command.MarkFlagsMutuallyExclusive("replay", fixedByRecording)
	}
	return command
}

func openBrowser(url string, stderr io.Writer) {
	browser.Stdout, browser.Stderr = nil, nil
	if browser.OpenURL(url) != nil {
		say(stderr, "No browser opened. Open the address above in yours.\n")
	}
}
