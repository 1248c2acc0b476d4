// Package cli is the command line: flags in, calls out, no logic of its own.
//
// Each command has a file and a line in [newRoot]. It writes to the streams of
// its cobra.Command and returns its error, which [Main] prints.
package cli

import (
	"cmp"
	"context"
	"io"

	"github.com/spf13/cobra"

	"phosphor/internal/host/loader"
	"phosphor/internal/host/studio"
)

// The exit statuses.
const (
	statusDone   = 0
	statusFailed = 1 // the input is at fault, or a check failed
	statusUsage  = 2
)

// Main runs a command line, without the program's name, and returns the exit status.
func Main(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer, catalog loader.Catalog, editors ...studio.Extension) int {
	root := newRoot(catalog, editors)
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	addBuiltInCommands(root)
	markFailures(root)
	helpErr := watchHelp(root)
	command, err := root.ExecuteContextC(ctx)
	return report(stderr, command, cmp.Or(err, *helpErr))
}

func newRoot(catalog loader.Catalog, editors []studio.Extension) *cobra.Command {
	root := group("phosphor", "Make, play, debug and test classic games",
		newPlay(catalog),
		newRun(catalog),
		newNew(catalog),
		newBuild(catalog),
		newExtract(catalog),
		newCheck(catalog),
		newTest(catalog),
		newDebug(catalog),
		newDAP(catalog),
		newStudio(catalog, editors),
		newExport(catalog),
		newFmt(catalog),
		newLSP(catalog),
		newAGI(catalog),
		newM68k(catalog),
		newSnakes(catalog),
		newBiplane(catalog),
		newVersion(),
	)
	root.Long = `Phosphor makes, plays, debugs and tests classic games.

Exit status: 0 done, 1 the input is at fault or a check failed, 2 wrong usage.`
	root.Example = `  phosphor play
  phosphor new agi my-game
  phosphor play games/ruby
  phosphor run games/ruby.zip --frames 600 --screenshot title.png
  phosphor run games/ruby --script tests/win.play`
	root.Version = versionLine()
	addCompletions(root, catalog)
	root.SilenceErrors, root.SilenceUsage = true, true
	return root
}
