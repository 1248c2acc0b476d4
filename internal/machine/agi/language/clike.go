package language

import (
	"iter"
	"slices"
	"strings"

	"phosphor/internal/machine/agi/logic/compile"
	"phosphor/internal/machine/agi/logic/syntax"
)

// cLike is a file in the C-like syntax.
type cLike struct {
	*analysis
	file          *syntax.File
	unit, globals *compile.Unit
}

func (d *cLike) source() *syntax.File { return d.file }
func (d *cLike) main() string         { return d.unit.Files[0].Name }

// fold gives a command, a keyword or a label as it is compared.
func (d *cLike) fold(name string) string {
	if d.file.Dialect.Rules().Case == syntax.ExactCase {
		return name
	}
	return strings.ToLower(name)
}

func (d *cLike) names() iter.Seq[*compile.Symbol] {
	return func(yield func(*compile.Symbol) bool) {
		symbols := d.unit.AllSymbols()
		if d.unit != d.globals {
			symbols = append(symbols, d.globals.AllSymbols()...)
		}
		for _, symbol := range symbols {
			if (symbol.Kind == compile.Label || d.find(symbol.Name, false) == symbol) && !yield(symbol) {
				return
			}
		}
	}
}

func (d *cLike) find(name string, isLabel bool) *compile.Symbol {
	if isLabel {
		return d.labels()[d.fold(name)]
	}
	return d.unit.Find(name, compile.Number)
}

func (d *cLike) labels() map[string]*compile.Symbol {
	labels := map[string]*compile.Symbol{}
	for _, symbol := range d.unit.Symbols {
		if symbol.Kind == compile.Label {
			labels[d.fold(symbol.Name)] = symbol
		}
	}
	return labels
}

func (d *cLike) isFreeName(name string) bool {
	keywords := []string{"while", "for", "goto", "break", "continue", "true", "false"}
	return syntax.IsName(name, d.file.Dialect) && !slices.Contains(keywords, d.fold(name))
}

func (d *cLike) callee(name string) (callee, bool) {
	if command, ok := compile.FindCommand(d.fold(name)); ok {
		return commandCallee(command), true
	}
	if test, ok := compile.FindTest(d.fold(name)); ok {
		return testCallee(test), true
	}
	return callee{}, false
}

// mentions reads the tree, and not the compiler's list of uses, which lacks those in faulty statements.
func (d *cLike) mentions() iter.Seq[mention] {
	return func(yield func(mention) bool) {
		w := walker{cLike: d, labels: d.labels(), wants: map[*syntax.Operand]compile.Kind{}}
		for node := range d.file.Nodes() {
			w.found = w.found[:0]
			w.visit(node)
			for _, m := range w.found {
				if !yield(m) {
					return
				}
			}
		}
		// A text of the globals may show a name that only this logic has.
		for _, use := range d.unit.Uses {
			if d.file == d.unit.Files[0] && slices.Contains(d.globals.Files, use.File) && d.unit != d.globals &&
				!yield(mention{Location: use.Location, value: valueOf(use.Symbol), symbol: use.Symbol, in: d}) {
				return
			}
		}
	}
}

// walker finds the mentions of one node after another.
type walker struct {
	*cLike
	labels map[string]*compile.Symbol
	// wants has the kinds of the operands that are still to come.
	wants map[*syntax.Operand]compile.Kind
	found []mention
}

func (w *walker) add(at syntax.Span, m mention) {
	m.Location, m.in = w.file.At(at), w.cLike
	w.found = append(w.found, m)
}

func (w *walker) visit(node syntax.Node) {
	switch n := node.(type) {
	case *syntax.Call:
		if c, ok := w.callee(w.file.Slice(n.Name)); ok {
			w.add(n.Name, mention{value: c.value, callee: &c})
			for i := range n.Operands {
				w.wants[&n.Operands[i]] = c.wants(i)
			}
		} else if n.Span == n.Name {
			w.name(n.Name, compile.Unknown) // an assignment, cut short
		}
	case *syntax.Goto:
		w.wants[&n.Label] = compile.Label
	case *syntax.Label:
		w.name(n.Name, compile.Label)
	case *syntax.Define:
		w.definition(n.Name)
	case *syntax.Declare:
		for _, declared := range n.Names {
			w.definition(declared.Name)
		}
	case *syntax.Message:
		w.message(n)
	case *syntax.Include:
		if included := w.unit.Included(n); included != nil {
			w.add(n.Path.Span, mention{value: value{kind: includeKind}, text: included.Name})
		}
	case *syntax.Operand:
		w.operand(n, w.wants[n])
		delete(w.wants, n)
	}
}

// definition passes over one that a nearer file hides.
func (w *walker) definition(at syntax.Span) {
	if symbol := w.find(w.file.Slice(at), false); symbol != nil && symbol.Definition.File == w.file {
		w.name(at, compile.Number)
	}
}

func (w *walker) message(n *syntax.Message) {
	m := mention{value: value{compile.Message, int(n.Number.Value)}, defines: true}
	if n.Number.Form == syntax.Name {
		symbol := w.find(w.file.Slice(n.Number.Span), false)
		if symbol == nil {
			return
		}
		m.number = symbol.Number
	}
	if n.Text != nil {
		m.text = w.file.Slice(n.Text.Span)
	}
	w.add(n.Number.Span, m)
	w.wants[&n.Number] = compile.Text // so that a number is not mentioned twice
}

func (w *walker) operand(operand *syntax.Operand, want compile.Kind) {
	v := value{compile.Number, int(operand.Value)}
	switch operand.Form {
	case syntax.Name:
		w.name(operand.Span, want)
	case syntax.String:
		if v, ok := w.knowledge().lookUp(w.file.Slice(operand.Span), want); ok {
			w.add(operand.Span, mention{value: v})
		}
		for at, kind := range compile.ShownNames(w.file, *operand) {
			w.name(at, kind)
		}
	case syntax.Marker:
		v.kind = compile.Kind(operand.Letter)
		fallthrough
	case syntax.Number:
		if v = refine(v, want); v.kind != compile.Number && want != compile.Text {
			w.add(operand.Span, mention{value: v})
		}
	}
}

func (w *walker) name(at syntax.Span, want compile.Kind) {
	name := w.file.Slice(at)
	symbol := w.labels[w.fold(name)]
	if want != compile.Label {
		symbol = w.unit.Find(name, plainKind(want))
	}
	if symbol == nil {
		return
	}
	v := refine(valueOf(symbol), want)
	if symbol.Kind == compile.Text {
		if meant, ok := w.knowledge().lookUp(symbol.Spelling(), want); ok {
			v = meant
		}
	}
	w.add(at, mention{value: v, symbol: symbol, defines: symbol.Definition == w.file.At(at)})
}

// plainKind gives the kind that the compiler asks for.
func plainKind(want compile.Kind) compile.Kind {
	if want.IsResource() || want == groupKind {
		return compile.Number
	}
	return want
}
