// Package code is a compiled BASIC program: instructions for a machine
// with three files of registers, for integers, floats and strings. Each variable,
// constant and intermediate value has a register, so no instruction tests a type.
//
// A tick runs an exact number of statements, and yet no statement counts itself.
// The machine pays ahead for all the statements up to the next unconditional
// jump ([Program.Owed]), and a jump that is taken settles the difference
// ([Instruction.Cost]).
//
// A saved state holds addresses, places and all registers. So an operation may
// give way to a quicker one, but a text must keep its count of each.
package code

import (
	"phosphor/internal/machine/basic/number"
	"phosphor/internal/machine/basic/syntax"
)

// Type is the type of a value, and so its file of registers.
type Type uint8

// The types. None is that of an argument that was left out.
const (
	None Type = iota
	Int
	Float
	String
)

// Register is an index of one of the files. It is so narrow that it needs no bounds check.
type Register = uint16

// Registers is the size of a file.
const Registers = 1 << 16

// Operand is where a value is.
type Operand struct {
	Type     Type
	Form     Form
	Register Register
}

// Form is how a coordinate was written.
type Form uint8

// The forms. Polar marks the angle that follows a distance.
const (
	Absolute Form = iota
	Relative
	Polar
)

// Instruction is one step. [Op] says what its fields mean.
type Instruction struct {
	Op      Op
	A, B, C Register
	N       int32
	// Cost is, for a jump, what is owed at its target less what was paid for the statements after it.
	Cost int32
}

// D is N as a fourth register.
func (in *Instruction) D() Register { return Register(in.N) }

// HighN is the half of N that D leaves.
func (in *Instruction) HighN() int { return int(in.N >> 16) }

// WithHighN gives the N that has a register for D, and a number for HighN.
func WithHighN(d Register, high int) int { return high<<16 | int(d) }

// Program never changes, so machines may share one.
type Program struct {
	File *syntax.File
	Code []Instruction
	// Owner holds the index of each instruction's statement, and Owed the number of
	// statements that start from there up to the next instruction that [Op.Leaves].
	Owner, Owed []int32
	Statements  []Statement
	// Typed is the address of a line typed at the prompt, which comes after the program.
	Typed int

	// The registers' first values.
	Ints    []int64
	Floats  []float64
	Strings []string
	// Fixed has an entry for each register of each file: see [Program.ConstantIn].
	Fixed [String + 1][]any

	Variables []Variable
	Arrays    []Array
	// ArraysNamed gives the indexes in Arrays of those that share a name.
	ArraysNamed map[string][]int
	Functions   []Function
	Places      []Place
	// Lines gives the index in Places of each line that a number can name.
	Lines map[int]int
	// Targets gives that of each label and line number in the text that leads somewhere, and of each LABEL.
	Targets map[syntax.Node]int
	Lists   [][]Operand
	Data    []Datum
	// Constants are those that found no register.
	Constants []Datum
	Faults    []Fault
	// Refusal is the fault that keeps the program from starting, or nil.
	Refusal *Fault
}

// Statement is the code of one statement, followed by any jumps that join it to the next.
type Statement struct {
	// Source is empty for the END that the compiler adds.
	Source syntax.Span
	// Line is the number that messages give. It is negative for a line typed at the prompt.
	Line       int
	Start, End int
	// Next is where RESUME NEXT goes on.
	Next int
	// Formula marks the expression of a DEF, whose errors are its caller's.
	Formula bool
}

// Variable is a plain variable.
type Variable struct {
	Name string
	Operand
}

// Array is an array as it is used with one number of subscripts. Of those that
// share a name, one at most has elements.
type Array struct {
	Name       string
	Type       Type
	Dimensions int
}

// Function is a function that the program defines.
type Function struct {
	Name string
	// Start and End enclose its code, and Parameters are those of ak, which are no globals.
	Start, End int
	Parameters []Variable
}

// Place is somewhere to go, or to read on from.
type Place struct{ Address, Datum int }

// Datum is an item of DATA, or a constant.
type Datum struct {
	syntax.Item
	number.Value
	IsNumber bool
	// Line and Source are those of its statement.
	Line   int
	Source syntax.Span
}

// ConstantIn gives the int64, float64 or string of a register that holds a constant, and else nil.
func (p *Program) ConstantIn(operand Operand) any {
	if operand.Type == None {
		return nil
	}
	return p.Fixed[operand.Type][operand.Register]
}

// StatementAt gives the statement that an instruction belongs to.
func (p *Program) StatementAt(address int) *Statement { return &p.Statements[p.Owner[address]] }

// Ahead is how many statements are paid for beyond an instruction that has begun.
func (p *Program) Ahead(address int) int {
	if p.Code[address].Op.Leaves() {
		return 0
	}
	return int(p.Owed[address+1])
}

// TypeOf gives the type of a variable by its suffix.
func TypeOf(name string, dialect syntax.Dialect) Type {
	switch suffix := name[len(name)-1]; {
	case suffix == '$':
		return String
	case suffix == '#' || suffix == '%' && dialect == syntax.C128:
		return Int
	}
	return Float
}
