package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"phosphor/internal/diag"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/workshop"
)

func newNew(catalog loader.Catalog) *cobra.Command {
	return &cobra.Command{
		Use:   "new MACHINE DIR",
		Short: "Start a project from a small working game",
		Long: `Make a project in the folder DIR, which must be new or empty. It holds a small
working game, and a playtest in tests/.

Machines: ` + strings.Join(workshop.Machines(catalog), ", "),
		Example: `  phosphor new agi my-game`,
		Args:    needArgs("MACHINE", "DIR"),
		RunE: func(command *cobra.Command, args []string) error {
			err := workshop.New(catalog, args[0], args[1])
			if errors.Is(err, workshop.ErrNoTemplate) {
				return usageError{err}
			} else if err != nil {
				return err
			}
			say(command.ErrOrStderr(), diag.Printable(fmt.Sprintf("Made a project in %s\nRun 'phosphor play' on it, and each file that you save shows at once.\n", args[1])))
			return nil
		},
	}
}
