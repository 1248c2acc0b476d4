// Package sound carries out the BASIC machine's sound statements on a [sid.Chip].
//
// Statements queue cues, and a cue starts when its voice is free. In c128 there is one
// queue, and the program waits for it. In ak each voice has its own, and the program
// goes on. A refused statement changes nothing, and its error is an [arg.Error].
package sound

import (
	"math"
	"slices"

	"phosphor/internal/chip/sid"
	"phosphor/internal/console"
	"phosphor/internal/machine/basic/arg"
)

const (
	samplesPerTick = console.SampleRate / 60
	defaultTempo   = 16
	squarePulse    = 2048
)

// The ten instruments that ENVELOPE can change.
var presets = [...]sid.Timbre{
	{Decay: 9, Wave: sid.Pulse, Pulse: 1536},                                   // piano
	{Attack: 12, Sustain: 12, Wave: sid.Sawtooth},                              // accordion
	{Sustain: 15, Wave: sid.Triangle},                                          // calliope
	{Decay: 5, Sustain: 5, Wave: sid.Noise},                                    // drum
	{Attack: 9, Decay: 4, Sustain: 4, Wave: sid.Triangle},                      // flute
	{Decay: 9, Sustain: 2, Release: 1, Wave: sid.Sawtooth},                     // guitar
	{Decay: 9, Wave: sid.Pulse, Pulse: 512},                                    // harpsichord
	{Decay: 9, Sustain: 9, Wave: sid.Pulse, Pulse: squarePulse},                // organ
	{Attack: 8, Decay: 9, Sustain: 4, Release: 1, Wave: sid.Pulse, Pulse: 512}, // trumpet
	{Decay: 9, Wave: sid.Triangle},                                             // xylophone
}

// Synth is the sound of one machine.
type Synth struct {
	c128 bool

	chip        sid.Chip
	tempo       int
	instruments [len(presets)]sid.Timbre
	score       score
	queues      [][]cue
	// playing is each voice's cue. One with no time left has ended.
	playing [sid.Voices]cue
}

// New returns a silent synth at full volume.
func New(c128 bool) *Synth {
	s := &Synth{c128: c128, chip: sid.Chip{Volume: sid.MaxLevel}, tempo: defaultTempo, instruments: presets, score: newScore()}
	if s.queues = make([][]cue, sid.Voices); c128 {
		s.queues = s.queues[:1]
	}
	return s
}

// Tick plays a sixtieth of a second, aloud if out wants audio.
func (s *Synth) Tick(out *console.Output) {
	out.Sound(&s.chip, samplesPerTick)
	for voice := range s.playing {
		s.advance(voice)
	}
	s.startCues()
}

// Waiting reports that the program must pause until more of the queue has started.
func (s *Synth) Waiting() bool { return s.queued() > MaxQueue || s.c128 && s.queued() > 0 }

// Playing reports whether anything sounds, or is yet to.
func (s *Synth) Playing() bool { return s.queued() > 0 || s.anyBusy() || s.chip.Sounding() }

// Sound plays a tone for some ticks, with a pitch that may sweep between minimum and
// frequency. With no ticks it silences the voice, and drops what is queued for it.
func (s *Synth) Sound(voice, frequency, ticks int, direction, minimum, step, wave, pulse arg.Opt) error {
	var check arg.Checker
	c := cue{
		kind:      effect,
		voice:     check.In("the voice", voice, 1, sid.Voices) - 1,
		frequency: check.In("the frequency", frequency, 0, math.MaxUint16),
		time:      check.In("the duration", ticks, 0, math.MaxInt16),
		timbre:    sid.Timbre{Sustain: sid.MaxLevel},
	}
	heading := check.In("the direction", direction.Or(sweepUp), sweepUp, sweepBothWays)
	c.sweep = sweep{
		low:     check.In("the minimum", minimum.Or(0), 0, math.MaxUint16),
		high:    c.frequency,
		step:    check.In("the step", step.Or(0), 0, math.MaxInt16),
		bounces: heading == sweepBothWays,
	}
	if heading == sweepDown {
		c.sweep.step = -c.sweep.step
	}
	c.timbre.Wave = sid.Wave(check.In("the wave", wave.Or(int(sid.Pulse)), 0, int(sid.Noise)))
	c.timbre.Pulse = uint16(check.In("the pulse width", pulse.Or(squarePulse), 0, sid.MaxPulse))

	switch {
	case check.Err != nil:
	case ticks == 0:
		queue := &s.queues[c.voice%len(s.queues)]
		*queue = slices.DeleteFunc(*queue, func(queued cue) bool { return queued.voice == c.voice && queued.kind != barline })
		s.chip.Voices[c.voice].Release = 0
		s.stop(c.voice)
	case s.c128:
		s.enqueue(c)
		s.startCues()
	default:
		s.start(c)
	}
	return check.Err
}

// Vol sets the volume of all voices at once.
func (s *Synth) Vol(n int) error {
	var check arg.Checker
	if check.In("the volume", n, 0, sid.MaxLevel); check.Err == nil {
		s.chip.Volume = uint8(n)
	}
	return check.Err
}

// Tempo sets the speed of notes, also of those that sound or are queued.
func (s *Synth) Tempo(n int) error {
	var check arg.Checker
	if check.In("the tempo", n, 1, math.MaxUint8); check.Err == nil {
		s.tempo = n
	}
	return check.Err
}

// Envelope changes those of an instrument's settings that are given.
func (s *Synth) Envelope(n int, attack, decay, sustain, release, wave, pulse arg.Opt) error {
	var check arg.Checker
	old := &s.instruments[check.In("the envelope", n, 0, len(presets)-1)]
	set := sid.Timbre{
		Attack:  level(&check, "the attack", attack, old.Attack),
		Decay:   level(&check, "the decay", decay, old.Decay),
		Sustain: level(&check, "the sustain", sustain, old.Sustain),
		Release: level(&check, "the release", release, old.Release),
		Wave:    sid.Wave(check.In("the wave", wave.Or(int(old.Wave)), 0, int(sid.Ring))),
		Pulse:   uint16(check.In("the pulse width", pulse.Or(int(old.Pulse)), 0, sid.MaxPulse)),
	}
	if set.Wave == sid.Pulse && set.Pulse == 0 && !pulse.Given { // which would be silence
		set.Pulse = squarePulse
	}
	if check.Err == nil {
		*old = set
	}
	return check.Err
}

// Filter changes those of the filter's settings that are given.
func (s *Synth) Filter(cutoff, low, band, high, resonance arg.Opt) error {
	var check arg.Checker
	f := s.chip.Filter
	f.Cutoff = uint16(check.In("the cutoff", cutoff.Or(int(f.Cutoff)), 0, sid.MaxCutoff))
	f.Low = check.Flag("low pass", low, f.Low)
	f.Band = check.Flag("band pass", band, f.Band)
	f.High = check.Flag("high pass", high, f.High)
	f.Resonance = level(&check, "the resonance", resonance, f.Resonance)
	if check.Err == nil {
		s.chip.Filter = f
	}
	return check.Err
}

func level(check *arg.Checker, what string, n arg.Opt, fallback uint8) uint8 {
	return uint8(check.In(what, n.Or(int(fallback)), 0, sid.MaxLevel))
}

// State visits the chip, the settings and the queue.
func (s *Synth) State(c *console.Codec) {
	s.chip.State(c)
	console.Int(c, &s.tempo)
	c.Require(s.tempo >= 1 && s.tempo <= math.MaxUint8, "tempo")
	for i := range s.instruments {
		s.instruments[i].State(c)
	}
	s.score.state(c)
	for i := range s.playing {
		s.playing[i].state(c)
	}
	for i := range s.queues {
		console.Slice(c, &s.queues[i], func(queued *cue) { queued.state(c) })
	}
}
