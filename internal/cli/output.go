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
	return stream(command, path, func(out io.Writer) error {
		_, err := out.Write(result)
		return err
	})
}

// stream is deliver for a result that is made as it is written.
func stream(command *cobra.Command, path string, write func(io.Writer) error) error {
	if path == "" {
		return write(command.OutOrStdout())
	}
	return atomicfile.Stream(atomicfile.Anywhere, path, write)
}
