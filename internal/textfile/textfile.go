// Package textfile reads text as people's editors save it, finds places in it, and
// saves it in the same manner. It also reads any file up to a limit.
package textfile

import (
	"bytes"
	"io"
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
	return WithLineFeeds(strings.TrimSuffix(string(norm.NFC.Bytes(data)), dosEnd)), nil
}
