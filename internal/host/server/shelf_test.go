package server_test

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"net/http"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"phosphor/internal/authoring"
	"phosphor/internal/host/hosttest"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/server"
	"phosphor/internal/must"
)

func toyCatalog(t testing.TB) loader.Catalog {
	var cover bytes.Buffer
	must.Pass(t, png.Encode(&cover, image.NewGray(image.Rect(0, 0, 32, 20))))
	return loader.Catalog{
		Toolchains: []authoring.Toolchain{hosttest.Toolchain()},
		Examples: authoring.Files{
			"first/phosphor.toml":         []byte("title = '<b>First</b>'\nabout = 'A dot & more'\nversion = 2"),
			"first/cover.png":             cover.Bytes(),
			"first/toys/a.toy":            []byte("First"),
			"second/phosphor.toml":        nil,
			"second/toys/a.toy":           []byte("Second"),
			"templates/toy/phosphor.toml": nil,
		}.FS(),
	}
}

func launchShelf(t testing.TB, options server.Options) program {
	return launchWith(t, options, func(ctx context.Context, options server.Options) error {
		return server.RunShelf(ctx, toyCatalog(t), options)
	})
}

func TestPageShelf(t *testing.T) {
	options := toyOptions(t)
	running := launchShelf(t, options)
	b := pagetest.Open(t, running.url, spy)
	b.Resize(900, 800, 1)
	b.Want(`texts(".title, .about, .verb")`, []string{"<b>First</b>", "Play", "A dot & more", "second", "Play", ""})
	b.Want(`[...document.images].map((cover) => cover.naturalWidth)`, []int{32, 0})

	b.Press(right)
	b.Navigate(func() { must.Pass(t, b.Page.Keyboard.Type(input.Enter)) })
	b.Want(`[state(), $("title").textContent]`, []string{"playing", "Second"})
	b.Press(right)
	b.Want(`dot()`, "33,24")

	b.Navigate(func() { b.Click("#shelf") })
	b.Want(`[texts(".verb"), texts(":focus .title")]`, [][]string{{"Play", "Continue"}, {"second"}})
	b.Call(proto.EmulationSetTouchEmulationEnabled{Enabled: true})
	b.Navigate(func() { b.Touch(b.Point(".game", 0.5, 0.5)); b.Touch() })
	b.Want(`[state(), $("title").textContent]`, []string{"playing", "First"})
	b.Want(`dot()`, "32,24")
	running.stop()

	// Played by its name, an example is where the shelf left it.
	second, err := toyCatalog(t).Open("second")
	must.Pass(t, err)
	b = openTab(t, launchOpened(t, second, options).url)
	b.Want(`[dot(), $("shelf").hidden]`, []any{"33,24", true})
}

func TestShelfServesOnlyGamesAndCovers(t *testing.T) {
	shelf := launchShelf(t, toyOptions(t)).url
	for _, path := range []string{"games/third/", "games/templates%2Ftoy/", "games/first/phosphor.toml", "covers/second", "covers/first/phosphor.toml"} {
		response, err := http.Get(shelf + path)
		must.Pass(t, err)
		must.Pass(t, response.Body.Close())
		if response.StatusCode != http.StatusNotFound {
			t.Errorf("%s: status %d", path, response.StatusCode)
		}
	}
}
