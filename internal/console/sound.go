package console

import "encoding/binary"

// SampleRate is the rate of every machine's mono audio, in hertz.
const SampleRate = 48000

// AppendSamples appends samples in little-endian order, as WAV files and pages take them.
func AppendSamples(data []byte, samples []int16) []byte {
	for _, sample := range samples { // binary.Append would allocate on each frame
		data = binary.LittleEndian.AppendUint16(data, uint16(sample))
	}
	return data
}
