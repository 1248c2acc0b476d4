package harduse

import (
	"archive/zip"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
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
			ended := d.finish(command)
			if said := ended.stdout + ended.stderr; ended.status != 1 || !strings.Contains(said, r.says) || len(said) > 1<<20 {
				t.Errorf("want a short refusal that says %q, and got %d bytes with %v", r.says, len(said), ended)
			}
		})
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
		if ended := d.finish(capped(d.command("build -o built " + c.source))); ended.status != 1 || !strings.Contains(ended.stderr, c.says) {
			t.Errorf("%s: want a refusal that says %q, and got %v", c.source, c.says, ended)
		}
	}
}

func TestATypedLineThatIsCutGetsAWarning(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write("a.bas", "10 INPUT A$\n20 PRINT \"LENGTH\";LEN(A$)")
	for typed, warns := range map[int]bool{255: false, 256: true} {
		d.write("a.play", times("type ", typed, "x", "\nuntil text \"LENGTH 255\"")())
		ended := d.finish(capped(d.command("run a.bas --script a.play")))
		if ended.status != 0 || strings.Contains(ended.stderr, "limit of 255") != warns {
			t.Errorf("%d characters: %v", typed, ended)
		}
	}
}

func TestAFlagPastItsRangeIsWrongUsage(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	for line, says := range map[string]string{
		"snakes tournament noodle cobra --fights 1000001": "1000000",
		"snakes tournament noodle cobra --shard 1/10001":  "10000",
	} {
		if ended := d.finish(capped(d.command(line))); ended.status != 2 || !strings.Contains(ended.stderr, says) {
			t.Errorf("phosphor %s: %v", line, ended)
		}
	}
}

func text(content string) func() string { return func() string { return content } }

// times repeats the middle, in which "№" counts the rounds from 1.
func times(start string, count int, middle, end string) func() string {
	return func() string {
		var all strings.Builder
		all.WriteString(start)
		for i := range count {
			all.WriteString(strings.ReplaceAll(middle, "№", fmt.Sprint(i+1)))
		}
		return all.String() + end
	}
}

// vastPNG is the start of a small file that claims 30,000 pixels each way.
func vastPNG() string {
	var file strings.Builder
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 1, 1))) // memory takes any write
	const chunk, size, checksum = 12, 16, 29
	data := []byte(file.String())
	copy(data[size:], "\x00\x00\x75\x30\x00\x00\x75\x30")
	sum := crc32.ChecksumIEEE(data[chunk:checksum])
	copy(data[checksum:], []byte{byte(sum >> 24), byte(sum >> 16), byte(sum >> 8), byte(sum)})
	return string(data)
}

// archive lists files that each claim a size. A number ends each name.
func archive(count int, name string, size uint64) func() string {
	return func() string {
		var file strings.Builder
		entries := zip.NewWriter(&file)
		for i := range count {
			_, _ = entries.CreateRaw(&zip.FileHeader{Name: fmt.Sprint(name, i), Method: zip.Deflate, UncompressedSize64: size})
		}
		_ = entries.Close() // memory takes any write
		return file.String()
	}
}
