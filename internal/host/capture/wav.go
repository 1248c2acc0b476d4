package capture

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"math"

	"phosphor/internal/console"
)

const (
	wavHeaderSize  = 44
	bytesPerSample = 2
	maxWAVData     = math.MaxUint32 - wavHeaderSize
)

// ErrWAVFull says that the sound has outgrown the format's 32-bit sizes.
var ErrWAVFull = errors.New("a WAV file holds at most 12 hours of sound")

// WAV records sound as 16-bit mono PCM.
type WAV struct {
	file    io.WriteSeeker
	out     *bufio.Writer
	encoded []byte
	size    int64
}

// NewWAV starts a recording at the start of an empty file.
func NewWAV(file io.WriteSeeker) *WAV {
	w := &WAV{file: file, out: bufio.NewWriterSize(file, 64<<10)}
	_, _ = w.out.Write(WAVHeader(0)) // a bufio.Writer repeats its error at Flush
	return w
}

// Add appends samples.
func (w *WAV) Add(samples []int16) error {
	if w.size+int64(len(samples))*bytesPerSample > maxWAVData {
		return ErrWAVFull
	}
	w.encoded = console.AppendSamples(w.encoded[:0], samples)
	w.size += int64(len(w.encoded))
	_, err := w.out.Write(w.encoded)
	return err
}

// Close puts the final length in the header. It leaves the file open.
func (w *WAV) Close() error {
	if err := w.out.Flush(); err != nil {
		return err
	}
	if _, err := w.file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	_, err := w.file.Write(WAVHeader(w.size / bytesPerSample))
	return err
}

// WAVHeader starts a file of so many samples. [console.AppendSamples] gives what follows it.
func WAVHeader(samples int64) []byte {
	const formatSize, pcm, channels = 16, 1, 1
	le, size := binary.LittleEndian, samples*bytesPerSample
	h := le.AppendUint32([]byte("RIFF"), uint32(wavHeaderSize-8+size))
	h = le.AppendUint32(append(h, "WAVEfmt "...), formatSize)
	h = le.AppendUint16(le.AppendUint16(h, pcm), channels)
	h = le.AppendUint32(le.AppendUint32(h, console.SampleRate), console.SampleRate*bytesPerSample)
	h = le.AppendUint16(le.AppendUint16(h, bytesPerSample), 8*bytesPerSample)
	return le.AppendUint32(append(h, "data"...), uint32(size))
}

// WAVSize is the size of a file of so many samples.
func WAVSize(samples int64) int { return wavHeaderSize + int(samples)*bytesPerSample }
