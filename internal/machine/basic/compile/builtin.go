package compile

import (
	"iter"
	"maps"
	"math"
	"slices"
	"strings"

	"phosphor/internal/machine/basic/code"
	"phosphor/internal/machine/basic/syntax"
)

// builtin is a function of the language.
type builtin struct {
	op     code.Op
	result code.Type
	// parameters has a letter for each: i, f or s. A capital one may be left out, and is then omitted.
	parameters string
	omitted    int64
}

var letterTypes = [...]code.Type{'i': code.Int, 'f': code.Float, 's': code.String}

var sharedFunctions = map[string]*builtin{
	"ABS": {code.AbsFloat, code.Float, "f", 0}, "SGN": {code.Sign, code.Int, "f", 0}, "INT": {code.Floor, code.Float, "f", 0},
	"SQR": {code.SquareRoot, code.Float, "f", 0}, "EXP": {code.Exponential, code.Float, "f", 0}, "LOG": {code.Logarithm, code.Float, "f", 0},
	"SIN": {code.Sine, code.Float, "f", 0}, "COS": {code.Cosine, code.Float, "f", 0}, "TAN": {code.Tangent, code.Float, "f", 0}, "ATN": {code.ArcTangent, code.Float, "f", 0},
	"XOR": {code.XorInt, code.Int, "ii", 0}, "LEN": {code.Length, code.Int, "s", 0}, "ASC": {code.CharacterCode, code.Int, "s", 0},
	"VAL": {code.Value, code.Float, "s", 0}, "DEC": {code.FromHex, code.Int, "s", 0}, "ERR$": {code.ErrorName, code.String, "i", 0},
	"PEEK": {code.Peek, code.Int, "i", 0}, "FRE": {code.Free, code.Int, "f", 0}, "POS": {code.Column, code.Int, "f", 0}, "JOY": {code.Joystick, code.Int, "i", 0},
	"RGR": {code.GraphicMode, code.Int, "i", 0}, "RCLR": {code.PenColor, code.Int, "i", 0}, "RDOT": {code.Dot, code.Int, "i", 0}, "RWINDOW": {code.WindowSize, code.Int, "i", 0},
	"RSPCOLOR": {code.SpriteColor, code.Int, "i", 0}, "RSPRITE": {code.SpriteSetting, code.Int, "ii", 0},
	"RSPPOS": {code.SpritePosition, code.Int, "ii", 0}, "BUMP": {code.Bump, code.Int, "i", 0},
}

var akFunctions = extended(sharedFunctions, map[string]*builtin{
	"MID": {code.Mid, code.String, "siI", math.MaxInt64}, "LEFT": {code.Left, code.String, "si", 0}, "RIGHT": {code.Right, code.String, "si", 0},
	"INSTR": {code.Find, code.Int, "ssI", 0}, "SPC": {code.Spaces, code.String, "i", 0}, "CHR": {code.Character, code.String, "i", 0},
	"STR": {code.FloatToString, code.String, "f", 0}, "HEX": {code.Hex, code.String, "i", 0},
	"MOD": {code.ModInt, code.Int, "ii", 0}, "SHL": {code.ShiftLeft, code.Int, "ii", 0}, "SHR": {code.ShiftRight, code.Int, "ii", 0},
	"RAD": {code.Radians, code.Float, "f", 0}, "RND": {code.Random, code.Float, "F", 1},
})

var commodoreFunctions = extended(sharedFunctions, map[string]*builtin{
	"MID$": {code.Mid, code.String, "siI", math.MaxUint8}, "LEFT$": {code.Left, code.String, "si", 0}, "RIGHT$": {code.Right, code.String, "si", 0},
	"INSTR": {code.Find, code.Int, "ssI", 1}, "CHR$": {code.Character, code.String, "i", 0},
	"STR$": {code.FloatToString, code.String, "f", 0}, "HEX$": {code.Hex, code.String, "i", 0}, "RND": {code.Random, code.Float, "f", 0},
})

func extended[V any](shared, own map[string]V) map[string]V {
	maps.Copy(own, shared)
	return own
}

func builtins(dialect syntax.Dialect) map[string]*builtin {
	if dialect == syntax.C128 {
		return commodoreFunctions
	}
	return akFunctions
}

// Functions lists a dialect's built-in functions.
func Functions(dialect syntax.Dialect) iter.Seq[string] { return maps.Keys(builtins(dialect)) }

var unsupportedFunctions = []string{"USR", "POINTER", "POT", "PEN"}

func (c *compiler) call(call *syntax.Call) code.Operand {
	if f := c.defined[call.Name.Text]; f != nil {
		return c.callDefined(f, call)
	}
	mark, b := c.inUse, builtins(c.File.Dialect)[call.Name.Text]
	if b == nil {
		panic(c.unknownFunction(call))
	}
	if !c.commodore && len(call.Arguments) == 1 {
		if result, ok := c.callByType(b, call.Arguments[0]); ok {
			return result
		}
	}
	arguments := c.arguments(call, b)
	if b.op >= code.Graphic {
		return c.produceN(mark, b.result, b.op, c.list(arguments...))
	}
	return c.produce(mark, b.result, b.op, arguments...)
}

// callByType compiles the functions of ak that depend on their argument's type.
func (c *compiler) callByType(b *builtin, argument syntax.Expr) (_ code.Operand, ok bool) {
	mark := c.inUse
	if v, ok := argument.(*syntax.Variable); ok && b.op == code.Length && v.Subscripts == nil && c.dimensioned[v.Name.Text] {
		return c.produce(mark, code.Int, code.Count, c.text(v.Name.Text)), true
	}
	if b.op != code.AbsFloat && b.op != code.Floor && b.op != code.FloatToString {
		return code.Operand{}, false
	}
	value := c.value(argument)
	switch c.needNumber(argument, value); {
	case b.op == code.FloatToString:
		return c.asText(argument, value), true
	case b.op == code.Floor && value.Type == code.Int:
		return value, true
	case b.op == code.Floor:
		return c.convert(code.Int, c.produce(mark, code.Float, code.Floor, value)), true
	}
	return c.produce(mark, value.Type, [...]code.Op{code.Int: code.AbsInt, code.Float: code.AbsFloat}[value.Type], value), true
}

func (c *compiler) arguments(call *syntax.Call, b *builtin) []code.Operand {
	letters := strings.ToLower(b.parameters)
	checkCount(call, len(strings.TrimRight(b.parameters, "IF")), len(letters))
	arguments := c.operands(call.Arguments, nil)
	for i := range len(letters) {
		if t := letterTypes[letters[i]]; i < len(call.Arguments) {
			arguments[i] = c.coerce(t, call.Arguments[i], arguments[i])
		} else {
			arguments = append(arguments, c.convert(t, c.integer(b.omitted)))
		}
	}
	return arguments
}

func checkCount(call *syntax.Call, least, most int) {
	if count := len(call.Arguments); count < least || count > most {
		panic(malformed(call, "function %s takes %d arguments, received %d", call.Name.Text, most, count))
	}
}

func (c *compiler) unknownFunction(call *syntax.Call) *code.Fault {
	name := call.Name.Text
	if slices.Contains(unsupportedFunctions, name) {
		return unsupported(call.Name)
	}
	fault := faultAt(call.Name, code.UndefinedFunction, "there is no function %s", name)
	if c.commodore {
		return fault
	}
	return hinted(fault, c.didYouMean(name, maps.Keys(c.defined)), c.didYouMean(name, Functions(c.File.Dialect)),
		"for an array, "+syntax.SuffixHint(name))
}

func unsupported(word syntax.Name) *code.Fault {
	return faultAt(word, code.Unimplemented, "%s is not supported", word.Text)
}
