package compile

import (
	"strings"

	"phosphor/internal/machine/basic/code"
	"phosphor/internal/machine/basic/syntax"
)

// systemVariables are the names that the machine answers for, in each dialect.
var systemVariables = [...][]struct {
	name string
	op   code.Op
}{
	syntax.AK:   {{"EL#", code.LastErrorLine}, {"ER#", code.LastError}, {"TI#", code.Ticks}, {"TI$", code.Time}},
	syntax.C128: {{"EL", code.LastErrorLine}, {"ER", code.LastError}, {"TI", code.Ticks}, {"TI$", code.Time}},
}

// SystemVariable finds the operation that reads one of the machine's own variables.
func SystemVariable(file *syntax.File, name string) (_ code.Op, ok bool) {
	for _, v := range systemVariables[file.Dialect] {
		if len(name) == len(v.name) && strings.EqualFold(name, v.name) {
			isOfErrors := v.op == code.LastError || v.op == code.LastErrorLine // which to a listing of V2 are names like any other
			return v.op, !isOfErrors || file.Dialect == syntax.AK || file.HasTrap()
		}
	}
	return 0, false
}

// SystemVariables lists the machine's own variables.
func SystemVariables(file *syntax.File) (names []string) {
	for _, v := range systemVariables[file.Dialect] {
		if _, ok := SystemVariable(file, v.name); ok {
			names = append(names, v.name)
		}
	}
	return names
}

// IsErrorName reports whether a variable is really a call of ak's ERR$, whose name has a suffix.
func IsErrorName(file *syntax.File, v *syntax.Variable) bool {
	return file.Dialect == syntax.AK && v.Subscripts != nil && strings.EqualFold(v.Name.Text, "ERR$")
}

func (c *compiler) read(v *syntax.Variable) code.Operand {
	mark, t := c.inUse, code.TypeOf(v.Name.Text, c.File.Dialect)
	if op, ok := SystemVariable(c.File, v.Name.Text); ok && v.Subscripts == nil {
		if t != code.String {
			t = code.Int
		}
		return c.produce(mark, t, op)
	}
	if v.Subscripts == nil {
		return c.scalar(v.Name.Text)
	}
	if name := strings.ToUpper(v.Name.Text); c.defined[name] != nil || IsErrorName(c.File, v) {
		return c.call(&syntax.Call{Span: v.Span, Name: syntax.Name{Span: v.Name.Span, Text: name}, Arguments: v.Subscripts})
	}
	at := c.element(v, nil)
	if last := c.producer(at.index); last != nil && last.Op == code.Index2 && t != code.String {
		last.Op = [...]code.Op{code.Int: code.GetInt2, code.Float: code.GetFloat2}[t]
		return c.redirect(mark, t)
	}
	if at.index.Type == code.Float {
		return c.produceN(mark, t, code.GetByFloat, at.array, at.index)
	}
	return c.produceN(mark, t, [...]code.Op{code.Int: code.GetInt, code.Float: code.GetFloat, code.String: code.GetString}[t], at.array, at.index)
}

// element is an array and an index of it, which for floats may be a float.
type element struct {
	array int
	index code.Operand
}

// element works out subscripts. later is an expression that runs before they are used.
func (c *compiler) element(v *syntax.Variable, later syntax.Expr) element {
	if !c.commodore && !c.dimensioned[v.Name.Text] {
		hint := "write DIM " + v.Name.Text + "(size) before it"
		if plain := strings.ToUpper(strings.TrimSuffix(v.Name.Text, "$")); akFunctions[plain] != nil {
			hint = "in ak the function is " + plain + ", with no $"
		}
		panic(hinted(faultAt(v.Name, code.BadSubscript, "the array %s has no DIM", v.Name.Text), hint))
	}
	mark, array := c.inUse, c.array(v.Name.Text, len(v.Subscripts))
	subscripts := c.operands(v.Subscripts, later)
	wanted := code.Int
	for i, subscript := range subscripts {
		if c.needNumber(v.Subscripts[i], subscript); c.commodore && subscript.Type == code.Float && !c.isWhole(subscript) {
			wanted = code.Float
		}
	}
	for i := range subscripts {
		subscripts[i] = c.convert(wanted, subscripts[i])
	}
	switch {
	case len(subscripts) > 3:
		return element{array, c.produceN(mark, code.Int, code.Index, c.list(append([]code.Operand{immediate(array)}, subscripts...)...))}
	case len(subscripts) == 3:
		op := [...]code.Op{code.Int: code.Index3, code.Float: code.Index3ByFloat}[wanted]
		return element{array, c.produceN(mark, code.Int, op, code.WithHighN(subscripts[2].Register, array), subscripts...)}
	case len(subscripts) == 2:
		return element{array, c.produceN(mark, code.Int, [...]code.Op{code.Int: code.Index2, code.Float: code.Index2ByFloat}[wanted], array, subscripts...)}
	case wanted == code.Float && c.Arrays[array].Type != code.Float:
		return element{array, c.produceN(mark, code.Int, code.IndexByFloat, array, subscripts...)}
	}
	return element{array, subscripts[0]}
}

// assign stores what value emits, given the variable's type. source is the value's text, if it has one.
func (c *compiler) assign(v *syntax.Variable, source syntax.Expr, value func(code.Type) code.Operand) {
	mark, t := c.inUse, code.TypeOf(v.Name.Text, c.File.Dialect)
	switch op, isSystem := SystemVariable(c.File, v.Name.Text); {
	case v.Subscripts != nil:
		at := c.element(v, source)
		set := [...]code.Op{code.Int: code.SetInt, code.Float: code.SetFloat, code.String: code.SetString}[t]
		if at.index.Type == code.Float {
			set = code.SetByFloat
		}
		c.emitN(set, at.array, c.storable(t, v, value(t)), at.index)
	case isSystem && op == code.Time:
		c.emit(code.SetTime, c.storable(t, v, value(t)))
	default:
		c.move(c.settable(v), c.storable(t, v, value(t)))
	}
	c.inUse = mark
}

func (c *compiler) settable(v *syntax.Variable) code.Operand {
	if _, isSystem := SystemVariable(c.File, v.Name.Text); isSystem {
		panic(malformed(v, "%s belongs to the machine, and cannot be set", v.Name.Text))
	}
	return c.scalar(v.Name.Text)
}

func (c *compiler) storable(t code.Type, target syntax.Node, value code.Operand) code.Operand {
	switch {
	case (t == code.String) != (value.Type == code.String):
		panic(faultAt(target, code.TypeMismatch, code.BadAssignment))
	case t == code.Int && c.commodore:
		return c.short(c.convert(code.Float, value))
	}
	return c.convert(t, value)
}

func (c *compiler) let(s *syntax.Let) {
	target, isVariable := s.Target.(*syntax.Variable)
	if !isVariable {
		c.setMid(s.Target.(*syntax.Call), s.Value)
	} else if !c.appendTo(target, s.Value) {
		c.eitherPower(func() { c.assign(target, s.Value, func(code.Type) code.Operand { return c.value(s.Value) }) })
	}
}

// appendTo compiles A$ = A$ + ..., which grows the string in place.
func (c *compiler) appendTo(target *syntax.Variable, value syntax.Expr) (done bool) {
	_, isSystem := SystemVariable(c.File, target.Name.Text)
	if isSystem || target.Subscripts != nil || !strings.HasSuffix(target.Name.Text, "$") || c.mayAssign(value) {
		return false
	}
	var parts []syntax.Expr
	for sum, ok := value.(*syntax.Binary); ok && sum.Operator == "+"; sum, ok = value.(*syntax.Binary) {
		value, parts = sum.X, append(parts, sum.Y)
	}
	if first, ok := value.(*syntax.Variable); !ok || parts == nil || first.Name.Text != target.Name.Text || first.Subscripts != nil {
		return false
	}
	c.eitherPower(func() {
		mark := c.inUse
		tail := c.joinable(parts[len(parts)-1])
		for i := len(parts) - 2; i >= 0; i-- {
			tail = c.produce(mark, code.String, code.Join, tail, c.joinable(parts[i]))
		}
		c.emit(code.Append, c.scalar(target.Name.Text), tail)
	})
	return true
}

func (c *compiler) setMid(mid *syntax.Call, value syntax.Expr) {
	target, ok := mid.Arguments[0].(*syntax.Variable)
	if !ok {
		panic(malformed(mid.Arguments[0], "expected a variable"))
	}
	c.assign(target, nil, func(code.Type) code.Operand {
		arguments := c.arguments(mid, commodoreFunctions["MID$"])
		changed := c.produce(c.inUse, code.String, code.MoveString, arguments[0])
		c.emit(code.SetMid, changed, arguments[1], arguments[2], c.as(code.String, value))
		return changed
	})
}

func (c *compiler) dim(s *syntax.Command) {
	for _, v := range c.variablesOf(s, s.Arguments) {
		if v.Subscripts == nil && !c.commodore {
			panic(malformed(v, "expected the size of %s in parentheses", v.Name.Text))
		} else if v.Subscripts == nil {
			continue
		}
		mark := c.inUse
		list := []code.Operand{immediate(c.array(v.Name.Text, len(v.Subscripts)))}
		for _, size := range v.Subscripts {
			list = append(list, c.as(code.Int, size))
		}
		c.emitN(code.Dim, c.list(list...))
		c.inUse = mark
	}
}

// variablesOf takes arguments that must be one or more variables.
func (c *compiler) variablesOf(s *syntax.Command, arguments []syntax.Argument) (variables []*syntax.Variable) {
	for _, argument := range arguments {
		if word, ok := argument.Value.(*syntax.LabelUse); ok {
			panic(hinted(malformed(word, "%s is no variable: it has no suffix", word.Text), syntax.SuffixHint(word.Text)))
		}
		v, ok := argument.Value.(*syntax.Variable)
		if !ok || argument.After != "" && argument.After != "," {
			variables = nil
			break
		}
		variables = append(variables, v)
	}
	if variables == nil {
		panic(c.misused(s))
	}
	return variables
}
