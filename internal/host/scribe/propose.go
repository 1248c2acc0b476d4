package scribe

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"phosphor/internal/console"
	"phosphor/internal/host/playtest"
)

const (
	// longestTap is how many frames a key may be down and still read as tapped.
	longestTap = 15
	// longestSentence bounds the search for the Enter that ends a sentence, in gestures.
	longestSentence = 100
)

// A proposal is commands for a gesture. The time that they leave over is a wait.
type proposal []command

// command is a line of the script, which starts in a frame or as soon after as it can.
type command struct {
	frame int
	text  string
}

// sentence proposes a type command for the first of some gestures, and counts them.
// With no proposal, the count is of those that it has looked at.
func sentence(gestures []gesture) (count int, proposals []proposal) {
	var text []rune
	for _, g := range gestures[:min(len(gestures), longestSentence)] {
		count++
		strokes := g.strokes()
		for n, key := range strokes {
			switch {
			case key.Mods != 0:
				return count, nil
			case key.Key.IsCharacter():
				text = append(text, rune(key.Key))
			case key.Key == console.KeyBackspace && len(text) > 0:
				text = text[:len(text)-1]
			case key.Key == console.KeyEnter && len(text) > 0 && n == len(strokes)-1:
				// Enter keeps its frame if it can, as that is when a game acts.
				line := "type " + quotedIfNeeded(string(text))
				return count, []proposal{{{key.frame - len(text), line}}, {{gestures[0].from, line}}}
			default:
				return count, nil
			}
		}
		if len(strokes) == 0 {
			break
		}
	}
	return count, nil
}

// proposals gives the ways to say a gesture, the most readable first.
func (g gesture) proposals() []proposal {
	plain := g.withoutRepeats()
	moves := plain.moves()
	var taps proposal
	for _, key := range plain.strokes() {
		taps = append(taps, command{key.frame, "key " + keyName(key.KeyEvent)})
	}
	all := []proposal{g.click(), taps, holding(moves), moves}
	if len(moves) == 2 && moves[1].frame-moves[0].frame > longestTap {
		all[1], all[2] = all[2], all[1]
	}
	exact := g.moves()
	return slices.DeleteFunc(all, func(p proposal) bool { return len(p) == 0 || slices.Equal(p, exact) })
}

func (g gesture) click() proposal {
	if len(g.changes) != 2 || g.changes[0].Pointer.Buttons == 0 {
		return nil
	}
	return proposal{{g.from, "click " + strings.TrimSuffix(pointerName(g.changes[0].Pointer), " left")}}
}

// holding joins a press and the release of the same keys.
func holding(moves proposal) proposal {
	if len(moves) != 2 {
		return nil
	}
	keys, ok := strings.CutPrefix(moves[0].text, "press ")
	if !ok || moves[1].text != "release "+keys {
		return nil
	}
	return proposal{{moves[0].frame, fmt.Sprintf("hold %s %d", keys, moves[1].frame-moves[0].frame)}}
}

// moves says a gesture exactly, with a line for each frame in which something moves.
func (g gesture) moves() (lines proposal) {
	before := console.Input{Pointer: g.pointer}
	for _, change := range g.changes {
		var words []string
		verb := ""
		move := func(action console.Action, names ...string) {
			if next := playtest.ActionNames[action]; len(names) > 0 && next != verb {
				verb, words = next, append(words, next)
			}
			words = append(words, names...)
		}
		for _, key := range change.Keys {
			move(key.Action, keyName(key))
		}
		for pad, down := range change.Pads {
			move(console.Release, playtest.ButtonNames(pad, before.Pads[pad]&^down)...)
			move(console.Press, playtest.ButtonNames(pad, down&^before.Pads[pad])...)
		}
		if change.Pointer != before.Pointer {
			words = append(words, "point", pointerName(change.Pointer))
		}
		if before = change.Input; len(words) > 0 {
			lines = append(lines, command{change.Frame, strings.Join(words, " ")})
		}
	}
	return lines
}

func pointerName(pointer console.Pointer) string {
	buttons := [...]string{"", " left", " right", " left right"}[pointer.Buttons&(console.LeftButton|console.RightButton)]
	return fmt.Sprintf("%d %d%s", pointer.X, pointer.Y, buttons)
}

func keyName(key console.KeyEvent) string { return quotedIfNeeded(key.String()) }

// quotedIfNeeded gives words that a script reads back as this very text.
func quotedIfNeeded(text string) string {
	if strings.ContainsAny(text, `"#`) || strings.Join(strings.Fields(text), " ") != text || needsEscapes(text) {
		return quoted(text)
	}
	return text
}

func quoted(text string) string {
	if needsEscapes(text) {
		return strconv.QuoteToASCII(text)
	}
	return strconv.Quote(text)
}

// needsEscapes finds what reading a file would change or refuse.
func needsEscapes(text string) bool {
	return !norm.NFC.IsNormalString(text) || strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.IsPrint(r) || unicode.IsMark(r) || r == unicode.ReplacementChar
	})
}
