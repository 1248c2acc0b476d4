package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"phosphor/internal/diag"
)

// usageError is wrong usage that a command finds for itself.
type usageError struct{ error }

// failure is any other error of a command. What is neither comes from cobra,
// which has refused the command line or failed to print.
type failure struct{ error }

func markFailures(command *cobra.Command) {
	if run := command.RunE; run != nil {
		command.RunE = func(command *cobra.Command, args []string) error {
			err := run(command, args)
			if err == nil || errors.As(err, new(usageError)) {
				return err
			}
			return failure{err}
		}
	}
	for _, child := range command.Commands() {
		markFailures(child)
	}
}

// watchHelp gives the error of printing the help, which cobra drops.
func watchHelp(root *cobra.Command) (failed *error) {
	failed, help := new(error), root.HelpFunc()
	root.SetHelpFunc(func(command *cobra.Command, args []string) {
		var text bytes.Buffer
		stdout := command.OutOrStdout()
		command.SetOut(&text)
		help(command, args)
		command.SetOut(stdout)
		_, *failed = text.WriteTo(stdout)
	})
	return failed
}

// report prints the outcome of a command and gives its exit status.
func report(stderr io.Writer, command *cobra.Command, err error) int {
	if err == nil {
		return statusDone
	}
	status, text := statusUsage, ""
	if failed, ok := errors.AsType[failure](err); ok {
		status, text = statusFailed, render(failed.error)
	} else if errors.As(err, new(*fs.PathError)) { // cobra could not print the version
		status, text = statusFailed, render(err)
	} else {
		text = render(err) + fmt.Sprintf("Run '%s --help' for usage.\n", command.CommandPath())
	}
	_, _ = io.WriteString(stderr, text) // there is nowhere left to report a failed write
	return status
}

func render(err error) string {
	var text strings.Builder
	for _, message := range diag.Messages(err) {
		if message.File == "" {
			text.WriteString("phosphor: ")
		}
		text.WriteString(message.Render())
	}
	return text.String()
}
