package lsp_test

import (
	"sync/atomic"
	"testing"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	m68k "phosphor/internal/machine/m68k/toolchain"
)

type countedLanguage struct {
	authoring.Language
	analyses *atomic.Int32
}

func (l countedLanguage) Analyze(source console.Source) authoring.Analysis {
	l.analyses.Add(1)
	return l.Language.Analyze(source)
}

func TestOneAnalysisShowsWhatToWatch(t *testing.T) {
	const main = " include a.inc\n dc.w lives"
	var analyses atomic.Int32
	toolchain := m68k.New()
	toolchain.Language = countedLanguage{toolchain.Language, &analyses}
	c := start(t, map[string]string{"phosphor.toml": "format = 1\nmachine = 'm68k'", "main.asm": main, "a.inc": ""}, toolchain).initialize("{}")
	c.open("main.asm", main, "lives")
	if count := analyses.Load(); count != 1 {
		t.Errorf("opening a file took %d analyses", count)
	}
	c.save("a.inc", "lives equ 3")
	c.diagnostics("main.asm", clean)
}
