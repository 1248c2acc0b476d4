// Package compile turns the C-like sources of a game's logics into bytecode.
//
// [Compile] works in three steps. It reads every logic with its includes and
// gathers its names; it numbers the declared ones, which takes a view of the whole
// game; and it generates each logic's code. The first and last run in parallel, and
// the result does not depend on their order.
package compile

import (
	"cmp"
	"maps"
	"runtime"
	"slices"
	"sync"

	"phosphor/internal/console/font"
	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/logic/syntax"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/machine/agi/version"
	"phosphor/internal/parallel"
)

// Source is a file as it is stored. The dialect says how its bytes are read.
type Source struct {
	// Name is the path that messages show. Sources with one name are one file.
	Name string
	Data []byte
}

// Game is all that a game's logics are compiled from. Version and Page are required.
type Game struct {
	Dialect syntax.Dialect
	Version *version.Version
	Page    *font.CodePage
	// Words and Items are nil if they could not be read. Then the logics that name
	// a word or an item are not built, and no message repeats the fault.
	Words *resource.Dictionary
	Items *resource.Items

	Logics map[uint8]Source
	// Globals holds names that every logic sees. It may be nil.
	Globals *Source
	// Include finds the file that the source named from asks for. The path is as
	// written, but with forward slashes. Calls do not overlap.
	Include func(from, path string) (Source, error)
	// Predefined are the project's names. They hide reserved names, and sources hide them.
	Predefined []Constant

	// Numbering is that of the last build.
	Numbering Numbering
	// Others are the game's remaining logics. Declared names avoid their numbers.
	Others map[uint8]*resource.Logic
}

// Constant is a name that comes from outside the sources.
type Constant struct {
	Name   string
	Kind   Kind
	Number int
	// Text is the value of a constant of kind [Text], in UTF-8 and without escapes.
	Text string
}

// Result is what came of compiling a game.
type Result struct {
	// Logics has an entry for each source, in the order of their numbers.
	Logics []*Unit
	// Globals holds the names that all logics share, predefined ones too. It has no code.
	Globals *Unit
	// Numbering is to be kept for the next build.
	Numbering Numbering
	// Messages are the errors and warnings, in the order of their places.
	Messages diag.List
}

// Unit is one logic's source, compiled.
type Unit struct {
	Number uint8
	// Logic is nil if the source has errors.
	Logic *resource.Logic
	Map   SourceMap
	// Files are the source and then its includes.
	Files []*syntax.File
	// Symbols are the names and labels that those files define, but for the
	// definitions that logics share. See [Unit.AllSymbols].
	Symbols []*Symbol
	// Uses are the places, outside shared definitions, where they name a symbol, of this unit or of the globals.
	Uses []Use

	scope *scope
}

// Find gives the symbol that a name stands for in an operand of some kind, or nil.
// It finds no labels.
func (u *Unit) Find(name string, want Kind) *Symbol { return u.scope.find(name, want) }

// Own gives the symbol that a name has in the unit's files, or nil. It finds no labels.
func (u *Unit) Own(name string) *Symbol { return u.scope.own(u.scope.key(name)) }

// AllSymbols lists the definitions that the unit shares with others, and then its Symbols.
func (u *Unit) AllSymbols() []*Symbol {
	return append(slices.Collect(u.scope.sharedSymbols()), u.Symbols...)
}

// Included gives the file that a directive brings in, or nil.
func (u *Unit) Included(include *syntax.Include) *syntax.File { return u.scope.targets[include] }

// Compile compiles all the logics of a game, and reports all their faults.
func Compile(game Game) *Result { return new(Cache).Compile(game) }

// build is what the logics of one game share. Only files and the maps change once they are under way.
type build struct {
	*Game
	rules      *syntax.Rules
	cache      *Cache
	files      files
	vocabulary vocabulary
	globals    *scope
	// headers has a func() *header for each large included file.
	headers sync.Map
	// nearestGlobals keeps the answers of [build.nearestGlobal].
	nearestGlobals sync.Map
}

func compileGame(game *Game, cache *Cache) (*Result, []*scope) {
	cache.prepare(game)
	b := &build{Game: game, rules: game.Dialect.Rules(), cache: cache, files: files{game: game, cache: cache}, vocabulary: newVocabulary(game)}
	b.globals = b.readGlobals()

	numbers := slices.Sorted(maps.Keys(game.Logics))
	logics := parallel.Map(numbers, b.readLogic)

	all := append([]*scope{b.globals}, logics...)
	result := &Result{Globals: &b.globals.Unit, Numbering: b.number(all)}
	b.globals.resolveAll()
	b.resolveHeaders()
	// The runtime would keep a sync.Pool, and so this whole build, through two more collections.
	generators := make(chan *generator, runtime.GOMAXPROCS(0))
	for range cap(generators) {
		generators <- new(generator)
	}
	outputs := parallel.Map(logics, func(s *scope) *output {
		s.resolveAll()
		if last := cache.outputs[s.Number]; last != nil && s.reuse(last) {
			return last
		}
		g := <-generators
		defer func() { generators <- g }()
		return g.generate(s)
	})

	for i, s := range logics {
		cache.outputs[s.Number] = cmp.Or(outputs[i], cache.outputs[s.Number])
		result.Logics = append(result.Logics, &s.Unit)
	}
	for _, s := range all {
		result.Messages = append(result.Messages, s.messages...)
	}
	result.Messages = inOrder(result.Messages)
	return result, all
}

// inOrder sorts messages, and drops the repeats that a shared include gives.
func inOrder(messages diag.List) diag.List {
	slices.SortStableFunc(messages, func(a, b diag.Message) int {
		return cmp.Or(a.Compare(b.Place), cmp.Compare(a.Text, b.Text))
	})
	return slices.CompactFunc(messages, func(a, b diag.Message) bool { return a.Place == b.Place && a.Text == b.Text })
}
