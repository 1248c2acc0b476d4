package viewedit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"phosphor/internal/console/font"
	"phosphor/internal/machine/agi/notation"
	"phosphor/internal/tool/agistudio/xref"
)

type line = notation.ViewLine

// document is the text of a view as a tree.
type document struct {
	head   []*block // above the first loop
	loops  []*loop
	ending string // "\n", unless the last line lacks one
	agi256 bool
	page   *font.CodePage
}

// block is a line. If that starts a strip or is a blank cel, the block has its cels.
type block struct {
	line
	cels []cel
	// rows is the lines of pixels and the comments among them.
	rows []line
	// gap is what stood beside a cel that has been removed.
	gap string
}

func read(file File) (*document, error) {
	outline, err := notation.OutlineView(file.Name, file.Text, file.Page)
	if err != nil {
		return nil, err
	}
	return newDocument(outline, file.Page), nil
}

func newDocument(outline *notation.ViewOutline, page *font.CodePage) *document {
	d := &document{agi256: outline.AGI256, page: page}
	lines := outline.Lines
	if last := len(lines) - 1; lines[last].String() == "" {
		lines, d.ending = lines[:last], "\n"
	}
	blocks := &d.head
	for _, text := range lines {
		switch {
		case text.Keyword == "loop":
			l := &loop{doc: d, heading: text, lead: takeLead(blocks, len(d.loops) == 0)}
			d.loops, blocks = append(d.loops, l), &l.blocks
		case text.Keyword == "" && text.Words != nil:
			addRow(blocks, text)
		default:
			*blocks = append(*blocks, &block{line: text})
		}
	}
	for number, l := range d.loops {
		l.adopt(outline, number)
	}
	return d
}

// takeLead removes the comments directly above a loop and the blank lines above
// them. A comment that opens the file is about the whole view, and stays.
func takeLead(blocks *[]*block, first bool) lead {
	all := *blocks
	comments := len(all)
	for comments > 0 && all[comments-1].isComment() {
		comments--
	}
	if first && comments == 0 {
		return lead{}
	}
	blanks := comments
	for blanks > 0 && all[blanks-1].Words == nil && !all[blanks-1].isComment() {
		blanks--
	}
	*blocks = slices.Clip(all[:blanks])
	return lead{slices.Clone(all[blanks:comments]), slices.Clone(all[comments:])}
}

// addRow gives a row to the last strip, with the comments since that one's last row.
func addRow(blocks *[]*block, row line) {
	all := *blocks
	at := len(all) - 1
	for all[at].Words == nil {
		at--
	}
	for _, comment := range all[at+1:] {
		all[at].rows = append(all[at].rows, comment.line)
	}
	all[at].rows, *blocks = append(all[at].rows, row), all[:at+1]
}

func (b *block) isComment() bool { return b.Words == nil && strings.Contains(b.Tail, "#") }

func statement(text string) *block {
	keyword, _, _ := strings.Cut(text, " ")
	return &block{line: line{Keyword: keyword, Words: []string{text}}}
}

// commentsOf keeps what people wrote on lines that go away.
func commentsOf(lines ...line) (comments []*block) {
	for _, l := range lines {
		if at := strings.IndexByte(l.Tail, '#'); at >= 0 && l.Words != nil {
			comments = append(comments, &block{line: line{Tail: l.Indent + l.Tail[at:]}})
		} else if at >= 0 {
			comments = append(comments, &block{line: l})
		}
	}
	return comments
}

// String prints the tree. It numbers the loops, and names the transparent
// colour above each strip that would otherwise get another than its own.
func (d *document) String() string {
	p := printer{agi256: d.agi256, transparent: notation.Automatic, lastSetting: -1}
	p.print(d.head)
	for number, l := range d.loops {
		p.print(l.lead.blanks)
		p.print(l.lead.comments)
		p.lines = append(p.lines, d.heading(l, number))
		p.print(l.blocks)
	}
	texts := make([]string, len(p.lines))
	for i := range p.lines {
		texts[i] = p.lines[i].String()
	}
	if len(texts) == 0 {
		return ""
	}
	return strings.Join(texts, "\n") + d.ending
}

func (d *document) heading(l *loop, number int) line {
	heading, source := l.heading, slices.Index(d.loops, l.mirrors)
	if heading.Words != nil && number == l.writtenNumber && source == l.writtenSource {
		return heading
	}
	heading.Words = []string{"loop " + strconv.Itoa(number)}
	if source >= 0 {
		heading.Words[0] += fmt.Sprint(" mirror of ", source)
	}
	return heading
}

type printer struct {
	lines       []line
	agi256      bool
	transparent int
	lastSetting int // the line of a "transparent" that no strip has followed yet, or -1
}

func (p *printer) print(blocks []*block) {
	for _, b := range blocks {
		if b.Keyword == "transparent" {
			p.transparent, p.lastSetting = b.Transparent, len(p.lines)
		} else if len(b.cels) > 0 {
			p.setTransparent(b.cels[0].transparent, b.Indent)
		}
		p.lines = append(append(p.lines, b.line), b.rows...)
	}
}

func (p *printer) setTransparent(colour int, indent string) {
	if colour != p.transparent {
		if p.lastSetting < 0 {
			p.lastSetting, p.lines = len(p.lines), append(p.lines, line{Indent: indent})
		}
		p.lines[p.lastSetting].Words = []string{notation.FormatTransparent(colour, p.agi256)}
	}
	p.transparent, p.lastSetting = colour, -1
}

// describe sets the description, or with "" removes it.
func (d *document) describe(text string) error {
	encoded, err := xref.Encode(text, d.page)
	if err != nil {
		return err
	}
	written := statement(notation.FormatDescription(encoded, d.page))
	places := []*[]*block{&d.head}
	for _, l := range d.loops {
		places = append(places, &l.blocks)
	}
	for _, blocks := range places {
		if at := slices.IndexFunc(*blocks, isDescription); at >= 0 && text == "" {
			*blocks = slices.Replace(*blocks, at, at+1, commentsOf((*blocks)[at].line)...)
			return nil
		} else if at >= 0 {
			(*blocks)[at].Words = written.Words
			return nil
		}
	}
	if text != "" {
		d.head = append(d.head, written)
	}
	return nil
}

func isDescription(b *block) bool { return b.Keyword == "description" }
