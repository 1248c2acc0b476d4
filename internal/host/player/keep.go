package player

import (
	"bytes"
	"errors"
	"fmt"
	"maps"

	"phosphor/internal/diag"
	"phosphor/internal/host/timeline"
)

// Keep stores all that would be lost if the program ended now: saves that
// failed earlier, the place to resume from, and the recording. It also picks up
// saves that the user copied in. Call it every few seconds and at the end.
// Failures are reported, and the error says that something is still not stored.
func (p *Player) Keep() error {
	p.keeping.Lock()
	defer p.keeping.Unlock()

	p.mu.Lock()
	failure := p.keepSaves()
	writes := p.planWrites()
	p.mu.Unlock()

	// The game plays on meanwhile: waiting for a slow drive would break its sound.
	for _, write := range writes {
		err := write.do()
		p.mu.Lock()
		p.notices.outcome(write.chore, err)
		p.moved = p.moved || err != nil
		p.mu.Unlock()
		failure = errors.Join(failure, write.chore.explain(err))
	}
	if p.config.Misses != nil {
		failure = errors.Join(failure, p.config.Misses.Keep())
	}
	return failure
}

func (p *Player) keepSaves() error {
	err := p.config.Saves.Flush()
	p.notices.outcome(saving, err)
	p.notices.outcome(reloading, p.config.Saves.Reload())
	p.jumped = p.jumped || len(p.line.Mirror(p.config.Saves.Files())) > 0
	if err != nil { // with no word of another try, since this may be the last
		return fmt.Errorf("the saved game is not stored: %w", err)
	}
	return nil
}

// write is storage work that needs no lock.
type write struct {
	chore chore
	do    func() error
}

func (p *Player) planWrites() (writes []write) {
	if !p.moved || p.secret {
		return nil
	}
	p.moved = false
	// After a failure the last good place stays, to try again from.
	switch now, _ := p.state(); {
	case p.watching:
	case now == playing:
		bookmark := p.line.Bookmark()
		writes = append(writes, write{bookmarking, func() error { return writeRecording(p.config.Resume, bookmark) }})
	case now == ended:
		writes = append(writes, write{bookmarking, p.config.Resume.Remove})
	}
	// A replay may be reading from the same file, and has nothing to add to it.
	if p.config.Recording != nil && !p.replaying {
		run, err := p.line.Recording()
		writes = append(writes, write{recording, func() error {
			if err != nil {
				return err
			}
			return writeRecording(p.config.Recording, run)
		}})
	}
	return writes
}

func writeRecording(file File, run *timeline.Recording) error {
	data, err := run.Encode()
	if err != nil {
		return err
	}
	return file.Write(data)
}

// resume returns the game where it was left, or nil if a new one must start.
func (p *Player) resume(limits timeline.Limits) *timeline.Timeline {
	if p.config.Fresh {
		return nil
	}
	line, err := p.openBookmark(limits)
	if err != nil {
		place := diag.Place{File: p.config.Resume.String()}
		p.config.Report(diag.Warningf(place, "cannot resume: %v", err))
		p.notices.tell("This is a new game. The last one cannot be resumed: " + err.Error() + ".")
	}
	return line
}

func (p *Player) openBookmark(limits timeline.Limits) (*timeline.Timeline, error) {
	data, err := p.config.Resume.Read()
	if err != nil || data == nil {
		return nil, err
	}
	bookmark, err := timeline.ReadRecording(bytes.NewReader(data))
	switch {
	case err != nil:
		return nil, err
	case !maps.Equal(bookmark.Options, p.config.Options):
		return nil, errors.New("it was played with other options")
	case p.config.Seed != nil && *p.config.Seed != bookmark.Seed:
		return nil, errors.New("it was played with another seed")
	}
	return timeline.Open(p.config.Game, bookmark, limits)
}
