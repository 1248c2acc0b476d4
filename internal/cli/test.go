package cli

import (
	"errors"
	"regexp"

	"github.com/spf13/cobra"

	"phosphor/internal/host/loader"
	"phosphor/internal/host/suite"
)

func newTest(catalog loader.Catalog) *cobra.Command {
	var game gameFlags
	var options suite.Options
	command := &cobra.Command{
		Use:   "test [PATH]",
		Short: "Run a game's playtests",
		Long: `Run the .play files in the tests folder of a project, a game or a bundled example.
PATH is the current folder unless you name another, or one .play file.

A failure shows the script's line, what was expected and what was there, and
leaves a screenshot. Your saved games are neither read nor written.`,
		Example: `  phosphor test
  phosphor test lighthouse --cover
  phosphor test tests/door.play --update
  phosphor test --junit report.xml -o results`,
		Args: optionalArg("PATH"),
		RunE: func(command *cobra.Command, args []string) error {
			if options.Timeout <= 0 {
				return usageError{errors.New("--timeout must be more than 0")}
			}
			tests, err := suite.Open(catalog, append(args, ".")[0])
			if err != nil {
				return err
			}
			if err := game.check(tests.Game.System); err != nil {
				return err
			}
			options.Setup, options.Stdout = game.setup(command), command.OutOrStdout()
			ctx, stop := untilStopped(command, endsAtOnce)
			defer stop()
			return tests.Run(ctx, options)
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.Func("run", "run only the tests whose names match the regular expression `PATTERN`", func(text string) (err error) {
		options.Only, err = regexp.Compile(text)
		return err
	})
	flags.BoolVar(&options.Cover, "cover", false, "report the lines and phrases that no test reaches")
	flags.BoolVar(&options.Update, "update", false, "create or refresh the pictures that expect screen names")
	flags.StringVar(&options.JUnit, "junit", "", "write a JUnit report to `F.xml`")
	flags.StringVarP(&options.Out, "out", "o", "", "write screenshots and coverage to `DIR`, not to a temporary folder")
	flags.DurationVar(&options.Timeout, "timeout", suite.DefaultTimeout, "fail a test that takes longer than `TIME`")
	game.register(command, catalog.Systems)
	return command
}
