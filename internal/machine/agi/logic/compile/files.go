package compile

import (
	"bytes"
	"errors"
	"io/fs"
	"sync"
	"unicode/utf8"

	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/logic/syntax"
	"phosphor/internal/textfile"
)

// MaxSourceSize is the most text that one logic may have, with all its includes.
const MaxSourceSize = 8 << 20

// files reads and parses each included file once, for all logics.
type files struct {
	game  *Game
	cache *Cache

	mutex    sync.Mutex
	requests map[request]answer
	byName   map[string]*syntax.File
}

type request struct{ from, path string }

type answer struct {
	file *syntax.File
	err  error
}

func (f *files) include(from, path string) (*syntax.File, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if known, ok := f.requests[request{from, path}]; ok {
		return known.file, known.err
	}
	if f.requests == nil {
		f.requests, f.byName = map[request]answer{}, map[string]*syntax.File{}
	}
	found := answer{err: fs.ErrNotExist}
	if f.game.Include != nil {
		var source Source
		if source, found.err = f.game.Include(from, path); found.err == nil {
			if f.byName[source.Name] == nil {
				f.byName[source.Name] = f.parse(source)
			}
			found.file = f.byName[source.Name]
		}
	}
	f.requests[request{from, path}] = found
	return found.file, found.err
}

func (f *files) parse(source Source) *syntax.File {
	if last, ok := f.cache.sources.Load(source.Name); ok && bytes.Equal(last.(*parsed).data, source.Data) {
		return last.(*parsed).file
	}
	file := f.read(source)
	f.cache.sources.Store(source.Name, &parsed{data: source.Data, file: file})
	return file
}

// read gives a file that cannot be read as an empty one with an error.
func (f *files) read(source Source) *syntax.File {
	data := source.Data
	if len(data) <= MaxSourceSize && f.inCodePage(data) {
		data = f.toUTF8(data)
	}
	text, err := textfile.Decode(source.Name, data, MaxSourceSize)
	file := syntax.Parse(source.Name, text, f.game.Dialect)
	if err != nil {
		file.Errors, file.Incomplete = diag.Messages(err), true
	}
	return file
}

func (f *files) inCodePage(data []byte) bool {
	switch encoding := f.game.Dialect.Rules().Encoding; {
	case encoding == syntax.UTF8 || textfile.HasByteOrderMark(data):
		return false
	case encoding == syntax.ByRelease:
		return !utf8.Valid(data)
	}
	return true
}

func (f *files) toUTF8(data []byte) []byte {
	text := make([]byte, 0, len(data))
	for _, b := range data {
		if b < utf8.RuneSelf {
			text = append(text, b)
		} else {
			text = utf8.AppendRune(text, f.game.Page.Rune(b))
		}
	}
	return text
}

// reason is why a file could not be included, without the path that the message has.
func reason(err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		return "there is no such file"
	}
	return diag.Cause(err).Error()
}
