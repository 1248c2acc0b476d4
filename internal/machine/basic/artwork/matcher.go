package artwork

import (
	"slices"
	"strings"
	"unicode/utf8"

	"phosphor/internal/machine/basic/syntax"
)

// include reports whether the program could spell a file's path.
func (p *paths) include(name string) bool { return p.spell(name, false) }

// leadInto reports whether it could spell a path that starts with a folder's.
func (p *paths) leadInto(folder string) bool { return p.spell(folder, true) }

func (p *paths) spell(name string, isStart bool) bool {
	m := matcher{paths: p, route: route{normal(name) + "/", isStart, len(p.detours) > 0}, known: map[attempt][]spot{}}
	return slices.ContainsFunc(p.sources, m.matches)
}

// matcher tries the program's expressions on one path.
type matcher struct {
	*paths
	route
	// known holds the ends found so far for a name. Names may depend on themselves, so it grows in rounds.
	known   map[attempt][]spot
	visited map[attempt]bool
	grown   bool
}

type attempt struct {
	name  string
	start spot
}

func (m *matcher) matches(source syntax.Expr) bool {
	for m.grown = true; m.grown; {
		m.grown, m.visited = false, map[attempt]bool{}
		if slices.ContainsFunc(m.ends(source, spot{}), m.isWhole) {
			return true
		}
	}
	return false
}

func (m *matcher) isWhole(s spot) bool {
	return s == m.end() || !m.isStart && slices.Contains(m.read(nil, s, "/"), m.end())
}

// ends lists the spots to which an expression's value could lead.
func (m *matcher) ends(expr syntax.Expr, start spot) (ends []spot) {
	if m.isStart && start == m.end() {
		return []spot{start}
	}
	switch e := expr.(type) {
	case *syntax.String:
		return m.read(nil, start, normal(e.Value))
	case *syntax.Binary:
		if e.Operator != "+" {
			break
		}
		for _, middle := range m.ends(e.X, start) {
			ends = add(ends, m.ends(e.Y, middle)...)
		}
		return ends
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
		inFolder := strings.Contains(m.path[:start.at], "/")
		return m.endsWhile(start, func(part string) bool { return inFolder && !strings.Contains(part, "/") })
	}
	return m.endsWhile(start, func(part string) bool { return strings.Trim(part, "0123456789-. ") == "" })
}

func (m *matcher) callEnds(call *syntax.Call, start spot) []spot {
	if m.values[call.Name.Text] != nil {
		return m.nameEnds(call.Name.Text, start)
	}
	switch strings.TrimSuffix(call.Name.Text, "$") {
	case "CHR":
		ends := m.endsWhile(start, func(part string) bool { return utf8.RuneCountInString(part) == 1 })
		return m.read(m.read(ends, start, "."), start, "/")
	case "MID", "LEFT", "RIGHT":
		return add(m.cutEnds(start), m.endsWhile(start, func(part string) bool {
			return strings.Contains(m.texts.String(), part) || strings.Trim(part, "0123456789") == ""
		})...)
	}
	return m.endsWhile(start, func(part string) bool { return strings.Trim(part, "0123456789abcdef-. ") == "" })
}

// cutEnds lists the ends of every stretch of a text that has a detour.
func (m *matcher) cutEnds(start spot) (ends []spot) {
	for _, text := range m.detours {
		var going []spot
		for i := range len(text) {
			next := m.read(nil, start, text[i:i+1])
			for _, s := range going {
				next = m.read(next, s, text[i:i+1])
			}
			going, ends = next, add(ends, next...)
		}
	}
	return ends
}

// endsWhile is for a value that is not known. It may be empty, a stretch of the path
// that accepts allows, or a name that a ".." takes back.
func (m *matcher) endsWhile(start spot, accepts func(part string) bool) []spot {
	const inNoName = "\x00"
	ends := m.read([]spot{start}, start, inNoName)
	for end := start.at + 1; start.isOnPath() && end <= len(m.path) && accepts(m.path[start.at:end]); end++ {
		ends = append(ends, spot{at: end, part: empty})
	}
	return ends
}

func (m *matcher) nameEnds(name string, start spot) []spot {
	key := attempt{strings.ToUpper(name), start}
	if m.visited[key] {
		return m.known[key]
	}
	m.visited[key] = true
	ends := add([]spot{start}, m.known[key]...) // any variable starts empty
	for _, value := range m.values[key.name] {
		ends = add(ends, m.ends(value, start)...)
	}
	if len(ends) > len(m.known[key]) {
		m.known[key], m.grown = ends, true
	}
	return ends
}
