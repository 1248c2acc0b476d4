package notation

import (
	"unicode/utf8"

	"phosphor/internal/console/font"
	"phosphor/internal/machine/agi/logic"
)

// quoted reads text in double quotes, and gives it in the code page.
func (s *scanner) quoted(page *font.CodePage) ([]byte, bool) {
	if !s.more() || s.line[s.at] != '"' {
		s.word()
		s.expected("text in double quotes", "")
		return nil, false
	}
	opening, errors := s.at, len(s.errors)
	text := []byte{}
	for s.at++; s.at < len(s.line); {
		switch s.line[s.at] {
		case '"':
			s.start, s.at = opening, s.at+1
			return text, len(s.errors) == errors
		case '\\':
			text = append(text, s.escape())
		default:
			text = append(text, s.character(page))
		}
	}
	s.start = opening
	s.fail(`end it with " on the same line; \n breaks a line`, "the text has no closing quote")
	return nil, false
}

// character reads one character, and gives its byte.
func (s *scanner) character(page *font.CodePage) byte {
	r, size := utf8.DecodeRuneInString(s.line[s.at:])
	b, fault := logic.EncodeRune(r, page)
	if r == utf8.RuneError {
		fault = &logic.TextError{Text: "this is not a UTF-8 character", Hint: "save the file as UTF-8"}
	}
	return s.take(b, size, fault)
}

func (s *scanner) escape() byte {
	b, size, fault := logic.ReadEscape(s.line[s.at:])
	if fault != nil {
		size = min(fault.Length, len(s.line)-s.at)
	}
	return s.take(b, size, fault)
}

// take moves past what stands for one byte of a text.
func (s *scanner) take(b byte, size int, fault *logic.TextError) byte {
	if s.start, s.at = s.at, s.at+size; fault != nil {
		s.fail(fault.Hint, "%s", fault.Text)
	} else if b == 0 {
		s.fail(`write \x01 to \xFF`, "a zero byte would end the text")
	}
	return b
}

func isInvisible(b byte) bool { return !logic.Visible(b) }

func appendQuoted(out, text []byte, page *font.CodePage) []byte {
	return append(logic.AppendEscaped(append(out, '"'), text, page), '"')
}
