package server_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"phosphor/internal/console"
	"phosphor/internal/corpus"
	"phosphor/internal/must"
)

const framesPerMinute = 60 * 60

// BenchmarkMemory plays real games in the real program, frame by frame as the
// page does, and reads the peak resident size of its process. It then holds
// rewind for all that is in reach. Run it with -benchtime=1x.
func BenchmarkMemory(b *testing.B) {
	program := filepath.Join(b.TempDir(), "phosphor")
	if output, err := exec.Command("go", "build", "-o", program, "phosphor/cmd/phosphor").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	for _, name := range []string{"ruby", "ltec"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				socket, process := startProgram(b, program, corpus.Path(b, "agi/games/"+name))
				random := console.Random(1)
				wander(b, socket, &random, 10*framesPerMinute)
				b.ReportMetric(peakMegabytes(b, process), "MB@10min")
				last := wander(b, socket, &random, 20*framesPerMinute)
				b.ReportMetric(float64(last.Last-last.First)/framesPerMinute, "min-in-reach")

				start, requests := b.Elapsed(), 0
				for ; last.Frame > last.First; requests++ {
					last = request(b, socket, `{"type":"rewind","frames":4}`)
				}
				b.ReportMetric(float64((b.Elapsed()-start).Microseconds())/float64(requests), "µs/rewind")
				b.ReportMetric(peakMegabytes(b, process), "MB@30min")
			}
		})
	}
}

func startProgram(b *testing.B, program, game string) (*websocket.Conn, *os.Process) {
	command := exec.Command(program, "play", game, "--no-open", "--seed", "1")
	command.Env = append(os.Environ(), "PHOSPHOR_DATA="+b.TempDir())
	stdout, err := command.StdoutPipe()
	must.Pass(b, err)
	must.Pass(b, command.Start())
	b.Cleanup(func() {
		must.Pass(b, command.Process.Signal(os.Interrupt))
		must.Pass(b, command.Wait())
	})
	url, err := bufio.NewReader(stdout).ReadString('\n')
	must.Pass(b, err)
	return dial(b, strings.TrimSpace(url)), command.Process
}

type head struct {
	State              string
	Frame, First, Last int
}

func request(b *testing.B, socket *websocket.Conn, message string) (h head) {
	answer, err := ask(b, socket, message)
	must.Pass(b, err)
	must.Pass(b, json.NewDecoder(strings.NewReader(answer[4:])).Decode(&h))
	return h
}

// wander walks about and closes windows, with sound on and a pointer that never rests.
func wander(b *testing.B, socket *websocket.Conn, random *console.Random, frames int) (last head) {
	keys := []string{"up", "down", "left", "right", "left", "right", "enter", "enter"}
	for frame := range frames {
		input := fmt.Sprintf(`{"pointer":{"x":%d,"y":100}}`, frame%320)
		if random.Below(60) == 0 {
			input += fmt.Sprintf(`,{"key":"press %[1]s"},{"key":"release %[1]s"}`, keys[random.Below(len(keys))])
		}
		if last = request(b, socket, `{"type":"play","frames":1,"audio":true,"input":[`+input+`]}`); last.State != "playing" {
			request(b, socket, `{"type":"restart"}`)
		}
	}
	return last
}

func peakMegabytes(b *testing.B, process *os.Process) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Pid))
	must.Pass(b, err)
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err = fmt.Sscan(peak, &kibibytes)
	must.Pass(b, err)
	return kibibytes * 1024 / 1e6
}
