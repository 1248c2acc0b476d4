package cli

import (
	"io"

	"github.com/spf13/cobra"

	"phosphor/internal/host/atomicfile"
)

// say writes to a terminal that may be gone, which is no reason to end a game.
func say(terminal io.Writer, text string) { _, _ = io.WriteString(terminal, text) }

// deliver writes a result to standard output or, if there is one, to a path that
// has passed [atomicfile.Check].
func deliver(command *cobra.Command, path string, result []byte) error {
	if path != "" {
		return atomicfile.Write(path, result)
	}
	_, err := command.OutOrStdout().Write(result)
	return err
}
