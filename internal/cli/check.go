package cli

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"phosphor/internal/host/loader"
	"phosphor/internal/host/workshop"
)

func newCheck(catalog loader.Catalog) *cobra.Command {
	return &cobra.Command{
		Use:   "check PATH",
		Short: "List the errors and likely mistakes in a project or game",
		Long: `Print the errors and warnings of the project or game at PATH, each as
file:line:column: message. It warns of more than build does, and writes no file.
Warnings alone leave the exit status 0.`,
		Example: `  phosphor check my-game`,
		Args:    needArgs("PATH"),
		RunE: func(command *cobra.Command, args []string) error {
			defer putOffCollection()()
			messages, err := workshop.Check(catalog, args[0])
			if err != nil {
				return err
			}
			if _, err := io.WriteString(command.OutOrStdout(), render(messages)); err != nil {
				return err
			}
			if messages.Err() != nil {
				return errors.New("found " + workshop.Tally(messages))
			}
			say(command.ErrOrStderr(), "Found "+workshop.Tally(messages)+"\n")
			return nil
		},
	}
}
