package syntax

import (
	"slices"
	"strings"
	"sync"
)

// Commodore's keywords in the order of their tokens. A dot stands for a token that has none.
const (
	// basic2Tokens start at 0x80.
	basic2Tokens = `END FOR NEXT DATA INPUT# INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM
		STOP ON WAIT LOAD SAVE VERIFY DEF POKE PRINT# PRINT CONT LIST CLR CMD SYS OPEN
		CLOSE GET NEW TAB( TO FN SPC( THEN NOT STEP + - * / ^ AND
		OR > = < SGN INT ABS USR FRE POS SQR RND LOG EXP COS SIN
		TAN ATN PEEK LEN STR$ VAL ASC CHR$ LEFT$ RIGHT$ MID$ GO`
	// basic7Tokens follow them, from 0xCC.
	basic7Tokens = `RGR RCLR . JOY RDOT DEC HEX$ ERR$ INSTR ELSE RESUME TRAP TRON TROFF SOUND VOL AUTO PUDEF GRAPHIC PAINT
		CHAR BOX CIRCLE GSHAPE SSHAPE DRAW LOCATE COLOR SCNCLR SCALE HELP DO LOOP EXIT DIRECTORY DSAVE
		DLOAD HEADER SCRATCH COLLECT COPY RENAME BACKUP DELETE RENUMBER KEY MONITOR USING UNTIL WHILE`
	// basic7Functions come after the byte 0xCE, and basic7Verbs after 0xFE, both from 2.
	basic7Functions = `POT BUMP PEN RSPPOS RSPRITE RSPCOLOR XOR RWINDOW POINTER`
	basic7Verbs     = `BANK FILTER PLAY TEMPO MOVSPR SPRITE SPRCOLOR RREG ENVELOPE SLEEP CATALOG DOPEN APPEND DCLOSE
		BSAVE BLOAD RECORD CONCAT DVERIFY DCLEAR SPRSAV COLLISION BEGIN BEND WINDOW BOOT WIDTH SPRDEF QUIT STASH
		. FETCH . SWAP OFF FAST SLOW`
)

// keywordSet holds keywords by their first letter, the longest first.
type keywordSet ['Z' - 'A' + 1][]string

var (
	basic2Keywords = sync.OnceValue(func() *keywordSet { return newKeywordSet(basic2Tokens) })
	basic7Keywords = sync.OnceValue(func() *keywordSet {
		return newKeywordSet(basic2Tokens, basic7Tokens, basic7Functions, basic7Verbs)
	})
)

func newKeywordSet(lists ...string) *keywordSet {
	var set keywordSet
	for word := range strings.FieldsSeq(strings.Join(lists, " ")) {
		if letterClass.starts(word) {
			set[word[0]-'A'] = append(set[word[0]-'A'], word)
		}
	}
	for _, words := range set {
		slices.SortStableFunc(words, func(a, b string) int { return len(b) - len(a) })
	}
	return &set
}

// prefixOf gives the keyword that a text starts with, or "".
func (s *keywordSet) prefixOf(text string) string {
	if !letterClass.starts(text) {
		return ""
	}
	for _, word := range s[text[0]&^caseBit-'A'] {
		if len(text) >= len(word) && text[1]&^caseBit == word[1] && strings.EqualFold(text[:len(word)], word) {
			return word
		}
	}
	return ""
}

// commodoreFunctions are the keywords that an operand may start with.
var commodoreFunctions = strings.Fields(`SGN INT ABS USR FRE POS SQR RND LOG EXP COS SIN TAN ATN PEEK LEN STR$ VAL ASC
	CHR$ LEFT$ RIGHT$ MID$ RGR RCLR JOY RDOT DEC HEX$ ERR$ INSTR ` + basic7Functions)

// connectives are the words that join the parts of a statement, and so cannot be a label in an expression.
var connectives = []string{"AND", "OR", "NOT", "THEN", "ELSE", "TO", "STEP", "GOTO", "GOSUB", "REM"}

// StatementWords start the statements that have a form of their own, and so are no [Command].
const StatementWords = "LET PRINT INPUT IF ELSE BEGIN BEND FOR NEXT DO LOOP GOTO GOSUB ON RETURN LABEL DEF DATA REM"
