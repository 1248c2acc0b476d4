package kit

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/capture"
	"phosphor/internal/machine/agi/sound"
)

func source(t *testing.T, name, text string) Resource {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	r, err := Open(path, Alone(0), func(warning diag.Message) { t.Error(warning) })
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestPNGShowsAPlaneAtItsScale(t *testing.T) {
	r := source(t, "a.pic", "\uFEFFcolour green\r\npriority 9\r\nline 1,1")
	for options, want := range map[ImageOptions]string{
		{}:               "(160,168) 2 15 15",
		{Priority: true}: "(160,168) 9 4 4",
		{Scale: 2}:       "(640,336) 15 2 15",
	} {
		file, _ := r.PNG(options)
		decoded, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		img := decoded.(*image.Paletted)
		if got := fmt.Sprint(img.Rect.Max, img.ColorIndexAt(1, 1), img.ColorIndexAt(7, 3), img.ColorIndexAt(8, 3)); got != want {
			t.Errorf("%+v: got %s, want %s", options, got, want)
		}
	}
}

func decodedGIF(t *testing.T, r Resource) *gif.GIF {
	t.Helper()
	file, _ := r.GIF(ImageOptions{})
	decoded, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

func TestGIFRunsUntilAllLoopsStartAgain(t *testing.T) {
	got := decodedGIF(t, source(t, "a.view", "loop\ncels\n1 2\nloop\ncels\n3 4 5\n6 6 6"))
	first := got.Image[0]
	if len(got.Image) != 6 || first.ColorIndexAt(1, 2) != 1 || first.ColorIndexAt(3, 1) != 3 {
		t.Errorf("%d frames, and the first is %v", len(got.Image), first.Pix)
	}
}

func TestGIFDrawsAPictureStepByStep(t *testing.T) {
	got := decodedGIF(t, source(t, "a.pic", "colour red\nline 1,1\nline 5,5"))
	if len(got.Image) != 3 || got.Image[1].ColorIndexAt(1, 1) != 4 || got.Image[2].ColorIndexAt(5, 5) != 4 {
		t.Errorf("got %d frames, want the blank picture and one for each dot", len(got.Image))
	}
}

func TestWAVIsAsLongAsTheSound(t *testing.T) {
	const headerSize = 44
	var written bytes.Buffer
	if err := source(t, "a.snd", "voice 1 A4:30 voice 2 A4:60").WriteWAV(&written, sound.Tandy); err != nil {
		t.Fatal(err)
	}
	file := written.Bytes()
	if !bytes.HasPrefix(file, capture.WAVHeader(console.SampleRate)) {
		t.Errorf("the header is %q", file[:headerSize])
	}
	if len(file) != headerSize+2*console.SampleRate || len(bytes.Trim(file[headerSize:], "\x00")) < console.SampleRate {
		t.Errorf("a second of sound gave %d bytes, or silence", len(file))
	}
}
