package syntax

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// parser reads one line at a time. A fault panics with a *Bad, which
// [parser.guarded] turns into a statement.
type parser struct {
	file       *File
	tokens     []Token
	next       int
	statements []Statement
	pools
	// nesting and operators count towards the limits of a statement.
	nesting, operators int
}

func (p *parser) line(at Span, row int) *Line {
	line := p.lines.keep(Line{Span: at, Number: row, Body: at})
	p.statements = p.statements[:0]
	if text := spaceClass.skip(p.file.Source(at)); digitClass.starts(text) {
		written := text[:digitClass.span(text)]
		if p.commodore() {
			written = blankClass.cutEnd(text[:(digitClass | blankClass).span(text)])
		}
		line.Body.Start = at.End - len(text) + len(written)
		number, err := strconv.Atoi(strings.ReplaceAll(written, " ", ""))
		if err != nil || number > MaxLineNumber {
			problem := fmt.Sprintf("the line number is past the limit of %d", MaxLineNumber)
			line.Statements = []Statement{&Bad{Span: Span{at.End - len(text), line.Body.Start}, Problem: problem}}
			return line
		}
		line.Number, line.Numbered = number, true
	}
	p.tokens, p.next = p.file.AppendTokens(p.tokens[:0], line.Body), 0
	for p.peek().Kind != EndOfLine {
		if !p.accept(":") {
			p.guarded()
		}
	}
	line.Statements = p.statementLists.keepAll(p.statements...)
	return line
}

// guarded reads a statement. After a fault it goes on from the next colon.
func (p *parser) guarded() {
	first := p.next
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case *Bad:
			p.add(fault)
			p.next = max(p.next, first+1)
			p.skipStatement()
		default:
			panic(fault)
		}
	}()
	p.nesting, p.operators = 0, 0
	p.statement()
}

func (p *parser) add(statement Statement) { p.statements = append(p.statements, statement) }

func (p *parser) commodore() bool { return p.file.Dialect == C128 }

func (p *parser) peek() *Token { return &p.tokens[p.next] }

func (p *parser) take() *Token {
	token := p.peek()
	if token.Kind != EndOfLine {
		p.next++
	}
	return token
}

// sees reports whether the next token is a word or a symbol.
func (p *parser) sees(text string) bool {
	token := p.peek()
	return token.Text == text && token.isWordOrSymbol()
}

func (p *parser) seesAny(texts ...string) bool {
	token := p.peek()
	return token.isWordOrSymbol() && slices.Contains(texts, token.Text)
}

func (p *parser) accept(text string) bool {
	seen := p.sees(text)
	if seen {
		p.next++
	}
	return seen
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.unexpected(strconv.Quote(text))
	}
}

// since gives the span from a start to the end of the last token taken.
func (p *parser) since(start Span) Span {
	return Span{start.Start, max(p.tokens[p.next-1].End, start.Start)}
}

// atEnd reports whether the statement has no more tokens.
func (p *parser) atEnd() bool {
	kind := p.peek().Kind
	return kind == EndOfLine || kind == RemarkToken && !p.commodore() || p.sees(":") || p.sees("ELSE")
}

func (p *parser) skipStatement() {
	for !p.atEnd() {
		p.next++
	}
}

func (p *parser) fail(at Span, problem, hint string) {
	panic(&Bad{Span: at, Problem: problem, Hint: hint})
}

func (p *parser) unexpected(wanted string) {
	token, hint := p.peek(), ""
	switch {
	case token.Kind == EndOfLine:
		p.fail(token.Span, fmt.Sprintf("expected %s at the end of the line", wanted), "")
	case token.Kind == WordToken && p.commodore() && token.Start > 0 && letterClass.has(p.file.Text[token.Start-1]):
		hint = "c128 finds the keyword " + token.Text + " even inside a name"
	case p.seesAny("“", "”", "'"):
		hint = `a string goes in straight double quotes, and a comment after REM`
	}
	p.fail(token.Span, fmt.Sprintf("expected %s, not %.40q", wanted, p.file.Source(token.Span)), hint)
}

// list appends one or more things, which have commas between them.
func list[T any](p *parser, things []T, read func() T) []T {
	things = append(things, read())
	for p.accept(",") {
		things = append(things, read())
	}
	return things
}
