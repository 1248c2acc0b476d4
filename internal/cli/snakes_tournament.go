package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"phosphor/internal/host/atomicfile"
	"phosphor/internal/tool/roster"
	"phosphor/internal/tool/tournament"
	"phosphor/internal/tool/vault"
)

func newSnakesTournament() *cobra.Command {
	settings, shard := tournament.Settings{Fights: 200}, tournament.Whole
	var csvPath, partPath string
	command := &cobra.Command{
		Use:   "tournament SNAKES...",
		Short: "Have every snake duel every other, and rate them",
		Long: "Have every snake duel every other, on all cores, and print their ratings.\n\n" + snakesHelp + `

With --shard the result is one part, which snakes merge joins with the others.`,
		Example: `  phosphor snakes tournament class ladder --csv results.csv
  phosphor snakes tournament class --fights 5000 --shard 1/4 -o part1.json`,
	}
	flags := command.Flags()
	command.Args = cobra.MatchAll(needSome("SNAKES"), func(*cobra.Command, []string) error {
		if flags.Changed("out") && !flags.Changed("shard") {
			return errors.New("-o is for the part that --shard makes; --csv writes the table")
		}
		return settings.Check()
	})
	countFlag(command, &settings.Fights, "fights", "give each pair `N` fights")
	flags.StringVar(&csvPath, "csv", "", csvUsage)
	flags.Func("shard", "play only share `i/n` of the fights", func(text string) (err error) {
		shard, err = tournament.ParseShard(text)
		return err
	})
	flags.StringVarP(&partPath, "out", "o", "", "write the shard's part to `FILE`, not to standard output")
	command.MarkFlagsMutuallyExclusive("shard", "csv")
	fightFlags(command, &settings.Seed, &settings.Rules)
	return withPasswords(command, func(args []string, passwords vault.Passwords) error {
		names, err := roster.Expand(args)
		if err := cmp.Or(err, tournament.CheckSize(len(names))); err != nil {
			return err
		}
		snakes, err := roster.FindAll(names, passwords)
		if err := cmp.Or(err, checkCSV(csvPath), atomicfile.Check(partPath, tournament.PartKind)); err != nil {
			return err
		}
		bar := newProgressBar(command.ErrOrStderr(), "Fights", 1)
		part, err := tournament.Play(snakes, settings, shard, bar)
		if bar.end(); err != nil {
			return err
		}
		if flags.Changed("shard") {
			return deliver(command, partPath, part.Encode())
		}
		return showTable(command, part.Table(), csvPath)
	})
}

const csvUsage = "also write the table to `FILE` as CSV; - prints the CSV alone"

func newSnakesMerge() *cobra.Command {
	var csvPath string
	command := &cobra.Command{
		Use:     "merge PART...",
		Short:   "Join the shards of a tournament",
		Long:    "Join all the parts that snakes tournament --shard has made, and print the table\nthat the whole tournament would have.",
		Example: "  phosphor snakes merge part*.json --csv results.csv",
		Args:    needSome("PART"),
		RunE: func(command *cobra.Command, args []string) error {
			whole, err := tournament.Merge(args)
			if err := cmp.Or(err, checkCSV(csvPath)); err != nil {
				return err
			}
			return showTable(command, whole.Table(), csvPath)
		},
	}
	command.Flags().StringVar(&csvPath, "csv", "", csvUsage)
	return command
}

func showTable(command *cobra.Command, table tournament.Table, csvPath string) error {
	if csvPath == "-" {
		return deliver(command, "", table.CSV())
	}
	if err := deliver(command, "", table.Text()); err != nil || csvPath == "" {
		return err
	}
	return deliver(command, csvPath, table.CSV())
}

func checkCSV(path string) error {
	if path == "-" {
		return nil
	}
	return atomicfile.Check(path, tournament.CSVKind)
}
