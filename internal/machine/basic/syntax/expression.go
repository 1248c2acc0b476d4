package syntax

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"phosphor/internal/machine/basic/number"
	"phosphor/internal/machine/basic/petscii"
)

// The levels of precedence, loosest first.
const (
	orLevel = iota + 1
	andLevel
	notLevel
	relationLevel
	sumLevel
	productLevel
	signLevel
	powerLevel
)

func levelOf(token *Token) int {
	if !token.isWordOrSymbol() {
		return 0
	}
	switch token.Text {
	case "OR":
		return orLevel
	case "AND":
		return andLevel
	case "<", "=", ">":
		return relationLevel
	case "+", "-":
		return sumLevel
	case "*", "/":
		return productLevel
	case "^":
		return powerLevel
	}
	return 0
}

func (p *parser) expression() Expr { return p.tighterThan(0) }

// expressions reads a list of them.
func (p *parser) expressions(read func() Expr) []Expr {
	const usualMost = 8
	return p.exprLists.keepAll(list(p, make([]Expr, 0, usualMost), read)...)
}

// tighterThan reads an operand and the operators after it that bind above a level.
func (p *parser) tighterThan(level int) Expr {
	start := p.peek().Span
	if p.nesting++; p.nesting > MaxNesting {
		p.fail(start, fmt.Sprintf("the expression nests deeper than the limit of %d", MaxNesting), "")
	}
	x := p.operand(level)
	for next := levelOf(p.peek()); next > level; next = levelOf(p.peek()) {
		if p.operators++; p.operators > MaxOperators {
			p.fail(p.peek().Span, fmt.Sprintf("the statement has more operators than the limit of %d", MaxOperators), "")
		}
		operator := p.operator()
		y := p.tighterThan(next)
		x = p.binaries.keep(Binary{p.since(start), operator, x, y})
	}
	p.nesting--
	return x
}

// operator joins the signs of a comparison, which may come in either order.
func (p *parser) operator() string {
	first := p.take()
	if levelOf(first) != relationLevel || levelOf(p.peek()) != relationLevel {
		return first.Text
	}
	switch pair := first.Text + p.take().Text; {
	case pair == "<=" || pair == "=<":
		return "<="
	case pair == ">=" || pair == "=>":
		return ">="
	case pair == "<>" || pair == "><":
		return "<>"
	case pair != "==" || p.commodore():
		p.fail(p.since(first.Span), pair+" is no operator", "")
	}
	return "="
}

func (p *parser) operand(level int) Expr {
	token := p.peek()
	switch {
	case token.Kind == NumberToken:
		return p.number(p.take())
	case token.Kind == StringToken:
		return p.quoted(p.take())
	case token.Kind == NameToken:
		return p.variable()
	case p.accept("("):
		inner := p.expression()
		p.expect(")")
		return inner
	case p.accept("+"):
		return p.tighterThan(max(level, signLevel))
	case p.accept("-"):
		x := p.tighterThan(signLevel)
		return &Unary{p.since(token.Span), "-", x}
	case p.accept("NOT"):
		x := p.tighterThan(notLevel)
		return &Unary{p.since(token.Span), "NOT", x}
	case p.accept("π"):
		return p.floats.keep(Float{token.Span, math.Pi})
	case p.commodore() && p.sees("FN"):
		return p.call(p.functionName())
	case p.commodore() && p.seesAny(commodoreFunctions...):
		return p.call(Name{p.take().Span, token.Text})
	case p.commodore() || token.Kind != WordToken || slices.Contains(connectives, token.Text):
		p.unexpected("a value")
	}
	if p.take(); p.sees("(") {
		return p.call(Name{token.Span, token.Text})
	}
	return &LabelUse{Name{token.Span, p.file.Source(token.Span)}}
}

func (p *parser) number(token *Token) Expr {
	if p.commodore() {
		return p.floats.keep(Float{token.Span, number.ParsePrefix(token.Text)})
	}
	value, ok := number.Parse(token.Text)
	switch {
	case !ok:
		p.fail(token.Span, "the number is malformed or too large", "")
	case value.IsInteger:
		return p.integers.keep(Integer{token.Span, value.Integer})
	case digitClass.skip(token.Text) == "":
		p.fail(token.Span, "the integer is larger than "+strconv.FormatInt(math.MaxInt64, 10), "write a point after it to make it a float")
	}
	return p.floats.keep(Float{token.Span, value.Float})
}

func (p *parser) quoted(token *Token) Expr {
	text, closed := strings.CutSuffix(token.Text[1:], `"`)
	if p.commodore() {
		return p.strings.keep(String{token.Span, petscii.Expand(text)})
	}
	if !closed {
		p.fail(token.Span, "the string has no closing quote", "")
	}
	return p.strings.keep(String{token.Span, text})
}

func (p *parser) name() Name {
	token := p.peek()
	if token.Kind == WordToken && !p.commodore() && !slices.Contains(connectives, token.Text) {
		word := p.file.Source(token.Span)
		p.fail(token.Span, word+" is no variable: it has no suffix", SuffixHint(word))
	}
	if token.Kind != NameToken {
		p.unexpected("a variable")
	}
	return Name{p.take().Span, token.Text}
}

// SuffixHint is for a word that was probably meant as a variable of ak.
func SuffixHint(word string) string {
	return fmt.Sprintf("write %[1]s# for an integer, %[1]s%% for a float or %[1]s$ for a string", word)
}

func (p *parser) scalar() *Variable {
	name := p.name()
	return p.variables.keep(Variable{Span: name.Span, Name: name})
}

func (p *parser) variable() *Variable {
	v := p.scalar()
	if p.accept("(") {
		v.Subscripts = p.expressions(p.expression)
		p.expect(")")
		v.Span = p.since(v.Span)
	}
	return v
}

// functionName reads what follows DEF.
func (p *parser) functionName() Name {
	start := p.peek()
	if p.commodore() {
		p.expect("FN")
		name := p.name()
		return Name{p.since(start.Span), "FN" + name.Text}
	}
	if start.Kind != WordToken && start.Kind != NameToken {
		p.unexpected("the function's name")
	}
	return Name{p.take().Span, strings.ToUpper(start.Text)}
}

func (p *parser) call(name Name) *Call {
	p.expect("(")
	return p.restOfCall(name)
}

func (p *parser) restOfCall(name Name) *Call {
	call := p.calls.keep(Call{Name: name})
	if p.commodore() || !p.sees(")") {
		call.Arguments = p.expressions(p.expression)
	}
	p.expect(")")
	call.Span = p.since(name.Span)
	return call
}
