package export_test

import (
	"fmt"
	"path/filepath"
	"strconv"
	"testing"

	"phosphor"
	"phosphor/internal/host/export"
	"phosphor/internal/must"
)

// BenchmarkExport is a whole export of a project, with the engine in the cache.
func BenchmarkExport(b *testing.B) {
	builder := export.Builder{Sources: phosphor.Sources(), Cache: b.TempDir(), Progress: func(string) {}}
	options := export.Options{Out: filepath.Join(b.TempDir(), "game.html"), Engine: builder.Engine}
	must.Pass(b, write(b, "lighthouse", options))
	for b.Loop() {
		must.Pass(b, write(b, "lighthouse", options))
	}
}

// BenchmarkPage plays the winning run in Chromium. A frame has its sound and its picture.
func BenchmarkPage(b *testing.B) {
	native := win(b)
	g := play(b, `
		new MutationObserver(() => (window.started ??= state() === "playing" ? performance.now() : undefined))
			.observe(document, { subtree: true, attributeFilter: ["data-state"] });`)
	number := func(expression string) float64 {
		value, err := strconv.ParseFloat(g.Eval(expression), 64)
		must.Pass(b, err)
		return value
	}
	g.watch(native)
	shown := number(`new Promise((done) => {
		const handle = phosphor.handle;
		let pictures = 0;
		phosphor.handle = (request) => (pictures++, handle(request));
		setTimeout(() => ((phosphor.handle = handle), done(pictures / 5)), 5000);
	})`)
	for b.Loop() {
		g.Eval(fmt.Sprintf(`%s(%d, 1)`, replayAll, native.Frame()))
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*native.Frame()), "ms/frame")
	b.ReportMetric(shown, "frames/s")
	b.ReportMetric(number(`started`), "ms-to-start")
}
