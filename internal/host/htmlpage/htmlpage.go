// Package htmlpage writes reports that are one HTML file with no script, in one look.
package htmlpage

import (
	"bytes"
	_ "embed"
	"fmt"
	"html"

	"phosphor/internal/diag"
)

//go:embed base.css
var baseStyle string

// Opening is how every page starts.
const Opening = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
`

// Page is a report on its way.
type Page struct{ text bytes.Buffer }

// New starts a page. opening is [Opening], perhaps with more of the head, and
// style adds to the colours and the type that all pages share.
func New(opening, title, style string) *Page {
	p := new(Page)
	p.text.WriteString(opening)
	p.Add(`<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
`, title)
	p.text.WriteString("<style>\n" + baseStyle + "\n" + style + "</style>\n<main>\n")
	return p
}

// Add escapes every string among its values, so that no text can become markup.
func (p *Page) Add(markup string, values ...any) {
	for i, value := range values {
		if text, ok := value.(string); ok {
			values[i] = html.EscapeString(diag.Printable(text))
		}
	}
	fmt.Fprintf(&p.text, markup, values...)
}

// End gives the whole file.
func (p *Page) End() []byte {
	p.Add("</main>\n</html>\n")
	return p.text.Bytes()
}
