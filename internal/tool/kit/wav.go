package kit

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"

	"phosphor/internal/console"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/capture"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/machine/agi/sound"
)

// maxTicks is an hour, which makes a file of 350 MB.
const maxTicks = 60 * 60 * sound.TicksPerSecond

// SaveWAV is [Resource.WriteWAV] to a file.
func (r Resource) SaveWAV(path string, device sound.Device) error {
	return atomicfile.Stream(atomicfile.Anywhere, path, func(file io.Writer) error { return r.WriteWAV(file, device) })
}

// WriteWAV plays a sound as the game's interpreter would on the device.
func (r Resource) WriteWAV(file io.Writer, device sound.Device) error {
	if err := r.expect(resource.KindSound); err != nil {
		return err
	}
	parsed, err := sound.Parse(r.Data)
	if err != nil {
		return r.fault(err)
	}
	if score := parsed.Score(); score.Ticks() > maxTicks {
		return r.fault(errors.New("the sound is longer than the limit of an hour"))
	}
	player, samples := sound.NewPlayer(device, r.Rules().Envelope), make([]int16, console.SampleRate/sound.TicksPerSecond)
	var length int64
	for player.Start(parsed); !player.Tick(0); {
		length += int64(len(samples))
	}
	if buffer, ok := file.(*bytes.Buffer); ok { // growing by steps would take three times the room
		buffer.Grow(capture.WAVSize(length))
	}
	out := bufio.NewWriterSize(file, 64<<10)
	_, err = out.Write(capture.WAVHeader(length))
	for player.Start(parsed); err == nil && !player.Tick(0); {
		player.Render(samples)
		_, err = out.Write(console.AppendSamples(out.AvailableBuffer(), samples))
	}
	return cmp.Or(err, out.Flush())
}
