package hosttest

import (
	"errors"
	"image/color"
	"slices"

	"phosphor/internal/console"
	"phosphor/internal/diag"
)

// Machine is a running toy. It reads one key every second frame, so that
// typing runs ahead of it as it does of a real game.
type Machine struct {
	title    string
	lifetime int
	disk     *console.Disk

	random                   console.Random
	frame, x, y, dice        int
	keys, held, clicks       int
	saves                    int
	toneLeft, replyLeft      int
	pad                      console.Pad
	buttons                  console.Buttons
	unread                   []console.Key
	typed, line              string
	asking, inverted, exited bool
}

// New boots a toy titled "Toy" with an empty disk. The dot starts in the middle.
func New() *Machine {
	return &Machine{title: "Toy", disk: &console.Disk{}, x: Width / 2, y: Height / 2}
}

// Spec implements [console.Machine].
func (m *Machine) Spec() console.Spec {
	return console.Spec{FrameRate: FrameRate, Aspect: 4.0 / 3, StateVersion: 1}
}

// Step implements [console.Machine].
func (m *Machine) Step(in console.Input, out *console.Output) (console.Status, error) {
	if m.exited {
		return console.Exited, nil
	}
	m.frame++
	m.dice = 1 + m.random.Below(1000)
	m.toneLeft, m.replyLeft = max(0, m.toneLeft-1), max(0, m.replyLeft-1)
	m.queueKeys(in.Keys)
	m.followPad(in.Pads[0])
	m.followPointer(in.Pointer)
	var err error
	if m.frame%2 == 0 && len(m.unread) > 0 {
		err = m.readKey(m.unread[0], out)
		m.unread = slices.Delete(m.unread, 0, 1)
	}
	if out.WantAudio {
		m.sound(out)
	}
	m.exited = m.exited || m.frame == m.lifetime
	switch {
	case m.exited:
		return console.Exited, err
	case m.asking:
		return console.Waiting, err
	}
	return console.Running, err
}

func (m *Machine) queueKeys(events []console.KeyEvent) {
	for _, event := range events {
		if event.Action == console.Release {
			m.held--
			continue
		}
		if event.Action == console.Press {
			m.held++
		}
		m.unread = append(m.unread, event.Key)
	}
}

func (m *Machine) followPad(pad console.Pad) {
	m.pad = pad
	down := func(button console.Pad) int { return int(min(pad&button, 1)) }
	m.moveTo(m.x+down(console.PadRight)-down(console.PadLeft), m.y+down(console.PadDown)-down(console.PadUp))
}

func (m *Machine) followPointer(pointer console.Pointer) {
	if pointer.Buttons&^m.buttons != 0 {
		m.clicks++
	}
	m.buttons = pointer.Buttons
	if pointer.Buttons&console.LeftButton != 0 {
		m.moveTo(int(pointer.X), int(pointer.Y))
	}
}

func (m *Machine) moveTo(x, y int) {
	m.x, m.y = min(max(x, 0), Width-1), min(max(y, 0), Height-1)
}

func (m *Machine) readKey(key console.Key, out *console.Output) error {
	m.keys++
	place := diag.Place{File: GameFile}
	switch key {
	case console.KeyLeft:
		m.moveTo(m.x-1, m.y)
	case console.KeyRight:
		m.moveTo(m.x+1, m.y)
	case console.KeyUp:
		m.moveTo(m.x, m.y-1)
	case console.KeyDown:
		m.moveTo(m.x, m.y+1)
	case console.KeyEnter:
		m.line, m.typed, m.replyLeft, m.asking = m.typed, "", ReplyFrames, false
		if out.WantText {
			out.Text = m.appendReply(out.Text)
		}
	case KeyTone:
		m.toneLeft = ToneFrames
	case KeySave:
		m.saves++
		return m.disk.Write(SaveFile, []byte{byte(m.x), byte(m.y)})
	case KeyRestore:
		if saved, _ := m.disk.Read(SaveFile); len(saved) == 2 {
			m.moveTo(int(saved[0]), int(saved[1]))
		}
	case KeyWarn:
		out.Problems = append(out.Problems, diag.Warningf(place, "the dot wobbles"))
	case KeyFault:
		out.Problems = append(out.Problems, diag.Errorf(place, "the dot is damaged"))
	case KeyInvert:
		m.inverted = !m.inverted
	case KeyExit:
		m.exited = true
	case KeyCrash:
		return ErrCrashed
	default:
		if key.IsCharacter() {
			m.typed += string(rune(key))
		}
	}
	return nil
}

func (m *Machine) appendReply(text []byte) []byte {
	return append(append(append(text, "You said: "...), m.line...), '\n')
}

// sound gives a square wave whose pitch follows the dot.
func (m *Machine) sound(out *console.Output) {
	const volume = 8000
	count, halfPeriod := m.Spec().SamplesPerFrame(), 20+m.x
	for i := range count {
		var sample int16
		if m.toneLeft > 0 {
			sample = volume - 2*volume*int16((m.frame*count+i)/halfPeriod%2)
		}
		out.Samples = append(out.Samples, sample)
	}
}

// Draw implements [console.Machine]. The dot is the one pixel of index 1.
func (m *Machine) Draw(screen *console.Screen) {
	screen.Reset(Width, Height)
	screen.Palette = append(screen.Palette, color.RGBA{A: 255}, color.RGBA{G: 255, A: 255})
	if m.inverted {
		slices.Reverse(screen.Palette)
	}
	clear(screen.Pixels)
	screen.Pixels[m.y*Width+m.x] = 1

	screen.Say(m.title)
	if m.replyLeft > 0 {
		screen.Text = m.appendReply(screen.Text)
	}
	screen.Text = append(append(append(screen.Text, "> "...), m.typed...), '\n')
}

// State implements [console.Machine].
func (m *Machine) State(c *console.Codec) {
	console.Int(c, &m.random)
	console.Int(c, &m.frame, &m.x, &m.y, &m.dice, &m.keys, &m.held, &m.clicks, &m.saves, &m.toneLeft, &m.replyLeft)
	console.Int(c, &m.pad)
	console.Int(c, &m.buttons)
	console.Slice(c, &m.unread, func(key *console.Key) { console.Int(c, key) })
	c.String(&m.typed)
	c.String(&m.line)
	c.Bool(&m.asking, &m.inverted, &m.exited)
	c.Require(0 <= m.x && m.x < Width && 0 <= m.y && m.y < Height, "dot")
}

// HasUnreadInput implements [console.Buffered].
func (m *Machine) HasUnreadInput() bool { return len(m.unread) > 0 }

// Bookmark implements [console.Resumable]. The place is the dot's.
func (m *Machine) Bookmark() []byte { return []byte{byte(m.x), byte(m.y)} }

// Resume implements [console.Resumable]. It fails in a game titled [Elsewhere].
func (m *Machine) Resume(bookmark []byte) error {
	if m.title == Elsewhere {
		return errors.New("the dot's room is gone")
	}
	m.moveTo(int(bookmark[0]), int(bookmark[1]))
	return nil
}

// Variable implements [console.Inspectable].
func (m *Machine) Variable(name string) (read func() console.Value, ok bool) {
	switch name {
	case "pad":
		return func() console.Value { return int64(m.pad) }, true
	case "seconds":
		return func() console.Value { return float64(m.frame) / FrameRate }, true
	case "line$":
		return func() console.Value { return m.line }, true
	}
	field, ok := map[string]*int{
		"x": &m.x, "y": &m.y, "frame": &m.frame, "dice": &m.dice,
		"keys": &m.keys, "held": &m.held, "clicks": &m.clicks, "saves": &m.saves,
	}[name]
	return func() console.Value { return int64(*field) }, ok
}
