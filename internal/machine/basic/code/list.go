package code

import (
	"cmp"
	"fmt"
	"strings"
)

// Lister writes instructions out for people.
type Lister struct {
	program *Program
	names   map[Operand]string
}

// NewLister makes a lister of a program.
func NewLister(program *Program) Lister {
	l := Lister{program, map[Operand]string{}}
	for _, f := range program.Functions {
		for _, v := range f.Parameters {
			l.names[v.Operand] = v.Name
		}
	}
	for _, v := range program.Variables {
		l.names[v.Operand] = v.Name
	}
	return l
}

// Statement gives a statement's instructions on one line.
func (l Lister) Statement(statement Statement) string {
	var all []string
	for _, in := range l.program.Code[statement.Start:statement.End] {
		all = append(all, l.instruction(in))
	}
	return strings.Join(all, "; ")
}

func (l Lister) instruction(in Instruction) string {
	name, letters, _ := strings.Cut(layouts[in.Op], " ")
	registers := []Register{in.A, in.B, in.C, in.D()}
	var parts []string
	for i, letter := range letters {
		switch letter {
		case 'i', 'f', 's':
			parts = append(parts, l.operand(Operand{Type: Type(strings.IndexRune(" ifs", letter)), Register: registers[i]}))
		case 't':
			parts = append(parts, l.operand(Operand{Type: Type(in.B), Register: in.A}))
		case 'a':
			parts = append(parts, l.program.Arrays[in.N].Name+"()")
		case 'h':
			parts = append(parts, l.program.Arrays[in.HighN()].Name+"()")
		case 'j':
			parts = append(parts, fmt.Sprintf("%04d", in.N))
		case 'l', 'e':
			list := l.program.Lists[in.N]
			if letter == 'e' {
				parts, list = append(parts, l.program.Arrays[list[0].Register].Name+"()"), list[1:]
			}
			for _, operand := range list {
				parts = append(parts, l.operand(operand))
			}
		}
	}
	return strings.TrimSpace(name + " " + strings.Join(parts, ", "))
}

// operand gives a variable by name, a constant by value, and else the register.
func (l Lister) operand(operand Operand) string {
	operand.Form = Absolute
	switch constant := l.program.ConstantIn(operand).(type) {
	case string:
		return fmt.Sprintf("%.40q", constant)
	case int64, float64:
		return fmt.Sprint(constant)
	}
	if operand.Type == None {
		return "-"
	}
	return cmp.Or(l.names[operand], fmt.Sprintf("%c%d", " ifs"[operand.Type], operand.Register))
}
