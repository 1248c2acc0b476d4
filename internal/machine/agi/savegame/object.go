package savegame

const (
	objectSize = 43
	maxObjects = 256
)

// Object is a screen object. The file also holds its number and five pointers,
// which every interpreter rebuilds.
type Object struct {
	StepTime, StepCount uint8
	// X and Y are the left end of the baseline.
	X, Y                 int16
	View                 uint8
	Loop, LoopCount      uint8
	Cel, CelCount        uint8
	PreviousX, PreviousY int16
	Width, Height        int16
	StepSize             uint8
	CycleTime            uint8
	CycleCount           uint8
	Direction            uint8
	// Motion, Cycle and Flags have the values of their namesakes in package stage.
	Motion, Cycle uint8
	Priority      uint8
	Flags         uint16
	// Params is shared: move.obj keeps x, y, the old step size and a flag here;
	// follow.ego a distance, a flag and a delay; wander a count; end.of.loop a flag.
	Params [4]uint8
}

const (
	// MotionMouse is the last value of Object.Motion: ego's walk to a click, in interpreters that have a mouse.
	MotionMouse = 4
	lastCycle   = 3
)

func (o *Object) visit(c *cursor, number uint8) {
	const pointer = 2
	c.byte(&o.StepTime)
	c.byte(&o.StepCount)
	c.byte(&number)
	c.signed(&o.X)
	c.signed(&o.Y)
	c.byte(&o.View)
	c.skip(pointer)
	c.byte(&o.Loop)
	c.byte(&o.LoopCount)
	c.skip(pointer)
	c.byte(&o.Cel)
	c.byte(&o.CelCount)
	c.skip(3 * pointer)
	c.signed(&o.PreviousX)
	c.signed(&o.PreviousY)
	c.signed(&o.Width)
	c.signed(&o.Height)
	c.byte(&o.StepSize)
	c.byte(&o.CycleTime)
	c.byte(&o.CycleCount)
	c.byte(&o.Direction)
	c.byte(&o.Motion)
	c.byte(&o.Cycle)
	c.byte(&o.Priority)
	c.word(&o.Flags)
	c.bytes(o.Params[:])
}
