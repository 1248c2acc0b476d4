package basic_test

import (
	"fmt"
	"testing"

	"phosphor/internal/machine/basic/syntax"
)

func runtimeError(line int, text string) string {
	return fmt.Sprintf("? %d : RUNTIME ERROR %s\n\n", line, text)
}

func parseError(line int, text string) string {
	return fmt.Sprintf("? %d : PARSE ERROR %s\n\n", line, text)
}

func TestValues(t *testing.T) {
	checkExamples(t, syntax.AK, []example{
		{`A# = 1 : A% = 2 : A$ = "3" : a# = 4 : print A#; A%; A$; a#; B#; B$`, "12.000000340\n"},
		{`TOP# = 1 : FNC# = 2 : INPUT$ = "X" : LET REMAIN# = 3 : PRINT TOP# + FNC# + REMAIN#; INPUT$ REM no`, "6X\n"},
		{`PRINT 1E2; " "; 0x1F; " "; .5; " "; 2.`, "100.000000 31 0.500000 2.000000\n"},
		{`PRINT 9223372036854775807 + 1`, "-9223372036854775808\n"},
		{`A# = -1.5 : PRINT A#; -7/2; 7/2.0; MOD(-7, 2)`, "-1-33.500000-1\n"},
		{`PRINT -3^2; 2^3^2; " "; 2^-1; " "; 2.0^3; " "; 20/-5*2`, "-964 0.500000 8.000000 -8\n"},
		{`FOR N# = -1 TO 1 : PRINT 2^N#; " " + 2^N# : X% = 4 * 2^N# : IF 2^N# < 0.6 THEN PRINT X% / NEXT`, "0.500000 0.500000\n2.000000\n1 1\n2 2\n"},
		{`PRINT 1 = 1; 1 == 2; 1 <> 2; 1 < 1.5; "A" < "B"; NOT 1 = 2; 6 AND 3; 6 OR 3; NOT 0`, "-10-1-1-1-127-1\n"},
		{`PRINT 1 OR 2 AND 0; NOT 0 AND 5; 3 + (1 < 2) * 2`, "151\n"},
		{`IF 2 AND 1 THEN PRINT "NO" ELSE IF 0.5 THEN PRINT "YES"`, "YES\n"},
		{`PRINT "A" + 1 + 2.5 + "B" * 3`, "A12.500000BBB\n"},
		{`S$ = "X" / FOR I# = 1 TO 7 : T$ = S$ : S$ = S$ + S$ + I# : NEXT / U$ = S$ : S$ = S$ + "A" : U$ = U$ + "B" / PRINT LEN(T$); RIGHT(S$, 2); RIGHT(U$, 2)`, "1277A7B\n"},
		{`PRINT "A", "B"; TAB(13); "C"; / PRINT "D", / PRINT`, "A         B  CD     \n"},
		{`10 PRINT HERE / 20 LABEL HERE`, "20\n"},
		{`DIM A#(8, 8), B$(2), C%(2, 3, 4) : A#(7, 7) = 3 : B$(1) = "X" : C%(1, 2, 3) = 1.5 / PRINT LEN(A#); LEN(B$); A#(7, 7.9); B$(1); C%(1, 2, 3)`, "6423X1.500000\n"},
		{`DIM A#(2, 3, 4) : FOR I# = 0 TO 23 : A#(I#/12, MOD(I#/4, 3), MOD(I#, 4)) = I# : NEXT / PRINT A#(0, 0, 3); A#(0, 2, 0); A#(1, 0, 0)`, "3812\n"},
		{`DIM A#(2, 2, 2, 3) : A#(1, 0, 1, 2) = 7 : PRINT A#(1, 0, 1, 2); A#(1, 1, 0, 0)`, "70\n"},
		{`DIM A#(2) : A#(1) = 5 : DIM A#(3) : PRINT A#(1); LEN(A#)`, "03\n"},
		{`PRINT USING "##.## [####]"; 3.14159, "AB"`, " 3.14 [AB  ]\n"},
	})
}

func TestANegativePowerIsAFloat(t *testing.T) {
	checkExamples(t, syntax.AK, []example{
		{`N# = -1 : P# = 3 : PRINT 2^N#; " "; 2^P#; " "; 2^P#/3 + 2^N#; " "; 2^N# + 2^P#/3; " "; 2^N# * 4^N#`, "0.500000 8 2.500000 2.500000 0.125000\n"},
		{`DEF F(X#) / PRINT "ONCE "; / RETURN X# / N# = -1 : PRINT F(3) * 2^N#`, "ONCE 1.500000\n"},
		{`N# = -1 : FOR X% = 2^N# TO 3 * 2^N# STEP 2^N# : PRINT X%; " "; : NEXT`, "0.500000 1.000000 1.500000 "},
		{`FOR N# = -1 TO 1 : FOR I# = 1 TO 3 * 2^N# : PRINT I#; : NEXT : PRINT " "; : NEXT`, "1 123 123456 "},
		{`N# = -1 : SLEEP 2^N# : DIM A#(8 * 2^N#) : PRINT TI#; LEN(A#) : PRINT USING "#.##"; 4^N#`, "304\n0.25\n"},
		{`N# = -1 : ON 4 * 2^N# GOSUB A, B : END / LABEL A : PRINT "A" / LABEL B : PRINT "B" : RETURN`, "B\n"},
		{`DEF P%(A#, B#) / RETURN A#^B# / DEF Q(A#, B#) = A#^B# / PRINT P%(2, -2); " "; Q(2, -2); " "; Q(2, 2)`, "0.250000 0.250000 4\n"},
		{`DEF P(A#, B#) / RETURN A#^B# / PRINT P(2, 2) : PRINT P(2, -2)`, "4\n? 2 : RUNTIME ERROR a negative power is a float, where there must be an integer\n\n"},
	})
}

func TestFunctions(t *testing.T) {
	checkExamples(t, syntax.AK, []example{
		{`PRINT MID("HELLO", 2, 3); MID("HELLO", 3); MID("HELLO", 9, 2); LEFT("AB", 5); RIGHT("ABC", 2); RIGHT("A", 0)`, "LLOLOABBC\n"},
		{`PRINT INSTR("HELLO", "LL"); INSTR("HELLO", "X"); INSTR("ABAB", "A", 1); LEN("é"); "[" + SPC(2) + "]"`, "2-122[  ]\n"},
		{`PRINT CHR(65); CHR(233); ASC("é"); ASC(""); STR(1); STR(1.5); HEX(255); DEC("ff"); VAL("-2")`, "Aé233011.500000ff255-2.000000\n"},
		{`PRINT SHL(1, 4); SHR(-16, 2); XOR(5, 1); ABS(-2); ABS(-2.5); SGN(-0.1); INT(-1.5); INT(3)`, "16-4422.500000-1-23\n"},
		{`PRINT SIN(RAD(30)); COS(0); TAN(RAD(45)); ATN(1); LOG(EXP(2)); SQR(16)`, "0.5000001.0000001.0000000.7853982.0000004.000000\n"},
		{`POKE 1000, 7 : PRINT PEEK(1000); PEEK(1001)`, "70\n"},
		{`DEF SQR(X#) = X# * X# / X# = 2 : PRINT SQR(9); X#`, "812\n"},
		{`DEF TWICE(X#) = X# + X# / A# = 3 : PRINT TWICE(A# * A#); twice(1.9)`, "182\n"},
		{`PRINT G(1) / DEF G(X#) = H(1) + X# / DEF H(Y#) = X# + 0.5`, "1.500000\n"},
		{`DEF HALF#(X%) = X%/2 / DEF NAME$(N#) = "N" + N# / PRINT HALF#(5); NAME$(1)`, "2N1\n"},
		{`DEF FIB(N#) / IF N# < 2 THEN RETURN N# / RETURN FIB(N# - 1) + FIB(N# - 2) / PRINT FIB(15)`, "610\n"},
		{`DEF GCD(A#, B#) / IF B# = 0 THEN GOTO DONE / RETURN GCD(B#, MOD(A#, B#)) / LABEL DONE / RETURN A# / PRINT GCD(12, 18)`, "6\n"},
		{`DEF SWAPPED(A#, B#, N#) / IF N# THEN RETURN SWAPPED(B#, A#, N# - 1) / RETURN A# * 10 + B# / PRINT SWAPPED(1, 2, 1)`, "21\n"},
		{`DEF BACK(S$) / IF S$ <> "" THEN RETURN BACK(MID(S$, 1)) + LEFT(S$, 1) / RETURN "" / PRINT "<" + BACK("ABC") + ">"`, "<CBA>\n"},
		{`DEF F(X#) / IF X# THEN BEGIN / RETURN 1 / BEND ELSE BEGIN / RETURN 2.5 / BEND / PRINT F(1); F(0)`, "1.0000002.500000\n"},
		{`DEF BUMPED() / N# = N# + 1 / RETURN N# / PRINT N# + BUMPED() + N#; N# < BUMPED()`, "2-1\n"},
		{`DEF ROOT(N#) / FOR I# = 1 TO N# / IF I# * I# >= N# THEN RETURN I# / NEXT / RETURN 0 / FOR I# = 1 TO 2 : J# = I# : PRINT ROOT(9); : I# = J# : NEXT`, "33"},
		{`DEF F(X#) / GOSUB BUSY / RETURN X# / PRINT 2 * 3 + F(1) : END / LABEL BUSY : Y# = 7 * 8 + 9 * 10 : RETURN`, "7\n"},
	})
}

func TestStatements(t *testing.T) {
	checkExamples(t, syntax.AK, []example{
		{`IF 1 THEN PRINT 1 : PRINT 2 : ELSE PRINT 3 : PRINT 4 / IF 0 THEN PRINT 5 ELSE PRINT 6 : PRINT 7`, "1\n2\n6\n7\n"},
		{`IF 1 THEN IF 0 THEN PRINT 1 ELSE PRINT 2 ELSE PRINT 3 / IF 0 THEN IF 0 THEN PRINT 4 ELSE PRINT 5 ELSE PRINT 6`, "2\n6\n"},
		{`10 IF 1 THEN 30 / 20 PRINT 2 / 30 IF 1 GOTO 50 / 40 PRINT 4 / 50 IF 0 THEN 20 ELSE 70 / 60 PRINT 6 / 70 PRINT 7`, "7\n"},
		{`FOR I# = 0 TO 2 / IF I# = 0 THEN BEGIN / PRINT "A"; / BEND : ELSE IF I# = 1 THEN BEGIN / PRINT "B"; / BEND ELSE BEGIN / PRINT "C"; / BEND : PRINT "."; / NEXT`, "A.B.C."},
		{`IF 0 THEN BEGIN / IF 1 THEN BEGIN / PRINT 1 / BEND / BEND : PRINT 2`, "2\n"},
		{`N# = 3 : FOR I# = 1 TO N# : N# = 9 : NEXT : PRINT I# / FOR I# = 5 TO 1 STEP -2 : PRINT I#; : NEXT I# : PRINT I#`, "4\n531-1\n"},
		{`FOR X% = 0 TO 1 STEP 0.5 : PRINT X%; " "; : NEXT / FOR I# = 0 TO -0.5 : PRINT "NO" : NEXT`, "0.000000 0.500000 1.000000 "},
		{`FOR I# = 9223372036854775806 TO 9223372036854775807 : PRINT "."; : NEXT`, ".."},
		{`FOR I# = 1 TO 2 : FOR J# = 2 TO I# : PRINT I#; J# : NEXT J#, I#`, "22\n"},
		{`FOR I# = 1 TO 0 / IF I# THEN NEXT / PRINT "NO" / NEXT / PRINT "END"`, "END\n"},
		{`FOR I# = 1 TO 2 / FOR J# = 1 TO 9 / IF J# = 2 THEN EXIT / NEXT / PRINT I#; J# / NEXT`, "12\n22\n"},
		{`DO WHILE I# < 2 : I# = I# + 1 : LOOP / DO : I# = I# + 1 : LOOP UNTIL I# = 5 / DO UNTIL 1 : I# = 0 : LOOP / DO : EXIT : LOOP / PRINT I#`, "5\n"},
		{`DO WHILE I# < 9 : I# = I# + 1 : LOOP WHILE I# < 4 : PRINT I#`, "4\n"},
		{`GOSUB draw : PRINT 2 : END / LABEL DRAW : PRINT 1 : RETURN`, "1\n2\n"},
		{`GOSUB A : PRINT N# : END / LABEL A : N# = N# + 1 : ON 1 - N#/200 GOSUB A : RETURN`, "200\n"},
		{`FOR I# = -1 TO 3 : ON I# GOSUB A, B : NEXT : END / LABEL A : PRINT "A" : RETURN / LABEL B : PRINT "B" : RETURN`, "A\nB\n"},
		{`T# = THERE : GOTO T# / PRINT 1 / LABEL THERE / GOTO 6 / PRINT 2 / PRINT 3`, "3\n"},
		{`20 PRINT 2 / 10 PRINT 0 / 10 PRINT 1`, "1\n2\n"},
		{`DIM A%(2) : READ N#, A%(1), S$ : RESTORE MORE : READ M# : RESTORE : READ K# / PRINT N#; A%(1); S$; M#; K# / DATA -1, +2.5, "A,B" / LABEL MORE / DATA 0x10`, "-12.500000A,B16-1\n"},
		{`INPUT "NAME" N$ : INPUT "TWO"; A#, B% : PRINT N$; A#; B% <<< A, B / X / 1 / 2`, "NAMEA, B\nTWOX\n?REDO FROM START\nTWO1\n?? 2\nA, B12.000000\n"},
		{`GETKEY K$ : INPUT N# : PRINT K$; N# <<< y / 5`, "5\ny5\n"},
		{`DO : GET K$ : N# = N# + 1 : LOOP UNTIL K$ = "Q" : PRINT "BYE" <<< AQ`, "BYE\n"},
		{`A# = 1 : CLR : PRINT A# : RUN AGAIN / LABEL AGAIN : PRINT "X" : STOP : PRINT "NO"`, "0\nX\n"},
		{`TRON / PRINT "A" / TROFF / QUIT / PRINT "NO"`, "[2]A\n[3]"},
		{`TRAP OOPS / PRINT 1/D# / A# = "X" : PRINT "ON" / END / LABEL OOPS : PRINT ER#; EL#; ERR$(ER#) / IF D# THEN RESUME NEXT / D# = 1 : RESUME`,
			"202DIVISION BY ZERO\n1\n223TYPE MISMATCH\nON\n"},
		{`TRAP OOPS / IF 1 THEN PRINT 1/0 ELSE PRINT "NO" / PRINT "ON" : END / LABEL OOPS : RESUME NEXT`, "ON\n"},
		{`RECALL "A", N#, S$ : PRINT N# / STORE "a", 7, "X" + CHR(10), 0.1 / M# = 5 : RECALL "A", N#, S$, X%, M# : PRINT N#; S$; X% = 0.1; M#`, "0\n7X\n-15\n"},
		{`SLEEP 1.5 : PRINT TI#; " "; TI$ : TI$ = "235959" : SLEEP 2 : PRINT TI$`, "90 000001\n000001\n"},
	})
}

func TestErrors(t *testing.T) {
	checkExamples(t, syntax.AK, []example{
		{`PRINT 1; / RETURN`, "1\n" + runtimeError(2, "RETURN outside the context of GOSUB")},
		{`50 NEXT`, runtimeError(50, "NEXT outside the context of FOR")},
		{`EXIT`, runtimeError(1, "EXIT outside the context of FOR")},
		{`PRINT 1 / A$ = 1`, "1\n" + runtimeError(2, "Incompatible types in variable assignment")},
		{`READ A$ / DATA 1`, runtimeError(1, "Incompatible types in variable assignment")},
		{`DIM A#(3) / A#(4) = 1`, runtimeError(2, "Variable index access out of bounds at dimension 0: 4 (max 2)")},
		{`DIM A#(3, 2) / IF 0 = 1 AND A#(0, 2) = 1 THEN END`, runtimeError(2, "Variable index access out of bounds at dimension 1: 2 (max 1)")},
		{`DIM B#(1), A#(3, 2, 4) : PRINT A#(0, 0, 4)`, runtimeError(1, "Variable index access out of bounds at dimension 2: 4 (max 3)")},
		{`DIM A#(3, 2) : PRINT A#(1)`, runtimeError(1, "the array A# takes 2 subscripts, received 1")},
		{`PRINT A#(1)`, runtimeError(1, "the array A# has no DIM")},
		{`PRINT 1 + "A"`, runtimeError(1, "expected a number, not a string")},
		{`PRINT 1.0/0`, runtimeError(1, "Division by zero")},
		{`PRINT 1E308 * 10`, runtimeError(1, "the number is too large")},
		{`PRINT VAL("1X")`, runtimeError(1, `"1X" is no number`)},
		{`GOTO NOWHERE`, runtimeError(1, "there is no label NOWHERE")},
		{`SYS 49152`, runtimeError(1, "SYS is not supported")},
		{`DEF F(X#) = 1/X# + G(0) / DEF G(X#) = 1/X# / PRINT F(1)`, runtimeError(3, "Division by zero")},
		{`TRAP OOPS : PRINT 1/0 / LABEL OOPS : READ A#`, runtimeError(2, "READ has run out of DATA")},
		{`SPRSAV "none.png", 1`, "? 1 : IO ERROR there is no image \"none.png\"\n\n"},
		{`PRINT 1 / PRINT MID("A")`, parseError(2, "function MID takes 3 arguments, received 1")},
		{`PRINT 1 / PRINT (1`, parseError(2, `expected ")" at the end of the line`)},
		{`X = 1`, parseError(1, "X is no variable: it has no suffix")},
		{`IF 1 THEN BEGIN / PRINT 1`, parseError(1, "BEGIN without BEND")},
		{`LABEL A / LABEL A`, parseError(2, "the label A is on line 1 already")},
		{`BOX 1, 2`, parseError(1, "expected BOX [source], x1, y1 [, x2, y2, angle, fill]")},
	})
}

// TestTrapsOfUpstream has a case for each fault of the dialect's first interpreter, with its old workaround.
func TestTrapsOfUpstream(t *testing.T) {
	for name, examples := range map[string][]example{
		"mixed operands are floats": {
			{`L# = 4 : V% = 6.4 : PRINT 5.6 + L# * 0.45; 5.6 + 0.45 * L#; 0 - V%; 0.0 - V%`, "7.4000007.400000-6.400000-6.400000\n"},
			{`P# = 36 : W# = 104 : X% = 51.5 : T# = X% * 8/W# : PRINT P#/10; T#`, "33\n"},
		},
		"equal bounds run once": {
			{`FOR I# = 0 TO 0 : PRINT "RAN" : NEXT I# / FOR K# = 1 TO N# * 2 : READ D# : NEXT K# : PRINT "AFTER"`, "RAN\nAFTER\n"},
		},
		"blocks have no state": {
			{`FOR N# = 1 TO 99 : GOSUB DOIT : NEXT : PRINT "BACK" : END / LABEL DOIT / IF 1 = 0 THEN BEGIN / FOR I# = 0 TO 2 / NEXT I# / BEND / IF 1 THEN BEGIN / RETURN / BEND`, "BACK\n"},
		},
		"shapes take subscripts, and fresh handles": {
			{`DIM S$(4) : SSHAPE S$(2), 0, 0, 61, 4 : GSHAPE S$(2), 9, 9 : PRINT "[" + S$(0) + "] [" + S$(2) + "]"`, "[] [SHAPE:0]\n"},
			{`SSHAPE Z$, 0, 0, 8, 8 : S$ = Z$ : SSHAPE Z$, 0, 0, 8, 8 : GSHAPE S$, 0, 0 : PRINT S$; Z$`, "SHAPE:0SHAPE:1\n"},
		},
		"DATA has one cursor": {
			{`GOSUB B : GOSUB A : PRINT A#; B# : END / LABEL A : READ A# : RETURN / DATA 1 / LABEL B : READ B# : RETURN / DATA 2`, "21\n"},
		},
		"precedence is ordinary": {{`PRINT 10-3+2; 10-3-2; 50*8/104`, "953\n"}},
		"names are global":       {{`FOR I# = 1 TO 1 : A# = 1 : NEXT : GOSUB S : PRINT A#; B# : END / LABEL S : B# = 2 : RETURN`, "12\n"}},
		"calls nest deeply": {
			{`GOSUB DOWN : PRINT N# : END / LABEL DOWN : N# = N# + 1 : IF N# < 100000 THEN GOSUB DOWN / RETURN`, "100000\n"},
		},
		"shapes are collected": {
			{`SSHAPE K$, 0, 0, 9, 9 / FOR I# = 1 TO 200 : SSHAPE Z$, 0, 60, 800, 600 : NEXT : GSHAPE K$, 0, 0 : PRINT Z$ / GRAPHIC 5 : SSHAPE Z$, 0, 0, 9, 9 : PRINT Z$`, "SHAPE:200\nSHAPE:0\n"},
		},
		"drawing lasts": {{`GRAPHIC 1, 1 : DRAW 1, 5, 5 : FOR I# = 1 TO 999 : NEXT : SLEEP 1 : LOCATE 5, 5 : PRINT RDOT(2)`, "1\n"}},
	} {
		t.Run(name, func(t *testing.T) { checkExamples(t, syntax.AK, examples) })
	}
}
