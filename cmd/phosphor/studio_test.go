package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/color"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"phosphor/internal/cli"
	"phosphor/internal/host/fileuri"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/studio/studiotest"
	"phosphor/internal/machine/agi/picture"
	"phosphor/internal/must"
	"phosphor/internal/tool/agistudio"
)

func TestMain(m *testing.M) { pagetest.Main(m) }

const (
	towerPicture = "pictures/003-tower.pic"
	towerLogic   = "logics/003-tower.lgc"
	meadowLogic  = "logics/002-meadow.lgc"
	heroView     = "views/000-hero.view"
	bellSound    = "sounds/004-bell.snd"

	// barrierX is where the barrier stands, and heroWidth how far before it the hero's left side stops.
	barrierX, heroWidth = 40, 9

	reply = `print("The bell rings out.");`
	// towerCode also has the hero say where he is stopped, so that the test need not guess when.
	towerCode = `if (said("ring", "rol")) {
  load.sound(sound.bell);
  sound(sound.bell, soundDone);
  ` + reply + `
}

var x, y, lastX;
get.posn(ego, x, y);
if (!newRoom && egoDir != STOPPED && x == lastX) {
  egoDir = STOPPED;
  print("Stopped at %v{x}.");
}
lastX = x;
`
)

var enter = pagetest.Named("Enter")

// TestAFirstVisit makes, debugs and publishes a game with the mouse and the keys alone.
func TestAFirstVisit(t *testing.T) {
	n := startStudio(t)
	n.Click("[data-way=new]")
	n.Navigate(func() { n.ClickText("dialog button", "Create") })
	n.Want(`state()`, "ready")

	n.drawTheTower()
	n.dressTheHero()
	n.addAWord()
	n.composeTheBell()
	n.writeTheLogics()

	n.Click(`[aria-label="Start again"]`)
	n.Want(`document.activeElement.contentDocument?.activeElement.id`, "keyboard")
	n.Want(`$("verdict").textContent`, "No problems")
	inStudio := player{n.Tab, `document.querySelector("iframe").contentDocument`}
	inStudio.walkToTheBarrier()

	n.setBreakpoint(towerLogic, reply)
	n.ClickAt(n.Point("iframe", 0.5, 0.15)) // above the screen, where a click does not send the hero walking
	inStudio.say("toll the bell")
	n.Want(`texts(".current-line").join().trim()`, reply)
	n.Want(`texts(".call .file")`, []string{"003-tower.lgc", "000-main.lgc"})
	n.Want(`document.querySelector('[aria-label="Value of x"]')?.value`, fmt.Sprint(barrierX-heroWidth))
	n.Click(`[aria-label="Continue"]`)
	inStudio.sees("The bell rings out.", true)

	published := player{pagetest.Open(t, fileuri.Of(n.export()), pagetest.SoundMeter).AwaitGame(), "document"}
	published.walkToTheBarrier()
	n.Await("the hero's new trousers", published.showsLightMagenta)
	published.Eval(`loudest = 0`)
	published.say("ring")
	published.sees("The bell rings out.", true)
	published.Want(`loudest > 0`, true)
}

// newcomer is someone at the studio's page.
type newcomer struct{ studiotest.Studio }

// startStudio runs "phosphor studio" in an empty folder, and opens the address that it prints.
func startStudio(t *testing.T) newcomer {
	pagetest.Browser(t)
	studiotest.NeedNPM(t)
	t.Setenv("PHOSPHOR_DATA", t.TempDir())
	// The first export compiles the player, which may outlast the patience of a page's test.
	phosphor(t, "export", "lighthouse", "-o", filepath.Join(t.TempDir(), "index.html"))
	working := t.TempDir()
	t.Chdir(working)
	return newcomer{studiotest.Visit(t, serve(t, "studio", "--no-open"), filepath.Join(working, "my-game"))}
}

// serve runs a server's command until the test ends, and gives the address that it prints.
func serve(t *testing.T, args ...string) string {
	printed, stdout := io.Pipe()
	ctx, stop := context.WithCancel(context.Background()) // the test's own would end before the tab is closed
	ended := make(chan int, 1)
	go func() {
		defer stdout.Close()
		ended <- cli.Main(ctx, args, nil, stdout, t.Output(), catalog(), agistudio.Extension())
	}()
	t.Cleanup(func() {
		stop()
		if status := <-ended; status != 0 {
			t.Errorf("%s ended with status %d", args[0], status)
		}
	})
	url, err := bufio.NewReader(printed).ReadString('\n')
	must.Pass(t, err)
	return strings.TrimSpace(url)
}

func letter(char rune) pagetest.Key {
	if char == ' ' {
		return pagetest.KeyAt(" ", "Space", 0)
	}
	return pagetest.KeyAt(string(char), "Key"+strings.ToUpper(string(char)), 0)
}

func (n newcomer) create(kind, name, path string) {
	n.Helper()
	n.Click(`[aria-label="New file"]`)
	n.ClickText("dialog button", kind)
	n.Type(name)
	n.ClickText("dialog button", "Create")
	n.Want(`document.querySelector(".editor")?.dataset.path`, path)
}

func (n newcomer) drag(from, to proto.Point) {
	n.Helper()
	const left = proto.InputMouseButtonLeft
	mouse := n.Page.Mouse
	must.Pass(n, errors.Join(mouse.MoveTo(from), mouse.Down(left, 1), mouse.MoveLinear(to, 3), mouse.Up(left, 1)))
}

// wantSaved saves the file in front, which must then hold a text.
func (n newcomer) wantSaved(path, part string) {
	n.Helper()
	if got := n.Save(path); !strings.Contains(got, part) {
		n.Fatalf("%s lacks %q:\n%s", path, part, got)
	}
}

func (n newcomer) drawTheTower() {
	pixel := func(x, y float64) proto.Point {
		return n.Point(".pic-board canvas", (x+0.5)/picture.Width, (y+0.5)/picture.Height)
	}
	n.create("Room", "Tower", towerPicture)
	n.Click(`[aria-label="Colour dark-grey"]`)
	n.Press(letter('r'))
	n.drag(pixel(barrierX, 20), pixel(90, 160))
	n.Press(letter('f'))
	n.ClickAt(pixel(60, 90))
	n.Click(`[aria-label="Colour green"]`)
	n.ClickAt(pixel(10, 90))

	n.Click(`[aria-label="Colour off"]`)
	n.Click(`[aria-label="Priority barrier"]`)
	n.Press(letter('l'))
	n.drag(pixel(barrierX, 20), pixel(barrierX, 160))
	n.wantSaved(towerPicture, "priority barrier\nline 40,20 40,160\n")
}

func (n newcomer) dressTheHero() {
	const width, height = 9, 30
	n.OpenFile(heroView)
	n.Click(`.view-palette [aria-label=light-magenta]`)
	n.Press(letter('g'))
	n.ClickAt(n.Point(".view-stage canvas", 4.5/width, 21.5/height))
	n.wantSaved(heroView, "...1DD...")
}

func (n newcomer) addAWord() {
	n.OpenFile("words.txt")
	n.ClickText(".editor button", "New group")
	n.Want(`document.activeElement.ariaLabel`, "Words")
	n.Type("ring, toll")
	n.ClickText("dialog button", "Add")
	n.Want(`texts("dialog").length`, 0)
	n.wantSaved("words.txt", ": ring, toll\n")
	n.Press(letter('n'))
	n.Want(`document.activeElement.ariaLabel`, "Words")
	n.Type("bell")
	n.ClickText("dialog button", "Add")
	n.Want(`texts("dialog").length`, 0)
	n.wantSaved("words.txt", ": bell\n")
}

func (n newcomer) composeTheBell() {
	const roll = ".sound-roll canvas"
	n.create("Sound", "Bell", bellSound)
	n.drag(n.Point(roll, 0.15, 0.4), n.Point(roll, 0.4, 0.4))
	n.ClickAt(n.Point(roll, 0.6, 0.3))
	n.Want(`texts(".sound-editor .facts span").includes("2 notes")`, true)
	n.Save(bellSound)
}

func (n newcomer) writeTheLogics() {
	down := pagetest.KeyAt("ArrowDown", "ArrowDown", pagetest.Shift)
	end := pagetest.KeyAt("End", "End", pagetest.Ctrl)
	n.OpenFile(meadowLogic)
	n.Want(`document.activeElement.matches(".cm-content")`, true)
	up := pagetest.Named("ArrowUp")
	n.Press(end, up, up, up, down, down)
	n.Type("  new.room(logic.tower);\n")
	n.wantSaved(meadowLogic, "RIGHT_EDGE) {\n  new.room(logic.tower);\n}\n")

	n.OpenFile(towerLogic)
	n.Want(`document.activeElement.matches(".cm-content")`, true)
	n.Press(end)
	n.Type(towerCode)
	n.wantSaved(towerLogic, towerCode)
}

// setBreakpoint clicks beside a line of the file in front.
func (n newcomer) setBreakpoint(path, code string) {
	before, _, _ := strings.Cut(n.Read(path), code)
	at := n.Point(".breakpoint-gutter", 0.5, 0)
	at.Y = n.Point(fmt.Sprintf(".cm-line:nth-child(%d)", strings.Count(before, "\n")+1), 0, 0.5).Y
	n.ClickAt(at)
	n.Want(`texts(".breakpoint:not(.unset)").length`, 1)
}

// export gives the path of the page that the browser has downloaded.
func (n newcomer) export() (path string) {
	downloads := n.TempDir()
	must.Pass(n, proto.BrowserSetDownloadBehavior{Behavior: proto.BrowserSetDownloadBehaviorBehaviorAllow, DownloadPath: downloads}.Call(pagetest.Browser(n)))
	n.ClickText(".top-bar button", "Export")
	path = filepath.Join(downloads, "My Adventure.html")
	n.Await("the download", func() bool {
		info, err := os.Stat(path)
		return err == nil && info.Size() > 0
	})
	return path
}

// player is someone at the running game.
type player struct {
	pagetest.Tab
	// document is an expression for the game's page.
	document string
}

func (p player) sees(text string, visible bool) {
	p.Helper()
	screen := p.document + `.getElementById("text").textContent`
	// A failure shows what the screen has.
	p.Want(fmt.Sprintf(`%[1]s.includes(%[2]q) === %[3]v || %[1]s`, screen, text, visible), true)
}

func (p player) say(sentence string) {
	for _, char := range sentence {
		p.Press(letter(char))
	}
	p.Press(enter)
}

func (p player) walkToTheBarrier() {
	p.Helper()
	p.sees("Press Enter", true)
	p.Press(enter)
	p.sees("Score:", true)
	p.Press(pagetest.Named("ArrowRight"))
	p.sees(fmt.Sprintf("Stopped at %d.", barrierX-heroWidth), true)
	p.Press(enter)
	p.sees("Stopped at", false)
}

func (p player) showsLightMagenta() bool {
	encoded, err := p.Page.Screenshot(false, nil)
	must.Pass(p, err)
	window, err := png.Decode(bytes.NewReader(encoded))
	must.Pass(p, err)
	for y := range window.Bounds().Dy() {
		for x := range window.Bounds().Dx() {
			if color.RGBAModel.Convert(window.At(x, y)) == (color.RGBA{0xff, 0x55, 0xff, 0xff}) {
				return true
			}
		}
	}
	return false
}
