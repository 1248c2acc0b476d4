package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"phosphor/internal/diag"
	"phosphor/internal/machine/snakes/fight"
	"phosphor/internal/machine/snakes/snakefile"
	"phosphor/internal/tool/evolve"
	"phosphor/internal/tool/roster"
	"phosphor/internal/tool/vault"
)

func newSnakesEvolve() *cobra.Command {
	job := evolve.Job{Generations: evolve.DefaultGenerations}
	var from, name string
	command := &cobra.Command{
		Use:   "evolve OPPONENTS... [-o FILE]",
		Short: "Breed a snake that beats others",
		Long: "Breed a small, readable snake that beats the opponents in duels.\n\n" + snakesHelp + `

Ctrl+C writes the best snake so far. The same command goes on from there, and ends
with the snake of an unbroken run. So does one that asks for more generations.`,
		Example: `  phosphor snakes evolve rival.snake -o fang.snake
  phosphor snakes evolve ladder --from mine.snake --generations 100 -o better.snake`,
		Args: cobra.MatchAll(needSome("OPPONENTS"), func(*cobra.Command, []string) error { return job.Rules.Check() }),
	}
	flags := command.Flags()
	flags.StringVarP(&job.Out, "out", "o", "evolved.snake", "write the snake to `FILE`, and the state of the breeding to FILE.evolve")
	flags.StringVar(&name, "name", "", "call the snake `NAME`, not Evolved")
	flags.StringVar(&from, "from", "", "start from the cards of the open snake `SNAKE`")
	countFlag(command, &job.Generations, "generations", "breed for `N` generations in all")
	flags.BoolVar(&job.Fresh, "fresh", false, "start again, and replace FILE and its state")
	fightFlags(command, &job.Seed, &job.Rules)
	return withPasswords(command, func(args []string, passwords vault.Passwords) error {
		names, err := roster.Expand(args)
		if err := cmp.Or(err, evolve.CheckSize(len(names))); err != nil {
			return err
		}
		if job.Opponents, err = roster.FindAll(names, passwords); err != nil {
			return err
		}
		if from != "" {
			start, err := roster.FindOpen(from)
			if err != nil {
				return err
			}
			job.Start.Cards = start.Cards
		}
		job.Start.Name = cmp.Or(snakefile.CleanText(name, snakefile.MaxName), "Evolved")
		return breed(command, job)
	})
}

func breed(command *cobra.Command, job evolve.Job) error {
	ctx, stop := untilStopped(command, endsAtOnce)
	defer stop()
	bar := newProgressBar(command.ErrOrStderr(), "Generations", max(job.Generations, 1))
	job.Progress = func(generation int, best fight.Record) {
		_ = bar.Set(generation) // a bar that cannot be drawn is no reason to stop
		bar.Describe(fmt.Sprintf("Best wins %3d%%", 100*best.Wins/max(best.Fights(), 1)))
	}
	outcome, err := job.Run(ctx)
	if bar.end(); err != nil {
		return err
	}
	if err := deliver(command, "", []byte(diag.Printable(job.Report(outcome)))); err != nil || !outcome.Stopped {
		return err
	}
	return errors.New("stopped early; the same command goes on from here")
}
