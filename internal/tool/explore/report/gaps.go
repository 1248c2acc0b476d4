package report

import (
	"strings"

	"phosphor/internal/host/coverage"
)

// maxLinesShown keeps the page of a large game small.
const maxLinesShown = 200

func tally(files ...coverage.File) (lines, phrases coverage.Share) {
	for _, file := range files {
		for _, line := range file.Lines {
			lines.Count(line.Hits)
		}
		for _, goal := range file.Goals {
			phrases.Count(goal.Hits)
		}
	}
	return lines, phrases
}

func (p *page) gaps() {
	p.Add(`<h2>Code and phrases never reached</h2>`)
	if p.DebugCommands > 0 {
		p.Add(`<p class="dim">The game's debug commands (%d) were not used, and do not count.</p>`, p.DebugCommands)
	}
	for _, file := range p.Coverage.Files {
		lines, phrases := tally(file)
		if lines.Reached == lines.All && phrases.Reached == phrases.All {
			continue
		}
		p.Add(`<details class="file"><summary><code>%s</code><span class="bar"><span style="width:%d%%"></span></span>`, file.Path, lines.Percent())
		p.Add(`<small>%d/%d lines</small><small>%d/%d phrases</small></summary><p class="chips">`, lines.Reached, lines.All, phrases.Reached, phrases.All)
		for _, goal := range file.Goals {
			if goal.Hits == 0 {
				p.Add(`<mark title="line %d">%s</mark> `, goal.Line, goal.Text)
			}
		}
		p.Add("</p>")
		p.missedLines(file, lines.All-lines.Reached)
		p.Add("</details>\n")
	}
}

func (p *page) missedLines(file coverage.File, missed int) {
	if missed == 0 {
		return
	}
	texts, shown := strings.Split(file.Text, "\n"), 0
	p.Add("<pre>")
	for _, line := range file.Lines {
		if line.Hits == 0 && line.Number >= 1 && line.Number <= len(texts) && shown < maxLinesShown {
			p.Add("<i>%5d</i> %s\n", line.Number, texts[line.Number-1])
			shown++
		}
	}
	if shown < missed {
		p.Add("<i>and %d more</i>", missed-shown)
	}
	p.Add("</pre>")
}
