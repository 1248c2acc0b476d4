package syntax

import "strings"

// braces holds the offsets of a finished block.
type braces struct{ keyword, open, close int32 }

// block reads the block of the keyword at an offset.
func (p *parser) block(keyword int32) *Block {
	block, open := p.blocks.add(Block{}), p.Span
	p.descend()
	if p.accept(leftBrace) {
		block.Body = p.statements()
		p.recovering = false
		if p.accept(rightBrace) {
			p.closed = append(p.closed, braces{keyword, open.Start, p.previousEnd - 1})
		} else if !p.commentOpen {
			p.errorAt(p.likelyUnclosed(open), `this "{" is never closed`, `add a "}" where its block ends`)
			p.stopped = true
		}
	} else {
		block.Body = p.unbracedBody(keyword)
	}
	p.depth--
	block.Span = p.from(open.Start)
	return block
}

// unbracedBody reads what should have been a block. If a closing brace lines up
// with the line that lacks its opening one, only that one was forgotten.
func (p *parser) unbracedBody(keyword int32) []Statement {
	isFirstFault := !p.recovering
	p.expected(`"{"`, "a block needs braces, even around one statement")
	if isFirstFault && p.startsLine && p.closesAt(p.indentation(keyword)) {
		body := p.statements()
		p.accept(rightBrace)
		p.recovering = false
		return body
	}
	if p.token == word || p.token == marker {
		if statement := p.statement(); statement != nil {
			return []Statement{statement}
		}
	}
	return nil
}

// closesAt reports whether the next line that is indented no more than width is
// a closing brace, indented just so.
func (p *parser) closesAt(width int) bool {
	for line := range strings.Lines(p.text[p.file.lineAt(p.Start).Start:]) {
		content := strings.TrimLeft(line, " \t")
		if indent := len(line) - len(content); indent <= width && content != "\n" {
			return indent == width && strings.HasPrefix(content, "}")
		}
	}
	return false
}

// likelyUnclosed picks the brace to blame when the file ends inside a block. Each
// block has taken the brace of the one around it, so the culprit is the first whose
// two braces do not line up.
func (p *parser) likelyUnclosed(outermost Span) Span {
	for _, block := range p.closed {
		if block.open > outermost.Start && p.indentation(block.close) < p.indentation(block.keyword) {
			return Span{block.open, block.open + 1}
		}
	}
	return outermost
}

// indentation counts the blanks that start the line of an offset.
func (p *parser) indentation(offset int32) int {
	text := p.file.Slice(p.file.lineAt(offset))
	return len(text) - len(strings.TrimLeft(text, " \t"))
}
