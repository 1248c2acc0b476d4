package studio_test

import (
	"context"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"phosphor/internal/host/export"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/store"
	"phosphor/internal/host/studio"
	"phosphor/internal/host/studio/studiotest"
	"phosphor/internal/host/workshop"
	"phosphor/internal/must"
)

const (
	editorText = `texts(".cm-line").join("\n")`
	gameTitle  = `document.querySelector("iframe")?.contentDocument?.getElementById("title")?.textContent`
)

func button(label string) string { return fmt.Sprintf("[aria-label=%q]", label) }
func treeRow(path string) string { return fmt.Sprintf(".tree [data-path=%q]", path) }

func TestEditSaveAndFixAnError(t *testing.T) {
	s := studiotest.Open(t, newProject(t, "toys/b.toy", "\ufeffBeta\r\n"), toys)
	s.Click(treeRow("toys"))
	s.Click(treeRow("toys/b.toy"))
	s.Want(editorText, "Beta\n")
	s.Type("<i>\n")
	if got := s.Save("toys/b.toy"); got != "\ufeff<i>\r\nBeta\r\n" {
		t.Errorf("saved %q", got)
	}

	s.OpenFile("toys/a.toy")
	s.Type("New ")
	s.Save("toys/a.toy")
	s.Want(gameTitle+`?.slice(0, 9)`, "New Alpha")
	s.Type("!")
	s.Save("toys/a.toy")
	s.Want(`$("verdict").textContent`, "1 error")

	s.OpenFile("toys/b.toy")
	s.Click("#verdict")
	s.Click(".problem")
	s.Want(editorText, "New !Alpha\n")
	s.Press(pagetest.Named("Delete")) // the click has put the cursor at the fault
	s.Want(editorText, "New Alpha\n")
	s.Shortcut("Z")
	s.Shortcut("Z")
	s.Shortcut("Z")
	s.Want(editorText, "Alpha\n")
	s.Shortcut("Y")
	s.Save("toys/a.toy")
	s.Want(`$("verdict").textContent`, "No problems")
}

func TestAChangeOnDiskReloadsOrAsks(t *testing.T) {
	s := studiotest.Open(t, newProject(t, "notes.txt", "first"), toys)
	s.OpenFile("notes.txt")
	s.Write("notes.txt", "second")
	s.Want(editorText, "second")

	s.Type(" mine")
	s.Write("notes.txt", "third")
	s.Want(`texts(".conflict").length`, 1)
	s.Shortcut("S")
	s.Want(`texts(".notice p")`, []string{"notes.txt was not saved: it has changed on disk."})
	s.ClickText(".conflict button", "Take theirs")
	s.Want(editorText, "third")
	s.Click(button("Undo"))
	s.Want(editorText, "second mine")
	wantFile(t, "third", s.Folder, "notes.txt")

	must.Pass(t, os.Remove(filepath.Join(s.Folder, "notes.txt")))
	s.ClickText(".conflict button", "Keep mine")
	s.Want(`texts(".conflict, .unsaved").length`, 0)
	wantFile(t, "second mine", s.Folder, "notes.txt")
}

func TestAConflictStopsWhatWouldMissTheEdits(t *testing.T) {
	s := studiotest.Open(t, newProject(t), toys)
	s.OpenFile("toys/a.toy")
	s.Type("mine ")
	s.Write("toys/a.toy", "theirs")
	s.Want(`texts(".conflict").length`, 1)
	s.ClickText(".top-bar button", "Build")
	s.Want(`texts(".notice p").includes("Choose which a.toy to keep, and try again.")`, true)
	wantNoFile(t, s.Folder, loader.BuildFolder)
	s.Want(`faults.splice(0).length`, 1) // the page shows a rejection as a notice
}

func TestUnsavedWorkAndLayoutOutliveAKilledProgram(t *testing.T) {
	pagetest.Browser(t)
	folder, home := newProject(t, "notes.txt", "first"), t.TempDir()
	url, kill := serveApart(t, folder, home)
	s := studiotest.Visit(t, url, folder)
	stored := func(pattern, text string) func() bool {
		return func() bool {
			files, _ := filepath.Glob(filepath.Join(home, "studio", pattern))
			return slices.ContainsFunc(files, func(file string) bool {
				content, _ := os.ReadFile(file)
				return strings.Contains(string(content), text)
			})
		}
	}
	s.OpenFile("toys/a.toy")
	s.Type("draft ")
	s.OpenFile("notes.txt")
	s.Type("mine ")
	s.Click(button("Game"))
	s.Await("a draft", stored("projects/*/drafts/*", "draft Alpha"))
	s.Await("a draft", stored("projects/*/drafts/*", "mine first"))
	s.Await("the layout", stored("layout.json", `"show.side":false`))
	s.Await("the tabs", stored("projects/*/layout.json", `"project.active":"notes.txt"`))
	kill()
	s.Want(`texts(".banner button")`, []string{"a.toy", "notes.txt"})

	s.Write("notes.txt", "changed meanwhile")
	url, _ = studiotest.Serve(t, folder, studio.Options{Catalog: toys, Home: store.Home(home)})
	s = studiotest.Visit(t, url, folder)
	s.Want(editorText, "mine first")
	s.Want(`[texts(".conflict").length, texts(".game-pane").length]`, []int{1, 0})
	s.ClickText(".conflict button", "Take theirs")
	s.OpenFile("toys/a.toy")
	if got := s.Save("toys/a.toy"); got != "draft Alpha\n" {
		t.Errorf("saved %q", got)
	}
	s.Await("the drafts to go", func() bool { return !stored("projects/*/drafts/*", "")() })
}

func TestTheThemeAndThePanesFollowTheBrowserUntilChosen(t *testing.T) {
	const theme, gameWidth = `document.documentElement.dataset.theme`, `document.querySelector(".game-pane").clientWidth`
	s := studiotest.Open(t, newProject(t), toys)
	prefer := func(scheme string) {
		s.Call(proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: "prefers-color-scheme", Value: scheme}}})
	}
	for _, scheme := range []string{"dark", "light"} {
		prefer(scheme)
		s.Want(theme, scheme)
	}
	s.Want(gameWidth, 384)
	s.Resize(1920, 1080, 1)
	s.Want(gameWidth, 672)

	s.Click(button("Use the dark theme"))
	s.Want(`fetch("call/session", { method: "POST", body: "{}" }).then((reply) => reply.json()).then(({ shared }) => shared)`, object{"theme": "dark"})
	s.Want(theme, "dark")
}

func TestASecondTabTakesOverTheUnsavedWork(t *testing.T) {
	pagetest.Browser(t)
	folder := newProject(t)
	url, _ := studiotest.Serve(t, folder, studio.Options{Catalog: toys})
	first := studiotest.Visit(t, url, folder)
	first.OpenFile("toys/a.toy")
	first.Type("mine ")
	first.Want(`texts(".unsaved").length`, 1)
	var second studiotest.Studio
	first.Navigate(func() { second = studiotest.Visit(t, url, folder) })
	second.Want(editorText, "mine Alpha\n")
	first.Want(`texts("button")`, []string{"Use it here"})
}

func TestNewRenameDeleteAndUndo(t *testing.T) {
	folder := newProject(t)
	must.Pass(t, os.Mkdir(filepath.Join(folder, "zoo"), 0o700))
	for i := range 500 {
		must.Pass(t, os.WriteFile(filepath.Join(folder, "zoo", fmt.Sprint(i, ".txt")), nil, 0o600))
	}
	s := studiotest.Open(t, folder, toys)
	s.OpenFile("zoo/499.txt")
	s.Want(`document.querySelector(".tree [aria-selected=true]")?.dataset.path`, "zoo/499.txt")
	s.Want(`texts(".tree .row").length < 60`, true)

	s.Click(button("New file"))
	s.ClickText(".kinds button", "Other")
	s.Type("notes/<b>.txt")
	s.ClickText("dialog button", "Create")
	s.Want(`texts(".tab[aria-selected=true]")`, []string{"<b>.txt"})
	s.Type("kept")
	s.Want(editorText, "kept")

	act := func(path, action string) {
		must.Pass(t, s.Page.Mouse.MoveTo(s.Point(treeRow(path), 0.3, 0.5)))
		s.Click(treeRow(path) + " " + button(action))
	}
	act("notes", "Rename")
	s.ClickText("dialog button", "Save")
	s.Want(`document.activeElement.value`, "notes")
	s.Type("2")
	s.ClickText("dialog button", "Rename")
	s.Want(`document.querySelector(".editor")?.dataset.path`, "notes2/<b>.txt")

	act("notes2/<b>.txt", "Delete")
	s.Want(`texts(".tab")`, []string{"499.txt"})
	wantNoFile(t, folder, "notes2", "<b>.txt")
	s.ClickText(".notice button", "Undo")
	s.OpenFile("notes2/<b>.txt")
	s.Want(editorText, "kept")
}

func TestAOneFileProgramOpensWithItsFolder(t *testing.T) {
	pagetest.Browser(t)
	folder := newProject(t, "one.toy", "One", "two.toy", "Two")
	url, _ := studiotest.Serve(t, filepath.Join(folder, "two.toy"), studio.Options{Catalog: loneToys(".toy")})
	s := studiotest.Visit(t, url, folder)
	s.Want(editorText, "Two")
	s.Want(gameTitle, "Two")
	s.Type("Part ")
	s.Save("two.toy")
	s.Want(`texts(".top-bar h1")`, []string{"Part Two"})
	s.ClickText(".top-bar button", "Build")
	s.Want(`texts(".notice p")[0]?.startsWith("Built Part Two")`, true)
	s.OpenFile("one.toy")
}

func TestAnExampleIsCopiedFromTheWelcomePage(t *testing.T) {
	pagetest.Browser(t)
	parent := t.TempDir()
	t.Chdir(parent)
	url, _ := studiotest.Serve(t, "", studio.Options{Catalog: toys})
	s := studiotest.Visit(t, url, parent)
	s.Click("[data-example=sample]")
	s.Navigate(func() { s.ClickText("dialog button", "Copy") })
	s.Want(gameTitle, "Sample")
	wantFile(t, "Sample", parent, "my-sample", "toys", "a.toy")
}

func TestAnAdventureIsTestedPlayedAndExported(t *testing.T) {
	browser := pagetest.Browser(t)
	folder := t.TempDir()
	must.Pass(t, workshop.New(adventures, "agi", folder))
	glue := []byte("// the engine")
	engine := func(context.Context, string) (export.Engine, error) {
		return export.Engine{Glue: glue}, nil
	}
	url, _ := studiotest.Serve(t, folder, studio.Options{Catalog: adventures, Engine: engine})
	s := studiotest.Visit(t, url, folder)

	s.Write("tests/dragon.play", "wait 5\nexpect text \"a dragon\"\n")
	s.ClickText(".status-bar button", "Tests")
	s.Want(`texts("[data-test='tests/dragon.play']").length`, 1)
	s.ClickText(".tests button", "Run all")
	s.Want(`texts(".tests .row:has(.error), .failure .place")`, []string{"dragon.play", "tests/dragon.play:2"})
	s.Want(`[texts(".tests .check").length > 0, document.querySelector(".failure img").naturalWidth]`, []any{true, 320})

	s.Click(button("Play from…"))
	s.Click("dialog " + button("room"))
	s.Type("2")
	s.ClickText("dialog button", "Play")
	s.Want(`document.querySelector("iframe").contentDocument.body?.textContent.includes("Score:")`, true)
	s.Want(`document.activeElement.contentDocument?.activeElement.id`, "keyboard")

	downloads := t.TempDir()
	must.Pass(t, proto.BrowserSetDownloadBehavior{Behavior: proto.BrowserSetDownloadBehaviorBehaviorAllow, DownloadPath: downloads}.Call(browser))
	s.ClickText(".top-bar button", "Export")
	s.Await("the page", func() bool {
		pages, _ := filepath.Glob(filepath.Join(downloads, "*.html"))
		page, _ := os.ReadFile(filepath.Join(pages...))
		return strings.Contains(string(page), base64.StdEncoding.EncodeToString(glue))
	})
}
