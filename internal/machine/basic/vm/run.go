package vm

import (
	"math"

	"phosphor/internal/machine/basic/code"
)

// run is the inner loop. It stops at the end of listing, or at a jump that leaves no fuel.
//
// Its cases call nothing, so that Go keeps the loop's variables in registers. A
// case that cannot finish alone, be it for an error, leaves the switch for [Machine.execute].
func (m *Machine) run(listing []code.Instruction) error {
	pc, fuel := m.pc, m.fuel
	for uint(pc) < uint(len(listing)) {
		in := &listing[pc]
		pc++
		switch in.Op {
		case code.MoveInt:
			m.ints[in.A] = m.ints[in.B]
			continue
		case code.MoveFloat:
			m.floats[in.A] = m.floats[in.B]
			continue
		case code.MoveString:
			m.strings[in.A] = m.strings[in.B]
			continue
		case code.IntToFloat:
			m.floats[in.A] = float64(m.ints[in.B])
			continue
		case code.FloatToInt:
			if x := m.floats[in.B]; magnitude(x) < magnitude(1<<63) {
				m.ints[in.A] = int64(x)
				continue
			}
		case code.FloatToShort:
			if x := m.floats[in.B]; x >= math.MinInt16 && x < math.MaxInt16+1 {
				m.ints[in.A] = floor(x)
				continue
			}
		case code.AddInt:
			m.ints[in.A] = m.ints[in.B] + m.ints[in.C]
			continue
		case code.SubtractInt:
			m.ints[in.A] = m.ints[in.B] - m.ints[in.C]
			continue
		case code.MultiplyInt:
			m.ints[in.A] = m.ints[in.B] * m.ints[in.C]
			continue
		case code.MultiplyAddInt:
			m.ints[in.A] = m.ints[in.B]*m.ints[in.C] + m.ints[in.D()]
			continue
		case code.DivideInt:
			if divisor := m.ints[in.C]; divisor != 0 {
				m.ints[in.A] = m.ints[in.B] / divisor
				continue
			}
		case code.ModInt:
			if divisor := m.ints[in.C]; divisor != 0 {
				m.ints[in.A] = m.ints[in.B] % divisor
				continue
			}
		case code.AndInt:
			m.ints[in.A] = m.ints[in.B] & m.ints[in.C]
			continue
		case code.OrInt:
			m.ints[in.A] = m.ints[in.B] | m.ints[in.C]
			continue
		case code.XorInt:
			m.ints[in.A] = m.ints[in.B] ^ m.ints[in.C]
			continue
		case code.ShiftLeft:
			if count := m.ints[in.C]; count >= 0 {
				m.ints[in.A] = m.ints[in.B] << count
				continue
			}
		case code.ShiftRight:
			if count := m.ints[in.C]; count >= 0 {
				m.ints[in.A] = m.ints[in.B] >> count
				continue
			}
		case code.AbsInt:
			m.ints[in.A] = max(m.ints[in.B], -m.ints[in.B])
			continue
		case code.AddFloat:
			if x := m.floats[in.B] + m.floats[in.C]; magnitude(x) <= m.largest {
				m.floats[in.A] = x
				continue
			}
		case code.SubtractFloat:
			if x := m.floats[in.B] - m.floats[in.C]; magnitude(x) <= m.largest {
				m.floats[in.A] = x
				continue
			}
		case code.MultiplyFloat:
			if x, ok := m.inRange(m.floats[in.B] * m.floats[in.C]); ok {
				m.floats[in.A] = x
				continue
			}
		case code.MultiplyAddFloat:
			if x := float64(m.floats[in.B]*m.floats[in.C]) + m.floats[in.D()]; magnitude(x) <= m.largest {
				m.floats[in.A] = x
				continue
			}
		case code.DivideFloat:
			if x, ok := m.inRange(m.floats[in.B] / m.floats[in.C]); ok {
				m.floats[in.A] = x
				continue
			}
		case code.AbsFloat:
			m.floats[in.A] = math.Abs(m.floats[in.B])
			continue
		case code.Floor:
			x := m.floats[in.B]
			if magnitude(x) < magnitude(1<<52) { // larger ones are whole
				x = float64(floor(x))
			}
			m.floats[in.A] = x
			continue
		case code.SquareRoot:
			if x := m.floats[in.B]; x >= 0 {
				m.floats[in.A] = math.Sqrt(x)
				continue
			}
		case code.Length:
			m.ints[in.A] = int64(len(m.strings[in.B]))
			continue
		case code.Read:
			if data := m.program.Data; uint(m.datum) < uint(len(data)) && data[m.datum].IsNumber {
				if d := &data[m.datum]; code.Type(in.B) == code.Int && d.IsInteger {
					m.ints[in.A], m.datum, m.changed = d.Integer, m.datum+1, true
					continue
				} else if code.Type(in.B) == code.Float && magnitude(d.Float) <= m.largest {
					m.floats[in.A], m.datum, m.changed = d.Float, m.datum+1, true
					continue
				}
			}

		case code.GetInt:
			if cells, i := m.arrays[in.N].ints, m.ints[in.B]; uint64(i) < uint64(len(cells)) {
				m.ints[in.A] = cells[i]
				continue
			}
		case code.GetFloat:
			if cells, i := m.arrays[in.N].floats, m.ints[in.B]; uint64(i) < uint64(len(cells)) {
				m.floats[in.A] = cells[i]
				continue
			}
		case code.GetString:
			if cells, i := m.arrays[in.N].strings, m.ints[in.B]; uint64(i) < uint64(len(cells)) {
				m.strings[in.A] = cells[i]
				continue
			}
		case code.SetInt:
			if cells, i := m.arrays[in.N].ints, m.ints[in.B]; uint64(i) < uint64(len(cells)) {
				cells[i], m.changed = m.ints[in.A], true
				continue
			}
		case code.SetFloat:
			if cells, i := m.arrays[in.N].floats, m.ints[in.B]; uint64(i) < uint64(len(cells)) {
				cells[i], m.changed = m.floats[in.A], true
				continue
			}
		case code.SetString:
			if cells, i := m.arrays[in.N].strings, m.ints[in.B]; uint64(i) < uint64(len(cells)) {
				if s := m.strings[in.A]; m.hold(len(s) - len(cells[i])) {
					cells[i], m.changed = s, true
					continue
				}
			}
		case code.GetByFloat:
			if cells, i := m.arrays[in.N].floats, subscript(m.floats[in.B]); uint64(i) < uint64(len(cells)) {
				m.floats[in.A] = cells[i]
				continue
			}
		case code.SetByFloat:
			if cells, i := m.arrays[in.N].floats, subscript(m.floats[in.B]); uint64(i) < uint64(len(cells)) {
				cells[i], m.changed = m.floats[in.A], true
				continue
			}
		case code.IndexByFloat:
			m.ints[in.A] = subscript(m.floats[in.B])
			continue
		case code.Index2:
			if i, ok := m.arrays[in.N].locate2(m.ints[in.B], m.ints[in.C]); ok {
				m.ints[in.A] = i
				continue
			}
		case code.Index2ByFloat:
			if i, ok := m.arrays[in.N].locate2(subscript(m.floats[in.B]), subscript(m.floats[in.C])); ok {
				m.ints[in.A] = i
				continue
			}
		case code.GetInt2:
			a := &m.arrays[in.N]
			if i, ok := a.locate2(m.ints[in.B], m.ints[in.C]); ok {
				m.ints[in.A] = a.ints[i]
				continue
			}
		case code.GetFloat2:
			a := &m.arrays[in.N]
			if i, ok := a.locate2(m.ints[in.B], m.ints[in.C]); ok {
				m.floats[in.A] = a.floats[i]
				continue
			}
		case code.Index3:
			if i, ok := m.arrays[in.HighN()].locate3(m.ints[in.B], m.ints[in.C], m.ints[in.D()]); ok {
				m.ints[in.A] = i
				goto weigh
			}
		case code.Index3ByFloat:
			if i, ok := m.arrays[in.HighN()].locate3(subscript(m.floats[in.B]), subscript(m.floats[in.C]), subscript(m.floats[in.D()])); ok {
				m.ints[in.A] = i
				goto weigh
			}
		case code.Peek:
			if address := m.ints[in.B]; m.isPlainMemory(address) {
				m.ints[in.A] = int64(m.poked[address])
				goto weigh
			}
		case code.Poke:
			if address, value := m.ints[in.A], m.ints[in.B]; m.isPlainMemory(address) && uint64(value) <= math.MaxUint8 {
				m.poked[address], m.changed = byte(value), true
				goto weigh
			}

		case code.Jump:
			goto jump
		case code.JumpLessInt:
			if m.ints[in.A] < m.ints[in.B] {
				goto jump
			}
			continue
		case code.JumpAtMostInt:
			if m.ints[in.A] <= m.ints[in.B] {
				goto jump
			}
			continue
		case code.JumpEqualInt:
			if m.ints[in.A] == m.ints[in.B] {
				goto jump
			}
			continue
		case code.JumpUnequalInt:
			if m.ints[in.A] != m.ints[in.B] {
				goto jump
			}
			continue
		case code.JumpLessFloat:
			if m.floats[in.A] < m.floats[in.B] {
				goto jump
			}
			continue
		case code.JumpAtMostFloat:
			if m.floats[in.A] <= m.floats[in.B] {
				goto jump
			}
			continue
		case code.JumpEqualFloat:
			if m.floats[in.A] == m.floats[in.B] {
				goto jump
			}
			continue
		case code.JumpUnequalFloat:
			if m.floats[in.A] != m.floats[in.B] {
				goto jump
			}
			continue

		case code.ForInt:
			if m.canLoop(code.Int, in.A) {
				limit, step := m.ints[in.B], m.ints[in.C]
				if !within(m.ints[in.A], limit, step) {
					goto jump
				}
				m.pushLoop(code.Int, in.A, pc, limit, step)
				continue
			}
		case code.ForFloat, code.ForAtLeastOnce:
			if m.canLoop(code.Float, in.A) {
				limit, step := m.floats[in.B], m.floats[in.C]
				if in.Op == code.ForFloat && !within(m.floats[in.A], limit, step) {
					goto jump
				}
				m.pushLoop(code.Float, in.A, pc, bitsOf(limit), bitsOf(step))
				continue
			}
		case code.NextInt:
			if f := &m.stack[m.top]; f.body == in.N {
				if f.countOn(&m.ints[in.A]) {
					goto jump
				}
				m.top--
				continue
			}
		case code.NextFloat:
			if f := &m.stack[m.top]; f.body == in.N && f.step<<1 != 0 {
				step := floatOf(f.step)
				if x := m.floats[in.A] + step; magnitude(x) <= m.largest {
					if m.floats[in.A] = x; within(x, floatOf(f.value), step) {
						goto jump
					}
					m.top--
					continue
				}
			}

		case code.Gosub:
			if m.canCall() {
				m.pushCall(subroutine, pc)
				goto jump
			}
		case code.Call:
			if m.canCall() {
				m.pushFunction(in, pc)
				goto jump
			}
		case code.OnGoto, code.OnGosub:
			choice, targets := m.ints[in.A], m.program.Lists[in.N]
			if !m.takesAsByte(choice) {
				break
			} else if uint64(choice-1) >= uint64(len(targets)) {
				goto weigh
			}
			if place, ok := m.placeAt(m.ints[targets[choice-1].Register]); ok && (in.Op == code.OnGoto || m.canCall()) {
				if in.Op == code.OnGosub {
					m.pushCall(subroutine, pc)
				}
				pc, fuel = place.Address, fuel-int(in.Cost)-m.owed(place.Address)
				goto weigh
			}
		case code.Return:
			if f := &m.stack[m.top]; f.kind == subroutine {
				m.top, m.calls, pc = m.top-1, m.calls-1, int(f.address)
				goto arrive
			}
		case code.BindInt:
			if m.hasRoom() {
				m.push(saved, code.Int, in.A).value = m.ints[in.A]
				m.ints[in.A] = m.ints[in.B]
				continue
			}
		case code.BindFloat:
			if m.hasRoom() {
				m.push(saved, code.Float, in.A).value = bitsOf(m.floats[in.A])
				m.floats[in.A] = m.floats[in.B]
				continue
			}
		case code.Defined:
			if place := m.definitions[in.N]; place != code.NoPlace {
				m.ints[in.A] = place
				continue
			}
		case code.Leave:
			// The common end: a number, from a call that has no loop open and no string saved.
			if f := &m.stack[m.top]; f.kind == function && f.holds == code.Type(in.B) && f.holds != code.String && len(m.savedStrings) == 0 {
				n, x, bottom := m.ints[in.A], m.floats[in.A], m.top-int(f.saves)
				for i := m.top - 1; i >= bottom; i-- {
					m.restoreNumber(&m.stack[i])
				}
				if m.top, m.calls, pc = bottom-1, m.calls-1, int(f.address); f.holds == code.Int {
					m.ints[f.register] = n
				} else {
					m.floats[f.register] = x
				}
				goto arrive
			}
		}

		m.pc, m.fuel = pc, fuel
		if err := m.execute(in); err != nil {
			return err
		}
		pc, fuel = m.pc, m.fuel

	weigh: // Recordings depend on which instructions come here, since only these end a tick that has done too much.
		if m.work > maxWork {
			m.pc, m.fuel = pc, fuel
			return yield
		} else if fuel < 0 {
			break
		}
		continue

	arrive:
		if fuel -= m.owed(pc); fuel < 0 {
			break
		}
		continue

	jump:
		if pc, fuel = int(in.N), fuel-int(in.Cost); fuel < 0 {
			break
		}
	}
	m.pc, m.fuel = pc, fuel
	return nil
}

// magnitude orders floats by their size, more cheaply than math.Abs. What is no number comes last.
func magnitude(x float64) uint64 { return math.Float64bits(x) << 1 }

// inRange fits a result to the dialect's floats, unless it is too large or no number.
func (m *Machine) inRange(x float64) (_ float64, ok bool) {
	if magnitude(x) < m.smallest {
		return 0, true
	}
	return x, magnitude(x) <= m.largest
}

// floor is for a number that fits an integer. On amd64, math.Floor may be a call.
func floor(x float64) int64 {
	n := int64(x)
	if float64(n) > x {
		n--
	}
	return n
}

// subscript gives a number outside any array for one that is negative or huge.
func subscript(x float64) int64 {
	if x < 0 {
		return -1
	} else if x > math.MaxInt32 {
		return math.MaxInt32
	}
	return int64(x)
}

func bitsOf(x float64) int64     { return int64(math.Float64bits(x)) }
func floatOf(bits int64) float64 { return math.Float64frombits(uint64(bits)) }
