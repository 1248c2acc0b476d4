//go:build unix

package manual

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"

	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/studio/studiotest"
	"phosphor/internal/must"
)

var program string

var build = sync.OnceValue(func() error {
	if output, err := exec.Command("go", "build", "-o", program, "phosphor/cmd/phosphor").CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return nil
})

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "phosphor-manual-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	program = filepath.Join(folder, "phosphor")
	pagetest.Main(m)
}

// A shell is a reader's terminal, in a new folder. It has Phosphor, and a few programs that handle files.
type shell struct {
	*testing.T
	runner      *interp.Runner
	environment []string
}

func newShell(t *testing.T) *shell {
	must.Pass(t, build())
	root, err := filepath.Abs(checkout)
	must.Pass(t, err)
	s := &shell{T: t, environment: append(os.Environ(), "PHOSPHOR_DATA="+t.TempDir(), "TMPDIR="+t.TempDir())}
	s.runner, err = interp.New(interp.Dir(t.TempDir()), interp.ExecHandlers(s.dispatch),
		interp.Env(expand.ListEnviron("PATH="+os.Getenv("PATH"), "HOME="+t.TempDir(), "checkout="+root)))
	must.Pass(t, err)
	s.runner.Reset()
	return s
}

// try runs a line, and gives all that it printed.
func (s *shell) try(line, input string) (string, error) {
	script, err := syntax.NewParser().Parse(strings.NewReader(line), "")
	if err != nil {
		return "", err
	}
	var printed strings.Builder
	must.Pass(s, interp.StdIO(strings.NewReader(input), &printed, &printed)(s.runner))
	err = s.runner.Run(s.Context(), script)
	return printed.String(), err
}

// run runs a line that must succeed.
func (s *shell) run(format string, args ...any) string {
	s.Helper()
	line := fmt.Sprintf(format, args...)
	printed, err := s.try(line, "")
	if err != nil {
		s.Fatalf("%s: %v\n%s", line, err, printed)
	}
	return printed
}

func (s *shell) path(name string) string { return filepath.Join(s.runner.Dir, name) }

func (s *shell) dispatch(next interp.ExecHandlerFunc) interp.ExecHandlerFunc {
	return func(ctx context.Context, words []string) error {
		switch {
		case slices.Contains([]string{"cat", "cp", "mkdir", "mv"}, words[0]):
			return next(ctx, words)
		case words[0] == "phosphor":
			return s.phosphor(ctx, words[1:])
		case strings.HasPrefix(strings.Join(words, " "), "go run ./cmd/phosphor "):
			return s.phosphor(ctx, words[3:])
		}
		return fmt.Errorf("the test cannot run %s; notRun must say why", words[0])
	}
}

func (s *shell) phosphor(ctx context.Context, args []string) error {
	command, err := parseArguments(args)
	if err != nil {
		return err
	}
	flags, terminal := command.Flags(), interp.HandlerCtx(ctx)
	if flags.Changed("host") || flags.Changed("join") || flags.Changed("open") {
		return errors.New("this would reach beyond the test; notRun must say why")
	}
	if command.Flag("no-open") != nil && !flags.Changed("help") {
		_, stop := s.serve(args...)
		return stop()
	}
	process := s.process(args...)
	process.Stdin, process.Stdout, process.Stderr = terminal.Stdin, terminal.Stdout, terminal.Stderr
	err = process.Run()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return interp.ExitStatus(exit.ExitCode())
	}
	return err
}

func (s *shell) process(args ...string) *exec.Cmd {
	process := exec.Command(program, args...)
	process.Dir, process.Env = s.runner.Dir, s.environment
	return process
}

// serve starts a server, and gives its address once that has answered.
func (s *shell) serve(args ...string) (url string, stop func() error) {
	if args[0] == "studio" {
		studiotest.NeedNPM(s)
	}
	process := s.process(append(slices.Clip(args), "--no-open")...)
	process.Stderr = s.Output()
	stdout, err := process.StdoutPipe()
	must.Pass(s, errors.Join(err, process.Start()))
	stop = sync.OnceValue(func() error { return errors.Join(process.Process.Signal(os.Interrupt), process.Wait()) })
	s.Cleanup(func() { must.Pass(s, stop()) })

	url, _ = bufio.NewReader(stdout).ReadString('\n') // the address is judged next
	url = strings.TrimSpace(url)
	if !strings.HasPrefix(url, "http://127.0.0.1:") {
		s.Fatalf("phosphor %s printed the address %q", strings.Join(args, " "), url)
	}
	response, err := http.Get(url)
	must.Pass(s, err)
	defer response.Body.Close()
	if page, _ := io.ReadAll(response.Body); response.StatusCode != http.StatusOK {
		s.Fatalf("%s answers %s: %s", url, response.Status, page)
	}
	return url, stop
}
