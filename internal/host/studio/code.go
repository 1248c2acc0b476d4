package studio

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/editor"
	"phosphor/internal/textfile"
)

// codeDesk answers the code editor from the analysis that the language server uses.
// Each request brings all unsaved text, so pages share it and need no session.
// Replies are the types of package authoring, as they are.
type codeDesk struct {
	mu     sync.Mutex
	folder editor.Folder
	// changes is how many changes on disk the analysis has taken in.
	changes int
	// alone is the file that is studied by itself, in a folder that is no project.
	alone string
}

type codeRequest struct {
	Cursor diag.Place
	Texts  map[string]string
	// Name is the new one, for a rename.
	Name string
}

// placed is an answer about a stretch of the text.
type placed[T any] struct {
	Place diag.Place
	Value T
}

func place[T any](at diag.Place, value T) (any, error) { return placed[T]{at, value}, nil }

func codeEndpoints() Endpoints {
	desk, endpoints := &codeDesk{}, Endpoints{}
	for name, answer := range map[string]func(codeQuery) (any, error){
		"check":      codeQuery.check,
		"complete":   func(q codeQuery) (any, error) { return place(q.Analysis().Complete(q.Cursor)) },
		"describe":   func(q codeQuery) (any, error) { return place(q.Analysis().Describe(q.Cursor)) },
		"signature":  func(q codeQuery) (any, error) { return q.Analysis().Signature(q.Cursor), nil },
		"definition": func(q codeQuery) (any, error) { return q.Analysis().Definition(q.Cursor), nil },
		"references": codeQuery.references,
		"outline":    func(q codeQuery) (any, error) { return q.Analysis().Outline(q.Cursor.File), nil },
		"renamable":  func(q codeQuery) (any, error) { return q.Analysis().Renamable(q.Cursor) },
		"rename":     func(q codeQuery) (any, error) { return q.Rename(q.Cursor, q.Name) },
		"format":     codeQuery.format,
	} {
		endpoints["code/"+name] = JSON(func(p *Project, request codeRequest) (any, error) { return desk.ask(p, request, answer) })
	}
	return endpoints
}

func (d *codeDesk) ask(p *Project, request codeRequest, answer func(codeQuery) (any, error)) (any, error) {
	if err := request.validate(); err != nil {
		return nil, err
	}
	language := p.source.Toolchain.Language
	if language == nil {
		return nil, errors.New("this machine has no language service")
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	now := p.news.current()
	if changes := now.Revision + now.Builds; d.folder.Project == nil || d.changes != changes || d.alone != "" && d.alone != request.Cursor.File {
		source := console.Source{FS: p.FS, Name: p.source.Path}
		if _, err := p.source.Toolchain.Open(source); p.source.File != "" && errors.Is(err, console.ErrUnrecognized) {
			source.File = request.Cursor.File
			if language.AnalyzeAlone(source, source.File) == nil {
				return nil, fmt.Errorf("%s is not a source file", source.File)
			}
		}
		d.folder, d.changes, d.alone = editor.OpenFolder(source, language), changes, source.File
	}
	d.folder.SetBuffers(request.Texts)
	return answer(codeQuery{d.folder, request})
}

func (r codeRequest) validate() error {
	for name, text := range r.Texts {
		if err := cmp.Or(checkName(name), textfile.CheckSize(name, len(text), editor.MaxFileSize)); err != nil {
			return err
		}
	}
	return checkName(r.Cursor.File)
}

type codeQuery struct {
	editor.Folder
	codeRequest
}

func (q codeQuery) check() (any, error) {
	isElsewhere := func(m diag.Message) bool { return m.File != q.Cursor.File }
	return Problems(slices.DeleteFunc(slices.Clone(q.Analysis().Messages()), isElsewhere)), nil
}

// references starts with the definition, if that is in a file's text.
func (q codeQuery) references() (any, error) {
	places := []diag.Place{}
	if definition := q.Analysis().Definition(q.Cursor); definition.Length > 0 {
		places = append(places, definition)
	}
	return append(places, q.Analysis().References(q.Cursor)...), nil
}

func (q codeQuery) format() (any, error) {
	formatter := q.Analysis().Formatter(q.Cursor.File)
	if formatter == nil {
		return nil, errors.New("this kind of file has no standard layout")
	}
	return editor.Format(formatter, q.Texts[q.Cursor.File])
}
