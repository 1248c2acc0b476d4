package shell

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/capture"
)

// How many lines are shown on each side of one: at a stop, and on request.
const (
	nearLines = 2
	farLines  = 10
)

// showPlace shows where the chosen call stands.
func (c *call) showPlace(reach int) {
	place, now := c.place(), c.session.Timeline().Position()
	switch {
	case len(c.session.Stack()) == 0:
		c.say("Before frame %d. No code is running.", now.Frame)
		return
	case now.Instruction == 0:
		c.say("%s, before frame %d", place.InUnit(), now.Frame)
	default:
		c.say("%s, frame %d", place.InUnit(), now.Frame)
	}
	if place.File == nil {
		c.showInstructions(place.Address, reach)
		return
	}
	c.showLines(place.File, place.Line, reach, place.Line)
}

func (c *call) showLines(file *authoring.SourceFile, middle, reach, marked int) {
	number := 0
	for line := range strings.Lines(file.Text) {
		if number++; middle-reach <= number && number <= middle+reach {
			c.say("%s", strings.TrimRight(fmt.Sprintf("%s%4d  %s", arrow(number == marked), number, line), " \n"))
		}
	}
	if marked > number {
		c.say("%s      (the end)", arrow(true))
	}
}

func (c *call) showInstructions(at console.Address, reach int) {
	listing := c.session.Disassemble(at)
	middle := slices.IndexFunc(listing, func(in console.Instruction) bool { return in.Address == at })
	for _, in := range listing[max(middle-reach, 0):min(middle+reach+1, len(listing))] {
		bytes := fmt.Sprintf("% X", in.Bytes)
		if len(in.Bytes) > 5 {
			bytes = fmt.Sprintf("% .4X ..", in.Bytes)
		}
		c.say("%s %s  %-14s  %s", arrow(in.Address == at), in.Place, bytes, in.Text)
	}
}

func arrow(here bool) string {
	if here {
		return "=>"
	}
	return "  "
}

func (c *call) where() error {
	stack := c.session.Stack()
	for i, place := range stack {
		c.say("%s #%d  %s", arrow(i == c.Frame), i, place.InUnit())
	}
	if len(stack) == 0 {
		c.showPlace(0)
	}
	return nil
}

func (c *call) frame() error {
	number, err := strconv.Atoi(c.arguments)
	if err != nil {
		return errUsage
	}
	if number < 0 || number >= len(c.session.Stack()) {
		return fmt.Errorf("there is no call %d; where lists them", number)
	}
	c.Frame = number
	c.showPlace(nearLines)
	return nil
}

func (c *call) list() error {
	if c.arguments == "" {
		c.showPlace(farLines)
		return nil
	}
	name, line, err := c.parsePlace(c.arguments)
	if err != nil {
		return err
	}
	file, err := c.session.FindFile(name)
	if err != nil {
		return err
	}
	if c.showLines(file, max(line, farLines+1), farLines, 0); c.text.Len() == 0 {
		return fmt.Errorf("%s has no line %d", file.Path, line)
	}
	return nil
}

func (c *call) files() error {
	for _, file := range c.session.Sources.Files {
		c.say("%s", file.Path)
	}
	return nil
}

func (c *call) disassemble() error {
	if len(c.session.Stack()) == 0 {
		return errors.New("no code is running")
	}
	c.showInstructions(c.place().Address, farLines)
	return nil
}

func (c *call) screen() error {
	var screen console.Screen
	c.session.Timeline().Machine().Draw(&screen)
	c.text.Write(screen.Text)
	return nil
}

func (c *call) screenshot() error {
	machine := c.session.Timeline().Machine()
	draw, path := machine.Draw, c.arguments
	if illustrated, ok := machine.(console.Illustrated); ok {
		if name, rest := cutWord(path); slices.Contains(illustrated.Pictures(), strings.ToLower(name)) {
			draw, path = func(screen *console.Screen) { illustrated.DrawPicture(strings.ToLower(name), screen) }, rest
		}
	}
	// A slip must not put a picture in the place of a source.
	if path = strings.Trim(path, `"`); !strings.HasSuffix(strings.ToLower(path), ".png") {
		return errUsage
	}
	var screen console.Screen
	var file bytes.Buffer
	draw(&screen)
	if err := capture.PNG(&file, &screen); err != nil {
		return err
	}
	if err := atomicfile.Write(path, file.Bytes()); err != nil {
		return err
	}
	c.say("Wrote %s.", path)
	return nil
}
