package project

import (
	"path"
	"slices"
	"strings"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/logic/compile"
	"phosphor/internal/machine/agi/resource"
)

// Session checks a project again at each edit, and does only the work that the edit calls for.
type Session struct {
	// Built is the latest check. Its Messages have the warnings of `check`, and its
	// Contents lack the compiled logics.
	*Built
	// Fault says why the project cannot be opened. Built is then of the last plan
	// that there was, or of an empty one.
	Fault error

	source console.Source
	plan   *Plan
	memo   *memo
}

// NewSession checks the project in a folder.
func NewSession(source console.Source) *Session {
	s := &Session{source: source, plan: emptyPlan(source), memo: newMemo()}
	s.survey()
	s.check()
	return s
}

// EmptySession serves the files of a folder that is no project.
func EmptySession(source console.Source) *Session {
	s := &Session{source: source, plan: emptyPlan(source), memo: newMemo()}
	s.check()
	return s
}

func emptyPlan(source console.Source) *Plan {
	return (&Project{newTree(source), func(*Plan) {}}).Plan()
}

// Update checks the project after a change to one file.
func (s *Session) Update(file string) {
	if !s.memo.forget(file) || s.plan.globals != nil && file == s.plan.globals.Name {
		s.survey()
	}
	s.check()
}

func (s *Session) survey() {
	project, err := Open(s.source)
	if s.Fault = err; err != nil {
		return
	}
	plan := project.Plan()
	s.memo.replan(s.plan, plan)
	s.plan = plan
}

func (s *Session) check() {
	plan := *s.plan
	plan.Messages = slices.Clone(plan.Messages)
	s.Built = plan.build(s.memo)
	s.Messages = append(s.Messages, s.lint()...)
}

// Constants are the names that the project gives to its logics.
func (s *Session) Constants() []compile.Constant { return s.constants }

// ReadText finds a file in any letter case, and reads it.
func (s *Session) ReadText(name string) (file, text string, err error) { return s.tree.needText(name) }

// FilesIn lists the paths of a folder's files.
func (s *Session) FilesIn(folder string) []string {
	paths, _ := s.tree.files(folder) // the build reports the folders that it needs
	return paths
}

// SourceLike says what a file would be the source of, by its extension alone.
func SourceLike(file string) (_ Source, ok bool) {
	extension := strings.ToLower(path.Ext(file))
	if extension == path.Ext(compile.GlobalsName) {
		return Source{Path: file, Form: CLike}, true
	}
	for kind := range resource.KindCount {
		if form := slices.Index(extensions[kind][:], extension); form >= 0 && extension != "" {
			return Source{resource.ID{Kind: kind}, file, Form(form)}, true
		}
	}
	return Source{}, false
}

// CompileAlone compiles a C-like file that the build leaves out, with the project's globals.
func (s *Session) CompileAlone(file string) (*compile.Result, error) {
	data, err := s.tree.read(file)
	game := s.program
	game.Logics, game.Others = map[uint8]compile.Source{0: {Name: file, Data: data}}, nil
	return compile.Compile(game), err
}

// MakeAlone gives the faults of any other source that the build leaves out.
func (s *Session) MakeAlone(source Source) error { return s.make(source).err }

// LockedNames gives the place of each name in the lock file.
func (s *Session) LockedNames() map[compile.Key][]diag.Place {
	places := map[compile.Key][]diag.Place{}
	file, text, _ := s.ReadText(LockFile) // the build reports one that cannot be read
	for n, line := range strings.Split(text, "\n") {
		fields := strings.Fields(line)
		if key, _, ok := parseLockEntry(fields); ok {
			scopeEnd := strings.Index(line, fields[0]) + len(fields[0])
			start := scopeEnd + strings.Index(line[scopeEnd:], key.Name)
			places[key] = append(places[key], diag.InLine(file, n+1, line, start, start+len(key.Name)))
		}
	}
	return places
}

// Renamed gives the path under which a source has another name.
func (source Source) Renamed(name string) string {
	folder, base := path.Split(source.Path)
	number := strings.TrimSuffix(base, strings.TrimLeft(base, "0123456789"))
	return folder + number + "-" + name + path.Ext(base)
}
