package language

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/machine/m68k/asm"
	"phosphor/internal/machine/m68k/asm/include"
)

func (a *analysis) Renamable(cursor diag.Place) (diag.Place, error) {
	own, at, err := a.renamable(cursor)
	if err != nil {
		return diag.Place{}, err
	}
	return here(own.place(at), cursor), nil
}

func (a *analysis) renamable(cursor diag.Place) (*text, mention, error) {
	own, at, ok := a.mentionAt(cursor)
	if !ok {
		return nil, at, errors.New("there is no name here")
	}
	if _, ok := a.built().symbols()[at.key]; ok {
		return own, at, nil
	}
	for _, m := range a.mentionsOf(at.key, own) {
		if m.role == defined {
			return own, at, nil
		}
	}
	return nil, at, fmt.Errorf("%s is not a name that the sources define", own.name(at))
}

// Rename proves its edits by assembling them, since macros can put names together.
func (a *analysis) Rename(cursor diag.Place, name string) (authoring.Renaming, error) {
	var renaming authoring.Renaming
	own, at, err := a.renamable(cursor)
	if err != nil {
		return renaming, err
	}
	old := own.name(at)
	if !asm.IsName(name) {
		return renaming, fmt.Errorf("%q cannot be a name", name)
	}
	if isLocal(name) != isLocal(old) {
		return renaming, errors.New("a local name must stay local, and an ordinary one ordinary")
	}
	if key := strings.TrimSuffix(at.key, strings.ToLower(old)) + strings.ToLower(name); key != at.key {
		for t, m := range a.mentionsOf(key, own) {
			return renaming, fmt.Errorf("%s is already in use, at %v", name, t.place(m))
		}
	}
	edits := map[*text][]mention{}
	for t, m := range a.mentionsOf(at.key, own) {
		if written := t.name(m); len(written) >= len(old) {
			m.From = m.To - len(old) // of Owner@local, only the local name changes
			edits[t] = append(edits[t], m)
			renaming.Edits = append(renaming.Edits, authoring.Edit{Place: t.place(m), Text: name})
		}
	}
	if !a.keepsMeaning(edits, name) {
		return authoring.Renaming{}, fmt.Errorf("the program would change: %s may be put together by a macro, or used in a string", old)
	}
	if s := a.built().symbols()[at.key]; s.Kind.IsNumber() && s.Owner == "" {
		renaming.Names = map[string]string{s.Name: name}
	}
	return renaming, nil
}

func (a *analysis) keepsMeaning(edits map[*text][]mention, name string) bool {
	b, data := a.built(), map[*include.File]string{}
	for t, mentions := range edits {
		lines := t.file.Lines()
		for _, m := range slices.Backward(mentions) {
			lines[m.line-1] = lines[m.line-1][:m.From] + name + lines[m.line-1][m.To:]
		}
		data[t.file] = strings.Join(lines, "\n")
	}
	after := b.project.Assemble(b.files.Edited(data), asm.NoStatements)
	return len(after.Messages) <= len(b.program.Messages) && bytes.Equal(after.Image, b.program.Image)
}
