package screen

import (
	"bytes"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/machine/basic/arg"
	"phosphor/internal/must"
	"phosphor/internal/property"
)

func TestStampModes(t *testing.T) {
	for _, c128 := range []bool{false, true} {
		for mode, want := range []string{"#.#..", ".#.#.", "###..", "#....", ".##.."} {
			r := bitmap(t, c128)
			must.Pass(t, r.Plot(none, At(0, 5)), r.Plot(none, At(2, 5)), r.lineFrom(0, 0, 1, 0))
			shape := value(r.SShape(At(0, 5), At(4-number(c128), 6-number(c128))))
			must.Pass(t, r.GShape(shape, At(0, 0), of(mode)))
			r.looksLike(t, want+" .....")
		}
	}
}

func TestHandlesAreFreshUntilGraphic5(t *testing.T) {
	r := newRig(false)
	save := func() string { return value(r.SShape(At(0, 0), At(68, 16))) }
	first, second := save(), save()
	must.Pass(t, r.Graphic(5, none, none))
	if err := r.GShape(second, here, none); err == nil {
		t.Error("GRAPHIC 5 freed nothing")
	}
	if third := save(); first != "SHAPE:0" || second != "SHAPE:1" || third != "SHAPE:0" {
		t.Errorf("the handles are %s, %s and %s", first, second, third)
	}
}

func TestShapesLiveWhileHeld(t *testing.T) {
	r := bitmap(t, false)
	must.Pass(t, r.Plot(none, At(0, 0)))
	r.held = []string{value(r.SShape(At(0, 0), At(1, 1))), ""}
	for range 200 {
		r.held[1] = value(r.SShape(At(0, 60), At(800, 600)))
	}
	must.Pass(t, r.GShape(r.held[0], At(2, 0), none))
	if r.looksLike(t, "#.#"); len(r.shapes.pictures) > 4 {
		t.Errorf("%d shapes are kept for 2 handles", len(r.shapes.pictures))
	}

	for range MaxShapeBytes / (MaxSide * MaxSide) {
		handle, err := r.SShape(At(0, 0), At(MaxSide, MaxSide))
		if r.held = append(r.held, handle); errorNumber(err) == arg.OutOfMemory {
			return
		}
	}
	t.Error("shapes may take any amount of memory")
}

func TestCommodoreShapeIsItsBits(t *testing.T) {
	r := bitmap(t, true)
	must.Pass(t, r.lineFrom(0, 0, 8, 0), r.Plot(none, At(1, 1)))
	if got := value(r.SShape(At(0, 0), At(8, 1))); got != "\xFF\x80\x40\x00\x08\x00\x01\x00" {
		t.Errorf("the shape is %q", got)
	}
	if _, err := r.SShape(At(0, 0), At(63, 31)); errorNumber(err) != arg.StringTooLong {
		t.Errorf("260 bytes gave %v", err)
	}
}

func TestStampRestoresWhatWasSaved(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		r := newRig(rapid.Bool().Draw(t, "c128"))
		must.Pass(t, r.Graphic(rapid.SampledFrom([]int{bitmapMode, multicolorMode}).Draw(t, "mode"), of(1), none), r.Color(2, 3), r.Color(3, 5))
		spot := rapid.Custom(func(t *rapid.T) Point {
			return At(rapid.IntRange(0, 18).Draw(t, "x"), rapid.IntRange(0, 18).Draw(t, "y"))
		})
		for _, p := range rapid.SliceOfN(spot, 1, 30).Draw(t, "dots") {
			must.Pass(t, r.Plot(of(1+p.X%(1<<r.depth()-1)), p))
		}
		before := bytes.Clone(r.canvas.pixels)
		shape := value(r.SShape(At(-2, -1), At(19, 19)))
		elsewhere := spot.Draw(t, "elsewhere")
		must.Pass(t, r.Scnclr(none), r.GShape(shape, At(-2, -1), none), r.GShape(shape, elsewhere, of(stampXor)), r.GShape(shape, elsewhere, of(stampXor)))
		if !bytes.Equal(before, r.canvas.pixels) {
			t.Fatal("the canvas differs")
		}
	})
}

func TestImagesStampInTheirOwnColors(t *testing.T) {
	r := bitmap(t, false)
	must.Pass(t, r.Plot(none, At(2, 2)), r.GShape("ring.png", At(1, 1), none))
	r.looksLike(t, "... .** .*#")
	if out := r.draw(); out.RGBA || colorAt(out, 1, 1) != fromNRGBA(orange) {
		t.Errorf("the image is %x", colorAt(out, 1, 1))
	}

	must.Pass(t, r.GShape("photo.png", At(0, 0), none))
	if got, want := colorAt(r.draw(), 31, 0), rgb(248, 0, 99); got.distance(want) > 3*51*51 {
		t.Errorf("an image of many colours has %x for %x", got, want)
	}
}

func TestFullCanvasTakesTheNearestColor(t *testing.T) {
	r := bitmap(t, false)
	for i := range maxInks - len(sixteen) {
		r.inkFor(rgb(1, 0, uint8(i)))
	}
	if ink := r.inkFor(rgb(250, 250, 250)); ink != white {
		t.Errorf("nearly white is ink %d", ink)
	}
}

func FuzzShapeString(f *testing.F) {
	f.Add("\xFF\x80\x40\x00\x08\x00\x01\x00", 0, uint8(0))
	f.Add("\xFF\xFF\xFF\xFF\xFF", -3, uint8(9))
	f.Add(strings.Repeat("é", patternBytes), 318, uint8(4))
	f.Add("SHAPE:-0", 0, uint8(2))
	f.Fuzz(func(t *testing.T, shape string, x int, style uint8) {
		r := newRig(style%4 != 0)
		must.Pass(t, r.Graphic(1+int(style%4), none, none))
		for _, err := range []error{r.GShape(shape, At(x, 0), of(int(style%5))), r.SprSav(shape, 1, none)} {
			if err != nil && errorNumber(err) == 0 {
				t.Errorf("%v is no BASIC error", err)
			}
		}
		r.survivesSaving(t)
	})
}
