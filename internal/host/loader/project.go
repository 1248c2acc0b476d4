package loader

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
)

// Project is a folder of sources, and the toolchain that knows them.
type Project struct {
	Location
	Toolchain authoring.Toolchain

	// root is nil unless the project is sealed.
	root *os.Root
}

// Sealed gives the project within its open folder: no build reads or writes
// outside that, by ".." or by a link. Its paths and messages lead from there.
func (p Project) Sealed(root *os.Root) Project {
	source := console.Source{FS: diskFS{root.FS()}, Name: p.Name, File: p.File}
	return Project{Location: Location{Source: source, Path: p.Path}, Toolchain: p.Toolchain, root: root}
}

// Tree is where the paths lead that [Location.Join] gives.
func (p Project) Tree() atomicfile.Tree {
	if p.root == nil {
		return atomicfile.Anywhere
	}
	return p.root
}

// Build reads the project afresh and builds it. The paths in its messages lead
// from the user's working folder.
func (p Project) Build(options authoring.Options) (build authoring.Build) {
	defer func() {
		// Half-typed source must never end the game that is being played.
		if fault := recover(); fault != nil {
			build = authoring.Build{Messages: p.Place(diag.List{diag.Errorf(diag.Place{}, "the compiler crashed: %v", fault)})}
		}
	}()
	switch project, err := p.Toolchain.Open(p.Source); {
	case errors.Is(err, console.ErrUnrecognized):
		build.Messages = diag.List{{Text: "the project is no longer there"}}
	case err != nil:
		build.Messages = diag.Messages(err)
	default:
		build = project.Build(options)
	}
	build.Messages = p.Place(build.Messages)
	return build
}

// Update writes what a good build changed in the project itself. A project that
// cannot be written to still builds, so failures are warnings.
func (p Project) Update(build authoring.Build) (warnings diag.List) {
	if p.Medium != OnDisk || build.Messages.Err() != nil {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(build.Updates)) {
		if old, err := fs.ReadFile(p.FS, name); err == nil && bytes.Equal(old, build.Updates[name]) {
			continue
		}
		if err := p.write(name, build.Updates[name]); err != nil {
			warnings = append(warnings, diag.Warningf(diag.Place{File: name}, "%v", err))
		}
	}
	return p.Place(warnings)
}

// write follows no link out of the project.
func (p Project) write(name string, data []byte) error {
	if p.root != nil {
		return atomicfile.WriteIn(p.root, name, data)
	}
	root, err := os.OpenRoot(p.Path)
	if err != nil {
		return err
	}
	defer root.Close()
	return atomicfile.WriteIn(root, name, data)
}
