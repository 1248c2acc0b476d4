package mission

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"phosphor/internal/diag"
	"phosphor/internal/machine/biplane/yocton"
	"phosphor/internal/textfile"
)

// maxNumber bounds every number, so that no sum of them overflows.
const maxNumber = 1<<31 - 1

// maxQuoted is the longest line that a message shows. A generated level may be all one line.
const maxQuoted = 10_000

// reader turns properties into a mission, and goes on after a fault to find the rest.
type reader struct {
	lines    *textfile.Index
	mission  Mission
	messages diag.List
	failed   bool
}

func (r *reader) report(severity diag.Severity, at yocton.Span, hint, format string, args ...any) {
	firstError := severity == diag.Error && !r.failed
	r.failed = r.failed || firstError
	if len(r.messages) < maxMessages || firstError {
		message := r.lines.Message(at.Start, at.End)
		message.Severity, message.Text, message.Hint = severity, fmt.Sprintf(format, args...), hint
		if len(message.Source) > maxQuoted {
			message.Source = ""
		}
		r.messages = append(r.messages, message)
	}
}

func (r *reader) errorf(at yocton.Span, format string, args ...any) {
	r.report(diag.Error, at, "", format, args...)
}

func (r *reader) sortedMessages() diag.List {
	slices.SortStableFunc(r.messages, func(a, b diag.Message) int { return a.Compare(b.Place) })
	return r.messages
}

// suggest costs a search, so it is spared once no more messages are kept.
func (r *reader) suggest(word string, names []string) string {
	if len(r.messages) >= maxMessages {
		return ""
	}
	return diag.DidYouMean(word, slices.Values(names))
}

// field gives the name of the field that a property sets, or "" if it is to be skipped.
func (r *reader) field(p *yocton.Property, fields []Field) string {
	at := slices.IndexFunc(fields, func(f Field) bool { return p.Is(f.Name) })
	if at >= 0 {
		if !r.hasForm(p, fields[at].IsList) {
			return ""
		}
		return fields[at].Name
	}
	if len(r.messages) < maxMessages {
		var names []string
		for _, field := range fields {
			names = append(names, field.Name)
		}
		r.report(diag.Warning, p.NameAt, r.suggest(p.Name, names), "unknown name %.40q is skipped", p.Name)
	}
	return ""
}

func (r *reader) hasForm(p *yocton.Property, isList bool) bool {
	switch {
	case isList && !p.IsList:
		r.errorf(p.NameAt, "%.40s takes a list in { }, not a value", p.Name)
	case !isList && p.IsList:
		r.errorf(p.NameAt, "%.40s takes a value after a colon, not a list", p.Name)
	}
	return p.IsList == isList
}

// number reads a whole number in a range. After a fault it gives the least.
func (r *reader) number(p *yocton.Property, what string, least, most int) int {
	number, err := strconv.ParseInt(p.Value, 10, 64)
	switch {
	case err != nil:
		r.errorf(p.ValueAt, "%s must be a whole number, not %.40q", what, p.Value)
	case number < int64(least) || number > int64(most):
		r.errorf(p.ValueAt, "%s must be from %d to %d, not %d", what, least, most, number)
	default:
		return int(number)
	}
	return least
}

// word reads one of some words, and gives its index. After a fault it gives 0.
func (r *reader) word(p *yocton.Property, words []string) int {
	at := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, p.Value) })
	if at < 0 {
		hint := cmp.Or(r.suggest(p.Value, words), "choose from "+strings.Join(words, ", "))
		r.report(diag.Error, p.ValueAt, hint, "unknown %s %.40q", strings.ToLower(p.Name), p.Value)
	}
	return max(at, 0)
}

// wordOrIndex is word for a field that also takes the index itself.
func (r *reader) wordOrIndex(p *yocton.Property, words []string) int {
	if _, err := strconv.Atoi(p.Value); err == nil {
		return r.number(p, p.Name, 0, len(words)-1)
	}
	return r.word(p, words)
}
