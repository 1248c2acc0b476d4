package midi

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"phosphor/internal/textfile"
)

// MaxFileSize limits a MIDI file. The notes that fit in a sound take a tenth of it.
const MaxFileSize = 2 << 20

// The kinds of event: the top four bits of a status, and two of the meta events.
const (
	noteOff       = 0x80
	noteOn        = 0x90
	controlChange = 0xB0
	programChange = 0xC0
	pressure      = 0xD0
	pitchBend     = 0xE0
	system        = 0xF0
	meta          = 0xFF

	endOfTrack = 0x2F
	setTempo   = 0x51
)

type event struct {
	pulse         int64
	kind, channel byte
	a, b          byte
	tempo         int // microseconds a beat
}

// readEvents gives the events of all tracks in the order of time, and the file's
// unit of time. The library's reader is no use here: a damaged file makes it
// panic, or allocate whatever length the file claims.
func readEvents(data []byte) (events []event, division uint16, err error) {
	const chunkHeaderSize, fileHeaderSize = 8, 14
	switch {
	case len(data) > MaxFileSize:
		return nil, 0, textfile.TooLarge(MaxFileSize)
	case len(data) < fileHeaderSize || !bytes.HasPrefix(data, []byte("MThd")):
		return nil, 0, errors.New(`not a MIDI file: it does not start with an "MThd" header`)
	}
	format, tracks, division := binary.BigEndian.Uint16(data[8:]), binary.BigEndian.Uint16(data[10:]), binary.BigEndian.Uint16(data[12:])
	if format > 1 && tracks > 1 {
		return nil, 0, fmt.Errorf("the file has format %d; save it as format 0 or 1", format)
	}
	for at := 0; tracks > 0; {
		start := at + chunkHeaderSize
		if start > len(data) || int64(binary.BigEndian.Uint32(data[at+4:])) > int64(len(data)-start) {
			return nil, 0, fmt.Errorf("byte %d: the file ends before its tracks do", at)
		}
		end := start + int(binary.BigEndian.Uint32(data[at+4:]))
		if string(data[at:at+4]) == "MTrk" {
			tracks--
			r := trackReader{data: data[:end], at: start}
			if events = r.appendEvents(events); r.err != nil {
				return nil, 0, r.err
			}
		}
		at = end
	}
	slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(a.pulse, b.pulse) })
	return events, division, nil
}

// trackReader keeps its first error, and reads zeros after it.
type trackReader struct {
	data []byte
	at   int
	err  error
}

func (r *trackReader) fail(text string) {
	r.err = cmp.Or(r.err, fmt.Errorf("byte %d: %s", r.at, text))
	r.at = len(r.data)
}

func (r *trackReader) bytes(count int) []byte {
	if count > len(r.data)-r.at {
		r.fail("the track ends inside an event")
		return []byte{0}
	}
	r.at += count
	return r.data[r.at-count : r.at]
}

func (r *trackReader) byte() byte { return r.bytes(1)[0] }

// quantity reads a number of up to four bytes, with seven bits in each.
func (r *trackReader) quantity() (n int) {
	for range 4 {
		b := r.byte()
		if n = n<<7 | int(b&0x7F); b < 0x80 {
			return n
		}
	}
	r.fail("a number takes more than four bytes")
	return 0
}

func (r *trackReader) appendEvents(events []event) []event {
	var (
		pulse   int64
		running byte // the status of an event that leaves its own out
	)
	for r.at < len(r.data) {
		pulse += int64(r.quantity())
		switch first := r.byte(); {
		case first == meta:
			kind := r.byte()
			switch body := r.bytes(r.quantity()); {
			case kind == endOfTrack:
				r.at = len(r.data)
			case kind == setTempo && len(body) == 3:
				events = append(events, event{pulse: pulse, kind: setTempo, tempo: int(body[0])<<16 | int(body[1])<<8 | int(body[2])})
			}
		case first >= system:
			r.bytes(r.quantity())
		case first < noteOff && running == 0:
			r.fail("an event has no status")
		default:
			if first >= noteOff {
				running, first = first, r.byte()
			}
			e := event{pulse: pulse, kind: running & 0xF0, channel: running & 0x0F, a: first & 0x7F}
			if e.kind != programChange && e.kind != pressure {
				e.b = r.byte() & 0x7F
			}
			events = append(events, e)
		}
	}
	if running == 0 {
		return events // the length of a track of titles and tempos is not the music's
	}
	return append(events, event{pulse: pulse, kind: endOfTrack})
}
