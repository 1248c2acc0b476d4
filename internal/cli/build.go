package cli

import (
	"github.com/spf13/cobra"

	"phosphor/internal/diag"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/workshop"
)

func newBuild(catalog loader.Catalog) *cobra.Command {
	var options workshop.BuildOptions
	command := &cobra.Command{
		Use:   "build PATH",
		Short: "Build a project into game files",
		Long: `Build the project at PATH into a folder of game files. The files of an earlier
build are replaced, and all else in the folder stays. A build that fails writes
nothing.`,
		Example: `  phosphor build my-game
  phosphor build my-game -o release`,
		Args: needArgs("PATH"),
		RunE: func(command *cobra.Command, args []string) error {
			defer putOffCollection()()
			messages, summary, err := workshop.Build(catalog, args[0], options)
			say(command.ErrOrStderr(), render(messages))
			if err == nil {
				say(command.ErrOrStderr(), diag.Printable(summary)+"\n")
			}
			return err
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVarP(&options.Out, "output", "o", "", "write to the folder `OUT`, not to "+loader.BuildFolder+"/ in the project")
	flags.BoolVar(&options.KeepGoing, "keep-going", false, "report errors and build the rest")
	flags.BoolVar(&options.Overwrite, "overwrite", false, "replace a game in OUT that phosphor did not build")
	return command
}
