package compile

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"phosphor/internal/machine/basic/code"
	"phosphor/internal/machine/basic/syntax"
)

// verb is a command of the language.
type verb struct {
	// usage is how it is written, for messages and editors.
	usage string
	op    code.Op
	// parameters has a letter for each: i for a number, f for one that keeps its
	// fraction, s for a string, p for a point and t for a line or label. A capital one
	// may be left out. A star stands for a verb that [compiler.command] knows by name.
	parameters string
}

var verbs = map[string]verb{
	"END": {"END", code.End, ""}, "STOP": {"STOP", code.Stop, ""}, "QUIT": {"QUIT", code.Quit, ""}, "NEW": {"NEW", code.End, ""},
	"CLR": {"CLR", code.Clear, ""}, "RUN": {"RUN [target]", code.Clear, "*"}, "EXIT": {"EXIT", code.Jump, "*"},
	"TRON": {"TRON", code.Trace, "*"}, "TROFF": {"TROFF", code.Trace, "*"},
	"TRAP": {"TRAP [target]", code.Trap, "T"}, "RESUME": {"RESUME [target]", code.Resume, "*"}, "RESUME NEXT": {"RESUME NEXT", code.ResumeNext, ""},
	"DIM": {"DIM array(size, ...), ...", code.Dim, "*"}, "READ": {"READ variable, ...", code.Read, "*"}, "RESTORE": {"RESTORE [target]", code.Restore, "T"},
	"GET": {"GET variable, ...", code.Get, "*"}, "GETKEY": {"GETKEY variable, ...", code.GetKey, "*"}, "GET KEY": {"GETKEY variable, ...", code.GetKey, "*"},
	"SLEEP": {"SLEEP seconds", code.Sleep, "f"}, "POKE": {"POKE address, byte", code.Poke, "ii"}, "PUDEF": {"PUDEF symbols$", code.SetSymbols, "s"},
	"STORE": {"STORE name$, value, ...", code.Store, "*"}, "RECALL": {"RECALL name$, variable, ...", code.Recall, "*"},
	"WAIT":      {"WAIT address, bits [, flipped]", code.Wait, "*"},
	"COLLISION": {"COLLISION kind [, target]", code.Collision, "iT"},

	"GRAPHIC":     {"GRAPHIC mode [, clear, split]", code.Graphic, "iII"},
	"GRAPHIC CLR": {"GRAPHIC CLR", code.GraphicClear, ""},
	"SCNCLR":      {"SCNCLR [mode]", code.ScreenClear, "I"},
	"COLOR":       {"COLOR source, colour", code.Color, "ii"},
	"WIDTH":       {"WIDTH pixels", code.Width, "i"},
	"SCALE":       {"SCALE on [, xmax, ymax]", code.Scale, "iII"},
	"WINDOW":      {"WINDOW left, top, right, bottom [, clear]", code.Window, "iiiiI"},
	"LOCATE":      {"LOCATE x, y", code.Locate, "p"},
	"DRAW":        {"DRAW [source], x, y [TO x, y]...", code.Plot, "*"},
	"BOX":         {"BOX [source], x1, y1 [, x2, y2, angle, fill]", code.Box, "IpPII"},
	"CIRCLE":      {"CIRCLE [source], x, y, rx [, ry, from, to, angle, step]", code.Circle, "IPiIIIII"},
	"PAINT":       {"PAINT [source], x, y [, mode]", code.Paint, "IPI"},
	"CHAR":        {"CHAR [source], column, row [, text$, reverse]", code.Char, "IiiSI"},
	"SSHAPE":      {"SSHAPE variable$, x1, y1 [, x2, y2]", code.SaveShape, "*"},
	"GSHAPE":      {"GSHAPE shape$ [, x, y, mode]", code.StampShape, "sPI"},
	"SPRSAV":      {"SPRSAV source, destination [, clear]", code.LoadSprite, "*"},
	"SPRITE":      {"SPRITE number [, on, colour, behind, wide, tall, multicolour]", code.Sprite, "iIIIIII"},
	"MOVSPR":      {"MOVSPR number, x, y", code.MoveSprite, "*"},
	"SPRCOLOR":    {"SPRCOLOR [first] [, second]", code.SpriteColors, "II"},

	"SOUND":    {"SOUND voice, frequency, ticks [, direction, minimum, step, wave, pulse]", code.Sound, "iiiIIIII"},
	"PLAY":     {"PLAY notes$", code.Play, "s"},
	"VOL":      {"VOL level", code.Volume, "i"},
	"TEMPO":    {"TEMPO speed", code.Tempo, "i"},
	"ENVELOPE": {"ENVELOPE number [, attack, decay, sustain, release, wave, pulse]", code.Envelope, "iIIIIII"},
	"FILTER":   {"FILTER [cutoff] [, low, band, high, resonance]", code.Filter, "IIIII"},
}

var (
	// idleVerbs set what this machine does not have, and no program depends on.
	idleVerbs = []string{"FAST", "SLOW", "KEY"}
	// unsupportedVerbs are those of machine code, disks and tapes, and of the editor.
	unsupportedVerbs = strings.Fields(`SYS BANK MONITOR SPRDEF RREG STASH FETCH SWAP BOOT
		OPEN CLOSE CMD PRINT# INPUT# LOAD SAVE VERIFY DLOAD DSAVE DVERIFY BLOAD BSAVE DOPEN DCLOSE APPEND RECORD
		DIRECTORY CATALOG HEADER SCRATCH COLLECT COPY CONCAT RENAME BACKUP DCLEAR LIST CONT AUTO DELETE RENUMBER HELP`)
)

// BranchHint says how an IF governs more than its own line.
const BranchHint = "a branch of many lines is THEN BEGIN ... BEND"

// habits has hints for the words that other BASICs teach.
var habits = map[string]string{
	"END": BranchHint + ", and a loop ends with NEXT or LOOP", "ENDIF": BranchHint, "CLS": "SCNCLR clears the screen",
	"WHILE": "write DO WHILE ... LOOP", "WEND": "write DO WHILE ... LOOP",
}

// Verbs lists the commands, each with how it is written.
func Verbs() iter.Seq2[string, string] {
	return func(yield func(name, usage string) bool) {
		for name, v := range verbs {
			if !yield(name, v.usage) {
				return
			}
		}
	}
}

func (c *compiler) misused(s *syntax.Command) *code.Fault {
	name, usage := s.Verb.Text, verbs[s.Verb.Text].usage
	if usage == name {
		return hinted(malformed(s, "%s takes nothing after it", name), habits[name])
	}
	return malformed(s, "expected %s", usage)
}

func (c *compiler) command(s *syntax.Command) {
	name := s.Verb.Text
	v, known := verbs[name]
	switch {
	case slices.Contains(idleVerbs, name):
	case slices.Contains(unsupportedVerbs, name):
		panic(unsupported(s.Verb))
	case name == "GET" && len(s.Arguments) > 1 && s.Arguments[1].After == "#":
		panic(unsupported(syntax.Name{Span: s.Verb.Span, Text: "GET#"}))
	case !known:
		panic(hinted(malformed(s.Verb, "%s is no statement", name), habits[name], c.didYouMean(name, statementWords)))
	case v.parameters == "*":
		c.special(s, v.op)
	case v.op >= code.Graphic:
		c.emitN(v.op, c.list(c.match(s, s.Arguments, v.parameters)...))
	default:
		c.emit(v.op, c.match(s, s.Arguments, v.parameters)...)
	}
}

func statementWords(yield func(string) bool) {
	slices.Values(slices.AppendSeq(strings.Fields(syntax.StatementWords), maps.Keys(verbs)))(yield)
}

func (c *compiler) special(s *syntax.Command, op code.Op) {
	switch op {
	case code.Jump:
		c.match(s, s.Arguments, "")
		c.exit(s)
	case code.Clear:
		c.run(s)
	case code.Trace:
		c.match(s, s.Arguments, "")
		c.emit(code.Trace, immediate(slices.Index([]string{"TROFF", "TRON"}, s.Verb.Text)))
	case code.Resume:
		if len(s.Arguments) > 0 {
			op = code.ResumeAt
		}
		c.emit(op, c.match(s, s.Arguments, "T")...)
	case code.Wait:
		operands := c.match(s, s.Arguments, "iiI")
		c.emit(op, operands[0], operands[1], cmp.Or(operands[2], c.integer(0)))
	case code.Dim:
		c.dim(s)
	case code.Read, code.Get, code.GetKey:
		c.receive(op, c.variablesOf(s, s.Arguments))
	case code.Store:
		c.store(s)
	case code.Recall:
		c.recall(s)
	case code.Plot:
		c.draw(s)
	case code.SaveShape:
		c.saveShape(s)
	case code.LoadSprite:
		c.saveSprite(s)
	case code.MoveSprite:
		c.moveSprite(s)
	}
}

func (c *compiler) run(s *syntax.Command) {
	start := c.newPlace() // which is at address 0 until it is bound
	if len(s.Arguments) == 0 {
		c.emit(code.Clear)
		c.emitJump(code.Jump, start)
		return
	}
	c.emit(code.RunAt, c.match(s, s.Arguments, "t")...)
}

// match emits arguments as some parameters want them. A point gives two operands.
func (c *compiler) match(s *syntax.Command, arguments []syntax.Argument, parameters string) (operands []code.Operand) {
	copies := slices.ContainsFunc(arguments, func(a syntax.Argument) bool { return c.mayAssign(a.Value) })
	next := func(separators ...string) (argument syntax.Argument) {
		if len(arguments) > 0 {
			if argument, arguments = arguments[0], arguments[1:]; !slices.Contains(separators, argument.After) {
				panic(c.misused(s))
			}
		}
		return argument
	}
	add := func(operand code.Operand, form code.Form) {
		if copies && operand.Type != code.None {
			operand = c.copied(operand)
		}
		operand.Form = form
		operands = append(operands, operand)
	}
	for i, letter := range []byte(strings.ToLower(parameters)) {
		argument := next("", ",")
		switch {
		case argument.Value == nil && letter == parameters[i]:
			panic(c.misused(s))
		case letter == 't':
			add(c.target(argument.Value), code.Absolute)
		case argument.Value == nil && letter == 'p': // one empty place stands for the point, or two where one would not do
			rest := parameters[i+1:]
			if len(arguments) > 0 && arguments[0].Value == nil && (len(arguments) > len(rest) || rest != strings.ToUpper(rest)) {
				next(",")
			}
			operands = append(operands, code.Operand{}, code.Operand{})
		case argument.Value == nil:
			add(code.Operand{}, code.Absolute)
		case letter == 'p':
			y := next(",", ";")
			if y.Value == nil {
				panic(c.misused(s))
			}
			add(c.as(code.Int, argument.Value), c.formOf(argument))
			add(c.as(code.Int, y.Value), c.formOf(y))
		default:
			add(c.as(letterTypes[letter], argument.Value), code.Absolute)
		}
	}
	if len(arguments) > 0 {
		panic(c.misused(s))
	}
	return operands
}

func (c *compiler) formOf(coordinate syntax.Argument) code.Form {
	switch {
	case coordinate.After == ";":
		return code.Polar
	case coordinate.Sign == "+" || coordinate.Sign == "-" && c.commodore:
		return code.Relative
	}
	return code.Absolute
}
