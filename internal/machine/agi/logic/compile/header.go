package compile

import (
	"iter"
	"maps"
	"slices"
	"sync"

	"phosphor/internal/machine/agi/logic/syntax"
)

// minHeader is how many directives make an included file worth sharing.
const minHeader = 64

// header is an included file whose definitions are understood once, for all logics.
//
// A logic shares a definition if the rest of its files do not define that name, nor
// any that the value leads to. The others are contested: the logic takes them in as it
// does those of a small file, and so hides the shared ones.
type header struct {
	// scope has the definitions as they are with only the globals around them.
	*scope
	// definers and users have, by folded name, the directives that define it and
	// those whose value it is.
	definers, users map[string][]int
	// others are the directives that are no definitions.
	others []int
	// directives and code are those of the file, without the definitions.
	directives, code []syntax.Statement
	// contested are the names that the file itself declares, or defines twice.
	contested []string
	// overlaps has for another header the names that it defines and this one mentions.
	overlaps sync.Map
}

// headerOf gives nil for a small file.
func (b *build) headerOf(file *syntax.File) *header {
	if len(file.Directives) < minHeader {
		return nil
	}
	once, _ := b.headers.LoadOrStore(file, sync.OnceValue(func() *header { return b.readHeader(file) }))
	return once.(func() *header)()
}

func (b *build) readHeader(file *syntax.File) *header {
	h := &header{scope: b.newScope(), definers: make(map[string][]int, len(file.Directives)), users: map[string][]int{}}
	h.Files = []*syntax.File{file}
	for i, directive := range file.Directives {
		define, ok := directive.(*syntax.Define)
		if !ok {
			h.others, h.directives = append(h.others, i), append(h.directives, directive)
			h.contested = b.appendNames(h.contested, file, directive)
			continue
		}
		h.takeIn(file, define)
		name := b.fold(file.Slice(define.Name))
		if h.definers[name] = append(h.definers[name], i); len(h.definers[name]) == 2 {
			h.contested = append(h.contested, name)
		}
		if define.Value.Form == syntax.Name {
			value := b.fold(file.Slice(define.Value.Span))
			h.users[value] = append(h.users[value], i)
		}
	}
	for _, statement := range file.Body {
		if _, isDefinition := statement.(*syntax.Define); !isDefinition {
			h.code = append(h.code, statement)
		}
	}
	return h
}

// resolveHeaders gives the shared definitions their values, once the globals have theirs.
func (b *build) resolveHeaders() {
	for _, once := range b.headers.Range {
		once.(func() *header)().resolveAll()
	}
}

// appendNames adds the folded names that a directive brings in.
func (b *build) appendNames(names []string, file *syntax.File, directive syntax.Statement) []string {
	switch d := directive.(type) {
	case *syntax.Define:
		names = append(names, b.fold(file.Slice(d.Name)))
	case *syntax.Declare:
		for _, declared := range d.Names {
			names = append(names, b.fold(file.Slice(declared.Name)))
		}
	}
	return names
}

func (h *header) mentions(name string) bool { return h.definers[name] != nil || h.users[name] != nil }

// overlap gives the names that another header defines and this one mentions.
func (h *header) overlap(other *header) []string {
	if known, ok := h.overlaps.Load(other); ok {
		return known.([]string)
	}
	candidates := []map[string][]int{other.definers}
	if len(h.definers) < len(other.definers) {
		candidates = []map[string][]int{h.definers, h.users}
	}
	var names []string
	for _, candidate := range candidates {
		for name := range candidate {
			if other.definers[name] != nil && h.mentions(name) {
				names = append(names, name)
			}
		}
	}
	h.overlaps.Store(other, names)
	return names
}

// unshared gives the directives that a logic must take in, if these names are contested.
func (h *header) unshared(contested []string) []syntax.Statement {
	file, taken, seen := h.Files[0], map[int]bool{}, map[string]bool{}
	for n := 0; n < len(contested); n++ {
		name := contested[n]
		if seen[name] || !h.mentions(name) {
			continue
		}
		seen[name] = true
		for _, i := range slices.Concat(h.definers[name], h.users[name]) {
			taken[i], contested = true, h.appendNames(contested, file, file.Directives[i])
		}
	}
	var directives []syntax.Statement
	for _, i := range slices.Sorted(slices.Values(slices.AppendSeq(slices.Clone(h.others), maps.Keys(taken)))) {
		directives = append(directives, file.Directives[i])
	}
	return directives
}

// share finds the logic's headers, and gives for each file the directives that are left to it.
func (s *scope) share() (headers []*header, left map[*syntax.File][]syntax.Statement) {
	left = map[*syntax.File][]syntax.Statement{}
	var contested []string
	for _, file := range s.Files {
		if h := s.sharedAs(file); h != nil {
			headers, contested = append(headers, h), append(contested, h.contested...)
		} else {
			left[file] = file.Directives
		}
	}
	if len(headers) == 0 {
		return nil, left
	}
	for file, directives := range left {
		for _, directive := range directives {
			contested = s.appendNames(contested, file, directive)
		}
	}
	for _, h := range headers {
		names := slices.Clip(contested)
		for _, other := range headers {
			if other != h {
				names = append(names, h.overlap(other)...)
			}
		}
		left[h.Files[0]] = h.unshared(names)
	}
	return headers, left
}

// sharedAs gives the header that one of the scope's files is, or nil.
func (s *scope) sharedAs(file *syntax.File) *header {
	if s.outer == nil || file == s.Files[0] {
		return nil
	}
	return s.headerOf(file)
}

// codeOf gives the statements of an included file that may generate code.
func (s *scope) codeOf(file *syntax.File) []syntax.Statement {
	if h := s.sharedAs(file); h != nil {
		return h.code
	}
	return file.Body
}

// sharedSymbols gives the headers' symbols that the logic does not hide.
func (s *scope) sharedSymbols() iter.Seq[*Symbol] {
	return func(yield func(*Symbol) bool) {
		for _, h := range s.shared {
			for _, symbol := range h.Symbols {
				if s.names[s.key(symbol.Name)] == nil && !yield(symbol) {
					return
				}
			}
		}
	}
}
