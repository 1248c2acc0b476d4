package expr

import (
	"slices"
	"strings"

	"phosphor/internal/console"
)

// parser compiles by precedence climbing.
type parser struct {
	scanner
	token       token
	lastEnd     int // where the token before ended
	depth       int
	variables   []variable
	lastElement element
}

func parse(text Text, scope console.Inspectable, allowList bool) ([]*Expr, error) {
	if text.End-text.Start > MaxLength {
		return nil, text.Errorf("the expression is longer than the limit of %d bytes", MaxLength)
	}
	p := parser{scanner: scanner{text, scope}}
	var list []*Expr
	for {
		p.advance()
		start := p.token.Start
		p.variables = nil
		eval, err := p.binary(1)
		if err != nil {
			return nil, err
		}
		list = append(list, &Expr{text.Slice(start, p.lastEnd), eval, p.variables, p.lastElement})
		if p.token.kind == endToken {
			return list, nil
		}
		if !allowList || p.token.String() != "," {
			return nil, p.unexpected("an operator")
		}
	}
}

func (p *parser) advance() token {
	taken := p.token
	p.lastEnd, p.token = taken.End, p.scan()
	return taken
}

// binary compiles a run of operators of the given level or tighter.
func (p *parser) binary(level int) (evaluator, error) {
	left, err := p.operand()
	if err != nil {
		return nil, err
	}
	for {
		op := binaryOperator(p.token.String())
		if binaryOperators[op].level < level {
			return left, nil
		}
		at := p.advance()
		right, err := p.binary(binaryOperators[op].level + 1)
		if err != nil {
			return nil, err
		}
		if op == and || op == or {
			left = logical(op == or, left, right)
		} else {
			left = combine(op, at.Text, left, right)
		}
	}
}

// logical gives && or ||, which stops when its left side is decisive.
func logical(decisive bool, left, right evaluator) evaluator {
	return func() (Value, error) {
		v, err := left()
		if err == nil && v.IsTrue() != decisive {
			v, err = right()
		}
		return boolean(v.IsTrue()), err
	}
}

func combine(op operator, at Text, left, right evaluator) evaluator {
	return func() (Value, error) {
		a, err := left()
		if err != nil {
			return a, err
		}
		b, err := right()
		if err != nil {
			return b, err
		}
		v, err := op.apply(a, b)
		if err != nil {
			return v, at.Errorf("%v: %s %s %s", err, a.Literal(), at, b.Literal())
		}
		return v, nil
	}
}

func (p *parser) operand() (evaluator, error) {
	switch p.token.kind {
	case numberToken:
		return constant(parseNumber(p.advance().Text))
	case stringToken:
		text, err := Unquote(p.advance().Text)
		return constant(stringValue(text), err)
	case nameToken:
		return p.name(p.advance().Text)
	default:
		return p.nested()
	}
}

func constant(v Value, err error) (evaluator, error) {
	return func() (Value, error) { return v, nil }, err
}

func (p *parser) name(at Text) (evaluator, error) {
	if p.token.String() == "(" && p.token.Start == at.End {
		return p.element(at)
	}
	name := at.String()
	read, ok := p.lookUp(name)
	if !ok {
		return nil, at.Hintf(p.nameHint(name), "unknown name %q", name)
	}
	return p.note(name, func() (Value, error) { return ValueOf(read()), nil }), nil
}

// note keeps a variable for [Expr.Explain].
func (p *parser) note(name string, read evaluator) evaluator {
	if !slices.ContainsFunc(p.variables, func(v variable) bool { return v.name == name }) {
		p.variables = append(p.variables, variable{name, read})
	}
	return read
}

// element compiles a name with subscripts, such as A#(3,4). The machine knows each
// element by that spelling, in decimal, and may come to have it only later.
func (p *parser) element(at Text) (evaluator, error) {
	if err := p.descend(); err != nil {
		return nil, err
	}
	defer func() { p.depth-- }()
	var subscripts []evaluator
	for len(subscripts) == 0 || p.token.String() == "," {
		p.advance()
		subscript, err := p.binary(1)
		if err != nil {
			return nil, err
		}
		subscripts = append(subscripts, subscript)
	}
	if p.token.String() != ")" {
		return nil, p.unexpected(`")"`)
	}
	whole, names := at.Slice(at.Start, p.advance().End), p.scanner
	element := element{whole, at.String(), subscripts}
	p.lastElement = element
	// A watchpoint is read after every instruction, and its subscripts seldom change.
	var read func() console.Value
	values := make([]Value, len(subscripts))
	return p.note(whole.String(), func() (Value, error) {
		for i, subscript := range subscripts {
			v, err := subscript()
			if err != nil {
				return Value{}, err
			}
			if v != values[i] {
				values[i], read = v, nil
			}
		}
		if read == nil {
			if found, ok := names.lookUp(element.nameAt(values)); ok {
				read = found
			}
		}
		if read != nil {
			if value := read(); value != nil {
				return ValueOf(value), nil
			}
		}
		return Value{}, whole.Errorf("there is no %s", element.nameAt(values))
	}), nil
}

type element struct {
	text       Text
	array      string
	subscripts []evaluator
}

func (e element) name() (_ string, err error) {
	values := make([]Value, len(e.subscripts))
	for i, subscript := range e.subscripts {
		if values[i], err = subscript(); err != nil {
			return "", err
		}
	}
	return e.nameAt(values), nil
}

func (e element) nameAt(subscripts []Value) string {
	literals := make([]string, len(subscripts))
	for i, v := range subscripts {
		literals[i] = v.Literal()
	}
	return e.array + "(" + strings.Join(literals, ",") + ")"
}

func (p *parser) descend() error {
	if p.depth++; p.depth > MaxDepth {
		return p.token.Errorf("the expression nests deeper than the limit of %d", MaxDepth)
	}
	return nil
}

func (p *parser) nameHint(name string) string {
	if _, ok := p.lookUp(strings.ToLower(name)); ok {
		return "did you mean " + strings.ToLower(name) + "?"
	}
	return spellingHint(name)
}

// nested compiles what holds a further operand: a unary operator or parentheses.
func (p *parser) nested() (evaluator, error) {
	if err := p.descend(); err != nil {
		return nil, err
	}
	defer func() { p.depth-- }()
	switch p.token.String() {
	case "(":
		p.advance()
		inner, err := p.binary(1)
		if err == nil && p.token.String() != ")" {
			err = p.unexpected(`")"`)
		}
		p.advance()
		return inner, err
	case "-", "+", "!", "~":
		at := p.advance()
		inner, err := p.operand()
		return unary(at.Text, inner), err
	}
	return nil, p.unexpected("a name, a number or a string")
}

func unary(at Text, inner evaluator) evaluator {
	symbol := at.String()[0]
	return func() (Value, error) {
		a, err := inner()
		if err != nil {
			return a, err
		}
		v, err := applyUnary(symbol, a)
		if err != nil {
			return v, at.Errorf("%v: %s%s", err, at, a.Literal())
		}
		return v, nil
	}
}

func (p *parser) unexpected(wanted string) error {
	if p.token.kind == endToken {
		return p.token.Errorf("expected %s at the end", wanted)
	}
	return p.token.Hintf(spellingHint(p.token.String()), "expected %s, not %q", wanted, p.token.Text)
}

// spellingHint helps with what other languages write differently.
func spellingHint(word string) string {
	switch strings.ToLower(word) {
	case "=", "is":
		return "did you mean ==?"
	case "and":
		return "did you mean &&?"
	case "or":
		return "did you mean ||?"
	case "not":
		return "did you mean !?"
	case "true", "false":
		return "true is 1 and false is 0"
	case "'", "“", "”", "«":
		return `a string goes in straight double quotes: "like this"`
	}
	return ""
}
