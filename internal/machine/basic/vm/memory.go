package vm

import (
	"math"
	"strings"

	"phosphor/internal/machine/basic/code"
)

const (
	// MaxMemory is the limit of arrays and strings together, in bytes.
	MaxMemory = 256 << 20
	// undeclaredSize is each dimension of an array of c128 that has no DIM.
	undeclaredSize = 11
	// commodoreFree is what FRE gives on a C128 with nothing in it.
	commodoreFree = 58109
)

var elementSizes = [...]int{code.Int: 8, code.Float: 8, code.String: 16}

// memory holds the values that are not in the files of numbers.
type memory struct {
	strings []string
	// growing has the room into which each string variable is appended to.
	growing []strings.Builder
	// grownTo has the length that each had after that. Unlike the room it is state, so the work of a tick can depend on it.
	grownTo []int
	// block is where short strings are made.
	block  strings.Builder
	arrays []array
	// held is the bytes of the arrays, with their strings, and of the strings on the stack.
	held int
	// datum is the index of the next item of DATA.
	datum int
	// poked is all that PEEK and POKE reach besides the screen. It is empty until the first POKE.
	poked []byte
}

// array has elements of one type, or none before its DIM.
type array struct {
	ints    []int64
	floats  []float64
	strings []string
	sizes   []int
	// rows, columns and layers repeat the first three sizes, for the inner loop.
	rows, columns, layers uint64
}

func (a *array) count() int { return len(a.ints) + len(a.floats) + len(a.strings) }

func (a *array) bytes() int {
	bytes := (len(a.ints)+len(a.floats))*elementSizes[code.Int] + len(a.strings)*elementSizes[code.String]
	for _, s := range a.strings {
		bytes += len(s)
	}
	return bytes
}

func (a *array) setSizes(sizes []int) {
	var first [3]int
	copy(first[:], sizes)
	a.sizes, a.rows, a.columns, a.layers = sizes, uint64(first[0]), uint64(first[1]), uint64(first[2])
}

func outOfMemory() error {
	return code.Faultf(code.OutOfMemory, "arrays and strings take more than the limit of %d MB", MaxMemory>>20)
}

// hold takes or gives back memory, and reports whether there is enough.
func (m *Machine) hold(bytes int) bool {
	if m.held+bytes > MaxMemory {
		return false
	}
	m.held += bytes
	return true
}

// recount works out held afresh.
func (m *Machine) recount() {
	m.held = 0
	for i := range m.arrays {
		m.held += m.arrays[i].bytes()
	}
	for _, s := range m.savedStrings {
		m.held += len(s)
	}
}

func (m *Machine) free() int {
	if m.commodore {
		return max(commodoreFree-m.held/2, 0)
	}
	return MaxMemory - m.held
}

// checkStrings counts the plain variables too, once a tick, in which they cannot grow by much.
func (m *Machine) checkStrings() {
	if m.work == 0 || m.phase != running {
		return
	}
	total := m.held
	for i, s := range m.strings {
		if total += len(s); m.growing != nil && m.growing[i].Len() != len(s) {
			m.growing[i].Reset()
		}
	}
	if total > MaxMemory {
		m.strings, m.growing = append(m.strings[:0], m.program.Strings...), nil
		m.fail(outOfMemory())
	}
}

func (m *Machine) allStrings(yield func(string) bool) {
	lists := [][]string{m.strings, m.savedStrings}
	for i := range m.arrays {
		lists = append(lists, m.arrays[i].strings)
	}
	for _, list := range lists {
		for _, s := range list {
			if !yield(s) {
				return
			}
		}
	}
}

// findArray gives the index of the array of a name that has had its DIM, or nowhere.
func (m *Machine) findArray(name string) int {
	m.work += len(m.arrays)
	for _, i := range m.program.ArraysNamed[name] {
		if m.arrays[i].sizes != nil {
			return i
		}
	}
	return nowhere
}

func (m *Machine) dim(list []code.Operand) error {
	index := int(list[0].Register)
	sizes := make([]int, len(list)-1)
	for i, size := range list[1:] {
		n := m.ints[size.Register]
		if n < 0 || m.commodore && n > math.MaxInt16 {
			return code.Faultf(code.IllegalQuantity, "an array cannot have the size %d", n)
		}
		if sizes[i] = int(min(n, MaxMemory)); m.commodore {
			sizes[i]++
		}
	}
	if old := m.findArray(m.program.Arrays[index].Name); old != nowhere && m.commodore {
		return code.Faultf(code.RedimensionedArray, "the array %s has its size already", m.program.Arrays[index].Name)
	} else if old != nowhere {
		m.held, m.arrays[old] = m.held-m.arrays[old].bytes(), array{}
	}
	return m.makeArray(index, sizes)
}

// elements multiplies sizes, up to a number that is too large for any array.
func elements(sizes []int) int64 {
	count := int64(1)
	for _, size := range sizes {
		count = min(count*int64(size), MaxMemory)
	}
	return count
}

func (m *Machine) makeArray(index int, sizes []int) error {
	t, count := m.program.Arrays[index].Type, elements(sizes)
	bytes := int(min(count*int64(elementSizes[t]), MaxMemory+1))
	if !m.hold(bytes) {
		return outOfMemory()
	}
	a := &m.arrays[index]
	switch a.setSizes(sizes); t {
	case code.Int:
		a.ints = make([]int64, count)
	case code.Float:
		a.floats = make([]float64, count)
	default:
		a.strings = make([]string, count)
	}
	m.work, m.changed = m.work+bytes+256, true
	return nil
}

// missedElement says why subscripts are no element, or makes the array that c128 need not declare.
func (m *Machine) missedElement(index int, subscripts ...int64) error {
	name, sizes := m.program.Arrays[index].Name, m.arrays[index].sizes
	for dimension, size := range sizes {
		if n := subscripts[dimension]; n < 0 || n >= int64(size) {
			fault := code.Faultf(code.BadSubscript, "Variable index access out of bounds at dimension %d: %d (max %d)", dimension, n, size-1)
			if m.commodore && (n < 0 || n > math.MaxInt16) {
				fault.Number = code.IllegalQuantity
			}
			return fault
		}
	}
	if other := m.findArray(name); other != nowhere {
		return code.Faultf(code.BadSubscript, "the array %s takes %d subscripts, received %d", name, len(m.arrays[other].sizes), len(subscripts))
	}
	if !m.commodore {
		return notDimensioned(name)
	}
	for range subscripts {
		sizes = append(sizes, undeclaredSize)
	}
	if err := m.makeArray(index, sizes); err != nil {
		return err
	}
	return retry
}

func notDimensioned(name string) error {
	return code.Faultf(code.BadSubscript, "the array %s is used before its DIM", name)
}

// locate gives the index of an element.
func (a *array) locate(subscripts []int64) (index int64, ok bool) {
	if len(subscripts) != len(a.sizes) {
		return 0, false
	}
	for i, size := range a.sizes {
		if uint64(subscripts[i]) >= uint64(size) {
			return 0, false
		}
		index = index*int64(size) + subscripts[i]
	}
	return index, true
}

// locate2 is locate for two dimensions.
func (a *array) locate2(row, column int64) (index int64, ok bool) {
	return row*int64(a.columns) + column, uint64(row) < a.rows && uint64(column) < a.columns
}

// locate3 is locate for three. It tests first, or the inner loop would run out of registers and spill at every step.
func (a *array) locate3(row, column, layer int64) (index int64, ok bool) {
	if uint64(row) >= a.rows || uint64(column) >= a.columns || uint64(layer) >= a.layers {
		return 0, false
	}
	return (row*int64(a.columns)+column)*int64(a.layers) + layer, true
}

func (m *Machine) index(to code.Register, list []code.Operand) error {
	subscripts := make([]int64, 0, 8)
	for _, operand := range list[1:] {
		if operand.Type == code.Float {
			subscripts = append(subscripts, subscript(m.floats[operand.Register]))
		} else {
			subscripts = append(subscripts, m.ints[operand.Register])
		}
	}
	index, ok := m.arrays[list[0].Register].locate(subscripts)
	if !ok {
		return m.missedElement(int(list[0].Register), subscripts...)
	}
	m.ints[to] = index
	return nil
}

func (m *Machine) count(name string) (int64, error) {
	index := m.findArray(name)
	if index == nowhere {
		return 0, notDimensioned(name)
	}
	return int64(m.arrays[index].count()), nil
}
