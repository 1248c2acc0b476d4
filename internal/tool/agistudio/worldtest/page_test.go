package worldtest

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/studio/studiotest"
	"phosphor/internal/machine/agi"
	"phosphor/internal/machine/agi/language"
	"phosphor/internal/must"
	"phosphor/internal/tool/agistudio"
)

func TestMain(m *testing.M) { pagetest.Main(m) }

func openFolder(t *testing.T, folder string) studiotest.Studio {
	t.Helper()
	catalog := loader.Catalog{Systems: []console.System{agi.System()}, Toolchains: []authoring.Toolchain{language.Toolchain()}}
	return studiotest.Open(t, folder, catalog, agistudio.Extension())
}

func openLighthouse(t *testing.T) studiotest.Studio {
	t.Helper()
	return openFolder(t, must.CopyExample(t, "lighthouse"))
}

func field(label string) string { return fmt.Sprintf(`.editor input[aria-label=%q]`, label) }

func fill(s studiotest.Studio, selector, text string) {
	s.Helper()
	s.Click(selector)
	s.Eval(`document.activeElement.select()`)
	s.Type(text)
}

func drag(s studiotest.Studio, from, to proto.Point) {
	s.Helper()
	mouse := s.Page.Mouse
	if err := errors.Join(mouse.MoveTo(from), mouse.Down(proto.InputMouseButtonLeft, 1), mouse.MoveLinear(to, 4), mouse.Up(proto.InputMouseButtonLeft, 1)); err != nil {
		s.Fatal(err)
	}
}

func wantSaved(s studiotest.Studio, path, want string) {
	s.Helper()
	if got := s.Save(path); got != want {
		s.Fatalf("%s is\n%s\nwant\n%s", path, got, want)
	}
}

// say types to the running game.
func say(s studiotest.Studio, sentence string) {
	s.Helper()
	s.Click(`.game-pane iframe`)
	for _, letter := range sentence {
		if letter == ' ' {
			s.Press(pagetest.KeyAt(" ", "Space", 0))
		} else {
			s.Press(pagetest.KeyAt(string(letter), "Key"+strings.ToUpper(string(letter)), 0))
		}
	}
	s.Press(pagetest.Named("Enter"))
}

func wantOnScreen(s studiotest.Studio, text string) {
	s.Helper()
	s.Want(fmt.Sprintf(`document.querySelector(".game-pane iframe")?.contentDocument.body?.textContent.replace(/\s+/g, " ").includes(%q)`, text), true)
}

func TestWords(t *testing.T) {
	s := openLighthouse(t)
	before := s.Read("words.txt")
	s.OpenFile("words.txt")
	fill(s, field("Search"), "shut")
	s.Want(`texts(".words-detail h2")`, []string{"close"})
	fill(s, field("Add a synonym"), "Slam  Shut, batten")
	s.Press(pagetest.Named("Enter"))
	s.Click(`[aria-label="Remove batten"]`)
	s.Want(`texts(".words-synonyms .words-chip")`, []string{"close", "shut", "lock", "slam shut"})

	fill(s, field("Sentence"), "Slam shut the door!")
	s.Want(`texts(".words-parsed .words-chip")[0]`, "Slam shut 8")
	s.Want(`texts(".words-sentences .use code").includes('said("close", "rol")')`, true)

	s.Click(`[aria-label="Remove close"]`)
	s.Want(`document.querySelector("dialog")?.textContent.includes("you will have to change")`, true)
	s.ClickText("dialog button", "Cancel")

	fill(s, field("Search"), "o")
	drag(s, s.Point(`[data-word="lock"]`, 0.3, 0.5), s.Point(`[data-group="7"]`, 0.5, 0.5))
	s.Want(`texts(".words-detail h2")`, []string{"open"})
	wantSaved(s, "words.txt", strings.NewReplacer("shut, lock\n", "shut, slam shut\n", "go inside, knock\n", "go inside, knock, lock\n").Replace(before))

	s.Click(`.words-detail .use`)
	s.Want(`document.querySelector(".editor").dataset.path.startsWith("logics/")`, true)
}

func TestWordsWithErrorsAreShownAndKept(t *testing.T) {
	s := openLighthouse(t)
	s.OpenFile("words.txt")
	s.Write("words.txt", "2: look\n3: get, look\n")
	s.Want(`texts(".editor .unreadable button").map((text) => text.includes("on line 1 already"))`, []bool{true})
	s.Want(`texts(".tab.unsaved").length`, 0)
}

func TestMapThenMisses(t *testing.T) {
	s := openLighthouse(t)
	s.Click(`[data-panel="map"]`)
	s.Want(`[...document.querySelectorAll(".map-room img")].filter((image) => image.naturalWidth === 160).length`, 9)
	const jetty = `[data-room="4"]`
	left := fmt.Sprintf(`Math.round(document.querySelector(%q).getBoundingClientRect().left)`, jetty)
	start, from := s.Eval(left), s.Point(jetty, 0.5, 0.5)
	drag(s, from, proto.Point{X: from.X + 40, Y: from.Y})
	s.Want(left+"-"+start, 40)
	s.Want(`texts(".map-details h2").length`, 0)
	zoom := s.Eval(`texts(".map-zoom")[0]`)
	s.Click(`[aria-label="Zoom in"]`)
	s.Want(`parseInt(texts(".map-zoom")[0]) > parseInt(`+zoom+`)`, true)
	s.Press(pagetest.KeyAt("0", "Digit0", 0))
	s.Want(left+"-"+start, 0)

	s.Click(jetty)
	s.Want(`texts(".map-exits button")`, []string{"headland"})
	s.ClickText(".map-details button", "Picture")
	s.Want(`document.querySelector(".editor").dataset.path`, "pictures/004-jetty.pic")
	s.Click(`[data-panel="map"]`)
	s.ClickText(".map-details button", "Play from here")
	wantOnScreen(s, "Score")
	s.Click(".map-details h2") // takes the keys back from the game

	before := s.Read("words.txt")
	s.OpenFile("words.txt")
	s.ClickText(".words-sentences .segmented button", "Not understood")
	say(s, "ogle sea")
	s.Want(`[...document.querySelectorAll(".words-miss > :nth-child(-n+3)")].map((part) => part.textContent)`, []string{"1×", "ogle sea", "jetty"})
	s.ClickText(".words-miss button", "ogle means look")
	s.Want(`texts(".words-fits").length`, 1)
	wantSaved(s, "words.txt", strings.Replace(before, "study, view\n", "study, view, ogle\n", 1))
	s.Click(`[aria-label="Forget"]`)
	s.Want(`texts(".words-miss").length`, 0)
}

func TestItems(t *testing.T) {
	s := openLighthouse(t)
	before := s.Read("items.txt")
	s.OpenFile("items.txt")
	s.ClickText(".items-editor button", "New item")
	s.Want(`document.activeElement.value`, "New item")
	s.Type("Rope")
	s.Press(pagetest.Named("Tab"))
	s.Type("rope")
	s.Press(pagetest.Named("Tab"), pagetest.Named("ArrowDown"))
	s.Want(`document.activeElement.selectedOptions[0].text`, "Carried")

	s.Click(`[data-item="3"] input`)
	s.Want(`texts(".items-uses .use code").includes("get(item.kelp);")`, true)
	s.Click(`[aria-label="Remove Kelp"]`)
	s.ClickText("dialog button", "Remove")
	s.Want(`texts(".items-number").join()`, "1,2,4,5,6,7,8,9")
	wantSaved(s, "items.txt", strings.Replace(before, "3 \"Kelp\" room 5 as kelp\n", "", 1)+"9 \"Rope\" carried as rope\n")
}
