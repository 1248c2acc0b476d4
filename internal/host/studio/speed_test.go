package studio_test

import (
	"path/filepath"
	"strconv"
	"testing"

	"phosphor/examples"
	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/corpus"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/studio"
	"phosphor/internal/machine/agi"
	"phosphor/internal/machine/agi/project"
	"phosphor/internal/must"
	"phosphor/internal/tool/extract"
)

var adventures = loader.Catalog{Systems: []console.System{agi.System()}, Toolchains: []authoring.Toolchain{project.Toolchain()}, Examples: examples.Files()}

// BenchmarkSave times the way from a save to the news of its build, in the largest games.
func BenchmarkSave(b *testing.B) {
	for _, name := range []string{"gourdb", "cldest"} {
		b.Run(name, func(b *testing.B) {
			folder := filepath.Join(b.TempDir(), name)
			_, _, err := extract.ToFolder(adventures, corpus.Path(b, "agi/games/"+name), folder, extract.Source)
			must.Pass(b, err)
			c := serve(b, folder, studio.Options{Catalog: adventures})
			builds := c.await(func(s state) bool { return s.Game > 0 }).Builds
			const path = "logics/000.lgc"
			file := call[stored](c, "file/read", object{"path": path})
			for b.Loop() {
				text := "v200 = " + strconv.Itoa(builds%256) + ";\n" + file.Text
				file.Version = call[string](c, "file/save", object{"path": path, "base": file.Version, "text": text})
				builds = c.await(func(s state) bool { return s.Builds > builds }).Builds
			}
		})
	}
}
