package shell

import (
	"fmt"
	"slices"
	"strings"
)

const (
	bytesPerRow   = 16
	defaultBytes  = 4 * bytesPerRow
	changesPerRow = 3
)

func (c *call) memory() error {
	where, length, sized := strings.Cut(c.arguments, ",")
	if !sized {
		length = fmt.Sprint(defaultBytes)
	}
	address, err := c.session.AddressOf(where, c.place().Unit)
	if err != nil {
		return err
	}
	count, err := c.session.AddressOf(length, c.place().Unit)
	if err != nil {
		return err
	}
	bytes, err := c.session.ReadMemory(address, int(count))
	at := uint64(address) // so that it does not wrap round
	for row := range slices.Chunk(bytes, bytesPerRow) {
		c.say("$%06X  %-*s  %s", at, 3*bytesPerRow-1, fmt.Sprintf("% X", row), asText(row))
		at += uint64(len(row))
	}
	if err == nil && len(bytes) < int(count) {
		c.say("There is no memory at $%06X.", at)
	}
	return err
}

func asText(bytes []byte) []byte {
	text := slices.Clone(bytes)
	for i, b := range text {
		if b < ' ' || b > '~' {
			text[i] = '.'
		}
	}
	return text
}

// showChanges lists the registers that the last motion has changed.
func (c *call) showChanges() {
	var changes []string
	for _, name := range c.session.Changed() {
		if name != "pc" { // the place says that
			changes = append(changes, name+" = "+c.session.Show(name, c.place().Unit))
		}
	}
	for row := range slices.Chunk(changes, changesPerRow) {
		c.say(" * %s", strings.Join(row, "   "))
	}
}
