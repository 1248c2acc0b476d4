package server_test

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"phosphor/internal/host/hosttest"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/must"
)

var (
	right  = named("ArrowRight")
	rewind = key("ArrowLeft", "ArrowLeft", alt)
	pause  = key("ArrowDown", "ArrowDown", alt)
)

func openToy(t *testing.T, scripts ...string) pagetest.Tab {
	t.Helper()
	return openTab(t, launch(t, toy, toyOptions(t)).url, scripts...)
}

// taps is what keys() gives for keys that were each pressed and released.
func taps(names ...string) string {
	var changes []string
	for _, name := range names {
		changes = append(changes, "press "+name, "release "+name)
	}
	return strings.Join(changes, ",")
}

func TestPagePicture(t *testing.T) {
	b := openToy(t)
	b.Want(`dot()`, "32,24")
	b.Press(right)
	b.Want(`dot()`, "33,24")
	b.ClickAt(b.Point("#picture", 10.5/hosttest.Width, 40.5/hosttest.Height))
	b.Want(`dot()`, "10,40")

	// The canvas is the next whole multiple of the picture above its size on the display.
	b.Resize(533, 700, 1.5)
	b.Want(`[Math.round($("picture").getBoundingClientRect().width * devicePixelRatio), $("picture").width]`, []int{799, 13 * hosttest.Width})
	b.Want(`dot()`, "10,40")
}

func TestPageScreenshot(t *testing.T) {
	b, folder := openToy(t), t.TempDir()
	downloaded := pagetest.Browser(t).Timeout(pagetest.Patience).WaitDownload(folder)
	b.Click("#screenshot")
	file, err := os.ReadFile(filepath.Join(folder, downloaded().GUID))
	must.Pass(t, err)
	picture, err := png.Decode(bytes.NewReader(file))
	must.Pass(t, err)
	if _, green, _, _ := picture.At(32, 24).RGBA(); picture.Bounds().Dx() != hosttest.Width || green != 0xFFFF {
		t.Errorf("the screenshot is %v, with %x at the dot", picture.Bounds(), green)
	}
}

func TestPageKeys(t *testing.T) {
	b := openToy(t)
	for _, c := range []struct {
		key  pagetest.Key
		want string
	}{
		{key("A", "KeyA", shift), "A"},
		{key(" ", "Space", 0), " "},
		{key("ё", "Backquote", 0), "ё"},
		{key("я", "KeyZ", alt), "alt+z"},
		{key("с", "KeyC", ctrl), "ctrl+c"},
		{key("@", "KeyQ", ctrl|alt), "@"},
		{key("7", "Numpad7", 0), "home"},
		{key("Clear", "Numpad5", 0), "center"},
		{key("F10", "F10", shift), "shift+f10"},
		{named("Tab"), "tab"},
		{named("Escape"), "escape"},
		{named("ScrollLock"), "scrolllock"},
	} {
		b.Eval(`sent = []`)
		b.Press(c.key)
		b.Want(`keys()`, taps(c.want))
	}

	b.Eval(`sent = []`)
	b.Press(key("Dead", "BracketLeft", 0))
	b.Call(proto.InputImeSetComposition{Text: "´", SelectionStart: 1, SelectionEnd: 1})
	b.Call(proto.InputInsertText{Text: "é"})
	b.Click("#show-keys")
	b.Click("[data-key=f11]")
	b.Click("[data-latch=ctrl]")
	b.Press(key("ц", "KeyW", 0), key("w", "KeyW", 0))
	b.Want(`keys()`, taps("é", "f11", "ctrl+w", "w"))
	b.Want(`$("notices").textContent`, "")
}

func TestPageFocus(t *testing.T) {
	b := openToy(t)
	b.Down(right)
	b.Press(key("Tab", "Tab", shift))
	b.Want(`[document.activeElement.id, keys()]`, []string{"volume", taps("right")})
	b.Press(key("x", "KeyX", 0), named("Escape"), key("y", "KeyY", 0))
	b.Want(`keys()`, taps("right", "y"))

	b.Down(key("z", "KeyZ", 0))
	b.Eval(`dispatchEvent(new Event("blur"))`)
	b.Want(`keys()`, taps("right", "y", "z"))
}

func TestPageNarration(t *testing.T) {
	b := openTab(t, launch(t, hosttest.Game("<b>Toy</b>"), toyOptions(t)).url)
	b.Want(`[$("title").textContent, $("narration").textContent]`, []string{"<b>Toy</b>", "<b>Toy</b>\n>"})
	b.Press(key("ю", "Period", 0))
	b.Want(`$("narration").lastChild.textContent`, "> ю")
	b.Want(`$("text").textContent`, "<b>Toy</b>\n> ю\n")
}

func TestPageSound(t *testing.T) {
	b := openToy(t, pagetest.SoundMeter)
	b.Want(`sent.some((request) => request.type === "play")`, true)
	b.Want(`sent.some((request) => request.audio)`, false)
	b.Click("#title")
	b.Want(`sent.at(-1).audio`, true)
	b.Press(named("F1"), named("F1"))
	b.Want(`loudest > 0.2`, true)
	b.Click("#mute")
	b.Want(`sent.at(-1).audio`, false)
}

func TestPageRewindAndPause(t *testing.T) {
	b := openToy(t)
	b.Press(right, right)
	b.Want(`dot()`, "34,24")
	b.Down(rewind)
	b.Want(`[dot(), $("badge").textContent]`, []string{"32,24", "No further back"})
	b.Up(rewind)
	b.Want(`sent.at(-1).type`, "play")

	b.Press(pause)
	b.Want(`$("badge").textContent`, "Paused")
	b.Eval(`sent = []`)
	b.Press(right)
	b.Want(`new Promise((done) => setTimeout(() => done(sent.length), 100))`, 0)
	b.Click("#pause")
	b.Press(named("ArrowUp"))
	b.Want(`dot()`, "32,23")
}

func TestPageResume(t *testing.T) {
	options := toyOptions(t)
	first := launch(t, toy, options)
	b := openTab(t, first.url)
	b.Press(right)
	b.Click("#monitor")
	b.Press(right)
	b.Want(`dot()`, "34,24")
	first.stop()
	b.Want(`$("curtain-title").textContent`, "No signal")

	second := launch(t, toy, options)
	b = openTab(t, second.url)
	b.Want(`[dot(), $("monitor").ariaPressed, $("saves").textContent]`, []string{"34,24", "false", second.saves})
	b.Click("#restart")
	b.Want(`dot()`, "32,24")
}

func TestPageReconnectsAndYields(t *testing.T) {
	url := launch(t, toy, toyOptions(t)).url
	b := openTab(t, url)
	b.Eval(`(sent = []), socket.close()`)
	b.Want(`sent.some((request) => request.type === "hello") && sent.at(-1).type`, "play")
	b.Press(right)
	b.Want(`dot()`, "33,24")

	other := openTab(t, url)
	other.Want(`dot()`, "33,24")
	b.Call(proto.PageBringToFront{})
	b.Want(`$("curtain-title").textContent`, "Playing in another tab")
	b.Click("#curtain .action")
	b.Want(`state()`, "playing")
}

func TestPageEndings(t *testing.T) {
	b := openToy(t)
	b.Press(named("F5"), named("Delete"))
	b.Want(`[$("notices").textContent, $("curtain-text").textContent]`, []string{"toy.txt: the dot is damaged", hosttest.ErrCrashed.Error()})
	b.Click("#curtain .action")
	b.Want(`state()`, "playing")
	b.Press(named("F12"))
	b.Want(`$("curtain-title").textContent`, "The game has ended")
	b.Down(rewind)
	b.Want(`$("curtain").hidden`, true)
}

func TestPageTouch(t *testing.T) {
	b := openToy(t)
	b.Resize(390, 780, 1)
	b.Call(proto.EmulationSetTouchEmulationEnabled{Enabled: true})
	b.Want(`$("picture").clientWidth`, 390)
	b.Touch(b.Point("#picture", 5.5/hosttest.Width, 6.5/hosttest.Height))
	b.Touch()
	b.Want(`dot()`, "5,6")

	b.Touch(b.Point("#cross", 0.2, 0.2), b.Point("#pad-a", 0.5, 0.5))
	b.Want(`[dot(), pads()]`, []string{"0,0", "5,21"})
	b.Touch()
	b.Want(`pads().endsWith(",0")`, true)

	b.Touch(b.Point("#type", 0.5, 0.5))
	b.Touch()
	b.Want(`document.activeElement.inputMode`, "text")
	b.Call(proto.InputImeSetComposition{Text: "lok", SelectionStart: 3, SelectionEnd: 3})
	b.Want(`keys()`, taps("l", "o", "k"))
	b.Call(proto.InputInsertText{Text: "look"})
	b.Want(`keys()`, taps("l", "o", "k", "backspace", "o", "k"))
}

func TestPageGamepad(t *testing.T) {
	b := openToy(t, `
		window.gamepad = { mapping: "standard", axes: [0.1, 0], buttons: [] };
		navigator.getGamepads = () => [null, gamepad];`)
	b.Eval(`gamepad.axes = [0.9, 0], gamepad.buttons[9] = { pressed: true }`)
	b.Want(`[dot(), pads()]`, []string{"63,24", "1032"})
	b.Eval(`gamepad.buttons[6] = { pressed: true }`)
	b.Want(`dot()`, "32,24")
}

// Ten seconds of a jittery display give ten seconds of frames, evenly spread.
func TestPagePacing(t *testing.T) {
	openToy(t).Want(`import("./pacer.js").then(({ Pacer }) => [30, 59.94, 60, 120, 144].map((hertz) => {
		const pacer = new Pacer();
		const time = (i) => i / hertz + Math.sin(i * i) / 2000;
		const frames = Array.from({ length: Math.round(hertz * 10) }, (_, i) => pacer.advance(time(i + 1) - time(i), 60, true));
		const total = frames.reduce((sum, count) => sum + count);
		const odd = frames.filter((count) => Math.abs(count - 60 / hertz) > 0.9).length;
		return Math.abs(total - 600) <= 1 && odd <= 1;
	}))`, []bool{true, true, true, true, true})
}

// A minute of a sine wave, in late bursts from a clock that drifts, comes out
// with no gap; and neither a flood nor the end of it clicks.
func TestPageSoundIsSmooth(t *testing.T) {
	openToy(t).Want(`(async () => {
		let speaker;
		window.sampleRate = 44100;
		window.AudioWorkletProcessor = class { port = {}; };
		window.registerProcessor = (_, Processor) => (speaker = new Processor());
		await import("./speaker-worklet.js");

		let frame = 0, level = 0, steepest = 0, gaps = 0;
		const feed = () => {
			const samples = Int16Array.from({ length: 800 }, (_, i) => 16000 + 8000 * Math.sin((frame * 800 + i) / 40));
			speaker.port.onmessage({ data: { samples, rate: 48000 } });
			frame++;
		};
		const output = new Float32Array(128);
		for (let time = 0; time < 62; time += 128 / sampleRate) {
			while (time < 61 && frame / 59.9 + (frame % 7 === 0 ? 0.025 : 0) < time) feed();
			if (frame === 3600) for (let i = 0; i < 21; i++) feed();
			speaker.process([], [[output]]);
			for (const sample of output) {
				steepest = Math.max(steepest, Math.abs(sample - level));
				level = sample;
				if (time > 0.2 && time < 59 && sample < 0.24) gaps++;
			}
		}
		return [gaps, steepest < 0.012, level];
	})()`, []any{0, true, 0})
}

func TestPageTape(t *testing.T) {
	b := openToy(t)
	b.Press(right)
	b.Click("#speed")
	b.Click("#speed")
	b.Want(`[dot(), $("speed").textContent, $("tape").min < -1]`, []any{"33,24", "4×", true})
	b.ClickAt(b.Point("#tape", 0.01, 0.5))
	b.Want(`[dot(), $("badge").textContent]`, []string{"32,24", "Paused"})
	b.ClickAt(b.Point("#tape", 0.99, 0.5))
	b.Want(`dot()`, "33,24")
}

func TestPageFullScreenAndHelp(t *testing.T) {
	b := openToy(t, `navigator.keyboard.lock = async () => (window.locked = true);`)
	b.Click("#full-screen")
	b.Want(`[document.fullscreenElement !== null, window.locked, $("picture").clientHeight === innerHeight]`, []bool{true, true, true})

	help := key("ArrowUp", "ArrowUp", alt)
	b.Press(help, right)
	b.Want(`$("saves").checkVisibility()`, true)
	b.Press(help, named("ArrowDown"))
	b.Want(`dot()`, "32,25")
}

func TestPageReplay(t *testing.T) {
	options := toyOptions(t)
	options.Record = filepath.Join(t.TempDir(), "walk.rec")
	recorder := launch(t, toy, options)
	socket := dial(t, recorder.url)
	for range 100 {
		_, err := ask(t, socket, `{"type":"play","frames":240,"input":[{"pads":[4,0]}]}`)
		must.Pass(t, err)
	}
	recorder.stop()

	options.Record, options.Replay = "", options.Record
	b := openTab(t, launch(t, toy, options).url)
	b.Want(`[dot(), $("badge").textContent]`, []string{"0,24", "Replay"})
	b.Click("#take-over")
	b.Want(`state()`, "playing")
	b.Press(right)
	b.Want(`dot()`, "1,24")
}
