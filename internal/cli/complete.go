package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"phosphor/internal/console"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/shelf"
	"phosphor/internal/host/workshop"
)

// addBuiltInCommands gives examples to cobra's own commands. They keep the root's output, which must be set by now.
func addBuiltInCommands(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"}) // it has just been added
	examples := map[string]string{
		"bash": "  source <(phosphor completion bash)", "zsh": "  source <(phosphor completion zsh)",
		"fish": "  phosphor completion fish | source", "powershell": "  phosphor completion powershell | Out-String | Invoke-Expression",
	}
	completion.Example = examples["bash"]
	for _, shell := range completion.Commands() {
		shell.Example = examples[shell.Name()]
	}
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Example = "  phosphor help snakes fight"
}

// addCompletions teaches the shell what a command and those under it take, by their usage lines.
func addCompletions(command *cobra.Command, catalog loader.Catalog) {
	_, operands, _ := strings.Cut(command.Use, " ")
	switch first, _, _ := strings.Cut(operands, " "); strings.Trim(first, "[].") {
	case "MACHINE":
		command.ValidArgsFunction = completeFirst(func() []string { return workshop.Machines(catalog) }, true)
	case "PATH":
		command.ValidArgsFunction = completeFirst(func() []string { return exampleNames(catalog) }, false)
	}
	if flag := command.Flags().Lookup("set"); flag != nil {
		_ = command.RegisterFlagCompletionFunc(flag.Name, completeSettings(catalog.Systems)) // the flag is there
	}
	for _, child := range command.Commands() {
		addCompletions(child, catalog)
	}
}

// completeFirst offers words for the first operand. Unless they are all that it
// may be, it leaves an empty one to the shell's files.
func completeFirst(words func() []string, only bool) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 || typed == "" && !only {
			return nil, cobra.ShellCompDirectiveDefault
		}
		return slices.DeleteFunc(words(), func(word string) bool { return !strings.HasPrefix(word, typed) }), cobra.ShellCompDirectiveDefault
	}
}

func exampleNames(catalog loader.Catalog) (names []string) {
	games, _ := shelf.List(catalog.Examples) // a shell has no place for an error
	for _, game := range games {
		names = append(names, game.Name+"\t"+game.Title)
	}
	return names
}

func completeSettings(systems []console.System) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) (settings []string, _ cobra.ShellCompDirective) {
		for _, system := range systems {
			for _, option := range system.Options {
				for _, value := range option.Values {
					settings = append(settings, option.Name+"="+value+"\t"+system.Name)
				}
				if len(option.Values) == 0 {
					settings = append(settings, option.Name+"=\t"+system.Name)
				}
			}
		}
		return settings, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}
}
