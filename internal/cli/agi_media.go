package cli

import (
	"github.com/spf13/cobra"

	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/loader"
	"phosphor/internal/machine/agi/sound"
	"phosphor/internal/tool/kit"
)

func newAGIPNG(catalog loader.Catalog) *cobra.Command {
	return withImage(catalog, atomicfile.PNG, kit.Resource.PNG, &cobra.Command{
		Use:   "png (FILE | GAME KIND N) -o OUT",
		Short: "Draw a picture, or a view's sheet, as a PNG",
		Long: `Draw a picture, or a view with a row of cels for each loop. FILE is a .pic or a
.view file, and GAME a game or a project.

Without --scale the image has the game's own pixels, and a view's sheet can be
painted on and used as a source.`,
		Example: `  phosphor agi png pictures/001-hall.pic -o hall.png --scale 3
  phosphor agi png games/ruby picture 3 -o bands.png --priority
  phosphor agi png games/ruby view 0 -o hero.png`,
	})
}

func newAGIGIF(catalog loader.Catalog) *cobra.Command {
	return withImage(catalog, atomicfile.GIF, kit.Resource.GIF, &cobra.Command{
		Use:   "gif (FILE | GAME KIND N) -o OUT",
		Short: "Animate a view, or the drawing of a picture, as a GIF",
		Long: `Show a picture being drawn, or all of a view's loops running side by side. FILE is
a .pic, .view or .png file, and GAME a game or a project.`,
		Example: `  phosphor agi gif views/000-hero.view -o hero.gif --scale 4
  phosphor agi gif games/ruby picture 3 -o drawing.gif --scale 2`,
	})
}

func withImage(catalog loader.Catalog, kind atomicfile.Kind, show func(kit.Resource, kit.ImageOptions) ([]byte, error), command *cobra.Command) *cobra.Command {
	var options kit.ImageOptions
	command.Flags().BoolVar(&options.Priority, "priority", false, "show a picture's priorities and control lines")
	wholeFlag(command, "scale", "make each pixel `N` tall and twice as wide, as on a monitor", 5, func(n int) { options.Scale = n })
	return withResource(catalog, command, &kind, func(found kit.Resource, output string) error {
		file, err := show(found, options)
		if err != nil {
			return err
		}
		return deliver(command, output, file)
	})
}

func newAGIWAV(catalog loader.Catalog) *cobra.Command {
	command := &cobra.Command{
		Use:   "wav (FILE | GAME sound N) -o OUT",
		Short: "Play a sound into a WAV file",
		Long:  "Play a sound as the game would. FILE is a .snd or a .mid file, and GAME a game or\na project.",
		Example: `  phosphor agi wav sounds/001-theme.snd -o theme.wav
  phosphor agi wav games/ruby sound 1 -o beeps.wav --speaker`,
	}
	speaker := command.Flags().Bool("speaker", false, "play voice 1 alone, on the PC speaker")
	return withResource(catalog, command, &atomicfile.WAV, func(found kit.Resource, output string) error {
		if *speaker {
			return found.SaveWAV(output, sound.Speaker)
		}
		return found.SaveWAV(output, sound.Tandy)
	})
}

func newAGIConvert(catalog loader.Catalog) *cobra.Command {
	command := &cobra.Command{
		Use:   "convert (FILE | GAME KIND N) -o OUT",
		Short: "Turn MIDI into notes, a PNG into a view, and the reverse",
		Long:  "Write a resource as another type of file.\n\n" + fileTypesHelp,
		Example: `  phosphor agi convert theme.mid -o sounds/001-theme.snd
  phosphor agi convert sounds/001-theme.snd -o theme.mid
  phosphor agi convert hero.png -o views/000-hero.view
  phosphor agi convert hall.png -o pictures/001-hall.pic`,
	}
	return withResource(catalog, command, nil, func(found kit.Resource, output string) error {
		file, err := found.Encode(output, kit.FileOptions{})
		if err != nil {
			return err
		}
		return deliver(command, output, file)
	})
}
