package playtest

import (
	"io"
	"io/fs"
	"iter"
	"strings"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/expr"
	"phosphor/internal/host/userfile"
	"phosphor/internal/textfile"
)

// Extension ends the name of a script's file.
const Extension = ".play"

// MaxSize is the largest script, in bytes.
const MaxSize = 4 << 20

// maxErrors keeps a file that is no script at all from flooding the terminal.
const maxErrors = 100

// Script is the text of a playtest, which no machine has seen yet.
type Script struct {
	// Path is for messages, and pictures are found beside it.
	Path string
	// Open reads a picture. By default it looks on disk.
	Open func(path string) (fs.File, error)

	text string
}

// IsScript reports whether a path has a script's extension, in any letter case.
func IsScript(path string) bool { return strings.HasSuffix(strings.ToLower(path), Extension) }

// Load reads the script at path.
func Load(path string) (*Script, error) { return userfile.Parse(path, Read) }

// Read takes a script from a file that is open.
func Read(path string, file io.Reader) (*Script, error) {
	text, err := textfile.Read(path, file, MaxSize)
	if err != nil {
		return nil, err
	}
	return &Script{Path: path, Open: userfile.OpenRegular, text: text}, nil
}

// Compile reads a script and prepares it for a machine that has booted already.
func Compile(path string, file io.Reader, machine console.Machine) (*Runner, error) {
	script, err := Read(path, file)
	if err != nil {
		return nil, err
	}
	return script.Compile(machine)
}

// Compile prepares the script for a machine, which should have booted with its
// [Script.Setup]. The mistakes of all lines come as one [diag.List].
func (s *Script) Compile(machine console.Machine) (*Runner, error) {
	c := compiler{commands: commandsOf(machine)}
	c.scope, _ = machine.(console.Inspectable)
	var mistakes diag.List
	for line := range s.lines() {
		if err := c.compileLine(line); err != nil {
			if len(mistakes) == maxErrors {
				return nil, append(mistakes, diag.Errorf(diag.Place{File: s.Path}, "too many errors"))
			}
			mistakes = append(mistakes, diag.Messages(err)...)
		}
	}
	if mistakes != nil {
		return nil, mistakes
	}
	return &Runner{script: s, machine: machine, steps: c.steps}, nil
}

// lines gives the words of each line that has any.
func (s *Script) lines() iter.Seq[words] {
	return func(yield func(words) bool) {
		line := expr.Text{File: s.Path}
		for source := range strings.SplitSeq(s.text, "\n") {
			line.Line, line.Source, line.End = line.Line+1, source, len(source)
			if list := splitWords(line); len(list) > 0 && !yield(list) {
				return
			}
		}
	}
}
