package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"phosphor"
	"phosphor/internal/diag"
	"phosphor/internal/host/export"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/prebuilt"
)

func newExport(catalog loader.Catalog) *cobra.Command {
	var game gameFlags
	var options export.Options
	command := &cobra.Command{
		Use:   "export PATH -o F.html",
		Short: "Write a game as one web page",
		Long: `Write a game or a project as one HTML file, which plays from disk or on a site
such as itch.io, with no network. Saved games are kept in the player's browser.

If Phosphor was built from source, the first export of each machine needs Go.`,
		Example: `  phosphor export lighthouse -o lighthouse.html
  phosphor export games/ruby.zip -o index.html --id ruby --set sound=speaker`,
		Args: needArgs("PATH"),
		RunE: func(command *cobra.Command, args []string) error {
			if options.Out == "" {
				return usageError{errors.New("export needs -o F.html")}
			}
			found, err := catalog.Identify(args[0])
			if err != nil {
				return err
			}
			if err := game.check(found.System); err != nil {
				return err
			}
			if options.Settings = game.settings; command.Flags().Changed("seed") {
				options.Seed = &game.seed
			}
			stderr := command.ErrOrStderr()
			progress := func(line string) { say(stderr, diag.Printable(line)+"\n") }
			options.Engine = prebuilt.Engines(export.Builder{Sources: phosphor.Sources(), Progress: progress})
			ctx, stop := untilStopped(command, endsAtOnce)
			defer stop()
			warnings, summary, err := export.Write(ctx, found, options)
			say(stderr, render(warnings)+diag.Printable(summary))
			return err
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVarP(&options.Out, "output", "o", "", "write the page to `F.html`")
	flags.Func("id", "have browsers keep the saved games under `NAME`", func(id string) error {
		options.ID = id
		return export.CheckID(id)
	})
	game.register(command, catalog.Systems)
	return command
}
