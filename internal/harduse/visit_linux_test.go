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

	"github.com/coder/websocket"
)

// visitor stands in for the page of a server. Its first error ends the visit.
type visitor struct {
	context.Context
	address, token string
	socket         *websocket.Conn
	err            error
}

// visit has a visitor come once the command prints its address, and then press
// Ctrl+C. The result, which is for after the command has ended, is the visitor's error.
func (d *desk) visit(command *exec.Cmd, act func(*visitor)) (result func() error) {
	output, printed := io.Pipe()
	command.Stdout = printed
	done := make(chan error, 1)
	go func() {
		line, err := bufio.NewReader(output).ReadString('\n')
		go func() { _, _ = io.Copy(io.Discard, output) }()
		v := &visitor{Context: d.Context(), address: strings.TrimSpace(line), err: err}
		if err == nil {
			act(v)
			if v.socket != nil {
				_ = v.socket.CloseNow()
			}
			_ = command.Process.Signal(os.Interrupt) // it may have been killed
		}
		done <- v.err
	}()
	return func() error {
		_ = printed.Close()
		return <-done
	}
}

// serve runs a server for one visit, which must go well.
func (d *desk) serve(line string, act func(*visitor)) (stderr string) {
	d.Helper()
	return d.receive(d.command(line), act)
}

func (d *desk) receive(command *exec.Cmd, act func(*visitor)) (stderr string) {
	d.Helper()
	result := d.visit(command, act)
	ended := d.finish(command)
	if err := result(); err != nil || ended.status != 0 {
		d.Fatalf("%v: %v: %v", command, err, ended)
	}
	return ended.stderr
}

// call sends a request to the studio or the arena, and gives the answer.
func (v *visitor) call(method, path, body string) string {
	request, err := http.NewRequestWithContext(v, method, v.address+path, strings.NewReader(body))
	if v.err = cmp.Or(v.err, err); v.err != nil {
		return ""
	}
	if v.token != "" {
		request.Header.Set("Authorization", "Bearer "+v.token)
	}
	var response *http.Response
	if response, v.err = http.DefaultClient.Do(request); v.err != nil {
		return ""
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if v.err = err; response.StatusCode >= http.StatusBadRequest {
		v.err = fmt.Errorf("%s: %s: %s", path, response.Status, answer)
	}
	return string(answer)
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
	State, Failure string
	Frame, Last    int
	Notices        []struct{ Text string }
	Welcome        struct {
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
