package main

import (
	"regexp"
	"strings"
	"testing"

	"phosphor/internal/cli"
)

func printedBy(t *testing.T, args ...string) string {
	var stdout, stderr strings.Builder
	if status := cli.Main(t.Context(), args, nil, &stdout, &stderr, catalog()); status != 0 {
		t.Fatalf("phosphor %q: status %d: %s", args, status, &stderr)
	}
	return stdout.String()
}

func TestEveryCommandHasExamples(t *testing.T) {
	listed := regexp.MustCompile(`(?m)^  (\S+) `)
	for queue := [][]string{{}}; len(queue) > 0; queue = queue[1:] {
		words := queue[0]
		help := printedBy(t, append(words[:len(words):len(words)], "--help")...)
		_, list, _ := strings.Cut(help, "Available Commands:\n")
		list, _, _ = strings.Cut(list, "\n\n")
		for _, match := range listed.FindAllStringSubmatch(list, -1) {
			if name := match[1]; name != "help" && name != "completion" {
				queue = append(queue, append(words[:len(words):len(words)], name))
			}
		}
		if _, examples, _ := strings.Cut(help, "Examples:\n"); !strings.Contains(examples, "phosphor "+strings.Join(words, " ")) {
			t.Errorf("phosphor %s has no example", strings.Join(words, " "))
		}
	}
}

func TestTheShellCompletes(t *testing.T) {
	for typed, want := range map[string]string{"new b": "basic\n", "play ligh": "lighthouse\t", "run x --set ": "dialect=c128\t", "sna": "snakes\t"} {
		if got := printedBy(t, append([]string{"__complete"}, strings.Split(typed, " ")...)...); !strings.Contains(got, want) {
			t.Errorf("%q is completed by %q, want %q", typed, got, want)
		}
	}
}

func TestVersion(t *testing.T) {
	if command, flag := printedBy(t, "version"), printedBy(t, "--version"); command != flag || !strings.HasPrefix(flag, "phosphor version ") {
		t.Errorf("the command gives %q, and the flag %q", command, flag)
	}
}
