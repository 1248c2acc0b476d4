package mediatest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/studio/studiotest"
	"phosphor/internal/machine/agi"
	"phosphor/internal/machine/agi/project"
	"phosphor/internal/must"
	"phosphor/internal/tool/agistudio"
)

func TestMain(m *testing.M) { pagetest.Main(m) }

type page struct{ studiotest.Studio }

func openFolder(t *testing.T, folder string) page {
	catalog := loader.Catalog{Systems: []console.System{agi.System()}, Toolchains: []authoring.Toolchain{project.Toolchain()}}
	return page{studiotest.Open(t, folder, catalog, agistudio.Extension())}
}

func openLighthouse(t *testing.T) page {
	folder := must.CopyExample(t, "lighthouse")
	return openFolder(t, folder)
}

// create writes a file, and opens it once the studio has seen it.
func (p page) create(path, text string) {
	p.Write(path, text)
	p.OpenFile(path)
}

// drag presses a button at the first point, and lets it go at the last.
func (p page) drag(button proto.InputMouseButton, modifiers int, points ...proto.Point) {
	send := func(kind proto.InputDispatchMouseEventType, at proto.Point) {
		p.Call(proto.InputDispatchMouseEvent{Type: kind, X: at.X, Y: at.Y, Button: button, Modifiers: modifiers, ClickCount: 1})
	}
	send(proto.InputDispatchMouseEventTypeMousePressed, points[0])
	for _, at := range points[1:] {
		send(proto.InputDispatchMouseEventTypeMouseMoved, at)
	}
	send(proto.InputDispatchMouseEventTypeMouseReleased, points[len(points)-1])
}

const left, right = proto.InputMouseButtonLeft, proto.InputMouseButtonRight

func letter(name string) pagetest.Key { return pagetest.KeyAt(name, "Key"+string(name[0]&^0x20), 0) }

// wantSaved saves until the edits that are on their way have all arrived.
func (p page) wantSaved(path, want string) {
	p.Helper()
	defer func() {
		if p.Failed() {
			p.Logf("%s holds\n%s\nand not\n%s", path, p.Read(path), want)
		}
	}()
	p.Await("the edit", func() bool {
		p.Shortcut("S")
		return p.Read(path) == want
	})
	// Until the page has heard of the save, it would ask before it closes.
	p.Want(`texts(".tab.unsaved").length`, 0)
}

// upload answers the file chooser that a toolbar's Import button opens.
func (p page) upload(name string, content []byte) {
	p.Helper()
	path := filepath.Join(p.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		p.Fatal(err)
	}
	choose, err := p.Page.Timeout(pagetest.Patience).HandleFileDialog()
	if err != nil {
		p.Fatal(err)
	}
	p.ClickText(".editor .button", "Import")
	if err := choose([]string{path}); err != nil {
		p.Fatal(err)
	}
}

// download clicks a toolbar's button, and gives the file that the page hands to the browser.
func (p page) download(button, wantName string) (content []byte) {
	p.Helper()
	p.Eval(`(window.offered = undefined, URL.createObjectURL = (blob) => (window.blob = blob, "blob:"),
		HTMLAnchorElement.prototype.click = function () { offered = this.download; }, true)`)
	p.ClickText(".editor .button", button)
	p.Want(`offered`, wantName)
	encoded := p.Eval(`blob.arrayBuffer().then((bytes) => btoa(Array.from(new Uint8Array(bytes), (b) => String.fromCharCode(b)).join("")))`)
	if err := json.Unmarshal([]byte(encoded), &content); err != nil {
		p.Fatal(err)
	}
	return content
}
