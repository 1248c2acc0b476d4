package translation

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/agnivade/levenshtein"
	"pgregory.net/rapid"

	"phosphor/internal/machine/agi/translation/po"
	"phosphor/internal/property"
)

func TestTheNearestTextIsThatOfAFullSearch(t *testing.T) {
	texts := rapid.StringOfN(rapid.RuneFrom([]rune("abAя ")), 1, 9, -1)
	property.Check(t, func(t *rapid.T) {
		text := texts.Draw(t, "text")
		var candidates []candidate
		var want *po.Entry
		least := len([]rune(text))/2 + 1
		for _, other := range rapid.SliceOf(texts).Draw(t, "others") {
			entry := &po.Entry{Original: other, Fuzzy: rapid.Bool().Draw(t, "taken")}
			candidates = append(candidates, candidate{entry, tallyOf(other)})
			if distance := levenshtein.ComputeDistance(text, other); distance < least && !entry.Fuzzy {
				want, least = entry, distance
			}
		}
		if got := (&search{work: maxComparing}).nearest(text, candidates); got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestALargeGameKeepsItsTranslationsWhenAllItsTextsAreEdited(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var entries, spare []po.Entry
	for n := range 5000 {
		text := make([]byte, 100)
		for i := range text {
			text[i] = 'a' + byte(random.IntN(26))
		}
		context := fmt.Sprint("logic ", n/250)
		entries = append(entries, po.Entry{Context: context, Original: string(text) + "."})
		spare = append(spare, po.Entry{Context: context, Original: string(text), Translation: fmt.Sprint(n)})
	}
	left := keepSimilar(entries, spare)
	if last := entries[len(entries)-1]; len(left) > 0 || last.Translation != "4999" {
		t.Errorf("%d are left over, and the last text has %q", len(left), last.Translation)
	}
}
