package harduse

import (
	"maps"
	"strings"
	"testing"
)

// writers has each flag that names a file to write, as OUT.
var writers = []string{
	"run a.bas --screenshot OUT", "run a.bas --gif OUT", "run a.bas --wav OUT", "test game --run apple --junit OUT",
	"build a.asm -o OUT", "build biplane -o OUT", "m68k asm a.asm -o OUT", "m68k asm a.asm -l OUT", "m68k asm a.asm -s OUT",
	"agi get built view 0 -o OUT", "agi convert a.snd -o OUT", "agi png built view 0 -o OUT", "agi gif built view 0 -o OUT", "agi wav a.snd -o OUT",
	"agi words built -o OUT", "agi words built --order number -o OUT", "agi words built --order kit -o OUT", "agi items built -o OUT", "agi po built -o OUT",
	"snakes open noodle -o OUT", "snakes evolve noodle --generations 0 --steps 5 --fresh -o OUT",
	"snakes tournament noodle cobra --fights 2 --csv OUT", "snakes tournament noodle cobra --fights 2 --shard 1/1 -o OUT", "snakes merge a.json --csv OUT",
}

func newDeskOfSources(t *testing.T) *desk {
	d := newDesk(t)
	d.put(files{"a.bas": "10 PRINT 1", "a.asm": counter, "a.snd": "voice 1 A4:3\n", "a.snake": fang, "a.bin": "NqNu", "b.asm": " incbin a.bin\n", "password.txt": password})
	d.run("new agi game", "build game -o built", "snakes tournament noodle cobra --fights 2 --shard 1/1 -o a.json", "agi png built view 0 -o a.png")
	return d
}

func TestNoOutputReplacesASource(t *testing.T) {
	t.Parallel()
	d := newDeskOfSources(t)
	before := d.files()
	lines := []string{
		"agi png a.png -o a.png --scale 2", "agi convert a.snd -o ./a.snd", "agi get built sound 1 --raw -o a.snd", "agi get built view 0 -o built/VOL.0",
		"build a.asm -o a.png", "build a.asm -o a.asm", "build b.asm -o a.bin", "m68k asm b.asm -o a.bin", "build a.asm -o game/phosphor.toml",
	}
	for _, line := range append([]string{
		"play a.bas --no-open --record OUT", "export game -o OUT", "m68k disasm a.bin -o OUT", "snakes lock a.snake -o OUT" + unlock, "snakes private a.snake -o OUT" + unlock,
	}, writers...) {
		lines = append(lines, strings.Replace(line, "OUT", "a.bas", 1))
	}
	for _, line := range lines {
		if ended := d.finish(capped(d.command(line))); ended.status != 1 || !strings.Contains(ended.stderr, "choose another name") {
			t.Errorf("phosphor %s: %v", line, ended)
		}
	}
	if !maps.Equal(before, d.files()) {
		t.Error("the files have changed")
	}
}

func TestAnOutputOfAnyNameCanBeWrittenAgain(t *testing.T) {
	t.Parallel()
	d := newDeskOfSources(t)
	for _, line := range writers {
		d.write("out.tmp", "")
		line = strings.Replace(line, "OUT", "out.tmp", 1)
		if d.run(line, line); d.read("out.tmp") == "" {
			t.Errorf("phosphor %s wrote nothing", line)
		}
	}
}

func TestTwoOutputsCannotShareAFile(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write("a.asm", counter)
	if ended := d.finish(d.command("m68k asm a.asm -o o.bin -l ./o.bin")); ended.status != 1 || !strings.Contains(ended.stderr, "two outputs") || len(d.files()) != 1 {
		t.Error(ended)
	}
	d.run("m68k asm a.asm -o /dev/null -l /dev/null")
}

func TestAMissingFileIsWordedAlike(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	for _, line := range []string{
		"run no.x", "m68k disasm no.x", "biplane verify no.x", "run ready --script no.x", "play ready --no-open --replay no.x", "agi trace lesson no.x --cycles 1",
		"agi make-words no.x -o out", "agi translate lesson no.x -o out", "snakes merge no.x", "snakes lock no.x -o out", "snakes open noodle --password-file no.x",
	} {
		if ended := d.finish(d.command(line)); ended.status != 1 || !strings.Contains(ended.stderr, "no.x: no such file") || strings.Contains(ended.stderr, "open no.x") {
			t.Errorf("phosphor %s: %v", line, ended)
		}
	}
}
