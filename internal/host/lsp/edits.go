package lsp

import (
	"errors"
	"maps"
	"slices"

	"phosphor/internal/host/editor"
)

func (q query) prepareRename() (any, error) {
	place, err := q.project.Analysis().Renamable(q.cursor)
	if err != nil {
		return nil, err
	}
	return q.span(place), nil
}

func (q query) rename() (any, error) {
	renaming, err := q.project.Rename(q.cursor, q.params.NewName)
	if err != nil {
		return nil, err
	}
	if len(renaming.Moves) > 0 && !q.client.renames {
		return nil, errors.New("this name comes from a file's, and the editor cannot rename files")
	}
	byPath := map[string][]textEdit{}
	for _, edit := range renaming.Edits {
		path := q.project.Path(edit.Place.File)
		byPath[path] = append(byPath[path], textEdit{edit.Text, q.span(edit.Place)})
	}
	byURI, steps := object{}, []object{}
	for _, path := range slices.Sorted(maps.Keys(byPath)) {
		document := q.document(path)
		byURI[document.URI] = byPath[path]
		steps = append(steps, object{"textDocument": document, "edits": byPath[path]})
	}
	if !q.client.versionedEdits {
		return object{"changes": byURI}, nil
	}
	for _, from := range slices.Sorted(maps.Keys(renaming.Moves)) {
		steps = append(steps, object{
			"kind": "rename", "oldUri": q.document(q.project.Path(from)).URI, "newUri": q.document(q.project.Path(renaming.Moves[from])).URI,
		})
	}
	return object{"documentChanges": steps}, nil
}

// format leaves a file with syntax errors alone, and says nothing: they are on show
// already, and editors format at each save.
func (q query) format() (any, error) {
	edits := []textEdit{}
	if formatter := q.project.Analysis().Formatter(q.cursor.File); formatter != nil {
		old := q.textOf(q.cursor.File)
		if formatted, err := editor.Format(formatter, old.content); err == nil && formatted != old.content {
			edits = append(edits, textEdit{formatted, old.whole()})
		}
	}
	return edits, nil
}
