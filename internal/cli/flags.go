package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"phosphor/internal/console"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/playtest"
)

// gameFlags are the flags of every command that boots a game.
type gameFlags struct {
	seed     uint64
	settings settings
}

// register adds --seed and --set, and lists the systems' options in the help.
func (f *gameFlags) register(command *cobra.Command, systems []console.System) {
	f.settings = settings{}
	command.Flags().Func("seed", "start the game's random numbers from `N`", func(text string) (err error) {
		f.seed, err = parseWhole(text, 64)
		return err
	})
	command.Flags().Var(f.settings, "set", "set one of the machine's options; may be repeated")
	command.Long += optionsHelp(systems)
}

// setup is what the flags say, to be laid over what a script states.
func (f *gameFlags) setup(command *cobra.Command) playtest.Setup {
	setup := playtest.Setup{Settings: f.settings}
	if command.Flags().Changed("seed") {
		setup.Seed = &f.seed
	}
	return setup
}

// open finds the game at path, and checks the settings against its system.
func (f *gameFlags) open(path string, catalog loader.Catalog) (loader.Opened, error) {
	opened, err := catalog.Open(path)
	if err != nil {
		return opened, err
	}
	return opened, f.check(opened.System)
}

// openToPlay is open for a command that can make do with an earlier build's parts.
func (f *gameFlags) openToPlay(command *cobra.Command, path string, catalog loader.Catalog) (loader.Opened, error) {
	opened, warnings, err := catalog.OpenToPlay(path)
	if err != nil {
		return opened, err
	}
	say(command.ErrOrStderr(), render(warnings))
	return opened, f.check(opened.System)
}

func (f *gameFlags) check(system console.System) error {
	if err := system.CheckOptions(f.settings); err != nil {
		return usageError{fmt.Errorf("--set: %w", err)}
	}
	return nil
}

func optionsHelp(systems []console.System) string {
	var help strings.Builder
	for _, system := range systems {
		if len(system.Options) > 0 {
			fmt.Fprintf(&help, "\n\nOptions of %s games, for --set:", system.Name)
		}
		for _, option := range system.Options {
			values := cmp.Or(strings.Join(option.Values, "|"), "VALUE")
			fmt.Fprintf(&help, "\n  %s=%s\n      %s", option.Name, values, option.Help)
		}
	}
	return help.String()
}

// settings is the value of --set. Unlike pflag's own maps, it leaves commas alone.
type settings map[string]string

func (s settings) Set(text string) error {
	key, value, ok := strings.Cut(text, "=")
	if !ok || key == "" {
		return errors.New("expected KEY=VALUE")
	}
	s[key] = value
	return nil
}

func (settings) String() string { return "" }
func (settings) Type() string   { return "KEY=VALUE" }

// serverFlags are the flags of every command that serves a page.
func serverFlags(command *cobra.Command, port *int, noOpen *bool) {
	wholeFlag(command, "port", "listen on port `N`; 0, the default, takes any free one", 16, func(n int) { *port = n })
	command.Flags().BoolVar(noOpen, "no-open", false, "print the address and open no browser")
}

// wholeFlag adds a flag for a number of at most the given bits.
func wholeFlag(command *cobra.Command, name, usage string, bits int, set func(int)) {
	command.Flags().Func(name, usage, func(text string) error {
		n, err := parseWhole(text, bits)
		set(int(n))
		return err
	})
}

// countFlag adds a number whose default is its present value.
func countFlag(command *cobra.Command, value *int, name, usage string) {
	wholeFlag(command, name, usage+" (default "+strconv.Itoa(*value)+")", 30, func(n int) { *value = n })
}

// parseWhole reads a flag's number of at most the given bits. It is always
// decimal, where pflag would take 010 for eight.
func parseWhole(text string, bits int) (uint64, error) {
	n, err := strconv.ParseUint(text, 10, bits)
	if err != nil {
		return 0, fmt.Errorf("expected a whole number from 0 to %d", ^uint64(0)>>(64-bits))
	}
	return n, nil
}
