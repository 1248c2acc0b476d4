package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"phosphor/internal/host/loader"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/tool/kit"
)

const fileTypesHelp = `KIND is logic, picture, view or sound. A file's name says how it holds the
resource: .lgc or .asm for a logic, .pic or .png for a picture, .view or .png for
a view, and .snd or .mid for a sound. Any other file holds the resource's bytes.`

func newAGIGet(catalog loader.Catalog) *cobra.Command {
	var (
		output  string
		options kit.FileOptions
	)
	command := &cobra.Command{
		Use:   "get GAME KIND N",
		Short: "Take one resource out of a game",
		Long:  "Print one resource as source text, or write it to a file.\n\n" + fileTypesHelp,
		Example: `  phosphor agi get games/ruby picture 3
  phosphor agi get games/ruby sound 1 -o theme.mid
  phosphor agi get games/ruby logic 0 --header -o logic.0`,
		Args: needArgs("GAME", "KIND", "N"),
		RunE: func(command *cobra.Command, args []string) error {
			found, err := getResource(catalog, args)
			if err != nil {
				return err
			}
			file, err := found.Encode(output, options)
			if err := cmp.Or(err, kit.CheckOutput(output, kit.KindFor(output, options), args[0])); err != nil {
				return err
			}
			return deliver(command, output, file)
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "", "write to the file `OUT`")
	command.Flags().BoolVar(&options.Raw, "raw", false, "write the bytes, whatever the file's name")
	command.Flags().BoolVar(&options.Header, "header", false, "write the bytes after the 5-byte header of a volume's record")
	keyFlag(command, &options.Key, "write the bytes, with a logic's text hidden by `KEY`")
	return command
}

func newAGIAdd() *cobra.Command { return newAGIPut("add", "Add a resource to a built game", false) }

func newAGIReplace() *cobra.Command {
	return newAGIPut("replace", "Replace a resource in a built game", true)
}

func newAGIPut(name, short string, replace bool) *cobra.Command {
	options := kit.PutOptions{Replace: replace, Volume: resource.AnyVolume}
	command := &cobra.Command{
		Use:   name + " GAME KIND N FILE",
		Short: short,
		Long: short + `. All else in the game stays as it is, and
a change that fails or is interrupted leaves the game playable.

` + fileTypesHelp,
		Example: "  phosphor agi " + name + " games/ruby view 12 bird.png\n  phosphor agi " + name + " games/ruby logic 7 cellar.asm --volume 1",
		Args:    needArgs("GAME", "KIND", "N", "FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			id, err := parseID(args)
			if err != nil {
				return err
			}
			return kit.Put(args[0], id, args[3], options, warnOn(command))
		},
	}
	command.Flags().BoolVar(&options.Raw, "raw", false, "store the file's bytes unchecked, whatever its name")
	keyFlag(command, &options.Key, "the `KEY` that hides the text in a logic's bytes")
	wholeFlag(command, "volume", "store it in volume `N`, not in the first with room", 4, func(n int) { options.Volume = n })
	return command
}

func newAGIRemove() *cobra.Command {
	return &cobra.Command{
		Use:     "remove GAME KIND N",
		Short:   "Remove a resource from a built game",
		Long:    "Take a logic, picture, view or sound out of a built game's directory. Its bytes stay\nin the volume.",
		Example: "  phosphor agi remove games/ruby sound 9",
		Args:    needArgs("GAME", "KIND", "N"),
		RunE: func(_ *cobra.Command, args []string) error {
			id, err := parseID(args)
			if err != nil {
				return err
			}
			return kit.Remove(args[0], id)
		},
	}
}
