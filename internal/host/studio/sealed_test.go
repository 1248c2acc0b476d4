package studio_test

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/host/export"
	"phosphor/internal/host/hosttest"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/studio"
	"phosphor/internal/must"
)

// meddled is a project on which another program acts just before the build that is
// to be written, and so after any check.
type meddled struct {
	authoring.Project
	meddle func()
}

func (m meddled) Build(options authoring.Options) authoring.Build {
	if !options.Lint {
		m.meddle()
	}
	return m.Project.Build(options)
}

func meddling(t *testing.T, catalog loader.Catalog, meddle func() error) loader.Catalog {
	toolchain, once := catalog.Toolchains[0], sync.OnceValue(meddle)
	open := toolchain.Open
	toolchain.Open = func(source console.Source) (authoring.Project, error) {
		project, err := open(source)
		return meddled{project, func() {
			if err := once(); err != nil {
				t.Error(err)
			}
		}}, err
	}
	catalog.Toolchains = []authoring.Toolchain{toolchain}
	return catalog
}

// linkTo puts a relative link in place of whatever is at a path.
func linkTo(target, path string) error {
	way, err := filepath.Rel(filepath.Dir(path), target)
	return errors.Join(err, os.RemoveAll(path), os.Symlink(way, path))
}

func needLinks(t *testing.T) {
	if err := os.Symlink(".", filepath.Join(t.TempDir(), "link")); err != nil {
		t.Skip(err)
	}
}

func wantEmpty(t *testing.T, folder string) {
	t.Helper()
	if entries, err := os.ReadDir(folder); err != nil || len(entries) > 0 {
		t.Errorf("the other folder now has %v (%v)", entries, err)
	}
}

func TestBuildWritesThroughNoLinkSwappedIn(t *testing.T) {
	needLinks(t)
	oneFile := loader.Catalog{Toolchains: []authoring.Toolchain{hosttest.Toolchain()}, Examples: toys.Examples}
	oneFile.Toolchains[0].OneFile = true
	for _, catalog := range []loader.Catalog{toys, oneFile} {
		folder, outside := newProject(t), t.TempDir()
		catalog = meddling(t, catalog, func() error { return linkTo(outside, filepath.Join(folder, "build")) })
		serve(t, folder, studio.Options{Catalog: catalog}).wantRefusal("build", nil, "escapes")
		wantEmpty(t, outside)
	}
}

func TestBuildAndExportReadThroughNoLinkSwappedIn(t *testing.T) {
	needLinks(t)
	noEngine := func(context.Context, string) (export.Engine, error) { return export.Engine{}, errors.ErrUnsupported }
	for endpoint, refusal := range map[string]string{"build": "nothing was built", "export": "escapes"} {
		folder, outside := newProject(t), newProject(t)
		catalog := meddling(t, toys, func() error { return linkTo(filepath.Join(outside, "toys"), filepath.Join(folder, "toys")) })
		serve(t, folder, studio.Options{Catalog: catalog, Engine: noEngine}).wantRefusal(endpoint, nil, refusal)
		wantNoFile(t, folder, "build")
	}
}

func TestBuildSeesNoFolderAbove(t *testing.T) {
	folder := newProject(t, "a.one", "Alpha")
	call[string](serve(t, filepath.Join(folder, "a.one"), studio.Options{Catalog: loneToys(".one")}), "build", nil)
	wantFile(t, "Alpha\n", folder, "build", hosttest.GameFile)
}

func TestWritesStayWithAProjectThatIsSwappedForALink(t *testing.T) {
	needLinks(t)
	folder, outside, moved := newProject(t), t.TempDir(), filepath.Join(t.TempDir(), "moved")
	c := serve(t, folder, studio.Options{})
	c.await(func(s state) bool { return s.Game == 1 })
	must.Pass(t, errors.Join(os.Rename(folder, moved), linkTo(outside, folder)))
	call[object](c, "file/create", object{"path": "toys/b.toy", "content": []byte("Beta")})
	call[string](c, "build", nil)
	wantFile(t, "toys/a.toy\ntoys/b.toy\n", moved, hosttest.LockFile)
	wantFile(t, "Alpha Beta\n", moved, "build", hosttest.GameFile)
	wantEmpty(t, outside)
}

func TestBuildFollowsALinkThatStaysInside(t *testing.T) {
	needLinks(t)
	folder := newProject(t, "dist/game/saved", "mine")
	must.Pass(t, linkTo(filepath.Join(folder, "dist", "game"), filepath.Join(folder, "build")))
	c := serve(t, folder, studio.Options{})
	for range 2 { // the second swaps the folder
		call[string](c, "build", nil)
		wantFile(t, "Alpha\n", folder, "dist", "game", hosttest.GameFile)
		wantFile(t, "mine", folder, "build", "saved")
	}
	if info, err := os.Lstat(filepath.Join(folder, "build")); err != nil || info.Mode().Type() != fs.ModeSymlink {
		t.Errorf("the link is now %v (%v)", info, err)
	}
}
