package compile

import (
	"phosphor/internal/machine/basic/code"
	"phosphor/internal/machine/basic/syntax"
)

const (
	// MaxVariables is the limit of plain variables, and of arrays.
	MaxVariables = 30_000
	// maxConstants is how many constants get a register. Further ones are loaded at each use.
	maxConstants = 16_000
	// maxTemporaries keeps all three within a file of registers, and a call's count of values within 16 bits.
	maxTemporaries = 11_000
)

// emitter hands out registers and places, and appends instructions.
type emitter struct {
	*code.Program
	// opened is the latest statement, and unstarted says that it has no instruction yet.
	opened    code.Statement
	unstarted bool
	// boundary is the last address that something may jump to. No instructions are merged across it.
	boundary int
	produced product

	constants
	// temporaries holds the registers for intermediate values, of which the first few are in use.
	temporaries [code.String + 1][]code.Register
	inUse       usage
}

type usage [code.String + 1]int

// place is an index of [Program.Places].
type place int

func newEmitter(file *syntax.File) emitter {
	statements, items := 1, 0
	for statement := range file.Statements() {
		if data, ok := statement.(*syntax.Data); ok {
			items += len(data.Items)
		}
		statements++
	}
	const usualLength = 3 // of a statement, in instructions, with some to spare
	return emitter{
		Program: &code.Program{
			File: file, Statements: make([]code.Statement, 0, statements), Places: make([]code.Place, 0, statements),
			Code: make([]code.Instruction, 0, usualLength*statements), Owner: make([]int32, 0, usualLength*statements),
			Data:  make([]code.Datum, 0, items),
			Lines: make(map[int]int, len(file.Lines)), Targets: map[syntax.Node]int{}, ArraysNamed: map[string][]int{},
		},
		constants: newConstants(),
	}
}

// open starts a statement. One that emits nothing leaves no trace.
func (e *emitter) open(statement code.Statement) {
	e.opened, e.unstarted, e.boundary, e.inUse = statement, true, len(e.Code), usage{}
}

func (e *emitter) close() {
	if !e.unstarted {
		e.Statements[len(e.Statements)-1].Next = len(e.Code)
	}
	e.unstarted = false
}

// emit appends an instruction whose operands are A, B, C and D.
func (e *emitter) emit(op code.Op, operands ...code.Operand) {
	n := 0
	if len(operands) > 3 {
		n = int(operands[3].Register)
	}
	e.emitN(op, n, operands...)
}

func (e *emitter) emitN(op code.Op, n int, operands ...code.Operand) {
	if e.unstarted {
		e.opened.Start = len(e.Code)
		e.Statements, e.unstarted = append(e.Statements, e.opened), false
	}
	var fields [3]code.Operand
	copy(fields[:], operands)
	e.Code = append(e.Code, code.Instruction{Op: op, A: fields[0].Register, B: fields[1].Register, C: fields[2].Register, N: int32(n)})
	e.Owner = append(e.Owner, int32(len(e.Statements)-1))
}

func (e *emitter) emitJump(op code.Op, to place, operands ...code.Operand) {
	e.emitN(op, int(to), operands...)
}

// list stores operands for an instruction that has no room for them.
func (e *emitter) list(operands ...code.Operand) int {
	e.Lists = append(e.Lists, operands)
	return len(e.Lists) - 1
}

// immediate is a small number in the stead of a register.
func immediate[T code.Type | int](n T) code.Operand { return code.Operand{Register: code.Register(n)} }

func (e *emitter) newPlace() place {
	e.Places = append(e.Places, code.Place{})
	return place(len(e.Places) - 1)
}

// bind puts a place at the next instruction. The last binding counts.
func (e *emitter) bind(at place) {
	e.Places[at], e.boundary = code.Place{Address: len(e.Code), Datum: len(e.Data)}, len(e.Code)
}

func (e *emitter) newRegister(t code.Type) code.Operand {
	switch t {
	case code.Int:
		e.Ints = append(e.Ints, 0)
	case code.Float:
		e.Floats = append(e.Floats, 0)
	default:
		e.Strings = append(e.Strings, "")
	}
	e.Fixed[t] = append(e.Fixed[t], nil)
	return code.Operand{Type: t, Register: code.Register(len(e.Fixed[t]) - 1)}
}

// temporary gives a register that is free again when inUse is set back. With the
// limits of a statement and of variables and constants, the files cannot run out.
func (e *emitter) temporary(t code.Type) code.Operand {
	if e.inUse[t] == len(e.temporaries[t]) {
		if e.inUse[t] == maxTemporaries {
			panic(code.Faultf(code.OutOfMemory, "the statement is too long"))
		}
		e.temporaries[t] = append(e.temporaries[t], e.newRegister(t).Register)
	}
	e.inUse[t]++
	return code.Operand{Type: t, Register: e.temporaries[t][e.inUse[t]-1]}
}

// producer gives the last instruction if it has just worked out an intermediate
// value, which then need not pass through its register.
func (e *emitter) producer(value code.Operand) *code.Instruction {
	if len(e.Code) == e.boundary || e.produced != (product{len(e.Code), value}) {
		return nil
	}
	return &e.Code[len(e.Code)-1]
}

// product is the result of the instruction before an address.
type product struct {
	end   int
	value code.Operand
}

// produce emits an instruction whose result is an intermediate value. It frees
// the temporaries taken since a mark, as the instruction reads before it writes.
func (e *emitter) produce(mark usage, t code.Type, op code.Op, arguments ...code.Operand) code.Operand {
	n := 0
	if len(arguments) > 2 {
		n = int(arguments[2].Register)
	}
	return e.produceN(mark, t, op, n, arguments...)
}

func (e *emitter) produceN(mark usage, t code.Type, op code.Op, n int, arguments ...code.Operand) code.Operand {
	e.inUse = mark
	operands := [3]code.Operand{e.temporary(t)}
	copy(operands[1:], arguments)
	e.emitN(op, n, operands[:]...)
	e.produced = product{len(e.Code), operands[0]}
	return operands[0]
}

// redirect has the producer give its result as a further [emitter.produce] would have.
func (e *emitter) redirect(mark usage, t code.Type) code.Operand {
	e.inUse = mark
	e.produced.value = e.temporary(t)
	e.Code[len(e.Code)-1].A = e.produced.value.Register
	return e.produced.value
}

var moves = [...]code.Op{code.Int: code.MoveInt, code.Float: code.MoveFloat, code.String: code.MoveString}

func (e *emitter) move(to, from code.Operand) {
	if last := e.producer(from); last != nil {
		last.A, e.produced = to.Register, product{}
	} else {
		e.emit(moves[to.Type], to, from)
	}
}
