package studio

import (
	"context"
	"os"
	"path/filepath"

	"phosphor/internal/host/export"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/workshop"
)

// writeBuild does what `phosphor build` does, within the project's folder.
func (p *Project) writeBuild(nothing) (summary string, err error) {
	if _, err := p.rebuildNow(); err != nil {
		return "", err
	}
	_, summary, err = workshop.BuildProject(p.source, workshop.BuildOptions{})
	return summary, err
}

func exportPage(ctx context.Context, p *Project, _ []byte) (any, error) {
	if _, err := p.rebuildNow(); err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "phosphor-export-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // the system clears what is left
	options := export.Options{Out: filepath.Join(scratch, "index.html"), Engine: p.options.Engine}
	if _, _, err := export.Write(ctx, p.opened(), options); err != nil {
		return nil, err
	}
	page, err := os.ReadFile(options.Out)
	return Binary(page), err
}

func (p *Project) opened() loader.Opened {
	return loader.Opened{System: p.source.Toolchain.System, Location: p.source.Location, Project: new(p.source)}
}
