package lint

import (
	"slices"
	"strings"

	"phosphor/internal/machine/basic/compile"
	"phosphor/internal/machine/basic/syntax"
)

// Kind is what a name stands for. Each kind has names of its own.
type Kind uint8

// The kinds.
const (
	VariableName Kind = iota
	ArrayName
	ParameterName
	FunctionName
	LabelName
)

// Use is one place where a program has a name.
type Use struct {
	Name syntax.Name
	Kind Kind
	// Owner is the function of a parameter.
	Owner *syntax.Def
	// Sets says that the name gets a value, a size or a meaning here.
	Sets bool
	// Node is the expression or the statement that has the name.
	Node syntax.Node
}

// settingVerbs gives the arguments that a command assigns to, from one index to before another.
var settingVerbs = map[string][2]int{
	"DIM": {0, all}, "READ": {0, all}, "GET": {0, all}, "GETKEY": {0, all}, "GET KEY": {0, all},
	"RECALL": {1, all}, "SSHAPE": {0, 1}, "SPRSAV": {1, 2},
}

const all = syntax.MaxSize

// Uses lists every name, in the order of the text.
func Uses(file *syntax.File) (uses []Use) {
	VisitUses(file, func(use Use) { uses = append(uses, use) })
	return uses
}

// VisitUses is [Uses] without the list.
func VisitUses(file *syntax.File, visit func(Use)) {
	functions, bodies := map[string]bool{}, file.Bodies()
	for statement := range file.Statements() {
		if def, ok := statement.(*syntax.Def); ok {
			functions[def.Name.Text] = true
		}
	}
	var owner *syntax.Def
	var last *syntax.Line
	var room []syntax.Node
	for statement, line := range file.Statements() {
		if owner != nil && (bodies[owner] == nil || line != last && line.Start > bodies[owner].Start) {
			owner = nil
		}
		if def, ok := statement.(*syntax.Def); ok && file.Dialect == syntax.AK {
			owner = def
		}
		last, room = line, appendTargets(room[:0], statement)
		targets := room
		syntax.Walk(statement, func(node syntax.Node) {
			use, ok := useOf(file, node, functions)
			if !ok {
				return
			}
			if use.Node = node; len(targets) > 0 && targets[0] == node {
				use.Sets, targets = true, targets[1:]
			}
			if use.Kind == VariableName && owner != nil && hasParameter(owner, use.Name.Text) {
				use.Kind, use.Owner = ParameterName, owner
			}
			visit(use)
		})
	}
}

func hasParameter(def *syntax.Def, name string) bool {
	return slices.ContainsFunc(def.Parameters, func(p *syntax.Variable) bool { return p.Name.Text == name })
}

func useOf(file *syntax.File, node syntax.Node, functions map[string]bool) (_ Use, ok bool) {
	switch n := node.(type) {
	case *syntax.Variable:
		if n.Subscripts == nil {
			return Use{Name: n.Name, Kind: VariableName}, true
		} else if capitals := strings.ToUpper(n.Name.Text); functions[capitals] || compile.IsErrorName(file, n) {
			return Use{Name: syntax.Name{Span: n.Name.Span, Text: capitals}, Kind: FunctionName}, true
		}
		return Use{Name: n.Name, Kind: ArrayName}, true
	case *syntax.Call:
		return Use{Name: n.Name, Kind: FunctionName}, true
	case *syntax.Def:
		return Use{Name: n.Name, Kind: FunctionName, Sets: true}, true
	case *syntax.LabelUse:
		return Use{Name: n.Name, Kind: LabelName}, true
	case *syntax.Label:
		return Use{Name: n.Name, Kind: LabelName, Sets: true}, true
	}
	return Use{}, false
}

// appendTargets appends the variables that a statement assigns to, in the order of the text.
func appendTargets(targets []syntax.Node, statement syntax.Statement) []syntax.Node {
	var variables []*syntax.Variable
	switch s := statement.(type) {
	case *syntax.Let:
		return append(targets, s.Target)
	case *syntax.For:
		return append(targets, s.Variable)
	case *syntax.Input:
		variables = s.Targets
	case *syntax.Def:
		variables = s.Parameters
	case *syntax.Command:
		indexes := settingVerbs[s.Verb.Text]
		for _, argument := range s.Arguments[min(indexes[0], len(s.Arguments)):min(indexes[1], len(s.Arguments))] {
			if v, ok := argument.Value.(*syntax.Variable); ok && (s.Verb.Text != "SPRSAV" || strings.HasSuffix(v.Name.Text, "$")) {
				targets = append(targets, v)
			}
		}
	}
	for _, v := range variables {
		targets = append(targets, v)
	}
	return targets
}
