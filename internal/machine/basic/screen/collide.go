package screen

import (
	"bytes"
	"image"
	"slices"

	"phosphor/internal/machine/basic/arg"
)

// The kinds of collision.
const (
	withSprite  = 1
	withDrawing = 2
)

// Bump gives bit n-1 for each sprite n up to 63 that has collided since the last call.
func (s *Screen) Bump(kind int) (int, error) {
	var check arg.Checker
	if check.In("the kind", kind, withSprite, withDrawing); check.Err != nil {
		return 0, check.Err
	}
	hits := s.bumps[kind-1] &^ (1 << 63)
	s.bumps[kind-1] = 0
	return int(hits), nil
}

// Colliding reports whether a sprite now touches another (kind 1) or the drawing (kind 2).
func (s *Screen) Colliding(kind int) bool {
	return kind == withSprite && s.spriteHits(0) != 0 || kind == withDrawing && s.drawingHits(0) != 0
}

// mask has a bit for each solid pixel, leftmost lowest, and a spare word after each row.
type mask struct {
	words  []uint64
	stride int
}

func newMask(width, height int) mask {
	stride := width/64 + 2
	return mask{words: make([]uint64, stride*height), stride: stride}
}

func (m mask) row(y int) []uint64 { return m.words[y*m.stride:][:m.stride] }

func (p *picture) mask(xShift int) mask {
	return p.masks[xShift].get(func() mask {
		m := newMask(p.width<<xShift, p.height)
		dot := uint64(1)<<(1<<xShift) - 1
		for y := range p.height {
			row := m.row(y)
			for x := range p.width {
				if i := y*p.width + x; p.colors != nil && p.colors[i].solid() || p.colors == nil && p.palette[p.indexes[i]].solid() {
					row[x<<xShift/64] |= dot << (x << xShift % 64)
				}
			}
		}
		return m
	})
}

// rowAt is the row of the art that a pose shows in a row of the screen.
func (p *pose) rowAt(y int) int { return (y - p.area.Min.Y) >> p.yShift }

// meet reports whether two rows share a bit, within width bits of their starts.
// Past that, one of them must be empty.
func meet(a []uint64, aStart int, b []uint64, bStart, width int) bool {
	word := func(row []uint64, at int) uint64 { return row[at/64]>>(at%64) | row[at/64+1]<<(64-at%64) }
	for x := 0; x < width; x += 64 {
		if word(a, aStart+x)&word(b, bStart+x) != 0 {
			return true
		}
	}
	return false
}

// contender is a sprite that shows, and its bit.
type contender struct {
	pose
	bit uint64
}

func (s *Screen) appendContenders(all []contender) []contender {
	for i := range s.slots {
		if s.slots[i].on {
			if p := s.pose(&s.slots[i]); p.art != nil {
				all = append(all, contender{p, 1 << i})
			}
		}
	}
	return all
}

// spriteHits adds to hits the sprites that touch another. It tests no pair that is
// there already, so a program that never reads BUMP soon pays nothing for it.
func (s *Screen) spriteHits(hits uint64) uint64 {
	s.contenders = s.appendContenders(s.contenders[:0])
	last := &s.lastTest
	if last.hits&^hits == 0 && slices.Equal(last.contenders, s.contenders) {
		return hits
	}
	for i := range s.contenders {
		a := &s.contenders[i]
		for j := range i {
			if b := &s.contenders[j]; (a.bit|b.bit)&^hits != 0 && a.touches(&b.pose) {
				hits |= a.bit | b.bit
			}
		}
	}
	last.contenders, last.hits = append(last.contenders[:0], s.contenders...), hits
	return hits
}

// spriteTest is one that has been made: of its sprites, none touches another but for those in hits.
// So sprites that stand still are not tested again.
type spriteTest struct {
	contenders []contender
	hits       uint64
}

func (p *pose) touches(other *pose) bool {
	both := p.area.Intersect(other.area)
	if both.Empty() {
		return false
	}
	own, others := p.art.mask(p.xShift), other.art.mask(other.xShift)
	for y := both.Min.Y; y < both.Max.Y; y++ {
		if meet(own.row(p.rowAt(y)), both.Min.X-p.area.Min.X, others.row(other.rowAt(y)), both.Min.X-other.area.Min.X, both.Dx()) {
			return true
		}
	}
	return false
}

// drawingHits adds to hits the sprites that touch text, or anything on the canvas but background.
func (s *Screen) drawingHits(hits uint64) uint64 {
	s.contenders = s.appendContenders(s.contenders[:0])
	var scratch [maxWidth]byte
	background := []byte{s.background()}
	for i := range s.contenders {
		p := &s.contenders[i]
		area := p.area.Intersect(image.Rect(0, 0, s.width, s.height))
		for y := area.Min.Y; y < area.Max.Y && hits&p.bit == 0; y++ {
			ground := s.ground(scratch[:s.width], y, area.Min.X, area.Max.X)
			if bytes.Count(ground, background) == len(ground) {
				continue
			}
			var drawn [maxWidth/64 + 2]uint64
			for x, ink := range ground {
				drawn[x/64] |= uint64(number(ink != background[0])) << (x % 64)
			}
			if meet(drawn[:], 0, p.art.mask(p.xShift).row(p.rowAt(y)), area.Min.X-p.area.Min.X, len(ground)) {
				hits |= p.bit
			}
		}
	}
	return hits
}
