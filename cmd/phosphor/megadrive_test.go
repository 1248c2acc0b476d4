package main

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"phosphor/internal/cli"
	"phosphor/internal/console"
	"phosphor/internal/corpus"
	"phosphor/internal/host/capture"
	"phosphor/internal/host/conformance"
	"phosphor/internal/host/fileuri"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/must"
)

func readPicture(t *testing.T, path string) image.Image {
	t.Helper()
	file, err := os.ReadFile(path)
	must.Pass(t, err)
	picture, err := png.Decode(bytes.NewReader(file))
	must.Pass(t, err)
	return picture
}

func TestCorpusMegaDriveCards(t *testing.T) {
	for _, want := range corpus.Glob(t, "m68k/roms/*.png") {
		for _, ending := range []string{".bin", ".asm"} {
			card, got := strings.TrimSuffix(want, ".png")+ending, filepath.Join(t.TempDir(), "got.png")
			if _, messages := phosphor(t, "run", card, "--frames", "60", "--screenshot", got); messages != "" {
				t.Errorf("%s: %s", card, messages)
			}
			if !capture.Same(readPicture(t, want), readPicture(t, got)) {
				t.Errorf("%s does not give its picture", card)
			}
		}
		opened, err := catalog().Open(strings.TrimSuffix(want, ".png") + ".bin")
		must.Pass(t, err)
		conformance.Check(t, opened.Game, console.Env{}, make([]console.Input, 16))
	}
}

func TestMoonHopConforms(t *testing.T) {
	opened, err := catalog().Open("moonhop")
	must.Pass(t, err)
	inputs := make([]console.Input, 110)
	inputs[70].Keys = []console.KeyEvent{{Key: console.KeyEnter}, {Key: console.KeyRight}}
	inputs[90].Pads[0] = console.PadC
	conformance.Check(t, opened.Game, console.Env{}, inputs)
}

func TestMegaDriveOptions(t *testing.T) {
	sound := filepath.Join(t.TempDir(), "sound.wav")
	got, _ := phosphor(t, "run", "moonhop", "--set", "region=europe", "--frames", "100", "--wav", sound, "--print", "cycles/100000,scanline,vdp12")
	if seconds := len(readText(t, sound)) / 2 / console.SampleRate; got != "152\n224\n129\n" || seconds != 2 || isSilent(t, sound) {
		t.Errorf("100 frames of PAL gave %q, and %d seconds of sound", got, seconds)
	}
}

// watchFrames lets an exported page play for two seconds. It gives how many
// pictures the page asked for in a second, and the milliseconds that each took.
const watchFrames = `new Promise((resolve) => {
	const { handle } = phosphor, start = performance.now();
	let count = 0, spent = 0;
	phosphor.handle = (request) => {
		const before = performance.now(), reply = handle(request);
		count++, spent += performance.now() - before;
		return reply;
	};
	setTimeout(() => (phosphor.handle = handle, resolve([1000 * count / (performance.now() - start), spent / count])), 2000);
})`

func BenchmarkMoonHopExport(b *testing.B) {
	page := filepath.Join(b.TempDir(), "index.html")
	if status := cli.Main(b.Context(), []string{"export", "moonhop", "-o", page}, nil, io.Discard, b.Output(), catalog()); status != 0 {
		b.Fatalf("the export ended with status %d", status)
	}
	tab := pagetest.Open(b, fileuri.Of(page)).AwaitGame()
	tab.Click("#title") // which turns the sound on
	var rate, cost float64
	for b.Loop() {
		var seen [2]float64
		must.Pass(b, json.Unmarshal([]byte(tab.Eval(watchFrames)), &seen))
		rate, cost = rate+seen[0], cost+seen[1]
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(rate/float64(b.N), "frames/s")
	b.ReportMetric(cost/float64(b.N), "ms/frame")
}
