package harduse

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/coder/websocket"
)

// visitor stands in for the page of a server. Its first error ends the visit.
type visitor struct {
	context.Context
	address, token string
	// printed is what the command prints after its address.
	printed *bufio.Reader
	client  *http.Client
	socket  *websocket.Conn
	err     error
}

// visit has a visitor come once the command prints its address, and then press
// Ctrl+C. The result, which is for after the command has ended, is the visitor's error.
func (d *desk) visit(command *exec.Cmd, act func(*visitor)) (result func() error) {
	output, printed := io.Pipe()
	command.Stdout = printed
	done := make(chan error, 1)
	go func() {
		v := &visitor{Context: d.Context(), printed: bufio.NewReader(output)}
		defer func() { // also if the test fails meanwhile
			if v.socket != nil {
				_ = v.socket.CloseNow()
			}
			if v.address != "" {
				_ = command.Process.Signal(os.Interrupt) // it may have been killed
			}
			done <- v.err
			_, _ = io.Copy(io.Discard, output)
		}()
		if v.address = v.readLine(); v.err == nil {
			act(v)
		}
	}()
	return func() error {
		_ = printed.Close()
		return <-done
	}
}

func (v *visitor) readLine() (line string) {
	if v.err == nil {
		line, v.err = v.printed.ReadString('\n')
	}
	return strings.TrimSpace(line)
}

// pause lets a server get on between two looks at it.
func pause() { time.Sleep(20 * time.Millisecond) }

// serve runs a [capped] server for one visit, which must go well.
func (d *desk) serve(line string, act func(*visitor)) (stderr string) {
	d.Helper()
	command := capped(d.command(line))
	result := d.visit(command, act)
	ended := d.finish(command)
	if err := result(); err != nil || ended.status != 0 {
		d.Fatalf("%v: %v: %v", command, err, ended)
	}
	return ended.stderr
}

// call sends a request to the studio or the arena, and gives the answer.
func (v *visitor) call(method, path, body string) string {
	status, answer := v.try(method, path, strings.NewReader(body))
	if status >= http.StatusBadRequest {
		v.err = fmt.Errorf("%s: %d: %s", path, status, answer)
	}
	return answer
}

// wantRefusal is call for a request that must be refused.
func (v *visitor) wantRefusal(method, path, body, says string) {
	status, answer := v.try(method, path, strings.NewReader(body))
	if v.err == nil && (status < http.StatusBadRequest || !strings.Contains(answer, says)) {
		v.err = fmt.Errorf("%s: want a refusal that says %q, and got %d: %.500s", path, says, status, answer)
	}
}

func (v *visitor) try(method, path string, body io.Reader) (status int, answer string) {
	request, err := http.NewRequestWithContext(v, method, v.address+path, body)
	if v.err = cmp.Or(v.err, err); v.err != nil {
		return 0, ""
	}
	if v.token != "" {
		request.Header.Set("Authorization", "Bearer "+v.token)
	}
	var response *http.Response
	if response, v.err = cmp.Or(v.client, http.DefaultClient).Do(request); v.err != nil {
		return 0, ""
	}
	defer response.Body.Close()
	var content strings.Builder
	content.Grow(int(max(response.ContentLength, 0)))
	_, v.err = io.Copy(&content, response.Body)
	return response.StatusCode, content.String()
}

func (v *visitor) decode(answer string, into any) {
	if v.err == nil {
		v.err = json.Unmarshal([]byte(answer), into)
	}
}

// signIn opens an account of the arena at "accounts", or enters it at "session".
func (v *visitor) signIn(door string) {
	var session struct{ Token string }
	v.decode(v.call("POST", "api/"+door, `{"name": "zoe", "password": "`+password+`"}`), &session)
	v.token = session.Token
}

// reply is the head of the player's answer.
type reply struct {
	State, Failure, Refused, Text string
	Frame, Last                   int
	Notices                       []struct{ Text string }
	Build                         struct {
		Errors []struct{}
		Count  int
	}
	Link    struct{ Absence string }
	Welcome struct {
		Resumed  bool
		Settings struct{ Volume float64 }
	}
}

// ask sends a request to the player.
func (v *visitor) ask(request string) (head reply) {
	if v.socket == nil && v.err == nil {
		if v.socket, _, v.err = websocket.Dial(v, v.address+"socket", nil); v.err == nil { //nolint:bodyclose // the library does
			v.socket.SetReadLimit(-1)
		}
	}
	if v.err != nil {
		return head
	}
	_ = v.socket.Write(v, websocket.MessageText, []byte(request)) // the read fails too
	var answer []byte
	if _, answer, v.err = v.socket.Read(v); v.err == nil {
		v.decode(string(answer[4:][:binary.LittleEndian.Uint32(answer)]), &head)
	}
	return head
}
