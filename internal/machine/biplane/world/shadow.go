package world

import "math/bits"

// A shadow is a coarse map of where a mover's top left pixel would have to be, to
// touch any of some others. In most ticks it shows at once that none does.
// It has a bit for every 32 columns and one for every 4 rows. Both wrap round,
// so it may raise a false alarm but never misses.
type shadow struct{ columns, rows uint64 }

const (
	columnBits = unitBits + 5
	rowBits    = unitBits + 2
)

// outline is how large every mover is taken to be, so that a shadow is quick to cast.
type outline struct {
	// reach is the size of the largest mover, in units.
	reach int
	// stamp is a shadow that spans twice that, wherever it starts.
	stamp shadow
}

func newOutline(largest int) outline {
	reach := largest * Unit
	return outline{reach, shadow{4<<((2*reach-1)>>columnBits) - 1, 4<<((2*reach-1)>>rowBits) - 1}}
}

// cast gives the shadow of one mover.
func (shape *outline) cast(o *Object) shadow {
	return shadow{
		bits.RotateLeft64(shape.stamp.columns, (o.At.X-shape.reach)>>columnBits),
		bits.RotateLeft64(shape.stamp.rows, (o.At.Y-shape.reach)>>rowBits),
	}
}

func (s shadow) plus(t shadow) shadow { return shadow{s.columns | t.columns, s.rows | t.rows} }

func (s shadow) covers(o *Object) bool {
	return s.columns&(1<<(o.At.X>>columnBits&63)) != 0 && s.rows&(1<<(o.At.Y>>rowBits&63)) != 0
}

// isNear reports whether two movers are close enough to touch.
func (shape *outline) isNear(a, b *Object) bool {
	return uint(a.At.X-b.At.X+shape.reach) < uint(2*shape.reach) && uint(a.At.Y-b.At.Y+shape.reach) < uint(2*shape.reach)
}

// A skyline is as a shadow, for things that stand on the ground. For every 8
// columns it has the height, in units, from which a mover is clear of them all.
type skyline [1024]int32

const skylineBits = 3

// raise adds an object's box. largest is the size of the largest mover.
func (s *skyline) raise(b box, largest int) {
	for strip := (b.left - largest + 1) >> skylineBits; strip <= b.right>>skylineBits; strip++ {
		height := &s[strip&(len(s)-1)]
		*height = max(*height, int32((b.top+largest)*Unit))
	}
}

func (s *skyline) covers(o *Object) bool {
	return o.At.Y < int(s[o.At.X>>(unitBits+skylineBits)&(len(s)-1)])
}
