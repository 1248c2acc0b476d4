package expr

import (
	"fmt"
	gotoken "go/token"
	"go/types"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/property"
)

type names map[string]console.Value

func (n names) Variable(name string) (func() console.Value, bool) {
	_, ok := n[name]
	return func() console.Value { return n[name] }, ok
}

var scope = names{
	"v3": int64(7), "a": int64(9), "a%": int64(100), "n$": "Ann", "x#": 0.5, "счёт": int64(3), "ego.x": int64(40), "_e": int64(1),
	"g#(7,2)": int64(5), "b%(0)": int64(1), "b%(1)": int64(6),
}

func evaluate(text string) string {
	compiled, err := Compile(Argument("e", text), scope)
	var value Value
	if err == nil {
		value, err = compiled.Eval()
	}
	if err != nil {
		return strings.TrimSpace(err.Error() + " " + diag.Messages(err)[0].Hint)
	}
	return value.Literal()
}

func TestEvaluate(t *testing.T) {
	for text, want := range map[string]string{
		"010 + 0x1F + $ff":            "296",
		"0x1e+1":                      "31",
		"1e+2 + .5":                   "100.5",
		"1e21":                        "1000000000000000000000",
		"2 + 3 * 4 - 1":               "13",
		"10 - 3 - 2":                  "5",
		"-7 / 2":                      "-3",
		"7 / 2.0":                     "3.5",
		"7.5 % 2":                     "1.5",
		"1 << 2 + 1":                  "8",
		"6 & 3 == 3":                  "0",
		"1 | 2 ^ 3 & 6":               "1",
		"2 > 1 == 1":                  "1",
		"1 || 0 && 0":                 "1",
		"5 && 7":                      "1",
		"0 && 1/0":                    "0",
		"2 || 1/0":                    "1",
		`!"" + !0.0 + !v3 + ~0 + +1`:  "2",
		"-0.0":                        "0",
		"v3>=7&&v3<=7&&v3!=8":         "1",
		"счёт * ego.x + _e":           "121",
		`n$ + "\"s"`:                  `"Ann\"s"`,
		`n$ < "Bob" && x# == .5`:      "1",
		"a%":                          "100",
		"a%-1":                        "99",
		"a% % 7":                      "2",
		"a%%7":                        "2",
		"a%2 + a%v3 + a%(5) + a % 5":  "11",
		"g#(v3, 1+1) * b%(b%(0))":     "30",
		"1 + g#(1)":                   "e:1:5: there is no g#(1)",
		"v3% 4":                       "3",
		"9223372036854775807 + 1 < 0": "1",

		"":                     "e:1:1: expected a name, a number or a string at the end",
		"счёт + v9":            `e:1:8: unknown name "v9"`,
		"V3":                   `e:1:1: unknown name "V3" did you mean v3?`,
		"v3 = 5":               `e:1:4: expected an operator, not "=" did you mean ==?`,
		"1 and 2":              `e:1:3: expected an operator, not "and" did you mean &&?`,
		"1, 2":                 `e:1:2: expected an operator, not ","`,
		"(1":                   `e:1:3: expected ")" at the end`,
		"12ab":                 `e:1:1: "12ab" is not a number`,
		"$":                    `e:1:1: "$" is not a number`,
		"99999999999999999999": "e:1:1: the number is too large",
		"v3 / (a - 9)":         "e:1:4: division by zero: 7 / 0",
		"1.5 % 0":              "e:1:5: division by zero: 1.5 % 0",
		"1 << -1":              "e:1:3: the shift count is negative: 1 << -1",
		"x# & 1":               "e:1:4: this operator needs integers: 0.5 & 1",
		"-n$":                  `e:1:1: this operator needs numbers: -"Ann"`,
		"n$ == 1":              `e:1:4: a string and a number do not mix: "Ann" == 1`,

		strings.Repeat("(", MaxDepth) + "1" + strings.Repeat(")", MaxDepth): "1",
		strings.Repeat("(-", MaxDepth):                                      "e:1:101: the expression nests deeper than the limit of 100",
		strings.Repeat("1+", MaxLength):                                     "e:1:1: the expression is longer than the limit of 16384 bytes",
	} {
		if got := evaluate(text); got != want {
			t.Errorf("%.40s: got %s, want %s", text, got, want)
		}
	}
}

func TestListFollowsTheMachine(t *testing.T) {
	live := names{"x": int64(1), "s": "a"}
	list, err := CompileList(Argument("e", ` x+x , s == "a,b" && x`), live)
	if err != nil {
		t.Fatal(err)
	}
	live["x"] = int64(5)
	value, err := list[0].Eval()
	if got := fmt.Sprintf("%q %v %v; %s; %s", list, value, err, list[0].Explain(), list[1].Explain()); got !=
		`["x+x" "s == \"a,b\" && x"] 10 <nil>; x is 5; s is "a", x is 5` {
		t.Error(got)
	}
	if _, err := CompileList(Argument("e", "1,x"), nil); err == nil {
		t.Error("a machine with no names has x")
	}
}

// Go's own constant arithmetic is the reference, for the operators that bind alike.
func TestAgreesWithGo(t *testing.T) {
	var generate func(t *rapid.T, depth int) string
	generate = func(t *rapid.T, depth int) string {
		if depth == 0 {
			return fmt.Sprint(rapid.IntRange(-20, 20).Draw(t, "number"))
		}
		op := rapid.SampledFrom([]string{"+", "-", "*", "/", "%"}).Draw(t, "operator")
		text := generate(t, depth-1) + " " + op + " " + generate(t, rapid.IntRange(0, depth-1).Draw(t, "depth"))
		return fmt.Sprintf(rapid.SampledFrom([]string{"%s", "%s", "(%s)", "-(%s)"}).Draw(t, "form"), text)
	}
	property.Check(t, func(t *rapid.T) {
		text, want := generate(t, 3), "division by zero"
		got := evaluate(text)
		if result, err := types.Eval(gotoken.NewFileSet(), nil, 0, text); err == nil {
			want = result.Value.ExactString()
		} else if strings.Contains(got, want) {
			return
		}
		if got != want {
			t.Fatalf("%s: got %s, want %s", text, got, want)
		}
	})
}

func FuzzCompile(f *testing.F) {
	f.Add(`-(v3 % 2) << $1F >= 1.5e+3 || n$ + "a\"" != "" && a%, счёт`)
	f.Fuzz(func(t *testing.T, text string) {
		list, err := CompileList(Argument("e", text), scope)
		for _, compiled := range list {
			_, err = compiled.Eval()
		}
		if err != nil && diag.Messages(err)[0].Column == 0 {
			t.Errorf("%v has no place", err)
		}
	})
}

// squares has i, and square(N) for each N from 0 to 9.
type squares struct {
	i     int64
	asked int
}

func (s *squares) Variable(name string) (func() console.Value, bool) {
	if s.asked++; name == "i" {
		return func() console.Value { return s.i }, true
	}
	var n int64
	_, err := fmt.Sscanf(name, "square(%d)", &n)
	return func() console.Value { return n * n }, err == nil && n < 10
}

func TestAnElementIsLookedUpOnlyWhenItsSubscriptsChange(t *testing.T) {
	machine := new(squares)
	compiled, err := Compile(Argument("e", "square(i)"), machine)
	if err != nil {
		t.Fatal(err)
	}
	machine.asked = 0
	var got []string
	for _, machine.i = range []int64{0, 0, 3, 3, 10, 10, 3} {
		value, err := compiled.Eval()
		got = append(got, fmt.Sprint(value, err == nil))
	}
	if fmt.Sprint(got, machine.asked) != "[0 true 0 true 9 true 9 true 0 false 0 false 9 true] 5" {
		t.Error(got, machine.asked)
	}
}

func BenchmarkEval(b *testing.B) {
	compiled, err := Compile(Argument("e", "v3 == 7 && ego.x + 1000 > a * 3"), scope)
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := compiled.Eval(); err != nil {
			b.Fatal(err)
		}
	}
}

func TestTarget(t *testing.T) {
	for text, want := range map[string]string{"v3": "v3", "g#(b%(1) + 1, $10)": "g#(7,16)", "1 + b%(0)": "", "(v3)": ""} {
		if got, err := Target(Argument("e", text), scope); got != want || (err != nil) != (want == "") {
			t.Errorf("%s gave %q, %v; want %q", text, got, err, want)
		}
	}
}
