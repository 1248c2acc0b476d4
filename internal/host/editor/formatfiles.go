package editor

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/userfile"
)

// FormatFiles lays out the sources at and under some paths, and lists those that
// were not in the standard layout. With checkOnly it writes nothing. A file with a
// fault is left as it is, and does not stop the others.
func FormatFiles(toolchains []authoring.Toolchain, paths []string, checkOnly bool) (changed []string, err error) {
	job := formatJob{workspace: NewWorkspace(toolchains, nil), checkOnly: checkOnly, projects: map[string]*Project{}}
	for _, path := range paths {
		switch info, err := os.Stat(path); {
		case err != nil:
			job.fail(path, err)
		case info.IsDir():
			job.folder(path)
		default:
			if err := job.file(path); err != nil {
				job.fail(path, err)
			}
		}
	}
	return job.changed, job.faults.Err()
}

type formatJob struct {
	workspace *Workspace
	checkOnly bool
	projects  map[string]*Project // by each folder that has been asked about
	changed   []string
	faults    diag.List
}

func (j *formatJob) fail(path string, err error) {
	for _, message := range diag.Messages(diag.Cause(err)) {
		message.File, message.Severity = path, diag.Error
		j.faults = append(j.faults, message)
	}
}

func (j *formatJob) folder(root string) {
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error { // it returns no error
		switch path, hidden := filepath.Join(root, name), name != "." && strings.HasPrefix(filepath.Base(name), "."); {
		case err != nil:
			j.fail(path, err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden:
			if err := j.file(path); err != nil && diag.Messages(err).Err() != nil {
				j.fail(path, err)
			}
		}
		return nil
	})
}

func (j *formatJob) formatter(path string) authoring.Formatter {
	path, err := filepath.Abs(path)
	if err != nil || !isFile(path) {
		return nil
	}
	folder := filepath.Dir(path)
	project, known := j.projects[folder]
	if !known {
		project = j.workspace.projectAbove(folder)
		j.projects[folder] = project
	}
	if project == nil {
		project = j.workspace.aloneAt(path)
	}
	if project == nil {
		return nil
	}
	return project.Analysis().Formatter(project.name(path))
}

// file gives a warning for a file that has no standard layout. That is a fault only
// if the user named the file.
func (j *formatJob) file(path string) error {
	formatter := j.formatter(path)
	if formatter == nil {
		return diag.Warningf(diag.Place{}, "this kind of file has no standard layout")
	}
	old, err := userfile.Read(path, MaxFileSize)
	if err != nil {
		return err
	}
	content, err := Format(formatter, string(old))
	if err != nil || content == string(old) {
		return err
	}
	if !j.checkOnly {
		err = atomicfile.Write(path, []byte(content))
	}
	if err == nil {
		j.changed = append(j.changed, path)
	}
	return err
}
