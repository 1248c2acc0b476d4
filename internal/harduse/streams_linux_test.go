package harduse

import (
	"cmp"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// printers has each command whose result goes to standard output.
var printers = []string{
	"version", "--version", "--help", "help run", "agi", "completion bash",
	"run game --frames 1 --print v0", "run game --script game/tests/apple.play --text", "run a.bas",
	"test game", "test game --cover -o results", "fmt game", "debug game",
	"agi ls game", "agi ls game --json", "agi get game logic 0", "agi words game", "agi items game", "agi trace game a.keys --cycles 1",
	"m68k disasm a.bin", "biplane scores",
	"snakes fight noodle cobra", "snakes fight noodle cobra --json", "snakes fight noodle cobra --count 9",
	"snakes open noodle", "snakes passport noodle",
	"snakes tournament noodle cobra --fights 2", "snakes tournament noodle cobra --fights 2 --csv -", "snakes tournament noodle cobra --fights 2 --shard 1/2",
}

// A script must not take a result that is cut short for a whole one.
func TestAFullStandardOutputIsAFailure(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.run("new agi game")
	d.put(files{"a.bas": "10 PRINT 1\n", "a.keys": "1\tkey\t13\n", "a.bin": "NqNq", logic: "v40=1;return();"})
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	d.must(err)
	defer full.Close()
	for _, line := range printers {
		command := d.command(line)
		command.Stdout, command.Stdin = full, strings.NewReader("print v0\n")
		if ended := d.finish(command); ended.status != 1 || !strings.Contains(ended.stderr, "no space left") {
			t.Errorf("phosphor %s: %v", line, ended)
		}
	}
}

// As after "| head", the program ends at once and without a word.
func TestAClosedStandardOutputEndsAnEndlessRun(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write("a.bas", "10 PRINT 1: GOTO 10\n")
	for _, line := range []string{"run a.bas", "snakes fight noodle cobra --json --count 1000000000"} {
		reader, writer, err := os.Pipe()
		d.must(err)
		d.must(reader.Close())
		command := capped(d.command(line))
		command.Stdout = writer
		if ended := d.finish(command); !strings.Contains(command.ProcessState.String(), "broken pipe") || ended.stderr != "" {
			t.Errorf("phosphor %s: %v: %v", line, command.ProcessState, ended)
		}
		d.must(writer.Close())
	}
}

func TestALogGetsNoProgressBar(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	for _, line := range []string{
		"snakes tournament noodle cobra --fights 2", "snakes evolve noodle --generations 1 --steps 5", "agi explore lesson --moves 5 -o found",
	} {
		if ended := d.finish(d.command(line)); ended.status != 0 || ended.stderr != "" {
			t.Errorf("phosphor %s: %v", line, ended)
		}
	}
}

func TestASignalCostsARunNoOutput(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write("a.bas", "10 PRINT 1: INPUT A$\n")
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP) // or a test under nohup would pass that on
	for _, sent := range []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		command := d.command("run a.bas --wav a.wav")
		_, err := command.StdinPipe()
		d.must(err)
		stdout, err := command.StdoutPipe()
		d.must(cmp.Or(err, command.Start()))
		_, err = stdout.Read(make([]byte, 1))
		d.must(cmp.Or(err, command.Process.Signal(sent)))
		if err, left := command.Wait(), d.files(); command.ProcessState.ExitCode() != 1 || len(left) != 2 || !strings.HasPrefix(left["a.wav"], "RIFF") {
			t.Errorf("%v: %v, and the files %q", sent, err, slices.Collect(maps.Keys(left)))
		}
		d.must(os.RemoveAll(d.path("a.wav")))
	}
}

func TestAFailedOutputIsReportedOnce(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	if ended := d.finish(d.command("run lesson --frames 600 --wav /dev/full")); ended.status != 1 || strings.Count(ended.stderr, "/dev/full") != 1 {
		t.Error(ended)
	}
}
