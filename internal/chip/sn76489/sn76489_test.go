package sn76489

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/console"
	"phosphor/internal/property"
)

var (
	tandy = Model{Clock: ColorBurst, NoiseBits: 15, NoiseTaps: 0b11, ZeroDivisor: 1024}
	sega  = Model{Clock: ColorBurst, NoiseBits: 16, NoiseTaps: 0b1001, ZeroDivisor: 1}
)

func toneChip(model Model, divisor uint16, attenuation uint8) Chip {
	c := New(model)
	c.SetTone(0, divisor)
	c.SetAttenuation(0, attenuation)
	return c
}

func noiseChip(control uint8) Chip {
	c := New(tandy)
	c.SetTone(2, 100)
	c.SetNoise(control)
	c.SetAttenuation(Noise, 0)
	return c
}

func oneSecond(c Chip) []int16 {
	samples := make([]int16, console.SampleRate)
	c.Render(samples)
	return samples
}

// rises counts the upward crossings of zero: in one second, the frequency.
func rises(samples []int16) (count float64) {
	for i := 1; i < len(samples); i++ {
		if samples[i-1] <= 0 && samples[i] > 0 {
			count++
		}
	}
	return count
}

// strength is the amplitude of one frequency, through a Hann window.
func strength(samples []int16, hertz float64) float64 {
	var sum complex128
	for i, sample := range samples {
		window := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(samples)))
		sum += cmplx.Rect(window*float64(sample), 2*math.Pi*hertz*float64(i)/console.SampleRate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(samples))
}

func decibels(ratio float64) float64 { return 20 * math.Log10(ratio) }

func pitch(divisor int) float64 { return ColorBurst / (32 * float64(divisor)) }

// drawChip gives a chip in any state that writes and time can lead to.
func drawChip(t *rapid.T) Chip {
	c := New(rapid.SampledFrom([]Model{tandy, sega}).Draw(t, "model"))
	for range 3 {
		for _, value := range rapid.SliceOfN(rapid.Uint16(), 8, 40).Draw(t, "writes") {
			c.Write(byte(value * 167)) // spreads rapid's small numbers over the registers
		}
		c.Skip(rapid.IntRange(0, 1000).Draw(t, "wait"))
	}
	return c
}

func TestTonePitch(t *testing.T) {
	for _, divisor := range []int{8, 27, 254, 428, 1023} {
		if got := rises(oneSecond(toneChip(tandy, uint16(divisor), 0))); math.Abs(got-pitch(divisor)) > 1 {
			t.Errorf("divisor %d sounds at %v Hz, want %.1f", divisor, got, pitch(divisor))
		}
	}
}

func TestZeroDivisorFollowsTheModel(t *testing.T) {
	if got := rises(oneSecond(toneChip(tandy, 0, 0))); math.Abs(got-pitch(1024)) > 1 {
		t.Errorf("TI's chip sounds at %v Hz, want %.1f", got, pitch(1024))
	}
	if got := slices.Max(oneSecond(toneChip(sega, 0, 0))); got != 0 {
		t.Errorf("Sega's chip reaches %d, want silence", got)
	}
}

func TestAttenuationStepsAreTwoDecibels(t *testing.T) {
	loudness := func(attenuation uint8) float64 {
		return strength(oneSecond(toneChip(tandy, 254, attenuation)), pitch(254))
	}
	full := loudness(0)
	for attenuation := range uint8(Silent) {
		if got, want := decibels(full/loudness(attenuation)), 2*float64(attenuation); math.Abs(got-want) > 0.05 {
			t.Errorf("attenuation %d takes %.2f dB, want %v", attenuation, got, want)
		}
	}
	if got := loudness(Silent); got != 0 {
		t.Errorf("a silent channel has strength %v", got)
	}
}

// Sampling a square wave with no filter leaves this alias at -25 dB, and a
// plain mean over each sample at -44 dB.
func TestAliasesAreFaint(t *testing.T) {
	const divisor, harmonic = 44, 17
	samples := oneSecond(toneChip(tandy, divisor, 0))
	alias := console.SampleRate - harmonic*pitch(divisor)
	if got := decibels(strength(samples, alias) / strength(samples, pitch(divisor))); got > -60 {
		t.Errorf("the alias at %.0f Hz is at %.1f dB", alias, got)
	}
}

func TestPeriodicNoisePitch(t *testing.T) {
	for rate, shifts := range []float64{ColorBurst / 512.0, ColorBurst / 1024.0, ColorBurst / 2048.0, pitch(100)} {
		want := shifts / float64(tandy.NoiseBits)
		if got := rises(oneSecond(noiseChip(uint8(rate)))); math.Abs(got-want) > 1 {
			t.Errorf("rate %d sounds at %v Hz, want %.1f", rate, got, want)
		}
	}
}

func TestWhiteNoiseRepeatsAsTheRealChipsDo(t *testing.T) {
	for model, want := range map[Model]int{tandy: 32767, sega: 57337} {
		c := New(model)
		c.SetNoise(whiteNoise)
		start, shifts := c.noise.register, 1
		for c.noise.shift(&model, 1); c.noise.register != start && shifts <= want; shifts++ {
			c.noise.shift(&model, 1)
		}
		if shifts != want {
			t.Errorf("%d bits repeat after %d shifts, want %d", model.NoiseBits, shifts, want)
		}
	}
}

func TestWavesHaveNoOffset(t *testing.T) {
	for name, c := range map[string]Chip{
		"tone": toneChip(tandy, 254, 0), "periodic noise": noiseChip(0), "white noise": noiseChip(whiteNoise),
	} {
		samples := make([]int16, 5*console.SampleRate) // a whole round of white noise
		c.Render(samples)
		sum := 0
		for _, sample := range samples {
			sum += int(sample)
		}
		if mean := sum / len(samples); max(mean, -mean) > int(amplitudes[0])/100 {
			t.Errorf("%s has a mean of %d", name, mean)
		}
	}
}

func TestFullVolumeDoesNotWrap(t *testing.T) {
	c := noiseChip(0)
	noise := oneSecond(c)
	for channel := range Tones {
		c.SetTone(channel, 100)
		c.SetAttenuation(channel, 0)
	}
	tone := oneSecond(toneChip(tandy, 100, 0))
	for i, got := range oneSecond(c) {
		if sum := int(noise[i]) + Tones*int(tone[i]); int(got) != sum {
			t.Fatalf("sample %d is %d, want %d", i, got, sum)
		}
	}
}

func TestWrite(t *testing.T) {
	for name, test := range map[string]struct {
		bytes []byte
		want  func(*Chip)
	}{
		"divisor":             {[]byte{0xAE, 0x0F}, func(c *Chip) { c.SetTone(1, 0x0FE) }},
		"low bits alone":      {[]byte{0x8F, 0x3F, 0x81}, func(c *Chip) { c.SetTone(0, 0x3F1) }},
		"high bits again":     {[]byte{0xC5, 0x3F, 0x41}, func(c *Chip) { c.SetTone(2, 0x015) }},
		"attenuation":         {[]byte{0xD3}, func(c *Chip) { c.SetAttenuation(2, 3) }},
		"attenuation as data": {[]byte{0xF3, 0x75}, func(c *Chip) { c.SetAttenuation(Noise, 5) }},
		"noise":               {[]byte{0xED}, func(c *Chip) { c.SetNoise(5) }},
		"noise as data":       {[]byte{0xE0, 0x06}, func(c *Chip) { c.SetNoise(6) }},
	} {
		got := New(sega)
		got.Skip(100) // moves the noise on, so that its restart shows
		want := got
		for _, value := range test.bytes {
			got.Write(value)
		}
		test.want(&want)
		if want.latched = got.latched; got != want {
			t.Errorf("%s:\n got %+v\nwant %+v", name, got, want)
		}
	}
}

func TestSkipLeavesTheStateThatRenderDoes(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		whole := drawChip(t)
		inParts := whole
		samples := make([]int16, rapid.IntRange(0, 3000).Draw(t, "samples"))
		whole.Render(samples)

		skipped := rapid.IntRange(0, len(samples)).Draw(t, "skipped")
		inParts.Skip(skipped)
		rest := make([]int16, len(samples)-skipped)
		inParts.Render(rest)
		if inParts != whole || !slices.Equal(rest, samples[skipped:]) {
			t.Fatalf("after a skip %+v, without %+v", inParts, whole)
		}
	})
}

func TestOneRenderSoundsLikeOneForEachSample(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		whole := drawChip(t)
		piecemeal := whole
		got := make([]int16, rapid.IntRange(1, 2000).Draw(t, "samples"))
		want := make([]int16, len(got))
		whole.Render(got)
		for sample := range slices.Chunk(want, 1) {
			piecemeal.Render(sample)
		}
		if !slices.Equal(got, want) || whole != piecemeal {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestStateRoundTrip(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		saved := drawChip(t)
		loaded := New(saved.model)
		if err := console.Load(console.Save(nil, 1, saved.State), 1, loaded.State); err != nil || loaded != saved {
			t.Fatalf("loaded %+v (%v), want %+v", loaded, err, saved)
		}
	})
}

func TestImpossibleStateIsRefused(t *testing.T) {
	for name, damage := range map[string]func(*Chip){
		"divisor":        func(c *Chip) { c.tones[1].divisor = 1024 },
		"tone counter":   func(c *Chip) { c.tones[2].untilEdge = -1 },
		"noise counter":  func(c *Chip) { c.noise.untilShift = math.MaxInt64 },
		"noise control":  func(c *Chip) { c.noise.control = 8 },
		"noise register": func(c *Chip) { c.noise.register = 1 << 15 },
		"attenuation":    func(c *Chip) { c.attenuations[3] = 16 },
		"latch":          func(c *Chip) { c.latched = 8 },
	} {
		c := New(tandy)
		damage(&c)
		if console.Load(console.Save(nil, 1, c.State), 1, c.State) == nil {
			t.Errorf("a bad %s was loaded", name)
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	c := noiseChip(whiteNoise)
	for channel, divisor := range []uint16{254, 320, 428} {
		c.SetTone(channel, divisor)
		c.SetAttenuation(channel, 0)
	}
	samples := make([]int16, console.SampleRate/60)
	b.Run("Render", func(b *testing.B) {
		for b.Loop() {
			c.Render(samples)
		}
	})
	b.Run("Skip", func(b *testing.B) {
		for b.Loop() {
			c.Skip(len(samples))
		}
	})
}
