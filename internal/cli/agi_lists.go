package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/loader"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/tool/kit"
)

func newAGIWords(catalog loader.Catalog) *cobra.Command {
	command := &cobra.Command{
		Use:   "words GAME",
		Short: "List the words that a game knows",
		Long: `List a game's words. The orders are:

  groups    a line for each group of synonyms, as in a project's words.txt
  alphabet  a line for each word, by spelling
  number    a line for each word, by group
  kit       by spelling, as the AGDS kit's WM reads them`,
		Example: "  phosphor agi words games/ruby --order alphabet",
	}
	order := kit.WordOrders[0]
	command.Flags().Func("order", "list them in `ORDER`, not by groups", func(text string) error {
		if order = text; !slices.Contains(kit.WordOrders, order) {
			return fmt.Errorf("choose from %s", strings.Join(kit.WordOrders, ", "))
		}
		return nil
	})
	return withList(catalog, kit.WordsKind, command, func(game *resource.Game, origin string) ([]byte, error) {
		return kit.ListWords(game, origin, order)
	})
}

func newAGIItems(catalog loader.Catalog) *cobra.Command {
	return withList(catalog, kit.ItemsKind, &cobra.Command{
		Use:     "items GAME",
		Short:   "List a game's inventory items",
		Long:    "List the items in a game's OBJECT file, as a project's items.txt has them.",
		Example: "  phosphor agi items games/ruby -o items.txt",
	}, kit.ListItems)
}

func withList(catalog loader.Catalog, kind atomicfile.Kind, command *cobra.Command, list func(game *resource.Game, origin string) ([]byte, error)) *cobra.Command {
	output := command.Flags().StringP("output", "o", "", "write to the file `OUT`")
	command.Args = needArgs("GAME")
	command.RunE = func(command *cobra.Command, args []string) error {
		game, location, err := kit.FindGame(catalog, args[0])
		if err != nil {
			return err
		}
		text, err := list(game.Game, location.Join(""))
		if err := cmp.Or(err, kit.CheckOutput(*output, kind, args[0])); err != nil {
			return err
		}
		return deliver(command, *output, text)
	}
	return command
}

func newAGIMakeWords() *cobra.Command {
	return withMake(new(kit.MakeOptions), kit.MakeWords, &cobra.Command{
		Use:   "make-words FILE -o DIR",
		Short: "Make WORDS.TOK from a list of words",
		Long: `Write WORDS.TOK in the folder DIR. FILE is a words.txt, or a list for the AGDS
kit's WM. Words that are not ASCII go in WORDS.TOK.EXTENDED.`,
		Example: "  phosphor agi make-words words.txt -o games/ruby",
	})
}

func newAGIMakeItems() *cobra.Command {
	var options kit.MakeOptions
	command := &cobra.Command{
		Use:   "make-items FILE -o DIR",
		Short: "Make OBJECT from a list of items",
		Long: `Write OBJECT in the folder DIR. FILE is an items.txt, or has a name and a room on
each line, as the AGDS kit's OM asks for them. A game in DIR gives the defaults.`,
		Example: "  phosphor agi make-items items.txt -o games/ruby",
	}
	keyFlag(command, &options.Key, "hide the file with `KEY`")
	wholeFlag(command, "max-object", "allow screen objects up to number `N`", 8, func(n int) { options.MaxObject = new(uint8(n)) })
	return withMake(&options, kit.MakeItems, command)
}

func withMake(options *kit.MakeOptions, write func(path, folder string, options kit.MakeOptions) error, command *cobra.Command) *cobra.Command {
	folder := command.Flags().StringP("output", "o", "", "write in the folder `DIR`")
	codePageFlag(command, &options.CodePage)
	command.Args = needArgs("FILE")
	command.RunE = func(command *cobra.Command, args []string) error {
		if *folder == "" {
			return usageError{errors.New(command.Name() + " needs -o DIR")}
		}
		return write(args[0], *folder, *options)
	}
	return command
}
