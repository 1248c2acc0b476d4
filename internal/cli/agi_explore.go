package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/playtest"
	"phosphor/internal/machine/agi"
	"phosphor/internal/tool/explore"
	"phosphor/internal/tool/explore/search"
)

const exploreHelp = `Play a game with keys and sentences alone, never with its debug commands.

DIR gets room-N.play for each room reached, best.play for the top score, a
playtest for each error, endless loop and place where the hero is stuck, and
report.html. With --goal it also gets goal.play and the suspected dead ends.
These replace the files of an earlier exploration; all else in DIR stays.

Ctrl+C ends the search early, and keeps what it has found.`

type exploreFlags struct {
	gameFlags
	explore.Options
	seconds float64
	out     string
	from    []string
}

func newAGIExplore(catalog loader.Catalog) *cobra.Command {
	var f exploreFlags
	command := &cobra.Command{
		Use:   "explore GAME --seconds N -o DIR",
		Short: "Play a game unaided, and report what can be reached",
		Long:  exploreHelp,
		Example: `  phosphor agi explore games/ruby --seconds 10 -o found
  phosphor agi explore lighthouse --goal "v3 == 50" -o found
  phosphor agi explore my-game --from my-game/tests/cave.play -o found`,
		Args: needArgs("GAME"),
		RunE: func(command *cobra.Command, args []string) error {
			if err := f.check(command); err != nil {
				return usageError{err}
			}
			return f.run(command, catalog, args[0])
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVarP(&f.out, "output", "o", "", "write the playtests and the report to the folder `DIR`")
	flags.Float64Var(&f.seconds, "seconds", 30, "take `N` seconds")
	flags.IntVar(&f.Moves, "moves", 0, "make `N` moves on one core instead, with the same result every time")
	flags.StringVar(&f.Goal, "goal", "", "find a way to make `EXPRESSION` true, and dead ends on the way")
	flags.StringArrayVar(&f.from, "from", nil, "also go on from the playtest `F.play`; may be repeated")
	flags.IntVar(&f.Memory, "memory", explore.DefaultMemory, "use at most `N` megabytes")
	f.register(command, []console.System{agi.System()})
	return command
}

func (f *exploreFlags) check(command *cobra.Command) error {
	const week = 7 * 24 * 60 * 60
	switch byMoves := command.Flags().Changed("moves"); {
	case f.out == "":
		return errors.New("explore needs -o DIR")
	case !(f.seconds > 0 && f.seconds <= week):
		return fmt.Errorf("--seconds must be more than 0, and at most %d", week)
	case byMoves && (f.Moves < 1 || command.Flags().Changed("seconds")):
		return errors.New("--moves must be at least 1, and takes the place of --seconds")
	case f.Memory < explore.MinMemory || f.Memory > explore.MaxMemory:
		return fmt.Errorf("--memory must be from %d to %d", explore.MinMemory, explore.MaxMemory)
	}
	return nil
}

// codeMegabytes is the memory that the collector does not count: the program's own file, as far as it is used.
const codeMegabytes = 24

func (f *exploreFlags) run(command *cobra.Command, catalog loader.Catalog, path string) error {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(int64(f.Memory-codeMegabytes) << 20))
	opened, err := f.open(path, catalog)
	if err != nil {
		return err
	}
	if err := explore.CheckFolder(f.out); err != nil {
		return err
	}
	for _, from := range f.from {
		script, err := playtest.Load(from)
		if err != nil {
			return err
		}
		f.From = append(f.From, script)
	}
	f.Time, f.Setup = time.Duration(f.seconds*float64(time.Second)), f.setup(command)
	endProgress := f.showProgress(command.ErrOrStderr())
	ctx, stop := untilStopped(command, endsAtOnce)
	defer stop()
	result, err := explore.Run(ctx, opened.Game, f.Options)
	if endProgress(); err != nil {
		return err
	}
	say(command.ErrOrStderr(), render(result.Warnings))
	if err := result.Write(f.out, opened.SourceMap()); err != nil {
		return err
	}
	var text strings.Builder
	for _, finding := range result.Findings {
		if finding.Kind != search.Room {
			fmt.Fprintf(&text, "%s: %s\n", filepath.Join(f.out, finding.File), finding.Title)
		}
	}
	fmt.Fprintf(&text, "%s: %s\n%s\n", filepath.Join(f.out, explore.ReportFile), result.Summary(), result.Verdict())
	if _, err := io.WriteString(command.OutOrStdout(), diag.Printable(text.String())); err != nil || f.Goal == "" || result.GoalReached {
		return err
	}
	return errors.New("the goal was not reached")
}

func (f *exploreFlags) showProgress(stderr io.Writer) (end func()) {
	const percent = 100
	began, bar := time.Now(), newProgressBar(stderr, "exploring", percent)
	f.Progress = func(status search.Status) {
		done := int(percent * time.Since(began).Seconds() / f.seconds)
		if f.Moves > 0 {
			done = percent * status.Moves / f.Moves
		}
		bar.Describe(fmt.Sprintf("rooms %d, score %d, faults %d", status.Rooms, status.Score, status.Faults))
		_ = bar.Set(min(done, percent-1)) // a lost bar must not cost the search
	}
	return bar.end
}
