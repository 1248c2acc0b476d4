package vm

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"phosphor/internal/console"
	"phosphor/internal/machine/basic/code"
	"phosphor/internal/machine/basic/compile"
	"phosphor/internal/machine/basic/syntax"
)

// shownElements is how many of an array's elements a scope lists.
const shownElements = 256

// cell is a variable or an element: a pointer to an int64, a float64 or a string.
type cell any

// Variable finds a variable, such as SCORE#, or an element, such as A#(3,2).
// What the program has yet to set or to DIM reads as nothing.
func (m *Machine) Variable(name string) (read func() console.Value, ok bool) {
	name, subscripts, ok := m.parseName(name)
	if !ok {
		return nil, false
	}
	if op, isSystem := compile.SystemVariable(m.program.File, name); isSystem && subscripts == nil {
		return func() console.Value { return m.systemValue(op) }, true
	}
	// At the prompt, any variable may be typed later.
	find, program := m.finder(name, subscripts), m.program
	if find == nil && m.config.Idle == nil {
		return nil, false
	}
	return func() console.Value {
		if program != m.program {
			find, program = m.finder(name, subscripts), m.program
		}
		var found cell
		if find != nil {
			found = find()
		}
		if found == nil && m.config.Idle == nil && m.finder(name, subscripts) == nil {
			return nil
		}
		return valueOf(found, code.TypeOf(name, program.File.Dialect))
	}, true
}

func valueOf(found cell, t code.Type) console.Value {
	switch value := found.(type) {
	case *int64:
		return *value
	case *float64:
		return *value
	case *string:
		return *value
	}
	return [...]console.Value{code.Int: int64(0), code.Float: 0.0, code.String: ""}[t]
}

func (m *Machine) systemValue(op code.Op) console.Value {
	switch op {
	case code.Ticks:
		return m.timer()
	case code.Time:
		return m.timeOfDay()
	case code.LastError:
		return int64(m.lastError)
	}
	return int64(m.lastErrorLine)
}

// parseName gives a name as the program's dialect reads it.
func (m *Machine) parseName(text string) (name string, subscripts []int64, ok bool) {
	name, list, isElement := strings.Cut(text, "(")
	if isElement {
		for number := range strings.SplitSeq(strings.TrimSuffix(list, ")"), ",") {
			n, err := strconv.ParseInt(strings.TrimSpace(number), 10, 64)
			if subscripts = append(subscripts, n); err != nil {
				return "", nil, false
			}
		}
	}
	name, ok = syntax.VariableName(name, m.program.File.Dialect)
	return name, subscripts, ok
}

// finder gives nil for a name that the program does not have. Its result gives nil while there is no such element.
func (m *Machine) finder(name string, subscripts []int64) func() cell {
	if subscripts == nil {
		return m.scalarFinder(name)
	}
	index := slices.IndexFunc(m.program.Arrays, func(a code.Array) bool { return a.Name == name && a.Dimensions == len(subscripts) })
	if index < 0 {
		return nil
	}
	if _, inside := m.arrays[index].locate(subscripts); !inside && m.arrays[index].sizes != nil {
		return nil
	}
	return func() cell {
		a := &m.arrays[index]
		switch i, ok := a.locate(subscripts); {
		case !ok:
			return nil
		case m.program.Arrays[index].Type == code.Int:
			return &a.ints[i]
		case m.program.Arrays[index].Type == code.Float:
			return &a.floats[i]
		default:
			return &a.strings[i]
		}
	}
}

// scalarFinder takes a function's parameter for the name while that function runs.
func (m *Machine) scalarFinder(name string) func() cell {
	named := func(v code.Variable) bool { return v.Name == name }
	var global *code.Variable
	if i := slices.IndexFunc(m.program.Variables, named); i >= 0 {
		global = &m.program.Variables[i]
	}
	isParameter := slices.ContainsFunc(m.program.Functions, func(f code.Function) bool { return slices.ContainsFunc(f.Parameters, named) })
	if global == nil && !isParameter {
		return nil
	}
	return func() cell {
		if isParameter {
			parameters := m.runningFunction().Parameters
			if i := slices.IndexFunc(parameters, named); i >= 0 {
				return m.cellOf(parameters[i].Operand)
			}
		}
		if global == nil {
			return nil
		}
		return m.cellOf(global.Operand)
	}
}

func (m *Machine) runningFunction() code.Function {
	for _, f := range m.program.Functions {
		if f.Start <= m.pc && m.pc < f.End {
			return f
		}
	}
	return code.Function{}
}

func (m *Machine) cellOf(operand code.Operand) cell {
	switch operand.Type {
	case code.Int:
		return &m.ints[operand.Register]
	case code.Float:
		return &m.floats[operand.Register]
	}
	return &m.strings[operand.Register]
}

// SetVariable assigns as LET would.
func (m *Machine) SetVariable(text string, value console.Value) error {
	var found cell
	if name, subscripts, ok := m.parseName(text); ok {
		if find := m.finder(name, subscripts); find != nil {
			found = find()
		}
	}
	if found == nil {
		return fmt.Errorf("%s cannot be set now", text)
	}
	m.changed = true
	defer m.recount()
	return m.assign(found, value)
}

func (m *Machine) assign(found cell, value console.Value) error {
	s, isString := value.(string)
	if target, wantsString := found.(*string); isString != wantsString {
		return errors.New("a string and a number do not mix")
	} else if isString {
		err := m.checkLength(len(s))
		if err == nil {
			*target = s
		}
		return err
	}
	return m.setNumber(found, value)
}

func (m *Machine) setNumber(found cell, value console.Value) error {
	n, isInteger := value.(int64)
	x, _ := value.(float64)
	if isInteger {
		x = float64(n)
	}
	x, inRange := m.inRange(x)
	switch target, wantsFloat := found.(*float64); {
	case !inRange:
		return overflow()
	case wantsFloat:
		*target = x
		return nil
	case m.commodore && (x < math.MinInt16 || x >= math.MaxInt16+1), !isInteger && math.Abs(x) >= 1<<63:
		return tooLargeForInteger(x)
	case m.commodore:
		n = floor(x)
	case !isInteger:
		n = int64(x)
	}
	*found.(*int64) = n
	return nil
}

// Scopes lists the running function's parameters, the variables, the arrays that have a size, and the machine's own.
func (m *Machine) Scopes() (scopes []console.Scope) {
	list := func(variables []code.Variable) (names []console.Variable) {
		for _, v := range variables {
			names = append(names, console.Variable{Name: v.Name})
		}
		slices.SortFunc(names, func(a, b console.Variable) int { return strings.Compare(a.Name, b.Name) })
		return names
	}
	if f := m.runningFunction(); f.Parameters != nil {
		scopes = append(scopes, console.Scope{Title: "Parameters", Variables: list(f.Parameters)})
	}
	scopes = append(scopes, console.Scope{Title: "Variables", Variables: list(m.program.Variables)})
	arrays := console.Scope{Title: "Arrays"}
	for i, declared := range m.program.Arrays {
		if a := &m.arrays[i]; a.sizes != nil {
			arrays.Children = append(arrays.Children, a.scope(declared.Name))
		}
	}
	if arrays.Children != nil {
		scopes = append(scopes, arrays)
	}
	own := console.Scope{Title: "Machine"}
	for _, name := range compile.SystemVariables(m.program.File) {
		own.Variables = append(own.Variables, console.Variable{Name: name})
	}
	return append(scopes, own)
}

func (a *array) scope(name string) console.Scope {
	scope := console.Scope{Title: name}
	subscripts := make([]string, len(a.sizes))
	for index := range min(a.count(), shownElements) {
		for i, size := range slices.Backward(a.sizes) {
			subscripts[i], index = strconv.Itoa(index%size), index/size
		}
		scope.Variables = append(scope.Variables, console.Variable{Name: name + "(" + strings.Join(subscripts, ",") + ")"})
	}
	return scope
}
