package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"phosphor/internal/host/loader"
	"phosphor/internal/host/userfile"
	"phosphor/internal/machine/snakes/fight"
	"phosphor/internal/tool/bout"
	"phosphor/internal/tool/roster"
	"phosphor/internal/tool/vault"
)

func newSnakes(loader.Catalog) *cobra.Command {
	return group("snakes", "Fight, rank, breed and protect snakes",
		newSnakesFight(), newSnakesTournament(), newSnakesMerge(), newSnakesEvolve(),
		newSnakesPassport(), newSnakesLock(), newSnakesPrivate(), newSnakesOpen(), newSnakesArena())
}

func newSnakesFight() *cobra.Command {
	series := bout.Series{Count: 1}
	var asJSON bool
	command := &cobra.Command{
		Use:   "fight SNAKE SNAKE [SNAKE [SNAKE]]",
		Short: "Fight two to four snakes",
		Long: `Fight two to four snakes. Each is a .snake file or the name of a bundled snake.
The same snakes in the same order, with the same seed, always have the same fight.`,
		Example: `  phosphor snakes fight mine.snake nibbler
  phosphor snakes fight a.snake b.snake c.snake --seed 7 --count 1000 --json`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) < fight.MinSnakes || len(args) > fight.MaxSnakes {
				return errors.New("fight needs two to four snakes")
			}
			if series.Count > 0 && series.Seed+uint64(series.Count-1) < series.Seed {
				return errors.New("--seed and --count go past the last seed")
			}
			return series.Rules.Check()
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each fight")
	countFlag(command, &series.Count, "count", "have `K` fights, with the seeds N to N+K-1")
	fightFlags(command, &series.Seed, &series.Rules)
	return withPasswords(command, func(args []string, passwords vault.Passwords) (err error) {
		if series.Snakes, err = roster.FindAll(args, passwords); err != nil {
			return err
		}
		if asJSON {
			return series.WriteJSON(command.OutOrStdout())
		}
		return series.WriteText(command.OutOrStdout())
	})
}

// fightFlags adds what, with the snakes, fixes a fight.
func fightFlags(command *cobra.Command, seed *uint64, rules *fight.Rules) {
	*seed, *rules = 1, fight.Standard
	command.Flags().SortFlags = false
	command.Flags().Func("seed", "start the random numbers from `N` (default 1)", func(text string) (err error) {
		*seed, err = parseWhole(text, 64)
		return err
	})
	countFlag(command, &rules.Size, "size", "give the field a side of `N` cells")
	countFlag(command, &rules.Length, "length", "start each snake `N` cells long")
	countFlag(command, &rules.Steps, "steps", "end a fight after `N` steps")
}

// withPasswords runs a command that may need a password, which never comes from
// the command line, where other users could read it.
func withPasswords(command *cobra.Command, run func(args []string, passwords vault.Passwords) error) *cobra.Command {
	path := command.Flags().String("password-file", "", "take the password from the first line of `FILE`, or of standard input if it is -")
	command.RunE = func(command *cobra.Command, args []string) error {
		if *path == "" {
			return run(args, vault.Terminal{In: command.InOrStdin(), Out: command.ErrOrStderr()})
		}
		known, err := readPassword(command, *path)
		if err != nil {
			return err
		}
		return run(args, known)
	}
	return command
}

func readPassword(command *cobra.Command, path string) (vault.Known, error) {
	if path == "-" {
		return vault.ReadKnown(path, command.InOrStdin())
	}
	return userfile.Parse(path, vault.ReadKnown)
}

const snakesHelp = `Each argument is a .snake file, a folder of them, the name of a bundled snake,
or "` + roster.Ladder + `" for all the bundled snakes.`
