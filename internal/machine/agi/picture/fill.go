package picture

import "slices"

// flood is the state of a fill. It paints one level run of blank pixels at a
// time, and then looks for more in the rows that touch that run.
//
// It keeps no bit for each blank pixel: holding those in step with the lines
// costs more than the scans that they save.
type flood struct {
	first         *plane
	second        layer  // painted too, if it is on
	blanks, paint uint64 // a word of the colour to replace, and of its replacement
	pending       []span
}

// span is part of a row that may hold blank pixels next to painted ones. In the
// row before it, nothing from left-1 to right is left to paint.
type span struct {
	at, step    int16 // where the row starts, and the way onward: Width or -Width
	left, right int16 // right is exclusive
}

// fill spreads from each seed over the blank pixels of the first layer.
func (f *flood) fill(first, second layer, seeds []byte) {
	blank := first.blank
	if first.ink == blank {
		return
	}
	f.first, f.second, f.blanks, f.paint = first.plane, second, wordOf(blank), wordOf(first.ink)
	f.pending = slices.Grow(f.pending, 32)
	for ; len(seeds) >= 2; seeds = seeds[2:] {
		x, y := point(seeds[0], seeds[1])
		r := (*row)(f.first[y*Width:])
		if r[x] != blank {
			continue
		}
		left := r.runStart(x, f.blanks)
		right := r.replaceRest(r.replaceWords(left, f.blanks, f.paint), f.blanks, f.paint)
		if second.on {
			(*row)(second.plane[y*Width:]).set(left, right, second.ink)
		}
		f.sweep((y+1)*Width, Width, left, right)
		f.sweep((y-1)*Width, -Width, left, right)
		for len(f.pending) > 0 {
			s := f.pending[len(f.pending)-1]
			f.pending = f.pending[:len(f.pending)-1]
			f.sweep(int(s.at), int(s.step), int(s.left), int(s.right))
		}
	}
}

// push leaves a span for later, if it has a blank pixel. Many have none: they
// are the outline that the fill runs along.
func (f *flood) push(at, step, left, right int) {
	if !onPicture(at) {
		return
	}
	if left = (*row)(f.first[at:]).find(left, right, f.blanks); left < right {
		f.pending = append(f.pending, span{int16(at), int16(step), int16(left), int16(right)})
	}
}

// onPicture reports whether the row that starts at an offset exists.
func onPicture(at int) bool { return uint(at) <= (Height-1)*Width }

// sweep follows a span's leftmost run from row to row, and leaves pending the
// other runs and whatever lies around a corner.
func (f *flood) sweep(at, step, left, right int) {
	blanks, paint := f.blanks, f.paint
	for ; onPicture(at); at += step {
		r, from := (*row)(f.first[at:]), left
		// Most runs start just where the last did, so two bytes spare a scan.
		if r[left] != byte(blanks) {
			if from = r.find(left, right, blanks); from >= right {
				return
			}
		} else if left > 0 && r[left-1] == byte(blanks) {
			if from = r.runStart(left, blanks); from < left-1 {
				f.push(at-step, -step, from, left-1)
			}
		}
		to := r.replaceRest(r.replaceWords(from, blanks, paint), blanks, paint)
		if f.second.on {
			(*row)(f.second.plane[at:]).set(from, to, f.second.ink)
		}
		if to > right+1 {
			f.push(at-step, -step, right+1, to)
		} else if to+1 < right {
			f.push(at, step, to+1, right)
		}
		left, right = from, to
	}
}
