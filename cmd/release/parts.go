package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"phosphor"
	"phosphor/internal/authoring"
	"phosphor/internal/host/export"
	"phosphor/internal/host/prebuilt"
	"phosphor/internal/host/studio/bundle"
	page "phosphor/web/studio"
)

const noticesFile = "THIRD-PARTY.txt"

func progress(line string) { log.Print(line) }

func studioBuilder() bundle.Builder {
	return bundle.Builder{Sources: page.Sources(), Progress: progress}
}

// prebuild makes the players and the studio's page. An overlay puts them in the
// program, so the checkout stays as it is.
func (r *release) prebuild(ctx context.Context) error {
	parts := authoring.Files{}
	studio, err := studioBuilder().Page(ctx)
	if err != nil {
		return err
	}
	machines, err := fs.ReadDir(phosphor.Sources(), "cmd/player")
	if err = errors.Join(err, copyInto(parts, prebuilt.StudioFolder+"/", studio, ".")); err != nil {
		return err
	}
	for _, machine := range machines {
		engine, err := export.Builder{Sources: phosphor.Sources(), Progress: progress}.Engine(ctx, machine.Name())
		if err == nil {
			parts[prebuilt.EngineFile(machine.Name())], err = engine.Encode()
		}
		if err != nil {
			return err
		}
	}
	folder, replace := filepath.Join(r.work, "parts"), map[string]string{}
	for name := range parts {
		replace[filepath.Join(prebuilt.Folder, name)] = filepath.Join(folder, name)
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replace})
	r.overlay = filepath.Join(r.work, "overlay.json")
	return errors.Join(err, os.CopyFS(folder, parts.FS()), os.WriteFile(r.overlay, overlay, 0o600))
}

// gatherPapers finds the manual with the examples that it links to, and the licences of all that is inside the program.
func (r *release) gatherPapers(ctx context.Context) error {
	r.papers = authoring.Files{}
	for _, root := range []string{"README.md", "CHANGELOG.md", "LICENSE", "docs", "examples"} {
		if err := copyInto(r.papers, "", os.DirFS(r.module), root); err != nil {
			return err
		}
	}
	libraries, err := r.libraries(ctx)
	if err != nil {
		return err
	}
	var notices []byte
	for _, library := range libraries {
		name, folder, _ := strings.Cut(library, "\t")
		entries, _ := os.ReadDir(folder) // a package for another system is not installed
		for _, entry := range entries {
			if upper := strings.ToUpper(entry.Name()); entry.IsDir() || !strings.HasPrefix(upper, "LICEN") && !strings.HasPrefix(upper, "NOTICE") {
				continue
			}
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return err
			}
			notices = fmt.Appendf(notices, "==== %s: %s\n\n%s\n\n", name, entry.Name(), text)
		}
	}
	r.papers[noticesFile] = notices
	return nil
}

// libraries lists Go itself, the modules and the studio's packages, each as its name, a tab and its folder.
func (r *release) libraries(ctx context.Context) (libraries []string, err error) {
	for _, target := range r.targets {
		system, _, _ := strings.Cut(target, "/")
		listed, err := r.run(ctx, []string{"GOOS=" + system}, "go", "list", "-deps", "-f",
			"{{if .Standard}}Go\t{{context.GOROOT}}{{else if not .Module.Main}}{{.Module.Path}}\t{{.Module.Dir}}{{end}}", "./cmd/phosphor")
		if err != nil {
			return nil, err
		}
		libraries = append(libraries, strings.FieldsFunc(string(listed), func(c rune) bool { return c == '\n' })...)
	}
	modules, err := studioBuilder().Libraries(ctx)
	if err != nil {
		return nil, err
	}
	for _, pattern := range []string{"[^@.]*", "@*/*"} {
		names, _ := fs.Glob(os.DirFS(modules), pattern) // the pattern is sound
		for _, name := range names {
			libraries = append(libraries, name+"\t"+filepath.Join(modules, name))
		}
	}
	slices.Sort(libraries)
	return slices.Compact(libraries), nil
}
