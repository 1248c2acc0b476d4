package studio_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/studio/studiotest"
	"phosphor/internal/must"
)

const (
	currentLine = `texts(".current-line").join().trim()`
	gameState   = `document.querySelector("iframe")?.contentDocument?.body?.dataset.state`
)

func gutterAt(s studiotest.Studio, line int) proto.Point {
	s.Helper()
	at := s.Point(".breakpoint-gutter", 0.5, 0)
	at.Y = s.Point(fmt.Sprintf(".cm-line:nth-child(%d)", line), 0, 0.5).Y
	return at
}

func lineOf(s studiotest.Studio, code string) int {
	before, _, _ := strings.Cut(s.Read(mainLogic), code)
	return strings.Count(before, "\n") + 1
}

func TestStopStepAndStepBack(t *testing.T) {
	const call, next = "call(logic.controls);", "if (egoDir == STOPPED) {"
	s := openLighthouse(t)
	s.Want(gameState, "playing")
	s.ClickAt(gutterAt(s, lineOf(s, call)))
	s.Want(currentLine, call)
	s.Want(gameState, "stopped")

	s.Press(pagetest.Named("F10"))
	s.Want(currentLine, next)
	s.Press(shifted("F10"))
	s.Want(currentLine, call)
	s.Press(pagetest.Named("F11"))
	s.Want(`texts(".call .file")`, []string{"091-controls.lgc", "000-main.lgc"})
	s.Press(shifted("F11"))
	s.Want(currentLine, next)
	s.Press(shifted("F5"))
	s.Want(currentLine, call)

	// The breakpoint moves down with its line, and holds in the new build.
	s.Press(pagetest.KeyAt("Home", "Home", pagetest.Ctrl))
	s.Type("\n\nv250 = 7;\n")
	s.Save(mainLogic)
	s.Want(`texts(".call .place:last-child")`, []string{fmt.Sprint(lineOf(s, call))})
	s.Want(cursorAt, call)
	s.Click(button("Watch expression"))
	s.Type("v250 + 1")
	s.Press(pagetest.Named("Enter"))
	s.Want(`texts("output.value")`, []string{"8"})

	s.Click(".scrolling .variable code")
	s.Click(button("Who last changed v250 + 1?"))
	s.ClickText("button", "Go there")
	s.Want(currentLine, "v250 = 7;")

	s.Click(".scrolling:last-child .variable .place")
	s.Click(button("Remove"))
	s.Want(`texts(".breakpoint").length`, 0)
	s.Press(pagetest.Named("F5"))
	s.Want(gameState, "playing")
	s.Want(currentLine, "")
}

func TestEditAVariableAndScrub(t *testing.T) {
	s := openLighthouse(t)
	s.Want(gameState, "playing")
	s.Press(pagetest.Named("F6"))
	s.Want(`$("debug-status")?.textContent`, "Paused")
	s.Want(`texts(".cm-activeLine.current-line").length`, 1)
	s.Click(button("Value of brisk"))
	s.Type("6 * 7")
	s.Press(pagetest.Named("Enter"))
	s.Want(`document.activeElement.value`, "42")

	s.ClickAt(s.Point(".timeline", 0.01, 0.5))
	s.Want(`texts(".clock")`, []string{"0.00 s"})
	s.Want(`texts(".call")`, []string{})
}

func TestAConditionHoldsInANewGame(t *testing.T) {
	const call = "call(logic.controls);"
	s := openLighthouse(t)
	s.Want(gameState, "playing")
	must.Pass(t, s.Page.Mouse.MoveTo(gutterAt(s, lineOf(s, call))))
	must.Pass(t, s.Page.Mouse.Click(proto.InputMouseButtonRight, 1))
	s.Want(`document.activeElement.ariaLabel`, "Condition")
	s.Type("newRoom")
	s.ClickText("dialog button", "Set")
	s.Want(`texts(".breakpoint.conditional:not(.unset)").length`, 1)
	s.Click(button("Start again"))
	s.Want(currentLine, call)
	s.Click(button("Continue"))
	s.Want(gameState, "playing")
	s.Want(`parseFloat(texts(".clock")[0]) > 0.5`, true)
}

func TestFilterTheVariablesAndStopAtAChange(t *testing.T) {
	s := openLighthouse(t)
	s.Want(gameState, "playing")
	s.ClickText(".status-bar button", "Debugger")
	s.Click(button("Filter the variables"))
	s.Type("V250")
	s.Want(`texts(".debugger .variable code")`, []string{"v250"})
	s.Click(".debugger .variable code")
	s.Click(button("Stop when v250 changes"))
	s.Want(`texts(".watchpoint")`, []string{"v250changes"})

	s.Write(mainLogic, "v250 = 7;\n"+s.Read(mainLogic))
	s.Want(`$("debug-status").textContent`, "v250 went from 0 to 7")
	s.Want(gameState, "stopped")
	s.Click(".watchpoint code")
	s.Click(button("Do not stop when v250 changes"))
	s.Want(`texts(".watchpoint")`, []string{})
}
