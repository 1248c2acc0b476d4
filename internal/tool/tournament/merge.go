package tournament

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/userfile"
	"phosphor/internal/machine/snakes/fight"
	"phosphor/internal/machine/snakes/snakefile"
	"phosphor/internal/textfile"
)

const (
	format = 1
	// maxPartBytes is above the size of a whole tournament of the most snakes.
	maxPartBytes = 128 << 20
)

// PartKind is the file of one shard.
var PartKind = atomicfile.Kind{Name: "a tournament's part", Endings: []string{".json"}, Marks: []string{`{"format":`}}

// Encode gives the file of a part.
func (p Part) Encode() []byte {
	data, _ := json.Marshal(p) // it has only numbers and strings
	return append(data, '\n')
}

// Merge joins the files of all the shards of one tournament, in any order.
func Merge(paths []string) (Part, error) {
	var whole Part
	var pathOf []string
	for _, path := range paths {
		part, err := userfile.Parse(path, readPart)
		if err != nil {
			return whole, err
		}
		if pathOf == nil {
			whole, pathOf = part, make([]string, part.Shard.Of)
			whole.Matches = nil
		}
		if difference := whole.difference(part); difference != "" {
			return whole, diag.Errorf(diag.Place{File: path}, "this part does not belong with %s: %s", paths[0], difference)
		}
		if earlier := pathOf[part.Shard.Number-1]; earlier != "" {
			return whole, diag.Errorf(diag.Place{File: path}, "this is shard %s, and so is %s", part.Shard, earlier)
		}
		pathOf[part.Shard.Number-1] = path
		whole.Matches = append(whole.Matches, part.Matches...)
	}
	if missing := slices.Index(pathOf, ""); missing >= 0 {
		return whole, fmt.Errorf("shard %s is missing: there are only %d parts", Shard{missing + 1, len(pathOf)}, len(paths))
	}
	whole.Shard = Whole
	whole.joinMatches()
	return whole, nil
}

func (p Part) difference(other Part) string {
	switch {
	case p.Settings != other.Settings:
		return "the seed, the number of fights or the rules differ"
	case !slices.Equal(p.Entrants, other.Entrants):
		return "the snakes differ"
	case p.Shard.Of != other.Shard.Of:
		return "the numbers of shards differ"
	}
	return ""
}

// joinMatches leaves one match for each pair, in order, as an unsplit tournament has.
func (p *Part) joinMatches() {
	sums := map[[2]int][2]fight.Record{}
	for _, m := range p.Matches {
		sum := sums[m.Players]
		sums[m.Players] = [2]fight.Record{sum[0].Plus(m.Records[0]), sum[1].Plus(m.Records[1])}
	}
	p.Matches = p.Matches[:len(sums)]
	i := 0
	for s := range p.shares() {
		p.Matches[i].Players, p.Matches[i].Records = s.players, sums[s.players]
		i++
	}
}

func readPart(path string, file io.Reader) (Part, error) {
	text, err := textfile.Read(path, file, maxPartBytes)
	if err != nil {
		return Part{}, err
	}
	return decode(text)
}

func decode(text string) (p Part, err error) {
	err = json.NewDecoder(strings.NewReader(text)).Decode(&p)
	switch {
	case p.Format > format:
		return p, errors.New("this part needs a newer Phosphor")
	case err != nil || p.Format != format:
		return p, errors.New("this is not a whole file from snakes tournament --shard")
	case p.checkPlan() != nil || !p.Shard.valid() || !p.isComplete() || slices.ContainsFunc(p.Entrants, Entrant.isGarbled):
		return p, errors.New("this part has been changed or damaged")
	}
	return p, nil
}

func (e Entrant) isGarbled() bool {
	return e.Name != snakefile.CleanText(e.Name, snakefile.MaxName) || e.Owner != snakefile.CleanText(e.Owner, snakefile.MaxName)
}

// isComplete checks that the matches are those of the shard, and that each adds up.
func (p Part) isComplete() bool {
	rest := p.Matches
	for s := range p.shares() {
		if len(rest) == 0 || rest[0].Players != s.players {
			return false
		}
		r := rest[0].Records[0]
		opposite := fight.Record{Wins: r.Losses, Draws: r.Draws, Losses: r.Wins, Points: 2*p.Settings.Rules.Length*s.count - r.Points}
		if r.Fights() != s.count || rest[0].Records[1] != opposite ||
			min(r.Wins, r.Draws, r.Losses, r.Points, opposite.Points) < 0 || max(r.Wins, r.Draws, r.Losses) > s.count {
			return false
		}
		rest = rest[1:]
	}
	return len(rest) == 0
}
