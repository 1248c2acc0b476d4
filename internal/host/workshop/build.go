package workshop

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/folder"
	"phosphor/internal/host/loader"
)

// BuildOptions say where a game goes.
type BuildOptions struct {
	// Out is the folder to write, or the file if the game is one, by default the project's [loader.BuildFolder].
	Out string
	// KeepGoing writes the parts that built, in spite of errors.
	KeepGoing bool
	// Overwrite allows Out to hold a game that Phosphor did not build.
	Overwrite bool
}

// Build writes the game of the project at path. It returns the build's messages,
// and a line that sums it up: as an error, if the build had one.
func Build(catalog loader.Catalog, path string, options BuildOptions) (messages diag.List, summary string, err error) {
	found, err := catalog.Identify(path)
	switch {
	case err != nil:
		return nil, "", err
	case found.Project == nil:
		return nil, "", diag.Message{Text: found.Name + " is a built game, not a project", Hint: "phosphor extract makes a project of it"}
	case options.Out == "" && found.Medium != loader.OnDisk:
		return nil, "", fmt.Errorf("%s is not a folder to build in; name one with -o", found.Name)
	}
	return BuildProject(*found.Project, options)
}

// BuildProject is [Build] for a project that has been found, and may be sealed.
func BuildProject(project loader.Project, options BuildOptions) (messages diag.List, summary string, err error) {
	replaced := findTarget(project.Toolchain, options)
	if replaced != nil {
		project = replaced.watch(project)
	}
	build := project.Build(authoring.Options{KeepGoing: options.KeepGoing})
	if build.Files == nil {
		return build.Messages, "", fmt.Errorf("nothing was built: %s", Tally(build.Messages))
	}
	messages = append(build.Messages, project.Update(build)...) //nolint:gocritic // the build is ours

	var out string
	if project.Toolchain.OneFile {
		out, err = writeFile(project, build, options, replaced)
	} else {
		out, err = writeFolder(project, build, options)
	}
	if err != nil {
		return messages, "", err
	}
	result := fmt.Sprintf("%s: %s", out, describe(build.Files))
	if len(messages) > 0 {
		result += ", " + Tally(messages)
	}
	if messages.Err() != nil {
		return messages, "", fmt.Errorf("built only part of %s in %s", build.Game.Title(), result)
	}
	return messages, fmt.Sprintf("Built %s in %s", build.Game.Title(), result), nil
}

func writeFolder(project loader.Project, build authoring.Build, options BuildOptions) (out string, err error) {
	out = cmp.Or(options.Out, project.Join(loader.BuildFolder))
	return out, folder.Replace(project.Tree(), out, folder.Output{
		Files: build.Files, IsOutput: project.Toolchain.IsOutput,
		// Whichever tool filled the project's build folder, it did so from these sources.
		Overwrite: options.Overwrite || options.Out == "",
	})
}

func writeFile(project loader.Project, build authoring.Build, options BuildOptions, replaced *target) (out string, err error) {
	tree, name := project.Tree(), slices.Collect(maps.Keys(build.Files))[0]
	out = cmp.Or(options.Out, project.Join(loader.BuildFolder))
	if info, err := tree.Stat(out); options.Out == "" || os.IsPathSeparator(out[len(out)-1]) || err == nil && info.IsDir() {
		out = filepath.Join(out, name)
	} else if replaced != nil {
		if err := replaced.check(project.Toolchain, name, build.Files[name]); err != nil {
			return out, err
		}
	}
	return out, atomicfile.WriteWithFolders(tree, out, build.Files[name])
}

func describe(files authoring.Files) string {
	size := 0
	for _, data := range files {
		size += len(data)
	}
	return fmt.Sprintf("%s, %d KB", diag.Count(len(files), "file"), (size+1023)/1024)
}
