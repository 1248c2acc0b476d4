package syntax

import "fmt"

// header reads the condition of an if or a while, and stops at its block.
func (p *parser) header() Condition {
	var condition Condition
	p.expect(leftParen)
	if p.token != rightParen {
		condition = p.chain(OrOr)
	}
	p.closeCondition()
	switch p.token {
	case semicolon:
		p.errorAt(p.Span, `a ";" cannot follow a condition`, "remove it")
		p.next()
	case AndAnd, OrOr, rightParen:
		p.expected(`"{"`, "one pair of parentheses must enclose the whole condition")
	}
	for p.recovering && !p.endsHeader() {
		p.next()
	}
	return condition
}

// endsHeader reports whether a faulty condition cannot go on past this token.
func (p *parser) endsHeader() bool {
	switch p.token {
	case leftBrace, rightBrace, semicolon, directive, endOfFile:
		return true
	}
	return p.is("if") || p.is("else")
}

func (p *parser) closeCondition() {
	switch p.token {
	case Ampersand, bar:
		p.expected(`")"`, `did you mean "`+p.spelling()+p.spelling()+`"?`)
	case word, marker, bang:
		p.expected(`")"`, `tests are joined by "&&" or "||"`)
	case Plus, Minus, Star, Slash:
		p.expected(`")"`, "a condition cannot hold a sum; work it out in a variable first")
	default:
		p.expect(rightParen)
	}
}

// chain reads terms joined by op. Those of OrOr are chains of AndAnd.
func (p *parser) chain(op Token) Condition {
	start, mark := p.Start, p.conditionLists.mark()
	for {
		var term Condition
		if op == OrOr {
			term = p.chain(AndAnd)
		} else {
			term = p.term()
		}
		more := p.accept(op)
		if !more && p.conditionLists.mark() == mark {
			return term
		}
		if p.conditionLists.add(term); p.conditionLists.mark() > maxTerms {
			p.stop(p.Span, fmt.Sprintf("a condition has at most %d tests", maxTerms))
		}
		if !more {
			return p.chains.add(Chain{p.from(start), op, p.conditionLists.take(mark)})
		}
	}
}

func (p *parser) term() Condition {
	start := p.Start
	switch p.token {
	case bang:
		p.next()
		p.descend()
		inner := p.term()
		p.depth--
		return p.nots.add(Not{p.from(start), inner})
	case leftParen:
		p.next()
		p.descend()
		var inner Condition
		if p.token != rightParen {
			inner = p.chain(OrOr)
		}
		p.depth--
		p.closeCondition()
		return p.groups.add(Group{p.from(start), inner})
	case rightParen, leftBrace, AndAnd, OrOr:
		p.expected("a test", "")
	}
	left := p.operand()
	if p.token == leftParen && left.Form == Name && left.Prefix == None {
		return p.call(left.Span)
	}
	if p.token == Equal {
		p.errorAt(p.Span, `"=" assigns, so it cannot stand in a condition`, `did you mean "=="?`)
		p.token = EqualEqual
	}
	if !p.token.isComparison() {
		return p.truths.add(left)
	}
	op := p.token
	p.next()
	right := p.operand()
	return p.compares.add(Compare{p.from(start), left, op, right})
}
