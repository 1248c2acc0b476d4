package artwork

import (
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"phosphor/internal/machine/basic/syntax"
)

// paths knows which strings a program might give to SPRSAV or GSHAPE. It follows
// every assignment to a name wherever it stands, so it errs towards too many.
type paths struct {
	spelling Spelling
	sources  []syntax.Expr
	// values holds, for each variable and function, the expressions that it may get.
	values map[string][]syntax.Expr
	// texts holds every literal and datum, for what MID might cut from them.
	texts strings.Builder
}

// Spelling says which ways of writing a path count.
type Spelling bool

// A Loose path may also hold what [Clean] takes out, as in "art//a.png" and "x/../a.png".
const (
	Plain Spelling = false
	Loose Spelling = true
)

// Stand-ins for what no expression says.
type (
	anyDatum struct{ syntax.Span }
	anyText  struct{ syntax.Span }
)

// dataName is the key of the DATA items among the values.
const dataName = "DATA"

// SourceOf gives the expression by which a statement may name an image, or nil.
func SourceOf(statement syntax.Statement) syntax.Expr {
	s, ok := statement.(*syntax.Command)
	if !ok || s.Verb.Text != "SPRSAV" && s.Verb.Text != "GSHAPE" || len(s.Arguments) == 0 {
		return nil
	}
	return s.Arguments[0].Value
}

func pathsOf(file *syntax.File, spelling Spelling) *paths {
	p := &paths{spelling: spelling, values: map[string][]syntax.Expr{}}
	for statement := range file.Statements() {
		if source := SourceOf(statement); source != nil {
			p.sources = append(p.sources, source)
		}
	}
	if len(p.sources) == 0 {
		return p
	}
	defs, function := map[string]*syntax.Def{}, ""
	for statement := range file.Statements() {
		if def, ok := statement.(*syntax.Def); ok {
			defs[def.Name.Text] = def
		}
	}
	for statement := range file.Statements() {
		switch s := statement.(type) {
		case *syntax.Def:
			function = s.Name.Text
			p.add(function, s.Value)
		case *syntax.Return:
			p.add(function, s.Value)
		default:
			p.noteAssignments(statement)
		}
		syntax.Walk(statement, func(node syntax.Node) { p.noteValue(node, defs) })
	}
	return p
}

func (p *paths) add(name string, value syntax.Expr) {
	if value != nil {
		name = strings.ToUpper(name)
		p.values[name] = append(p.values[name], value)
	}
}

func (p *paths) set(target, value syntax.Expr) {
	if v, ok := target.(*syntax.Variable); ok {
		p.add(v.Name.Text, value)
	}
}

func (p *paths) noteAssignments(statement syntax.Statement) {
	switch s := statement.(type) {
	case *syntax.Let:
		if mid, ok := s.Target.(*syntax.Call); ok {
			p.set(mid.Arguments[0], anyText{})
		}
		p.set(s.Target, s.Value)
	case *syntax.Input:
		for _, target := range s.Targets {
			p.set(target, anyText{})
		}
	case *syntax.Data:
		for _, item := range s.Items {
			p.add(dataName, &syntax.String{Value: item.Text})
			p.texts.WriteString(normal(item.Text) + "\n")
		}
	case *syntax.Command:
		for _, argument := range s.Arguments {
			switch s.Verb.Text {
			case "READ":
				p.set(argument.Value, anyDatum{})
			case "GET", "GETKEY", "GET KEY":
				p.set(argument.Value, &syntax.Call{Name: syntax.Name{Text: "CHR"}})
			case "RECALL":
				p.set(argument.Value, anyText{})
			}
		}
	}
}

func (p *paths) noteValue(node syntax.Node, defs map[string]*syntax.Def) {
	var name string
	var arguments []syntax.Expr
	switch n := node.(type) {
	case *syntax.String:
		p.texts.WriteString(normal(n.Value) + "\n")
	case *syntax.Call:
		name, arguments = n.Name.Text, n.Arguments
	case *syntax.Variable:
		name, arguments = strings.ToUpper(n.Name.Text), n.Subscripts
	}
	if def := defs[name]; def != nil && len(arguments) == len(def.Parameters) {
		for i, parameter := range def.Parameters {
			p.set(parameter, arguments[i])
		}
	}
}

func normal(text string) string { return strings.ToLower(strings.ReplaceAll(text, `\`, "/")) }

// include reports whether the program could spell a file's path.
func (p *paths) include(name string) bool { return p.spell(name, false) }

// leadInto reports whether it could spell a path that starts with a folder's.
func (p *paths) leadInto(folder string) bool { return p.spell(folder+"/", true) }

func (p *paths) spell(name string, isStart bool) bool {
	for _, text := range []string{normal(name), "./" + normal(name)} {
		m := matcher{paths: p, text: text, isStart: isStart, known: map[attempt][]int{}}
		if slices.ContainsFunc(p.sources, m.matches) {
			return true
		}
	}
	return false
}

// matcher tries the program's expressions on one text.
type matcher struct {
	*paths
	text string
	// isStart says that more may follow the text.
	isStart bool
	// known holds the ends found so far for a name. Names may depend on themselves, so it grows in rounds.
	known   map[attempt][]int
	visited map[attempt]bool
	grown   bool
}

type attempt struct {
	name  string
	start int
}

func (m *matcher) matches(source syntax.Expr) bool {
	for m.grown = true; m.grown; {
		m.grown, m.visited = false, map[attempt]bool{}
		if slices.Contains(m.ends(source, 0), len(m.text)) {
			return true
		}
	}
	return false
}

// ends lists where in the text an expression's value could end, if it starts at an offset.
func (m *matcher) ends(expr syntax.Expr, start int) (ends []int) {
	rest := m.text[start:]
	if m.isStart && rest == "" {
		return []int{start}
	}
	switch e := expr.(type) {
	case *syntax.String:
		value := normal(e.Value)
		if ends = m.literalEnds(value, start); m.spelling == Loose && strings.Contains(value, "/") {
			ends = append(ends, m.literalEnds(tidy(value, strings.HasSuffix(m.text[:start], "/")), start)...)
		}
		return ends
	case *syntax.Binary:
		if e.Operator != "+" {
			break
		}
		for _, middle := range m.ends(e.X, start) {
			ends = append(ends, m.ends(e.Y, middle)...)
		}
		return distinct(ends)
	case *syntax.Variable:
		if strings.HasSuffix(e.Name.Text, "$") {
			return m.nameEnds(e.Name.Text, start)
		}
	case *syntax.Call:
		return m.callEnds(e, start)
	case anyDatum:
		return m.nameEnds(dataName, start)
	case anyText:
		// What a player types could name any file, so it counts only in a folder that the program names.
		inFolder := strings.Contains(strings.TrimPrefix(m.text[:start], "./"), "/")
		return m.endsWhile(start, func(part string) bool { return inFolder && !strings.Contains(part, "/") })
	}
	return m.endsWhile(start, func(part string) bool { return strings.Trim(part, "0123456789-. ") == "" })
}

func (m *matcher) literalEnds(value string, start int) []int {
	if rest := m.text[start:]; strings.HasPrefix(rest, value) || m.isStart && strings.HasPrefix(value, rest) {
		return []int{min(start+len(value), len(m.text))}
	}
	return nil
}

// tidy cleans the folders in a piece of a path. What follows its last slash may go on in the next piece.
func tidy(piece string, afterSlash bool) string {
	if afterSlash {
		piece = strings.TrimLeft(piece, "/")
	}
	folders, rest := path.Split(piece)
	return strings.TrimSuffix(path.Clean(folders+"x"), "x") + rest
}

func (m *matcher) callEnds(call *syntax.Call, start int) []int {
	if m.values[call.Name.Text] != nil {
		return m.nameEnds(call.Name.Text, start)
	}
	return m.endsWhile(start, func(part string) bool {
		switch strings.TrimSuffix(call.Name.Text, "$") {
		case "CHR":
			return utf8.RuneCountInString(part) == 1
		case "MID", "LEFT", "RIGHT":
			return strings.Contains(m.texts.String(), part) || strings.Trim(part, "0123456789") == ""
		}
		return strings.Trim(part, "0123456789abcdef-. ") == ""
	})
}

func (m *matcher) endsWhile(start int, accepts func(part string) bool) []int {
	ends := []int{start}
	for end := start + 1; end <= len(m.text) && accepts(m.text[start:end]); end++ {
		ends = append(ends, end)
	}
	return ends
}

func (m *matcher) nameEnds(name string, start int) []int {
	key := attempt{strings.ToUpper(name), start}
	if m.visited[key] {
		return m.known[key]
	}
	m.visited[key] = true
	ends := append([]int{start}, m.known[key]...) // any variable starts empty
	for _, value := range m.values[key.name] {
		ends = append(ends, m.ends(value, start)...)
	}
	if ends = distinct(ends); len(ends) > len(m.known[key]) {
		m.known[key], m.grown = ends, true
	}
	return ends
}

func distinct(ends []int) []int { return slices.Compact(slices.Sorted(slices.Values(ends))) }
