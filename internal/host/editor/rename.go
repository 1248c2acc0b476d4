package editor

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/textfile"
)

const playtestFolder = "tests"

// Rename changes a name throughout the project and its playtests. It reads the
// project afresh, since an edit made from a stale text would damage the file.
func (p *Project) Rename(cursor diag.Place, name string) (authoring.Renaming, error) {
	p.Reload()
	renaming, err := p.Analysis().Rename(cursor, name)
	if err != nil || len(renaming.Names) == 0 || p.alone != "" {
		return renaming, err
	}
	// The group is the expression of a check, if it has one.
	check := regexp.MustCompile(`(?i)^\s*(?:expect|until)\s+(?:(?:text|no\s+text|screen)\s|(.*))`)
	term := regexp.MustCompile(`"(?:\\.|[^"\\])*"|\s#.*|[\pL\pN_.]+`)
	for file, text := range p.playtests() {
		for n, line := range strings.Split(text, "\n") {
			found := check.FindStringSubmatchIndex(line)
			if found == nil || found[2] < 0 {
				continue
			}
			for _, at := range term.FindAllStringIndex(line[found[2]:], -1) {
				start, end := found[2]+at[0], found[2]+at[1]
				if spelling, ok := renaming.Names[line[start:end]]; ok {
					place := diag.InLine(file, n+1, line, start, end)
					renaming.Edits = append(renaming.Edits, authoring.Edit{Place: place, Text: spelling})
				}
			}
		}
	}
	return renaming, nil
}

// playtests gives the texts of those that can be read.
func (p *Project) playtests() map[string]string {
	texts := map[string]string{}
	_ = fs.WalkDir(p.files, playtestFolder, func(name string, _ fs.DirEntry, err error) error { // it returns no error
		if err != nil || !strings.EqualFold(path.Ext(name), ".play") {
			return nil
		}
		if data, err := textfile.ReadBytes(p.files, name, MaxFileSize); err == nil {
			texts[name], _ = textfile.Decode(name, data, MaxFileSize)
		}
		return nil
	})
	return texts
}
