package project

import (
	"bytes"
	"maps"
	"path"
	"slices"

	"phosphor/internal/machine/agi/logic/compile"
	"phosphor/internal/machine/agi/logic/lint"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/parallel"
)

// memo holds the work of earlier builds. A single build has an empty one.
type memo struct {
	made     map[Source]made
	includes map[includeRequest]compile.Source
	logics   map[uint8]parsedLogic
	compiler compile.Cache
	linter   lint.Cache
}

// includeRequest is the same for all the sources of a folder, so they share one reading.
type includeRequest struct{ folder, name string }

type parsedLogic struct {
	data []byte
	*resource.Logic
}

func newMemo() *memo {
	return &memo{made: map[Source]made{}, includes: map[includeRequest]compile.Source{}, logics: map[uint8]parsedLogic{}}
}

// forget drops what came of a file, and reports whether there was any such thing.
func (m *memo) forget(file string) bool {
	before := len(m.made) + len(m.includes)
	maps.DeleteFunc(m.made, func(source Source, _ made) bool { return source.Path == file })
	maps.DeleteFunc(m.includes, func(_ includeRequest, found compile.Source) bool { return found.Name == file })
	return len(m.made)+len(m.includes) < before
}

// replan drops what a new plan would make otherwise.
func (m *memo) replan(old, plan *Plan) {
	otherRules := old.Version != plan.Version || old.CodePage != plan.CodePage
	otherNames := !slices.Equal(old.constants, plan.constants)
	maps.DeleteFunc(m.made, func(source Source, _ made) bool { return otherRules || otherNames && source.Form == Assembler })
}

func (m *memo) makeAll(b *Built) {
	var missing []Source
	for _, source := range b.Sources {
		if _, known := m.made[source]; !known {
			missing = append(missing, source)
		}
	}
	for i, made := range parallel.Map(missing, b.make) {
		m.made[missing[i]] = made
	}
}

func (m *memo) include(t *tree) func(from, name string) (compile.Source, error) {
	return func(from, name string) (found compile.Source, err error) {
		request := includeRequest{path.Dir(from), name}
		found, known := m.includes[request]
		if !known {
			if found, err = t.include(from, name); err == nil {
				m.includes[request] = found
			}
		}
		return found, err
	}
}

// parseLogic gives the same value for the same bytes, which is how the linter knows them.
func (m *memo) parseLogic(number uint8, data []byte) (*resource.Logic, error) {
	if last, known := m.logics[number]; known && bytes.Equal(last.data, data) {
		return last.Logic, nil
	}
	logic, err := resource.ParseLogic(data)
	if err == nil {
		m.logics[number] = parsedLogic{data, logic}
	}
	return logic, err
}
