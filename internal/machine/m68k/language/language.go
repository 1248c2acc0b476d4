// Package language answers editors' questions about 68000 sources.
//
// Values, bytes and faults come from assembling the program. Where a name is
// written comes from reading the text alone, so that branches which are not
// assembled, and macros which are not called, count too.
package language

import (
	"errors"
	"io/fs"
	"iter"
	"path"
	"slices"
	"strings"
	"sync"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/machine/m68k/asm"
	"phosphor/internal/machine/m68k/asm/include"
	"phosphor/internal/machine/m68k/toolchain/project"
)

// New gives the language as the host sees it.
func New() authoring.Language { return language{} }

type language struct{}

func (language) Analyze(source console.Source) authoring.Analysis {
	return &analysis{source: source}
}

func (language) AnalyzeAlone(folder console.Source, file string) authoring.Analysis {
	if !project.IsSource(file) {
		return nil
	}
	folder.File = file
	return &analysis{source: folder}
}

// analysis does its work when it is first asked after a change.
type analysis struct {
	source console.Source
	// main is the first file of the program that a lone file is part of, once that is known.
	main  string
	build *build
	// texts outlast a change, since most files stay as they were.
	texts map[string]*text
}

// build is one assembly of the sources.
type build struct {
	project project.Project
	files   *include.Files
	program *asm.Program
	fault   error
	// A keystroke wants only the messages, so these wait for a question. symbols are by key.
	symbols    func() map[string]asm.Symbol
	statements func() iter.Seq[asm.Statement]
}

func (a *analysis) Update(string) { a.build = nil }

func (a *analysis) built() *build {
	if a.build != nil {
		return a.build
	}
	p, err := project.Open(a.source)
	if a.source.File != "" {
		if a.main == "" {
			a.main = a.findMain(p)
		}
		p = p.WithMain(a.main)
	}
	b := &build{project: p, files: p.Files(), fault: err}
	b.program = p.Assemble(b.files, asm.NoStatements)
	b.symbols = sync.OnceValue(func() map[string]asm.Symbol { return byKey(b.program) })
	b.statements = sync.OnceValue(func() iter.Seq[asm.Statement] { return p.Assemble(b.files, asm.OutputStatements).Statements() })
	a.build = b
	return b
}

func byKey(program *asm.Program) map[string]asm.Symbol {
	count := 0
	for range program.Symbols() {
		count++
	}
	symbols := make(map[string]asm.Symbol, count)
	for s := range program.Symbols() {
		symbols[symbolKey(s)] = s
	}
	return symbols
}

// findMain looks for the program that includes a lone file, in which its names are
// defined. Most real sources have no manifest to say so.
func (a *analysis) findMain(p project.Project) string {
	const mostSteps = 8
	main := p.Main
	for range mostSteps {
		next := slices.IndexFunc(a.includers(main), func(candidate string) bool {
			p = p.WithMain(candidate)
			files := p.Files()
			p.Assemble(files, asm.NoStatements)
			return a.fileAmong(files, main) != nil
		})
		if next < 0 {
			break
		}
		main = p.Main
	}
	return main
}

// includers lists the nearby sources that have a file's name after an include.
func (a *analysis) includers(file string) (paths []string) {
	const levels = 3
	name := strings.ToLower(path.Base(file))
	for level := 0; level <= levels && (level == 0 || a.source.Above != nil); level++ {
		folder := a.source.FS
		if level > 0 {
			folder = a.source.Above(level)
		}
		entries, _ := fs.ReadDir(folder, ".") // a folder that cannot be listed holds nothing to find
		for _, entry := range entries {
			candidate := strings.Repeat("../", level) + entry.Name()
			if !project.IsSource(candidate) || a.isSame(candidate, file) {
				continue
			}
			source, err := include.New(a.source, candidate).Main()
			if err == nil && mentionsInclude(strings.ToLower(source.Data), name) {
				paths = append(paths, candidate)
			}
		}
	}
	return paths
}

func mentionsInclude(text, name string) bool {
	for line := range strings.Lines(text) {
		if strings.Contains(line, name) && strings.Contains(line, "include") {
			return true
		}
	}
	return false
}

// isSame sees through paths that leave the folder and come back.
func (a *analysis) isSame(x, y string) bool {
	root := strings.ReplaceAll(a.source.Name, `\`, "/")
	return path.Join(root, x) == path.Join(root, y)
}

func (a *analysis) fileAmong(files *include.Files, name string) *include.File {
	for _, file := range files.All() {
		if file.IsSource() && a.isSame(file.Path, name) {
			return file
		}
	}
	return nil
}

// file gives a source of the program, or one beside it, or nil.
func (a *analysis) file(name string) *include.File {
	if file := a.fileAmong(a.built().files, name); file != nil {
		return file
	}
	file, err := include.New(a.source, name).Main()
	if err == nil {
		_, err = file.Text()
	}
	if err != nil {
		return nil
	}
	return file
}

func (a *analysis) Messages() diag.List {
	b := a.built()
	if b.fault != nil && !errors.Is(b.fault, console.ErrUnrecognized) {
		return diag.Messages(b.fault)
	}
	if a.source.File == "" || a.main == a.source.File {
		return b.program.Messages
	}
	// Each open part of a program has an analysis of its own, and speaks only for itself.
	return slices.DeleteFunc(slices.Clone(b.program.Messages), func(m diag.Message) bool { return !a.isSame(m.File, a.source.File) })
}
