// Package extract turns an AGI game, or another tool's project, into a Phosphor
// project that builds the same game.
package extract

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync/atomic"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/host/folder"
	"phosphor/internal/host/loader"
	"phosphor/internal/machine/agi/logic/compile"
	"phosphor/internal/machine/agi/logic/syntax"
	"phosphor/internal/machine/agi/notation"
	"phosphor/internal/machine/agi/project"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/parallel"
)

// maxSize is some 25 times the text of the largest real game. A byte of a view can stand for 255 pixels.
const maxSize = 256 << 20

// Style is how logics are written.
type Style uint8

// The styles. The last two give the logics alone, and no project.
const (
	Source Style = iota
	AGDS
	Listing
	Messages
)

// ParseStyle reads a style's name.
func ParseStyle(name string) (Style, error) {
	at := slices.Index([]string{Source: "source", AGDS: "agds", Listing: "listing", Messages: "messages"}, strings.ToLower(name))
	if at < 0 {
		return 0, errors.New("choose source, agds, listing or messages")
	}
	return Style(at), nil
}

func (s Style) givesProject() bool { return s <= AGDS }

// ToFolder extracts what lies at from into a new or empty folder, whole or not at
// all. It returns the warnings, and a line that sums the job up.
func ToFolder(catalog loader.Catalog, from, to string, style Style) (warnings diag.List, summary string, err error) {
	opened, location, err := loader.FindIn(catalog, from, project.OpenOrGame)
	if err != nil {
		return nil, "", err
	}
	plan := opened.Plan()
	files, messages := Files(plan, style)
	if messages = location.Place(messages); files == nil {
		return nil, "", messages
	}
	if err := folder.Create(to, files); err != nil {
		return nil, "", err
	}
	return messages, fmt.Sprintf("Extracted %s to %s: %s", plan.Title, to, diag.Count(len(files), "file")), nil
}

// Files gives the files of the new project, and warnings. If something would be
// lost there are no files, and the messages have errors.
func Files(plan *project.Plan, style Style) (authoring.Files, diag.List) {
	if style == Source && plan.Dialect == syntax.Phosphor && len(plan.Sources) > 0 {
		return nil, diag.List{{Text: "this is a Phosphor project already"}}
	}
	x := newExtraction(plan.Build(), style)
	// A fault loses nothing only where a built game can stand in for the source.
	unmade := func(source project.Source) bool { return x.Contents.Resources[source.ID] == nil }
	if x.Messages.Err() != nil && (len(x.Ready.Resources) == 0 || slices.ContainsFunc(x.Sources, unmade)) {
		return nil, x.Messages
	}
	x.warnings = project.AsWarnings(x.Messages)
	if style == Source && len(x.Sources) > 0 {
		if err := x.convertSources(); err != nil {
			return nil, diag.Messages(err)
		}
	}
	if err := x.writeResources(); err != nil {
		return nil, diag.Messages(err)
	}
	if style.givesProject() {
		x.writeProjectFiles()
	}
	return x.files, x.warnings
}

// convertSources carries another tool's logics over. One that cannot be is
// written from its bytecode later, with its old source beside it.
func (x *extraction) convertSources() error {
	converted := x.Convert()
	for _, message := range converted.Messages {
		if !slices.Contains(x.Messages, message) {
			x.warnings = append(x.warnings, project.AsWarnings(message)...)
		}
	}
	if converted.Globals != "" {
		x.files[compile.GlobalsName] = []byte(converted.Globals)
	}
	for name, text := range converted.GlobalIncludes {
		x.files[name] = []byte(text)
	}
	for name, text := range converted.Includes {
		x.files[path.Join(project.Folder(resource.KindLogic), name)] = []byte(text)
	}
	x.converted = converted.Logics
	for _, source := range x.Sources {
		if _, ok := x.converted[source.ID.Number]; ok || source.Form != project.CLike {
			continue
		}
		data, err := x.Read(source)
		if err != nil {
			return err
		}
		kept := x.stem(source.ID) + project.Extension(source.ID.Kind, project.CLike) + ".orig"
		x.files[kept] = data
		x.warnings = append(x.warnings, diag.Warningf(diag.Place{File: source.Path},
			"%s is decompiled, and this source is kept as %s", source.ID, kept))
	}
	return nil
}

// writeResources keeps as it is any resource that cannot be decoded.
func (x *extraction) writeResources() error {
	ids := slices.SortedFunc(maps.Keys(x.Contents.Resources), resource.ID.Compare)
	if !x.style.givesProject() {
		ids = slices.DeleteFunc(ids, func(id resource.ID) bool { return id.Kind != resource.KindLogic })
	}
	var size atomic.Int64
	all := parallel.Map(ids, func(id resource.ID) (f formatted) {
		if size.Load() <= maxSize {
			f = x.format(id)
			size.Add(int64(len(f.data)))
		}
		return f
	})
	if size.Load() > maxSize {
		return fmt.Errorf("as text, the game's resources take more than the limit of %d MB", maxSize>>20)
	}
	for i, written := range all {
		id := ids[i]
		if written.err != nil {
			written.extension, written.data = project.Extension(id.Kind, project.Raw), x.Contents.Resources[id]
			x.warnings = append(x.warnings, diag.Warningf(diag.Place{},
				"%s is kept as it is, in %s: %v", id, x.stem(id)+written.extension, written.err))
		}
		x.files[x.stem(id)+written.extension] = written.data
	}
	return nil
}

func (x *extraction) writeProjectFiles() {
	x.files[project.ManifestFile] = x.Manifest()
	rest := maps.Clone(x.Contents.Files)
	if x.Items != nil {
		x.files[project.ItemsFile] = notation.FormatItems(x.Items, x.Page())
		delete(rest, resource.ItemsFile)
	}
	if x.Words != nil {
		x.files[project.WordsFile] = notation.FormatWords(x.Words, x.Page())
		delete(rest, resource.WordsFile)
		delete(rest, resource.ExtendedWordsFile)
	}
	for name, data := range rest {
		x.files[path.Join(project.FilesFolder, name)] = data
	}
}
