package artwork

import "slices"

// maxAstray is how many folders deep a path is followed before ".." must bring it back.
const maxAstray = 8

// route reads strings a byte at a time, to find those that [Clean] turns into one
// path. Between the path's own parts, such a string may have others that come to
// nothing: "", ".", and "x/..".
type route struct {
	// path ends in a slash.
	path string
	// isStart says that anything may follow the path.
	isStart bool
	// mayClimb is false if no ".." can come, so that a wrong name ends the reading.
	mayClimb bool
}

// spot is how far a string has come. The zero value is its beginning.
type spot struct {
	// at counts the bytes of the path that have been spelled.
	at int
	// astray counts the folders that ".." has yet to leave.
	astray uint8
	part   part
}

// part is what has been read since the last slash, besides the path's own bytes.
type part uint8

const (
	unbegun part = iota // nor has any slash, so the next would make the path absolute
	empty
	dot
	dotDot
	otherName
)

func (s spot) isOnPath() bool { return s.astray == 0 && s.part <= empty }

func (r route) end() spot { return spot{at: len(r.path), part: empty} }

// read adds to ends each spot to which a text leads.
func (r route) read(ends []spot, s spot, text string) []spot {
	for i := range len(text) {
		if r.isStart && s == r.end() {
			break
		}
		aside, canStray := r.stray(s, text[i])
		if s.isOnPath() && s.at < len(r.path) && r.path[s.at] == text[i] {
			if s = (spot{at: s.at + 1, part: empty}); canStray {
				ends = r.read(ends, aside, text[i+1:])
			}
		} else if s = aside; !canStray {
			return ends
		}
	}
	return add(ends, s)
}

// stray reads a byte that is not the path's own.
func (r route) stray(s spot, c byte) (_ spot, ok bool) {
	switch {
	case s.at > 0 && r.path[s.at-1] != '/':
		return s, false
	case c == '.' && s.part < dotDot:
		s.part = max(s.part, empty) + 1
		return s, true
	case c != '/':
		s.part = otherName
		return s, r.mayClimb
	case s.part == unbegun, s.part == dotDot && s.astray == 0, s.part == otherName && s.astray == maxAstray:
		return s, false
	case s.part == dotDot:
		s.astray--
	case s.part == otherName:
		s.astray++
	}
	s.part = empty
	return s, true
}

// add keeps a short list free of repeats.
func add(spots []spot, more ...spot) []spot {
	for _, s := range more {
		if !slices.Contains(spots, s) {
			spots = append(spots, s)
		}
	}
	return spots
}
