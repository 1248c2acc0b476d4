package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"phosphor/internal/host/headless"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/playtest"
)

func newRun(catalog loader.Catalog) *cobra.Command {
	var game gameFlags
	var options headless.Options
	var script string
	command := &cobra.Command{
		Use:   "run PATH",
		Short: "Run a game with no screen, as fast as it goes",
		Long: fmt.Sprintf(`Run a game, a project or a bundled example with no screen, as fast as it goes,
until the machine, the script or the frames end. With neither --script nor
--frames it stops when the game waits for input, or after %d minutes of game
time. A BASIC program runs as an ordinary command instead: it reads standard
input, writes standard output, and has no time limit.

The same game, seed and script always give the same run. Your saved games are
neither read nor written.`, headless.DefaultMinutes),
		Example: `  phosphor run games/ruby --frames 600 --screenshot title.png
  phosphor run guess.bas < answers.txt
  phosphor run games/ruby --script win.play --print v0,v3
  phosphor run games/ruby.zip --frames 1800 --gif intro.gif --wav intro.wav`,
		Args: needArgs("PATH"),
		RunE: func(command *cobra.Command, args []string) error {
			resume := putOffCollection()
			opened, err := game.openToPlay(command, args[0], catalog)
			resume()
			if err != nil {
				return err
			}
			if script != "" {
				if options.Script, err = playtest.Load(script); err != nil {
					return err
				}
			}
			options.System, options.Setup, options.Join = opened.System, game.setup(command), opened.Join
			options.Stdout, options.Stderr = command.OutOrStdout(), command.ErrOrStderr()
			options.Stdin = command.InOrStdin()
			if file, ok := options.Stdin.(*os.File); ok {
				options.Echoed = term.IsTerminal(int(file.Fd()))
			}
			ctx, stop := untilStopped(command, endsAtOnce)
			defer stop()
			return headless.Run(ctx, opened.Game, options)
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.Func("frames", "stop after `N` frames", func(text string) error {
		frames, err := parseWhole(text, 31)
		options.Frames = new(int(frames))
		return err
	})
	flags.StringVar(&script, "script", "", "play the playtest in `FILE`")
	game.register(command, catalog.Systems)
	flags.StringArrayVar(&options.Print, "print", nil, "print the final values of the expressions `A,B`, one a line")
	flags.BoolVar(&options.Text, "text", false, "print the game's messages as they come")
	flags.StringVar(&options.Screenshot, "screenshot", "", "write the last frame to `F.png`, unscaled")
	flags.StringVar(&options.GIF, "gif", "", "record the picture in `F.gif`")
	flags.StringVar(&options.WAV, "wav", "", "record the sound in `F.wav`")
	flags.StringVar(&options.Saves, "saves", "", "read and write the game's saves in `DIR`")
	return command
}
