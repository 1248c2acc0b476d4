package translation

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"phosphor/internal/machine/agi/translation/po"
)

// maxComparing bounds the work of finding which text became which, in pairs of
// characters compared. Past it, an old translation is only kept as obsolete.
const maxComparing = 2e9

// candidate is an untranslated text.
type candidate struct {
	*po.Entry
	tally tally
}

// tally counts a text's characters, in a few classes.
type tally [32]int32

func tallyOf(text string) (t tally) {
	for _, character := range text {
		t[int(character)%len(t)]++
	}
	return t
}

// leastDistance is never more than the edit distance, and is far quicker to find.
func (t *tally) leastDistance(other *tally) int {
	var surplus, growth int32
	for i := range t {
		surplus += max(t[i]-other[i], 0)
		growth += other[i] - t[i]
	}
	return int(surplus + max(growth, 0))
}

// keepSimilar gives each spare translation to the untranslated text that is most
// like its own: one that has moved, or else one of the same context that was edited.
func keepSimilar(entries, spare []po.Entry) (left []po.Entry) {
	if len(spare) == 0 {
		return nil
	}
	byText, byContext := map[string][]*po.Entry{}, map[string][]candidate{}
	for i, entry := range entries {
		if entry.Translation == "" && entry.Comment == "" {
			byText[entry.Original] = append(byText[entry.Original], &entries[i])
			byContext[entry.Context] = append(byContext[entry.Context], candidate{&entries[i], tallyOf(entry.Original)})
		}
	}
	search := search{work: maxComparing}
	for _, was := range spare {
		var best *po.Entry
		switch moved := byText[was.Original]; {
		case was.Obsolete:
		case len(moved) > 0:
			best = moved[0]
		default:
			best = search.nearest(was.Original, byContext[was.Context])
		}
		if best == nil {
			left = append(left, was)
			continue
		}
		best.Translation, best.Comment, best.Fuzzy, best.Previous = was.Translation, was.Comment, true, was.Original
		byText[best.Original] = slices.DeleteFunc(byText[best.Original], func(entry *po.Entry) bool { return entry == best })
	}
	return left
}

type search struct {
	// work is what is left of [maxComparing].
	work   float64
	bounds []int
}

// nearest finds the first of the free candidates that take the fewest edits, if those leave half of the text.
func (s *search) nearest(text string, candidates []candidate) (best *po.Entry) {
	if s.work < 0 || len(candidates) == 0 {
		return nil
	}
	own := tallyOf(text)
	s.bounds = s.bounds[:0]
	for i := range candidates {
		bound := math.MaxInt
		if !candidates[i].Fuzzy {
			bound, s.work = own.leastDistance(&candidates[i].tally), s.work-float64(len(own))
		}
		s.bounds = append(s.bounds, bound)
	}
	// The likeliest one's distance rules out most of the others unseen.
	least, likeliest := utf8.RuneCountInString(text)/2+1, slices.Index(s.bounds, slices.Min(s.bounds))
	if s.bounds[likeliest] < least {
		least = min(least, s.distance(text, candidates[likeliest].Original)+1)
	}
	for i, bound := range s.bounds {
		if bound >= least || s.work < 0 {
			continue
		}
		if distance := s.distance(text, candidates[i].Original); distance < least {
			best, least = candidates[i].Entry, distance
		}
	}
	return best
}

// distance leaves out the ends that two texts share, which after an edit are most of them.
func (s *search) distance(a, b string) int {
	for a != "" {
		_, size := utf8.DecodeRuneInString(a)
		if !strings.HasPrefix(b, a[:size]) {
			break
		}
		a, b = a[size:], b[size:]
	}
	for a != "" {
		_, size := utf8.DecodeLastRuneInString(a)
		if !strings.HasSuffix(b, a[len(a)-size:]) {
			break
		}
		a, b = a[:len(a)-size], b[:len(b)-size]
	}
	s.work -= float64(len(a)) * float64(len(b))
	return levenshtein.ComputeDistance(a, b)
}
