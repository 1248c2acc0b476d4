package report

import (
	"image"
	"slices"

	"phosphor/internal/tool/agistudio/roommap"
)

// The sizes on the map: a screenshot, its caption, and the gap to the next.
const (
	shotWidth, shotHeight = 160, 120
	captionHeight, gap    = 22, 36
	cellWidth, cellHeight = shotWidth + gap, shotHeight + captionHeight + gap
)

func (p *page) rooms() {
	cells := make([]roommap.Room, len(p.Rooms))
	for i, room := range p.Rooms {
		cells[i].Number = room.Number
	}
	roommap.LayOut(cells, p.Exits)
	var corners [256]image.Point
	var size image.Point
	for _, cell := range cells {
		corners[cell.Number] = image.Pt(cell.X*cellWidth+gap/2, cell.Y*cellHeight+gap/2)
		size = image.Pt(max(size.X, (cell.X+1)*cellWidth), max(size.Y, (cell.Y+1)*cellHeight))
	}
	p.Add(`<h2>Rooms</h2><p class="dim">A full line is a way over an edge, and a dashed one a door or an event. Each picture links to its playtest.</p>`)
	// A wide map shrinks to fit, down to half its size.
	p.Add(`<div class="map"><svg viewBox="0 0 %d %d" style="max-width:%dpx;min-width:%dpx" role="img" aria-label="Map of the rooms">`, size.X, size.Y, size.X*3/2, size.X/2)
	for _, exit := range p.Exits {
		if exit.From > exit.To && slices.ContainsFunc(p.Exits, func(back roommap.Exit) bool { return back.From == exit.To && back.To == exit.From }) {
			continue
		}
		middle := image.Pt(shotWidth/2, shotHeight/2)
		from, to := corners[exit.From].Add(middle), corners[exit.To].Add(middle)
		p.Add(`<path class="%s" d="M%d %dL%d %d"/>`, [...]string{"door", "edge"}[min(exit.Edge, 1)], from.X, from.Y, to.X, to.Y)
	}
	for _, room := range p.Rooms {
		at := corners[room.Number]
		p.Add("\n"+`<a href="%s"><svg x="%d" y="%d" width="%d" height="%d"><rect width="100%%" height="100%%"/>`, room.File, at.X, at.Y, shotWidth, shotHeight+captionHeight)
		p.Add(`<image width="%d" height="%d" preserveAspectRatio="none" href="%s"/>`, shotWidth, shotHeight, dataURL(room.Screenshot))
		p.Add(`<text x="7" y="%d">%d <tspan>%s</tspan></text></svg></a>`, shotHeight+captionHeight*2/3+1, room.Number, room.Name)
	}
	p.Add("</svg></div>\n")
	if len(p.Unreached) > 0 {
		p.Add(`<p class="chips">Never reached:`)
		for _, number := range p.Unreached {
			p.Add(` <mark>%d</mark>`, number)
		}
		p.Add("</p>\n")
	}
}
