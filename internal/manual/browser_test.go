//go:build unix

package manual

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"phosphor/internal/host/fileuri"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/studio/studiotest"
	"phosphor/internal/must"
)

// windows sets up each picture of a browser's page.
var windows = map[string]func(*shell) pagetest.Tab{
	"docs/images/machines.png": (*shell).showMachines,
	"docs/images/arena.png":    (*shell).showArena,
	"docs/images/studio.png": adventure(func(w window) {
		w.OpenFile("pictures/002-headland.pic")
		w.Point(".pic-board canvas", 0, 0)
	}),
	"docs/images/studio-picture.png": adventure(func(w window) {
		w.OpenFile("pictures/002-headland.pic")
		w.Point(".pic-board canvas", 0, 0)
		w.keys("3gh")
		w.drag(".pic-board canvas", 0.5, 0.9, 0.38, 0.72)
	}),
	"docs/images/studio-view.png": adventure(func(w window) {
		w.OpenFile("views/000-pip.view")
		w.Point(".view-stage canvas", 0, 0)
		w.keys("s")
		w.drag(".view-stage canvas", 0.15, 0.01, 0.85, 0.3)
	}),
	"docs/images/studio-sound.png": adventure(func(w window) {
		w.OpenFile("sounds/001-waltz.snd")
		w.Point(".sound-roll canvas", 0, 0)
	}),
	"docs/images/studio-map.png": adventure(func(w window) {
		w.Press(pagetest.KeyAt("m", "KeyM", pagetest.Alt))
		w.Want(`document.body.innerText.includes("9 rooms")`, true)
	}),
	"docs/images/studio-debugger.png": adventure(func(w window) {
		before, _, _ := strings.Cut(w.Read("logics/000-main.lgc"), "call(logic.controls);")
		w.Shortcut("P")
		w.Want(`document.activeElement.ariaLabel`, "File name")
		w.Type(fmt.Sprint("000-main:", strings.Count(before, "\n")+1))
		w.Click(`dialog [data-path]`)
		w.Want(`document.activeElement.matches(".cm-content")`, true)
		w.Press(pagetest.Named("F9"))
		w.Click(`[aria-label="Watch expression"]`)
		w.Type("currentScore")
		w.Press(pagetest.Named("Enter"))
		w.Want(`texts(".current-line").length`, 1)
	}),
	"docs/images/studio-megadrive.png": func(s *shell) pagetest.Tab {
		w := s.studio("moonhop")
		w.Eval(`new Promise((fadedIn) => setTimeout(fadedIn, 3000))`)
		w.Click(`[data-panel="sprites"]`)
		w.ClickAt(w.Point(`[data-sheet=sprites] .column canvas`, 0.375, 0.77))
		return w.Tab
	},
	"docs/images/biplane-studio.png": func(s *shell) pagetest.Tab {
		w := s.studio("templates/biplane")
		w.OpenFile("mission.sop")
		const enemyPlane = `.mission-object[data-index="4"]`
		w.Want(fmt.Sprintf(`!!document.querySelector(%q)`, enemyPlane), true)
		w.Eval(fmt.Sprintf(`document.querySelector(%q).scrollIntoView({inline: "center"})`, enemyPlane))
		w.Click(enemyPlane)
		return w.Tab
	},
}

// TestPicturesOfPages only remakes: fonts and timing keep two pictures of a page from being the same.
func TestPicturesOfPages(t *testing.T) {
	if !*update {
		t.Skip("it is for -update")
	}
	for name, show := range windows {
		t.Run(name, func(t *testing.T) {
			s := newShell(t)
			tab := show(s)
			tab.Eval(`new Promise((settled) => setTimeout(settled, 1500))`)
			studiotest.Studio{Tab: tab}.Screenshot(s.path("window.png"))
			writePicture(t, name, readPicture(t, s.path("window.png")))
		})
	}
}

// browse opens the page of a server, in the dark theme.
func (s *shell) browse(width, height int, args ...string) pagetest.Tab {
	url, _ := s.serve(args...)
	tab := pagetest.Open(s, url)
	tab.Resize(width, height, 1)
	tab.Call(proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}})
	return tab
}

type window struct{ studiotest.Studio }

// studio opens a copy of an example, and hides the copy's path.
func (s *shell) studio(example string) window {
	s.run(`cp -R "$checkout/examples/%s" game`, example)
	w := window{studiotest.Studio{Tab: s.browse(1280, 720, "studio", "game"), Folder: s.path("game")}}
	w.Want(`document.querySelector("iframe")?.contentDocument?.body?.dataset.state`, "playing")
	w.Eval(`document.querySelectorAll(".status-bar *").forEach((part) => part.textContent.startsWith("/") && (part.style.visibility = "hidden"))`)
	return w
}

// adventure shows an editor, beside the bundled adventure in its first room.
func adventure(show func(window)) func(*shell) pagetest.Tab {
	return func(s *shell) pagetest.Tab {
		w := s.studio("lighthouse")
		w.Click(`[aria-label="Start again"]`)
		w.Want(`document.activeElement.contentDocument?.activeElement.id`, "keyboard")
		for _, text := range []string{"Press Enter", "Sunset"} {
			w.sees(text)
			w.Press(pagetest.Named("Enter"))
		}
		w.Click(".top-bar h1")
		show(w)
		return w.Tab
	}
}

func (w window) sees(text string) {
	w.Want(fmt.Sprintf(`document.querySelector("iframe").contentDocument.getElementById("text").textContent.includes(%q)`, text), true)
}

func (w window) keys(letters string) {
	for _, letter := range strings.Split(letters, "") {
		w.Press(pagetest.KeyAt(letter, "Key"+strings.ToUpper(letter), 0))
	}
}

// drag goes from one spot of an element to another, each given as shares of its size.
func (w window) drag(selector string, x1, y1, x2, y2 float64) {
	const left = proto.InputMouseButtonLeft
	mouse := w.Page.Mouse
	must.Pass(w, errors.Join(mouse.MoveTo(w.Point(selector, x1, y1)), mouse.Down(left, 1), mouse.MoveTo(w.Point(selector, x2, y2)), mouse.Up(left, 1)))
}

func (s *shell) showArena() pagetest.Tab {
	tab := s.browse(1200, 800, "snakes", "arena")
	tab.Want(`$("seek").valueAsNumber > 0`, true)
	tab.Eval(`($("name").value = "Ada", $("password").value = $("again").value = "correct horse")`)
	tab.Click("#sign-up")
	tab.Eval(`$("again").value = "correct horse"`)
	tab.Click("#sign-up")
	tab.Want(`$("who").textContent`, "Ada")
	s.run(`cp "$checkout/examples/templates/snakes/scout.snake" .`)
	chooser, err := tab.Page.Element("#file")
	must.Pass(s, err)
	must.Pass(s, chooser.SetFiles([]string{s.path("scout.snake")}))
	tab.Want(`/^\d+$/.test(texts(".mine .rating"))`, true)
	for _, rung := range []string{"#rung-3", "#rung-4", "#rung-5", "#fight"} {
		tab.Click(rung)
	}
	tab.Want(`texts("#board .name").length`, 4)
	tab.Eval(`($("seek").value = 20, $("seek").dispatchEvent(new Event("input")))`)
	return tab
}

const machinesStyle = `<style>
	body { margin: 0; padding: 8px; height: 100vh; box-sizing: border-box; background: #0b1210; color: #d8e8df; font: 17px sans-serif;
		display: grid; gap: 8px; grid-template: 1fr 1fr / 2.02fr 1fr 1fr }
	figure { margin: 0; min-height: 0; display: flex; flex-direction: column }
	figure:first-of-type { grid-row: span 2 }
	img { flex: 1; min-height: 0; width: 100%; border-radius: 4px }
	figcaption { padding: 6px 2px 0 }
</style>`

func (s *shell) showMachines() pagetest.Tab {
	page := machinesStyle
	for _, machine := range []struct {
		caption string
		scene
	}{
		{"AGI adventures", doubled(headland)},
		{"BASIC", twoGems},
		{"68000 and Mega Drive", during("moonhop", "win", "700")},
		{"Snake Fight", snakeFight},
		{"Biplane", doubled(scene{run: "biplane --frames 660"})},
	} {
		picture := base64.StdEncoding.EncodeToString(encode(s, s.shoot(machine.scene)))
		page += fmt.Sprintf(`<figure><img src="data:image/png;base64,%s"><figcaption>%s</figcaption></figure>`, picture, machine.caption)
	}
	must.Pass(s, s.saveAs("machines.html", step{text: "<!doctype html>" + page}))
	tab := pagetest.Open(s, fileuri.Of(s.path("machines.html")))
	tab.Resize(1306, 520, 1)
	return tab
}
