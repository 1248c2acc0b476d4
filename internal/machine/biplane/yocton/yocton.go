// Package yocton reads the notation of mission files: a list of `name: value`
// and `name { list }`, in which names may repeat.
//
// Every property knows where it stands in the text, so that a tool can change
// one and leave the comments and the layout round it alone.
package yocton

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// MaxDepth is how deep lists may nest. Missions need three levels.
const MaxDepth = 32

// Span is a stretch of the text, in bytes.
type Span struct{ Start, End int }

// Property is a name with either a value or a list.
type Property struct {
	Name, Value string
	IsList      bool
	List        []Property
	// NameAt is the name's place. ValueAt is the value's, or the list's with its braces.
	NameAt, ValueAt Span
}

// Is reports whether the property has a name, in any letter case.
func (p *Property) Is(name string) bool { return strings.EqualFold(p.Name, name) }

// Error is a fault of syntax.
type Error struct {
	At   Span
	Text string
}

func (e *Error) Error() string { return e.Text }

// Parse reads a text whose lines end in "\n". It stops at the first fault.
func Parse(text string) ([]Property, *Error) {
	p := parser{text: text}
	list := p.list(0)
	if p.at < len(text) {
		p.fail(p.here(), "this } closes nothing")
	}
	return list, p.fault
}

type parser struct {
	text  string
	at    int
	fault *Error
}

// fail keeps the first fault, and ends the parse by skipping the rest.
func (p *parser) fail(at Span, format string, args ...any) {
	if p.fault == nil {
		p.fault = &Error{at, fmt.Sprintf(format, args...)}
	}
	p.at = len(p.text)
}

func (p *parser) here() Span {
	_, size := utf8.DecodeRuneInString(p.text[p.at:])
	return Span{p.at, p.at + size}
}

// peek skips space and comments. At the end of the text it gives 0.
func (p *parser) peek() byte {
	for p.at < len(p.text) {
		switch c := p.text[p.at]; {
		case c == ' ' || '\t' <= c && c <= '\r':
			p.at++
		case c == '/' && strings.HasPrefix(p.text[p.at:], "//"):
			comment, _, _ := strings.Cut(p.text[p.at:], "\n")
			p.at += len(comment)
		default:
			return c
		}
	}
	return 0
}

func (p *parser) list(depth int) []Property {
	// Ground has thousands of values, and growing its list would cost more than reading it.
	ahead, _, _ := strings.Cut(p.text[p.at:], "}")
	ahead, _, _ = strings.Cut(ahead, "{")
	list := make([]Property, 0, min(strings.Count(ahead, ":"), len(ahead)/len("_:1 ")))
	for p.peek() != '}' && p.at < len(p.text) {
		var property Property
		property.Name, property.NameAt = p.word("a name")
		switch p.peek() {
		case ':':
			p.at++
			property.Value, property.ValueAt = p.word("a value")
		case '{':
			property.IsList = true
			property.List, property.ValueAt = p.braces(property.NameAt, depth+1)
		default:
			p.fail(property.NameAt, "expected : or { after %.40q", property.Name)
		}
		list = append(list, property)
	}
	return list
}

func (p *parser) braces(name Span, depth int) ([]Property, Span) {
	start := p.at
	if p.at++; depth > MaxDepth {
		p.fail(name, "lists nest more than %d deep", MaxDepth)
	}
	list := p.list(depth)
	if p.peek() != '}' {
		p.fail(name, "this list has no closing }")
		return list, Span{start, p.at}
	}
	p.at++
	return list, Span{start, p.at}
}

// word reads a bare word, or quoted pieces joined by &.
func (p *parser) word(what string) (string, Span) {
	if p.peek() == '"' {
		return p.pieces()
	}
	start := p.at
	for p.at < len(p.text) && IsBare(p.text[p.at]) {
		p.at++
	}
	if p.at > start {
		return p.text[start:p.at], Span{start, p.at}
	}
	if found := p.here(); p.at < len(p.text) {
		p.fail(found, "expected %s, not %q", what, p.text[found.Start:found.End])
	} else {
		p.fail(found, "expected %s, but the file ends", what)
	}
	return "", Span{start, start}
}

// IsBare reports whether a character may stand in a word without quotes.
func IsBare(c byte) bool {
	return '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c == '-' || c == '+' || c == '.'
}

func (p *parser) pieces() (string, Span) {
	var value strings.Builder
	whole := Span{Start: p.at}
	for {
		p.quoted(&value)
		if whole.End = p.at; p.peek() != '&' {
			return value.String(), whole
		}
		join := p.here()
		if p.at++; p.peek() != '"' {
			p.fail(join, "expected a quoted text after &")
			return "", whole
		}
	}
}

func (p *parser) quoted(value *strings.Builder) {
	opening := p.here()
	for p.at++; p.at < len(p.text) && p.text[p.at] != '\n'; {
		switch p.text[p.at] {
		case '"':
			p.at++
			return
		case '\\':
			value.WriteByte(p.escape())
		default:
			plain := strings.IndexAny(p.text[p.at:], "\"\\\n")
			if plain < 0 {
				plain = len(p.text) - p.at
			}
			value.WriteString(p.text[p.at : p.at+plain])
			p.at += plain
		}
	}
	p.fail(opening, `this text has no closing " on its line`)
}

func (p *parser) escape() byte {
	rest := p.text[p.at+1:]
	if rest != "" {
		if i := strings.IndexByte(`nt\"`, rest[0]); i >= 0 {
			p.at += 2
			return "\n\t\\\""[i]
		}
	}
	if len(rest) >= 3 && rest[0] == 'x' {
		if code, err := strconv.ParseUint(rest[1:3], 16, 5); err == nil && code > 0 {
			p.at += 4
			return byte(code)
		}
	}
	p.fail(p.here(), `unknown escape; there are \n, \t, \\, \" and \x01 to \x1f`)
	return 0
}
