package interp

import (
	"phosphor/internal/console"
	"phosphor/internal/machine/agi/memory"
	"phosphor/internal/machine/agi/sound"
)

// soundState is the one sound that can play.
type soundState struct {
	playing bool
	// flag is set when the sound ends or is stopped.
	number, flag uint8
	// steps counts how long it has played.
	steps  int
	player sound.Player
}

func (m *Machine) startSound(number, flag uint8) {
	m.stopSound()
	m.Flags[flag] = false
	if !m.require(m.loaded.sounds.has(number), errSoundNotLoaded, number) {
		return
	}
	s := &m.sound
	s.playing, s.number, s.flag, s.steps = true, number, flag, 0
	if tune, err := m.library.sounds.get(number); err == nil && m.config.SoundSteps == 0 {
		s.player.Start(tune)
	}
}

func (m *Machine) stopSound() {
	if s := &m.sound; s.playing {
		s.playing, m.Flags[s.flag] = false, true
		s.player.Stop()
	}
}

func (m *Machine) tickSound() {
	s := &m.sound
	if !s.playing {
		return
	}
	s.steps++
	ended := s.steps >= m.config.SoundSteps
	if s.player.Playing() {
		ended = s.player.Tick(m.Vars[memory.VarAttenuation])
	}
	if ended || !m.Flags[memory.FlagSoundOn] {
		m.stopSound()
	}
}

func (m *Machine) emitSound() { m.out.Sound(&m.sound.player, m.Spec().SamplesPerFrame()) }

func (m *Machine) soundState(c *console.Codec) {
	s := &m.sound
	c.Bool(&s.playing)
	console.Int(c, &s.number, &s.flag)
	console.Int(c, &s.steps)
	s.player.State(c)
	if c.Loading() && s.playing {
		// A damaged sound was reported when it was loaded, and nil is silent.
		tune, _ := m.library.sounds.get(s.number)
		s.player.Attach(tune)
	}
}
