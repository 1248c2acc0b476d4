package compile

import (
	"fmt"
	"slices"
	"strings"

	"phosphor/internal/machine/agi/logic/syntax"
)

// fold gives the name of a command or a label as it is looked up.
func (b *build) fold(name string) string {
	if b.rules.Case == syntax.ExactCase {
		return name
	}
	return strings.ToLower(name)
}

// key gives the name of a symbol as it is looked up first.
func (b *build) key(name string) string {
	if b.rules.Case == syntax.IgnoreCase {
		return strings.ToLower(name)
	}
	return name
}

func (s *scope) enter(symbol *Symbol) {
	s.names[s.key(symbol.Name)] = symbol
	s.Symbols = append(s.Symbols, symbol)
	if s.rules.Case == syntax.PreferExactCase && s.folded[s.fold(symbol.Name)] == nil {
		s.folded[s.fold(symbol.Name)] = symbol
	}
}

func (s *scope) lookUp(name string) *Symbol {
	key := s.key(name)
	for in := s; in != nil; in = in.outer {
		if symbol := in.own(key); symbol != nil {
			return symbol
		}
	}
	if s.rules.Case != syntax.PreferExactCase {
		return nil
	}
	return s.lookUpAnyCase(name)
}

// own looks only among the names of the scope's files.
func (s *scope) own(key string) *Symbol {
	symbol := s.names[key]
	for i := 0; symbol == nil && i < len(s.shared); i++ {
		symbol = s.shared[i].names[key]
	}
	return symbol
}

// find is lookUp for an operand of some kind.
func (s *scope) find(name string, want Kind) *Symbol {
	symbol := s.lookUp(name)
	if symbol != nil && s.rules.Case == syntax.PreferExactCase && symbol.Kind.IsResource() && want != Number {
		// With a view named Ego, draw(Ego) still means the object.
		if other := s.lookUpAnyCase(symbol.Name); other.Kind == want {
			return other
		}
	}
	return symbol
}

func (s *scope) lookUpAnyCase(name string) *Symbol {
	key := s.fold(name)
	for in := s; in != nil; in = in.outer {
		if symbol := in.folded[key]; symbol != nil {
			return in.names[symbol.Name]
		}
		for _, h := range in.shared {
			if symbol := h.folded[key]; symbol != nil {
				return symbol
			}
		}
	}
	if number, ok := syntax.MarkerValue(key[0], key[1:]); ok {
		return &Symbol{Name: key, Kind: Kind(key[0]), Number: int(number)}
	}
	return nil
}

// define adds a name, and reports whether it is new. Like any name, one in the
// logic's own file hides one from further out; two that are equally near must agree.
func (s *scope) define(symbol *Symbol) bool {
	first := s.names[s.key(symbol.Name)]
	if first != nil && first.Definition.File != nil {
		isOwn, firstIsOwn := symbol.Definition.File == s.Files[0], first.Definition.File == s.Files[0]
		if isOwn == firstIsOwn {
			if !s.agree(first, symbol) && !s.silenced() {
				s.errorAt(symbol.Definition, fmt.Sprintf("%s is already defined, at %s", symbol.Name, first.Definition.Place()), "")
			}
			return false
		}
		if firstIsOwn {
			return false
		}
	}
	s.enter(symbol)
	return true
}

func (s *scope) agree(a, b *Symbol) bool {
	spelling := func(symbol *Symbol) string { return s.key(symbol.Definition.File.Slice(symbol.value.Span)) }
	return a.value != nil && b.value != nil && spelling(a) == spelling(b)
}

func (s *scope) declare(file *syntax.File, declare *syntax.Declare) {
	if !s.rules.Declarations {
		s.errorAt(file.At(declare.Span), s.rules.Name+" projects have no declarations",
			`use #define, or make this a Phosphor project with "phosphor extract"`)
	}
	for _, name := range declare.Names {
		symbol := &Symbol{Name: file.Slice(name.Name), Kind: Kind(declare.Letter), Definition: file.At(name.Name)}
		if name.Fixed != nil {
			symbol.value, symbol.state = name.Fixed, unresolved
		}
		hidden := s.lookUp(symbol.Name)
		if !s.define(symbol) {
			continue
		}
		if hidden != nil && hidden.Definition.File != nil {
			s.warnAt(symbol.Definition, fmt.Sprintf("this hides the %s at %s", symbol.Name, hidden.Definition.Place()),
				"rename it, or remove it to share the other")
		}
		if name.Fixed == nil {
			s.declared = append(s.declared, symbol)
		}
	}
}

// resolveAll gives each definition its value. One that has none is an error only
// where it is used, as in the other tools.
func (s *scope) resolveAll() {
	var chain []*Symbol
	for _, symbol := range s.Symbols {
		chain = chain[:0]
		next := symbol
		for next != nil && next.state == unresolved {
			next.state, chain = resolving, append(chain, next)
			use := s.named(next)
			if next = use.Symbol; next != nil {
				s.Uses = append(s.Uses, use)
			}
		}
		if next != nil && next.state == resolving {
			next.state, next.Kind = circular, Unknown
		}
		for _, link := range slices.Backward(chain) {
			s.settle(link, next)
			next = link
		}
	}
}

// named gives the use that a definition's value makes of a symbol. Its Symbol is nil if there is none.
func (s *scope) named(symbol *Symbol) Use {
	if symbol.value.Form != syntax.Name {
		return Use{}
	}
	at := symbol.Definition.File.At(symbol.value.Span)
	return Use{at, s.lookUp(at.File.Slice(at.Span))}
}

// settle sets a symbol from its value, which is a literal unless there is a target.
func (s *scope) settle(symbol, target *Symbol) {
	if symbol.state == circular {
		return
	}
	declared, value := symbol.Kind, symbol.value
	symbol.state, symbol.Kind, symbol.Number = resolved, literalKind(value), int(value.Value)
	if target != nil {
		symbol.Kind, symbol.Number, symbol.origin = target.Kind, target.Number, target.root()
	}
	if value.Prefix == syntax.Ampersand && symbol.Kind != Unknown && symbol.Kind != Text {
		symbol.Kind = Number
	}
	if declared != Unknown && symbol.Kind != declared && value.Form != syntax.Missing {
		s.errorAt(symbol.Definition.File.At(value.Span),
			fmt.Sprintf("a declaration takes %s to stand for, not a first value", declared.noun()),
			fmt.Sprintf("fix its number as in %q, or leave that out and assign the value in the code", "= "+declared.Literal(40)))
		symbol.Kind, symbol.Number, symbol.origin = declared, 0, nil
	}
}

// root is the symbol whose own definition holds the value, or the fault.
func (s *Symbol) root() *Symbol {
	if s.origin != nil {
		return s.origin
	}
	return s
}

func literalKind(operand *syntax.Operand) Kind {
	switch operand.Form {
	case syntax.Number:
		return Number
	case syntax.Marker:
		return Kind(operand.Letter)
	case syntax.String:
		return Text
	}
	return Unknown
}
