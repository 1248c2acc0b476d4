//go:build linux

package cli

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"phosphor/internal/host/hosttest"
)

func TestPlayUsage(t *testing.T) { runScripts(t, "testdata/play") }

func TestPlayResumesAfterASignal(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	game, tools := t.TempDir(), t.TempDir()
	must(os.WriteFile(filepath.Join(game, hosttest.GameFile), []byte("Toy"), 0o600))
	// The stand-in for a browser chatters, and then passes its URL on through a pipe.
	opened := filepath.Join(tools, "opened")
	must(syscall.Mkfifo(opened, 0o600))
	must(os.WriteFile(filepath.Join(tools, "xdg-open"), []byte("#!/bin/sh\necho chatter\necho \"$1\" > \"${0%/*}/opened\"\n"), 0o700))
	t.Setenv("PATH", tools+":"+os.Getenv("PATH"))
	t.Setenv("PHOSPHOR_DATA", t.TempDir())

	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP) // or a test under nohup would pass that on
	for i, sent := range []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		var stderr strings.Builder
		command := exec.CommandContext(t.Context(), "phosphor", "play", game)
		command.Stderr = &stderr
		pipe, err := command.StdoutPipe()
		must(err)
		must(command.Start())
		stdout := bufio.NewReader(pipe)
		url, err := stdout.ReadString('\n')
		must(err)
		if given, err := os.ReadFile(opened); err != nil || string(given) != url {
			t.Fatalf("the browser got %q (%v), want %q", given, err, url)
		}

		socket, _, err := websocket.Dial(t.Context(), strings.TrimSpace(url)+"socket", nil)
		must(err)
		must(socket.Write(t.Context(), websocket.MessageText, []byte(`{"type":"play","frames":2,"input":[{"key":"press x"}]}`)))
		_, answer, err := socket.Read(t.Context())
		must(err)
		if want := "Toy\\n\\u003e " + strings.Repeat("x", i+1) + "\\n"; !strings.Contains(string(answer), want) {
			t.Errorf("run %d shows %.200q, want %q", i+1, answer, want)
		}

		must(command.Process.Signal(sent))
		if i == 0 { // an impatient user goes on until the program has ended
			go func() {
				for command.Process.Signal(sent) == nil {
					time.Sleep(200 * time.Microsecond)
				}
			}()
		}
		rest, err := io.ReadAll(stdout)
		must(err)
		if err := command.Wait(); i > 0 { // a last Ctrl+C may come after the saving
			must(err)
		}
		must(socket.CloseNow())
		if len(rest) > 0 || !strings.Contains(stderr.String(), "Saved games: "+os.Getenv("PHOSPHOR_DATA")) {
			t.Errorf("after the URL came %q, and on standard error %q", rest, stderr.String())
		}
	}
}
