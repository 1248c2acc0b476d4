package timeline

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"slices"

	"github.com/klauspost/compress/snappy"

	"phosphor/internal/console"
)

// A recording file is the magic, the format's version, a CRC-32 of the rest,
// and one Snappy block that holds what [Recording.visit] lists.
const (
	magic      = "Phosphor recording\x1a"
	headerSize = len(magic) + 2 + 4
	// formatVersion rises when Recording.visit or world.visit changes.
	formatVersion = 2
)

// The limits of a recording.
const (
	// MaxRecordingSize bounds a recording's bytes, both packed and unpacked.
	MaxRecordingSize = 32 << 20

	maxFrames  = 1 << 26 // twelve days at 60 a second
	maxRuns    = 1 << 21 // nine hours of a pointer that never rests
	maxEntries = 1 << 12 // options, files, or the keys or events of one frame
)

var (
	errNotRecording = errors.New("not a Phosphor recording")
	errDamaged      = errors.New("it is damaged")
	errNewer        = errors.New("it was made by a newer release of Phosphor")
	errTooLarge     = errors.New("it is too large")
)

func tooLarge() error {
	return fmt.Errorf("%w: a recording holds up to %d MB, %d frames and %d changes of input",
		errTooLarge, MaxRecordingSize>>20, maxFrames, maxRuns)
}

// Recording is a run that can be played again: where it started, and every
// event and input since.
type Recording struct {
	Setup
	// Digest identifies the game.
	Digest string

	// state is loaded after boot. It is empty if the run began at boot.
	state        []byte
	stateVersion int
	// assisted says that the state was reached by going back, and has not been told.
	assisted bool

	log log

	endHash    [sha256.Size]byte
	endVersion int
}

// Frames is the recording's length.
func (r *Recording) Frames() int { return r.log.frames }

// Encode returns the content of a recording file.
func (r *Recording) Encode() ([]byte, error) {
	if r.log.frames > maxFrames || len(r.log.runs) > maxRuns || len(r.state) > MaxRecordingSize {
		return nil, tooLarge()
	}
	content := console.Save(make([]byte, 0, len(r.state)+1024), formatVersion, r.visit)
	block := snappy.Encode(nil, content)
	if max(len(content), headerSize+len(block)) > MaxRecordingSize {
		return nil, tooLarge()
	}
	file := binary.LittleEndian.AppendUint16([]byte(magic), formatVersion)
	file = binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(block))
	return append(file, block...), nil
}

// ReadRecording reads a recording file.
func ReadRecording(source io.Reader) (*Recording, error) {
	file, err := io.ReadAll(io.LimitReader(source, MaxRecordingSize+1))
	switch {
	case err != nil:
		return nil, err
	case !bytes.HasPrefix(file, []byte(magic)):
		return nil, errNotRecording
	case len(file) > MaxRecordingSize:
		return nil, tooLarge()
	case len(file) < headerSize:
		return nil, errDamaged
	}
	version := int(binary.LittleEndian.Uint16(file[len(magic):]))
	checksum, block := binary.LittleEndian.Uint32(file[len(magic)+2:]), file[headerSize:]
	if version > formatVersion {
		return nil, errNewer
	}
	size, err := snappy.DecodedLen(block)
	if err != nil || version == 0 || checksum != crc32.ChecksumIEEE(block) {
		return nil, errDamaged
	}
	if size > MaxRecordingSize {
		return nil, tooLarge()
	}
	content, err := snappy.Decode(nil, block)
	if err != nil {
		return nil, errDamaged
	}
	var recording Recording
	if err := console.Load(content, version, recording.visit); err != nil {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return &recording, nil
}

func (r *Recording) visit(c *console.Codec) {
	c.String(&r.Digest)
	console.Int(c, &r.Seed)
	visitMap(c, &r.Options, c.String)
	visitMap(c, &r.Files, c.Blob)
	console.Int(c, &r.stateVersion, &r.endVersion)
	c.Blob(&r.state)
	visitAssisted(c, &r.assisted)
	c.Bytes(r.endHash[:])
	r.log.visit(c)
}

func (l *log) visit(c *console.Codec) {
	console.Int(c, &l.frames)
	c.Require(l.frames >= 0 && l.frames <= maxFrames, "length")
	previous := -1
	visitList(c, &l.runs, maxRuns, func(r *run) {
		distance := r.start - previous
		console.Int(c, &distance)
		c.Require(distance > 0 && distance < l.frames-previous, "frame number")
		previous += distance
		if c.Loading() {
			r.start = previous
		}
		visitKeys(c, &r.input.Keys, maxEntries)
		console.Int(c, &r.input.Pads[0], &r.input.Pads[1])
		console.Int(c, &r.input.Pointer.X, &r.input.Pointer.Y)
		console.Int(c, &r.input.Pointer.Buttons)
		visitAssisted(c, &r.input.Assisted)
		visitList(c, &r.events, maxEntries, func(event *Event) { event.visit(c) })
	})
	c.Require(l.frames == 0 || len(l.runs) > 0 && l.runs[0].start == 0, "first frame")
}

func visitAssisted(c *console.Codec, assisted *bool) {
	if c.Version() >= 2 {
		c.Bool(assisted)
	}
}

func visitKeys(c *console.Codec, keys *[]console.KeyEvent, limit int) {
	visitList(c, keys, limit, func(key *console.KeyEvent) {
		console.Int(c, &key.Key)
		console.Int(c, &key.Mods)
		console.Int(c, &key.Action)
		c.Require(key.Key >= 0 && key.Action <= console.Release, "key")
	})
}

// visitList is [console.Slice] with a limit. It allocates an element only when
// the one before has loaded, so a false count costs nothing.
func visitList[T any](c *console.Codec, list *[]T, limit int, visit func(*T)) {
	count := len(*list)
	console.Int(c, &count)
	c.Require(count >= 0 && count <= limit, "count")
	if c.Loading() {
		for *list = nil; len(*list) < count && c.Loading(); {
			*list = append(*list, *new(T))
			visit(&(*list)[len(*list)-1])
		}
		return
	}
	for i := range *list {
		visit(&(*list)[i])
	}
}

func visitMap[T any](c *console.Codec, entries *map[string]T, visit func(*T)) {
	names := slices.Sorted(maps.Keys(*entries))
	visitList(c, &names, maxEntries, c.String)
	if c.Loading() {
		*entries = make(map[string]T, len(names))
	}
	for _, name := range names {
		value := (*entries)[name]
		visit(&value)
		if c.Loading() {
			(*entries)[name] = value
		}
	}
}
