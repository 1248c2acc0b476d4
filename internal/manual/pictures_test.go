//go:build unix

package manual

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"os"
	"path"
	"strings"
	"testing"

	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/capture"
	"phosphor/internal/must"
)

var update = flag.Bool("update", false, "remake the pictures in docs/images, and the examples' covers")

// A scene is a moment of a game.
type scene struct {
	// run has the arguments of "phosphor run", and script a playtest for it.
	run, script string
	// page is followed first, to make the game.
	page string
	// doubled is for a screen that would be too small on a page.
	doubled bool
}

// during is a frame of a bundled game's playtest.
func during(game, playtest, frame string) scene {
	return scene{run: game + ` --script "$checkout/examples/` + game + "/tests/" + playtest + `.play" --frames ` + frame}
}

func doubled(s scene) scene {
	s.doubled = true
	return s
}

const scout = `"$checkout/examples/templates/snakes"`

var (
	headland   = scene{run: "lighthouse", script: "until text \"Press Enter\"\nkey enter\nuntil text \"Sunset\"\nkey enter\nwait 30"}
	twoGems    = during("breakout", "first-level", "2940")
	convoy     = during("the-narrows", "win", "1220")
	snakeFight = scene{run: scout, script: "key b 3\nclick 450 60\nkey 4\nclick 450 170\nkey pageup f space\nwait 70\nkey 1 space ."}
)

const atTheOpenDoor = `set room=meadow
walk 34 124
type take key
key enter
walk 160 140
walk 98 118
type open door
key enter
walk 76 124
wait 10`

var scenes = map[string]scene{
	"docs/images/adventure.png":      doubled(headland),
	"docs/images/biplane.png":        doubled(convoy),
	"docs/images/breakout.png":       twoGems,
	"docs/images/snakes-editor.png":  {run: scout, script: "key c\nclick 66 52\nuntil measured"},
	"docs/images/snakes-fight.png":   snakeFight,
	"docs/images/tutorial-tower.png": {page: "docs/agi/tutorial.md", run: ".", script: atTheOpenDoor, doubled: true},

	"examples/balloon-line/cover.png":  during("balloon-line", "win", "860"),
	"examples/biplane/cover.png":       {run: "biplane --frames 660"},
	"examples/breakout/cover.png":      {run: "breakout --frames 100"},
	"examples/lesson/cover.png":        {run: "lesson --frames 120"},
	"examples/lighthouse/cover.png":    headland,
	"examples/lighthouse-ru/cover.png": {run: "lighthouse-ru", script: "until text \"Enter\"\nkey enter\nuntil text \"Закат\""},
	"examples/moonhop/cover.png":       {run: "moonhop --frames 80"},
	"examples/physics/cover.png":       {run: "physics --set pace=1", script: "until pc == Update\nwait 16"},
	"examples/ready/cover.png": {run: "ready", script: "type WIDTH 2 : SCNCLR : FOR I# = 0 TO 29 : COLOR 1, 4 + MOD(I#, 3) * 4 + MOD(I#, 3) / 2 * 2 : " +
		"CIRCLE 1, 440, 300, 270, 84, 0, 360, I# * 6 : NEXT\nwait 5"},
	"examples/snakes/cover.png":      {run: "snakes --frames 30"},
	"examples/the-gorge/cover.png":   {run: "the-gorge --frames 1"},
	"examples/the-narrows/cover.png": convoy,
}

// TestPicturesOfGames holds each picture to what its game shows now.
func TestPicturesOfGames(t *testing.T) {
	for name, scene := range scenes {
		t.Run(name, func(t *testing.T) {
			picture := newShell(t).shoot(scene)
			if *update {
				writePicture(t, name, picture)
			} else if !capture.Same(readPicture(t, path.Join(checkout, name)), picture) {
				t.Error("it is out of date; run go test ./internal/manual -run Pictures -update")
			}
		})
	}
}

func TestPicturesAllHaveARecipe(t *testing.T) {
	for _, name := range filesEndingIn(t, ".png") {
		_, isScene := scenes[name]
		if (strings.HasPrefix(name, "docs/") || path.Base(name) == "cover.png") && !isScene && windows[name] == nil {
			t.Errorf("nothing remakes %s", name)
		}
	}
}

func (s *shell) shoot(scene scene) image.Image {
	if scene.page != "" {
		s.read(readPage(s.T, scene.page))
	}
	command := "phosphor run " + scene.run + " --screenshot scene.png"
	if scene.script != "" {
		must.Pass(s, s.saveAs("scene.play", step{text: scene.script}))
		s.run("%s --script scene.play", command)
	} else if printed, err := s.try(command, ""); err != nil {
		s.Log(printed) // a playtest that is cut short fails, and still gives its picture
	}
	picture := readPicture(s, s.path("scene.png"))
	must.Pass(s, os.Remove(s.path("scene.png")))
	if !scene.doubled {
		return picture
	}
	small := picture.(*image.Paletted)
	large := image.NewPaletted(image.Rectangle{Max: small.Rect.Max.Mul(2)}, small.Palette)
	for i := range large.Pix {
		large.Pix[i] = small.ColorIndexAt(i%large.Stride/2, i/large.Stride/2)
	}
	return large
}

func encode(t testing.TB, picture image.Image) []byte {
	var encoded bytes.Buffer
	must.Pass(t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, picture))
	return encoded.Bytes()
}

func writePicture(t testing.TB, name string, picture image.Image) {
	must.Pass(t, atomicfile.Write(path.Join(checkout, name), encode(t, picture)))
}

func readPicture(t testing.TB, path string) image.Image {
	t.Helper()
	file, err := os.ReadFile(path)
	must.Pass(t, err)
	picture, err := png.Decode(bytes.NewReader(file))
	must.Pass(t, err)
	return picture
}

func colours(picture image.Image) map[color.Color]bool {
	found, size := map[color.Color]bool{}, picture.Bounds().Size()
	for i := range size.X * size.Y {
		found[picture.At(i%size.X, i/size.X)] = true
	}
	return found
}
