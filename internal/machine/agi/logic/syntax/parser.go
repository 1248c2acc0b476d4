package syntax

import (
	"fmt"
	"strconv"
	"strings"
)

const (
	// MaxNesting is how deep blocks, else-if chains and conditions may go.
	MaxNesting = 1000
	// MaxErrors is where reading a file stops: it is probably not a logic at all.
	MaxErrors = 100
	// maxTerms is more tests than a logic has room for, at two bytes each.
	maxTerms = 1 << 15
)

// Parse reads a source whose lines end in "\n". The name is for messages.
func Parse(name, text string, dialect Dialect) *File {
	p := &parser{
		lexer: lexer{text: text, rules: dialect.Rules()},
		file:  &File{Name: name, Text: text, Dialect: dialect},
	}
	p.next()
	p.file.Body = p.statements()
	if p.commentOpen && !p.rules.NestedComments {
		start := p.comments[len(p.comments)-1].Start
		p.recovering, p.file.Incomplete = false, true
		p.errorAt(Span{start, start + 2}, "this comment is never closed", `end it with "*/"`)
	}
	p.file.Comments = p.comments
	return p.file
}

type parser struct {
	lexer
	file  *File
	depth int
	// recovering is set from an error until the next statement, and silences others.
	recovering bool
	stopped    bool
	// closed lists the finished blocks, for finding the one that lacks its brace.
	closed []braces

	calls          pool[Call]
	assigns        pool[Assign]
	ifs            pool[If]
	blocks         pool[Block]
	compares       pool[Compare]
	chains         pool[Chain]
	groups         pool[Group]
	nots           pool[Not]
	truths         pool[Operand]
	operandLists   lists[Operand]
	statementLists lists[Statement]
	conditionLists lists[Condition]
}

func (p *parser) errorAt(at Span, text, hint string) {
	if p.recovering || p.stopped {
		return
	}
	p.recovering = true
	p.file.Errors = append(p.file.Errors, p.file.At(at).Error(text, hint))
	if len(p.file.Errors) == MaxErrors {
		p.stop(at, "there are too many errors to read on")
	}
}

// stop skips the rest of the file.
func (p *parser) stop(at Span, why string) {
	if !p.stopped {
		p.file.Errors = append(p.file.Errors, p.file.At(at).Error(why, ""))
	}
	p.stopped, p.file.Incomplete = true, true
	p.End = int32(len(p.text))
	p.next()
}

// expected reports that the current token is not what the grammar calls for.
func (p *parser) expected(what, hint string) {
	switch {
	case p.recovering:
	case p.token == unclosed:
		p.errorAt(p.Span, "this string is not closed on its line", "end it with a quote; to go on, open another on the next line")
	case p.token == stray && strings.ContainsAny(p.spelling(), "“”„«»‘’'"):
		p.errorAt(p.Span, "expected "+what+", but found "+p.spelling(), `text goes in straight double quotes: "`)
	case p.token == stray && p.spelling() == "[":
		p.errorAt(p.Span, "expected "+what+`, but found "["`, `a comment starts with "//"`)
	case p.startsLine && p.previousEnd > 0:
		p.errorAt(Span{p.previousEnd, p.previousEnd}, "expected "+what, hint)
	default:
		p.errorAt(p.Span, "expected "+what+", but found "+p.found(), hint)
	}
}

func (p *parser) found() string {
	if p.token == quoted {
		return "a string"
	}
	return fmt.Sprintf("%.40q", p.spelling())
}

func (p *parser) accept(token Token) bool {
	if p.token != token {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(token Token) {
	if !p.accept(token) {
		p.expected(strconv.Quote(token.String()), "")
	}
}

// is reports whether the current token is a keyword. Only "if" and "else" are
// reserved: other tools' projects may use the rest as names.
func (p *parser) is(keyword string) bool {
	text := p.spelling()
	return len(text) == len(keyword) && (text == keyword || p.rules.Case != ExactCase && strings.EqualFold(text, keyword))
}

// from gives the span from start to the last token read.
func (p *parser) from(start int32) Span { return Span{start, max(start, p.previousEnd)} }

// descend must be paired with a decrement of depth.
func (p *parser) descend() {
	if p.depth++; p.depth > MaxNesting {
		p.stop(p.Span, fmt.Sprintf("this is nested more than %d deep", MaxNesting))
	}
}

func (p *parser) operand() Operand {
	var operand Operand
	if p.token == Star || p.token == Ampersand {
		operand.Prefix = p.token
		p.next()
	}
	operand.Span, operand.Value = p.Span, p.value
	switch {
	case p.token == word && !p.is("if") && !p.is("else"):
		operand.Form = Name
	case p.token == marker:
		operand.Form, operand.Letter = Marker, p.text[p.Start]|0x20
	case p.token == number:
		operand.Form = Number
	case (p.token == Minus || p.token == Plus) && p.peek() == number:
		sign := p.token
		p.next()
		operand.Form, operand.End, operand.Value = Number, p.End, p.value
		if sign == Minus {
			operand.Value = -p.value
		}
	case p.token == quoted:
		for operand.Form = String; p.token == quoted; p.next() {
			operand.End = p.End
		}
		return operand
	default:
		p.expected("a name, a number or a string", "")
		return Operand{Span: Span{p.previousEnd, p.previousEnd}}
	}
	p.next()
	return operand
}

// call reads the operands that follow a name.
func (p *parser) call(name Span) *Call {
	p.next()
	mark := p.operandLists.mark()
	for more := p.token != rightParen; more; more = p.accept(comma) {
		p.operandLists.add(p.operand())
	}
	switch {
	case p.accept(rightParen):
	case p.token.isArithmetic():
		p.expected(`"," or ")"`, "an operand cannot be a sum; work it out in a variable first")
	case p.startsLine || p.token == semicolon || p.token == leftBrace:
		p.expected(`")"`, "")
	default:
		p.expected(`"," or ")"`, "")
	}
	return p.calls.add(Call{p.from(name.Start), name, p.operandLists.take(mark), p.recovering})
}
