package logic

import (
	"bytes"
	"fmt"
	"strconv"
	"unicode/utf8"

	"phosphor/internal/console/font"
)

// AppendEscaped appends a game's text as it stands between the quotes of a
// string: in UTF-8, with \n, \", \\ and, for what an editor would not show, \xNN.
// [Unescape] gives the same bytes back.
func AppendEscaped(dst, text []byte, page *font.CodePage) []byte {
	const hexDigits = "0123456789ABCDEF"
	for _, b := range text {
		switch {
		case b == '"' || b == '\\':
			dst = append(dst, '\\', b)
		case b >= ' ' && b <= '~':
			dst = append(dst, b)
		case b == '\n':
			dst = append(dst, `\n`...)
		case Visible(b):
			dst = utf8.AppendRune(dst, page.Rune(b))
		default:
			dst = append(dst, '\\', 'x', hexDigits[b>>4], hexDigits[b&15])
		}
	}
	return dst
}

// Visible says whether a byte can stand in source text as its character. The
// control codes cannot, nor can 0xFF, which looks like a space.
func Visible(b byte) bool { return b >= ' ' && b != 0x7F && b != 0xFF }

// LineSize says how much of a text to put on one line of source, which has room
// for width characters. A text that does not fit breaks after its first run of
// newlines, or else after a space. A longer word stays whole.
func LineSize(text []byte, width int) int {
	if len(text) <= width {
		return len(text)
	}
	if at := bytes.IndexByte(text[:width], '\n'); at >= 0 {
		return len(text) - len(bytes.TrimLeft(text[at:], "\n"))
	}
	if at := bytes.LastIndexByte(text[:width], ' '); at >= 0 {
		return at + 1
	}
	if at := bytes.IndexAny(text, " \n"); at >= 0 {
		return at + 1
	}
	return len(text)
}

// TextError is a fault in the text of a string.
type TextError struct {
	// Index and Length count the characters before the fault and in it.
	Index, Length int
	Text, Hint    string
}

func (e *TextError) Error() string { return e.Text }

// Unescape turns what stands between the quotes of a string into the game's
// bytes, which are never nil. An error is a [*TextError].
func Unescape(source string, page *font.CodePage) ([]byte, error) {
	text := make([]byte, 0, len(source))
	for at := 0; at < len(source); {
		b, size := source[at], 1
		var fault *TextError
		switch {
		case b == '\\':
			b, size, fault = ReadEscape(source[at:])
		case b >= utf8.RuneSelf:
			var r rune
			r, size = utf8.DecodeRuneInString(source[at:])
			b, fault = EncodeRune(r, page)
		}
		if fault != nil {
			fault.Index = utf8.RuneCountInString(source[:at])
			return nil, fault
		}
		text = append(text, b)
		at += size
	}
	return text, nil
}

// EncodeRune finds a character's byte, or says why it has none.
func EncodeRune(r rune, page *font.CodePage) (byte, *TextError) {
	if b, ok := page.Byte(r); ok {
		return b, nil
	}
	return 0, &TextError{
		Length: 1,
		Text:   fmt.Sprintf("the game's code page has no %q (%U)", r, r),
		Hint:   "use another character, or another code page: 437 is Western and 866 is Cyrillic",
	}
}

// ReadEscape reads the escape that source starts with. After a fault, its size is 0.
func ReadEscape(source string) (b byte, size int, fault *TextError) {
	const hexSize = len(`\xNN`)
	switch letter, _ := utf8.DecodeRuneInString(source[1:]); letter {
	case 'n':
		return '\n', 2, nil
	case '"', '\\':
		return byte(letter), 2, nil
	case 'x':
		if len(source) >= hexSize {
			if value, err := strconv.ParseUint(source[2:hexSize], 16, 8); err == nil {
				return byte(value), hexSize, nil
			}
		}
		return 0, 0, &TextError{Length: 2, Text: `\x needs two hex digits`, Hint: `write, for example, \x1B`}
	}
	return 0, 0, &TextError{Length: 2, Text: "unknown escape", Hint: `the escapes are \n, \", \xNN, and \\ for a backslash`}
}
