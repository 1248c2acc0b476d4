package studio

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/store"
)

// What the studio keeps in the user's data folder:
//
//	studio/layout.json                    the theme, and the sizes of panes
//	studio/recent.json                    the projects last opened
//	studio/projects/ID/layout.json        a project's tabs
//	studio/projects/ID/drafts/ID.json     the unsaved text of one file
//	studio/projects/ID/trash/TIME/PATH    a deleted file, as it was
const dataFormat = 1

type versioned[T any] struct {
	Format int `json:"format"`
	Value  T   `json:"value"`
}

// readData gives the zero value if there is no file.
func readData[T any](file store.File) (T, error) {
	var stored versioned[T]
	content, err := file.Read()
	if err != nil || content == nil {
		return stored.Value, err
	}
	if err := json.Unmarshal(content, &stored); err != nil {
		return *new(T), fmt.Errorf("%s: %w", file, err)
	}
	if stored.Format != dataFormat {
		return *new(T), fmt.Errorf("%s has format %d, and this Phosphor reads format %d", file, stored.Format, dataFormat)
	}
	return stored.Value, nil
}

func writeData[T any](file store.File, value T) error {
	content, err := json.Marshal(versioned[T]{dataFormat, value})
	if err != nil {
		return err
	}
	return file.Write(content)
}

func homeFile(home store.Home, name string) store.File {
	return store.File(filepath.Join(string(home), "studio", name))
}

const maxRecent = 8

func recentProjects(home store.Home) []string {
	paths, _ := readData[[]string](homeFile(home, "recent.json")) // a damaged list starts again
	return paths
}

func noteRecent(home store.Home, path string) error {
	others := slices.DeleteFunc(recentProjects(home), func(other string) bool { return other == path })
	return writeData(homeFile(home, "recent.json"), append([]string{path}, others[:min(len(others), maxRecent-1)]...))
}

// layout is the page's preferences, which only the page understands.
type layout map[string]json.RawMessage

func readLayout(file store.File) layout {
	stored, _ := readData[layout](file) // a damaged layout starts again
	return stored
}

// projectData is the path of one project's part of the data folder.
type projectData string

func dataOf(home store.Home, project string) projectData {
	return projectData(homeFile(home, filepath.Join("projects", digest([]byte(project)))))
}

func (d projectData) file(parts ...string) store.File {
	return store.File(filepath.Join(string(d), filepath.Join(parts...)))
}

// draft is unsaved text, and the version of the file that it started from.
type draft struct {
	Path string `json:"path"`
	Text string `json:"text"`
	Base string `json:"base"`
}

func (d projectData) draftFile(path string) store.File {
	return d.file("drafts", digest([]byte(path))+".json")
}

// drafts gives all that can be read. It sets the others aside, where no new draft replaces them.
func (d projectData) drafts() (drafts []draft, unread error) {
	names, err := fs.Glob(os.DirFS(string(d)), "drafts/*.json")
	for _, name := range names {
		file := d.file(name)
		if found, readErr := readData[draft](file); readErr == nil {
			drafts = append(drafts, found)
		} else {
			aside := fmt.Sprintf("%s.%d.unread", file, time.Now().Unix())
			err = errors.Join(err, fmt.Errorf("unsaved work could not be read, and is kept in %s: %w", aside, readErr), atomicfile.Rename(atomicfile.Anywhere, string(file), aside))
		}
	}
	return drafts, err
}

// trashed is a deleted file.
type trashed struct {
	// Time is in microseconds since 1970, which a JavaScript number holds exactly.
	Time int64  `json:"time"`
	Path string `json:"path"`
}

func (d projectData) trashFile(t trashed) store.File {
	return d.file("trash", strconv.FormatInt(t.Time, 10), t.Path)
}

// trash lists the deleted files, the latest first.
func (d projectData) trash() ([]trashed, error) {
	all := []trashed{}
	err := fs.WalkDir(os.DirFS(string(d.file("trash"))), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		folder, path, _ := strings.Cut(name, "/")
		if when, err := strconv.ParseInt(folder, 10, 64); err == nil && checkName(path) == nil {
			all = append(all, trashed{when, path})
		}
		return nil
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	slices.Reverse(all)
	return all, err
}
