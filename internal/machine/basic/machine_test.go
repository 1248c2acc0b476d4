package basic_test

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"testing"

	"phosphor/internal/console"
	"phosphor/internal/host/conformance"
	"phosphor/internal/machine/basic/compile"
	"phosphor/internal/machine/basic/syntax"
)

// countStatements has a session count the statements that it runs.
func (s *session) countStatements() *int {
	count := new(int)
	s.Machine.(console.Debuggable).SetProbe(func(at console.Address, _ int) bool {
		if at != console.OwnWork {
			*count++
		}
		return false
	})
	return count
}

const pacedGame = `
LABEL FRAME
GOSUB PACE
GET K$ : J# = JOY(1)
FRAMES# = FRAMES# + 1
GOTO FRAME
LABEL PACE
LAST# = TI#
LABEL EDGE
IF TI# - LAST# < 2 THEN GOTO EDGE
RETURN`

func TestPacingGivesThirtyFramesAndCostsLittle(t *testing.T) {
	s := start(t, pacedGame)
	count := s.countStatements()
	if frames := s.wait(601).value(t, "FRAMES#"); frames != int64(300) || *count > 10*601 {
		t.Errorf("%v frames took %d statements", frames, *count)
	}
}

func TestIdleLoopsEndTheTick(t *testing.T) {
	for program, status := range map[string]console.Status{
		`DO : GET K$ : LOOP UNTIL K$ <> ""`:                       console.Waiting,
		`DO : J# = JOY(1) + JOY(2) : GET K$ : LOOP`:               console.Waiting,
		`DO : GET K$ : LOOP UNTIL TI# > 99 OR BUMP(1)`:            console.Running,
		`DO : FOR I# = 1 TO 3 : X# = RSPPOS(I#, 0) : NEXT : LOOP`: console.Running,
	} {
		s := start(t, program)
		if count := s.countStatements(); s.wait(1).status != status || *count > 50 {
			t.Errorf("%s has the status %d after %d statements", program, s.status, *count)
		}
	}
}

func TestBusyLoopsRunTheirBudget(t *testing.T) {
	for program, want := range map[string]int64{
		`DO : N# = N# + 1 : LOOP UNTIL TI# > 0`:                            50_000,
		`DIM A#(1) : DO : A#(0) = A#(0) + 1 : LOOP UNTIL TI# : N# = A#(0)`: 50_000,
		`10 N%=N%+1:GOTO 10`: 10,
	} {
		name := map[syntax.Dialect]string{syntax.AK: "N#", syntax.C128: "N%"}[syntax.Detect(program)]
		if got := start(t, program).wait(2).value(t, name).(int64); got < want || got > want+1 {
			t.Errorf("%s counted to %d", program, got)
		}
	}
}

func TestKeysAndJoystick(t *testing.T) {
	s := start(t, `DO : GETKEY K$ : PRINT ASC(K$); ":"; JOY(1); " "; : LOOP`)
	s.press('a', console.KeyLeft, console.KeySpace, console.KeyEnter, console.KeyEscape)
	s.step(console.Input{Pads: [2]console.Pad{console.PadStart | console.PadUp | console.PadRight}})
	if want := "97:0 157:7 32:128 13:0 27:0 13:2 "; s.printed() != want {
		t.Errorf("got %q", s.printed())
	}
	if s := start(t, `10 GETKEY K$,N:PRINT K$;N`).typeText("a7"); s.printed() != "A 7 \n" {
		t.Errorf("c128 got %q", s.printed())
	}
}

func TestCommodoreKeysHaveTheListingsCase(t *testing.T) {
	for _, program := range []string{
		`10 getkey k$:if k$="y" then print "ok"`, `10 getkey k$:if instr("ny",k$) then print "ok"`,
		`10 getkey k$:if k$="Y" then print "ok"`, `10 getkey k$:if asc(k$)=89 then print "o"+"k"`,
	} {
		if got := start(t, program).typeText("y").printed(); got != "ok\n" {
			t.Errorf("%s prints %q", program, got)
		}
	}
}

func TestInputIsEdited(t *testing.T) {
	s := start(t, `INPUT "> " A$`).typeText("BXD").press(console.KeyLeft, console.KeyBackspace, 'C', console.KeyHome, 'A', console.KeyEnd, 'é')
	if shown := string(s.Machine.(console.Readable).AppendText(nil)); strings.TrimSpace(shown) != "> ABCDé" {
		t.Errorf("the screen has %q", shown)
	}
	if got := s.press(console.KeyEnter).value(t, "A$"); got != "ABCDé" || s.status != console.Exited {
		t.Errorf("got %q", got)
	}
}

const twoSprites = `
BOX 1, 0, 0, 9, 9, 0, 1 : SSHAPE S$, 0, 0, 9, 9 : SCNCLR
FOR I# = 1 TO 2 : SPRSAV S$, I# : SPRITE I#, 1, 2 : MOVSPR I#, I# * 30, 50 : NEXT
`

func TestCollisionCallsItsHandler(t *testing.T) {
	s := start(t, twoSprites+`COLLISION 1, HIT : MOVSPR 1, 90#4
DO : LOOP UNTIL TI# > 50 : PRINT "HITS "; HITS# : END
LABEL HIT : HITS# = HITS# + BUMP(1) : MOVSPR 1, 0#0 : MOVSPR 1, 0, 0 : RETURN`)
	if s.wait(60).printed() != "HITS 3\n" {
		t.Errorf("got %q", s.printed())
	}
}

func TestAnErrorShowsAboveSprites(t *testing.T) {
	s := start(t, `COLOR 1, 7 : BOX 1, 0, 0, 799, 599, 0, 1 : SSHAPE S$, 0, 0, 800, 600 : SPRSAV S$, 1 : SPRITE 1, 1, 2 : PRINT "HIDDEN" : SLEEP 1 : RETURN`)
	hasWhite := func() bool {
		var screen console.Screen
		s.Draw(&screen)
		picture := screen.Image()
		for i := range 800 * 64 {
			if color.RGBAModel.Convert(picture.At(i%800, i/800)) == (color.RGBA{255, 255, 255, 255}) {
				return true
			}
		}
		return false
	}
	if s.wait(30); hasWhite() {
		t.Error("text shows through a sprite")
	}
	if s.wait(60); !hasWhite() {
		t.Error("the error is hidden")
	}
}

func TestEndLetsTheMusicFinish(t *testing.T) {
	for program, lasts := range map[string]bool{`PLAY "W C" : END`: true, `PLAY "W C" : QUIT`: false} {
		s := boot(t, gameOf(program, syntax.AK), console.Env{})
		if s.wait(30); (s.status != console.Exited) != lasts || s.wait(600).status != console.Exited {
			t.Errorf("%s has the status %d", program, s.status)
		}
	}
}

func TestACommandLeavesTheSameScreen(t *testing.T) {
	const program = `FOR I# = 1 TO 9000 : PRINT "LINE "; I#; SPC(MOD(I#, 70)); "." : NEXT : PRINT "END";`
	piped, shown := start(t, program).pipe("", 99), start(t, program).wait(9)
	if got, want := piped.Machine.(console.Readable).AppendText(nil), shown.Machine.(console.Readable).AppendText(nil); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLimits(t *testing.T) {
	var variables strings.Builder
	for i := range compile.MaxVariables + 1 {
		fmt.Fprintf(&variables, "V%d# = 1\n", i)
	}
	for program, message := range map[string]string{
		`LABEL A : GOSUB A`:                                                      "calls nest deeper than the limit of 100000",
		"DEF F(S$)\nRETURN F(S$)\nA# = F(\"\")":                                  "calls nest deeper",
		`DIM A#(1000000000000)`:                                                  "more than the limit of 256 MB",
		`DIM A$(4294967296, 4294967296, 2)`:                                      "more than the limit of 256 MB",
		`A$ = "X" : DO : A$ = A$ + A$ : LOOP`:                                    "longer than the limit of 16 MB",
		`A# = 1 : A$ = "XX" * 999999999999999999`:                                "longer than the limit of 16 MB",
		`DIM A$(99) : S$ = SPC(9000000) : FOR I# = 0 TO 98 : A$(I#) = S$ : NEXT`: "more than the limit of 256 MB",
		"A# = " + strings.Repeat("(", syntax.MaxNesting) + "1":                   "nests deeper than the limit",
		"A# = 1" + strings.Repeat("+A#", syntax.MaxOperators+1):                  "more operators than the limit",
		"DIM A#(1" + strings.Repeat(",1", compile.MaxDimensions) + ")":           "more subscripts than the limit",
		"1000000000 A# = 1":                                                      "past the limit",
		variables.String():                                                       "more variables than the limit",
	} {
		if s := start(t, program).pipe("", 1000); !strings.Contains(s.printed(), message) || len(s.out.Problems) != 1 {
			t.Errorf("%.60s printed %q", program, s.printed())
		}
	}
}

func TestLargeProgramsHaveNoCeiling(t *testing.T) {
	const count = 20_000
	var program strings.Builder
	for i := range count {
		fmt.Fprintf(&program, "LABEL L%d : V%[1]d# = %[1]d : S# = S# + V%[1]d# : S$ = \"%[1]d\"\n", i)
	}
	program.WriteString("PRINT S#; \" \"; S$; 1" + strings.Repeat(" + 1", 999))
	if got, want := start(t, program.String()).pipe("", 9).printed(), fmt.Sprint(count*(count-1)/2, " ", count-1, "1000\n"); got != want {
		t.Errorf("got %q", got)
	}
}

func TestHeavyStatementsEndTheTickEarly(t *testing.T) {
	for _, statement := range []string{`B$ = A$ + "X"`, `DIM A#(200000)`, `COLOR 1, 2 + MOD(N#, 2) : BOX 1, 0, 0, 799, 599, 0, 1`, `STORE "A", 1`} {
		if passes := start(t, `A$ = SPC(1000000) : DO : N# = N# + 1 : `+statement+` : LOOP`).wait(1).value(t, "N#").(int64); passes > 200 {
			t.Errorf("%s ran %d times in a tick", statement, passes)
		}
	}
}

// Recordings depend on where such a tick ends. TRON's printing does not itself end one.
func TestATickThatHasDoneTooMuchEndsAtTheSameInstructions(t *testing.T) {
	for _, statement := range []string{`A# = PEEK(0)`, `POKE 0, 1`, `A# = C#(0, 0, 0)`, `ON 0 GOTO 1`} {
		game := gameOf("999999999 POKE 0, 1 : DIM C#(1, 1, 1) : TRON : DO : N# = N# + 1 : "+statement+" : LOOP", syntax.AK)
		if passes := boot(t, game, console.Env{}).pipe("", 1).value(t, "N#"); passes != int64(15888) {
			t.Errorf("%s ran %d times in a tick", statement, passes)
		}
	}
}

func TestClearingAndScrollingEndTheTickEarly(t *testing.T) {
	for _, statement := range []string{`PRINT CHR(147);`, `SCNCLR`, `PRINT`, `WINDOW 1, 0, 49, 36, 1`} {
		if passes := start(t, `WINDOW 1, 0, 49, 36 : DO : N# = N# + 1 : `+statement+` : LOOP`).wait(1).value(t, "N#").(int64); passes > 2000 {
			t.Errorf("%s ran %d times in a tick", statement, passes)
		}
	}
}

func TestConformance(t *testing.T) {
	for _, program := range []string{
		pacedGame,
		twoSprites + `COLLISION 1, HIT : MOVSPR 1, 90#2 : PLAY "CDE" : DIM N$(4)
DEF ASK$(P$) : INPUT "? " A$ : RETURN P$ + A$
DO : N$(MOD(TI#, 4)) = "<" + ASK$("X") + ">" : STORE "N", N$(0) : SOUND 1, 4000, 3 : LOOP
LABEL HIT : X# = X# + BUMP(1) : RETURN`,
		"10 TRAP 50:GRAPHIC 2,1:POKE 53280,2\n20 GET K$:DRAW 1,RND(1)*99,JOY(1):A(TI)=1:PRINT K$;:GOTO 20\n50 RESUME NEXT",
	} {
		conformance.Check(t, gameOf(program, syntax.Detect(program)), console.Env{Seed: 7}, conformance.RandomInput(1, 90))
	}
}

func TestVariablesHaveTheirOwnSpelling(t *testing.T) {
	s := start(t, "DIM A%(2, 3) : A%(1, 2) = 1.5 : Score# = 7 : N$ = \"X\" : SLEEP 9").wait(2)
	debugged := s.Machine.(console.Debuggable)
	for name, want := range map[string]console.Value{"A%(1,2)": 1.5, "Score#": int64(7), "N$": "X", "TI#": int64(2)} {
		if got := s.value(t, name); got != want {
			t.Errorf("%s is %v", name, got)
		}
	}
	for _, name := range []string{"SCORE#", "Score", "A%(2,0)", "A%(1)", "A%(x)", ""} {
		if _, ok := debugged.Variable(name); ok {
			t.Errorf("%q is known", name)
		}
	}
	if debugged.SetVariable("Score#", -1.5) != nil || s.value(t, "Score#") != int64(-1) || debugged.SetVariable("N$", int64(1)) == nil {
		t.Error("a variable is not set as LET would")
	}
	if got := start(t, "10 SCREAM=5").wait(1).value(t, "screen"); got != 5.0 {
		t.Errorf("in c128, a name of the same two letters is %v", got)
	}
}

func TestAnElementGoesWhenItsArrayShrinks(t *testing.T) {
	s := start(t, "10 DIM A(5):A(4)=7:SLEEP 1:CLR:DIM A(2):SLEEP 9").wait(2)
	read, _ := s.Machine.(console.Debuggable).Variable("A(4)")
	before := read()
	if s.wait(70); before != 7.0 || read() != nil {
		t.Errorf("A(4) is %v, and then %v", before, read())
	}
}

func TestDisassemblyNamesVariables(t *testing.T) {
	s := start(t, pacedGame+"\nDIM A#(2, 2), B#(2, 2, 2) : READ A#(1, I#), B#(1, 0, I#) : CIRCLE , 1, 2, 3")
	var all string
	for _, instruction := range s.Machine.(console.Debuggable).Disassemble(s.Machine.(console.Debuggable).Stack()[0]) {
		all += instruction.Text + "\n"
	}
	for _, want := range []string{"AddInt FRAMES#, FRAMES#, 1\n", "Get K$\n", "Circle -, 1, 2, 3, -,", ", 1, 0, I#, B#()"} {
		if !strings.Contains(all, want) {
			t.Errorf("no %q in:\n%s", want, all)
		}
	}
}
