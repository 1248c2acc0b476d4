package megadrive

import (
	"phosphor/internal/chip/sn76489"
	"phosphor/internal/console"
)

const palPSGClock = 53_203_424 / 15

// psg holds a frame's writes back until its end, when it is known whether anyone listens.
type psg struct {
	chip       sn76489.Chip
	frameStart int64
	writes     []psgWrite
}

type psgWrite struct {
	at    int64
	value byte
}

func newPSG(r region) psg {
	model := sn76489.Model{Clock: sn76489.ColorBurst, NoiseBits: 16, NoiseTaps: 0b1001, ZeroDivisor: 1}
	if r.pal {
		model.Clock = palPSGClock
	}
	return psg{chip: sn76489.New(model)}
}

func (p *psg) write(now int64, value byte) { p.writes = append(p.writes, psgWrite{now, value}) }

// play runs the chip through a frame of count samples.
func (p *psg) play(out *console.Output, count int, frameEnd int64) {
	done := 0
	runTo := func(sample int) {
		out.Sound(&p.chip, sample-done)
		done = sample
	}
	for _, write := range p.writes {
		runTo(max(done, int((min(write.at, frameEnd)-p.frameStart)*int64(count)/(frameEnd-p.frameStart))))
		p.chip.Write(write.value)
	}
	runTo(count)
	p.writes = p.writes[:0]
}
