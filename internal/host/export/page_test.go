package export_test

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"phosphor/examples"
	"phosphor/internal/console"
	"phosphor/internal/host/export"
	"phosphor/internal/host/fileuri"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/playtest"
	"phosphor/internal/host/timeline"
	"phosphor/internal/must"
)

var (
	named         = pagetest.Named
	enter, escape = named("Enter"), named("Escape")
	help          = pagetest.KeyAt("ArrowUp", "ArrowUp", pagetest.Alt)
	rewind        = pagetest.KeyAt("ArrowLeft", "ArrowLeft", pagetest.Alt)
)

// publish exports a game, and gives the path of its page.
func publish(t testing.TB, path, id string) string {
	t.Helper()
	pagetest.Browser(t)
	out := filepath.Join(t.TempDir(), "index.html")
	must.Pass(t, write(t, path, export.Options{Out: out, ID: id, Engine: realEngine}))
	// All files share one storage, from which a test that is run again would resume its game.
	empty := filepath.Join(t.TempDir(), "empty.html")
	must.Pass(t, os.WriteFile(empty, nil, 0o600))
	t.Cleanup(func() { pagetest.Open(t, fileuri.Of(empty)).Eval(`localStorage.clear()`) })
	return out
}

// game is a tab with the lighthouse in it.
type game struct{ pagetest.Tab }

// play opens the lighthouse from file://, with storage that no other test has.
func play(t testing.TB, scripts ...string) game {
	t.Helper()
	return game{pagetest.Open(t, fileuri.Of(publish(t, "lighthouse", t.Name())), scripts...).AwaitGame()}
}

func (g game) sees(text string, visible bool) {
	g.Helper()
	g.Want(fmt.Sprintf(`$("text").textContent.includes(%q) ? true : %v && $("text").textContent`, text, visible), visible)
}

func (g game) told(text string) {
	g.Helper()
	g.Want(fmt.Sprintf(`$("notices").textContent.includes(%q) || $("notices").textContent`, text), true)
}

// begin goes from the title to the first room.
func (g game) begin() {
	g.Helper()
	g.sees("Press Enter", true)
	g.Press(enter)
	g.sees("Sunset on Gull Rock", true)
	g.Press(enter)
	g.sees("Sunset on Gull Rock", false)
}

// save fills the first empty slot, and leaves the name that the game offers.
func (g game) save() {
	g.Helper()
	g.Press(named("F5"))
	g.sees("picks a slot", true)
	g.Press(enter)
	g.sees("Type a name", true)
	g.Press(enter)
	g.sees("Type a name", false)
}

// offers checks whether the game has a save to restore.
func (g game) offers(saved bool) {
	g.Helper()
	g.Press(named("F7"))
	g.sees(map[bool]string{true: "Room 2, score 0", false: "No game is saved yet"}[saved], true)
	g.Press(escape)
	g.sees("Restore a game", false)
}

func (g game) reload() {
	g.Navigate(func() { must.Pass(g, g.Page.Reload()) })
	g.AwaitGame()
}

// pick gives a file to one of the help sheet's pickers.
func (g game) pick(picker, name string, content []byte) {
	g.Helper()
	path := filepath.Join(g.TempDir(), name)
	must.Pass(g, os.WriteFile(path, content, 0o600))
	input, err := g.Page.Element(picker)
	must.Pass(g, err)
	must.Pass(g, input.SetFiles([]string{path}))
}

// win plays the winning playtest natively.
func win(t testing.TB) *timeline.Timeline {
	opened, err := catalog.Open("lighthouse")
	must.Pass(t, err)
	line, err := timeline.New(opened.Game, timeline.Setup{}, timeline.Limits{KeepLog: true})
	must.Pass(t, err)
	file, err := examples.Files().Open("lighthouse/tests/win.play")
	must.Pass(t, err)
	script, err := playtest.Compile("win.play", file, line.Machine())
	must.Pass(t, err)
	for out := (console.Output{WantText: true}); ; out.Reset() {
		in, more, err := script.Next()
		if must.Pass(t, err); !more {
			return line
		}
		line.Step(in, &out)
		status, err := line.Status()
		must.Pass(t, err)
		script.Observe(status, out.Text)
	}
}

func (g game) watch(line *timeline.Timeline) {
	recording, err := line.Recording()
	must.Pass(g, err)
	file, err := recording.Encode()
	must.Pass(g, err)
	g.pick("#recording-picker", "win.rec", file)
	g.Want(`state()`, "replaying")
}

// replayAll is a function that plays a recording from its start, with sound and pictures.
const replayAll = `((frames, step) => {
	phosphor.handle('{"type":"seek","frame":0}');
	for (; frames > 0; frames -= step) phosphor.handle(JSON.stringify({ type: "play", frames: Math.min(frames, step), audio: true }));
})`

func TestPageWinsAsTheNativeBuildDoes(t *testing.T) {
	native, g := win(t), play(t)
	g.pick("#recording-picker", "notes.txt", []byte("no recording"))
	g.told("notes.txt: not a Phosphor recording")
	g.watch(native)
	hash := g.Eval(fmt.Sprintf(`%s(%d, 60), phosphor.hash()`, replayAll, native.Frame()))
	if want := fmt.Sprintf(`"%x"`, native.Hash()); hash != want {
		t.Errorf("after %d frames the state is %s, want %s", native.Frame(), hash, want)
	}
	g.told("The recording has ended")
}

func TestPagePlaysWithNoNetwork(t *testing.T) {
	page := publish(t, "lighthouse", t.Name())
	if info, err := os.Stat(page); err != nil || info.Size() >= 3e6 {
		t.Errorf("the page has %d bytes (%v)", info.Size(), err)
	}
	g := game{pagetest.Open(t, "about:blank", pagetest.SoundMeter)}
	var requests sync.Map
	go g.Page.Context(t.Context()).EachEvent(func(e *proto.NetworkRequestWillBeSent) { requests.Store(e.Request.URL, true) })()
	g.Visit(fileuri.Of(page))

	g.AwaitGame().Click("#title")
	g.Want(`loudest > 0.05`, true)
	g.begin()
	g.Down(rewind)
	g.Want(`$("badge").textContent`, "No further back")
	g.Up(rewind)
	g.sees("Press Enter", true)

	if _, seen := requests.LoadAndDelete(fileuri.Of(page)); !seen {
		t.Error("the requests are not being watched")
	}
	for address := range requests.Range {
		if !strings.HasPrefix(address.(string), "data:") {
			t.Errorf("the page asked for %s", address)
		}
	}
}

func TestPageTouchAndGamepad(t *testing.T) {
	page := publish(t, "lighthouse", t.Name())
	g := game{pagetest.Open(t, "about:blank", `window.gamepad = { mapping: "standard", axes: [], buttons: [] }; navigator.getGamepads = () => [gamepad];`)}
	g.Resize(390, 780, 1)
	g.Call(proto.EmulationSetTouchEmulationEnabled{Enabled: true})
	g.Visit(fileuri.Of(page))
	g.AwaitGame()
	g.sees("Press Enter", true)
	g.Eval(`addEventListener("pointerup", () => window.lifted = true)`)
	g.Touch(g.Point("#pad-a", 0.5, 0.5))
	g.sees("Sunset on Gull Rock", true)
	g.Touch()
	g.Want(`window.lifted === true`, true) // a button that is still held cannot be pressed
	g.Eval(`gamepad.buttons[0] = { pressed: true }`)
	g.sees("Sunset on Gull Rock", false)
}

func TestPageSavesAndResumes(t *testing.T) {
	g := play(t)
	g.begin()
	g.Click("#mute")
	g.Press(named("F2"))
	g.sees("Sound:off", true)
	g.save()
	g.Press(named("F1"))
	g.sees("Walk with the arrow keys", true)

	g.reload()
	g.told("Resumed")
	g.sees("Walk with the arrow keys", true)
	g.Want(`$("mute").ariaPressed`, "true")

	g.Click("#restart")
	g.begin()
	g.sees("Sound:on", true)
	g.Press(named("F7"))
	g.sees("Room 2, score 0", true)
	g.Press(enter)
	g.sees("Sound:off", true)
	g.Want(`texts("#notices .warning, #notices .error")`, []string{})
}

func TestPageKeepsGamesApartAndUpdatesTogether(t *testing.T) {
	updated, other := must.CopyExample(t, "lighthouse"), must.CopyExample(t, "lighthouse")
	update(t, updated)
	edit(t, other, loader.ProjectFile, `uid = "`, `uid = "another-`)
	g := game{pagetest.Open(t, fileuri.Of(publish(t, "lighthouse", "")))}
	g.begin()
	g.save()

	g.Visit(fileuri.Of(publish(t, other, "")))
	g.begin()
	g.offers(false)

	g.Visit(fileuri.Of(publish(t, updated, "")))
	g.told("This is a new game")
	g.begin()
	g.offers(true)
}

// lastingNotices is a script that stops the long timers, which take a notice away
// before a slow test has read it, or move another from under its click.
const lastingNotices = `const later = setTimeout; window.setTimeout = (run, ms) => (ms >= 2000 ? 0 : later(run, ms));`

func TestPageMovesSavesOutAndIn(t *testing.T) {
	g, folder := play(t, lastingNotices), t.TempDir()
	g.Resize(900, 900, 1)
	g.begin()
	g.save()
	g.Want(`phosphor.saves().size`, 1)
	g.Press(help)
	g.Want(`texts("#save-files a")`, []string{"GRANSG.1"})
	g.Want(`document.getAnimations().some((a) => a.playState === "running" && a.effect.target.contains($("save-files")))`, false)
	downloaded := pagetest.Browser(t).Timeout(pagetest.Patience).WaitDownload(folder)
	g.Click("#save-files a")
	download := downloaded()
	if download == nil {
		t.Fatal("nothing was downloaded")
	}
	saved, err := os.ReadFile(filepath.Join(folder, download.GUID))
	must.Pass(t, err)

	g.Visit(fileuri.Of(publish(t, "lighthouse", "elsewhere")))
	g.begin()
	g.pick("#save-picker", download.SuggestedFilename, saved)
	g.told("Brought in GRANSG.1")
	g.offers(true)

	const size = `phosphor.saves().get("GRANSG.1").length`
	g.pick("#save-picker", "gransg.1", []byte("other"))
	g.told("You have GRANSG.1 already")
	g.Want(size, len(saved))
	g.Click("#notices .warning .action")
	g.Want(size, len("other"))
	g.pick("#save-picker", "GRANSG (1).2", saved)
	g.told("cannot be a file's name")
}

func TestPageWithFullStorage(t *testing.T) {
	g := play(t)
	g.begin()
	g.save()
	g.Eval(`(() => {
		for (let size = 1 << 22, n = 0; size > 0; ) try { localStorage.setItem("filler" + n++, "x".repeat(size)) } catch { size >>= 1 }
	})()`)
	g.save()
	g.told("the saved game is not stored yet, and will be tried again: the browser's storage is full")
	stored := fmt.Sprintf(`Object.keys(localStorage).filter((key) => key.includes("%s/saves/")).length`, t.Name())
	g.Want(`[phosphor.saves().size, `+stored+`]`, []int{2, 1})

	g.Eval(`localStorage.removeItem("filler0"), phosphor.keep()`)
	g.told("The saved game is now stored")
	g.Want(stored, 2)
}

func TestPageTitleStaysText(t *testing.T) {
	const title = `</script></title><img src=x onerror=faults.push(1)><!-- $1 &amp; "ё" </body>`
	folder := must.CopyExample(t, "lighthouse")
	edit(t, folder, loader.ProjectFile, `"A Light for Gran"`, strconv.Quote(title))
	b := pagetest.Open(t, fileuri.Of(publish(t, folder, ""))).AwaitGame()
	b.Want(`[$("title").textContent, document.title, document.images.length]`, []any{title, title + " · Phosphor", 0})
}

func TestPageSaysWhyItCannotRun(t *testing.T) {
	page := publish(t, "lighthouse", t.Name())
	b := pagetest.Open(t, fileuri.Of(page), `delete window.WebAssembly`)
	b.Want(`[$("curtain-title").textContent, $("curtain-text").textContent.includes("WebAssembly")]`, []any{"The game cannot run", true})

	whole, err := os.ReadFile(page)
	must.Pass(t, err)
	must.Pass(t, os.WriteFile(page, whole[:bytes.LastIndex(whole, []byte("</script>"))-4000], 0o600))
	pagetest.Open(t, fileuri.Of(page)).Want(`$("curtain-text").textContent.includes("damaged")`, true)
}

func TestPageInASandbox(t *testing.T) {
	games := httptest.NewServer(http.FileServer(http.Dir(filepath.Dir(publish(t, "lighthouse", "framed")))))
	t.Cleanup(games.Close)
	frame := func(t *testing.T, attributes string) game {
		site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			_, _ = fmt.Fprintf(w, `<!doctype html><body style="margin:0"><iframe src=%q %s width=640 height=480 style="border:0"></iframe>`, games.URL, attributes)
		}))
		t.Cleanup(site.Close)
		tab := pagetest.Open(t, site.URL, pagetest.SoundMeter)
		element, err := tab.Page.Element("iframe")
		must.Pass(t, err)
		page, err := element.Frame()
		must.Pass(t, err)
		g := game{pagetest.Tab{TB: t, Page: page}}
		t.Cleanup(func() { g.Want(`faults.join()`, "") })
		g.AwaitGame().Click("#title")
		g.Want(`loudest > 0.05`, true)
		g.begin()
		return g
	}

	t.Run("as on itch.io", func(t *testing.T) {
		const attributes = `sandbox="allow-scripts allow-same-origin allow-downloads" allow="autoplay; fullscreen; gamepad"`
		g := frame(t, attributes)
		g.save()
		g.Want(`Object.keys(localStorage).includes("phosphor/1/agi/framed/saves/GRANSG.1")`, true)
	})
	t.Run("with scripts alone", func(t *testing.T) {
		g := frame(t, `sandbox="allow-scripts" allow="gamepad 'none'"`)
		g.save()
		g.told("not stored yet, and will be tried again: the browser blocks this page's storage")
		g.offers(true)
	})
}
