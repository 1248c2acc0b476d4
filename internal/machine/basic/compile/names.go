package compile

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"phosphor/internal/diag"
	"phosphor/internal/machine/basic/code"
	"phosphor/internal/machine/basic/syntax"
)

// MaxDimensions is the limit of an array's subscripts.
const MaxDimensions = 32

// maxCompared ends the searches for misspelled names, each of which reads all names.
const maxCompared = 100_000

// names holds what a program's variables, labels and line numbers stand for.
type names struct {
	variables map[string]code.Operand
	// named counts the variables and the parameters.
	named int
	// dimensioned holds the names that some DIM has.
	dimensioned map[string]bool
	// labels holds each under its own spelling, and the first of a kind also in capitals.
	labels map[string]*label
	// compared counts the names that searches for a hint have read.
	compared int
}

type label struct {
	place     place
	line      int
	statement *syntax.Label
}

func (c *compiler) declareNames() {
	c.names = names{variables: map[string]code.Operand{}, dimensioned: map[string]bool{}, labels: map[string]*label{}}
	var inOrder []*label
	for _, line := range c.File.Lines {
		c.declareArrays(line)
		for _, statement := range line.Statements {
			if s, ok := statement.(*syntax.Label); ok && c.labels[s.Name.Text] == nil {
				c.labels[s.Name.Text] = &label{c.newPlace(), line.Number, s}
				inOrder = append(inOrder, c.labels[s.Name.Text])
			}
		}
	}
	for _, l := range inOrder {
		if capitals := strings.ToUpper(l.statement.Name.Text); c.labels[capitals] == nil {
			c.labels[capitals] = l
		}
	}
}

func (c *compiler) declareArrays(line *syntax.Line) {
	for _, statement := range line.Statements {
		if s, ok := statement.(*syntax.Command); ok && s.Verb.Text == "DIM" {
			for _, argument := range s.Arguments {
				if v, ok := argument.Value.(*syntax.Variable); ok && v.Subscripts != nil {
					c.dimensioned[v.Name.Text] = true
				}
			}
		}
	}
}

// declareLines gives each line a place. A line's own number wins over another's place in the file.
func (c *compiler) declareLines() []place {
	starts := make([]place, len(c.File.Lines))
	anyNumbered := slices.ContainsFunc(c.File.Lines, func(l *syntax.Line) bool { return l.Numbered })
	for i, line := range c.File.Lines {
		starts[i] = c.newPlace()
		_, taken := c.Lines[line.Number]
		if line.Numbered || !taken && (!anyNumbered || slices.ContainsFunc(line.Statements, isLabel)) {
			c.Lines[line.Number] = int(starts[i])
		}
	}
	return starts
}

func isLabel(statement syntax.Statement) bool {
	_, is := statement.(*syntax.Label)
	return is
}

func (c *compiler) label(s *syntax.Label) {
	switch l := c.labels[s.Name.Text]; {
	case c.line.Number < 0:
		panic(faultAt(s, code.IllegalDirect, "LABEL belongs in a program"))
	case l.statement != s:
		panic(malformed(s.Name, "the label %s is on line %d already", s.Name.Text, l.line))
	default:
		c.bind(l.place)
		c.Targets[s] = int(l.place)
	}
}

func (c *compiler) findLabel(name string) *label {
	if exact := c.labels[name]; exact != nil {
		return exact
	}
	return c.labels[strings.ToUpper(name)]
}

func (c *compiler) unknownLabel(use *syntax.LabelUse, otherHint string) *code.Fault {
	fault := faultAt(use, code.UndefinedStatement, "there is no label %s", use.Text)
	return hinted(fault, c.didYouMean(use.Text, maps.Keys(c.labels)), otherHint)
}

func (c *compiler) didYouMean(word string, names iter.Seq[string]) string {
	if c.compared > maxCompared {
		return ""
	}
	candidates := slices.Collect(names)
	c.compared += len(candidates)
	return diag.DidYouMean(word, slices.Values(candidates))
}

// fixedTarget finds where a jump goes, if the text alone says. The fault is for a target that does not exist.
func (c *compiler) fixedTarget(target syntax.Expr) (_ place, fixed bool, _ *code.Fault) {
	var line int
	switch t := target.(type) {
	case *syntax.LabelUse:
		if l := c.findLabel(t.Text); l != nil {
			c.Targets[target] = int(l.place)
			return l.place, true, nil
		}
		return code.NoPlace, true, c.unknownLabel(t, "")
	case *syntax.Integer:
		line = int(min(t.Value, syntax.MaxLineNumber+1))
	case *syntax.Float:
		line = int(min(t.Value, syntax.MaxLineNumber+1))
	default:
		return code.NoPlace, false, nil
	}
	if at, ok := c.Lines[line]; ok {
		c.Targets[target] = at
		return place(at), true, nil
	}
	return code.NoPlace, true, faultAt(target, code.UndefinedStatement, code.NoSuchLine, line)
}

// target gives a place as a value. Nil gives [NoPlace].
func (c *compiler) target(target syntax.Expr) code.Operand {
	if target == nil {
		return c.integer(code.NoPlace)
	}
	at, fixed, fault := c.fixedTarget(target)
	if fault != nil {
		panic(fault)
	} else if fixed {
		return c.integer(int64(at))
	}
	mark := c.inUse
	return c.produce(mark, code.Int, code.FindLine, c.as(code.Int, target))
}

func (c *compiler) variable(name string) code.Operand {
	operand, known := c.variables[name]
	if !known {
		operand = c.newVariable(name)
		c.variables[name], c.Variables = operand, append(c.Variables, code.Variable{Name: name, Operand: operand})
	}
	return operand
}

func (c *compiler) newVariable(name string) code.Operand {
	if c.named == MaxVariables {
		panic(code.Faultf(code.OutOfMemory, "the program has more variables than the limit of %d", MaxVariables))
	}
	c.named++
	return c.newRegister(code.TypeOf(name, c.File.Dialect))
}

// scalar finds a parameter, or else a global.
func (c *compiler) scalar(name string) code.Operand {
	parameters := c.inlined
	if parameters == nil && c.function != nil {
		parameters = c.Functions[c.function.index].Parameters
	}
	for _, parameter := range parameters {
		if parameter.Name == name {
			return parameter.Operand
		}
	}
	return c.variable(name)
}

func (c *compiler) array(name string, dimensions int) int {
	for _, index := range c.ArraysNamed[name] {
		if c.Arrays[index].Dimensions == dimensions {
			return index
		}
	}
	if dimensions > MaxDimensions {
		panic(code.Faultf(code.BadSubscript, "%s has more subscripts than the limit of %d", name, MaxDimensions))
	} else if len(c.Arrays) == MaxVariables {
		panic(code.Faultf(code.OutOfMemory, "the program has more arrays than the limit of %d", MaxVariables))
	}
	c.ArraysNamed[name] = append(c.ArraysNamed[name], len(c.Arrays))
	c.Arrays = append(c.Arrays, code.Array{Name: name, Type: code.TypeOf(name, c.File.Dialect), Dimensions: dimensions})
	return len(c.Arrays) - 1
}
