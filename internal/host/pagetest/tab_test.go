package pagetest

import "testing"

func TestMain(m *testing.M) { Main(m) }

func TestAPageThatAsksToStayIsClosed(t *testing.T) {
	var tab Tab
	t.Run("visit", func(t *testing.T) {
		tab = Open(t, "data:text/html,<p>Unsaved", `addEventListener("beforeunload", (event) => event.preventDefault())`)
		tab.Click("p") // only a page that was used may ask
	})
	pages, err := Browser(t).Pages()
	check(t, err)
	for _, page := range pages {
		if page.TargetID == tab.Page.TargetID {
			t.Error("the tab is still open")
		}
	}
}

func TestAPointIsTakenWhereItsElementComesToRest(t *testing.T) {
	tab := Open(t, "data:text/html,<p id=slider style='position:absolute;left:0'>Slide")
	tab.Eval(`(function slide(left) {
		$("slider").style.left = left + "px";
		if (left < 100) requestAnimationFrame(() => requestAnimationFrame(() => slide(left + 10)));
	})(0)`)
	if at := tab.Point("#slider", 0, 0); at.X != 100 {
		t.Errorf("the point is at %v, want 100", at.X)
	}
}
