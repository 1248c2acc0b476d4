package world

// blast is the size of an explosion, as the angle between its fragments.
type blast int

const (
	smallBlast    blast = 6
	ordinaryBlast blast = 2
	bigBlast      blast = 1
)

const (
	shapes     = 8
	pilotShape = 0
	// No crater goes below lowestCrater, or deeper than deepestCrater in all.
	lowestCrater  = 20
	deepestCrater = 20
)

var craterDepths = [...]int{1, 2, 2, 3, 3, 2, 2, 1}

func (w *World) explode(source *Object, size blast) {
	shape := w.shape(source)
	from := source.Pixel().Plus(Point{shape.Width / 2, shape.Height / 2})
	for angle := 1; angle < Angles; angle += int(size) {
		speed := w.minSpeed() / 2
		if size == bigBlast {
			speed = w.minSpeed() + 4
		} else if w.random.Below(8) == 0 {
			speed = w.minSpeed()
		}
		w.throw(source, from, heading(angle).Times(speed).Plus(source.Velocity.Over(4)), w.random.Below(shapes))
	}
}

// bailOut may drop the pilot of a plane that is hit in flight.
func (w *World) bailOut(p *Plane) {
	if p.State != Parked && w.random.Below(2) == 0 {
		w.throw(&p.Object, p.Pixel().Plus(Point{4, -4}), Point{}, pilotShape)
	}
}

func (w *World) throw(source *Object, from, velocity Point, shape int) {
	w.spawn(Fragment, source, from, velocity).Variant = shape
}

func (w *World) crater(source *Object) {
	left := source.Pixel().X + (w.shape(source).Width-len(craterDepths))/2
	for i, depth := range craterDepths {
		if x := left + i; 0 <= x && x < len(w.Ground) {
			height := int(w.Ground[x])
			floor := max(lowestCrater, int(w.start[x])-deepestCrater)
			w.Ground[x] = uint8(min(height, max(height-depth, floor)))
		}
	}
}
