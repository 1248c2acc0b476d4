package lsp

import (
	"encoding/json"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/host/editor"
	"phosphor/internal/host/fileuri"
)

type queryParams struct {
	TextDocument struct{ URI string }
	Position     position
	NewName      string
	Context      struct{ IncludeDeclaration bool }
}

// query is a request about a file.
type query struct {
	*server
	params  queryParams
	project *editor.Project
	cursor  diag.Place
	// texts has the project's files that have been needed, by name.
	texts map[string]*text
}

// ask answers null for a file of which nothing is known.
func (s *server) ask(encoded json.RawMessage, method func(query) (any, error)) (any, error) {
	return call(encoded, func(params queryParams) (any, error) {
		if params.TextDocument.URI == "" {
			return nil, fault(codeInvalidParams, "the request names no document")
		}
		path := fileuri.Path(params.TextDocument.URI)
		project, leave := s.workspace.Visit(path)
		defer leave()
		if project == nil {
			return nil, nil
		}
		q := query{server: s, params: params, project: project, texts: map[string]*text{}}
		file := q.project.Place(path).File
		q.cursor = q.textOf(file).place(file, params.Position)
		return method(q)
	})
}

func (q query) textOf(file string) *text {
	if q.texts[file] == nil {
		q.texts[file] = q.text(q.project.Path(file))
	}
	return q.texts[file]
}

func (q query) span(place diag.Place) span { return q.textOf(place.File).span(place) }

// The answers that may come in thousands are structs, which are encoded far faster than an [object].
type (
	location struct {
		URI   string `json:"uri"`
		Range span   `json:"range"`
	}
	textEdit struct {
		NewText string `json:"newText"`
		Range   span   `json:"range"`
	}
	completionItem struct {
		Label            string   `json:"label"`
		Kind             int      `json:"kind"`
		Detail           string   `json:"detail"`
		Documentation    string   `json:"documentation,omitempty"`
		InsertTextFormat int      `json:"insertTextFormat,omitempty"`
		TextEdit         textEdit `json:"textEdit"`
	}
)

func (q query) location(place diag.Place) location {
	return location{q.document(q.project.Path(place.File)).URI, q.span(place)}
}

// classes gives the protocol's numbers for each class.
var classes = [...]struct{ completion, symbol int }{
	authoring.Keyword: {14, 24}, authoring.Function: {3, 12}, authoring.Variable: {6, 13}, authoring.Constant: {21, 14},
	authoring.Label: {18, 20}, authoring.Text: {1, 15}, authoring.File: {17, 1},
}

func (q query) complete() (any, error) {
	const snippetFormat = 2
	place, completions := q.project.Analysis().Complete(q.cursor)
	replaced, items := q.span(place), make([]completionItem, len(completions))
	for i, c := range completions {
		items[i] = completionItem{
			Label: c.Text, Kind: classes[c.Class].completion, Detail: c.Code, Documentation: plain(c.Prose...), TextEdit: textEdit{c.Text, replaced},
		}
		if c.Template != nil && q.client.snippets {
			items[i].InsertTextFormat, items[i].TextEdit.NewText = snippetFormat, snippet(c.Template)
		}
	}
	return object{"isIncomplete": false, "items": items}, nil
}

func (q query) hover() (any, error) {
	place, description := q.project.Analysis().Describe(q.cursor)
	if description.Code == "" {
		return nil, nil
	}
	contents := object{"kind": "plaintext", "value": plain(append([]string{description.Code}, description.Prose...)...)}
	if q.client.markdown {
		contents = object{"kind": "markdown", "value": markdown(description)}
	}
	return object{"range": q.span(place), "contents": contents}, nil
}

func (q query) signature() (any, error) {
	signature := q.project.Analysis().Signature(q.cursor)
	if signature.Code == "" {
		return nil, nil
	}
	return object{
		"signatures":      []object{{"label": signature.Code, "documentation": plain(signature.Prose...), "parameters": q.parameters(signature)}},
		"activeSignature": 0,
		"activeParameter": signature.Active,
	}, nil
}

func (q query) definition() (any, error) {
	place := q.project.Analysis().Definition(q.cursor)
	if place.File == "" {
		return nil, nil
	}
	return q.location(place), nil
}

func (q query) references() (any, error) {
	analysis, locations := q.project.Analysis(), []location{}
	if place := analysis.Definition(q.cursor); place.File != "" && q.params.Context.IncludeDeclaration {
		locations = append(locations, q.location(place))
	}
	for _, place := range analysis.References(q.cursor) {
		locations = append(locations, q.location(place))
	}
	return locations, nil
}

func (q query) outline() (any, error) {
	return q.symbols([]object{}, q.project.Analysis().Outline(q.cursor.File)), nil
}

// symbols appends a tree, or its nodes one by one for an editor that takes no trees.
func (q query) symbols(list []object, symbols []authoring.Symbol) []object {
	for _, s := range symbols {
		entry := object{"name": s.Name, "kind": classes[s.Class].symbol}
		if list = append(list, entry); !q.client.nestedSymbols {
			entry["location"] = q.location(s.Place)
			list = q.symbols(list, s.Children)
			continue
		}
		name := q.span(s.Place)
		whole := name
		if s.LastLine > 0 {
			whole.End = q.textOf(s.Place.File).lineEnd(s.LastLine)
		}
		entry["detail"], entry["range"], entry["selectionRange"] = s.Detail, whole, name
		entry["children"] = q.symbols([]object{}, s.Children)
	}
	return list
}
