package workshop

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/host/folder"
	"phosphor/internal/host/loader"
)

// ErrNoTemplate says that the user named a machine for which no project can be made.
var ErrNoTemplate = errors.New("no template")

// Machines names the machines for which [New] can make a project.
func Machines(catalog loader.Catalog) (names []string) {
	for _, toolchain := range catalog.Toolchains {
		names = append(names, toolchain.System.Name)
	}
	return slices.Compact(names) // a machine may have several kinds of project
}

// New makes a project at path from a machine's template.
func New(catalog loader.Catalog, machine, path string) error {
	if machines := Machines(catalog); !slices.Contains(machines, machine) {
		return fmt.Errorf("%w for %q; choose from %s", ErrNoTemplate, machine, strings.Join(machines, ", "))
	}
	return copyBundled(catalog, "templates/"+machine, path)
}

// CopyExample makes a project at path from a bundled example.
func CopyExample(catalog loader.Catalog, name, path string) error {
	if _, err := fs.Stat(catalog.Examples, name+"/"+loader.ProjectFile); err != nil {
		return fmt.Errorf("there is no example %q", name)
	}
	return copyBundled(catalog, name, path)
}

func copyBundled(catalog loader.Catalog, root, path string) error {
	files := authoring.Files{".gitignore": []byte("/" + loader.BuildFolder + "/\n")}
	err := fs.WalkDir(catalog.Examples, root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case name == root+"/"+loader.BuildFolder:
			return fs.SkipDir
		case err == nil && !entry.IsDir():
			files[strings.TrimPrefix(name, root+"/")], err = fs.ReadFile(catalog.Examples, name)
		}
		return err
	})
	if err != nil {
		return err
	}
	if manifest, ok := files[loader.ProjectFile]; ok {
		// All projects from a template have its title, so each gets a uid of its own.
		files[loader.ProjectFile] = bytes.Replace(manifest, []byte(`uid = ""`), fmt.Appendf(nil, "uid = %q", rand.Text()), 1)
	}
	return folder.Create(path, files)
}
