package syntax

import (
	"slices"
	"strings"
)

// Dialect is one of the two sets of rules.
type Dialect uint8

// The dialects.
const (
	AK Dialect = iota
	C128
)

// DialectNames are the names that users know the dialects by.
var DialectNames = []string{AK: "ak", C128: "c128"}

func (d Dialect) String() string { return DialectNames[d] }

// DialectNamed finds a dialect, in any letter case.
func DialectNamed(name string) (_ Dialect, ok bool) {
	at := slices.Index(DialectNames, strings.ToLower(name))
	return Dialect(max(at, 0)), at >= 0
}

// Detect tells a program's dialect from its text.
func Detect(text string) Dialect {
	dialect := AK
	for line := range strings.Lines(text) {
		if isBlank(line) {
			continue
		}
		line = strings.ToUpper(strings.TrimSpace(line))
		body := digitClass.skip(line)
		if dialect == AK { // so this is the first line
			if stated, ok := statedDialect(body); ok {
				return stated
			}
		}
		if body == line || hasMarkOfAK(body) {
			return AK
		}
		dialect = C128
	}
	return dialect
}

// StatesDialect reports whether a line, without its number, is REM DIALECT and a name.
func StatesDialect(line string) bool {
	_, ok := statedDialect(strings.ToUpper(line))
	return ok
}

func statedDialect(line string) (_ Dialect, ok bool) {
	if words := strings.Fields(line); len(words) >= 3 && words[0] == "REM" && words[1] == "DIALECT" {
		return DialectNamed(words[2])
	}
	return AK, false
}

var (
	akFunctions = []string{"MID", "LEFT", "RIGHT", "CHR", "STR", "HEX", "MOD", "SHL", "SHR", "RAD"}
	// channelVerbs are followed by # in Commodore listings.
	channelVerbs = []string{"PRINT", "INPUT", "GET", "DOPEN", "DCLOSE", "APPEND", "RECORD"}
)

// hasMarkOfAK looks in a line, which is in capitals, for what no Commodore listing has.
func hasMarkOfAK(line string) bool {
	movesSprite := false
	for i, word := 0, 0; i < len(line); i++ {
		before, rest := line[word:i], line[i:]
		switch {
		case rest[0] == '"':
			i += quotedLength(rest) - 1
		case before == "" && isAKTarget(rest):
			return true
		case strings.HasPrefix(rest, "REM"):
			return false
		case strings.HasPrefix(rest, "DATA"):
			i += ItemsLength(rest) - 1
		case strings.HasPrefix(rest, "MOVSPR") || rest[0] == ':':
			movesSprite = rest[0] != ':'
		case strings.HasPrefix(rest, "=="),
			rest[0] == '(' && slices.Contains(akFunctions, before),
			before == "LABEL" && spaceClass.starts(rest) && letterClass.starts(strings.TrimSpace(rest)),
			rest[0] == '#' && letterClass.starts(before) && !movesSprite && !endsInChannelVerb(before):
			return true
		}
		if !(letterClass | digitClass).has(line[i]) {
			word = i + 1
		}
	}
	return false
}

// isAKTarget reports whether a text starts by assigning to an integer, as REMAINING# = 1 does.
func isAKTarget(text string) bool {
	rest, isInteger := strings.CutPrefix(wordClass.skip(text), "#")
	return isInteger && strings.HasPrefix(spaceClass.skip(rest), "=")
}

func endsInChannelVerb(word string) bool {
	return slices.ContainsFunc(channelVerbs, func(verb string) bool { return strings.HasSuffix(word, verb) })
}
