package language

import (
	"fmt"
	"slices"
	"strings"

	"phosphor/internal/diag"
	"phosphor/internal/machine/m68k/asm"
	"phosphor/internal/machine/m68k/asm/include"
)

// text is the names of one source, as its looks alone give them.
type text struct {
	file *include.File
	// mentions are in the order of the text.
	mentions []mention
	macros   []macroText
}

// mention is one place where a name is written.
type mention struct {
	asm.Range
	line int
	// key is the same for all mentions of one thing.
	key  string
	role role
	// owner is the ordinary label above it.
	owner string
}

type role uint8

const (
	used role = iota
	called
	defined
)

type macroText struct {
	first, last int
	parameters  []string
}

// The prefixes of keys that are not those of symbols.
const (
	operationPrefix = " "
	parameterPrefix = `\`
)

func symbolKey(s asm.Symbol) string {
	if s.Kind == asm.Macro {
		return operationPrefix + strings.ToLower(s.Name)
	}
	return strings.ToLower(s.Name)
}

func isLocal(name string) bool { return name[0] == '@' || name[0] == '.' }

// withoutSize cuts ".w" from a name, and anything after a dot from an operation.
func withoutSize(line string, at asm.Range, isOperation bool) asm.Range {
	name := at.In(line)
	if dot := strings.IndexByte(name[1:], '.') + 1; isOperation && dot > 0 {
		at.To = at.From + dot
	} else if n := len(name) - 2; n > 0 && name[n] == '.' && strings.ContainsRune("bwlsBWLS", rune(name[n+1])) {
		at.To -= 2
	}
	return at
}

func operationOf(line string) string {
	name, _, _ := strings.Cut(asm.Split(line).Operation.In(line), ".")
	return strings.ToLower(name)
}

func (a *analysis) text(file *include.File) *text {
	if t := a.texts[file.Path]; t != nil && t.file.Data == file.Data {
		t.file = file
		return t
	}
	r := reader{text: &text{file: file}}
	for i, line := range file.Lines() {
		r.read(i+1, line)
	}
	if a.texts == nil {
		a.texts = map[string]*text{}
	}
	a.texts[file.Path] = r.text
	return r.text
}

type reader struct {
	*text
	owner string
	// macro is the one being defined, and listGoesOn says that its parameters do.
	macro      *macroText
	listGoesOn bool
}

func (r *reader) read(number int, line string) {
	fields, operation := asm.Split(line), operationOf(line)
	opens := operation == "macro" && r.macro == nil
	if opens {
		r.macros = append(r.macros, macroText{first: number, last: r.file.LineCount()})
		r.macro = &r.macros[len(r.macros)-1]
	}
	for _, at := range asm.Names(line) {
		m := mention{Range: at, line: number}
		isOperation := at.From == fields.Operation.From && !r.listGoesOn
		switch {
		case r.listGoesOn || opens && at.From >= fields.Operation.To:
			r.macro.parameters = append(r.macro.parameters, strings.ToLower(at.In(line)))
			m.role = defined
		case at == fields.Label:
			m.role = defined
			if !isLocal(at.In(line)) && !asm.Defines(operation) && r.macro == nil {
				r.owner = at.In(line)
			}
		case isOperation:
			m.Range, m.role = withoutSize(line, at, true), called
		default:
			m.Range = withoutSize(line, at, false)
		}
		m.owner = r.owner
		m.key = r.key(m.In(line), isOperation || at == fields.Label && strings.HasPrefix(operation, "macro"))
		r.mentions = append(r.mentions, m)
	}
	if code := asm.Code(line); code != "" {
		r.listGoesOn = (opens || r.listGoesOn) && strings.HasSuffix(code, ",")
	}
	if operation == "endm" && r.macro != nil {
		r.macro.last, r.macro, r.listGoesOn = number, nil, false
	}
}

func (r *reader) key(name string, isOperation bool) string {
	switch name = strings.ToLower(name); {
	case isOperation:
		return operationPrefix + name
	case r.macro != nil && slices.Contains(r.macro.parameters, name):
		return fmt.Sprint(parameterPrefix, r.file.Path, r.macro.first, name)
	case isLocal(name) && r.macro != nil:
		return fmt.Sprint(r.file.Path, r.macro.first, name)
	case isLocal(name):
		return strings.ToLower(r.owner) + name
	}
	return name
}

func (t *text) name(m mention) string      { return m.In(t.file.Line(m.line)) }
func (t *text) place(m mention) diag.Place { return t.file.Place(m.line, m.From, m.To) }

// before gives the mentions up to the end of a line.
func (t *text) before(line int) []mention {
	end, _ := slices.BinarySearchFunc(t.mentions, line+1, func(m mention, line int) int { return m.line - line })
	return t.mentions[:end]
}

func (t *text) macroAt(line int) *macroText {
	for i, m := range t.macros {
		if m.first <= line && line <= m.last {
			return &t.macros[i]
		}
	}
	return nil
}

// mentionAt finds the name that the cursor is in or at the end of.
func (a *analysis) mentionAt(cursor diag.Place) (_ *text, _ mention, ok bool) {
	file := a.file(cursor.File)
	if file == nil {
		return nil, mention{}, false
	}
	t, offset := a.text(file), file.Offset(cursor.Line, cursor.Column)
	for _, m := range slices.Backward(t.before(cursor.Line)) {
		if m.line != cursor.Line {
			break
		}
		if m.From <= offset && offset <= m.To || m.role == called && m.From <= offset && offset <= asm.Split(file.Line(m.line)).Operation.To {
			return t, m, true
		}
	}
	return t, mention{}, false
}

// here names a place as the editor knows its file.
func here(place, cursor diag.Place) diag.Place {
	place.File = cursor.File
	return place
}
