package arena

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"phosphor/internal/diag"
	"phosphor/internal/machine/snakes/ladder"
)

// format is the version of the buckets below and of the JSON in them.
const format = 1

// bucket is a typed view of one of the database's.
type bucket[Value any] string

var (
	settings = bucket[int]("arena")
	accounts = bucket[account]("accounts") // by folded name
	sessions = bucket[session]("sessions") // by the token's hash
	snakes   = bucket[upload]("snakes")    // by number; a replaced snake gets a new one
	matches  = bucket[match]("matches")    // by the two snakes' numbers
	fights   = bucket[summary]("fights")   // by number
	replays  = bucket[replay]("replays")   // by the fight's number
)

var formatKey = []byte("format")

func (b bucket[Value]) in(tx *bbolt.Tx) *bbolt.Bucket { return tx.Bucket([]byte(b)) }

func (b bucket[Value]) get(tx *bbolt.Tx, key []byte) (value Value, found bool, err error) {
	data := b.in(tx).Get(key)
	if data == nil {
		return value, false, nil
	}
	err = json.Unmarshal(data, &value)
	return value, true, err
}

func (b bucket[Value]) put(tx *bbolt.Tx, key []byte, value Value) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return b.in(tx).Put(key, data)
}

// each visits the values in the order of their keys.
func (b bucket[Value]) each(tx *bbolt.Tx, visit func(key []byte, value Value) error) error {
	return b.in(tx).ForEach(func(key, data []byte) error {
		var value Value
		if err := json.Unmarshal(data, &value); err != nil {
			return err
		}
		return visit(key, value)
	})
}

// deleteIf also deletes the same keys from companions, without reading those.
func (b bucket[Value]) deleteIf(tx *bbolt.Tx, unwanted func(Value) bool, companions ...*bbolt.Bucket) error {
	var keys [][]byte
	err := b.each(tx, func(key []byte, value Value) error {
		if unwanted(value) {
			keys = append(keys, key)
		}
		return nil
	})
	for _, from := range append(companions, b.in(tx)) {
		for _, key := range keys {
			err = errors.Join(err, from.Delete(key))
		}
	}
	return err
}

// keyOf sorts as the numbers do.
func keyOf(numbers ...uint64) (key []byte) {
	for _, n := range numbers {
		key = binary.BigEndian.AppendUint64(key, n)
	}
	return key
}

func openDatabase(path string) (*bbolt.DB, error) {
	_, before := os.Lstat(path)
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: time.Second})
	if _, isAboutPath := errors.AsType[*fs.PathError](err); isAboutPath {
		if errors.Is(before, fs.ErrNotExist) {
			_ = os.Remove(path) // a full disk has left part of a header, which could never be opened
		}
		return nil, diag.InFile(path, err)
	} else if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, diag.InFile(path, errors.New("another arena is using the file"))
	} else if err != nil {
		return nil, diag.InFile(path, fmt.Errorf("%w (%w)", errNotAnArena, err))
	}
	if err := db.Update(prepare); err != nil {
		return nil, errors.Join(diag.InFile(path, err), db.Close())
	}
	return db, nil
}

var errNotAnArena = errors.New("the file is not an arena's data")

// prepare checks a database's format, or fills a new one with the bundled snakes.
func prepare(tx *bbolt.Tx) error {
	if settings.in(tx) != nil {
		version, _, err := settings.get(tx, formatKey)
		if err == nil && version != format {
			err = fmt.Errorf("the arena's data has format %d, and needs a newer Phosphor", version)
		}
		return err
	}
	if name, _ := tx.Cursor().First(); name != nil {
		return errNotAnArena
	}
	for _, name := range []string{string(settings), string(accounts), string(sessions), string(snakes), string(matches), string(fights), string(replays)} {
		if _, err := tx.CreateBucket([]byte(name)); err != nil {
			return err
		}
	}
	var house []*entry
	for _, snake := range ladder.Snakes() {
		e := newEntry(houseName, snake)
		if err := e.store(tx, ladder.Text(snake.Name)); err != nil {
			return err
		}
		house = append(house, e)
	}
	// So that the first visitor has something to watch.
	opening := record(house[len(house)-4:])
	return errors.Join(opening.store(tx), settings.put(tx, formatKey, format))
}
