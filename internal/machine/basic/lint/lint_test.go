package lint

import (
	"strings"
	"testing"

	"phosphor/internal/machine/basic/compile"
	"phosphor/internal/machine/basic/syntax"
)

func TestCheck(t *testing.T) {
	for program, want := range map[string]string{
		"READ A#, B$(0) : INPUT C% : PRINT A#; C%; TI# : DIM B$(1) : GOSUB S : END\nLABEL S : RETURN": "",
		"PRINT (\nPRNT 1":                      "1:8: expected a value at the end of the line\n2:1: PRNT is no statement (did you mean PRINT?)",
		"GOTO LOOOP\nLABEL LOOP":               "1:6: there is no label LOOOP (did you mean LOOP?)",
		"PRINT CHR$(65)":                       "1:7: the array CHR$ has no DIM (in ak the function is CHR, with no $)",
		"PRINT SQRT(2)":                        "1:7: there is no function SQRT (did you mean SQR?)",
		"DO WHILE A$ + 1 < 2 : LOOP":           "1:19: expected a string, not a number",
		"Score# = 1 : PRINT SCORE#; SCORE#":    "1:20: warning: SCORE# is never set (did you mean Score#?)",
		"GOSUB S\nLABEL S : RETURN":            "2:11: warning: the program can come to this RETURN with no GOSUB (is an END missing before the subroutine?)",
		`SPRSAV "a.png", 1`:                    "1:8: warning: there is no image a.png (a path starts at the working folder or the program's)",
		"IF 1 THEN\nIF 1 THEN REM idle":        "1:1: warning: nothing follows THEN, so the next line always runs (a branch of many lines is THEN BEGIN ... BEND)",
		"END IF":                               "1:1: END takes nothing after it (a branch of many lines is THEN BEGIN ... BEND, and a loop ends with NEXT or LOOP)",
		"CLS":                                  "1:1: CLS is no statement (SCNCLR clears the screen)",
		"PRINT RND":                            "1:7: there is no label RND (RND is a function: its arguments follow it, in brackets)",
		"10 END\n10 END":                       "1:1: warning: a later line 10 replaces this one",
		"10 SPEED=1:SPIN=2:PRINT SPEED":        "1:12: warning: SPIN is the same variable as SPEED (only two characters of a name count in c128)",
		"10 SCORE=1":                           "1:6: expected \"=\", not \"OR\" (c128 finds the keyword OR even inside a name)",
		"10 ON 1 GOTO 20,40\n20 END\n30 SYS 1": "1:17: there is no line 40\n3:4: warning: SYS is not supported (nothing leads to this statement, so it does no harm)",
	} {
		var lines []string
		for _, message := range Check(compile.File(syntax.Parse("f", program, syntax.Detect(program))), nil) {
			line := strings.TrimPrefix(message.Error(), "f:")
			if message.Hint != "" {
				line += " (" + message.Hint + ")"
			}
			lines = append(lines, line)
		}
		if got := strings.Join(lines, "\n"); got != want {
			t.Errorf("%s\n got %s\nwant %s", program, got, want)
		}
	}
}

func TestMessagesAreBounded(t *testing.T) {
	program := compile.File(syntax.Parse("f", strings.Repeat("X\n", 5*MaxMessages), syntax.AK))
	if checked, refused := Check(program, nil), Refusals(program); len(checked) != MaxMessages || len(refused) != MaxMessages {
		t.Errorf("got %d and %d", len(checked), len(refused))
	}
}
