package syntax

import (
	"strings"

	"phosphor/internal/machine/basic/number"
)

// Item is one value of a DATA statement, or of a line typed for INPUT.
type Item struct {
	Text   string
	Quoted bool
	// Malformed says that more text follows the closing quote.
	Malformed bool
}

// Number reads the item as a number, if it is one.
func (item Item) Number(dialect Dialect) (value number.Value, ok bool) {
	if dialect == C128 {
		value.Float, ok = number.ParseWhole(item.Text)
	} else {
		value, ok = number.Parse(item.Text)
	}
	return value, ok && !item.Quoted
}

// AppendItems cuts a text at the commas outside quotes. It appends at least one item.
func AppendItems(items []Item, text string, dialect Dialect) []Item {
	for more := true; more; {
		var item Item
		if text = spaceClass.skip(text); strings.HasPrefix(text, `"`) {
			item.Text, text, _ = strings.Cut(text[1:], `"`)
			item.Quoted = true
		}
		var bare string
		bare, text, more = strings.Cut(text, ",")
		switch trimmed := spaceClass.cutEnd(bare); {
		case item.Quoted:
			item.Malformed = trimmed != ""
		case dialect == C128 && more:
			item.Text = bare // a Commodore keeps the spaces before a comma
		default:
			item.Text = trimmed
		}
		items = append(items, item)
	}
	return items
}
