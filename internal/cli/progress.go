package cli

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progressBar shows only on a terminal: in a log, each redrawing would stay.
type progressBar struct {
	*progressbar.ProgressBar
	terminal io.Writer
}

func newProgressBar(stderr io.Writer, unit string, total int) progressBar {
	if file, ok := stderr.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		stderr = io.Discard
	}
	return progressBar{progressbar.NewOptions(total, progressbar.OptionSetWriter(stderr), progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetDescription(unit), progressbar.OptionShowCount(), progressbar.OptionSetWidth(20)), stderr}
}

// end leaves the bar's line, if it has been drawn.
func (b progressBar) end() {
	if b.IsStarted() {
		say(b.terminal, "\n")
	}
}
