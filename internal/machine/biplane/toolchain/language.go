package toolchain

import (
	"maps"
	"path"
	"slices"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/machine/biplane"
	"phosphor/internal/machine/biplane/mission"
	"phosphor/internal/machine/biplane/yocton"
	"phosphor/internal/textfile"
)

type language struct{}

func isMission(file string) bool { return strings.EqualFold(path.Ext(file), mission.Extension) }

func (language) Analyze(source console.Source) authoring.Analysis {
	found, err := biplane.Find(source)
	a := &analysis{project: found, files: map[string]document{}}
	if err != nil {
		a.faults = diag.Messages(err)
	} else {
		a.Update(found.File)
	}
	return a
}

func (language) AnalyzeAlone(folder console.Source, file string) authoring.Analysis {
	if !isMission(file) {
		return nil
	}
	a := &analysis{project: biplane.Project{File: file, FS: folder.FS}, files: map[string]document{}}
	a.Update(file)
	return a
}

// analysis takes each mission by itself: none refers to another, or names anything.
type analysis struct {
	authoring.Plain
	project biplane.Project
	faults  diag.List
	files   map[string]document
}

type document struct {
	text     string
	messages diag.List
}

func (a *analysis) Update(file string) {
	if !isMission(file) && file != a.project.File {
		return
	}
	one := a.project
	one.File = file
	text, err := one.Text()
	if err != nil {
		a.files[file] = document{messages: diag.Messages(err)}
		return
	}
	_, messages := mission.Parse(file, text)
	a.files[file] = document{text, messages}
}

func (a *analysis) Messages() diag.List {
	messages := slices.Clone(a.faults)
	for _, file := range slices.Sorted(maps.Keys(a.files)) {
		messages = append(messages, a.files[file].messages...)
	}
	return messages
}

// Outline lists the sections, and what the level and the symbols hold.
func (a *analysis) Outline(file string) []authoring.Symbol {
	text := a.files[file].text
	sections, _ := yocton.Parse(text)
	return outline(file, sections, textfile.NewIndex(file, text), 2)
}

func outline(file string, list []yocton.Property, lines *textfile.Index, depth int) (symbols []authoring.Symbol) {
	for _, p := range list {
		if !p.IsList || depth == 0 {
			continue
		}
		symbol := authoring.Symbol{Name: p.Name, Class: authoring.Label, Place: diag.Place{File: file, Line: lines.LineAt(p.NameAt.Start), Column: 1}}
		for _, field := range p.List {
			if field.Is("type") || field.Is("x") {
				symbol.Detail = strings.TrimSpace(symbol.Detail + " " + field.Value)
			}
		}
		symbol.Children = outline(file, p.List, lines, depth-1)
		symbol.LastLine = lines.LineAt(p.ValueAt.End)
		symbols = append(symbols, symbol)
	}
	return symbols
}
