package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// group makes a command that only holds others. Left to cobra, a misspelt
// subcommand would print the help and succeed.
func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	parent := &cobra.Command{
		Use:                        name,
		Short:                      short,
		SuggestionsMinimumDistance: 2,
		Args: func(parent *cobra.Command, args []string) error {
			if len(args) == 0 || args[0] == "help" {
				return nil
			}
			if near := parent.SuggestionsFor(args[0]); len(near) > 0 {
				return fmt.Errorf("unknown command %q; did you mean %s?", args[0], strings.Join(near, " or "))
			}
			return fmt.Errorf("unknown command %q", args[0])
		},
		RunE: func(parent *cobra.Command, _ []string) error { return parent.Help() },
	}
	var examples []string
	for _, command := range commands {
		first, _, _ := strings.Cut(command.Example, "\n")
		examples = append(examples, first)
	}
	parent.Example = strings.Join(examples, "\n")
	parent.AddCommand(commands...)
	return parent
}

// needArgs accepts exactly the named arguments.
func needArgs(names ...string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		switch {
		case len(args) < len(names):
			return fmt.Errorf("%s needs %s", command.Name(), strings.Join(names[len(args):], " and "))
		case len(args) > len(names):
			return fmt.Errorf("unexpected argument %q", args[len(names)])
		}
		return nil
	}
}

// needSome accepts one argument or more.
func needSome(name string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		return needArgs(name)(command, args[:min(len(args), 1)])
	}
}

// optionalArg accepts the named argument, or none if none of the flags is set.
func optionalArg(name string, flagsThatNeedIt ...string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) > 0 {
			return needArgs(name)(command, args)
		}
		if at := slices.IndexFunc(flagsThatNeedIt, command.Flags().Changed); at >= 0 {
			return fmt.Errorf("--%s needs %s", flagsThatNeedIt[at], name)
		}
		return nil
	}
}
