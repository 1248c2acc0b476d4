// Package rewrite saves an edited snake over its old file, and keeps what its
// author typed: comments, and the layout of all that has not changed.
package rewrite

import (
	"slices"
	"strings"

	"phosphor/internal/machine/snakes/card"
	"phosphor/internal/machine/snakes/snakefile"
	"phosphor/internal/textfile"
)

// Spread gives a deck as the editor shows it: a card that was typed tightly, and
// so sits in the top left corner, is brought to the middle.
func Spread(deck card.Deck) card.Deck {
	deck = slices.Clone(deck)
	for i, c := range deck {
		if first, _ := c.Bounds(); first == (card.Point{}) {
			deck[i] = c.Centred()
		}
	}
	return deck
}

// Over gives the file of a snake that was edited from an old one. A card's comments
// move with it and go when it goes. If old is no open snake file, nothing is kept.
func Over(old []byte, snake snakefile.Snake) []byte {
	before, err := snakefile.Parse("", old)
	if err != nil {
		return snake.Format()
	}
	text, _ := textfile.Decode("", old, snakefile.MaxBytes) // Parse has decoded it
	was, fresh := split(text), split(string(snake.Format()))
	lines := was.passport(before, snake, fresh.head)
	shown := Spread(before.Cards)
	for i, from := range pair(shown, snake.Cards) {
		switch {
		case from < 0:
			lines = append(lines, fresh.cards[i]...)
		case shown[from] == snake.Cards[i]:
			lines = append(lines, was.cards[from]...)
		default:
			lines = append(lines, redraw(was.cards[from], fresh.cards[i])...)
		}
	}
	return []byte(textfile.SavedOver(string(old), strings.Join(append(lines, was.foot...), "\n")+"\n"))
}

// pair finds the old card that each new one comes from, or -1: an equal one, or
// else the next that is left over.
func pair(old, edited card.Deck) []int {
	from := slices.Repeat([]int{-1}, len(edited))
	for _, mustEqual := range [...]bool{true, false} {
		for distance := range card.MaxCards {
			for i, c := range edited {
				for _, j := range [...]int{i - distance, i + distance} {
					if from[i] < 0 && j >= 0 && j < len(old) && !slices.Contains(from, j) && (!mustEqual || old[j] == c) {
						from[i] = j
					}
				}
			}
		}
	}
	return from
}

// file is a snake file's lines. Blank lines and comments belong to what follows them.
type file struct {
	head, foot []string
	cards      [][]string
}

func split(text string) (f file) {
	var waiting []string
	for line := range strings.SplitSeq(strings.TrimSuffix(text, "\n"), "\n") {
		waiting = append(waiting, line)
		switch key := keyOf(line); {
		case key == "":
			continue
		case key == "card":
			f.cards = append(f.cards, waiting)
		case key == "snake" || slices.Contains(passportKeys[:], key):
			f.head = append(f.head, waiting...)
		default:
			last := &f.cards[len(f.cards)-1]
			*last = append(*last, waiting...)
		}
		waiting = nil
	}
	f.foot = waiting
	return f
}

var passportKeys = [...]string{"name", "owner", "colour", "motto"}

func passportValues(s snakefile.Snake) [len(passportKeys)]any {
	return [...]any{s.Name, s.Owner, s.Colour, s.Motto}
}

// keyOf gives the first word of a line in its usual spelling, or "" if it has only a comment.
func keyOf(line string) string {
	code, _, _ := strings.Cut(line, ";")
	for word := range strings.FieldsSeq(strings.ReplaceAll(code, "/", " / ")) {
		return strings.Replace(strings.ToLower(word), "color", "colour", 1)
	}
	return ""
}

func commentOf(line string) string {
	if at := strings.IndexByte(line, ';'); at >= 0 {
		return line[at:]
	}
	return ""
}

func withComment(code, comment string) string { return strings.TrimSpace(code + "  " + comment) }

// passport gives the file's head with the lines that changed taken from a fresh one.
func (f file) passport(before, after snakefile.Snake, fresh []string) []string {
	head := f.head
	for i, key := range passportKeys {
		if passportValues(before)[i] == passportValues(after)[i] {
			continue
		}
		hasKey := func(line string) bool { return keyOf(line) == key }
		line := ""
		if at := slices.IndexFunc(fresh, hasKey); at >= 0 {
			line = fresh[at]
		}
		if at := slices.IndexFunc(head, hasKey); at < 0 {
			head = append(head, line)
		} else if head[at] = withComment(line, commentOf(head[at])); head[at] == "" {
			head = slices.Delete(head, at, at+1)
		}
	}
	return head
}

// redraw gives a card's fresh lines with its old comments. Those among its rows go above them.
func redraw(old, fresh []string) []string {
	isStart := func(line string) bool { return keyOf(line) == "card" }
	start, freshStart := slices.IndexFunc(old, isStart), slices.IndexFunc(fresh, isStart)
	lines := append(slices.Clone(old[:start]), withComment(fresh[freshStart], commentOf(old[start])))
	for _, row := range old[start+1:] {
		if comment := commentOf(row); comment != "" {
			lines = append(lines, comment)
		}
	}
	return append(lines, fresh[freshStart+1:]...)
}
