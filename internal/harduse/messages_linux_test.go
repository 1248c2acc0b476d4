package harduse

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"phosphor/internal/host/fileuri"
)

func framed(content string) string {
	return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(content), content)
}

func TestAnEditorsVastMessageIsRefusedAndTheNextAnswered(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	const vast = "Content-Length: 68719476736\r\n\r\n{"
	for _, server := range []struct{ line, limit, next, answer string }{
		{"dap", "4194304", `{"seq": 1, "type": "request", "command": "initialize", "arguments": {}}`, "supportsStepBack"},
		{"lsp", "33554432", `{"id": 1, "method": "initialize", "params": {}}`, "capabilities"},
	} {
		command := capped(d.command(server.line))
		command.Stdin = strings.NewReader(vast + framed(server.next))
		ended := d.finish(command)
		if _, rest, _ := strings.Cut(ended.stdout, server.limit); ended.status != 0 || !strings.Contains(rest, server.answer) {
			t.Errorf("phosphor %s: %v", server.line, ended)
		}
	}
}

func TestAVastDisassemblyIsRefused(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	const request = `{"seq": 1, "type": "request", "command": %q, "arguments": {%s}}`
	command := capped(d.command("dap"))
	command.Stdin = strings.NewReader(framed(fmt.Sprintf(request, "initialize", "")) +
		framed(fmt.Sprintf(request, "launch", `"program": "physics", "stopOnEntry": true`)) +
		framed(fmt.Sprintf(request, "disassemble", `"memoryReference": "0x400", "instructionCount": 2000000000`)))
	if ended := d.finish(command); ended.status != 0 || !strings.Contains(ended.stdout, "10000 instructions") {
		t.Error(ended)
	}
}

func TestAVastFileInAnEditorGetsAnError(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	const open = `{"method": "textDocument/didOpen", "params": {"textDocument": {"uri": %q, "version": 1, "text": "%s"}}}`
	command := capped(d.command("lsp"))
	command.Stdin = strings.NewReader(framed(`{"id": 1, "method": "initialize", "params": {}}`) +
		framed(fmt.Sprintf(open, fileuri.Of(d.path("a.pic")), strings.Repeat(" ", 16<<20+1))))
	if ended := d.finish(command); ended.status != 0 || !strings.Contains(ended.stdout, "limit of 16 MB") {
		t.Error(ended)
	}
}

func endless() io.Reader { return rand.NewChaCha8([32]byte{}) }

// pour sends a message, and returns when the other side has hung up.
func pour(ctx context.Context, socket *websocket.Conn, content io.Reader) {
	hungUp := make(chan struct{})
	go func() {
		defer close(hungUp)
		for err := error(nil); err == nil; {
			_, _, err = socket.Read(ctx)
		}
		_ = socket.CloseNow()
	}()
	if message, err := socket.Writer(ctx, websocket.MessageText); err == nil {
		_, _ = io.Copy(message, content) // an endless one must fail
		_ = message.Close()
	}
	<-hungUp
}

// wantTooLarge posts a body that has no end. The server may hang up before its answer has been read.
func (v *visitor) wantTooLarge(path string) {
	if v.err != nil {
		return
	}
	status, answer := v.try("POST", path, endless())
	if v.err = nil; status != 0 && status != http.StatusRequestEntityTooLarge {
		v.err = fmt.Errorf("%s: %d: %s", path, status, answer)
	}
}

func TestAnEndlessUploadIsRefused(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.serve("snakes arena --no-open", func(v *visitor) {
		v.signIn("accounts")
		v.wantTooLarge("api/snakes")
		v.signIn("session")
	})
}

func TestAnEndlessRequestEndsOnlyItsSocket(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.serve("play lesson --no-open", func(v *visitor) {
		if v.ask(`{"type": "hello"}`); v.err != nil {
			return
		}
		pour(v, v.socket, endless())
		v.socket = nil
		if head := v.ask(`{"type": "play", "frames": 1}`); head.Frame != 1 {
			t.Errorf("the next page got %+v", head)
		}
	})
}
