package harduse

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// refusal is an input past a limit of docs/limits.md.
type refusal struct {
	// line is the command. "game" in it is a new AGI project, and "built" its build.
	line, file string
	// content fills the file; with none, the file has 64 GB.
	content func() string
	says    string
}

// capped gives a command 1 GB of memory and 20 seconds of processor time.
func capped(command *exec.Cmd) *exec.Cmd {
	command.Path = "/bin/sh"
	command.Args = append([]string{"sh", "-c", `ulimit -d 1000000 && ulimit -t 20 && exec "$@"`, "sh"}, command.Args...)
	return command
}

func TestInputPastALimitIsRefused(t *testing.T) {
	t.Parallel()
	template := newDesk(t)
	template.run("new agi game", "build game -o built", "snakes open noodle -o noodle.snake")
	template.put(files{stdin: "", "input.bas": "10 INPUT A$", "nop.asm": " nop", "screen.play": "expect screen a.png"})
	template.put(files{"sprite.bas": `SPRSAV "a.png", 1`, "game/empty.lgh": ""})
	template.put(adventure("slow", slowEgo, ""))
	projects := template.files()
	for _, r := range refusals {
		t.Run(r.line+" "+r.says, func(t *testing.T) {
			t.Parallel()
			d := newDesk(t)
			d.put(projects)
			switch {
			case r.content != nil:
				d.write(r.file, r.content())
			case r.file != "":
				d.write(r.file, projects[r.file])
				d.must(os.Truncate(d.path(r.file), 64<<30))
			}
			command := capped(d.command(r.line))
			command.Stdin = strings.NewReader(d.read(stdin))
			d.wantRefusal(command, r.says)
		})
	}
}

func TestTooManyFilesAreRefused(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		line, name string
		count      int
		says       string
	}{
		{"run many", "many/№/a", 5001, "5000 folders"},
		{"run lesson --saves many", "many/№", 1025, "1024 files"},
		{"build a.bas -o built", "many/№", 50_001, "50000 files"},
		{"run many", "many/№.snake", 10_001, "10000 snake files"},
		{"snakes tournament many", "many/№.snake", 1001, "1000 snakes"},
		{"snakes evolve many", "many/№.snake", 65, "64 opponents"},
	} {
		t.Run(c.line+" "+c.says, func(t *testing.T) {
			t.Parallel()
			d := newDesk(t)
			d.write("a.bas", `INPUT A$: SPRSAV "many/" + A$, 1`)
			d.crowd(c.name, c.count)
			d.wantRefusal(capped(d.command(c.line)), c.says)
		})
	}
}

func (d *desk) wantRefusal(command *exec.Cmd, says string) {
	d.Helper()
	ended := d.finish(command)
	if said := ended.stdout + ended.stderr; ended.status != 1 || !strings.Contains(said, says) || len(said) > 1<<20 {
		d.Errorf("want a short refusal that says %q, and got %d bytes with %v", says, len(said), ended)
	}
}

// crowd makes empty files. "№" in the name counts them.
func (d *desk) crowd(name string, count int) {
	for each := range strings.Lines(times("", count, name+"\n", "")()) {
		d.write(strings.TrimSpace(each), "")
	}
}

func TestFilesThatAreTooLargeTogetherAreRefused(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		source, line, says string
		each               int64
	}{
		{"a.bas", `SPRSAV "№.png", 1`, "64 MB", 13 << 20},
		{"a.asm", " incbin №.png,0,2", "512 MB", 103 << 20},
	} {
		const count = 5
		d := newDesk(t)
		d.write(c.source, times("", count, c.line+"\n", "")())
		for n := range count {
			name := fmt.Sprint(n+1, ".png")
			d.write(name, vastPNG())
			d.must(os.Truncate(d.path(name), c.each))
		}
		d.wantRefusal(capped(d.command("build -o built "+c.source)), c.says)
	}
}

func TestAGameThatIsVastAsTextIsNotExtracted(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.put(adventure("game", "", ""))
	for number := range 200 {
		d.write(fmt.Sprintf("game/views/%03d.view", number), times("loop 0\n", 128, "blank 255x255\n", "")())
	}
	d.run("build game -o built")
	d.wantRefusal(capped(d.command("extract built -o text")), "256 MB")
}

func TestAFlagPastItsRangeIsWrongUsage(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	for line, says := range map[string]string{
		"snakes tournament noodle cobra --fights 1000001": "1000000",
		"snakes tournament noodle cobra --shard 1/10001":  "10000",
		"snakes fight noodle cobra --steps 1000001":       "1000000",
		"snakes fight noodle cobra --size 51":             "50",
	} {
		if ended := d.finish(capped(d.command(line))); ended.status != 2 || !strings.Contains(ended.stderr, says) {
			t.Errorf("phosphor %s: %v", line, ended)
		}
	}
}
