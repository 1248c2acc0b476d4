package arena

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"phosphor/internal/host/pagetest"
	"phosphor/internal/machine/snakes/ladder"
	"phosphor/internal/must"
)

func TestThePage(t *testing.T) {
	visitor, _ := serve(t, Options{Data: newData(t)})
	tab := pagetest.Open(t, visitor.url)
	tab.Resize(1200, 860, 1)
	fill := func(id, text string) { tab.Eval(fmt.Sprintf(`$(%q).value = %q`, id, text)) }
	upload := func(text string) {
		path := filepath.Join(t.TempDir(), "mine.snake")
		must.Pass(t, os.WriteFile(path, []byte(text), 0o600))
		chooser, err := tab.Page.Element("#file")
		must.Pass(t, err)
		must.Pass(t, chooser.SetFiles([]string{path}))
	}
	tab.Want(`texts("#ladder .name").length`, len(ladder.Snakes()))
	tab.Want(`$("seek").valueAsNumber > 0`, true)

	fill("name", "Ada")
	fill("password", password)
	tab.Click("#sign-in")
	tab.Want(`$("notice-text").textContent`, "the name or the password is wrong")
	tab.Click("#sign-up")
	fill("again", password)
	tab.Click("#sign-up")
	tab.Want(`$("who").textContent`, "Ada")

	upload("snake 1\nname A\ncard all ^ Q")
	tab.Want(`$("notice-text").textContent.startsWith("snake:3:12: unknown cell")`, true)
	const name = `<img src=x onerror=alert(1)>`
	upload(hunterNamed(name))
	tab.Want(`texts(".mine .name").join()`, name)
	visitor.settledLadder(t)
	tab.Want(`/^\d+$/.test(texts(".mine .rating"))`, true)

	tab.Click("#rung-3")
	tab.Click("#fight")
	tab.Want(`texts("#board .name").join()`, name+",Sniffer")
	tab.Eval(`($("seek").value = $("seek").max, $("seek").dispatchEvent(new Event("input")))`)
	lengths := get[replay](t, visitor, "api/fights/2").Lengths
	tab.Want(`texts("#board .length").join(" ")`, strings.Trim(fmt.Sprint(lengths), "[]"))
	tab.Want(`/wins|draw/.test($("outcome").textContent)`, true)
	tab.Want(`document.images.length`, 0)

	tab.Click("#sign-out")
	tab.Want(`[$("door").hidden, texts(".mine").length].join()`, "false,0")
}
