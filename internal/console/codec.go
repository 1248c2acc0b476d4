package console

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// Codec saves or loads state through one list of fields, so that the two
// cannot drift apart. A State method hands it a pointer to each field in turn.
// A save writes to no field. After the first error a load gives only zeros, empty slices or what a field held.
type Codec struct {
	data    []byte // what has been saved so far, or what is left to load
	loading bool
	version int
	err     error
}

var errStateCut = errors.New("the state is cut short")

// Save appends to buffer all that state visits. version is the version of the
// layout that the caller writes today.
func Save(buffer []byte, version int, state func(*Codec)) []byte {
	c := Codec{data: buffer, version: version}
	state(&c)
	return c.data
}

// Load gives state the data that [Save] made under the given version. After an
// error the visited fields hold a mix of old and new values.
func Load(data []byte, version int, state func(*Codec)) error {
	c := Codec{data: data, loading: true, version: version}
	state(&c)
	if c.err == nil && len(c.data) > 0 {
		return fmt.Errorf("the state has %d bytes too many", len(c.data))
	}
	return c.err
}

// Loading reports whether fields are being overwritten, with no error so far.
// State methods use it to rebuild what they derive from the fields.
func (c *Codec) Loading() bool { return c.loading && c.err == nil }

// Version is the layout of the data, which on loading may be an older one.
func (c *Codec) Version() int { return c.version }

// Require fails a load whose fields break an invariant, named by what.
func (c *Codec) Require(ok bool, what string) {
	if !ok && c.Loading() {
		c.data, c.err = nil, fmt.Errorf("the state has a bad %s", what)
	}
}

// Bytes visits a field of fixed length.
func (c *Codec) Bytes(field []byte) {
	if c.loading {
		copy(field, c.take(len(field)))
	} else {
		c.data = append(c.data, field...)
	}
}

// Blob visits a field of varying length. Loading never writes into the old slice.
func (c *Codec) Blob(field *[]byte) {
	if n := c.length(len(*field)); c.loading {
		*field = slices.Clone(c.take(n))
	} else {
		c.data = append(c.data, *field...)
	}
}

// String visits a string.
func (c *Codec) String(field *string) {
	if n := c.length(len(*field)); c.loading {
		*field = string(c.take(n))
	} else {
		c.data = append(c.data, *field...)
	}
}

// Bool visits truth values.
func (c *Codec) Bool(fields ...*bool) {
	for _, field := range fields {
		var stored [1]byte
		if *field {
			stored[0] = 1
		}
		if c.Bytes(stored[:]); c.loading {
			*field = stored[0] != 0
		}
	}
}

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// Int visits integers of one type. The stored form is the same for every type,
// so a field can be widened without a new version.
func Int[T integer](c *Codec, fields ...*T) {
	for _, field := range fields {
		if !c.loading {
			c.data = binary.AppendVarint(c.data, int64(*field))
			continue
		}
		value, size := binary.Varint(c.data)
		if size <= 0 {
			c.cut()
			return
		}
		c.data = c.data[size:]
		if c.Require(int64(T(value)) == value, "number"); c.Loading() {
			*field = T(value)
		}
	}
}

// Slice visits a slice's length and then each element. An element must take at
// least one byte, which bounds what damaged data can allocate.
func Slice[T any](c *Codec, field *[]T, visit func(*T)) {
	if n := c.length(len(*field)); c.loading {
		*field = make([]T, n)
	}
	for i := range *field {
		visit(&(*field)[i])
	}
}

func (c *Codec) length(n int) int {
	Int(c, &n)
	if c.loading && (c.err != nil || n < 0 || n > len(c.data)) {
		c.cut()
		return 0
	}
	return n
}

func (c *Codec) take(n int) []byte {
	if c.err != nil || n > len(c.data) {
		c.cut()
		return nil
	}
	taken := c.data[:n]
	c.data = c.data[n:]
	return taken
}

func (c *Codec) cut() {
	c.data = nil
	if c.err == nil {
		c.err = errStateCut
	}
}
