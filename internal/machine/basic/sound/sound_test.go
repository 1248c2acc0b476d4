package sound

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/chip/sid"
	"phosphor/internal/console"
	"phosphor/internal/machine/basic/arg"
	"phosphor/internal/must"
	"phosphor/internal/property"
)

var (
	none arg.Opt
	of   = arg.Of
)

func (s *Synth) beep(voice, frequency, ticks int) error {
	return s.Sound(voice, frequency, ticks, none, none, none, none, none)
}

// listen plays to the end, and spells each voice's changes of pitch as tick:hertz.
func (s *Synth) listen() string {
	var heard [sid.Voices]string
	var last [sid.Voices]int
	for tick := 0; s.Playing(); tick++ {
		for voice, c := range s.playing {
			if hertz := int(math.Round(float64(c.frequency) * sid.Clock / (1 << 24))); hertz != last[voice] {
				heard[voice], last[voice] = heard[voice]+fmt.Sprintf("%d:%d ", tick, hertz), hertz
			}
		}
		s.Tick(&console.Output{})
	}
	return strings.TrimRight(strings.Join(heard[:], "| "), "| ")
}

func TestPlay(t *testing.T) {
	for _, test := range []struct {
		c128       bool
		tune, want string
	}{
		{false, "A", "0:440 19:0"},
		{false, "o5 i #a $a .a s r o0 a", "0:932 10:831 20:880 34:0 39:27 44:0"},
		{false, "W$C H#B", "0:247 73:523 110:0"},
		{false, "V1 C D V2 E", "0:262 19:294 38:0 | 0:330 19:0"},
		{true, "V1 C D V2 E", "0:262 19:294 38:0 | 19:330 38:0"},
		{true, "V2 C M M V1 E", "19:330 38:0 | 0:262 19:0"},
		{false, "V1 H C M V2 Q E", "0:262 37:0 | 37:330 56:0"},
	} {
		s := New(test.c128)
		must.Pass(t, s.Envelope(0, none, none, of(15), of(1), none, none), s.Play(test.tune))
		if got := s.listen(); got != test.want {
			t.Errorf("%s plays %s, want %s", test.tune, got, test.want)
		}
	}
}

func TestSettingsLastAndVolumeWaitsItsTurn(t *testing.T) {
	s := New(false)
	must.Pass(t, s.Tempo(32), s.Play("V3 O5 H T3 X1"), s.Play("A U4"))
	if v := s.chip.Voices[2]; v.Timbre != presets[3] || !v.Filtered || s.chip.Volume != 15 {
		t.Errorf("the voice is %+v, at volume %d", v, s.chip.Volume)
	}
	if got := s.listen(); got != "| | 0:880 19:0" || s.chip.Volume != 7 {
		t.Errorf("heard %s, and the volume is %d", got, s.chip.Volume)
	}
}

func TestSweeps(t *testing.T) {
	for direction, want := range [][]uint16{
		{500, 200, 400, 200, 400, 200},
		{500, 300, 500, 300, 500, 300},
		{500, 500, 300, 200, 400, 500},
	} {
		s := New(false)
		must.Pass(t, s.Sound(1, 500, 9, of(direction), of(200), of(200), none, none))
		var got []uint16
		for range want {
			got = append(got, s.chip.Voices[0].Frequency)
			s.Tick(&console.Output{})
		}
		if !slices.Equal(got, want) {
			t.Errorf("direction %d gives %v", direction, got)
		}
	}
}

func TestSoundCutsInAkAndWaitsInC128(t *testing.T) {
	for c128, want := range map[bool]string{false: "0:523 4:0", true: "0:1047 10:523 14:0"} {
		s := New(c128)
		must.Pass(t, s.beep(1, 17175, 10), s.beep(1, 8579, 4))
		if waits, got := s.Waiting(), s.listen(); got != want || waits != c128 || s.Waiting() {
			t.Errorf("c128 %v: heard %s, and waited %v", c128, got, waits)
		}
	}
}

func TestNoTicksSilencesAVoice(t *testing.T) {
	s := New(false)
	must.Pass(t, s.Play("V1 C D V2 A"), s.beep(1, 0, 0))
	if got := s.listen(); got != "| 0:440 19:0" {
		t.Errorf("heard %s", got)
	}
}

func TestVolumeActsAtOnce(t *testing.T) {
	s := New(false)
	must.Pass(t, s.beep(1, 8579, 60))
	var peaks []int16
	for _, volume := range []int{15, 5, 0} {
		out := console.Output{WantAudio: true}
		must.Pass(t, s.Vol(volume))
		s.Tick(&out)
		peaks = append(peaks, slices.Max(out.Samples))
	}
	if peaks[0] < 3000 || peaks[1] != peaks[0]/3 || peaks[2] != 0 {
		t.Errorf("the peaks are %v", peaks)
	}
}

func TestLongQueueMakesTheProgramWait(t *testing.T) {
	s := New(false)
	if must.Pass(t, s.Play(strings.Repeat("C", MaxQueue+1))); s.Waiting() {
		t.Error("it waits with room in the queue")
	}
	if must.Pass(t, s.Play("C")); !s.Waiting() {
		t.Error("the queue has no limit")
	}
}

func TestRefusals(t *testing.T) {
	s := New(false)
	for want, err := range map[string]error{
		"PLAY does not know 'Z', at character 6":                      s.Play("O2 C Z"),
		"PLAY wants 0 to 6 after O, at character 2":                   s.Play("O7"),
		"PLAY wants 1 to 3 after V, at character 3":                   s.Play("CV"),
		"a PLAY string may have 16384 characters, and this has 16385": s.Play(strings.Repeat(" ", MaxTune+1)),
		"the voice must be 1 to 3, not 0":                             s.beep(0, 1, 1),
		"the frequency must be 0 to 65535, not 65536":                 s.beep(1, 65536, 1),
		"the volume must be 0 to 15, not 16":                          s.Vol(16),
		"the tempo must be 1 to 255, not 0":                           s.Tempo(0),
		"the wave must be 0 to 4, not 5":                              s.Envelope(1, of(1), none, none, none, of(5), none),
		"low pass must be 0 to 1, not 2":                              s.Filter(of(9), of(2), none, none, none),
	} {
		if _, ok := errors.AsType[*arg.Error](err); !ok || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if !bytes.Equal(console.Save(nil, 1, s.State), console.Save(nil, 1, New(false).State)) {
		t.Error("a refused statement changed something")
	}
}

// soundsTheSameAfterSaving runs one copy unheard and reloaded at each tick, beside one that is heard.
func soundsTheSameAfterSaving(s *Synth, ticks int) error {
	state := console.Save(nil, 1, s.State)
	for tick := range ticks {
		heard, unheard := New(s.c128), New(s.c128)
		if err := errors.Join(console.Load(state, 1, heard.State), console.Load(state, 1, unheard.State)); err != nil {
			return err
		}
		want, got := console.Output{WantAudio: true}, console.Output{WantAudio: true}
		s.Tick(&want)
		heard.Tick(&got)
		unheard.Tick(&console.Output{})
		state = console.Save(nil, 1, unheard.State)
		if len(got.Samples) != samplesPerTick || !slices.Equal(got.Samples, want.Samples) || !bytes.Equal(state, console.Save(nil, 1, s.State)) {
			return fmt.Errorf("tick %d differs", tick)
		}
	}
	return nil
}

func TestAnyTuneSurvivesSaving(t *testing.T) {
	tunes := rapid.StringMatching(`([#$.]?[A-GRM]|[WHQIS]|V[1-3]|O[0-6]|[TU][0-9]|X[01]){0,30}`)
	property.Check(t, func(t *rapid.T) {
		n := func(high int) arg.Opt { return of(rapid.IntRange(0, high).Draw(t, "n")) }
		s := New(rapid.Bool().Draw(t, "c128"))
		err := errors.Join(
			s.Tempo(100+n(155).N), s.Filter(n(2047), n(1), n(1), n(1), n(15)), s.Envelope(0, n(15), n(15), n(15), n(15), n(4), n(4095)),
			s.Play(tunes.Draw(t, "tune")), s.Sound(1+n(2).N, n(65535).N, n(9).N, n(2), n(65535), n(32767), n(3), n(4095)),
			soundsTheSameAfterSaving(s, 20))
		if err != nil {
			t.Fatal(err)
		}
	})
}

func FuzzPlay(f *testing.F) {
	f.Add("V1 O4 T0 U8 X1 .#C Q $D R M v2 w #b", true)
	f.Fuzz(func(t *testing.T, tune string, c128 bool) {
		s := New(c128)
		if err := s.Play(tune); err != nil && s.Playing() {
			t.Errorf("%v, and yet it plays", err)
		}
		must.Pass(t, soundsTheSameAfterSaving(s, 3))
	})
}

func FuzzState(f *testing.F) {
	s := New(false)
	if err := s.Play("X1 C D M U3"); err != nil {
		f.Fatal(err)
	}
	f.Add(console.Save(nil, 1, s.State))
	f.Fuzz(func(t *testing.T, state []byte) {
		if s := New(false); console.Load(state, 1, s.State) == nil {
			must.Pass(t, s.Play("C"), soundsTheSameAfterSaving(s, 3))
		}
	})
}
