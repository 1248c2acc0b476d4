package cpu

// corrections turn a binary result into decimal digits. The index is the result with its
// carry, and above those the carry out of its low digit. An entry has the digits in its
// low byte, and is also their [carries].
type corrections [1 << 10]uint32

var sums, differences = corrected(correctSum), corrected(correctDifference)

func corrected(correct func(binary uint32, halfCarry bool) (digits uint32, carry, overflow bool)) (table corrections) {
	for i := range uint32(len(table)) {
		digits, carry, overflow := correct(i&0x1FF, i > 0x1FF)
		table[i] = digits&0xFF | uint32(when(carry, carryOnly)^when(overflow, overflowOnly))
	}
	return table
}

// correctSum sets V if the correction sets the sign.
func correctSum(sum uint32, halfCarry bool) (digits uint32, carry, overflow bool) {
	carry = sum > 0x99
	digits = sum + when[uint32](halfCarry || sum&15 > 9, 0x06) + when[uint32](carry, 0x60)
	return digits, carry, digits&^sum&0x80 != 0
}

// correctDifference sets V if the correction clears the sign.
func correctDifference(difference uint32, halfBorrow bool) (digits uint32, carry, overflow bool) {
	borrow := difference > 0xFF
	digits = difference - when[uint32](halfBorrow, 0x06) - when[uint32](borrow, 0x60)
	return digits, borrow || int32(digits) < 0, difference&^digits&0x80 != 0
}

// decimal stores the digits and X for a binary result of two bytes, and gives the other flags.
func (c *CPU) decimal(o *op, table *corrections, a, b, binary uint32) flags {
	entry := table[binary&0x1FF|(a^b^binary)&0x10<<5]
	c.r[o.dst], c.extend = c.r[o.dst]&^0xFF|entry&0xFF, carries(entry)
	return flags{int64(int8(entry)), carries(entry)}
}
