package asm

import (
	"cmp"
	"fmt"
	"strings"

	"phosphor/internal/machine/m68k/asm/include"
)

// The levels of inform.
const (
	noteLevel = iota
	warningLevel
	errorLevel
	fatalLevel
)

// part is a stretch of an inform's text, and the value that follows it if verb is not 0.
type part struct {
	text  string
	verb  byte
	value value
	span
}

func (a *assembler) inform() {
	a.start = a.here()
	level := a.known()
	a.need(',')
	parts := a.formatParts(a.textOperand())
	say := func() {
		text := a.format(parts)
		if level != noteLevel {
			text = cmp.Or(text, "the source informs, and gives no text")
		}
		switch level {
		case noteLevel:
			a.notes = append(a.notes, include.Shown(text))
		case warningLevel:
			a.warnf(span{}, "%s", text)
		case errorLevel:
			a.errorf(span{}, "%s", text)
		default:
			a.stop(span{}, "%s", text)
		}
	}
	if a.skipRest(); level >= fatalLevel {
		say()
	} else {
		a.later(say) // when labels further down are known
	}
}

// formatParts reads an operand for each %d, %h and %s of a format.
func (a *assembler) formatParts(format string) (parts []part) {
	from := 0
	for i := 0; i+1 < len(format); i++ {
		verb := lower(format[i+1])
		if format[i] != '%' || strings.IndexByte("dhxs", verb) < 0 || !a.comma() {
			continue
		}
		p, start := part{text: format[from:i]}, a.pos
		if verb == 's' {
			p.text += a.textOperand()
		} else {
			p.verb, p.value = verb, a.expression()
		}
		p.span = a.since(start)
		parts, from = append(parts, p), i+2
	}
	return append(parts, part{text: format[from:]})
}

func (a *assembler) format(parts []part) string {
	var text strings.Builder
	for _, p := range parts {
		text.WriteString(p.text)
		if n, _ := a.final(p.value, p.span); p.verb == 'd' {
			fmt.Fprint(&text, n)
		} else if p.verb != 0 {
			fmt.Fprintf(&text, "%X", uint32(n))
		}
	}
	return text.String()
}

func (a *assembler) failHere() {
	var text string
	if !a.atEnd() {
		text = strings.Trim(Code(a.line)[a.pos:], `"'`)
	}
	a.fail(span{}, "%s", cmp.Or(text, "the source says that the assembly has failed"))
}
