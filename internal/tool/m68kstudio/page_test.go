package m68kstudio_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"phosphor/examples"
	"phosphor/internal/authoring"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/studio/studiotest"
	"phosphor/internal/machine/m68k/toolchain"
	"phosphor/internal/must"
	"phosphor/internal/tool/m68kstudio"
)

func TestMain(m *testing.M) { pagetest.Main(m) }

type page struct{ studiotest.Studio }

func open(t *testing.T, example string) page {
	folder := filepath.Join(t.TempDir(), example)
	files, _ := fs.Sub(examples.Files(), example)
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	return openFolder(t, folder)
}

func openSource(t *testing.T, source string) page {
	folder := t.TempDir()
	must.Pass(t, os.CopyFS(folder, authoring.Files{"phosphor.toml": []byte("format = 1\nmachine = 'm68k'\n"), "main.asm": []byte(source)}.FS()))
	return openFolder(t, folder)
}

func openFolder(t *testing.T, folder string) page {
	return page{studiotest.Open(t, folder, loader.Catalog{Toolchains: []authoring.Toolchain{toolchain.New()}}, m68kstudio.Extension())}
}

func (p page) show(panel string) { p.Click(fmt.Sprintf(`[data-panel=%q]`, panel)) }

func (p page) wantField(name, value string) {
	p.Helper()
	p.Want(fmt.Sprintf(`document.querySelector('input[aria-label=%q]')?.value`, name), value)
}

func (p page) typeIn(name, text string) {
	p.Helper()
	field := fmt.Sprintf(`input[aria-label=%q]`, name)
	p.Click(field)
	p.Eval(fmt.Sprintf(`document.querySelector(%q).select()`, field))
	p.Type(text)
	p.Press(pagetest.Named("Enter"))
}

// pick clicks a pixel of a sheet, once that has the size given.
func (p page) pick(sheet string, x, y, width, height float64) {
	p.Helper()
	canvas := fmt.Sprintf(`[data-sheet=%s] .column canvas`, sheet)
	p.Want(fmt.Sprintf(`[document.querySelector(%q)].map((c) => c?.clientWidth && c.width + "x" + c.height)[0]`, canvas), fmt.Sprintf("%vx%v", width, height))
	p.ClickAt(p.Point(canvas, x/width, y/height))
}

func (p page) wantFact(name, value string) {
	p.Helper()
	p.Want(fmt.Sprintf(`texts(".m68k-sheet dd")[texts(".m68k-sheet dt").indexOf(%q)]`, name), value)
}

func TestRegistersAndMemoryFollowTheDebugger(t *testing.T) {
	p := open(t, "physics")
	p.wantField("d2", "00000010")
	p.Press(pagetest.Named("F6"))
	p.Want(`document.querySelector(".debugger .call") !== null`, true)

	p.typeIn("pc", "C") // add.l d0,d1
	p.wantField("pc", "0000000C")
	p.typeIn("d0", "$FFFFFFF0")
	p.wantField("d0", "FFFFFFF0")
	p.typeIn("d1", "4")
	p.wantField("d1", "00000004")
	p.Press(pagetest.Named("F10"))
	p.wantField("d1", "FFFFFFF4")
	p.Want(`texts(".m68k-registers output").slice(0, 2).join()`, "-16,-12")
	p.Want(`[...document.querySelectorAll(".bank .changed")].map((field) => field.ariaLabel).join()`, "d1")
	p.Want(`texts(".flags [aria-pressed=true]").join()`, "N")
	p.Click(`[aria-label="sr.c"]`)
	p.wantField("sr", "2709")

	p.show("memory")
	p.typeIn("Address", "Adding + 4")
	p.wantField("byte($000005)", "08")
	p.typeIn("byte($000005)", "41")
	p.Want(`document.querySelector(".m68k-memory .changed")?.value`, "41")
	p.typeIn("Address", "Nowhere")
	p.Want(`texts(".m68k-memory p").join().includes("Nowhere")`, true)

	p.show("tiles")
	p.Want(`texts(".m68k-sheet .empty").join().includes("bare board")`, true)
}

func TestAFaultLeavesItsLineAndItsCalls(t *testing.T) {
	p := openSource(t, "Start: lea $1001,a0\n bsr.s Read\n stop #$2700\nRead: moveq #5,d1\n move.w (a0),d0\n rts\n")
	const calls = `[...document.querySelectorAll(".debugger .call")].map((call) => call.title + call.lastChild.textContent).join()`
	p.Want(calls, "Read5,Start2")
	p.Want(`texts(".cm-activeLine").join().trim()`, "move.w (a0),d0")
	p.wantField("d1", "00000005")

	p.Click(`.debugger [aria-label^="Step back"]`)
	p.Want(`texts(".debugger").join().includes("has ended")`, false)
	p.wantField("a0", "00001001")
}

func TestAMendedProgramLosesItsErrorAndCanBeSteppedBackFromItsEnd(t *testing.T) {
	p := openSource(t, " move.w $1001,d0\n stop #$2700\n")
	const errors = `document.querySelector("iframe")?.contentDocument?.querySelectorAll("#notices .error").length`
	p.Want(errors, 1)
	p.Want(`texts(".debugger .call").length`, 1)
	p.Write("main.asm", " moveq #7,d0\n stop #$2700\n")
	p.Want(errors, 0)

	p.Want(`[texts("#debug-status"), texts(".debugger .call")].join()`, "The game has ended.,")
	p.Click(`.debugger [aria-label^="Step back"]`)
	p.Want(`texts(".current-line").join().trim()`, "stop #$2700")
}

func TestASheetHasItsWidthBeforeItsPictureComes(t *testing.T) {
	p := open(t, "moonhop")
	const width = `document.querySelector("[data-sheet=tiles] .column")?.offsetWidth`
	var waiting string
	p.WhileSlow(func() {
		p.show("tiles")
		p.Want(width+" > 0", true)
		waiting = p.Eval(width)
	})
	p.wantFact("Number", "$000")
	if shown := p.Eval(width); shown != waiting {
		t.Errorf("the pane was %s pixels wide, and then %s", waiting, shown)
	}
}

func TestVideoPanels(t *testing.T) {
	p := open(t, "moonhop")
	p.Want(`texts(".register.video span").includes("mode 2: display on, frame interrupt on, DMA on")`, true)

	p.show("sprites")
	p.Want(`texts(".m68k-sheet aside .row span")[0]`, "24×32 at 108, 145")
	p.pick("sprites", 56, 170, 320, 224) // the first tree's trunk
	p.wantFact("On screen", "40, 145")
	p.wantFact("Palette", "2")
	p.pick("sprites", 120, 160, 320, 224)
	p.wantFact("Tiles", "3 × 4")

	p.show("planes")
	p.ClickText(".segmented button", "Plane B")
	p.pick("planes", 20, 212, 512, 256) // the shallows
	p.wantFact("In VRAM", "$ED04")
	p.wantFact("Priority", "yes")

	p.show("tiles")
	p.ClickText(".segmented button", "2")
	p.pick("tiles", 100, 4, 256, 512) // a plank
	p.wantFact("Row 0", "$55555551")

	p.show("palettes")
	p.pick("palettes", 36, 28, 128, 32)
	p.wantFact("Word", "$0EEE")
	p.wantFact("Shown as", "#FFFFFF")
}
