package cli

import (
	"github.com/spf13/cobra"

	"phosphor/internal/host/loader"
)

// Tree gives the commands with no machine behind them, to judge a command line
// without running it.
func Tree() *cobra.Command {
	root := newRoot(loader.Catalog{}, nil)
	addBuiltInCommands(root)
	return root
}
