package translation

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"sync"

	"phosphor/internal/console/font"
	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/machine/agi/text"
)

// choosePage keeps the game's code page, unless the other has more of the translation's characters.
func (t *translator) choosePage() {
	least := -1
	for _, number := range []int{t.pageNumber, resource.CodePageWestern, resource.CodePageRussian} {
		page, _ := font.Page(number)
		missing := 0
		for _, entry := range t.entries {
			_, lacks := inPage(entry.Translation, page)
			missing += len(lacks)
		}
		if least < 0 || missing < least {
			t.target, t.targetNumber, least = page, number, missing
		}
	}
}

// inPage gives a text's bytes, with a question mark for each character that the page lacks.
func inPage(source string, page *font.CodePage) (encoded []byte, lacks []rune) {
	for _, character := range source {
		b, ok := page.Byte(character)
		if !ok || b == 0 {
			b, lacks = '?', append(lacks, character)
		}
		encoded = append(encoded, b)
	}
	return encoded, lacks
}

// encode finds the bytes that a text has in the new game.
func (t *translator) encode(p *passage) {
	k := t.keyOf(p)
	entry, translated := t.entries[k]
	if !translated && t.target == t.page {
		return
	}
	if !translated {
		entry.Translation, entry.At.Place = k.text, t.whole
	}
	encoded, lacks := inPage(entry.Translation, t.target)
	switch {
	case len(lacks) == 0:
	case translated:
		t.report(entry, diag.Error, "use another character; the quotes and dashes of a word processor are a common cause",
			"code page %d has no %q (%U)", t.targetNumber, lacks[0], lacks[0])
	default:
		t.report(entry, diag.Warning, "", "%s has %q in an untranslated text, and code page %d lacks it", p.context, lacks[0], t.targetNumber)
	}
	if translated && p.context != wordsContext {
		t.checkCodes(p, encoded)
	}
	if !bytes.Equal(encoded, p.bytes) && (translated || p.context != wordsContext) {
		t.changed[p] = encoded
	}
}

var codePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\.|%[a-z]?\d*`) })

func codesOf(message []byte) map[string]bool {
	codes := map[string]bool{}
	for _, code := range codePattern().FindAll(message, -1) {
		if code[0] == '%' {
			codes[string(code)] = true
		}
	}
	return codes
}

func (t *translator) checkCodes(p *passage, translated []byte) {
	if !bytes.Contains(p.bytes, []byte("%")) && !bytes.Contains(translated, []byte("%")) {
		return
	}
	entry, was, is := t.entries[t.keyOf(p)], codesOf(p.bytes), codesOf(translated)
	for _, code := range slices.Sorted(maps.Keys(was)) {
		if !is[code] {
			t.report(entry, diag.Warning, "the game fills it in as it runs", "the translation has lost %s", code)
		}
	}
	for _, code := range slices.Sorted(maps.Keys(is)) {
		if !was[code] {
			t.report(entry, diag.Warning, `for a percent sign, write \\%`, "the original has no %s", code)
		}
	}
}

// checkFrames looks at every text, as one that is not translated may take in one that is.
func (t *translator) checkFrames() {
	if len(t.entries) == 0 {
		return
	}
	messagesOf := func(logic *resource.Logic) [][]byte {
		if logic == nil {
			return nil
		}
		return logic.Messages
	}
	for _, p := range t.texts {
		var before, after [][]byte
		frames := p.frames
		if p.isMessage() {
			before, after = messagesOf(t.logics[p.id.Number]), t.messages[p.id.Number]
			if len(frames) == 0 {
				frames = []frame{usualWindow} // the likeliest
			}
		}
		now, isChanged := t.changed[p]
		if !isChanged {
			now = p.bytes
		}
		was, is := text.Least(p.bytes, before, messagesOf(t.logics[0])), text.Least(now, after, t.messages[0])
		for _, space := range frames {
			if how := space.overflow(is, after); how != "" && (space.overflow(was, before) == "" || len(is) > len(was) && isChanged) {
				t.reportOverflow(p, how)
			}
		}
	}
}

func (t *translator) reportOverflow(p *passage, how string) {
	if entry, translated := t.entries[t.keyOf(p)]; translated {
		t.report(entry, diag.Warning, "", "the translation does not fit: %s", how)
	} else {
		t.faults = append(t.faults, diag.Warningf(t.whole, "%.30q in %s no longer fits: %s", t.keyOf(p).text, p.context, how))
	}
}
