package compile

import (
	"cmp"
	"slices"
	"strings"

	"phosphor/internal/machine/agi/logic/syntax"
)

// converter rewrites the files of one game, by edits to their text.
type converter struct {
	*build
	edits map[*syntax.File][]edit
	// names holds the new names of includes by their old ones, and taken the same in lower case.
	names map[string]string
	taken map[string]bool
}

// edit replaces a span. Of edits that overlap, the first to be made wins.
type edit struct {
	syntax.Span
	text string
}

func (c *converter) replace(at syntax.Location, text string) {
	c.edits[at.File] = append(c.edits[at.File], edit{at.Span, text})
}

// noteUses makes the edits that depend on what a logic's names mean.
func (c *converter) noteUses(s *scope) {
	for _, q := range s.quirks.operands {
		literal := q.literal
		if written := q.at.File.Slice(q.at.Span); s.lookUp(written) != nil {
			literal += " /* " + written + " */"
		}
		c.replace(q.at, literal)
	}
	for _, use := range s.Uses {
		c.noteUse(use)
	}
	for symbol := range s.sharedSymbols() {
		c.noteUse(s.named(symbol))
	}
}

func (c *converter) noteUse(use Use) {
	if use.Symbol != nil && use.File.Slice(use.Span) != use.Symbol.Name {
		c.replace(use.Location, portableName(use.Symbol.Name))
	}
}

// portableName replaces the signs that only some dialects allow in a name.
func portableName(name string) string {
	return strings.Map(func(r rune) rune {
		if syntax.IsNameCharacter(r) {
			return r
		}
		return '_'
	}, name)
}

func (c *converter) rewrite(s *scope, file *syntax.File) string {
	var definedValue *syntax.Operand
	for node := range file.Nodes() {
		if define, ok := node.(*syntax.Define); ok {
			definedValue = &define.Value
		}
		if operand, ok := node.(*syntax.Operand); ok {
			c.rewriteOperand(file, operand, operand == definedValue)
		} else {
			c.rewriteNode(s, file, node)
		}
	}
	for _, comment := range file.Comments {
		c.replace(file.At(comment), portableComment(file.Slice(comment)))
	}
	return apply(file.Text, c.edits[file])
}

func (c *converter) rewriteNode(s *scope, file *syntax.File, node syntax.Node) {
	keyword := func(start int32, spelling string) {
		c.replace(file.At(syntax.Span{Start: start, End: start + int32(len(spelling))}), spelling)
	}
	name := func(at syntax.Span) { c.replace(file.At(at), portableName(file.Slice(at))) }
	switch n := node.(type) {
	case *syntax.Call:
		if command, ok := c.findCommand(file.Slice(n.Name)); ok {
			c.replace(file.At(n.Name), command.String())
		} else {
			c.replace(file.At(n.Name), c.fold(file.Slice(n.Name)))
		}
	case *syntax.If:
		keyword(n.Start, "if")
		if n.Else != nil {
			keyword(n.ElseKeyword.Start, "else")
		}
	case *syntax.Goto:
		keyword(n.Start, "goto")
	case *syntax.Label:
		name(n.Name)
	case *syntax.Define:
		keyword(n.Start, "#define")
		name(n.Name)
	case *syntax.Message:
		keyword(n.Start, "#message")
	case *syntax.Include:
		// One that brought nothing in names the globals, or a file of predefined names.
		line := ""
		if included := s.included[n]; included != nil {
			line = `#include "` + c.newName(included) + `"`
		}
		c.replace(file.At(n.Span), line)
	}
}

func (c *converter) rewriteOperand(file *syntax.File, operand *syntax.Operand, inDefine bool) {
	switch written := file.Slice(operand.Span); operand.Form {
	case syntax.Name:
		if folded := c.fold(written); folded == "true" || folded == "false" {
			written = folded
		}
		c.replace(file.At(operand.Span), portableName(written))
	case syntax.Marker:
		c.replace(file.At(operand.Span), strings.ToLower(written))
	case syntax.String:
		for literal, spelling := range respelled(file, operand, inDefine) {
			c.replace(file.At(literal), `"`+spelling+`"`)
		}
	}
}

func portableComment(comment string) string {
	if text, ok := strings.CutPrefix(comment, "["); ok {
		return "//" + text
	}
	if text, ok := strings.CutPrefix(comment, "/*"); ok {
		return "/*" + strings.ReplaceAll(strings.TrimSuffix(text, "*/"), "*/", "* /") + "*/"
	}
	return comment
}

func apply(text string, edits []edit) string {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.Start, b.Start) })
	var result strings.Builder
	var done int32
	for _, e := range edits {
		if e.Start >= done {
			result.WriteString(text[done:e.Start])
			result.WriteString(e.text)
			done = e.End
		}
	}
	result.WriteString(text[done:])
	if rewritten := strings.TrimRight(result.String(), "\n\x1A"); rewritten != "" {
		return rewritten + "\n"
	}
	return ""
}
