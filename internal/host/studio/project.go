package studio

import (
	"context"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/misses"
	"phosphor/internal/host/watch"
)

// Project is an open project. It is safe for concurrent use.
type Project struct {
	// FS shows the project's folder as it is on disk, and nothing outside it.
	FS fs.FS
	// Misses is what its game did not understand, here and in `phosphor play`.
	Misses *misses.Log

	// source is sealed, and all that reads or writes the project goes through it or folder.
	source  loader.Project
	options Options
	folder  *folder
	data    projectData
	routes  http.ServeMux
	news    news
	game    game

	// building is held for a whole build, so that builds are shown in order.
	building sync.Mutex
	build    authoring.Build

	lifetime context.Context
	stop     context.CancelFunc
	watching sync.WaitGroup
}

func openProject(source loader.Project, options Options) (*Project, error) {
	root, err := os.OpenRoot(source.Path)
	if err != nil {
		return nil, err
	}
	source = source.Sealed(root)
	folder := &folder{root: root, files: source.FS}
	p := &Project{FS: source.FS, source: source, options: options, folder: folder, data: dataOf(options.Home, source.Path)}
	p.Misses = misses.NewLog(options.Home.Misses(source.Path))
	p.game.project, p.game.debugger.news = p, &p.news
	p.lifetime, p.stop = context.WithCancel(context.Background())

	endpoints := shellEndpoints()
	maps.Copy(endpoints, codeEndpoints())
	maps.Copy(endpoints, debugEndpoints())
	maps.Copy(endpoints, options.extension(source.Toolchain.System.Name).Endpoints)
	answers := calls{endpoints, p}
	p.routes.Handle("POST /call/{name...}", answers)
	p.routes.HandleFunc("GET /channel/{name...}", func(w http.ResponseWriter, r *http.Request) { answers.serveChannel(p.lifetime, w, r) })
	p.routes.HandleFunc("GET /events", func(w http.ResponseWriter, r *http.Request) { p.news.serve(p.lifetime, w, r) })
	p.routes.HandleFunc("GET /files/{path...}", folder.serveFile)
	p.routes.Handle("GET /game/", http.StripPrefix("/game", &p.game))

	p.news.update(func(s *state) {
		s.Title, s.Files, s.Problems = filepath.Base(source.Identity()), []string{}, []Problem{}
	})
	p.watch(p.list)
	p.watch(p.rebuild)
	return p, nil
}

// Source gives the project to build or to open in another way. Its FS is [Project.FS].
func (p *Project) Source() loader.Project { return p.source }

// Build gives the last build, with what lint found, and without the parts that
// have errors. If a build is under way it waits for that one. The caller must not change it.
func (p *Project) Build() authoring.Build {
	p.building.Lock()
	defer p.building.Unlock()
	if p.news.current().Builds == 0 {
		p.buildFrom(p.FS)
	}
	return p.build
}

func (p *Project) watch(job func(fs.FS)) {
	p.watching.Go(func() {
		if err := watch.Run(p.lifetime, p.source.Path, p.FS, job); err != nil {
			p.options.Report(diag.Warningf(diag.Place{}, "the studio will not see files change: %v", err))
		}
	})
}

func (p *Project) list(files fs.FS) {
	names, cut := listFiles(files)
	p.news.update(func(s *state) {
		s.Files, s.FilesCut = names, cut
		s.Revision++
	})
}

func (p *Project) rebuild(files fs.FS) {
	p.building.Lock()
	defer p.building.Unlock()
	p.buildFrom(files)
}

// rebuildNow is for jobs that must not miss a file that was saved a moment ago.
func (p *Project) rebuildNow() (authoring.Build, error) {
	p.rebuild(p.FS)
	build := p.Build()
	if isPlayable(build) {
		return build, nil
	}
	return build, diag.Message{Text: "the project has errors", Hint: "see Problems"}
}

func isPlayable(build authoring.Build) bool {
	return build.Game != nil && (build.Patched || build.Messages.Err() == nil)
}

func (p *Project) buildFrom(files fs.FS) {
	source := p.source
	source.FS = files
	p.build = source.Build(authoring.Options{KeepGoing: true, Lint: true})
	messages := slices.Concat(p.build.Messages, p.source.Update(p.build))
	if isPlayable(p.build) {
		if err := p.game.show(p.build); err != nil {
			messages = append(messages, diag.Messages(err)...)
		}
	}
	for i := range messages {
		if messages[i].File = filepath.ToSlash(messages[i].File); messages[i].File == "." {
			messages[i].File = ""
		}
	}
	p.news.update(func(s *state) {
		if p.build.Game != nil {
			s.Title = p.build.Game.Title()
		}
		s.Problems = Problems(messages)
		s.Builds++
	})
}

func (p *Project) close() {
	p.stop()
	p.watching.Wait()
	p.game.close()
	p.folder.close()
}
