//go:build unix

package main

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"phosphor/internal/console"
	"phosphor/internal/must"
)

// linkedPlayer is a `phosphor play` process, with the test in its page's place.
type linkedPlayer struct {
	*exec.Cmd
	lines  *bufio.Scanner
	stderr strings.Builder
	page   *websocket.Conn
}

func buildLinked(t *testing.T) (program string) {
	program = filepath.Join(t.TempDir(), "phosphor")
	if output, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return program
}

func startLinked(t *testing.T, program string, args ...string) *linkedPlayer {
	p := &linkedPlayer{Cmd: exec.CommandContext(t.Context(), program, append([]string{"play", "--no-open"}, args...)...)}
	p.Env, p.Stderr = append(os.Environ(), "PHOSPHOR_DATA="+t.TempDir()), &p.stderr
	stdout, err := p.StdoutPipe()
	if err == nil {
		err = p.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	p.lines = bufio.NewScanner(stdout)
	p.lines.Scan()
	if p.page, _, err = websocket.Dial(t.Context(), p.lines.Text()+"socket", nil); err != nil {
		t.Fatal(err, p.Wait(), p.stderr.String())
	}
	p.page.SetReadLimit(-1)
	return p
}

type linkedReply struct {
	Frame   int
	Failure string
	Link    struct{ Absence string }
}

func (p *linkedPlayer) ask(t *testing.T, request string) (reply linkedReply) {
	_ = p.page.Write(t.Context(), websocket.MessageText, []byte(request)) // the read fails too
	_, answer, err := p.page.Read(t.Context())
	if err == nil {
		err = json.Unmarshal(answer[4:][:binary.LittleEndian.Uint32(answer)], &reply)
	}
	if err != nil || reply.Failure != "" {
		t.Errorf("stuck at %+v: %v", reply, err)
	}
	return reply
}

// playTo mashes the pad until the game is at a frame.
func (p *linkedPlayer) playTo(t *testing.T, end int, random console.Random) {
	deadline := time.Now().Add(5 * time.Minute)
	for frame := p.ask(t, `{"type":"news"}`).Frame; frame < end && !t.Failed(); time.Sleep(5 * time.Millisecond) {
		pad := console.Pad(random.Below(1<<10)) &^ (console.PadLeft | console.PadDown)
		frame = p.ask(t, fmt.Sprintf(`{"type":"play","frames":%d,"input":[{"pads":[%d,0]}]}`, min(end-frame, 240), pad)).Frame
		if time.Now().After(deadline) {
			t.Errorf("stuck at frame %d", frame)
		}
	}
}

// end gives the process's last words.
func (p *linkedPlayer) end(t *testing.T) string {
	_ = p.Process.Signal(os.Interrupt) // or else the wait fails
	if err := p.Wait(); err != nil {
		t.Error(err, p.stderr.String())
	}
	lines := strings.Split(strings.TrimSpace(p.stderr.String()), "\n")
	return lines[len(lines)-1]
}

func playTogether(t *testing.T, end int, host, guest *linkedPlayer) {
	var players sync.WaitGroup
	players.Go(func() { host.playTo(t, end, 1) })
	players.Go(func() { guest.playTo(t, end, 2) })
	players.Wait()
}

func endAlike(t *testing.T, frames int, host, guest *linkedPlayer) {
	hostSays, guestSays := host.end(t), guest.end(t)
	if hostSays != guestSays || !strings.HasPrefix(hostSays, fmt.Sprint("Played ", frames, " frames")) {
		t.Errorf("the host says %q, and the guest %q", hostSays, guestSays)
	}
}

// badLine is a proxy that delays each way by 100 to 200 ms, and cuts its first
// connection after so many bytes.
func badLine(t *testing.T, host string, cutAfter int64) (address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for limit := cutAfter; ; limit = 1 << 40 {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			if far, err := net.Dial("tcp", host); err == nil {
				go delay(near, far, 1)
				go delay(far, io.LimitReader(near, limit), 2)
			}
		}
	}()
	return listener.Addr().String()
}

func delay(to io.WriteCloser, from io.Reader, jitter console.Random) {
	type packet struct {
		data []byte
		due  time.Time
	}
	underWay := make(chan packet, 1<<14)
	go func() {
		defer close(underWay)
		for buffer := make([]byte, 1<<15); ; {
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			underWay <- packet{append([]byte{}, buffer[:n]...), time.Now().Add(time.Duration(100+jitter.Below(101)) * time.Millisecond)}
		}
	}()
	for p := range underWay {
		time.Sleep(time.Until(p.due))
		_, _ = to.Write(p.data) // a closed end stops the reader of the other way
	}
	_ = to.Close()
}

func TestTwoProcessesPlayOverABadLine(t *testing.T) {
	t.Parallel()
	const frames = 10_000 * 6 // the biplane ticks at every sixth
	program := buildLinked(t)
	host := startLinked(t, program, "biplane", "--host=127.0.0.1:0")
	host.lines.Scan()
	address, rest, _ := strings.Cut(host.lines.Text(), "/")
	guest := startLinked(t, program, "--join", badLine(t, address, 50_000)+"/"+rest)

	playTogether(t, frames, host, guest)
	endAlike(t, frames, host, guest)
	if !strings.Contains(guest.stderr.String(), "The host is back.") {
		t.Errorf("the line was never cut: %s", &guest.stderr)
	}
}

func TestAKilledGuestJoinsAMegaDriveGameAgain(t *testing.T) {
	t.Parallel()
	program := buildLinked(t)
	host := startLinked(t, program, "moonhop", "--host=127.0.0.1:0")
	host.lines.Scan()
	invitation := host.lines.Text()
	guest := startLinked(t, program, "--join", invitation)
	playTogether(t, 100, host, guest)
	wantBiplaneFailure(t, 1, "cannot join: another guest is playing", "play", "--join", invitation)
	wantBiplaneFailure(t, 1, "cannot join: the host plays another game", "play", "--no-open", "biplane", "--join", invitation)
	wantBiplaneFailure(t, 1, "cannot join: the invitation is wrong", "play", "--join", strings.Replace(invitation, "/", "/0", 1))

	must.Pass(t, guest.Process.Kill())
	_ = guest.Wait() // it says that it was killed
	for host.ask(t, `{"type":"news"}`).Link.Absence == "" && !t.Failed() {
		time.Sleep(5 * time.Millisecond)
	}
	guest = startLinked(t, program, "--join", invitation)
	playTogether(t, 600, host, guest)
	endAlike(t, 600, host, guest)
}

func TestMisusedLinkFlagsExplainThemselves(t *testing.T) {
	const invitation = "--join=127.0.0.1:1/AB/biplane"
	for args, says := range map[string]string{
		"biplane --host 4000":            "write --host=4000, with = and no space",
		"--host 127.0.0.1:4000 biplane":  "write --host=127.0.0.1:4000,",
		"biplane --host=127.0.0.1:99999": "expected PORT or ADDRESS:PORT",
		"biplane --host --record a.rec":  "a game for two is played live",
		invitation + " --set game=3":     "--set does not go with --join: the host chooses for both",
		invitation + " --host":           "one player hosts",
	} {
		wantBiplaneFailure(t, 2, says, strings.Fields("play --no-open "+args)...)
	}
}
