package language

import (
	"slices"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/machine/m68k/asm"
	"phosphor/internal/machine/m68k/asm/include"
	"phosphor/internal/machine/m68k/isa"
)

func (a *analysis) Complete(cursor diag.Place) (diag.Place, []authoring.Completion) {
	file := a.file(cursor.File)
	if file == nil {
		return diag.Place{}, nil
	}
	// A letter at the cursor shows what a name there would be.
	offset := file.Offset(cursor.Line, cursor.Column)
	line := file.Line(cursor.Line)
	line = line[:offset] + "x" + line[offset:]
	names, fields := asm.Names(line), asm.Split(line)
	i := slices.IndexFunc(names, func(r asm.Range) bool { return r.From <= offset && offset < r.To })
	if i < 0 || names[i].From < fields.Label.To {
		return diag.Place{}, nil
	}
	var list []authoring.Completion
	if word := names[i]; word.From == fields.Operation.From {
		list = a.operations(strings.Contains(line[word.From+1:word.To], "."))
	} else {
		list = a.operands(a.text(file), cursor.Line)
	}
	slices.SortFunc(list, func(x, y authoring.Completion) int { return strings.Compare(x.Text, y.Text) })
	return here(file.Place(cursor.Line, names[i].From, names[i].To-1), cursor), list
}

// operations lists their names, or once a dot has been typed their names with sizes.
func (a *analysis) operations(withSizes bool) (list []authoring.Completion) {
	add := func(name string, class authoring.Class, d authoring.Description, sizes ...string) {
		if !withSizes {
			sizes = []string{""}
		}
		for _, size := range sizes {
			list = append(list, authoring.Completion{Text: name + size, Class: class, Description: d})
		}
	}
	for name, in := range mnemonics() {
		add(name, authoring.Keyword, describeMnemonic(name, in), sizesOf(in.Op)...)
	}
	for name, d := range directives() {
		if strings.Contains(d.Code, name+".b") {
			add(name, authoring.Keyword, d, ".b", ".w", ".l")
		} else {
			add(name, authoring.Keyword, d)
		}
	}
	for _, s := range a.built().symbols() {
		if s.Kind == asm.Macro {
			add(include.Shown(s.Name), authoring.Function, describeSymbol(s))
		}
	}
	return list
}

func sizesOf(op isa.Op) (sizes []string) {
	for _, f := range isa.Forms(op) {
		suffix := f.Size.Suffix()
		if f.Size == isa.Byte && f.Dst.Modes.Has(isa.Target) {
			suffix = ".s"
		}
		if suffix != "" && !slices.Contains(sizes, suffix) {
			sizes = append(sizes, suffix)
		}
	}
	return sizes
}

func (a *analysis) operands(t *text, line int) (list []authoring.Completion) {
	owner := ""
	if above := t.before(line); len(above) > 0 {
		owner = above[len(above)-1].owner
	}
	for _, s := range a.built().symbols() {
		if s.Kind != asm.Macro && (s.Owner == "" || strings.EqualFold(s.Owner, owner)) {
			list = append(list, authoring.Completion{Text: include.Shown(s.Name[len(s.Owner):]), Class: classes[s.Kind], Description: describeSymbol(s)})
		}
	}
	for name, d := range operandWords() {
		list = append(list, authoring.Completion{Text: name, Class: authoring.Keyword, Description: d})
	}
	if m := t.macroAt(line); m != nil {
		for _, name := range m.parameters {
			list = append(list, authoring.Completion{Text: include.Shown(name), Class: authoring.Variable})
		}
	}
	return list
}

// Signature describes the macro whose arguments are being typed.
func (a *analysis) Signature(cursor diag.Place) authoring.Signature {
	file := a.file(cursor.File)
	if file == nil {
		return authoring.Signature{}
	}
	line, offset := file.Line(cursor.Line), file.Offset(cursor.Line, cursor.Column)
	s, from := a.built().symbols()[operationPrefix+operationOf(line)], asm.Split(line).Operation.To
	if s.Text == "" || offset <= from {
		return authoring.Signature{}
	}
	signature := authoring.Signature{Description: describeSymbol(s), Operands: strings.Split(include.Shown(s.Text), ",")}
	depth := 0
	for _, c := range line[from:offset] {
		switch {
		case c == '(' || c == '{':
			depth++
		case c == ')' || c == '}':
			depth--
		case c == ',' && depth == 0:
			signature.Active++
		}
	}
	return signature
}
