package mediatest

import "testing"

func TestNewFilesTakeAFreeNumberAndOpenInTheirEditors(t *testing.T) {
	p := openLighthouse(t)
	for _, kind := range []struct{ title, path, editor string }{
		{"Room", "pictures/010-big-gull.pic", ".pic-board"},
		{"View", "views/016-big-gull.view", ".view-stage canvas"},
		{"Sound", "sounds/008-big-gull.snd", ".sound-roll canvas"},
		{"Logic", "logics/011-big-gull-2.lgc", ".cm-content"}, // the room's logic has the plain name
	} {
		p.Click(`[aria-label="New file"]`)
		p.ClickText("dialog .button", kind.title)
		p.Type("Big gull")
		p.ClickText("dialog .button", "Create")
		p.Want(`document.querySelector(".editor:has(`+kind.editor+`)")?.dataset.path`, kind.path)
	}
	p.Want(`texts(".cm-line")`, []string{"// Big gull", ""})
}
