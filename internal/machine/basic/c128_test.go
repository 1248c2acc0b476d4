package basic_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"phosphor/internal/corpus"
	"phosphor/internal/machine/basic/syntax"
)

func TestCorpusBasicNBS(t *testing.T) {
	for _, path := range corpus.Glob(t, "basic/nbs/*.bas") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		want, err := os.ReadFile(strings.TrimSuffix(path, ".bas") + ".out")
		if err != nil {
			t.Fatal(err)
		}
		input, _ := os.ReadFile(strings.TrimSuffix(path, ".bas") + ".in") // most have none
		if got := start(t, string(text)).pipe(string(input), 100_000).printed(); got != string(want) {
			t.Errorf("%s printed:\n%s", filepath.Base(path), got)
		}
	}
}

func TestBugsOfOtherInterpreters(t *testing.T) {
	checkExamples(t, syntax.C128, []example{
		{`10 FOR A=1 TO 3:FOR B=1 TO 2:PRINT A;:GOTO 30 / 20 NEXT B / 30 NEXT A`, " 1  2  3 "},
		{`10 FOR V=1 TO 2:GOSUB 30:NEXT V:PRINT V:END / 30 FOR V=1 TO 2:PRINT "*";:NEXT V:RETURN`, "** 4 \n"},
		{`10 FOR K=0 TO 1 STEP 0:N=N+1:IF N=3 THEN K=1 / 20 NEXT:PRINT N`, " 3 \n"},
		{`10 PRINT 20/-5*2;-3^2`, "-8 -9 \n"},
		{`10 READ A%,B$:PRINT A%;LEN(B$);B$ / 20 DATA -4,27`, "-4  2 27\n"},
	})
}

func TestCommodoreV2(t *testing.T) {
	checkExamples(t, syntax.C128, []example{
		{`10 FORI=1TO2:?I;:NEXT:GO TO 30 / 20 ?"NO" / 30 ab cd=1 2:print AB;A B;"X"1"Y`, " 1  2  12  12 X 1 Y\n"},
		{`10 IF 0 THEN NONSENSE( / 20 GOTO 40 AND MORE / 30 OPTION BASE 1 / 40 PRINT "A";1+`, "A\n?SYNTAX ERROR IN 40\n"},
		{`10 SCALE=2:DO=3:ER=4:PRINT SCALE*DO+ER`, " 10 \n"},
		{`10 READ ER,EL:PRINT ER+EL:DATA 1,2`, " 3 \n"},
		{`1 0 DEF FNA(X)=FNA(X) / 2 0 PRINT FNA(1)`, "\n?OUT OF MEMORY ERROR IN 20\n"},
		{`10 PRINT π;2↑3*{PI}`, " 3.14159265  25.1327412 \n"},
		{`10 A%=-1.5:A=1:A(1)=2:PRINT A%;A;A(1);A(10);7/2;A%/4`, "-2  1  2  0  3.5 -.5 \n"},
		{`10 PRINT 1E9;999999999;.01;.001;1/3;2/3;123456.7891;-1.5E-10;1E-40`, " 1E+09  999999999  .01  1E-03  .333333333  .666666667  123456.789 -1.5E-10  0 \n"},
		{`10 PRINT 1,"A";TAB(5);"B";TAB(14);"C";SPC(2);POS(0)`, " 1        AB  C   17 \n"},
		{`10 FOR I=5 TO 1:PRINT I;:NEXT:PRINT I`, " 5  6 \n"},
		{`10 FOR I=1 TO 2:GOTO 30 / 20 PRINT I;:NEXT:END / 30 FOR J=1 TO 1:NEXT:GOTO 20`, " 1  2 "},
		{`10 A$="HELLO":PRINT MID$(A$,2,2);MID$(A$,5);MID$(A$,9);LEFT$(A$,1);RIGHT$(A$,9);STR$(1);VAL(" 1 2X");VAL("X");ASC("A")`, "ELOHHELLO 1 12  0  65 \n"},
		{`10 PRINT "A"<"B";1=>1;1><1;NOT 1.5;5 AND 3.9;-1 OR 0:IF "X" THEN PRINT "T"`, "-1 -1  0 -2  1 -1 \nT\n"},
		{`10 DEF FNA(X)=X*Y+FNB(1):DEF FNB(Z)=X+Z:X=7:Y=2:PRINT FNA(3);X / 20 DEF FNB(Z)=0:PRINT FNA(3)`, " 10  7 \n 6 \n"},
		{`10 PRINT RND(1);RND(1);RND(0);RND(-1);RND(1)`, " .185564016  .0468986348  .827743801  2.99196472E-08  .328780872 \n"},
		{`10 READ A$,B$,C,D$:PRINT A$;"/";B$;C;D$ / 20 DATA  A B ,"C:D",,E:REM`, "A B /C:D 0 E\n"},
		{`10 INPUT "N";A,B$:PRINT A;B$ <<< X / 1 / Y,Z`, "N? X\n?REDO FROM START\nN? 1\n?? Y,Z\n?EXTRA IGNORED\n 1 Y\n"},
		{`10 A=5:INPUT A:INPUT I,B(I):PRINT A;B(2):INPUT C <<<  / 2,3`, "? \n? 2,3\n 5  3 \n? "},
		{`10 PRINT CHR$(147);"{red}A{2 down}";CHR$(10);CHR$(13);CHR$(211);"{B}"`, "A\n♥{B}\n"},
		{`10 PRINT "É":STOP`, "É\n\nBREAK IN 10\n"},
		{`10 X=1.5:A(X,2,X+2)=4:PRINT A(1,2,3);A(X,X+2,2)`, " 4  0 \n"},
		{`10 POKE 2023,1:POKE 49152,7:POKE 53280,18:PRINT CHR$(147);PEEK(2023);PEEK(49152);PEEK(53280)`, " 32  7  2 \n"},
		{`10 ON 3 GOTO 98,99:ON 1 GOTO 20,99 / 20 PRINT "OK"`, "OK\n"},
	})
}

func TestBasic7(t *testing.T) {
	checkExamples(t, syntax.C128, []example{
		{`10 IF 0 THEN IF 1 THEN PRINT 1:ELSE PRINT 2`, " 2 \n"},
		{`10 IF 0 THEN BEGIN:PRINT 1 / 20 BEND:PRINT 2 / 30 IF 0 THEN BEGIN / 40 BEND:ELSE BEGIN:PRINT 3 / 50 BEND`, " 3 \n"},
		{`10 FOR I=1 TO 2:DO:FOR J=1 TO 9:IF J=2 THEN EXIT / 20 NEXT:LOOP:PRINT I;:NEXT`, " 1  2 "},
		{`10 DO:N=N+1:IF N<3 THEN LOOP / 20 PRINT N`, " 3 \n"},
		{`10 A$="ABCDE":MID$(A$,2,2)="XYZ":PRINT A$;INSTR(A$,"D");INSTR(A$,"A",2);HEX$(255);DEC("1F");XOR(6,3)`, "AXYDE 4  0 00FF 31  5 \n"},
		{`10 TRAP 50:PRINT ER;:X=1/0:PRINT "ON";ER:END / 50 PRINT ER;EL;ERR$(ER):RESUME NEXT`, "-1  20  10 DIVISION BY ZERO\nON-1 \n"},
		{`10 RESTORE 30:READ A:PRINT A / 20 DATA 1 / 30 DATA 2`, " 2 \n"},
		{`10 PUDEF "*":PRINT USING "$###.## ";5,12.345`, "$**5.00 $*12.35 \n"},
		{`10 PRINT USING "#.## ";.285*3+.15,1.0049999999:PRINT USING ".###########";1/3`, "1.01 1.01 \n.33333333300\n"},
		{`10 POKE 198,0:WAIT 198,1:GET A$:PRINT A$;PEEK(56320) <<< X`, "X 127 \n"},
		{`10 FAST:SLEEP 1:PRINT TI;TI$`, " 60 000001\n"},
		{`10 GRAPHIC 1,1:DRAW 1,10,10 TO +5,-5 TO 10;90:PRINT RDOT(0);RDOT(1):MOVSPR 1,90#4:PRINT RSPPOS(1,2)`, " 25  5 \n 4 \n"},
		{`10 GRAPHIC 1,1:LOCATE 50,50:CIRCLE ,,,10:CIRCLE 1,,20:DRAW TO 3,4:BOX ,1,1,9,9,,1:PAINT ,30,30:PRINT RDOT(0)`, " 30 \n"},
	})
}

func TestCommodoreErrors(t *testing.T) {
	var examples []example
	for program, name := range map[string]string{
		`NEXT`: "NEXT WITHOUT FOR", `FOR I%=1 TO 2`: "SYNTAX", `READ A:DATA X`: "SYNTAX", `RETURN`: "RETURN WITHOUT GOSUB",
		`READ A`: "OUT OF DATA", `A%=32768`: "ILLEGAL QUANTITY", `A=1 AND 40000`: "ILLEGAL QUANTITY", `A(-.5)=1`: "ILLEGAL QUANTITY",
		`A$=MID$("A",0)`: "ILLEGAL QUANTITY", `A=SQR(-1)`: "ILLEGAL QUANTITY", `A=LOG(0)`: "ILLEGAL QUANTITY", `A$=CHR$(256)`: "ILLEGAL QUANTITY",
		`A=1E38:A=A+A`: "OVERFLOW", `A=EXP(89)`: "OVERFLOW", `A=1E39`: "OVERFLOW", `GOSUB 10`: "OUT OF MEMORY",
		`DEF FNA(X)=FNA(X):A=FNA(1)`: "OUT OF MEMORY", `DIM A(9999,9999)`: "OUT OF MEMORY", `GOTO 5`: "UNDEF'D STATEMENT",
		`ON 256 GOTO 10`: "ILLEGAL QUANTITY", `POKE 4096,1:POKE 4096,256`: "ILLEGAL QUANTITY", `X=11:A(0,X,0)=1`: "BAD SUBSCRIPT",
		`ON 1 GOSUB 5`: "UNDEF'D STATEMENT", `A(11)=1`: "BAD SUBSCRIPT", `A$(1)="":A$(1,1)=""`: "BAD SUBSCRIPT",
		`A(1)=1:DIM A(5)`: "REDIM'D ARRAY", `A=0/0`: "DIVISION BY ZERO", `A="X"`: "TYPE MISMATCH", `A$="X"+1`: "TYPE MISMATCH",
		`A$=A$+"X":GOTO 10`: "STRING TOO LONG", `A=FNA(1):DEF FNA(X)=1`: "UNDEF'D FUNCTION", `RESUME`: "CAN'T RESUME",
		`DO WHILE 0`: "LOOP NOT FOUND", `LOOP`: "LOOP WITHOUT DO", `DRAW 1,1,1`: "NO GRAPHICS AREA",
		`IF 0 THEN BEGIN`: "BEND NOT FOUND", `OPEN 1,8,15`: "UNIMPLEMENTED COMMAND", `GET#1,A$`: "UNIMPLEMENTED COMMAND",
	} {
		examples = append(examples, example{"10 " + program, "\n?" + name + " ERROR IN 10\n"})
	}
	checkExamples(t, syntax.C128, examples)
}
