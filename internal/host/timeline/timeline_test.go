package timeline

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/console"
	"phosphor/internal/host/hosttest"
	"phosphor/internal/must"
	"phosphor/internal/property"
)

const toy = hosttest.Game("Toy")

var roomy = Limits{Seconds: 600, Bytes: 8 << 20, KeepLog: true}

func start(t rapid.TB, limits Limits) *Timeline {
	t.Helper()
	line, err := New(toy, Setup{Seed: 7, Files: map[string][]byte{hosttest.SaveFile: {1, 2}}}, limits)
	must.Pass(t, err)
	return line
}

func press(key console.Key) console.Input { return console.Input{Keys: []console.KeyEvent{{Key: key}}} }

func idle(line *Timeline, frames int) {
	for range frames {
		line.Step(console.Input{}, &console.Output{})
	}
}

var anyInput = rapid.Custom(func(t *rapid.T) console.Input {
	keys := []console.Key{'a', 'я', console.KeyEnter, hosttest.KeySave, hosttest.KeyRestore, hosttest.KeyExit, hosttest.KeyCrash}
	in := console.Input{
		Pads:    [2]console.Pad{console.Pad(rapid.IntRange(0, 15).Draw(t, "pad"))},
		Pointer: console.Pointer{X: rapid.Int16().Draw(t, "x"), Buttons: console.Buttons(rapid.IntRange(0, 1).Draw(t, "buttons"))},
	}
	for _, key := range rapid.SliceOfN(rapid.SampledFrom(keys), 0, 2).Draw(t, "keys") {
		in.Keys = append(in.Keys, console.KeyEvent{Key: key, Action: console.Action(rapid.IntRange(0, 2).Draw(t, "action"))})
	}
	return in
})

// Whatever is done to a timeline, each position keeps the state that it had
// when it was played, also in a recording read back from its file.
func TestEveryPositionKeepsItsState(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		limits := Limits{Seconds: rapid.IntRange(0, 5).Draw(t, "seconds"), Bytes: rapid.IntRange(0, 2000).Draw(t, "bytes")}
		limits.KeepLog = rapid.Bool().Draw(t, "keep")
		line := start(t, limits)
		hashes := [][sha256.Size]byte{line.Hash()}
		step := func(in console.Input, events ...Event) {
			before := line.Frame()
			if line.Step(in, &console.Output{}, events...); line.Frame() > before {
				hashes = append(hashes[:line.Frame()], line.Hash())
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"play": func(t *rapid.T) {
				in := anyInput.Draw(t, "input")
				for range rapid.IntRange(1, 100).Draw(t, "frames") {
					step(in)
					in.Keys = nil
				}
			},
			"restart": func(t *rapid.T) { step(console.Input{}, Restart(rapid.Uint64().Draw(t, "seed"))) },
			"mirror": func(t *rapid.T) {
				names := rapid.SampledFrom([]string{hosttest.SaveFile, "other"})
				step(console.Input{}, line.Mirror(rapid.MapOf(names, rapid.SliceOfN(rapid.Byte(), 0, 3)).Draw(t, "files"))...)
			},
			"seek": func(t *rapid.T) {
				frame := rapid.IntRange(line.First(), line.Last()).Draw(t, "frame")
				must.Pass(t, line.Seek(frame))
				if line.Frame() != frame || line.Hash() != hashes[frame] {
					t.Fatalf("a seek to %d gave another state, at %d", frame, line.Frame())
				}
			},
		})
		if !limits.KeepLog {
			return
		}

		recording, err := line.Recording()
		must.Pass(t, err)
		recording = throughFile(t, recording)
		again, err := Open(toy, recording, limits)
		must.Pass(t, err)
		for again.Replay(&console.Output{}) {
			if again.Hash() != hashes[again.Frame()] {
				t.Fatalf("the replay differs at frame %d", again.Frame())
			}
		}
		if again.Frame() != line.Frame() || !again.Reproduces(recording) {
			t.Fatalf("the replay ends at %d, the run at %d", again.Frame(), line.Frame())
		}
	})
}

func throughFile(t rapid.TB, recording *Recording) *Recording {
	t.Helper()
	file, err := recording.Encode()
	must.Pass(t, err)
	recording, err = ReadRecording(bytes.NewReader(file))
	must.Pass(t, err)
	return recording
}

// The race detector also sees to it that writing a recording changes nothing that it shares.
func TestARecordingIsUntouchedByLaterPlay(t *testing.T) {
	line, err := New(toy, Setup{}, Limits{Seconds: 60, Bytes: 1 << 20, KeepLog: true})
	must.Pass(t, err)
	play := func(pad console.Pad) {
		for frame := range console.Pad(100) {
			line.Step(console.Input{Pads: [2]console.Pad{0, pad + frame%2}}, new(console.Output))
		}
	}
	play(0)
	recording, err := line.Recording()
	must.Pass(t, err)
	early := make(chan []byte)
	go func() {
		file, _ := recording.Encode() // the second time checks
		early <- file
	}()
	must.Pass(t, line.Seek(50))
	before := <-early
	play(2)
	after, err := recording.Encode()
	if must.Pass(t, err); line.Frame() != 150 || !bytes.Equal(before, after) {
		t.Errorf("it has changed by frame %d", line.Frame())
	}
}

func TestBookmarkGoesOnWhereItWasMade(t *testing.T) {
	line := start(t, roomy)
	line.Step(press('a'), &console.Output{})
	idle(line, 10)
	bookmark := throughFile(t, line.Bookmark())

	again, err := Open(toy, bookmark, roomy)
	must.Pass(t, err)
	if again.Hash() != line.Hash() || !slices.Equal(again.Held(), press('a').Keys) {
		t.Errorf("the state differs; held keys: %v", again.Held())
	}
	if _, err := Open(hosttest.Game("Other"), bookmark, roomy); !errors.Is(err, ErrOtherGame) {
		t.Errorf("another game opened the bookmark: %v", err)
	}
}

func TestThePastWritesNoFiles(t *testing.T) {
	line := start(t, roomy)
	line.Step(press(hosttest.KeySave), &console.Output{})
	idle(line, 5)
	if len(line.Disk().TakeWritten()) != 1 {
		t.Fatal("a live save is not marked as written")
	}
	must.Pass(t, line.Seek(4))
	if written := line.Disk().TakeWritten(); len(written) > 0 {
		t.Errorf("a seek wrote %q", written)
	}
}

func TestMirrorSwapsFilesOnAFullDisk(t *testing.T) {
	big := make([]byte, console.DiskCapacity-1)
	line, err := New(toy, Setup{Files: map[string][]byte{"a": {1}, "b": big, "c": nil}}, roomy)
	must.Pass(t, err)
	want := map[string][]byte{"a": big, "b": {1}}
	line.Step(console.Input{}, &console.Output{}, line.Mirror(want)...)
	if _, err := line.Status(); err != nil || len(line.Mirror(want)) > 0 || !slices.Equal(line.Disk().Names(), slices.Sorted(maps.Keys(want))) {
		t.Errorf("the disk holds %q, with error %v", line.Disk().Names(), err)
	}
}

func TestMemoryStaysWithinTheLimits(t *testing.T) {
	for name, c := range map[string]struct {
		limits             Limits
		minReach, maxReach int
	}{
		"time":     {Limits{Seconds: 10, Bytes: 1 << 20}, 600, 600 + 2*snapshotInterval},
		"thinning": {Limits{Seconds: 60, Bytes: 6000}, 3600, 3600 + 2*maxGap},
		"dropping": {Limits{Seconds: 60, Bytes: 1000}, maxGap, 1800},
	} {
		line := start(t, c.limits)
		for i := range 10_000 {
			line.Step(console.Input{Pointer: console.Pointer{X: int16(i)}}, &console.Output{})
		}
		reach := line.Last() - line.First()
		if reach < c.minReach || reach > c.maxReach || line.snapshots.bytes > c.limits.Bytes || len(line.log.runs) > reach {
			t.Errorf("%s: reach %d frames with %d bytes and %d runs", name, reach, line.snapshots.bytes, len(line.log.runs))
		}
	}
}

func TestARunForItsRecordingTakesNoSnapshots(t *testing.T) {
	line := start(t, LogOnly())
	idle(line, 10*snapshotInterval)
	recording, err := line.Recording()
	if must.Pass(t, err); recording.Frames() != line.Frame() || line.snapshots.last() != 0 {
		t.Errorf("%d frames are recorded, with a snapshot at %d", recording.Frames(), line.snapshots.last())
	}
}

func TestDeltaRoundTrip(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		base := rapid.SliceOfN(rapid.ByteRange(0, 2), 0, 600).Draw(t, "base")
		state := slices.Clone(base)
		for range rapid.IntRange(0, 4).Draw(t, "edits") {
			from := rapid.IntRange(0, len(state)).Draw(t, "from")
			to := rapid.IntRange(from, min(from+40, len(state))).Draw(t, "to")
			state = slices.Replace(state, from, to, rapid.SliceOfN(rapid.Byte(), 0, 40).Draw(t, "new")...)
		}
		d := differ{base: base}
		if got := d.patch(nil, d.diff(nil, state)); !bytes.Equal(got, state) {
			t.Fatalf("got %v, want %v", got, state)
		}
	})
}

func TestDeltaFindsShiftedData(t *testing.T) {
	var random console.Random
	base := make([]byte, 100_000)
	for i := range base {
		base[i] = byte(random.Uint64())
	}
	d := differ{base: base}
	if delta := d.diff(nil, slices.Insert(slices.Clone(base), 5000, 1, 2, 3)); len(delta) > 32 {
		t.Errorf("three new bytes cost %d", len(delta))
	}
}

func TestALongLogIsGivenUp(t *testing.T) {
	line := start(t, Limits{Seconds: 1, Bytes: 8 << 20, KeepLog: true, LogChanges: 200})
	for frame := range 2000 {
		if _, err := line.Take(); frame == 100 && err != nil {
			t.Fatalf("a short run has no take: %v", err)
		}
		line.Step(console.Input{Pointer: console.Pointer{X: int16(frame)}}, &console.Output{})
	}
	if _, err := line.Take(); err == nil || len(line.log.runs) > 200 {
		t.Errorf("a long run keeps %d changes, and its take gives %v", len(line.log.runs), err)
	}
	must.Pass(t, line.Seek(line.First()))
}
