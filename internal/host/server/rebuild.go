package server

import (
	"context"
	"io/fs"
	"slices"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/player"
	"phosphor/internal/host/watch"
	"phosphor/internal/host/workshop"
)

// rebuilder keeps a player on the latest good build of a project.
type rebuilder struct {
	project loader.Project
	player  *player.Player
	options Options
	// told is what the terminal last heard of a build.
	told diag.List
}

// run starts with a build of its own, which shows it what to watch.
func (r *rebuilder) run(ctx context.Context) {
	if err := watch.Run(ctx, r.project.Path, r.project.FS, r.rebuild); err != nil {
		r.options.Report(diag.Warningf(diag.Place{}, "saving a file will not rebuild the game: %v", err))
	}
}

func (r *rebuilder) rebuild(files fs.FS) {
	project := r.project
	project.FS = files
	project.Above = func(levels int) fs.FS {
		return watch.Also(files, loader.PathAbove(project.Path, levels), r.project.Above(levels))
	}
	build := project.Build(authoring.Options{ToRun: true})
	messages := slices.Concat(build.Messages, project.Update(build))
	differs := false
	if build.Game != nil && build.Messages.Err() == nil {
		var err error
		if differs, err = r.player.Reload(build.Game); err != nil {
			messages = append(messages, diag.Messages(err)...)
		}
	}
	r.player.ShowBuild(messages)
	if differs || !slices.Equal(messages, r.told) {
		r.tell(messages)
	}
}

func (r *rebuilder) tell(messages diag.List) {
	r.told = messages
	for _, message := range messages {
		r.options.Report(message)
	}
	if messages.Err() != nil {
		r.options.Built("Found " + workshop.Tally(messages) + ". The last good build plays on.")
	} else {
		r.options.Built("Built with " + workshop.Tally(messages) + ".")
	}
}
