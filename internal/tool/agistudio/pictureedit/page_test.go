package pictureedit_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/studio/studiotest"
	"phosphor/internal/machine/agi"
	"phosphor/internal/machine/agi/picture"
	"phosphor/internal/machine/agi/project"
	"phosphor/internal/machine/agi/sheet"
	"phosphor/internal/must"
	"phosphor/internal/tool/agistudio"
)

func TestMain(m *testing.M) { pagetest.Main(m) }

const room = "pictures/020-room.pic"

var adventures = loader.Catalog{Systems: []console.System{agi.System()}, Toolchains: []authoring.Toolchain{project.Toolchain()}}

// editor is the studio with a picture in front.
type editor struct{ studiotest.Studio }

func openPicture(t *testing.T, text string) editor {
	folder := must.CopyExample(t, "lighthouse")
	if err := os.WriteFile(folder+"/"+room, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	e := editor{studiotest.Open(t, folder, adventures, agistudio.Extension())}
	e.OpenFile(room)
	e.Want(`texts(".pic-board").length`, 1)
	return e
}

func (e editor) pixel(x, y float64) proto.Point {
	e.Helper()
	return e.Point(".pic-board canvas", (x+0.5)/picture.Width, (y+0.5)/picture.Height)
}

func (e editor) key(letter string) {
	e.Press(pagetest.KeyAt(letter, "Key"+strings.ToUpper(letter), 0))
}

func (e editor) drag(from, to proto.Point) {
	mouse := e.Page.Mouse
	mouse.MustMoveTo(from.X, from.Y).MustDown(proto.InputMouseButtonLeft)
	mouse.MustMoveTo(to.X, to.Y).MustUp(proto.InputMouseButtonLeft)
}

func (e editor) wantSelected(text string) {
	e.Helper()
	e.Want(`texts(".pic-row.selected span").join()`, text)
}

func TestDrawARoom(t *testing.T) {
	e := openPicture(t, "# The yard\n")
	e.Click(`[aria-label="Colour red"]`)
	e.ClickAt(e.pixel(40, 100))
	e.Page.Mouse.MustMoveTo(e.pixel(80, 40).X, e.pixel(80, 40).Y)
	e.wantSelected("line 40,100 80,40") // the rubber band
	for _, bend := range [][2]float64{{80, 40}, {120, 100}, {40, 100}} {
		e.ClickAt(e.pixel(bend[0], bend[1]))
	}
	e.key("f")
	e.ClickAt(e.pixel(80, 80))
	e.Want(`texts(".pic-readout span").join()`, "80,80, red, priority 4,band 7")

	e.ClickAt(e.pixel(5, 5))
	e.wantSelected("fill 5,5")
	e.Shortcut("Z")
	e.wantSelected("fill 80,80")

	e.Click(`[aria-label="Colour off"]`)
	e.Click(`[aria-label="Priority barrier"]`)
	e.key("l")
	e.drag(e.pixel(0, 120), e.pixel(159, 120))
	e.Want(`texts(".pic-steps output")`, []string{"7 / 7"})

	e.key("h")
	e.drag(e.pixel(80, 150), e.pixel(80, 60))
	e.Want(`texts(".pic-status > span")[0]`, "Hero at 80,121 · priority 11 · blocked")

	e.key("v")
	e.ClickAt(e.pixel(60, 100))
	e.wantSelected("line 40,100 80,40 120,100 40,100")
	e.drag(e.pixel(80, 40), e.pixel(70, 20))
	e.wantSelected("line 40,100 70,20 120,100 40,100")

	want := "# The yard\ncolour red\nline 40,100 70,20 120,100 40,100\nfill 80,80\ncolour off\npriority barrier\nline 0,120 159,120\n"
	if got := e.Save(room); got != want {
		t.Errorf("saved %q, want %q", got, want)
	}
}

func TestUndoAndSaveWaitForSlowStrokes(t *testing.T) {
	e := openPicture(t, "")
	e.WhileSlow(func() {
		e.drag(e.pixel(10, 10), e.pixel(50, 10))
		e.drag(e.pixel(10, 20), e.pixel(50, 20))
		e.Shortcut("Z")
		e.Shortcut("S")
	})
	e.Await("the save", func() bool { return e.Read(room) != "" })
	if got, want := e.Read(room), "colour black\nline 10,10 50,10\n"; got != want {
		t.Errorf("saved %q, want %q", got, want)
	}
}

func TestMendAndReorderLines(t *testing.T) {
	e := openPicture(t, "colour  red # roof\nline 1,1\nline oops\nline 3,3\n")
	e.Click(".pic-problem")
	e.wantSelected("line oops")
	e.key("e")
	e.Want(`document.activeElement.ariaLabel`, "Line 3")
	e.Type("line 2,2")
	e.Press(pagetest.Named("Enter"))
	e.Want(`texts(".pic-problem").length`, 0)
	e.Press(pagetest.KeyAt("ArrowUp", "ArrowUp", pagetest.Alt))
	e.Want(`texts(".pic-row.selected small")`, []string{"2"})

	e.key("/")
	e.Type("3,3")
	e.Want(`texts(".pic-row small")`, []string{"4"})
	e.Press(pagetest.Named("Enter"), pagetest.Named("Escape"), pagetest.Named("Delete"))
	e.Want(`texts(".pic-row small")`, []string{"1", "2", "3"})
	if got, want := e.Save(room), "colour  red # roof\nline 2,2\nline 1,1\n"; got != want {
		t.Errorf("saved %q, want %q", got, want)
	}
}

func TestTraceImportAndSpatter(t *testing.T) {
	e := openPicture(t, "# Empty\n")
	sketch := filepath.Join(t.TempDir(), "sketch.png")
	file, _ := sheet.FormatBitmap(bytes.Repeat([]byte{2}, picture.Width*picture.Height))
	if err := os.WriteFile(sketch, file, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, button := range []string{"Trace a reference image", "Import a PNG as commands"} {
		choose := e.Page.MustHandleFileDialog()
		e.Click(`[aria-label="` + button + `"]`)
		choose(sketch)
	}
	e.Want(`document.querySelector(".pic-board image")?.getAttribute("opacity")`, "0.5")
	e.wantSelected("fill 0,0")

	e.key("b")
	e.ClickText("button", "Spatter")
	e.ClickAt(e.pixel(30, 40))
	e.Want(`texts(".pic-steps output")`, []string{"5 / 5"})
	if got, want := e.Save(room), "colour green\nfill 0,0\ncolour black\npen 2 round spatter\nplot 30,40\n"; got != want {
		t.Errorf("saved %q, want %q", got, want)
	}
}

func TestAddAndRemovePoints(t *testing.T) {
	e := openPicture(t, "colour red\nline 10,50 80,50 150,50\n")
	e.key("v")
	e.wantSelected("line 10,50 80,50 150,50")
	at := e.pixel(40, 90)
	for _, kind := range []proto.InputDispatchMouseEventType{proto.InputDispatchMouseEventTypeMousePressed, proto.InputDispatchMouseEventTypeMouseReleased} {
		e.Call(proto.InputDispatchMouseEvent{Type: kind, X: at.X, Y: at.Y, Button: proto.InputMouseButtonLeft, Modifiers: pagetest.Shift, ClickCount: 1})
	}
	e.wantSelected("line 10,50 40,90 80,50 150,50")
	at = e.pixel(80, 50)
	e.Page.Mouse.MustMoveTo(at.X, at.Y).MustClick(proto.InputMouseButtonRight)
	e.wantSelected("line 10,50 40,90 150,50")
}

func TestTheHeroStaysBelowHisRoomsHorizon(t *testing.T) {
	e := openPicture(t, "")
	e.key("h")
	e.Want(`texts(".pic-horizon").join()`, "horizon 36")
	e.Write("logics/020-room.lgc", "set.horizon(90);\ndraw.pic(v0);\n")
	e.Want(`texts(".pic-horizon").join()`, "horizon 90")
	e.drag(e.pixel(80, 150), e.pixel(70, 10))
	e.Want(`texts(".pic-status > span")[0]`, "Hero at 70,91 · priority 8")
}
