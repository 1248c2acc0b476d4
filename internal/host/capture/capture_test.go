package capture

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/console"
	"phosphor/internal/must"
	"phosphor/internal/property"
)

func newScreen(width, height, colors int) *console.Screen {
	screen := new(console.Screen)
	screen.Reset(width, height)
	for i := range colors {
		screen.Palette = append(screen.Palette, color.RGBA{R: byte(i), G: 9, A: 255})
	}
	return screen
}

func colorsOf(picture image.Image) []byte {
	flat := image.NewRGBA(picture.Bounds())
	draw.Draw(flat, flat.Rect, picture, image.Point{}, draw.Src)
	return flat.Pix
}

// replay gives what a viewer shows in each hundredth of a second.
func replay(t rapid.TB, data []byte) (*gif.GIF, [][]byte) {
	animation, err := gif.DecodeAll(bytes.NewReader(data))
	must.Pass(t, err)
	canvas := image.NewRGBA(image.Rect(0, 0, animation.Config.Width, animation.Config.Height))
	var shown [][]byte
	for i, part := range animation.Image {
		if animation.Delay[i] < minDelay {
			t.Fatalf("image %d has a delay of %d", i, animation.Delay[i])
		}
		draw.Draw(canvas, part.Rect, part, part.Rect.Min, draw.Src)
		shown = append(shown, slices.Repeat([][]byte{slices.Clone(canvas.Pix)}, animation.Delay[i])...)
	}
	return animation, shown
}

func TestPNG(t *testing.T) {
	screen := newScreen(3, 2, 5)
	copy(screen.Pixels, []byte{0, 1, 2, 3, 4, 0})
	var file bytes.Buffer
	must.Pass(t, PNG(&file, screen))
	picture, err := png.Decode(&file)
	must.Pass(t, err)
	if picture.Bounds().Dx() != 3 || !bytes.Equal(colorsOf(picture), colorsOf(screen.Image())) {
		t.Errorf("got %v", picture)
	}
}

func TestGIFShowsEachFrameOnTime(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		rate := rapid.SampledFrom([]int{20, 50, 60, 120}).Draw(t, "rate")
		colors := rapid.IntRange(1, 256).Draw(t, "colors")
		screen := newScreen(rapid.IntRange(1, 30).Draw(t, "width"), rapid.IntRange(1, 30).Draw(t, "height"), colors)
		random := console.Random(rapid.Uint64().Draw(t, "seed"))
		var file bytes.Buffer
		var frames [][]byte
		recorder := NewGIF(&file, rate)
		for _, changes := range rapid.SliceOfN(rapid.SampledFrom([]int{-1, 0, 0, 0, 1, 2, 900}), 1, 60).Draw(t, "changes") {
			if changes < 0 {
				screen.Palette[random.Below(colors)].B++
			}
			for range changes {
				screen.Pixels[random.Below(len(screen.Pixels))] = byte(random.Below(colors))
			}
			must.Pass(t, recorder.Add(screen))
			frames = append(frames, colorsOf(screen.Image()))
		}
		must.Pass(t, recorder.Close())

		_, shown := replay(t, file.Bytes())
		if off := len(shown) - len(frames)*100/rate; off < 0 || off > minDelay {
			t.Fatalf("%d frames at %d a second last %d hundredths", len(frames), rate, len(shown))
		}
		for at, picture := range shown {
			first := min(max(at-1, 0)*rate/100, len(frames)-1)
			near := frames[first:min(len(frames), (at+minDelay)*rate/100+1)]
			if !slices.ContainsFunc(near, func(frame []byte) bool { return bytes.Equal(frame, picture) }) {
				t.Fatalf("at %d hundredths it shows no frame of that time", at)
			}
		}
		if !bytes.Equal(shown[len(shown)-1], frames[len(frames)-1]) {
			t.Fatal("it does not end on the last frame")
		}
	})
}

func TestGIFStoresOnlyChanges(t *testing.T) {
	var file bytes.Buffer
	screen, recorder := newScreen(8, 8, 2), NewGIF(&file, 60)
	for frame := range 60 * 700 {
		if frame == 60 {
			screen.Pixels[2*8+3], screen.Pixels[4*8+5] = 1, 1
		}
		must.Pass(t, recorder.Add(screen))
	}
	must.Pass(t, recorder.Close())
	animation, _ := replay(t, file.Bytes())
	if want := []int{100, maxDelay, 69900 - maxDelay}; !slices.Equal(animation.Delay, want) {
		t.Fatalf("delays %v, want %v", animation.Delay, want)
	}
	if got := animation.Image[1].Rect; got != image.Rect(3, 2, 6, 5) {
		t.Errorf("the change is stored as %v", got)
	}
}

func TestGIFStretchesAnotherSize(t *testing.T) {
	var file bytes.Buffer
	recorder, narrow, want := NewGIF(&file, 20), newScreen(2, 1, 2), newScreen(4, 1, 2)
	must.Pass(t, recorder.Add(want))
	narrow.Pixels[1] = 1
	must.Pass(t, recorder.Add(narrow))
	must.Pass(t, recorder.Close())
	copy(want.Pixels, []byte{0, 0, 1, 1})
	if _, shown := replay(t, file.Bytes()); !bytes.Equal(shown[9], colorsOf(want.Image())) {
		t.Errorf("got %v", shown[9])
	}
}

func TestWAV(t *testing.T) {
	path := filepath.Join(t.TempDir(), "sound.wav")
	file, err := os.Create(path)
	must.Pass(t, err)
	recorder := NewWAV(file)
	must.Pass(t, errors.Join(recorder.Add([]int16{1, -2}), recorder.Add([]int16{0x1234}), recorder.Close(), file.Close()))
	got, err := os.ReadFile(path)
	must.Pass(t, err)
	const want = "RIFF\x2A\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x80\xBB\x00\x00\x00\x77\x01\x00\x02\x00\x10\x00" +
		"data\x06\x00\x00\x00\x01\x00\xFE\xFF\x34\x12"
	if string(got) != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	recorder.size = maxWAVData - 1
	if err := recorder.Add([]int16{0}); !errors.Is(err, ErrWAVFull) {
		t.Errorf("past the format's size: %v", err)
	}
}

func BenchmarkGIFFrame(b *testing.B) {
	for name, changed := range map[string]int{"still": 0, "sprite": 16, "whole": 200} {
		b.Run(name, func(b *testing.B) {
			screen, recorder := newScreen(320, 200, 16), NewGIF(io.Discard, 50)
			b.ReportAllocs()
			for frame := 0; b.Loop(); frame++ {
				for y := range changed {
					for x := range changed * 8 / 5 {
						screen.Pixels[y*320+x] = byte(x/8+y/8+frame) % 16
					}
				}
				must.Pass(b, recorder.Add(screen))
			}
		})
	}
}
