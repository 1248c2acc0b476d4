package editor

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/textfile"
)

// Format lays out a file's text, and keeps its byte order mark and its kind of line end.
func Format(formatter authoring.Formatter, text string) (string, error) {
	if strings.ContainsRune(text, 0) {
		return "", diag.Message{Text: "the file is not UTF-8 text; save it as UTF-8"}
	}
	body, hasMark := strings.CutPrefix(text, byteOrderMark)
	result, err := formatter(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(body))
	if err != nil {
		return "", err
	}
	if firstLine, _, _ := strings.Cut(body, "\n"); strings.HasSuffix(firstLine, "\r") {
		result = strings.ReplaceAll(result, "\n", "\r\n")
	}
	if hasMark {
		result = byteOrderMark + result
	}
	return result, nil
}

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
		case !job.file(path):
			job.fail(path, errors.New("this kind of file has no standard layout"))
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
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	for _, message := range diag.Messages(err) {
		message.File = path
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
			j.file(path)
		}
		return nil
	})
}

// file reports whether the file has a standard layout.
func (j *formatJob) file(path string) bool {
	formatter := j.formatter(path)
	if formatter == nil {
		return false
	}
	if err := j.rewrite(path, formatter); err != nil {
		j.fail(path, err)
	}
	return true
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

func (j *formatJob) rewrite(path string, formatter authoring.Formatter) error {
	data, err := textfile.ReadBytes(os.DirFS(filepath.Dir(path)), filepath.Base(path), MaxFileSize)
	if err != nil {
		return err
	}
	coding := encodingOf(data)
	old, err := coding.NewDecoder().String(string(data))
	if err != nil {
		return err
	}
	text, err := Format(formatter, old)
	if err != nil || text == old {
		return err
	}
	if data, err = coding.NewEncoder().Bytes([]byte(text)); err == nil && !j.checkOnly {
		err = atomicfile.Write(path, data)
	}
	if err == nil {
		j.changed = append(j.changed, path)
	}
	return err
}

// encodingOf leaves alone the bytes of all but a file that is marked as UTF-16.
func encodingOf(data []byte) encoding.Encoding {
	switch string(data[:min(len(data), 2)]) {
	case "\xFF\xFE":
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case "\xFE\xFF":
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return encoding.Nop
}
