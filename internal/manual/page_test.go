//go:build unix

package manual

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"phosphor/internal/must"
)

const checkout = "../.."

// A page is what can be tested of a Markdown file.
type page struct {
	path            string
	steps           []step
	headings, links []string
}

// A step is a fenced block, or code within the text.
type step struct {
	// place is the file and the line, and section the heading above.
	place, section string
	inline         bool
	language, text string
	// introduction is the paragraph before a block, and output the "output" block after it.
	introduction, output string
}

// filesEndingIn lists the checkout's own files of one kind.
func filesEndingIn(t *testing.T, ending string) (names []string) {
	must.Pass(t, fs.WalkDir(os.DirFS(checkout), ".", func(name string, entry fs.DirEntry, err error) error {
		switch base := path.Base(name); {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (base[0] == '.' || slices.Contains([]string{"node_modules", "testdata", "dist"}, base)):
			return fs.SkipDir
		case strings.HasSuffix(name, ending):
			names = append(names, name)
		}
		return nil
	}))
	return names
}

func allPages(t *testing.T) (pages []page) {
	for _, name := range filesEndingIn(t, ".md") {
		pages = append(pages, readPage(t, name))
	}
	if len(pages) == 0 {
		t.Fatal("there is no page")
	}
	return pages
}

func readPage(t *testing.T, name string) page {
	return parsePage(name, []byte(readText(t, path.Join(checkout, name))))
}

func parsePage(name string, source []byte) page {
	p, section := page{path: name}, ""
	add := func(node ast.Node, s step) {
		s.place, s.section = fmt.Sprintf("%s:%d", name, bytes.Count(source[:node.Pos()], []byte("\n"))+1), section
		p.steps = append(p.steps, s)
	}
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // the walker gives no error
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Heading:
			section = string(node.Lines().Value(source))
			p.headings = append(p.headings, section)
		case *ast.Link:
			p.links = append(p.links, string(node.Destination))
		case *ast.Image:
			p.links = append(p.links, string(node.Destination))
		case *ast.CodeSpan:
			var words []string
			for part := node.FirstChild(); part != nil; part = part.NextSibling() {
				words = append(words, strings.Fields(string(part.(*ast.Text).Value(source)))...)
			}
			add(node, step{inline: true, text: strings.Join(words, " ")})
		case *ast.CodeBlock:
			add(node, step{text: string(node.Lines().Value(source))})
		case *ast.FencedCodeBlock:
			block := step{language: string(node.Language(source)), text: string(node.Lines().Value(source))}
			switch before := node.PreviousSibling().(type) {
			case *ast.Paragraph:
				block.introduction = string(before.Lines().Value(source))
			case *ast.FencedCodeBlock:
				if block.language == "output" {
					p.steps[len(p.steps)-1].output = block.text
					return ast.WalkContinue, nil
				}
			}
			add(node, block)
		}
		return ast.WalkContinue, nil
	})
	return p
}

func readText(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must.Pass(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}
