package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"phosphor/internal/console/font"
	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/loader"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/tool/kit"
)

// withResource completes a command that reads one resource, from a source file or
// a game, and writes one file. If kind is nil, the file's name decides.
func withResource(catalog loader.Catalog, command *cobra.Command, kind *atomicfile.Kind, write func(found kit.Resource, output string) error) *cobra.Command {
	var codePage int
	codePageFlag(command, &codePage)
	output := command.Flags().StringP("output", "o", "", "write to the file `OUT`")
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		var found kit.Resource
		switch {
		case len(args) != 1 && len(args) != 3:
			err = usageError{fmt.Errorf("%s needs FILE, or GAME, KIND and N", command.Name())}
		case *output == "":
			err = usageError{fmt.Errorf("%s needs -o OUT", command.Name())}
		case len(args) == 1:
			found, err = kit.OpenFor(args[0], *output, kit.Alone(codePage), warnOn(command))
		default:
			found, err = getResource(catalog, args)
		}
		if err != nil {
			return err
		}
		if err := kit.CheckOutput(*output, *cmp.Or(kind, new(kit.KindFor(*output, kit.FileOptions{}))), args[0]); err != nil {
			return err
		}
		return write(found, *output)
	}
	return command
}

// getResource reads the arguments GAME, KIND and N.
func getResource(catalog loader.Catalog, args []string) (kit.Resource, error) {
	id, err := parseID(args)
	if err != nil {
		return kit.Resource{}, err
	}
	game, location, err := kit.FindGame(catalog, args[0])
	if err != nil {
		return kit.Resource{}, err
	}
	return kit.Get(game.Game, location.Join(""), id)
}

func parseID(args []string) (resource.ID, error) {
	id, err := kit.ParseID(args[1], args[2])
	if err != nil {
		return id, usageError{err}
	}
	return id, nil
}

func warnOn(command *cobra.Command) kit.Warn {
	return func(warning diag.Message) { say(command.ErrOrStderr(), render(warning)) }
}

func codePageFlag(command *cobra.Command, page *int) {
	command.Flags().Func("codepage", "store a source file's text in code page `N`: 437 or 866", func(text string) error {
		*page, _ = strconv.Atoi(text)
		if _, ok := font.Page(*page); !ok {
			return errors.New("expected 437 or 866")
		}
		return nil
	})
}

func keyFlag(command *cobra.Command, key **resource.Key, usage string) {
	command.Flags().Func("key", usage+": sierra, agds or none", func(text string) error {
		parsed, err := kit.ParseKey(text)
		*key = &parsed
		return err
	})
}
