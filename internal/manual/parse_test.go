//go:build unix

package manual

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"phosphor/internal/cli"
)

// parseArguments judges what follows "phosphor" as the program would, and runs nothing.
func parseArguments(args []string) (*cobra.Command, error) {
	root := cli.Tree()
	root.SetOut(io.Discard)
	command, rest, err := root.Find(args)
	if err != nil {
		return nil, err
	}
	command.InitDefaultHelpFlag()
	command.InitDefaultVersionFlag()
	if err := command.ParseFlags(rest); err != nil || command.Flags().Changed("help") {
		return command, err
	}
	return command, errors.Join(command.ValidateArgs(command.Flags().Args()), command.ValidateRequiredFlags(), command.ValidateFlagGroups())
}

// parseScript judges each call of Phosphor or of Go in some lines for a shell.
func parseScript(t *testing.T, script string) error {
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return err
	}
	for node := range syntax.Preorder(file) {
		if call, ok := node.(*syntax.CallExpr); ok {
			words, fault := expand.Fields(&expand.Config{ProcSubst: func(*syntax.ProcSubst) (string, error) { return "", nil }}, call.Args...)
			switch err = errors.Join(err, fault); {
			case len(words) > 0 && words[0] == "phosphor":
				_, fault := parseArguments(words[1:])
				err = errors.Join(err, fault)
			case len(words) > 0 && words[0] == "go":
				err = errors.Join(err, findGoTargets(t, words[1:]))
			}
		}
	}
	return err
}

// findGoTargets looks for the packages, tests and benchmarks that a Go command names.
func findGoTargets(t *testing.T, args []string) error {
	var functions []string
	for _, arg := range args {
		if !strings.HasPrefix(arg, "./") || strings.HasSuffix(arg, "...") {
			continue
		}
		sources, _ := filepath.Glob(filepath.Join(checkout, arg, "*.go")) // a bad pattern finds nothing
		if len(sources) == 0 {
			return fmt.Errorf("there is no package %s", arg)
		}
		for _, source := range sources {
			functions = append(functions, regexp.MustCompile(`(?m)^func \w+`).FindAllString(readText(t, source), -1)...)
		}
	}
	for flag, kind := range map[string]string{"-run": "Test", "-bench": "Benchmark", "-fuzz": "Fuzz"} {
		if at := slices.Index(args[:max(len(args)-1, 0)], flag); at >= 0 && args[at+1] != "^$" && len(functions) > 0 {
			wanted := regexp.MustCompile(strings.Split(args[at+1], "/")[0])
			if !slices.ContainsFunc(functions, func(f string) bool { return strings.HasPrefix(f, "func "+kind) && wanted.MatchString(f[len("func "):]) }) {
				return fmt.Errorf("%s %s matches nothing", flag, wanted)
			}
		}
	}
	return nil
}

var (
	placeholder = regexp.MustCompile(`[ \[][A-Z]+\b`)
	flagName    = regexp.MustCompile(`[ \[]--?([a-z][a-z-]*)`)
)

// parseMention judges a command within the text. One that is not whole is a bare
// name, or a form such as "phosphor agi ls GAME".
func parseMention(text string) (whole bool, err error) {
	command, rest, err := cli.Tree().Find(strings.Fields(text)[1:])
	if err != nil || len(rest) == 0 {
		return false, err
	}
	_, namesAFlag := errors.AsType[*pflag.ValueRequiredError](command.ParseFlags(rest))
	if !namesAFlag && !placeholder.MatchString(text) || command.HasSubCommands() {
		return true, nil
	}
	for _, flag := range flagName.FindAllStringSubmatch(text, -1) {
		if name := flag[1]; command.Flag(name) == nil && (len(name) > 1 || command.Flags().ShorthandLookup(name) == nil) {
			return false, fmt.Errorf("there is no flag %s", name)
		}
	}
	return false, nil
}

func TestHelpExamples(t *testing.T) {
	for queue := []*cobra.Command{cli.Tree()}; len(queue) > 0; queue = append(queue[1:], queue[0].Commands()...) {
		if queue[0].Example == "" && !queue[0].HasSubCommands() {
			t.Errorf("%s has no example", queue[0].CommandPath())
		}
		if err := parseScript(t, queue[0].Example); err != nil {
			t.Errorf("the examples of %s: %v", queue[0].CommandPath(), err)
		}
	}
}

func TestWrongCommandsAreNoticed(t *testing.T) {
	for _, line := range []string{
		"phosphor agi list my-game", "phosphor run", "phosphor run a --fames 1", "echo c | phosphor debug a b",
		"source <(phosphor completion bash --colour)", "phosphor play a --replay b --fresh",
		"go test ./internal/nowhere", "go test ./internal/manual -run NoSuchTest", "go test ./internal/manual -bench Links",
	} {
		if parseScript(t, line) == nil {
			t.Errorf("%q passes", line)
		}
	}
	if _, err := parseMention("phosphor debug PATH [--scirpt F]"); err == nil {
		t.Error("a misspelt flag passes")
	}
}
