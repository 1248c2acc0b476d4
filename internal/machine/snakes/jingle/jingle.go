// Package jingle plays the game's sounds, one at a time.
package jingle

import (
	"phosphor/internal/chip/sn76489"
	"phosphor/internal/console"
)

// Sound is one of the game's sounds. A later one in the list cuts an earlier one short.
type Sound uint8

// The sounds.
const (
	None Sound = iota
	Slither
	Click
	Bite
	Eaten
	Praise
	Defeat
	Victory
)

// tune is notes of one length, each of which fades from a first attenuation.
type tune struct {
	frames, attenuation int
	hertz               []int
}

func (s Sound) tune() tune {
	return [...]tune{
		None:    {},
		Slither: {1, 12, []int{147}},
		Click:   {1, 9, []int{1175, 1568}},
		Bite:    {2, 4, []int{392, 784, 1175}},
		Eaten:   {3, 3, []int{698, 523, 392, 262, 175}},
		Praise:  {5, 4, []int{784, 988, 1319}},
		Defeat:  {11, 3, []int{440, 415, 349, 294}},
		Victory: {7, 2, []int{587, 740, 880, 740, 988, 1175, 1175}},
	}[s]
}

// Player is the sound chip and what it is playing.
type Player struct {
	chip  sn76489.Chip
	sound Sound
	frame int
}

// New gives a silent player.
func New() Player {
	return Player{chip: sn76489.New(sn76489.Model{Clock: sn76489.ColorBurst, NoiseBits: 16, NoiseTaps: 9, ZeroDivisor: 1})}
}

// Play starts a sound, unless one that matters more is playing.
func (p *Player) Play(sound Sound) {
	if sound != None && sound >= p.sound {
		p.sound, p.frame = sound, 0
	}
}

// Step plays one frame of so many samples.
func (p *Player) Step(out *console.Output, samples int) {
	hertz, attenuation := 440, sn76489.Silent
	if t := p.sound.tune(); p.frame < t.frames*len(t.hertz) {
		hertz, attenuation = t.hertz[p.frame/t.frames], t.attenuation+p.frame%t.frames
		p.frame++
	} else {
		p.sound, p.frame = None, 0
	}
	for octave := range 2 { // a softer voice doubles the tune, an octave up
		p.chip.SetTone(octave, uint16(sn76489.ColorBurst/32/hertz>>octave))
		p.chip.SetAttenuation(octave, uint8(min(attenuation+4*octave, sn76489.Silent)))
	}
	out.Sound(&p.chip, samples)
}

// State visits the player for saving or loading.
func (p *Player) State(c *console.Codec) {
	p.chip.State(c)
	console.Int(c, &p.sound)
	console.Int(c, &p.frame)
	c.Require(p.sound <= Victory && p.frame >= 0, "sound")
}
