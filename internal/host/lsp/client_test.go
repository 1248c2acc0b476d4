package lsp_test

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"phosphor/internal/authoring"
	"phosphor/internal/host/fileuri"
	"phosphor/internal/host/framing"
	"phosphor/internal/host/lsp"
	"phosphor/internal/machine/agi/language"
)

// client is an editor at the other end of two pipes. In the texts that it sends
// and expects, ROOT stands for the address of its folder.
type client struct {
	t        *testing.T
	folder   string
	input    io.WriteCloser
	received chan string
	ended    chan error
	lastID   int
}

func start(t *testing.T, files map[string]string, toolchains ...authoring.Toolchain) *client {
	t.Helper()
	serverIn, input := io.Pipe()
	output, serverOut := io.Pipe()
	c := &client{t: t, folder: filepath.Join(t.TempDir(), "мои games"), input: input, received: make(chan string, 1000), ended: make(chan error, 1)}
	for name, text := range files {
		c.save(name, text)
	}
	go func() {
		c.ended <- lsp.Serve(serverIn, serverOut, append(toolchains, language.Toolchain()))
		serverOut.Close()
	}()
	go func() {
		defer close(c.received)
		for message, err := range framing.Messages(output, lsp.MaxMessageSize) {
			if err != nil {
				t.Error(err)
			}
			c.received <- strings.ReplaceAll(string(message), c.root(), "ROOT")
		}
	}()
	t.Cleanup(func() {
		input.Close()
		for message := range c.received {
			t.Log("unread:", message)
		}
	})
	return c
}

func (c *client) root() string { return fileuri.Of(c.folder) }

func (c *client) save(name, text string) {
	c.t.Helper()
	path := filepath.Join(c.folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		c.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		c.t.Fatal(err)
	}
}

func frame(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

func (c *client) write(raw string) {
	c.t.Helper()
	if _, err := io.WriteString(c.input, raw); err != nil {
		c.t.Fatal(err)
	}
}

func (c *client) send(body string) { c.write(frame(strings.ReplaceAll(body, "ROOT", c.root()))) }

func (c *client) notify(method, params string) {
	c.send(fmt.Sprintf(`{"jsonrpc":"2.0","method":%q,"params":%s}`, method, params))
}

// await returns the next message that holds a text.
func (c *client) await(text string) string {
	c.t.Helper()
	for patience := time.After(20 * time.Second); ; {
		select {
		case message, open := <-c.received:
			if !open {
				c.t.Fatalf("the server ended before it sent %s: %v", text, <-c.ended)
			}
			if strings.Contains(message, text) {
				return message
			}
		case <-patience:
			c.t.Fatalf("the server never sent %s", text)
		}
	}
}

func (c *client) expect(message string, parts ...string) {
	c.t.Helper()
	for _, part := range parts {
		if !strings.Contains(message, part) {
			c.t.Errorf("%.1500s\nlacks %s", message, part)
		}
	}
}

// request expects a reply that holds some texts.
func (c *client) request(method, params string, parts ...string) {
	c.t.Helper()
	c.lastID++
	c.send(fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`, c.lastID, method, params))
	c.expect(c.await(fmt.Sprintf(`"id":%d,`, c.lastID)), parts...)
}

func (c *client) initialize(capabilities string, parts ...string) *client {
	c.t.Helper()
	c.request("initialize", `{"capabilities":`+capabilities+`}`, parts...)
	return c
}

// diagnostics expects the next for a file to hold some texts.
func (c *client) diagnostics(name string, parts ...string) {
	c.t.Helper()
	c.expect(c.await(`],"uri":"ROOT/`+name+`"`), parts...)
}

func (c *client) open(name, text string, diagnostics ...string) {
	c.t.Helper()
	quoted, _ := json.Marshal(text)
	c.notify("textDocument/didOpen", fmt.Sprintf(`{"textDocument":{"uri":"ROOT/%s","version":1,"text":%s}}`, name, quoted))
	c.diagnostics(name, diagnostics...)
}

func document(name string) string { return fmt.Sprintf(`{"textDocument":{"uri":"ROOT/%s"}}`, name) }

// at gives the parameters for a position, and any more.
func at(name string, line, character int, more ...string) string {
	return fmt.Sprintf(`{"textDocument":{"uri":"ROOT/%s"},"position":{"line":%d,"character":%d}%s}`, name, line, character, strings.Join(more, ""))
}

func span(line, start, end int) string {
	return fmt.Sprintf(`{"start":{"line":%d,"character":%d},"end":{"line":%[1]d,"character":%[3]d}}`, line, start, end)
}
