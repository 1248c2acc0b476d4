package main

import (
	"os"
	"testing"

	"phosphor/internal/host/pagetest"
	"phosphor/internal/must"
)

// playBasic runs "phosphor play", and opens the address that it prints.
func playBasic(t *testing.T, args ...string) player {
	pagetest.Browser(t)
	t.Setenv("PHOSPHOR_DATA", t.TempDir())
	return player{pagetest.Open(t, serve(t, append([]string{"play", "--no-open"}, args...)...)), "document"}
}

func TestBasicPromptOnTheShelf(t *testing.T) {
	p := playBasic(t)
	const onShelf = `a.game[href*="ready"]`
	p.Want(`document.querySelector('`+onShelf+`') !== null`, true)
	p.Eval(`document.querySelector('` + onShelf + `').scrollIntoView()`)
	p.Navigate(func() { p.Click(onShelf) })
	p.AwaitGame()
	p.sees("READY.", true)
	for _, line := range []string{`10 print "sum "; 6 * 7`, `20 do : loop`, `save "sum"`, `new`, `scnclr`} {
		p.say(line)
	}
	p.sees("loop", false)
	p.say(`load "sum"`)
	p.say(`list`)
	p.sees("20 do : loop", true)
	p.say(`run`)
	p.sees("sum 42", true)
	p.Press(pagetest.Named("Escape"))
	p.sees("BREAK IN 20", true)
}

func TestBasicPlaysOnThroughEndlessLoopsAndBadSaves(t *testing.T) {
	basicFolder(t, map[string]string{"a.bas": "DO : N# = N# + 1 : PRINT CHR(147); \"FIRST\" : GET K$ : LOOP UNTIL K$ = \"x\"\nPRINT \"HEARD\"\nDO : LOOP\n"})
	p := playBasic(t, "a.bas")
	p.AwaitGame()
	p.Press(letter('x'))
	p.sees("HEARD", true)

	must.Pass(t, os.WriteFile("a.bas", []byte("PRINT \"SECOND\" +\n"), 0o666))
	p.Want(`document.getElementById("build-errors").textContent.includes("expected a value")`, true)
	p.sees("HEARD", true)

	must.Pass(t, os.WriteFile("a.bas", []byte("PRINT \"SECOND\"\nDO : LOOP\n"), 0o666))
	p.Want(`document.getElementById("build").hidden`, true)
	p.sees("SECOND", true)
}
