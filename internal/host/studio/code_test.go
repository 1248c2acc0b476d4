package studio_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/studio"
	"phosphor/internal/host/studio/studiotest"
	"phosphor/internal/machine/agi"
	"phosphor/internal/machine/agi/language"
	"phosphor/internal/must"
)

const (
	mainLogic = "logics/000-main.lgc"
	cursorAt  = `texts(".cm-activeLine").join().trim()`
)

// openLighthouse shows the main logic of a copy of the example.
func openLighthouse(t *testing.T) studiotest.Studio {
	folder := must.CopyExample(t, "lighthouse")
	s := studiotest.Open(t, folder, loader.Catalog{Systems: []console.System{agi.System()}, Toolchains: []authoring.Toolchain{language.Toolchain()}})
	s.OpenFile(mainLogic)
	return s
}

func shifted(key string) pagetest.Key { return pagetest.KeyAt(key, key, pagetest.Shift) }

// wordAt finds a point just inside the first place where the editor shows a text.
func wordAt(s studiotest.Studio, word string) proto.Point {
	s.Helper()
	at := s.Point(".cm-content", 0, 0)
	_, err := fmt.Sscanf(s.Eval(fmt.Sprintf(`(() => {
		const nodes = document.createTreeWalker(document.querySelector(".cm-content"), NodeFilter.SHOW_TEXT);
		while (nodes.nextNode() && !nodes.currentNode.data.includes(%[1]q));
		const range = new Range();
		range.setStart(nodes.currentNode, nodes.currentNode.data.indexOf(%[1]q) + 1);
		range.collapse(true);
		const { x, y, height } = range.getBoundingClientRect();
		return [x, y + height / 2];
	})()`, word)), "[%g,%g]", &at.X, &at.Y)
	must.Pass(s, err)
	return at
}

func TestCompleteAWordAndMendAnError(t *testing.T) {
	s := openLighthouse(t)
	s.Press(pagetest.Named("ArrowDown"))
	s.Type("start.cycl")
	s.ClickText(".cm-completionLabel", "start.cycling")
	s.Want(cursorAt+`.startsWith("start.cycling(")`, true)
	s.Type("egg")
	s.Want(`texts(".cm-lintRange-error")`, []string{"egg"})
	s.Want(`texts(".code-card b").length`, 1)
	s.Press(pagetest.Named("Backspace"))
	s.Type("o")
	s.Want(cursorAt, "start.cycling(ego);")
	s.Want(`texts(".cm-lintRange-error")`, []string{})
	s.Save(mainLogic)
}

func rename(s studiotest.Studio, name string) {
	s.Helper()
	s.Press(pagetest.Named("F2"))
	s.Want(`document.activeElement.ariaLabel`, "New name")
	s.Type(name)
	s.ClickText("dialog button", "Rename")
}

func TestFindAndRenameAName(t *testing.T) {
	s := openLighthouse(t)
	s.ClickAt(wordAt(s, "brisk"))
	s.Press(shifted("F12"))
	s.Want(`[...new Set(texts(".reference b"))]`, []string{"brisk"})
	s.Press(pagetest.Named("F12"))
	s.Want(cursorAt, "var brisk, gentle, lazy;")

	rename(s, "swift")
	s.Want(cursorAt, "var swift, gentle, lazy;")
	s.Shortcut("S")
	s.Want(`texts(".tab.unsaved").length`, 0)
	if text := s.Read(mainLogic); !strings.Contains(text, "cycle.time(ego, swift)") {
		t.Errorf("the rename has missed:\n%s", text)
	}
	s.Shortcut("Z")
	s.Want(cursorAt, "var brisk, gentle, lazy;")
	s.Save("globals.lgh")
}

func TestRenameAFileAndUndoIt(t *testing.T) {
	s := openLighthouse(t)
	before := s.Read(mainLogic)
	s.ClickAt(wordAt(s, "logic.controls"))
	rename(s, "logic.keys")
	s.Want(`texts(".tree [data-path^='logics/091']")`, []string{"091-keys.lgc"})
	s.ClickText("button", "Undo")
	s.Want(`texts(".tree [data-path^='logics/091']")`, []string{"091-controls.lgc"})
	s.Await("the old name", func() bool { return s.Read(mainLogic) == before })
}

func TestFormatOutlineAndHover(t *testing.T) {
	s := openLighthouse(t)
	s.Press(pagetest.Named("ArrowDown"))
	s.Type("#define TAG \"<b>bold</b>\"\nprint( TAG ) ;")
	s.Press(pagetest.KeyAt("F", "KeyF", pagetest.Alt|pagetest.Shift))
	s.Want(`texts(".cm-line").includes("print(TAG);")`, true)

	s.Click(button("Outline"))
	s.ClickText("dialog code", "TAG")
	s.Want(cursorAt+`.startsWith("#define TAG")`, true)

	must.Pass(t, s.Page.Mouse.MoveTo(wordAt(s, "TAG")))
	s.Want(`texts(".cm-tooltip-hover code").join().includes("<b>bold</b>")`, true)
	s.Save(mainLogic)
}

func TestCodeQueriesStayInTheProject(t *testing.T) {
	s := openLighthouse(t)
	outside := filepath.Join(s.Folder, "..", "outside.lgh")
	must.Pass(t, os.WriteFile(outside, []byte("#define SECRET 1\n"), 0o600))
	must.Pass(t, os.Symlink(outside, filepath.Join(s.Folder, "link.lgh")))
	s.Write("inside.lgh", "#define SECRET 1\n")
	for file, want := range map[string]bool{"../inside.lgh": true, "../link.lgh": false, "../../outside.lgh": false} {
		text := fmt.Sprintf("#include %q\nv250 = SECRET;\n", file)
		request := fmt.Sprintf(`{cursor: {File: %[1]q, Line: 2, Column: 9}, texts: {%[1]q: %[2]q}}`, mainLogic, text)
		s.Want(`(await (await fetch("call/code/definition", {method: "POST", body: JSON.stringify(`+request+`)})).json()).File !== ""`, want)
	}
}

func TestTheFilesBesideAOneFileProgramAreStudiedAlone(t *testing.T) {
	lone := loneToys(".lgc")
	lone.Toolchains[0].Language = language.Toolchain().Language
	texts := map[string]string{"one.lgc": "return(;", "two.lgc": "\nreturn(;", "notes.doc": ""}
	c := serve(t, filepath.Join(newProject(t, "one.lgc", "", "two.lgc", ""), "one.lgc"), studio.Options{Catalog: lone})
	about := func(file string) object { return object{"cursor": object{"file": file}, "texts": texts} }
	for file, line := range map[string]int{"one.lgc": 1, "two.lgc": 2} {
		if got := call[[]studio.Problem](c, "code/check", about(file)); len(got) == 0 || got[0].Line != line {
			t.Errorf("%s has the problems %v, want one in line %d", file, got, line)
		}
	}
	c.wantRefusal("code/check", about("notes.doc"), "not a source file")
}
