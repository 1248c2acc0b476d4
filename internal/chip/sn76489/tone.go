package sn76489

// tone is a square wave.
type tone struct {
	divisor   uint16
	untilEdge countdown
	high      bool
}

func (t *tone) halfPeriod(model *Model) int64 {
	if t.divisor == 0 {
		return int64(model.ZeroDivisor) * unitsPerCount
	}
	return int64(t.divisor) * unitsPerCount
}

func (t *tone) advance(span, halfPeriod int64) {
	if t.untilEdge.advance(span, halfPeriod)%2 == 1 {
		t.high = !t.high
	}
}

// mix adds the wave to samples. Each sample is the wave's mean under a triangle
// two samples wide, which aliases far less than a plain mean and still needs
// only the distance to the edge on either side.
func (t *tone) mix(samples []int16, model *Model, amplitude int64) {
	sample, halfPeriod := int64(model.Clock), t.halfPeriod(model)
	// A tone above half the sample rate could be heard only as an alias.
	if amplitude == 0 || halfPeriod < sample {
		t.advance(int64(len(samples))*sample, halfPeriod)
		return
	}
	// lossAt is what an edge at some distance takes from a sample.
	lossAt := func(distance int64) int64 {
		if distance < 0 || distance >= sample {
			return 0
		}
		return amplitude * (sample - distance) * (sample - distance) / (sample * sample)
	}
	for len(samples) > 0 {
		t.advance(sample, halfPeriod)
		ahead, behind := int64(t.untilEdge), halfPeriod-int64(t.untilEdge)
		level, alike := amplitude-lossAt(ahead)-lossAt(behind), 1
		if !t.high {
			level = -level
		}
		if min(ahead, behind) >= sample { // the wave is flat until the next edge is near
			alike = min(int(ahead/sample), len(samples))
			t.untilEdge -= countdown(int64(alike-1) * sample)
		}
		for i := range samples[:alike] {
			samples[i] += int16(level)
		}
		samples = samples[alike:]
	}
}
