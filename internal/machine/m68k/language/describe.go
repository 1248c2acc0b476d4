package language

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/machine/m68k/asm"
	"phosphor/internal/machine/m68k/asm/include"
	"phosphor/internal/machine/m68k/asm/listing"
	"phosphor/internal/machine/m68k/disasm"
	"phosphor/internal/machine/m68k/isa"
)

var mnemonics = sync.OnceValue(asm.Mnemonics)

func (a *analysis) Describe(cursor diag.Place) (diag.Place, authoring.Description) {
	t, m, ok := a.mentionAt(cursor)
	if !ok {
		return diag.Place{}, authoring.Description{}
	}
	d := a.describe(t, m)
	if d.Code == "" {
		return diag.Place{}, d
	}
	return here(t.place(m), cursor), d
}

func (a *analysis) describe(t *text, m mention) authoring.Description {
	name, line := strings.ToLower(t.name(m)), asm.Source{File: t.file, Line: m.line}
	if s, ok := a.built().symbols()[m.key]; ok {
		d := describeSymbol(s)
		if m.role == called {
			d.Prose = append(d.Prose, a.costOfCall(line)...)
		}
		return d
	}
	if strings.HasPrefix(m.key, parameterPrefix) {
		return authoring.Description{Code: `\` + name, Prose: []string{"Is a parameter of this macro."}}
	}
	if m.role != called {
		return operandWords()[name]
	}
	in, ok := mnemonics()[name]
	if !ok {
		return directives()[name]
	}
	for s := range a.built().statements() {
		if s.Written == line && s.Kind == asm.Instruction {
			if assembled := isa.Decode(s.Address, s.Bytes); assembled.Op != isa.Invalid {
				return describeAssembled(assembled, s.Bytes)
			}
		}
	}
	return describeMnemonic(name, in)
}

func describeSymbol(s asm.Symbol) authoring.Description {
	d := authoring.Description{Code: include.Shown(s.Name) + " = " + detail(s)}
	switch s.Kind {
	case asm.Macro:
		d.Code = strings.TrimSpace(include.Shown(s.Name) + " " + detail(s))
	case asm.Register, asm.RegisterList:
		if s.Written.File != nil {
			d.Code = include.Shown(strings.Join(strings.Fields(asm.Code(s.Written.Text())), " "))
		}
	}
	if comment := commentOn(s.Called); comment != "" {
		d.Prose = []string{comment}
	}
	return d
}

// commentOn gives the comment on a line, or else the comments just above it.
func commentOn(source asm.Source) string {
	if source.File == nil {
		return ""
	}
	const mostLines = 12
	comment := func(line string) string { return strings.Trim(line[len(asm.Code(line)):], ";*-= \t") }
	words := []string{comment(source.Text())}
	for above := source.Line - 1; words[0] == "" && len(words) <= mostLines; above-- {
		line := source.File.Line(above)
		if asm.Code(line) != "" || strings.TrimSpace(line) == "" {
			break
		}
		words = append(words, comment(line))
	}
	slices.Reverse(words)
	return include.Shown(strings.Join(strings.Fields(strings.Join(words, " ")), " "))
}

// costOfCall adds up the instructions that one use of a macro has given.
func (a *analysis) costOfCall(line asm.Source) []string {
	var count, size, least, most int
	for s := range a.built().statements() {
		if s.Called != line || s.Kind != asm.Instruction {
			continue
		}
		if s.First && count > 0 {
			break
		}
		low, high := isa.Decode(s.Address, s.Bytes).Cycles()
		count, size, least, most = count+1, size+len(s.Bytes), least+low, most+high
	}
	if count == 0 {
		return nil
	}
	return []string{fmt.Sprintf("Here: %d bytes of code, and %s cycles if each instruction runs once.", size, listing.CycleRange(least, most))}
}

func describeAssembled(in isa.Instruction, code []byte) authoring.Description {
	d := describeMnemonic(disasm.Text(in, nil), in)
	cycles := listing.CycleRange(in.Cycles())
	if in.Op == isa.Bcc {
		least, most := in.Cycles()
		cycles = fmt.Sprintf("10 if it branches, and otherwise %d", least+most-10)
	}
	d.Prose = append(d.Prose, fmt.Sprintf("Cycles: %s. Bytes: % X.", cycles, code))
	return d
}

func describeMnemonic(code string, in isa.Instruction) authoring.Description {
	d := authoring.Description{Code: code, Prose: []string{in.Prose(), "Flags: " + flagsInWords(in.Flags()) + "."}}
	if in.Privileged() {
		d.Prose[0] += " Only the supervisor may."
	}
	return d
}

func flagsInWords(flags isa.Flags) string {
	var clauses []string
	for _, effect := range []struct {
		sign  rune
		words string
	}{{'*', "set by the result"}, {'0', "cleared"}, {'?', "undefined"}, {'-', "unchanged"}} {
		var names []string
		for i, sign := range flags {
			if sign == effect.sign {
				names = append(names, "XNZVC"[i:i+1])
			}
		}
		if names != nil {
			clauses = append(clauses, strings.Join(names, " ")+" "+effect.words)
		}
	}
	return strings.Join(clauses, "; ")
}

var directives = sync.OnceValue(func() map[string]authoring.Description {
	all := map[string]authoring.Description{}
	for _, d := range asm.Directives() {
		for _, name := range strings.Fields(d.Names) {
			all[name] = authoring.Description{Code: d.Usage, Prose: []string{d.Prose}}
		}
	}
	return all
})

// operandWords are the names that the language gives to operands.
var operandWords = sync.OnceValue(func() map[string]authoring.Description {
	all := map[string]authoring.Description{}
	add := func(name, code, prose string) { all[name] = authoring.Description{Code: code, Prose: []string{prose}} }
	for n := range 8 {
		add(fmt.Sprint("d", n), fmt.Sprint("d", n), "Is a data register of 32 bits. A byte or word operation leaves the rest of it alone.")
		add(fmt.Sprint("a", n), fmt.Sprint("a", n), "Is an address register of 32 bits. Each operation changes the whole of it.")
	}
	for name, prose := range map[string]string{
		"sp": "Is the stack pointer, a7.", "a7": "Is the stack pointer, sp.", "usp": "Is the stack pointer of the user state.",
		"pc":   "Is the program counter. Name(pc) reaches a label by its distance.",
		"sr":   "Is the status register: the trace and supervisor bits, the interrupt mask and the flags.",
		"ccr":  "Is the flags X, N, Z, V and C: the low byte of sr.",
		"narg": "Is how many arguments the macro has.", "__rs": "Is the offset that the next rs gives.",
	} {
		add(name, name, prose)
	}
	for _, f := range asm.Functions() {
		add(f.Name, f.Name+"("+f.Operands+")", strings.Join(append(all[f.Name].Prose, f.Prose), " "))
	}
	return all
})
