package rewrite_test

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/console"
	"phosphor/internal/machine/snakes/card"
	"phosphor/internal/machine/snakes/rewrite"
	"phosphor/internal/machine/snakes/snakefile"
	"phosphor/internal/machine/snakes/snaketest"
	"phosphor/internal/property"
)

const commented = `; top
snake 1
name A ; who
Color #010203

; first
card all ; bite
T ; prey
^

; second
CARD any _/^
motto Late ; why
; end
`

func opened(text string) snakefile.Snake {
	snake := snaketest.Parse(text)
	snake.Cards = rewrite.Spread(snake.Cards)
	return snake
}

func TestOver(t *testing.T) {
	for name, test := range map[string]struct {
		edit       func(*snakefile.Snake)
		has, lacks string
	}{
		"a swap moves comments":  {func(s *snakefile.Snake) { s.Cards = s.Cards.Swap(0, 1) }, "; second\nCARD any _/^\n\n; first\ncard all ; bite\nT ; prey\n^\n; end\n", ". . ."},
		"a deleted card's go":    {func(s *snakefile.Snake) { s.Cards = s.Cards[1:] }, "; second", "; first"},
		"a changed card's stay":  {func(s *snakefile.Snake) { s.Cards = s.Cards.Clear(0) }, "; first\ncard all  ; bite\n; prey\n. . .", "T "},
		"a name changes":         {func(s *snakefile.Snake) { s.Name = "B" }, "; top\nsnake 1\nname B  ; who\nColor #010203\n", "name A"},
		"an emptied line's stay": {func(s *snakefile.Snake) { s.Motto = "" }, "\n; why\n", "motto"},
	} {
		snake := opened(commented)
		test.edit(&snake)
		if got := string(rewrite.Over([]byte(commented), snake)); !strings.Contains(got, test.has) || strings.Contains(got, test.lacks) {
			t.Errorf("%s:\n%s", name, got)
		}
	}
}

func TestByteOrderMarkAndLineEndsAreKept(t *testing.T) {
	text := "\uFEFF" + strings.ReplaceAll(snaketest.Hunter, "\n", "\r\n")
	if got := string(rewrite.Over([]byte(text), opened(text))); got != text {
		t.Errorf("got %q", got)
	}
}

// meansTheSame fails unless a file saved over old reads back as the snake.
func meansTheSame(t interface{ Fatalf(string, ...any) }, old []byte, snake snakefile.Snake) {
	text := rewrite.Over(old, snake)
	got, err := snakefile.Parse("", text)
	got.Cards, snake.Cards = rewrite.Spread(got.Cards), rewrite.Spread(snake.Cards)
	if err != nil || !reflect.DeepEqual(got, snake) {
		t.Fatalf("%v:\n%s", err, text)
	}
}

func TestAnyEditReadsBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		old := rapid.SampledFrom([]string{commented, snaketest.Hunter, "no snake"}).Draw(t, "old")
		random := console.Random(rapid.Uint64().Draw(t, "seed"))
		snake := opened(commented)
		snake.Owner = snakefile.CleanText(rapid.String().Draw(t, "owner"), snakefile.MaxName)
		pool := append(append(snaketest.RandomDeck(&random, 3, 0, 20), snake.Cards...), opened(snaketest.Hunter).Cards...)
		snake.Cards = rapid.SliceOfN(rapid.SampledFrom(pool), 1, card.MaxCards).Draw(t, "cards")
		meansTheSame(t, []byte(old), snake)
	})
}

func FuzzOver(f *testing.F) {
	f.Add([]byte(commented))
	f.Add([]byte(snaketest.Hunter))
	f.Fuzz(func(t *testing.T, old []byte) { meansTheSame(t, old, opened(commented)) })
}
