package harduse

import (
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

func TestAnEndlessUploadIsRefused(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.receive(capped(d.command("snakes arena --no-open")), func(v *visitor) {
		v.signIn("accounts")
		request, err := http.NewRequestWithContext(v, http.MethodPost, v.address+"api/snakes", endless())
		if err != nil {
			v.err = err
			return
		}
		request.Header.Set("Authorization", "Bearer "+v.token)
		// The server may hang up before its answer has been read.
		if response, err := http.DefaultClient.Do(request); err == nil {
			if _ = response.Body.Close(); response.StatusCode != http.StatusRequestEntityTooLarge {
				t.Errorf("the answer is %s", response.Status)
			}
		}
		v.signIn("session")
	})
}

func TestAnEndlessRequestEndsOnlyItsSocket(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.receive(capped(d.command("play lesson --no-open")), func(v *visitor) {
		if v.ask(`{"type": "hello"}`); v.err != nil {
			return
		}
		v.socket.CloseRead(v)
		message, err := v.socket.Writer(v, websocket.MessageText)
		if v.err = err; err == nil {
			_, _ = io.Copy(message, endless()) // until the server hangs up
		}
		_, v.socket = v.socket.CloseNow(), nil
		if head := v.ask(`{"type": "play", "frames": 1}`); head.Frame != 1 {
			t.Errorf("the next page got %+v", head)
		}
	})
}
