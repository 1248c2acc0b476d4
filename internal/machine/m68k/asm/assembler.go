package asm

import (
	"maps"
	"slices"
	"strings"

	"phosphor/internal/machine/m68k/asm/include"
)

// assembler is the state of one pass.
type assembler struct {
	files   *include.Files
	request Request

	scanner
	in      *input
	nesting int
	// work weighs the text that has been read, against a budget that grows with the sources.
	work, budget int
	sources      map[*include.File]bool
	// ended is set by the end directive, and stopped by a fault that leaves no point in going on.
	ended, stopped bool

	// The parts of the current statement that have been read.
	label, word, size span

	operationTable
	macros []*macro
	calls  int
	blocks []block
	// rounds is not 0 if the current line is a while that its endw has come back to.
	rounds  int
	strings []string

	options      options
	savedOptions []options

	symbolTable
	nodes []node
	output
	fixups
	entry    value
	hasEntry bool
	report
	records records
	// expansion is room for substitution.
	expansion []byte
}

// input is a text that is being read: a file, or the body of a macro.
type input struct {
	origin *origin
	text   string
	// last is where the current line starts, and next where the following one does.
	last, next position
	// call is nil in a file.
	call *call
	// blocks is how many were open when the text began.
	blocks int
}

type position struct{ offset, line int }

// origin says how a text came to be read.
type origin struct {
	file *include.File
	// macro is nil for a file.
	macro  *macro
	caller site
}

// site is a line of some reading of a text.
type site struct {
	*origin
	number int
}

func newAssembler(files *include.Files, request Request, addresses map[string]uint32) *assembler {
	a := &assembler{files: files, request: request, options: defaultOptions, budget: MaxLines * lineWeight, sources: map[*include.File]bool{}}
	a.operations = maps.Clone(builtins())
	a.nodes = make([]node, 1) // 0 means none
	a.startOutput(addresses)
	return a
}

// push is append that doubles a full list. Append's own smaller steps would copy
// a long one five times over.
func push[T any](list *[]T, item T) {
	if len(*list) == cap(*list) {
		*list = slices.Grow(*list, len(*list))
	}
	*list = append(*list, item)
}

func (a *assembler) assemble(main *include.File) {
	a.startSymbols(len(main.Data))
	a.takeRequest()
	text, _ := main.Text() // Assemble has checked it
	a.readFile(&origin{file: main}, text)
}

func (a *assembler) readFile(from *origin, text string) {
	if !a.sources[from.file] {
		a.sources[from.file] = true
		a.budget += len(text) / 2 * lineWeight
	}
	a.read(&input{origin: from, text: text, next: position{line: 1}})
}

// takeRequest reads the options and defines as if they were lines of no file.
func (a *assembler) takeRequest() {
	if a.request.Options != "" {
		a.scanner = scanner{mark: mark{line: strings.TrimSpace(a.request.Options)}}
		a.attempt(a.opt)
	}
	for _, define := range a.request.Defines {
		if !strings.Contains(define, "=") {
			define += "=1"
		}
		a.scanner = scanner{mark: mark{line: strings.TrimSpace(define)}}
		a.attempt(func() {
			a.label = a.needName()
			a.need('=')
			if i := a.lookUp(a.text(a.label)); int(i) >= len(predefined) {
				a.symbols[i].kind = undefined // the later define wins
			}
			a.equate()
			a.endStatement()
		})
	}
}

// read assembles a text to its end.
func (a *assembler) read(in *input) {
	if !a.nest() {
		return
	}
	outer, caller := a.in, a.scanner
	a.in, in.blocks = in, len(a.blocks)
	for !a.attempt(a.readLines) {
		a.out = append(a.out, 0, 0) // so that a branch over the faulty line is not blamed too
	}
	a.closeBlocks()
	a.nesting--
	a.in, a.scanner = outer, caller
}

func (a *assembler) nest() bool {
	if a.nesting == MaxNesting {
		a.stop(a.word, "macros and includes nest deeper than the limit of %d", MaxNesting).hint = "a macro or a file may be using itself without end"
		return false
	}
	a.nesting++
	return true
}

func (a *assembler) readLines() {
	for !a.ended && a.nextStatement() {
		a.substitute()
		a.statement()
	}
}

// nextLine makes the input's next line the current one.
func (a *assembler) nextLine() bool {
	in := a.in
	if in.next.offset >= len(in.text) || a.stopped {
		return false
	}
	line := in.text[in.next.offset:]
	if end := strings.IndexByte(line, '\n'); end >= 0 {
		line = line[:end]
	}
	in.last, in.next = in.next, position{in.next.offset + len(line) + 1, in.next.line + 1}
	a.scanner = scanner{mark: mark{site{in.origin, in.last.line}, strings.TrimSuffix(line, "\r")}}
	if a.work += len(line) + lineWeight; a.work > a.budget || len(line) > MaxLine {
		a.checkLimits(len(line))
	}
	return !a.stopped
}

// spend counts work within a statement, which a long line could make last too long.
func (a *assembler) spend(work int) {
	a.work += work
	if a.checkLimits(len(a.line)); a.stopped {
		panic(abandoned{})
	}
}

func (a *assembler) checkLimits(lineLength int) {
	if lineLength > MaxLine {
		a.stop(span{}, "the line is longer than the limit of %d MB", MaxLine>>20)
	} else if a.work > a.budget {
		a.blameLoop()
		hint := "a loop or a macro may be repeating without end"
		if a.request.Detail == AllStatements {
			hint += "; in a listing, each line counts as five"
		}
		a.stop(span{}, "the program unfolds to more than the limit of %d million lines", MaxLines>>20).hint = hint
	}
}

// nextStatement is nextLine that appends the next line to one whose code ends in "&".
func (a *assembler) nextStatement() bool {
	if !a.nextLine() {
		return false
	}
	if strings.IndexByte(a.line, '&') < 0 || !strings.HasSuffix(Code(a.line), "&") {
		return true
	}
	first, start := a.site, a.in.last
	var joined []byte
	for {
		code, continues := strings.CutSuffix(Code(a.line), "&")
		joined = append(joined, code...)
		if !continues || len(joined) > MaxLine || !a.nextLine() {
			break
		}
		a.line = strings.TrimLeft(a.line, " \t")
	}
	a.site, a.line, a.in.last = first, string(joined), start
	a.checkLimits(len(joined))
	return !a.stopped
}

// statement assembles the current line.
func (a *assembler) statement() {
	if a.request.Detail == AllStatements {
		a.recordLine()
	}
	a.label = span{}
	if c := a.peek(); c == '*' {
		return
	} else if isNameStart(c) {
		a.label = a.name()
		for a.take(':') {
			continue
		}
	}
	op := a.operation()
	switch {
	case op == nil:
		a.defineLabel()
		return
	case op.run == nil:
		a.defineLabel()
		a.instruction(op)
	default:
		if !op.ownsLabel {
			a.defineLabel()
		}
		a.current = op
		op.run(a)
	}
	a.endStatement()
}

// endStatement judges what is left of the line. Text after a space is a comment.
func (a *assembler) endStatement() {
	end := a.pos
	if a.atEnd() {
		return
	}
	rest := span{a.pos, len(Code(a.line))}
	switch c := a.peek(); {
	case a.pos == end && end > 0 && !isSpace(a.line[end-1]) || c == ',' && a.options.spaces != spacesEnd:
		a.fail(rest, "unexpected %s", a.describeNext())
	case a.options.spaces == spacesIgnored && c != '*':
		a.errorf(rest, "unexpected %s", a.describeNext()).hint = "with opt ws+, a comment must start with ;"
	case isDigit(c) || strings.IndexByte(`$%#"'(`, c) >= 0:
		a.warnf(rest, "this is taken as a comment").hint = "put a comma before it, or a semicolon"
	}
}
