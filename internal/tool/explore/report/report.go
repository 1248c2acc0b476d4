// Package report makes an exploration's page: one HTML file with no script.
package report

import (
	_ "embed"
	"encoding/base64"
	"slices"
	"strings"

	"phosphor/internal/host/coverage"
	"phosphor/internal/host/htmlpage"
	"phosphor/internal/tool/agistudio/roommap"
)

//go:embed report.css
var style string

// Signature opens every report.
const Signature = htmlpage.Opening + `<meta name="generator" content="phosphor agi explore">` + "\n"

// Report is what the page shows.
type Report struct {
	Title, Verdict string
	Score, Moves   int
	Findings       []Finding
	Rooms          []Room
	Exits          []roommap.Exit
	// Unreached lists the other rooms, and DebugCommands counts those that were left alone.
	Unreached     []uint8
	DebugCommands int
	Coverage      coverage.Report
}

// Finding is a playtest and the screen at its end.
type Finding struct {
	File, Title, Script string
	// Place is the line of source at fault, if that is known.
	Place      string
	Screenshot []byte
	Fault      bool
}

// Room is one that was reached.
type Room struct {
	Number uint8
	Name   string
	Finding
}

type page struct {
	*htmlpage.Page
	*Report
}

// Page gives the HTML.
func (r *Report) Page() []byte {
	p := page{htmlpage.New(Signature, r.Title+": explored", style), r}
	p.summary()
	p.findings()
	p.rooms()
	p.gaps()
	return p.End()
}

func (p *page) summary() {
	faults := len(slices.DeleteFunc(slices.Clone(p.Findings), func(f Finding) bool { return !f.Fault }))
	lines, phrases := tally(p.Coverage.Files...)
	p.Add(`<header><p class="kicker">Explored in %d moves</p><h1>%s</h1></header><ul class="figures">`, p.Moves, p.Title)
	p.Add(`<li><b>%d</b> of %d rooms<li><b>%d</b> top score`, len(p.Rooms), len(p.Rooms)+len(p.Unreached), p.Score)
	p.Add(`<li class="%s"><b>%d</b> to mend`, [...]string{"", "fault"}[min(faults, 1)], faults)
	p.Add(`<li><b>%d%%</b> of lines<li><b>%d%%</b> of phrases</ul><p class="verdict">%s</p>`+"\n", lines.Percent(), phrases.Percent(), p.Verdict)
}

func (p *page) findings() {
	p.Add(`<h2>Findings</h2><p class="dim">Each is a playtest beside this page. Watch one with <code>phosphor play GAME --script FILE</code>.</p><div class="findings">`)
	for _, f := range p.Findings {
		p.Add(`<article class="%s"><img alt="The screen at the end" src="%s"><div><h3>%s</h3>`, map[bool]string{true: "fault"}[f.Fault], dataURL(f.Screenshot), f.Title)
		p.Add(`<p><a href="%s">%[1]s</a> <code>%s</code></p><details><summary>Script</summary><pre>`, f.File, f.Place)
		for line := range strings.Lines(f.Script) {
			p.Add("%s\n", strings.TrimSuffix(line, "\n"))
		}
		p.Add("</pre></details></div></article>\n")
	}
	p.Add("</div>\n")
}

func dataURL(png []byte) string {
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(png)
}
