package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"phosphor/internal/cli"
	"phosphor/internal/host/fileuri"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/store"
	"phosphor/internal/machine/biplane/score"
	"phosphor/internal/must"
)

func writeBiplaneFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must.Pass(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func wantBiplaneFailure(t *testing.T, status int, says string, args ...string) {
	t.Helper()
	var out strings.Builder
	if got := cli.Main(t.Context(), args, nil, &out, &out, catalog()); got != status || !strings.Contains(out.String(), says) {
		t.Errorf("phosphor %s: status %d\n%s", strings.Join(args, " "), got, &out)
	}
}

func TestBiplaneScoresAreListedAndVerified(t *testing.T) {
	t.Setenv("PHOSPHOR_DATA", t.TempDir())
	home, err := store.UserHome()
	must.Pass(t, err)
	script := writeBiplaneFile(t, "win.play", readText(t, "../../examples/the-gorge/tests/win.play")+"key escape down enter\nwait 30\ntype max\n")
	phosphor(t, "run", "the-gorge", "--script", script, "--saves", home.Example("the-gorge").Saves())

	listing, _ := phosphor(t, "biplane", "scores", "the-gorge")
	row := regexp.MustCompile(`computer +1 +MAX +(\d+) +1 +\d+s +no +(.*)\n`).FindStringSubmatch(listing)
	if row == nil {
		t.Fatalf("the list is\n%s", listing)
	}
	points, recording := row[1], row[2]
	for _, args := range [][]string{{recording}, {recording, "../../examples/the-gorge/mission.sop"}} {
		if out, _ := phosphor(t, append([]string{"biplane", "verify"}, args...)...); !strings.HasPrefix(out, "confirmed: MAX scored "+points+" on The Gorge") {
			t.Errorf("got %s", out)
		}
	}
	changed := func(old, now string) string {
		return writeBiplaneFile(t, "changed.score", strings.Replace(readText(t, recording), old, now, 1))
	}
	wantBiplaneFailure(t, 1, "rejected: it has been edited", "biplane", "verify", changed("pilot: MAX", "pilot: EVE"))
	wantBiplaneFailure(t, 1, "rejected: it claims 9"+points, "biplane", "verify", changed("score: ", "score: 9"))
	wantBiplaneFailure(t, 1, "no bundled mission", "biplane", "verify", changed("mission: ", "mission: 0"))
	wantBiplaneFailure(t, 1, "rejected: it was flown on another mission", "biplane", "verify", recording, "the-narrows")
	wantBiplaneFailure(t, 1, "not a biplane mission", "biplane", "scores", "lighthouse")
	wantBiplaneFailure(t, 2, "RECORDING", "biplane", "verify")

	forged, err := score.Decode(recording, []byte(readText(t, recording)))
	must.Pass(t, err)
	forged.Score++
	must.Pass(t, os.WriteFile(recording, forged.Encode(), 0o600))
	wantBiplaneFailure(t, 1, "rejected: it claims", "biplane", "scores", "the-gorge")
}

func TestBiplaneMissionFaultsNameFileAndLine(t *testing.T) {
	path := writeBiplaneFile(t, "RAID.SOP", "\uFEFF// a note\r\nlevel {\r\n\tobject { type: OX }\r\n}\r\n")
	for _, command := range []string{"check", "run"} {
		wantBiplaneFailure(t, 1, path+":2:1: the level has no PLAYER1 plane", command, path)
	}
}

// BenchmarkBiplaneExport watches the demo flight of an exported page in Chromium.
func BenchmarkBiplaneExport(b *testing.B) {
	pagetest.Browser(b)
	page := filepath.Join(b.TempDir(), "biplane.html")
	if status := cli.Main(b.Context(), []string{"export", "biplane", "-o", page}, nil, io.Discard, io.Discard, catalog()); status != 0 {
		b.Fatal("the export failed")
	}
	tab := pagetest.Open(b, fileuri.Of(page)).AwaitGame()
	var frames, milliseconds float64
	for b.Loop() {
		_, err := fmt.Sscanf(tab.Eval(`new Promise((done) => {
			const handle = phosphor.handle;
			let [frames, spent] = [0, 0];
			phosphor.handle = (request) => {
				const start = performance.now(), reply = handle(request);
				[frames, spent] = [frames + 1, spent + performance.now() - start];
				return reply;
			};
			setTimeout(() => ((phosphor.handle = handle), done([frames / 5, spent / frames])), 5000);
		})`), "[%g,%g]", &frames, &milliseconds)
		must.Pass(b, err)
	}
	b.ReportMetric(frames, "frames/s")
	b.ReportMetric(milliseconds, "ms/frame")
}
