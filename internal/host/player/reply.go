package player

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"slices"

	"phosphor/internal/console"
)

// state says what the page should offer.
type state string

const (
	playing   state = "playing"
	replaying state = "replaying"
	ended     state = "ended"
	failed    state = "failed"
)

// reply is the head of an answer. An answer is the head's size (32 bits), the
// head in JSON, the samples (16 bits each), and then, if the picture changed,
// its palette (RGBA) and the pixels of its changed rows. Numbers are little-endian.
type reply struct {
	State   state  `json:"state"`
	Failure string `json:"failure,omitempty"`
	// Refused says what was wrong with the request.
	Refused string   `json:"refused,omitempty"`
	Welcome *welcome `json:"welcome,omitempty"`
	Notices []notice `json:"notices,omitempty"`
	// Build tells of the latest build, if the page has not heard of it.
	Build *buildReport `json:"build,omitempty"`
	// Cue is the line of a playtest that is running.
	Cue *Cue `json:"cue,omitempty"`
	// Debug is there for a game in the debugger.
	Debug *debugReport `json:"debug,omitempty"`
	// Link is there for a game over a network.
	Link *linkReport `json:"link,omitempty"`

	// Frame is the position on the timeline, from First to Last.
	Frame int `json:"frame"`
	First int `json:"first"`
	Last  int `json:"last"`

	Samples int      `json:"samples"`
	Picture *picture `json:"picture,omitempty"`
	// Text is the visible text, if it changed.
	Text *string `json:"text,omitempty"`
}

type welcome struct {
	Title      string   `json:"title"`
	FrameRate  int      `json:"frameRate"`
	SampleRate int      `json:"sampleRate"`
	Aspect     float64  `json:"aspect"`
	Saves      string   `json:"saves"`
	Settings   Settings `json:"settings"`
	Resumed    bool     `json:"resumed"`
	Recording  bool     `json:"recording"`
	Live       bool     `json:"live"`
	Shelf      string   `json:"shelf"`
	Transcript string   `json:"transcript"`
	// Controls is empty unless keys stand in for the machine's pads.
	Controls []control `json:"controls"`
}

type control struct {
	Label  string      `json:"label"`
	Port   int         `json:"port"`
	Button console.Pad `json:"button"`
	Keys   []string    `json:"keys"`
}

// introduce gives what any page must know of a machine.
func introduce(title string, machine console.Machine) *welcome {
	spec := machine.Spec()
	greeting := &welcome{
		Title: title, FrameRate: spec.FrameRate, SampleRate: console.SampleRate, Aspect: spec.Aspect, Controls: []control{},
	}
	if controlled, ok := machine.(console.Controlled); ok {
		for _, c := range controlled.Controls() {
			keys := make([]string, len(c.Keys))
			for i, key := range c.Keys {
				keys[i] = key.String()
			}
			greeting.Controls = append(greeting.Controls, control{c.Label, c.Port, c.Button, keys})
		}
	}
	return greeting
}

type picture struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Colors is the size of the palette, or 0 if the pixels are RGBA.
	Colors int `json:"colors"`
	// Bands holds the first row and the end of each run of rows that follows.
	Bands [][2]int `json:"bands"`
}

// bandGap is the fewest unchanged rows that are worth a band of their own to skip.
const bandGap = 16

// replyEncoder leaves out what the page already shows.
type replyEncoder struct {
	shown, next console.Screen
	// known says that the page has what shown holds.
	known bool
}

func (e *replyEncoder) forget() { e.known = false }

func (e *replyEncoder) encode(buffer []byte, head reply, machine console.Machine, samples []int16) []byte {
	screen := &e.next
	machine.Draw(screen)
	if bands := e.changedBands(); len(bands) > 0 {
		head.Picture = &picture{screen.Width, screen.Height, len(screen.Palette), bands}
	}
	if !e.known || !bytes.Equal(screen.Text, e.shown.Text) {
		head.Text = new(string(screen.Text))
	}
	head.Samples = len(samples)

	text, _ := json.Marshal(head) // it holds only strings and finite numbers
	buffer = append(binary.LittleEndian.AppendUint32(buffer, uint32(len(text))), text...)
	buffer = console.AppendSamples(buffer, samples)
	if head.Picture != nil {
		for _, color := range screen.Palette {
			buffer = append(buffer, color.R, color.G, color.B, color.A)
		}
		for _, band := range head.Picture.Bands {
			buffer = append(buffer, screen.Pixels[band[0]*screen.Stride():band[1]*screen.Stride()]...)
		}
	}
	e.shown, e.next, e.known = e.next, e.shown, true
	return buffer
}

func (e *replyEncoder) changedBands() (bands [][2]int) {
	was, is := &e.shown, &e.next
	if !e.known || was.Width != is.Width || was.Height != is.Height || !slices.Equal(was.Palette, is.Palette) {
		return [][2]int{{0, is.Height}}
	}
	for y, stride := 0, is.Stride(); y < is.Height; y++ {
		switch last := len(bands) - 1; {
		case bytes.Equal(was.Pixels[y*stride:][:stride], is.Pixels[y*stride:][:stride]):
		case last >= 0 && y-bands[last][1] < bandGap:
			bands[last][1] = y + 1
		default:
			bands = append(bands, [2]int{y, y + 1})
		}
	}
	return bands
}
