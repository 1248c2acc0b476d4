package main

import (
	"os"
	"strings"
	"testing"

	"phosphor/internal/cli"
	"phosphor/internal/machine/snakes/snaketest"
	"phosphor/internal/must"
)

func inFolderOfSnakes(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	must.Pass(t, os.Mkdir("club", 0o700))
	for name, text := range files {
		must.Pass(t, os.WriteFile(name, []byte(text), 0o600))
	}
}

func TestSnakesCommands(t *testing.T) {
	inFolderOfSnakes(t, map[string]string{
		"club/h.snake": snaketest.Hunter, "club/B.SNAKE": snaketest.Blank, "club/._h.snake": "\x00", "club/notes.txt": "",
		"bad.snake": "snake 1\nname Bad\ncard all ^ Q\n",
	})
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"fight club/h.snake club/B.SNAKE --seed 2 --count 2 --json", 0, `{"seed":2,"lengths":[20,0],"steps":169}` + "\n" + `{"seed":3,"lengths":[20,0],"steps":99}` + "\n"},
		{"fight club/h.snake club/h.snake club/h.snake club/h.snake --seed 2 --json", 0, `{"seed":2,"lengths":[15,25,0,0],"steps":401}`},
		{"fight club/h.snake NOODLE --count 1000", 0, "852    139       9"},
		{"fight noodle noodle --size 5 --length 2 --steps 1 --seed 18446744073709551615 --json", 0, `{"seed":18446744073709551615,"lengths":[2,2],"steps":1}`},
		{"fight noodle noodle --seed 18446744073709551615 --count 2", 2, "past the last seed"},
		{"fight noodle", 2, "two to four snakes"},
		{"fight noodle noodle --length 13", 2, "from 2 to 12"},
		{"fight bad.snake noodle", 1, `bad.snake:3:12: unknown cell "Q"`},
		{"fight nobody noodle", 1, "nobody: there is no such file or bundled snake"},
		{"fight club noodle", 1, "club: this is a folder"},
		{"tournament club --fights 1000 --csv -", 0, "1,Hunter,,h.snake,"},
		{"tournament club ladder --fights 1", 0, "Basilisk"},
		{"tournament club/h.snake", 1, "from 2 to 1000 snakes, not 1"},
		{"tournament club --shard 3/2", 2, "expected i/n"},
		{"tournament club --csv nowhere/a.csv", 1, "cannot write nowhere/a.csv"},
		{"tournament --csv club/h.snake club", 1, "club/h.snake is not"},
		{"merge bad.snake", 1, "bad.snake: this is not a whole file"},
		{"lock club/h.snake -o locked.snake", 1, "--password-file"},
		{"lock club/h.snake -o locked.snake --password-file -", 0, "Locked"},
		{"fight locked.snake noodle --json", 0, `"lengths":[20,0],"steps":108`},
		{"open locked.snake --password-file bad.snake", 1, "locked.snake: the password is wrong"},
		{"evolve noodle --from locked.snake", 1, "the snake is locked"},
		{"evolve noodle -o bad.snake", 1, "bad.snake: the file exists"},
		{"evolve" + strings.Repeat(" noodle", 65), 1, "1 to 64 opponents"},
		{"open sniffer", 0, "; bite"},
		{"arena bad.snake --no-open", 1, "bad.snake: the file is not an arena's data"},
	} {
		var output, messages strings.Builder
		status := cli.Main(t.Context(), strings.Fields("snakes "+c.args), strings.NewReader("correct horse\n"), &output, &messages, catalog())
		if got := []string{output.String(), messages.String()}[min(c.status, 1)]; status != c.status || !strings.Contains(got, c.want) {
			t.Errorf("snakes %s: status %d\n%s%s", c.args, status, &output, &messages)
		}
	}
}
