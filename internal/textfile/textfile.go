// Package textfile reads text as people's editors save it, and any file up to a limit.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"phosphor/internal/diag"
)

// dosEnd is the Ctrl+Z with which DOS editors end a file.
const dosEnd = "\x1a"

// Read returns the text of a file of at most limit bytes, as [Decode] gives it.
func Read(name string, file io.Reader, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err != nil {
		return "", err
	}
	return Decode(name, data, limit)
}

// Decode returns the text of a file's bytes, of which there may be at most limit;
// name is for messages. The text has no byte order mark, its lines end in "\n", and
// a letter with an accent is one character, as a key types it. Bytes that are not
// UTF-8 become U+FFFD, which a reader must refuse wherever it matters.
func Decode(name string, data []byte, limit int) (string, error) {
	if err := CheckSize(name, len(data), limit); err != nil {
		return "", err
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", diag.Errorf(diag.Place{File: name}, "the file is not UTF-8 text; save it as UTF-8")
	}
	if !utf8.Valid(data) { // far quicker than the repair, which most files do not need
		data = bytes.ToValidUTF8(data, []byte("\uFFFD"))
	}
	text := strings.TrimSuffix(string(norm.NFC.Bytes(data)), dosEnd)
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), nil
}

// ReadBytes returns a file of at most limit bytes as it is. An error gives only
// the cause, since it is the caller who knows the user's name for the file.
func ReadBytes(files fs.FS, name string, limit int) (_ []byte, err error) {
	defer func() {
		if failed, ok := errors.AsType[*fs.PathError](err); ok {
			err = failed.Err
		}
	}()
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if len(data) > limit {
		return nil, tooLarge(limit)
	}
	return data, err
}

// CheckSize refuses a file of more than limit bytes.
func CheckSize(name string, size, limit int) error {
	if size <= limit {
		return nil
	}
	return diag.Errorf(diag.Place{File: name}, "%v", tooLarge(limit))
}

func tooLarge(limit int) error {
	count, unit := limit>>20, "MB"
	if count == 0 {
		count, unit = limit>>10, "KB"
	}
	return fmt.Errorf("the file is larger than the limit of %d %s", count, unit)
}
