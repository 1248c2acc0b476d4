package score

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"phosphor/internal/diag"
	"phosphor/internal/machine/biplane/world"
	"phosphor/internal/machine/biplane/yocton"
	"phosphor/internal/textfile"
)

const (
	// Format is the version of a recording's layout, and of the rules that it was flown by.
	Format = 1
	// MaxSize is the limit of a recording's file.
	MaxSize = 8 << 20
	// PilotLetters are those that a pilot's name may have.
	PilotLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-"
	// PilotLength is how many it has.
	PilotLength = 3

	// keyLetters has a letter for each bit of [world.Keys], and noKeys stands for none.
	keyLetters   = "udxzfgbhmc"
	noKeys       = "_"
	stretchesRow = 12
)

var truths = []string{"no", "yes"}

// YesOrNo spells a truth as recordings do.
func YesOrNo(b bool) string {
	if b {
		return truths[1]
	}
	return truths[0]
}

// Encode gives a record as text, in the notation of missions.
func (r *Record) Encode() []byte {
	return fmt.Appendf(nil, "// A biplane score. Check it with: phosphor biplane verify FILE\n%sseal: %s\n", r.body(), r.seal())
}

// seal covers what no replay can check: the pilot's name and the mark of assistance.
// It shows an edit, and is no signature, as there is no secret to sign with.
func (r *Record) seal() string {
	sum := sha256.Sum256(r.body())
	return hex.EncodeToString(sum[:8])
}

func (r *Record) body() []byte {
	text := fmt.Appendf(nil, `format: %d
pilot: %s
score: %d
reached: %d
assisted: %s
mission: %s
mode: %s
game: %d
wounds: %s
missiles: %s
seed: %d
flight {`, Format, r.Pilot, r.Score, r.Reached, YesOrNo(r.Assisted), r.Mission,
		r.Rules.Mode, r.Rules.FirstGame, YesOrNo(r.Rules.Wounds), YesOrNo(r.Rules.Missiles), r.Rules.Seed)
	for i, stretch := range r.Flight {
		if i%stretchesRow == 0 {
			text = append(text, "\n\t"...)
		} else {
			text = append(text, ' ')
		}
		for bit := range len(keyLetters) {
			if stretch.Keys>>bit&1 == 1 {
				text = append(text, keyLetters[bit])
			}
		}
		if stretch.Keys == 0 {
			text = append(text, noKeys...)
		}
		text = strconv.AppendInt(append(text, ':'), int64(stretch.Ticks), 10)
	}
	return append(text, "\n}\n"...)
}

// Decode reads what [Record.Encode] wrote; name is for messages.
func Decode(name string, data []byte) (*Record, error) {
	text, err := textfile.Decode(name, data, MaxSize)
	if err != nil {
		return nil, err
	}
	d := decoder{name: name, text: text}
	var fault *yocton.Error
	if d.properties, fault = yocton.Parse(text); fault != nil {
		d.fail(fault.At, "%s", fault.Text)
	}
	if format := d.number("format", 1, math.MaxInt32); format > Format {
		d.fail(d.find("format").ValueAt, "the recording has format %d, which needs a newer Phosphor", format)
	}
	r := &Record{
		Claim: Claim{
			Pilot: d.pilot(), Score: d.number("score", math.MinInt32, math.MaxInt32),
			Reached: d.number("reached", 0, world.LastGame), Assisted: d.word("assisted", truths) == 1,
		},
		Mission: strings.ToLower(d.find("mission").Value),
		Rules: world.Rules{
			Mode: world.Mode(d.word("mode", world.ModeNames()[:world.Network])), FirstGame: d.number("game", 0, world.LastGame),
			Wounds: d.word("wounds", truths) == 1, Missiles: d.word("missiles", truths) == 1, Seed: d.seed(),
		},
	}
	d.flight(r)
	if r.isAltered = !strings.EqualFold(d.find("seal").Value, r.seal()); d.err != nil {
		return nil, d.err
	}
	return r, nil
}

// decoder keeps its first fault, and after it gives values that do no harm.
type decoder struct {
	name, text string
	properties []yocton.Property
	err        error
}

func (d *decoder) fail(at yocton.Span, format string, args ...any) {
	if d.err == nil {
		message := textfile.NewIndex(d.name, d.text).Message(at.Start, at.End)
		message.Text = fmt.Sprintf(format, args...)
		d.err = message
	}
}

// find refuses a name that repeats, since a reader could be shown one score while another is checked.
func (d *decoder) find(name string) *yocton.Property {
	found := new(yocton.Property)
	for i := range d.properties {
		if p := &d.properties[i]; p.Is(name) {
			if found.Name != "" {
				d.fail(p.NameAt, "the recording has a second %s", name)
			}
			found = p
		}
	}
	if found.Name == "" && d.err == nil {
		d.err = diag.Errorf(diag.Place{File: d.name}, "not a recording of a score: it has no %s", name)
	}
	return found
}

func (d *decoder) number(name string, least, most int) int {
	return d.numberOf(d.find(name), name, least, most)
}

func (d *decoder) numberOf(p *yocton.Property, what string, least, most int) int {
	number, err := strconv.Atoi(p.Value)
	if err != nil || number < least || number > most {
		d.fail(p.ValueAt, "%s must be a whole number from %d to %d", what, least, most)
		return least
	}
	return number
}

func (d *decoder) word(name string, words []string) int {
	p := d.find(name)
	at := slices.Index(words, strings.ToLower(p.Value))
	if at < 0 {
		d.fail(p.ValueAt, "%s must be one of %s", name, strings.Join(words, ", "))
	}
	return max(at, 0)
}

func (d *decoder) seed() uint64 {
	p := d.find("seed")
	seed, err := strconv.ParseUint(p.Value, 10, 64)
	if err != nil {
		d.fail(p.ValueAt, "seed must be a whole number")
	}
	return seed
}

func (d *decoder) pilot() string {
	p := d.find("pilot")
	pilot := strings.ToUpper(p.Value)
	if !IsPilot(pilot) {
		d.fail(p.ValueAt, "pilot must be %d letters or digits", PilotLength)
	}
	return pilot
}

// IsPilot reports whether a text can be a pilot's name.
func IsPilot(name string) bool {
	return len(name) == PilotLength && strings.Trim(name, PilotLetters) == ""
}

func (d *decoder) flight(r *Record) {
	for _, p := range d.find("flight").List {
		stretch := Stretch{Ticks: d.numberOf(&p, "a count of ticks", 1, MaxTicks)}
		for _, letter := range strings.TrimPrefix(strings.ToLower(p.Name), noKeys) {
			if bit := strings.IndexRune(keyLetters, letter); bit >= 0 {
				stretch.Keys |= 1 << bit
			} else {
				d.fail(p.NameAt, "keys are written with the letters %s, or %s for none", keyLetters, noKeys)
			}
		}
		if r.Ticks += stretch.Ticks; r.Ticks > MaxTicks {
			d.fail(p.NameAt, "the flight is longer than %d ticks", MaxTicks)
			return
		}
		r.Flight = append(r.Flight, stretch)
	}
}
