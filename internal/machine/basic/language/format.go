package language

import (
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/machine/basic/compile"
	"phosphor/internal/machine/basic/lint"
	"phosphor/internal/machine/basic/project"
	"phosphor/internal/machine/basic/syntax"
)

const (
	indentStep = "  "
	// maxIndent is where indenting stops, so that the text cannot grow without bound.
	maxIndent = 200
)

// Formatter is for ak. For a Commodore listing it gives only a warning.
func (a *analysis) Formatter(file string) authoring.Formatter {
	if !project.IsSource(file) {
		return nil
	}
	commodore := a.isCommodore(file)
	return func(text string) (string, error) {
		if commodore {
			return "", diag.Warningf(diag.Place{}, "a Commodore listing stays as it was typed; only ak has a standard layout")
		}
		parsed := syntax.Parse(file, text, syntax.AK)
		if refusals := lint.Refusals(compile.File(parsed)); refusals != nil {
			return "", refusals
		}
		return format(parsed), nil
	}
}

func (a *analysis) isCommodore(file string) bool {
	p, err := project.Open(a.source)
	if err != nil {
		return false
	}
	listing, _ := p.Listing(file) // check is what says why it cannot be read
	return listing.Dialect == syntax.C128
}

// format writes keywords in capitals, and indents blocks and loops from the line
// that opens them. Other indents, such as a subroutine's, and the spaces within a line are the author's.
func format(file *syntax.File) string {
	text, indents := capitalized(file), indentsOf(file)
	var formatted strings.Builder
	start := 0
	for line := range strings.Lines(text) {
		if indent, ok := indents[start]; ok {
			formatted.WriteString(indent + strings.Trim(line, " \t\n") + "\n")
		} else {
			formatted.WriteString(strings.TrimRight(line, " \t\n") + "\n")
		}
		start += len(line)
	}
	return formatted.String()
}

func capitalized(file *syntax.File) string {
	own, defined := make([]bool, len(file.Text)), map[string]bool{}
	for statement := range file.Statements() {
		if def, ok := statement.(*syntax.Def); ok {
			defined[def.Name.Text] = true
		}
	}
	lint.VisitUses(file, func(use lint.Use) { own[use.Name.Start] = use.Kind != lint.FunctionName || defined[use.Name.Text] })
	text := []byte(file.Text)
	var tokens []syntax.Token
	for _, line := range file.Lines {
		tokens = file.AppendTokens(tokens[:0], line.Body)
		for _, token := range tokens {
			isKeyword := token.Kind == syntax.WordToken || token.Kind == syntax.RemarkToken || token.Kind == syntax.DataToken
			if isKeyword && !own[token.Start] && token.End-token.Start >= len(token.Text) { // which leaves ? for PRINT
				copy(text[token.Start:], token.Text)
			}
		}
	}
	return string(text)
}

// indentsOf gives the indent of each line in a block, or that closes one, by the line's offset.
func indentsOf(file *syntax.File) map[int]string {
	indents := map[int]string{}
	var open []string
	for _, line := range file.Lines {
		text := file.Source(line.Span)
		indent := text[:len(text)-len(strings.TrimLeft(text, " \t"))]
		if len(open) > 0 {
			indent = open[len(open)-1] + indentStep
		}
		outer, conditional := len(open), false
		for i, statement := range line.Statements {
			closed := 0
			switch s := statement.(type) {
			case *syntax.If:
				conditional, outer = true, len(open)
			case *syntax.Begin, *syntax.For, *syntax.Do:
				open = append(open, indent)
			case *syntax.Bend, *syntax.Loop:
				closed = 1
			case *syntax.Next:
				closed = max(len(s.Variables), 1)
			}
			left := max(len(open)-closed, 0)
			if conditional { // as in IF ... THEN NEXT, which is not the loop's end
				left = max(left, min(outer, len(open)))
			}
			if i == 0 && left < len(open) {
				indent = open[left]
			}
			open = open[:left]
		}
		if len(indent) > maxIndent {
			break
		} else if !line.Numbered {
			indents[line.Start] = indent
		}
	}
	return indents
}
