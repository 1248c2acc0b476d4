package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"phosphor/internal/diag"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/userfile"
	"phosphor/internal/machine/agi"
	"phosphor/internal/machine/agi/listing"
	"phosphor/internal/tool/agitrace"
	"phosphor/internal/tool/kit"
)

func newAGI(catalog loader.Catalog) *cobra.Command {
	return group("agi", "Look inside AGI games, and change or convert their parts",
		newAGIList(catalog), newAGITrace(catalog), newAGIExplore(catalog),
		newAGIPO(catalog), newAGITranslate(catalog),
		newAGIGet(catalog), newAGIAdd(), newAGIReplace(), newAGIRemove(),
		newAGIWords(catalog), newAGIMakeWords(), newAGIItems(catalog), newAGIMakeItems(),
		newAGIPNG(catalog), newAGIGIF(catalog), newAGIWAV(catalog), newAGIConvert(catalog),
	)
}

func newAGIList(catalog loader.Catalog) *cobra.Command {
	var asJSON, digests bool
	command := &cobra.Command{
		Use:   "ls GAME",
		Short: "List a game's logics, pictures, views and sounds",
		Long: `List the resources of the game in a folder or a ZIP, and say which are damaged.

A digest depends on a resource's content alone, not on how the game is packed.`,
		Example: `  phosphor agi ls games/ruby
  phosphor agi ls games/ruby.zip --json --digest`,
		Args: needArgs("GAME"),
		RunE: func(command *cobra.Command, args []string) error {
			game, _, err := kit.FindGame(catalog, args[0])
			if err != nil {
				return err
			}
			entries := listing.List(game.Game, digests)
			if asJSON {
				return listing.WriteJSON(command.OutOrStdout(), entries)
			}
			return listing.WriteTable(command.OutOrStdout(), game.Game, entries)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print a JSON array")
	command.Flags().BoolVar(&digests, "digest", false, "add a digest of each resource")
	return command
}

func newAGITrace(catalog loader.Catalog) *cobra.Command {
	var cycles uint64
	command := &cobra.Command{
		Use:   "trace GAME KEYS --cycles N",
		Short: "Print a game's state at fixed cycles, to compare interpreters",
		Long: `Run a game with the input in the file KEYS, and print a tab-separated row at
cycle 1, at every 25th cycle and at the last.

Each line of KEYS is a cycle, then "key CODE", "dir 1-8" or "type TEXT".`,
		Example: `  phosphor agi trace games/ruby walk.keys --cycles 4000`,
		Args:    needArgs("GAME", "KEYS"),
		RunE: func(command *cobra.Command, args []string) error {
			if cycles == 0 {
				return usageError{errors.New("trace needs --cycles N, with N from 1")}
			}
			game, _, err := loader.FindBuilt(catalog, args[0], agi.Open)
			if err != nil {
				return err
			}
			strokes, err := userfile.Parse(args[1], agitrace.ReadKeys)
			if err != nil {
				return err
			}
			return agitrace.Run(command.OutOrStdout(), game, strokes, int(cycles), func(problem diag.Message) {
				say(command.ErrOrStderr(), render(problem))
			})
		},
	}
	command.Flags().Func("cycles", "run `N` cycles", func(text string) (err error) {
		cycles, err = parseWhole(text, 31)
		return err
	})
	return command
}
