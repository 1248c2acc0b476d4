package syntax

import (
	"strconv"
	"strings"

	"phosphor/internal/machine/basic/petscii"
)

func (p *parser) statement() {
	first := p.peek()
	switch {
	case first.Kind == RemarkToken:
		p.take()
		return
	case first.Kind == DataToken:
		p.add(p.data(p.take()))
	case first.Kind == NameToken || p.accept("LET") || p.commodore() && p.sees("MID$"):
		p.add(p.let(first.Span))
	case first.Kind != WordToken:
		p.unexpected("a statement")
	case p.accept("IF"):
		p.condition(first.Span)
		return
	case p.accept("ELSE"):
		p.add(&Else{first.Span})
		p.branch()
		return
	case p.accept("PRINT"):
		p.print(first.Span)
	default:
		p.add(p.verb(p.take()))
	}
	if !p.atEnd() {
		p.unexpected("the end of the statement")
	}
}

func (p *parser) verb(verb *Token) Statement {
	start := verb.Span
	switch verb.Text {
	case "BEGIN":
		return &Begin{start}
	case "BEND":
		return &Bend{start}
	case "FOR":
		return p.forLoop(start)
	case "NEXT":
		var variables []*Variable
		if !p.atEnd() {
			variables = list(p, nil, p.scalar)
		}
		return &Next{p.since(start), variables}
	case "DO":
		test := p.test()
		return &Do{p.since(start), test}
	case "LOOP":
		test := p.test()
		return &Loop{p.since(start), test}
	case "GO", "GOTO", "GOSUB", "ON":
		return p.jump(verb)
	case "RETURN":
		var value Expr
		if !p.commodore() && !p.atEnd() {
			value = p.expression()
		}
		return &Return{p.since(start), value}
	case "LABEL":
		if p.peek().Kind != WordToken {
			p.unexpected("a name with no suffix")
		}
		name := p.take().Span
		return &Label{p.since(start), Name{name, p.file.Source(name)}}
	case "DEF":
		return p.def(start)
	case "INPUT":
		return p.input(start)
	}
	return p.command(verb)
}

func (p *parser) data(token *Token) Statement {
	text := p.file.Source(token.Span)[len("DATA"):]
	items := AppendItems(make([]Item, 0, strings.Count(text, ",")+1), text, p.file.Dialect)
	for i := range items {
		if p.commodore() {
			items[i].Text = petscii.Expand(items[i].Text)
		}
	}
	return &Data{token.Span, items}
}

func (p *parser) let(start Span) Statement {
	var target Expr
	if p.commodore() && p.sees("MID$") {
		target = p.operand(0)
	} else {
		target = p.variable()
	}
	p.expect("=")
	value := p.expression()
	return p.lets.keep(Let{p.since(start), target, value})
}

func (p *parser) condition(start Span) {
	condition := p.expression()
	if !p.seesAny("GOTO", "GO") {
		p.expect("THEN")
	}
	p.add(p.ifs.keep(If{p.since(start), condition}))
	p.branch()
}

// branch reads the line number that may stand alone after THEN or ELSE.
func (p *parser) branch() {
	if start := p.peek(); start.Kind == NumberToken {
		p.add(&Jump{Span: start.Span, Targets: p.exprLists.keepAll(p.target())})
		p.skipUnread()
	}
}

// skipUnread passes over the text after a jump, which a Commodore never looks at.
func (p *parser) skipUnread() {
	if p.commodore() {
		p.skipStatement()
	}
}

func (p *parser) jump(verb *Token) Statement {
	jump := &Jump{}
	start := verb.Span
	if verb.Text == "ON" {
		if jump.Selector = p.expression(); !p.seesAny("GOTO", "GOSUB", "GO") {
			p.unexpected("GOTO or GOSUB")
		}
		verb = p.take()
	}
	if jump.Gosub = verb.Text == "GOSUB"; verb.Text == "GO" {
		p.expect("TO")
	}
	if jump.Selector != nil {
		jump.Targets = p.expressions(p.target)
	} else {
		jump.Targets = p.exprLists.keepAll(p.target())
	}
	jump.Span = p.since(start)
	p.skipUnread()
	return jump
}

// target reads a line's number or, in ak, a label or any expression.
func (p *parser) target() Expr {
	token := p.peek()
	switch {
	case !p.commodore():
		return p.expression()
	case token.Kind != NumberToken: // a Commodore reads no digits as line 0
		return p.floats.keep(Float{Span{token.Start, token.Start}, 0})
	}
	whole := token.Text[:digitClass.span(token.Text)]
	line, _ := strconv.ParseFloat("0"+whole, 64) // too many digits give infinity, which is no line
	return p.floats.keep(Float{p.take().Span, line})
}

func (p *parser) forLoop(start Span) Statement {
	loop := &For{Variable: p.scalar()}
	p.expect("=")
	loop.From = p.expression()
	p.expect("TO")
	if loop.To = p.expression(); p.accept("STEP") {
		loop.Step = p.expression()
	}
	loop.Span = p.since(start)
	return loop
}

func (p *parser) test() Test {
	if !p.seesAny("WHILE", "UNTIL") {
		return Test{}
	}
	return Test{Until: p.take().Text == "UNTIL", Condition: p.expression()}
}

func (p *parser) def(start Span) Statement {
	def := &Def{Name: p.functionName()}
	p.expect("(")
	if p.commodore() {
		def.Parameters = []*Variable{p.scalar()}
	} else if !p.sees(")") {
		def.Parameters = list(p, nil, p.scalar)
	}
	if p.expect(")"); p.commodore() || !p.atEnd() {
		p.expect("=")
		def.Value = p.expression()
	}
	def.Span = p.since(start)
	return def
}

func (p *parser) input(start Span) Statement {
	input := &Input{}
	if p.peek().Kind == StringToken {
		input.Prompt = p.quoted(p.take())
		if p.commodore() {
			p.expect(";")
		} else if p.seesAny(";", ",") {
			p.take()
		}
	}
	input.Targets = list(p, nil, p.variable)
	input.Span = p.since(start)
	return input
}

// print adds its statement first, so that the items before a fault are printed.
func (p *parser) print(start Span) {
	statement := &Print{Span: start, Open: true}
	p.add(statement)
	if p.accept("USING") {
		format := p.expression()
		p.expect(";")
		statement.Format = format
	}
	open := false
	for ; !p.atEnd(); statement.Span = p.since(start) {
		switch token := p.peek(); {
		case p.accept(";"):
			open = true
		case p.accept(","):
			statement.Items, open = append(statement.Items, PrintItem{}), true
		case p.accept("TAB("), p.accept("SPC("):
			call := p.restOfCall(Name{token.Span, strings.TrimSuffix(token.Text, "(")})
			statement.Items, open = append(statement.Items, PrintItem{call}), true
		default:
			statement.Items, open = append(statement.Items, PrintItem{p.expression()}), false
		}
	}
	statement.Open = open
}

// twoWordVerbs gives the word that makes another verb of the one before it.
var twoWordVerbs = map[string]string{"RESUME": "NEXT", "GRAPHIC": "CLR", "GET": "KEY"}

func (p *parser) command(verb *Token) Statement {
	if !p.commodore() && p.sees("=") {
		p.next--
		p.name()
	}
	p.file.hasTrap = p.file.hasTrap || verb.Text == "TRAP"
	command := &Command{Verb: Name{verb.Span, verb.Text}}
	if second, ok := twoWordVerbs[verb.Text]; ok && p.accept(second) {
		command.Verb = Name{p.since(verb.Span), verb.Text + " " + second}
	}
	if p.commodore() && p.sees("=") || p.commodore() && p.sees("(") && p.assignsAhead() {
		p.fail(verb.Span, verb.Text+" is a keyword, and no variable", "")
	}
	for after := ""; after != "" || !p.atEnd(); after = p.take().Text {
		argument := Argument{After: after}
		if p.seesAny("+", "-") {
			argument.Sign = p.peek().Text
		}
		if !p.atEnd() && !p.seesAny(",", "TO", "#") {
			argument.Value = p.expression()
		}
		if command.Arguments = append(command.Arguments, argument); !p.seesAny(",", "TO", ";", "#") {
			break
		}
	}
	command.Span = p.since(verb.Span)
	return command
}

// assignsAhead reports whether parentheses and then "=" come next, as after an array's name.
func (p *parser) assignsAhead() bool {
	defer func(next int) { p.next = next }(p.next)
	for depth := 0; !p.atEnd(); {
		if p.sees("(") {
			depth++
		} else if p.sees(")") {
			depth--
		}
		if p.take(); depth == 0 {
			return p.sees("=")
		}
	}
	return false
}
