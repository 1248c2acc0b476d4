package artwork

import (
	"strings"

	"phosphor/internal/machine/basic/syntax"
)

// paths knows which strings a program might give to SPRSAV or GSHAPE. It follows
// every assignment to a name wherever it stands, so it errs towards too many.
type paths struct {
	sources []syntax.Expr
	// values holds, for each variable and function, the expressions that it may get.
	values map[string][]syntax.Expr
	// texts holds every literal and datum, for what MID might cut from them.
	texts strings.Builder
	// detours holds those of them that may have a part of a path that [Clean] takes out.
	detours []string
}

// Stand-ins for what no expression says.
type (
	anyDatum struct{ syntax.Span }
	anyText  struct{ syntax.Span }
)

// dataName is the key of the DATA items among the values.
const dataName = "DATA"

// SourceOf gives the expression by which a statement may name an image, or nil.
func SourceOf(statement syntax.Statement) syntax.Expr {
	s, ok := statement.(*syntax.Command)
	if !ok || s.Verb.Text != "SPRSAV" && s.Verb.Text != "GSHAPE" || len(s.Arguments) == 0 {
		return nil
	}
	return s.Arguments[0].Value
}

func pathsOf(file *syntax.File) *paths {
	p := &paths{values: map[string][]syntax.Expr{}}
	for statement := range file.Statements() {
		if source := SourceOf(statement); source != nil {
			p.sources = append(p.sources, source)
		}
	}
	if len(p.sources) == 0 {
		return p
	}
	defs, function := map[string]*syntax.Def{}, ""
	for statement := range file.Statements() {
		if def, ok := statement.(*syntax.Def); ok {
			defs[def.Name.Text] = def
		}
	}
	for statement := range file.Statements() {
		switch s := statement.(type) {
		case *syntax.Def:
			function = s.Name.Text
			p.add(function, s.Value)
		case *syntax.Return:
			p.add(function, s.Value)
		default:
			p.noteAssignments(statement)
		}
		syntax.Walk(statement, func(node syntax.Node) { p.noteValue(node, defs) })
	}
	return p
}

func (p *paths) add(name string, value syntax.Expr) {
	if value != nil {
		name = strings.ToUpper(name)
		p.values[name] = append(p.values[name], value)
	}
}

func (p *paths) set(target, value syntax.Expr) {
	if v, ok := target.(*syntax.Variable); ok {
		p.add(v.Name.Text, value)
	}
}

func (p *paths) noteAssignments(statement syntax.Statement) {
	switch s := statement.(type) {
	case *syntax.Let:
		if mid, ok := s.Target.(*syntax.Call); ok {
			p.set(mid.Arguments[0], anyText{})
		}
		p.set(s.Target, s.Value)
	case *syntax.Input:
		for _, target := range s.Targets {
			p.set(target, anyText{})
		}
	case *syntax.Data:
		for _, item := range s.Items {
			p.add(dataName, &syntax.String{Value: item.Text})
			p.noteText(item.Text)
		}
	case *syntax.Command:
		for _, argument := range s.Arguments {
			switch s.Verb.Text {
			case "READ":
				p.set(argument.Value, anyDatum{})
			case "GET", "GETKEY", "GET KEY":
				p.set(argument.Value, &syntax.Call{Name: syntax.Name{Text: "CHR"}})
			case "RECALL":
				p.set(argument.Value, anyText{})
			}
		}
	}
}

func (p *paths) noteValue(node syntax.Node, defs map[string]*syntax.Def) {
	var name string
	var arguments []syntax.Expr
	switch n := node.(type) {
	case *syntax.String:
		p.noteText(n.Value)
	case *syntax.Call:
		name, arguments = n.Name.Text, n.Arguments
	case *syntax.Variable:
		name, arguments = strings.ToUpper(n.Name.Text), n.Subscripts
	}
	if def := defs[name]; def != nil && len(arguments) == len(def.Parameters) {
		for i, parameter := range def.Parameters {
			p.set(parameter, arguments[i])
		}
	}
}

func (p *paths) noteText(text string) {
	text = normal(text)
	p.texts.WriteString(text + "\n")
	if text == ".." || strings.Contains(text, "./") || strings.Contains(text, "/.") || strings.Contains(text, "//") {
		p.detours = append(p.detours, text)
	}
}

func normal(text string) string { return strings.ToLower(strings.ReplaceAll(text, `\`, "/")) }
