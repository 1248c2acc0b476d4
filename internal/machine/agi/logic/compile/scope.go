package compile

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/logic"
	"phosphor/internal/machine/agi/logic/syntax"
)

// maxIncludes is how many times one logic may include a file, directly or not.
const maxIncludes = 256

// scope holds the names of one logic, or the globals. A name is in force in the
// whole logic, wherever it is defined.
type scope struct {
	Unit
	*build
	// outer is the globals, or nil in the globals.
	outer *scope
	names map[string]*Symbol
	// folded has the first symbol of each name in lower case, if the dialect falls back on that.
	folded map[string]*Symbol

	// shared are the includes whose definitions the logic has in common with others.
	shared []*header

	// included has those of the targets whose code goes into the logic.
	targets, included map[*syntax.Include]*syntax.File
	declared          []*Symbol // those that are to get a number
	texts             []messageDirective
	noReturn          bool

	includeCount, sourceSize int
	cyclic                   bool
	// partial is set if a file could not be read. Unknown names are then no news.
	partial bool

	messages diag.List
	failed   bool
	quirks   quirks
}

type messageDirective struct {
	file *syntax.File
	*syntax.Message
}

func (s *scope) report(message diag.Message) {
	s.failed = s.failed || message.Severity == diag.Error
	s.messages = append(s.messages, message)
}

// silenced reports whether so much is wrong that more messages would not be read.
func (s *scope) silenced() bool { return s.failed && len(s.messages) >= syntax.MaxErrors }

func (s *scope) errorAt(at syntax.Location, text, hint string) {
	if !s.silenced() {
		s.report(at.Error(text, hint))
	}
}

func (s *scope) warnAt(at syntax.Location, text, hint string) {
	if len(s.messages) < syntax.MaxErrors {
		warning := at.Error(text, hint)
		warning.Severity = diag.Warning
		s.report(warning)
	}
}

func (b *build) newScope() *scope {
	s := &scope{
		build: b, outer: b.globals, names: map[string]*Symbol{}, folded: map[string]*Symbol{},
		targets: map[*syntax.Include]*syntax.File{}, included: map[*syntax.Include]*syntax.File{},
	}
	s.scope = s
	return s
}

func (b *build) readGlobals() *scope {
	s := b.newScope()
	if b.rules.ReservedNames {
		for name, value := range logic.Reserved() {
			s.enter(&Symbol{Name: name, Kind: Kind(value.Kind), Number: int(value.Number)})
		}
	}
	for _, c := range b.Predefined {
		s.enter(&Symbol{Name: c.Name, Kind: c.Kind, Number: c.Number, predefinedText: c.Text})
	}
	if b.Globals != nil {
		s.read(*b.Globals)
	}
	for _, file := range s.Files {
		if at := slices.IndexFunc(file.Body, isNotAName); at >= 0 && len(file.Errors) == 0 {
			s.errorAt(file.At(file.Body[at].Extent()), "the globals can only define and declare names", "move this to a logic")
		}
	}
	return s
}

func isNotAName(statement syntax.Statement) bool {
	switch statement.(type) {
	case *syntax.Define, *syntax.Declare, *syntax.Include:
		return false
	}
	return true
}

func (b *build) readLogic(number uint8) *scope {
	s := b.newScope()
	s.Number, s.partial = number, b.globals.partial
	s.read(b.Logics[number])
	return s
}

// read finds all the files first, since it takes them all to say what can be shared.
func (s *scope) read(source Source) {
	s.gather(s.files.parse(source), nil)
	headers, left := s.share()
	s.takeInFile(s.Files[0], left)
	s.shared = headers
}

// gather follows a file's includes. The chain holds the files that led to it.
func (s *scope) gather(file *syntax.File, chain []*syntax.File) {
	if !slices.Contains(s.Files, file) {
		s.Files = append(s.Files, file)
		for _, fault := range file.Errors {
			s.report(fault)
		}
		s.partial = s.partial || file.Incomplete
	}
	s.sourceSize += len(file.Text)
	directives := file.Directives
	if h := s.sharedAs(file); h != nil {
		directives = h.directives
	}
	for _, directive := range directives {
		if include, ok := directive.(*syntax.Include); ok {
			s.include(file, include, append(chain, file))
		}
	}
}

// takeInFile takes in the directives that are left of a file and its includes, each once.
func (s *scope) takeInFile(file *syntax.File, left map[*syntax.File][]syntax.Statement) {
	directives := left[file]
	delete(left, file)
	for _, directive := range directives {
		if include, ok := directive.(*syntax.Include); ok {
			s.takeInFile(s.included[include], left)
		} else {
			s.takeIn(file, directive)
		}
	}
}

func (s *scope) takeIn(file *syntax.File, directive syntax.Statement) {
	switch d := directive.(type) {
	case *syntax.Define:
		s.define(&Symbol{Name: file.Slice(d.Name), Definition: file.At(d.Name), value: &d.Value, state: unresolved})
	case *syntax.Declare:
		s.declare(file, d)
	case *syntax.Message:
		s.texts = append(s.texts, messageDirective{file, d})
	case *syntax.NoReturn:
		s.noReturn = true
	}
}

func (s *scope) include(from *syntax.File, include *syntax.Include, chain []*syntax.File) {
	if include.Path.Form == syntax.Missing || s.runaway() {
		s.partial = true
		return
	}
	fail := func(text, hint string) {
		s.errorAt(from.At(include.Path.Span), text, hint)
		s.partial = true
	}
	name := includedPath(from, include)
	file, err := s.files.include(from.Name, name)
	if errors.Is(err, fs.ErrNotExist) && slices.Contains(s.rules.GeneratedIncludes, strings.ToLower(path.Base(name))) {
		return
	}
	if err != nil {
		fail(fmt.Sprintf("cannot include %q: %s", name, reason(err)), "")
		return
	}
	s.targets[include] = file
	isFile := func(other *syntax.File) bool { return other.Name == file.Name }
	if first := slices.IndexFunc(chain, isFile); first >= 0 {
		fail(file.Name+" includes itself", "the cycle is "+describeCycle(chain[first:]))
		s.cyclic = true
		return
	}
	if s.outer != nil && slices.ContainsFunc(s.outer.Files, isFile) {
		return
	}
	if s.includeCount++; s.includeCount > maxIncludes {
		fail(fmt.Sprintf("the logic includes files more than %d times", maxIncludes), "")
		return
	}
	if s.sourceSize+len(file.Text) > MaxSourceSize {
		s.sourceSize += len(file.Text)
		fail(fmt.Sprintf("with its includes, the logic is larger than the limit of %d MB", MaxSourceSize>>20), "")
		return
	}
	s.gather(file, chain)
	s.included[include] = file
}

// runaway reports whether the includes are past following.
func (s *scope) runaway() bool {
	return s.cyclic || s.includeCount > maxIncludes || s.sourceSize > MaxSourceSize
}

func includedPath(from *syntax.File, include *syntax.Include) string {
	quoted := from.Slice(include.Path.Span)
	return strings.ReplaceAll(quoted[1:len(quoted)-1], `\`, "/")
}

func describeCycle(files []*syntax.File) string {
	var text strings.Builder
	for _, file := range files {
		text.WriteString(file.Name + " -> ")
	}
	return text.String() + files[0].Name
}
