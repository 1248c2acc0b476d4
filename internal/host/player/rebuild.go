package player

import (
	"strings"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/timeline"
)

// maxBuildErrors is more than anyone reads before saving again.
const maxBuildErrors = 50

// buildReport holds the errors of the latest build, if it had any.
type buildReport struct {
	Errors []buildError `json:"errors,omitempty"`
	// Count includes those that are left out.
	Count int `json:"count"`
}

type buildError struct {
	Place string `json:"place"`
	Text  string `json:"text"`
	// Excerpt is the source line, and below it a mark at the place.
	Excerpt string `json:"excerpt"`
	Hint    string `json:"hint"`
}

// ShowBuild has the page show the errors among a build's messages, in place of
// those of the build before.
func (p *Player) ShowBuild(messages diag.List) {
	var report buildReport
	for _, message := range messages {
		if message.Severity != diag.Error {
			continue
		}
		if report.Count++; report.Count <= maxBuildErrors {
			_, excerpt, _ := strings.Cut(diag.Message{Place: message.Place, Source: message.Source}.Render(), "\n")
			report.Errors = append(report.Errors, buildError{message.Place.String(), message.Text, excerpt, message.Hint})
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.build, p.buildShown = report, false
}

// Reload goes on with another build of the game, at the player's place if it
// can. It reports whether that build differs. After an error the old one plays on.
func (p *Player) Reload(game console.Game) (differs bool, err error) {
	digest, err := game.Digest()
	if err != nil {
		return false, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()

	old := p.config.Game
	if oldDigest, err := old.Digest(); err != nil || oldDigest != digest {
		if err := p.changeTimeline(game); err != nil {
			return false, err
		}
	} else if game.Title() == old.Title() {
		p.tellDebugger() // the same code may come from other lines
		return false, nil
	}
	p.config.Game, p.reloaded = game, true
	p.tellDebugger()
	return true, nil
}

func (p *Player) changeTimeline(game console.Game) error {
	p.reclaim()
	news := "Rebuilt."
	line, lost := p.line.Continue(game, p.config.Saves.Files())
	if lost != nil {
		var err error
		setup := timeline.Setup{Seed: p.newSeed(), Options: p.line.Options(), Files: p.config.Saves.Files()}
		if line, err = timeline.New(game, setup, p.limits()); err != nil {
			return err
		}
		news = "Rebuilt and started over: " + lost.Error() + "."
	}
	if p.config.Recording != nil {
		news += " The recording starts again here."
	}
	p.line = line
	p.takeOver()
	p.notices.seen = diag.Seen{} // a problem that comes back is the new build's
	p.notices.tell(news)
	return nil
}
