package timeline

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
	"testing"

	"github.com/klauspost/compress/snappy"

	"phosphor/internal/console"
	"phosphor/internal/host/hosttest"
	"phosphor/internal/must"
)

// sample holds every kind of thing that a recording can.
func sample(t testing.TB) *Recording {
	line := start(t, roomy)
	line.Step(press('a'), &console.Output{})
	line, err := Open(toy, line.Bookmark(), roomy)
	must.Pass(t, err)
	line.Step(press(hosttest.KeySave), &console.Output{}, Restart(3))
	idle(line, 100)
	line.Step(console.Input{Pads: [2]console.Pad{console.PadLeft}}, &console.Output{}, line.Mirror(map[string][]byte{"b": {1}})...)
	recording, err := line.Recording()
	must.Pass(t, err)
	return recording
}

// seal gives any block a valid header.
func seal(block []byte) []byte {
	file := binary.LittleEndian.AppendUint16([]byte(magic), formatVersion)
	return append(binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(block)), block...)
}

// firstFormat is the sample as format 1 stored it.
const firstFormat = `
UGhvc3Bob3IgcmVjb3JkaW5nGgEAxIPXG8gB8MeAATI3NjY2N2I2Y2UyNjE5ZDk3NGZhZDdlMmVlY2FhOGRmMTcwMGZkOTgzNDY3
ZGI0YTI3YzI3MjZmYzkwZTE1MzUOAAACAmICDmRvdC5zYXYEAQLHj6yL0JHDyMMBAkAw0AcAAgAAAAAAAALCAQAAAAAAAALCAQAA
DkQnpG16Hviw2u2+iW+ZBDNIoYhOdezBiadFzK3V4a3MAQQCApqAiAEAAAAAAAAAAgQAAAbKAQAIAAAAAAQCDmRvdC5zYXYAAAAC
YgIBAA==`

func TestFirstFormatStillPlays(t *testing.T) {
	file, err := base64.StdEncoding.DecodeString(firstFormat)
	must.Pass(t, err)
	recording, err := ReadRecording(bytes.NewReader(file))
	must.Pass(t, err)
	line, err := Open(toy, recording, roomy)
	must.Pass(t, err)
	if line.Reproduces(recording) {
		t.Error("the start passes for the end")
	}
	must.Pass(t, line.Seek(recording.Frames()))
	if line.Frame() != 102 || !line.Reproduces(recording) {
		t.Errorf("the replay ends at frame %d in another state", line.Frame())
	}
}

func TestBadRecordings(t *testing.T) {
	good, err := sample(t).Encode()
	must.Pass(t, err)
	newer := slices.Clone(good)
	newer[len(magic)]++
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"empty":   {nil, errNotRecording},
		"text":    {[]byte("wait 60\n"), errNotRecording},
		"newer":   {newer, errNewer},
		"cut":     {good[:len(good)-1], errDamaged},
		"huge":    {append([]byte(magic), make([]byte, MaxRecordingSize)...), errTooLarge},
		"swollen": {seal(binary.AppendUvarint(nil, 1<<30)), errTooLarge},
	} {
		if _, err := ReadRecording(bytes.NewReader(c.file)); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	for i := range good {
		flipped := slices.Clone(good)
		flipped[i] ^= 1
		if _, err := ReadRecording(bytes.NewReader(flipped)); err == nil {
			t.Errorf("a flipped bit in byte %d went unseen", i)
		}
	}
}

func TestARecordingPastItsLimitsIsNotWritten(t *testing.T) {
	long, busy := sample(t), sample(t)
	long.log.frames = maxFrames + 1
	busy.log.frames, busy.log.runs = maxRuns+1, make([]run, maxRuns+1)
	for i := range busy.log.runs {
		busy.log.runs[i].start = i
	}
	for name, recording := range map[string]*Recording{"long": long, "busy": busy} {
		if _, err := recording.Encode(); !errors.Is(err, errTooLarge) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// The fuzzer's bytes are tried as a file, and as the content behind a good
// checksum, which it would otherwise never get past.
func FuzzReadRecording(f *testing.F) {
	content := console.Save(nil, formatVersion, sample(f).visit)
	f.Add(content)
	f.Add(seal(snappy.Encode(nil, content)))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [][]byte{data, seal(snappy.Encode(nil, data))} {
			recording, err := ReadRecording(bytes.NewReader(file))
			if err != nil {
				continue
			}
			if again := throughFile(t, recording); again.Frames() != recording.Frames() {
				t.Fatalf("%d frames became %d", recording.Frames(), again.Frames())
			}
			if line, err := Open(toy, recording, roomy); err == nil {
				must.Pass(t, line.Seek(200))
				must.Pass(t, line.Seek(40))
			}
		}
	})
}
