package headless

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"phosphor/internal/console"
)

// MaxLineSize is the limit of a line of standard input, in bytes.
const MaxLineSize = 1 << 20

// bufferSize is what a pipe of the system holds. Each read costs a goroutine and a flush.
const bufferSize = 64 << 10

// pipe joins a machine to standard input and output.
type pipe struct {
	machine console.Piped
	// stdout holds text back only while the next line of input is at hand.
	stdout *bufio.Writer
	// lines is nil once there is nothing more to read.
	lines  *bufio.Scanner
	number int
	echoed bool
	// shown is what a terminal has echoed, and the machine is about to.
	shown string
}

func newPipe(ctx context.Context, machine console.Piped, options Options) *pipe {
	machine.Pipe()
	p := &pipe{machine: machine, stdout: bufio.NewWriterSize(options.Stdout, bufferSize), echoed: options.Echoed}
	// Whoever asks for so many frames does not mean to be asked for a key.
	if options.Stdin != nil && (options.Frames == nil || !options.Echoed) {
		p.lines = bufio.NewScanner(input{ctx, options.Stdin, p.stdout})
		p.lines.Buffer(make([]byte, bufferSize), MaxLineSize)
	}
	return p
}

// input shows what has been printed before it waits, and waits only as long as a context lasts.
type input struct {
	ctx     context.Context
	source  io.Reader
	printed *bufio.Writer
}

func (in input) Read(buffer []byte) (int, error) {
	if err := in.printed.Flush(); err != nil {
		return 0, err
	}
	var n int
	read := make(chan error, 1)
	go func() { // nothing interrupts a read
		var err error
		n, err = in.source.Read(buffer)
		read <- err
	}()
	select {
	case <-in.ctx.Done():
		return 0, errors.New("interrupted")
	case err := <-read:
		return n, err
	}
}

func (p *pipe) print(text []byte, status console.Status) error {
	if len(text) > 0 {
		text, p.shown = bytes.TrimPrefix(text, []byte(p.shown)), ""
	}
	if _, err := p.stdout.Write(text); err != nil || status == console.Waiting && p.lines != nil {
		return err
	}
	return p.stdout.Flush()
}

// feed gives the machine a line, and reports whether there was one.
func (p *pipe) feed() (bool, error) {
	if p.lines == nil {
		return false, nil
	}
	if p.number++; !p.lines.Scan() {
		return false, p.end()
	}
	line := p.lines.Text()
	if p.number == 1 {
		line = strings.TrimPrefix(line, "\uFEFF")
	}
	if p.machine.Feed(line); p.echoed {
		p.shown = line + "\n"
	}
	return true, nil
}

func (p *pipe) end() error {
	err := p.lines.Err()
	if p.lines = nil; errors.Is(err, bufio.ErrTooLong) {
		return fmt.Errorf("line %d of standard input is longer than the limit of %d MB", p.number, MaxLineSize>>20)
	}
	return err
}
