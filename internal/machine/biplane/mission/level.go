package mission

import (
	"slices"

	"phosphor/internal/diag"
	"phosphor/internal/machine/biplane/symbol"
	"phosphor/internal/machine/biplane/yocton"
)

// Level is the ground and what stands on it.
type Level struct {
	// Ground has a height for each column.
	Ground []uint8
	// Objects has an entry for each of the file's, in order.
	Objects []Object
}

// Object is one thing in a level. Its height follows from the ground.
type Object struct {
	Type    Type
	X       int
	Orient  int
	Faction Faction
	// Left and Right are the ends of its territory, which may pass the ground's.
	Left, Right int
	Transform   symbol.Transform
}

// lastFlyingFaction is the highest whose planes take part.
const lastFlyingFaction = 4

// Flies reports whether the object is a plane that takes part in a game against the computer.
func (o Object) Flies() bool {
	return o.Type == Plane && 1 <= o.Faction && o.Faction <= lastFlyingFaction
}

// FirstPlane gives the index of a faction's first plane, or -1.
func (l Level) FirstPlane(faction Faction) int {
	return slices.IndexFunc(l.Objects, func(o Object) bool { return o.Type == Plane && o.Faction == faction })
}

func (r *reader) level(section *yocton.Property) (level Level) {
	var objects []*yocton.Property
	groundAt := section.NameAt
	for i := range section.List {
		switch p := &section.List[i]; r.field(p, levelFields) {
		case "object":
			objects = append(objects, p)
		case "ground":
			level.Ground, groundAt = r.ground(level.Ground, p, MinHeight, MaxHeight), p.NameAt
		}
	}
	width := len(level.Ground)
	if width < MinColumns || width > MaxColumns {
		r.errorf(groundAt, "the ground has %s, and must have from %d to %d", diag.Count(width, "column"), MinColumns, MaxColumns)
		width = MaxColumns // one fault is enough: do not also report each object as outside it
	}
	if len(objects) > MaxObjects {
		r.errorf(objects[MaxObjects].NameAt, "the level has more than %d objects", MaxObjects)
		return level
	}
	planes := 0
	for _, p := range objects {
		object := r.object(p, width)
		if level.Objects = append(level.Objects, object); object.Flies() {
			if planes++; planes == MaxPlanes+1 {
				r.errorf(p.NameAt, "the level has more than %d planes", MaxPlanes)
			}
		}
	}
	if level.FirstPlane(1) < 0 {
		r.report(diag.Error, section.NameAt, "add object { type: PLANE x: 50 faction: PLAYER1 }", "the level has no PLAYER1 plane")
	}
	return level
}

func (r *reader) ground(heights []uint8, list *yocton.Property, least, most int) []uint8 {
	heights = slices.Grow(heights, len(list.List))
	for i := range list.List {
		if p := &list.List[i]; p.Name != "_" {
			r.errorf(p.NameAt, "the ground holds only heights, each written as _: 64, not %.40q", p.Name)
		} else if r.hasForm(p, false) {
			heights = append(heights, uint8(r.number(p, "a height", least, most)))
		}
	}
	return heights
}

func (r *reader) object(list *yocton.Property, width int) Object {
	o := Object{Type: Nothing}
	var x, orient *yocton.Property
	for i := range list.List {
		switch p := &list.List[i]; r.field(p, objectFields) {
		case "type":
			r.word(p, typeNames)
			o.Type = TypeNamed(p.Value)
		case "x":
			x = p
		case "orient":
			orient = p
		case "faction", "owner":
			o.Faction = Faction(r.word(p, factionNames))
		case "territory_l":
			o.Left = r.number(p, p.Name, -maxNumber, maxNumber)
		case "territory_r":
			o.Right = r.number(p, p.Name, -maxNumber, maxNumber)
		case "transform":
			o.Transform = symbol.Transform(r.wordOrIndex(p, transformNames))
		}
	}
	if o.Type == Nothing {
		if !r.failed {
			r.report(diag.Warning, list.NameAt, "give it the type PLANE, TARGET, OX, FLOCK, BALLOON or POWERUP", "this object makes nothing")
		}
		return o
	}
	if x != nil {
		o.X = r.number(x, "x, to be on the ground,", 0, width-1)
	}
	if orient != nil && len(o.Type.Orients()) > 0 {
		o.Orient = r.number(orient, "the orient of a "+o.Type.String(), 0, len(o.Type.Orients())-1)
	}
	return o
}
