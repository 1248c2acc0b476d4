package syntax

import (
	"strings"
	"unicode/utf8"
)

// TokenKind is a class of token.
type TokenKind uint8

// The kinds of token.
const (
	EndOfLine TokenKind = iota
	NumberToken
	StringToken
	// NameToken is a variable's name, and WordToken a keyword or, in ak, any word with no suffix.
	NameToken
	WordToken
	SymbolToken
	// RemarkToken is REM and the rest of its line, and DataToken DATA and its items.
	RemarkToken
	DataToken
)

// Token is a piece of a line.
type Token struct {
	Span
	Kind TokenKind
	// Text is a word in capitals, a name or a number as the dialect reads it, or a symbol.
	Text string
}

func (t *Token) isWordOrSymbol() bool { return t.Kind == WordToken || t.Kind == SymbolToken }

// quotedLength measures the string that opens a text. The line's end closes it too.
func quotedLength(text string) int {
	if end := strings.IndexByte(text[1:], '"'); end >= 0 {
		return end + 2
	}
	return len(text)
}

// WithPlainSpaces replaces the no-break spaces outside strings, which a listing copied from a web page has.
func WithPlainSpaces(text string) string {
	const noBreakSpace = '\u00A0'
	if !strings.ContainsRune(text, noBreakSpace) {
		return text
	}
	quoted := false
	return strings.Map(func(r rune) rune {
		if quoted = quoted != (r == '"') && r != '\n'; r == noBreakSpace && !quoted {
			return ' '
		}
		return r
	}, text)
}

// ItemsLength measures a text up to its first colon outside quotes.
func ItemsLength(text string) int {
	n := 0
	for n < len(text) && text[n] != ':' {
		if text[n] == '"' {
			n += quotedLength(text[n:])
		} else {
			n++
		}
	}
	return n
}

// AppendTokens appends the tokens of a stretch of one line, the last of which is [EndOfLine].
func (f *File) AppendTokens(tokens []Token, within Span) []Token {
	for at := within.Start; ; {
		at += spaceClass.span(f.Text[at:within.End])
		kind, text, length := f.scan(f.Text[at:within.End])
		tokens = append(tokens, Token{})
		token := &tokens[len(tokens)-1] // one that was built elsewhere would be slow to copy
		token.Start, token.End, token.Kind, token.Text = at, at+length, kind, text
		if at += length; kind == EndOfLine {
			return tokens
		}
	}
}

func (f *File) scan(rest string) (kind TokenKind, text string, length int) {
	switch {
	case rest == "":
		return EndOfLine, "", 0
	case rest[0] == '"':
		length = quotedLength(rest)
		return StringToken, rest[:length], length
	case rest[0] == '?':
		return WordToken, "PRINT", 1
	case !(letterClass | digitClass | pointClass).starts(rest):
	case f.Dialect == C128:
		kind, text, length = f.scanCommodore(rest)
	default:
		kind, text, length = scanAK(rest)
	}
	switch {
	case length == 0:
		return scanSymbol(rest)
	case kind == WordToken && text == "REM":
		return RemarkToken, text, len(rest)
	case kind == WordToken && text == "DATA":
		return DataToken, text, ItemsLength(rest)
	}
	return kind, text, length
}

func scanSymbol(rest string) (kind TokenKind, text string, length int) {
	if spelled := "{pi}"; rest[0] == spelled[0] && strings.EqualFold(rest[:min(len(rest), len(spelled))], spelled) {
		return SymbolToken, "π", len(spelled)
	}
	symbol, length := utf8.DecodeRuneInString(rest)
	if symbol == '↑' {
		return SymbolToken, "^", length
	}
	return SymbolToken, rest[:length], length
}

// scanAK reads a word or a number, whole.
func scanAK(rest string) (kind TokenKind, text string, length int) {
	switch n := wordClass.span(rest); {
	case letterClass.starts(rest) && n < len(rest) && (rest[n] == '#' || suffixClass.has(rest[n])):
		return NameToken, rest[:n+1], n + 1
	case letterClass.starts(rest):
		return WordToken, strings.ToUpper(rest[:n]), n
	case n > 2 && rest[0] == '0' && rest[1]|caseBit == 'x':
		return NumberToken, rest[:n], n
	}
	length = decimalLength(rest)
	return NumberToken, rest[:length], length
}

func decimalLength(text string) int {
	rest := digitClass.skip(strings.TrimPrefix(digitClass.skip(text), "."))
	if len(rest) == len(text) || text[:len(text)-len(rest)] == "." {
		return 0
	}
	if len(rest) > 1 && exponentClass.starts(rest) {
		exponent := rest[1:]
		if signClass.starts(exponent) {
			exponent = exponent[1:]
		}
		if digitClass.starts(exponent) {
			rest = digitClass.skip(exponent)
		}
	}
	return len(text) - len(rest)
}

// scanCommodore finds keywords anywhere, and passes over spaces in names and numbers.
func (f *File) scanCommodore(rest string) (kind TokenKind, text string, length int) {
	if word := f.keywords.prefixOf(rest); word != "" {
		return WordToken, word, len(word)
	}
	r := spacedReader{text: rest, keywords: f.keywords}
	if letterClass.starts(rest) {
		r.takeAll(letterClass | digitClass)
		name := r.taken()
		if name = name[:min(len(name), 2)]; r.take(suffixClass) {
			name += rest[r.length-1 : r.length]
		}
		return NameToken, strings.ToUpper(name), r.length
	}
	if r.takeAll(digitClass); r.take(pointClass) {
		r.takeAll(digitClass)
	}
	if r.length > 0 && r.take(exponentClass) {
		r.take(signClass)
		r.takeAll(digitClass)
	}
	return NumberToken, r.taken(), r.length
}

// spacedReader reads the start of a text as a Commodore does, to which spaces mean nothing.
type spacedReader struct {
	text     string
	length   int
	keywords *keywordSet
	// spaced says that spaces have been passed over.
	spaced bool
}

// take moves on if the next character is of a class, and starts no keyword.
func (r *spacedReader) take(wanted class) bool {
	at := r.length + spaceClass.span(r.text[r.length:])
	if !wanted.starts(r.text[at:]) || r.keywords.prefixOf(r.text[at:]) != "" {
		return false
	}
	r.length, r.spaced = at+1, r.spaced || at > r.length
	return true
}

func (r *spacedReader) takeAll(wanted class) {
	for more := true; more; {
		more = r.take(wanted)
	}
}

func (r *spacedReader) taken() string {
	if !r.spaced {
		return r.text[:r.length]
	}
	return strings.ReplaceAll(strings.ReplaceAll(r.text[:r.length], " ", ""), "\t", "")
}

// VariableName gives a text as the dialect reads it, if it is one variable's name.
func VariableName(text string, dialect Dialect) (name string, ok bool) {
	file := File{Dialect: dialect, keywords: &keywordSet{}}
	kind, name, length := file.scan(text)
	return name, kind == NameToken && length == len(text)
}
