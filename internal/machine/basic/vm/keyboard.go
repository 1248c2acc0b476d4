package vm

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"phosphor/internal/console"
	"phosphor/internal/machine/basic/code"
	"phosphor/internal/machine/basic/number"
	"phosphor/internal/machine/basic/petscii"
	"phosphor/internal/machine/basic/syntax"
)

// maxKeys is how far a player can type ahead.
const maxKeys = 256

// The keys that only the line editor knows.
const (
	keyEnd = unicode.MaxRune + 1 + iota
	keyDelete
)

// keyboard holds the player's input until the program asks for it.
type keyboard struct {
	// keys are characters, and the Commodore's codes for the other keys.
	keys    []rune
	keyPads console.KeyPads
	pads    [2]console.Pad
	// tookKey says that GET has read part of a line that was fed.
	tookKey bool
	// readsKeys says that the program can read keys, and pollsKeys that it can do so one by one.
	readsKeys, pollsKeys bool
	// capitals says that every letter is typed as one.
	capitals bool

	editor
	// answers holds the items of an INPUT's line that are yet to be assigned.
	answers []syntax.Item
	// asksAgain says that INPUT has asked for more items, and waits for them.
	asksAgain bool

	// keyRoom and answerRoom are reused for each line, as keys and answers lose theirs from the front.
	keyRoom    []rune
	answerRoom []syntax.Item
}

var controls = []console.Control{
	{Label: "Up", Button: console.PadUp, Keys: []console.Key{console.KeyUp}},
	{Label: "Down", Button: console.PadDown, Keys: []console.Key{console.KeyDown}},
	{Label: "Left", Button: console.PadLeft, Keys: []console.Key{console.KeyLeft}},
	{Label: "Right", Button: console.PadRight, Keys: []console.Key{console.KeyRight}},
	{Label: "Fire", Button: console.PadA, Keys: []console.Key{console.KeySpace}},
}

var (
	keyCodes = map[console.Key]rune{
		console.KeyEnter: petscii.Return, console.KeyEscape: petscii.Escape, console.KeyTab: '\t', console.KeyBackspace: petscii.Delete,
		console.KeyUp: petscii.Up, console.KeyDown: petscii.Down, console.KeyLeft: petscii.Left, console.KeyRight: petscii.Right,
		console.KeyHome: petscii.Home, console.KeyInsert: petscii.Insert, console.KeyEnd: keyEnd, console.KeyDelete: keyDelete,
		console.KeyF1: petscii.F1, console.KeyF3: petscii.F1 + 1, console.KeyF5: petscii.F1 + 2, console.KeyF7: petscii.F1 + 3,
		console.KeyF2: petscii.F1 + 4, console.KeyF4: petscii.F1 + 5, console.KeyF6: petscii.F1 + 6, console.KeyF8: petscii.F1 + 7,
	}
	// directions gives JOY's number for each set of up, down, left and right.
	directions = [16]int64{0, 1, 5, 0, 7, 8, 6, 7, 3, 2, 4, 3, 0, 1, 5, 0}
)

func usesKeys(program *code.Program) (reads, polls bool) {
	for i := range program.Code {
		op := program.Code[i].Op
		polls = polls || op == code.Get || op == code.GetKey
		reads = reads || polls || op == code.Ask || op == code.Wait
	}
	return reads, polls
}

// Controls are the keys that stand in for the first joystick, if the program reads one.
func (m *Machine) Controls() []console.Control {
	if !slices.ContainsFunc(m.program.Code, func(in code.Instruction) bool { return in.Op == code.Joystick }) {
		return nil
	}
	return controls
}

// readInput takes in a tick's input, and reports whether it breaks off a program that the prompt has run.
func (m *Machine) readInput(in *console.Input) (breaks bool) {
	before := m.pads[0]
	m.pads = m.keyPads.Read(*in, controls)
	if pressed := m.pads[0] &^ before; pressed&console.PadStart != 0 {
		m.press(petscii.Return)
	} else if pressed&console.PadSelect != 0 {
		m.press(petscii.Escape)
	}
	for _, event := range in.Keys {
		isBreak := event.Key == 'c' && event.Mods == console.Ctrl || event.Key == console.KeyEscape && !m.pollsKeys
		switch key, isNamed := keyCodes[event.Key]; {
		case event.Action == console.Release:
		case isBreak && m.config.Idle != nil && m.phase == running:
			m.keys, breaks = m.keys[:0], true
		case event.Action == console.Repeat && len(m.keys) > 0, event.Mods&(console.Ctrl|console.Alt) != 0:
		case isNamed:
			m.press(key)
		case event.Key.IsCharacter() && m.capitals:
			m.press(unicode.ToUpper(rune(event.Key)))
		case event.Key.IsCharacter():
			m.press(rune(event.Key))
		}
	}
	return breaks
}

func (m *Machine) press(key rune) {
	if len(m.keys) < maxKeys && (m.readsKeys || m.config.Idle != nil) {
		m.keys = append(m.keys, key)
	}
}

// HasUnreadInput reports whether keys wait for a program that may yet read them.
func (m *Machine) HasUnreadInput() bool {
	return len(m.keys) > 0 && (m.phase == running || m.config.Idle != nil)
}

// Feed types a line of standard input.
func (m *Machine) Feed(line string) {
	if len(m.keys) == 0 {
		m.keys, m.tookKey = m.keyRoom[:0], false
	}
	for _, key := range line {
		m.keys = append(m.keys, key)
	}
	m.keys = append(m.keys, petscii.Return)
	m.keyRoom, m.unfedTicks = m.keys, 0
}

// takeKey gives 0 if no key waits.
func (m *Machine) takeKey() (key rune) {
	if len(m.keys) > 0 {
		key, m.keys, m.changed = m.keys[0], m.keys[1:], true
		m.unicode = m.unicode || key >= petscii.FirstHigh && key <= unicode.MaxRune
	}
	return key
}

func (m *Machine) get(in *code.Instruction) error {
	key := m.takeKey()
	for key > unicode.MaxRune {
		key = m.takeKey()
	}
	text := ""
	switch {
	case key == 0 && in.Op == code.GetKey:
		return retryWithInput
	case key == 0:
		if err := m.poll(keyboardPoll); err != nil {
			return err
		}
	case m.commodore && key < petscii.FirstHigh:
		text = bytesAsStrings[key:][:1]
	default:
		text = string(utf8.AppendRune(nil, key))
	}
	if key != 0 {
		m.tookKey = key != petscii.Return
	}
	digit := int64(0)
	if key >= '0' && key <= '9' {
		digit = int64(key - '0')
	} else if code.Type(in.B) != code.String && key > ' ' {
		return code.Faultf(code.Syntax, "the key is no digit")
	}
	m.setDatum(in, &code.Datum{Item: syntax.Item{Text: text}, Value: number.Value{Integer: digit, Float: float64(digit)}})
	return nil
}

func (m *Machine) joystick(to code.Register, port int64) error {
	const fire = 128
	if err := checkRange("the port", port, 1, len(m.pads)); err != nil {
		return err
	}
	if err := m.poll(joystickPoll); err != nil {
		return err
	}
	pad := m.pads[port-1]
	if m.ints[to] = directions[pad%console.PadA]; pad&(console.PadA|console.PadB|console.PadC) != 0 {
		m.ints[to] += fire
	}
	return nil
}
