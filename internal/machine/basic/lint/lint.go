// Package lint finds what is wrong with a program, and what is probably a slip.
package lint

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"phosphor/internal/diag"
	"phosphor/internal/machine/basic/artwork"
	"phosphor/internal/machine/basic/code"
	"phosphor/internal/machine/basic/compile"
	"phosphor/internal/machine/basic/syntax"
)

// MaxMessages is the most that a program gets.
const MaxMessages = 100

type finding struct {
	at         syntax.Span
	severity   diag.Severity
	text, hint string
}

type linter struct {
	program  *code.Program
	file     *syntax.File
	findings []finding
}

// Refusals lists the errors that keep a program from starting.
func Refusals(program *code.Program) diag.List {
	l := linter{program: program, file: program.File}
	for _, fault := range program.Faults {
		if fault.Unreadable && program.Refusal != nil {
			l.findings = append(l.findings, finding{fault.Source, diag.Error, fault.Text, fault.Hint})
		}
	}
	return l.messages()
}

// Check lists all errors and warnings, in the order of the text.
func Check(program *code.Program, folders artwork.Folders) diag.List {
	l := linter{program: program, file: program.File}
	reached := reach(program)
	l.faults(reached)
	l.images(folders)
	l.replacedLines()
	l.emptyBranches()
	if len(program.Faults) == 0 { // a statement that cannot be read may be the one that sets a variable
		l.variables()
		l.strayEnds(reached)
	}
	return l.messages()
}

func (l *linter) warn(at syntax.Node, hint, format string, args ...any) {
	l.findings = append(l.findings, finding{at.At(), diag.Warning, fmt.Sprintf(format, args...), hint})
}

func (l *linter) messages() (list diag.List) {
	// Errors come first for the cut, and an expression that is compiled twice is at fault once.
	slices.SortStableFunc(l.findings, func(a, b finding) int {
		return cmp.Or(cmp.Compare(a.severity, b.severity), a.at.Start-b.at.Start)
	})
	kept := slices.Compact(l.findings)
	kept = kept[:min(len(kept), MaxMessages)]
	slices.SortStableFunc(kept, func(a, b finding) int { return a.at.Start - b.at.Start })
	for _, f := range kept {
		message := l.file.Message(f.at, f.text, f.hint)
		message.Severity = f.severity
		list = append(list, message)
	}
	return list
}

// faults makes a warning of an error that no run can come to, unless the dialect refuses it anyway.
func (l *linter) faults(reached []bool) {
	harmless := map[int32]bool{}
	for at, in := range l.program.Code {
		if in.Op == code.Raise && !reached[at] && l.file.Dialect == syntax.C128 {
			harmless[in.N] = true
		}
	}
	for i, fault := range l.program.Faults {
		f := finding{fault.Source, diag.Error, fault.Text, fault.Hint}
		if harmless[int32(i)] {
			f.severity, f.hint = diag.Warning, cmp.Or(f.hint, "nothing leads to this statement, so it does no harm")
		}
		l.findings = append(l.findings, f)
	}
}

func (l *linter) images(folders artwork.Folders) {
	faults := map[string]error{}
	for statement := range l.file.Statements() {
		path, ok := artwork.SourceOf(statement).(*syntax.String)
		if !ok || !strings.HasSuffix(strings.ToLower(path.Value), ".png") {
			continue
		}
		if _, tried := faults[path.Value]; !tried && len(faults) < 100*MaxMessages {
			_, faults[path.Value] = folders.Read(path.Value)
		}
		if err := faults[path.Value]; errors.Is(err, fs.ErrNotExist) {
			l.warn(path, "a path starts at the working folder or the program's", "there is no image %s", path.Value)
		} else if err != nil {
			l.warn(path, "", "%s cannot be loaded: %v", path.Value, err)
		}
	}
}

func (l *linter) replacedLines() {
	for _, line := range l.file.Replaced {
		l.warn(syntax.Span{Start: line.Start, End: line.Body.Start}, "", "a later line %d replaces this one", line.Number)
	}
}

// emptyBranches finds a THEN that ends its line, as if the lines below were its branch.
func (l *linter) emptyBranches() {
	for statement, line := range l.file.Statements() {
		if _, isIf := statement.(*syntax.If); isIf && strings.TrimSpace(l.file.Text[statement.At().End:line.End]) == "" {
			l.warn(statement, compile.BranchHint, "nothing follows THEN, so the next line always runs")
		}
	}
}

// variables finds those that are read and never set, and in c128 two names for one.
func (l *linter) variables() {
	set, read, spelled := map[string]bool{}, map[string]bool{}, spellings{}
	var firstReads []syntax.Name
	VisitUses(l.file, func(use Use) {
		name := use.Name.Text
		if _, isSystem := compile.SystemVariable(l.file, name); isSystem || use.Kind != VariableName && use.Kind != ArrayName {
			return
		}
		if use.Sets {
			set[name] = true
		} else if use.Kind == VariableName && !read[name] {
			read[name], firstReads = true, append(firstReads, use.Name)
		}
		if l.file.Dialect == syntax.C128 {
			l.compareSpelling(use, spelled)
		}
	})
	unset := slices.DeleteFunc(firstReads, func(name syntax.Name) bool { return set[name.Text] })
	for _, name := range unset[:min(len(unset), MaxMessages)] {
		l.warn(name, diag.DidYouMean(name.Text, maps.Keys(set)), "%s is never set", l.file.Source(name.Span))
	}
}

// spellings holds how each variable and array was first written, or "?" once that has had its warning.
type spellings map[variable]string

type variable struct {
	kind Kind
	name string
}

func (l *linter) compareSpelling(use Use, spelled spellings) {
	key, spelling := variable{use.Kind, use.Name.Text}, strings.ToUpper(strings.ReplaceAll(l.file.Source(use.Name.Span), " ", ""))
	if first, known := spelled[key]; !known {
		spelled[key] = spelling
	} else if first != spelling && first != "?" {
		l.warn(use.Name, "only two characters of a name count in c128", "%s is the same variable as %s", spelling, first)
		spelled[key] = "?"
	}
}

// strayEnds finds a RETURN that the program comes to with no GOSUB, as when END is missing before the subroutines.
func (l *linter) strayEnds(reached []bool) {
	outside := walk(l.program, []int{0}, false)
	for at, in := range l.program.Code {
		if in.Op == code.Return && reached[at] && outside[at] && l.file.Dialect == syntax.AK {
			l.warn(l.program.StatementAt(at).Source, "is an END missing before the subroutine?", "the program can come to this RETURN with no GOSUB")
			return
		}
	}
}
