package vm

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"

	"phosphor/internal/diag"
	"phosphor/internal/machine/basic/petscii"
)

const (
	// MaxTypedLine is the limit of a line that is typed on the screen, in characters.
	MaxTypedLine = 255
	maxHistory   = 50
)

// editor is the line being typed, for INPUT or at the prompt.
type editor struct {
	line   []rune
	cursor int
	// history holds earlier lines, and back counts how far Up has gone into them.
	history []string
	back    int
}

// ReadLine takes the keys that wait, and gives the line once Return has ended it.
func (m *Machine) ReadLine() (line string, ok bool) {
	if m.piped {
		return m.readFed()
	}
	m.screen.ShowCursor(true)
	for key := m.takeKey(); key != 0; key = m.takeKey() {
		if key != petscii.Return {
			m.edit(key)
			continue
		}
		line = string(m.line)
		m.cancelInput()
		if line != "" && (len(m.history) == 0 || line != m.history[len(m.history)-1]) {
			m.history = append(m.history[max(len(m.history)+1-maxHistory, 0):], line)
		}
		m.record([]byte(line))
		m.print("\n")
		return line, true
	}
	return "", false
}

// readFed takes a line of standard input as it is, and echoes it.
func (m *Machine) readFed() (line string, ok bool) {
	if m.tookKey && len(m.keys) > 0 && m.keys[0] == petscii.Return { // that line was for GET
		m.keys, m.tookKey = m.keys[1:], false
	}
	end := slices.Index(m.keys, petscii.Return)
	if end < 0 {
		return "", false
	}
	m.letters = m.letters[:0]
	for _, key := range m.keys[:end] {
		m.letters = utf8.AppendRune(m.letters, key)
	}
	line, m.keys, m.tookKey = string(m.letters), m.keys[end+1:], false
	m.unicode, m.letters = m.unicode || len(line) > end, append(m.letters, petscii.Return)
	m.write(m.letters)
	return line, true
}

// cancelInput leaves what has been typed on the screen, and forgets it.
func (m *Machine) cancelInput() {
	m.moveCursor(len(m.line))
	m.screen.ShowCursor(false)
	m.line, m.cursor, m.back, m.answers, m.asksAgain = nil, 0, 0, nil, false
}

func (m *Machine) edit(key rune) {
	switch key {
	case petscii.Left:
		m.moveCursor(max(m.cursor-1, 0))
	case petscii.Right:
		m.moveCursor(min(m.cursor+1, len(m.line)))
	case petscii.Home:
		m.moveCursor(0)
	case keyEnd:
		m.moveCursor(len(m.line))
	case petscii.Delete:
		m.replace(max(m.cursor-1, 0), m.cursor)
	case keyDelete:
		m.replace(m.cursor, min(m.cursor+1, len(m.line)))
	case petscii.Escape:
		m.replace(0, len(m.line))
	case petscii.Up:
		m.browse(min(m.back+1, len(m.history)))
	case petscii.Down:
		m.browse(max(m.back-1, 0))
	default:
		if unicode.IsGraphic(key) {
			m.insert(key)
		}
	}
}

// insert warns of a key that a full line drops, since nobody watches a paste or a script.
func (m *Machine) insert(key rune) {
	if len(m.line) < MaxTypedLine {
		m.replace(m.cursor, m.cursor, key)
		return
	}
	m.out.Problems = append(m.out.Problems, diag.Warningf(diag.Place{File: m.program.File.Name},
		"a typed line is longer than the limit of %d characters; the rest is left out", MaxTypedLine))
}

func (m *Machine) browse(back int) {
	if back == m.back {
		return
	}
	var line string
	if m.back = back; back > 0 {
		line = m.history[len(m.history)-back]
	}
	m.replace(0, len(m.line), []rune(line)...)
}

// replace changes part of the line, and leaves the cursor after the new part.
func (m *Machine) replace(from, to int, part ...rune) {
	m.moveCursor(len(m.line))
	m.display().Print(bytes.Repeat([]byte{petscii.Delete}, len(m.line)-from))
	m.line = slices.Replace(m.line, from, to, part...)
	m.display().Print([]byte(string(m.line[from:])))
	m.cursor = len(m.line)
	m.moveCursor(from + len(part))
}

// moveCursor goes right by printing the line again, so that it wraps as that does.
func (m *Machine) moveCursor(to int) {
	if to < m.cursor {
		m.display().Print(bytes.Repeat([]byte(string(rune(petscii.Left))), m.cursor-to))
	} else if to > m.cursor {
		m.display().Print([]byte(string(m.line[m.cursor:to])))
	}
	m.cursor = to
}
