package code

// Op is what an instruction does. Unless a comment says otherwise, A is the
// result, and B, C and D are the arguments.
type Op uint8

// The operations up to [Leave] are those of the machine's inner loop.
const (
	MoveInt Op = iota
	MoveFloat
	MoveString
	IntToFloat
	FloatToInt   // cuts toward zero
	FloatToShort // floors, to the 16 bits of c128
	AddInt
	SubtractInt
	MultiplyInt
	MultiplyAddInt // B*C + D
	DivideInt
	ModInt
	AndInt
	OrInt
	XorInt
	ShiftLeft
	ShiftRight
	AbsInt
	AddFloat
	SubtractFloat
	MultiplyFloat
	MultiplyAddFloat
	DivideFloat
	AbsFloat
	Floor
	SquareRoot
	Length
	Read // A is the next datum, of the type B

	// N is an array and B an index of its elements, which lie row after row.

	GetInt
	GetFloat
	GetString
	SetInt
	SetFloat
	SetString
	GetByFloat // B is the only subscript
	SetByFloat
	IndexByFloat // A is the index for the subscript B
	Index2       // A is the index for the subscripts B and C
	Index2ByFloat
	GetInt2 // is Index2 and then GetInt
	GetFloat2
	Index3 // has the third subscript in D, and so its array in [Instruction.HighN]
	Index3ByFloat

	// N is an address.

	Jump
	JumpLessInt // if A < B
	JumpAtMostInt
	JumpEqualInt
	JumpUnequalInt
	JumpLessFloat
	JumpAtMostFloat
	JumpEqualFloat
	JumpUnequalFloat
	Gosub
	ForInt // A goes to B by C, and N is past the loop
	ForFloat
	NextInt // steps A, if the innermost loop's body is N; else it is [Next]
	NextFloat
	Call // A is the result, of the type B; the C values that were bound last are the call's

	ForAtLeastOnce // the loop of c128
	Return
	BindInt // sets A to B, until the call ends
	BindFloat
	Defined // A is the place of function N
	OnGoto  // A picks from the list N of places
	OnGosub
	Peek
	Poke
	Leave // ends a call with the result A, of the type B

	// Flow. A place is an index of [Program.Places], in an integer register.

	BindString
	CallAt   // is [Call] of the place D
	Next     // steps the loop of A, of the type B, or for [None] the innermost
	DropLoop // of A, of the type B
	FindLine // A is the place of line B
	JumpTo   // the place A
	GosubTo
	Define // gives function N the place A
	Trap
	Resume
	ResumeNext
	ResumeAt
	Raise   // the fault N
	FallOff // the end of a function's body
	End
	Stop
	Quit
	Clear
	RunAt
	Trace
	Collision

	// Values.

	LoadConstant // N is an index of [Program.Constants], and B the type
	Dim          // the list N has the array and then its sizes
	Index        // the list N has the array and then subscripts
	Count        // the elements of the array that B names
	Limit        // A is the last integer that a loop with step C reaches on its way to B
	PowerInt
	PowerFloat
	Sign
	Sine
	Cosine
	Tangent
	ArcTangent
	Logarithm
	Exponential
	Radians
	Random
	Join
	Append // B to A
	Repeat
	Compare // gives -1, 0 or 1
	Left
	Right
	Mid
	SetMid // C characters from B on in A become D
	Find
	Spaces
	Character
	CharacterCode
	IntToString
	FloatToString
	Hex
	FromHex
	Value
	ErrorName
	LastError
	LastErrorLine
	Free
	Wait // until the byte at A, with the bits C flipped, has one of the bits B

	// Input and output.

	PrintInt
	PrintFloat
	PrintString
	PrintZone
	PrintTab
	PrintSpaces
	PrintUsing // the list N has the format and then the values
	SetSymbols
	Column
	Ask      // waits for a line with A items; in c128 an empty one goes to N
	Answer   // A is its next item, of the type B
	EndAsk   // complains of items left over
	Restore  // to the place A
	Store    // the list N has a name and then values
	Recall   // finds the values under the name A
	Recalled // A is the next of them, of the type B; with none the statement ends
	Get      // A is a key, as the type B
	GetKey
	Joystick
	Ticks
	Time
	SetTime
	Sleep

	// The screen and the voices take the list N.

	Graphic
	GraphicClear
	ScreenClear
	Color
	Width
	Scale
	Window
	Locate
	Plot
	LineTo
	Box
	Circle
	Paint
	Char
	SaveShape
	StampShape
	LoadSprite
	CopySprite
	ReadSprite
	Sprite
	MoveSprite
	PushSprite
	SpriteColors
	GraphicMode
	PenColor
	Dot
	WindowSize
	SpriteColor
	SpriteSetting
	SpritePosition
	Bump
	Sound
	Play
	Volume
	Tempo
	Envelope
	Filter
)

// Jumps reports whether N is an address.
func (op Op) Jumps() bool { return op >= Jump && op <= Call || op == Ask }

// Leaves reports whether the next instruction is never the next to run.
func (op Op) Leaves() bool {
	switch op {
	case Jump, Gosub, Call, CallAt, Return, Leave, JumpTo, GosubTo, Resume, ResumeNext, ResumeAt, RunAt, Raise, FallOff, End, Stop, Quit:
		return true
	}
	return false
}

// NoPlace stands for a place that was left out, or does not exist.
const NoPlace = -1
