package capture

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/console"
	"phosphor/internal/property"
)

func TestAScreenIsComparedByItsColours(t *testing.T) {
	screens := rapid.Custom(func(t *rapid.T) *console.Screen {
		screen := new(console.Screen)
		screen.Reset(rapid.IntRange(1, 2).Draw(t, "width"), rapid.IntRange(1, 2).Draw(t, "height"))
		screen.Palette = rapid.Permutation([]color.RGBA{{9, 0, 0, 255}, {9, 0, 0, 255}, {0, 0, 9, 255}}).Draw(t, "palette")
		for i := range screen.Pixels {
			screen.Pixels[i] = rapid.ByteMax(2).Draw(t, "pixel")
		}
		return screen
	})
	byLibrary := func(screen *console.Screen) *image.RGBA {
		picture := image.NewRGBA(screen.Image().Bounds())
		draw.Draw(picture, picture.Rect, screen.Image(), image.Point{}, draw.Src)
		return picture
	}
	property.Check(t, func(t *rapid.T) {
		a, b := screens.Draw(t, "a"), screens.Draw(t, "b")
		want := a.Width == b.Width && string(byLibrary(a).Pix) == string(byLibrary(b).Pix)
		inFullColour := &console.Screen{Width: b.Width, Height: b.Height, RGBA: true, Pixels: byLibrary(b).Pix}
		if expected := Expect(a.Image()); expected.IsOn(b) != want || expected.IsOn(inFullColour) != want {
			t.Fatalf("want %v", want)
		}
	})
}

func TestComparingAFrameAllocatesNothing(t *testing.T) {
	screen := &console.Screen{Width: 320, Height: 200, Pixels: make([]byte, 320*200), Palette: []color.RGBA{{A: 255}}}
	expected := Expect(screen.Image())
	if allocations := testing.AllocsPerRun(3, func() { expected.IsOn(screen) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
