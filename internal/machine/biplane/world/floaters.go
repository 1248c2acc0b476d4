package world

// birdVelocities has an entry for each bird of a flock, in pixels.
var birdVelocities = [...]Point{{-2, -1}, {2, -2}, {-3, -1}, {3, -2}, {-1, -1}, {1, -2}, {0, -1}, {0, -2}}

// birdSight is how far ahead a bird notices a cliff or the world's end.
const birdSight = 20

func (w *World) shedBird(flock *Object, number int) {
	velocity := birdVelocities[number]
	w.spawn(Bird, flock, flock.Pixel().Plus(Point{6 + 2*velocity.X, -2 - number}), velocity.units())
}

func (w *World) scatter(flock *Object) {
	flock.Spent = true
	for number := range birdVelocities {
		w.shedBird(flock, number)
	}
}

func (w *World) moveFloaters() {
	for _, o := range w.Floaters {
		switch o.Kind {
		case Flock:
			o.advance()
			o.patrol()
		case Bird:
			o.advance()
			if at := o.Pixel(); at.Y >= Ceiling || w.isBeyondEnds(o) || at.Y <= int(w.Ground[at.X]) {
				w.bounce(o)
			}
		default:
			w.drift(o)
		}
	}
}

func (o *Object) patrol() {
	if o.At.X <= o.left {
		o.Velocity.X = flockSpeed * Unit
	} else if o.At.X+Unit > o.right {
		o.Velocity.X = -flockSpeed * Unit
	}
}

func (w *World) bounce(bird *Object) {
	bird.At = bird.From
	at, dx := bird.Pixel(), w.Tick%8-4
	for step := 1; step <= birdSight; step++ {
		if x := at.X + step*sign(dx); x < 0 || x >= len(w.Ground) || w.isBuried(Point{x, at.Y}) {
			dx = -dx
			break
		}
	}
	bird.Velocity = Point{dx * Unit, -bird.Velocity.Y}
}
