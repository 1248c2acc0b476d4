package coverage

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"phosphor/internal/host/htmlpage"
)

//go:embed page.css
var style string

type page struct {
	*htmlpage.Page
	Report
}

// Page gives the report as one HTML file. It has no script: links and :target show one file at a time.
func (r Report) Page() []byte {
	p := page{htmlpage.New(htmlpage.Opening, r.Title+": coverage", style), r}
	p.overview()
	for i, file := range r.Files {
		p.file(i, file)
	}
	return p.End()
}

func (p *page) overview() {
	p.Add(`<section id="files"><header><h1>%s</h1>`, p.Title)
	p.totals(p.Files...)
	p.Add(`</header><table><thead><tr><th>file`)
	for _, heading := range p.headings() {
		p.Add(`<th colspan="3">%s`, heading)
	}
	p.Add("<tbody>\n")
	for i, file := range p.Files {
		p.Add(`<tr><th><a href="#f%d">%s</a>`, i, file.Path)
		for _, share := range p.shares(file) {
			if share.All == 0 {
				p.Add(`<td colspan="3">`)
			} else {
				p.Add(`<td class="share">%d%%<td><span class="bar"><span style="width:%[1]d%%"></span></span><td class="of">%d/%d`,
					share.Percent(), share.Reached, share.All)
			}
		}
		p.Add("\n")
	}
	p.Add("</table></section>\n")
}

func (p *page) totals(files ...File) {
	for i, share := range p.shares(files...) {
		if share.All > 0 {
			p.Add(`<p><b>%d%%</b> of %s <small>%d/%d</small></p>`, share.Percent(), p.headings()[i], share.Reached, share.All)
		}
	}
}

func (p *page) file(index int, file File) {
	p.Add(`<section id="f%d" class="file"><header><a href="#files">All files</a><h2>%s</h2>`, index, file.Path)
	p.totals(file)
	p.Add("</header>\n")
	for _, kind := range p.Kinds {
		p.missedGoals(index, file, kind)
	}
	p.Add(`<p class="legend"><span class="hit">ran</span><span class="partial">ran in part</span>` +
		`<span class="missed">never ran</span></p><div class="source">`)
	goals, number, anchor := file.Goals, 0, fmt.Sprintf("f%d-", index)
	var margin []byte
	for text := range strings.SplitSeq(strings.TrimSuffix(file.Text, "\n"), "\n") {
		number++
		margin = file.line(number).appendMargin(margin[:0], anchor, number)
		count := 0
		for count < len(goals) && goals[count].Line == number {
			count++
		}
		if count == 0 {
			p.Add("%s<code>%s</code></div>\n", margin, text)
			continue
		}
		p.Add("%s", margin)
		p.code([]rune(text), goals[:count])
		p.Add("</div>\n")
		goals = goals[count:]
	}
	p.Add("</div></section>\n")
}

// appendMargin opens a line of the page, which is most of its markup. It takes no text of the user's.
func (l Line) appendMargin(to []byte, anchor string, number int) []byte {
	numeral := strconv.Itoa(number)
	for _, part := range [...]string{`<div id="`, anchor, numeral, `" class="`, l.class(), `"><a href="#`, anchor, numeral, `">`, numeral, "</a><i>"} {
		to = append(to, part...)
	}
	return append(l.appendTimes(to), "</i>"...)
}

// code marks the missed goals of a line where they stand, or else names them after it.
func (p *page) code(line []rune, goals []Goal) {
	var unplaced []Goal
	done := 0
	p.Add("<code>")
	for _, goal := range goals {
		switch at := goal.Column - 1; {
		case goal.Hits > 0:
		case at >= done && at < len(line) && strings.HasPrefix(string(line[at:]), goal.Text):
			p.Add("%s<mark>%s</mark>", string(line[done:at]), goal.Text)
			done = at + utf8.RuneCountInString(goal.Text)
		default:
			unplaced = append(unplaced, goal)
		}
	}
	p.Add("%s</code>", string(line[done:]))
	for _, goal := range unplaced {
		p.Add("<mark>%s</mark>", goal.Text)
	}
}

func (p *page) missedGoals(index int, file File, kind string) {
	missed := slices.DeleteFunc(slices.Clone(file.Goals), func(g Goal) bool { return g.Kind != kind || g.Hits > 0 })
	if len(missed) == 0 {
		return
	}
	p.Add(`<nav><h3>Missed %s</h3>`, kind)
	for _, goal := range missed {
		p.Add(`<a href="#f%d-%d">%s</a>`, index, goal.Line, goal.Text)
	}
	p.Add("</nav>\n")
}

func (l Line) class() string {
	switch {
	case l.Number == 0:
		return ""
	case l.Hits == 0:
		return "missed"
	case l.Partial:
		return "partial"
	}
	return "hit"
}

// appendTimes says in text what the colours say.
func (l Line) appendTimes(to []byte) []byte {
	switch {
	case l.Number == 0:
		return to
	case l.Partial:
		to = append(to, '~')
	}
	return append(strconv.AppendInt(to, int64(l.Hits), 10), "×"...)
}
