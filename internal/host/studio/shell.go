package studio

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"
	"unicode/utf8"

	"phosphor/internal/diag"
	"phosphor/internal/host/playtest"
	"phosphor/internal/textfile"
)

// shellEndpoints are those that every machine gets.
func shellEndpoints() Endpoints {
	return Endpoints{
		"session":      JSON((*Project).session),
		"layout/save":  action((*Project).saveLayout),
		"file/read":    JSON((*Project).readFile),
		"file/save":    JSON((*Project).saveFile),
		"file/create":  action((*Project).createFile),
		"file/rename":  action((*Project).renameFile),
		"file/delete":  JSON((*Project).deleteFiles),
		"file/restore": action((*Project).restoreFile),
		"file/trash":   JSON(func(p *Project, _ nothing) ([]trashed, error) { return p.data.trash() }),
		"draft/list":   JSON((*Project).listDrafts),
		"draft/keep":   action(func(p *Project, d draft) error { return writeData(p.data.draftFile(d.Path), d) }),
		"draft/drop":   action(func(p *Project, r fileRequest) error { return p.data.draftFile(r.Path).Remove() }),
		"game/start":   action((*Project).startGame),
		"tests/run":    Job(runTests),
		"build":        JSON((*Project).writeBuild),
		"export":       exportPage,
	}
}

type nothing struct{}

// action is [JSON] for an endpoint that has nothing to say.
func action[Request any](do func(*Project, Request) error) Endpoint {
	return JSON(func(p *Project, request Request) (nothing, error) { return nothing{}, do(p, request) })
}

// layouts are the preferences that all projects share, and those of this one.
type layouts struct {
	Shared layout `json:"shared"`
	Own    layout `json:"own"`
}

// session is the first thing that a page asks for. The welcome page has no machine.
type session struct {
	layouts
	Machine string `json:"machine"`
	Folder  string `json:"folder"`
	// File is the program in the folder that the user named, if any.
	File    string   `json:"file"`
	Options []option `json:"options"`
}

type option struct {
	Name   string   `json:"name"`
	Help   string   `json:"help"`
	Values []string `json:"values"`
}

const layoutFile = "layout.json"

func (p *Project) session(nothing) (session, error) {
	system := p.source.Toolchain.System
	s := session{layouts{readLayout(homeFile(p.options.Home, layoutFile)), readLayout(p.data.file(layoutFile))}, system.Name, p.source.Path, p.source.File, []option{}}
	for _, o := range system.Options {
		s.Options = append(s.Options, option{o.Name, o.Help, o.Values})
	}
	return s, nil
}

func (p *Project) saveLayout(l layouts) error {
	return errors.Join(writeData(homeFile(p.options.Home, layoutFile), l.Shared), writeData(p.data.file(layoutFile), l.Own))
}

type fileRequest struct{ Path string }

type storedFile struct {
	Text    string `json:"text"`
	Version string `json:"version"`
	Binary  bool   `json:"binary"`
}

func (p *Project) readFile(r fileRequest) (storedFile, error) {
	content, version, err := p.folder.read(r.Path)
	if err != nil || !utf8.Valid(content) || bytes.IndexByte(content, 0) >= 0 {
		return storedFile{Version: version, Binary: true}, err
	}
	return storedFile{Text: textfile.Editable(string(content)), Version: version}, nil
}

func (p *Project) saveFile(d draft) (version string, err error) {
	old, _, err := p.folder.read(d.Path)
	if err != nil {
		return "", err
	}
	return p.folder.write(d.Path, d.Base, []byte(textfile.SavedOver(string(old), d.Text)))
}

type createRequest struct {
	Path    string
	Content []byte
}

func (p *Project) createFile(r createRequest) error { return p.folder.create(r.Path, r.Content) }

func (p *Project) renameFile(r struct{ From, To string }) error { return p.folder.rename(r.From, r.To) }

func (p *Project) deleteFiles(r struct{ Paths []string }) ([]trashed, error) {
	deleted := make([]trashed, len(r.Paths))
	now := time.Now().UnixMicro()
	for i, path := range r.Paths {
		deleted[i] = trashed{now, path}
		if err := p.folder.remove(path, p.data.trashFile(deleted[i]).Write); err != nil {
			return nil, err
		}
	}
	return deleted, nil
}

func (p *Project) restoreFile(t trashed) error {
	if err := checkName(t.Path); err != nil {
		return err
	}
	file := p.data.trashFile(t)
	content, err := os.ReadFile(string(file))
	if err != nil {
		return fmt.Errorf("%s is not among the deleted files", t.Path)
	}
	if err := p.folder.create(t.Path, content); err != nil {
		return err
	}
	return file.Remove()
}

func (p *Project) listDrafts(nothing) ([]draft, error) {
	drafts, unread := p.data.drafts()
	if unread != nil {
		p.options.Report(diag.Warningf(diag.Place{}, "%v", unread))
	}
	return append([]draft{}, drafts...), nil
}

type startRequest struct {
	Options map[string]string
	// Script is the text of a playtest to show, and Name what to call it.
	Script, Name string
}

func (p *Project) startGame(r startRequest) error {
	build, err := p.rebuildNow()
	if err != nil {
		return err
	}
	var script *playtest.Script
	if r.Script != "" {
		if script, err = playtest.Read(r.Name, strings.NewReader(r.Script)); err != nil {
			return err
		}
		// As with a test, its pictures must lie in the project.
		script.Open = p.FS.Open
	}
	return p.game.start(build, r.Options, script)
}
