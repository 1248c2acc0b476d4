package cli

import (
	"github.com/spf13/cobra"

	"phosphor"
	"phosphor/internal/diag"
	"phosphor/internal/host/export"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/prebuilt"
	"phosphor/internal/host/store"
	"phosphor/internal/host/studio"
	"phosphor/internal/host/studio/bundle"
	page "phosphor/web/studio"
)

func newStudio(catalog loader.Catalog, editors []studio.Extension) *cobra.Command {
	options := studio.Options{Catalog: catalog, Extensions: editors}
	var noOpen bool
	command := &cobra.Command{
		Use:   "studio [PATH]",
		Short: "Edit a project in the browser, beside its running game",
		Long: `Open a project in the editors. The address is printed, and Ctrl+C stops.

With no PATH, start a new project or copy an example or a game. A PATH that is a
bundled example or a built game offers that copy.

If Phosphor was built from source, the first start needs Node.js and npm.`,
		Example: `  phosphor studio
  phosphor studio my-game
  phosphor studio lighthouse`,
		Args: optionalArg("PATH"),
		RunE: func(command *cobra.Command, args []string) (err error) {
			if options.Home, err = store.UserHome(); err != nil {
				return err
			}
			stderr := command.ErrOrStderr()
			progress := func(line string) { say(stderr, diag.Printable(line)+"\n") }
			options.Page = prebuilt.Studio(bundle.Builder{Sources: page.Sources(), Progress: progress}.Page)
			options.Engine = prebuilt.Engines(export.Builder{Sources: phosphor.Sources(), Progress: progress})
			problems := reporter{stderr: stderr}
			options.Report = problems.report
			options.Ready = func(url string) {
				say(command.OutOrStdout(), url+"\n")
				progress("The studio is open. Ctrl+C stops.")
				if !noOpen {
					go openBrowser(url, stderr)
				}
			}
			ctx, stop := untilStopped(command, waitsForSaving)
			defer stop()
			return problems.news(studio.Run(ctx, append(args, "")[0], options))
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	serverFlags(command, &options.Port, &noOpen)
	return command
}
