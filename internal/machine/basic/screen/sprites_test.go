package screen

import (
	"image"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/must"
	"phosphor/internal/property"
)

func TestSpriteLooks(t *testing.T) {
	r := newRig(false)
	r.show(t, "block.png", 1, -2, 1)
	r.looksLike(t, "..... **... **... **... .....")
	must.Pass(t, r.Sprite(1, none, of(8), none, of(1), none, none))
	r.looksLike(t, "....... ******. ******. ******. .......")
	if out := r.draw(); out.RGBA || colorAt(out, 0, 1) != rgb(180, 94, 4) {
		t.Errorf("orange times yellow is %x", colorAt(out, 0, 1))
	}
	must.Pass(t, r.Plot(none, At(1, 1)), r.Sprite(1, none, none, of(1), none, of(1), none))
	r.looksLike(t, "... *#* *** *** *** *** *** ...")
	for setting, want := range []int{1, 8, 1, 1, 1, 0} {
		if got := value(r.Rsprite(1, setting)); got != want {
			t.Errorf("RSPRITE(1,%d) = %d", setting, got)
		}
	}
}

func TestAlphaBlendsAndManyColorsStayExact(t *testing.T) {
	r := newRig(false)
	r.show(t, "block.png", 1, 0, 0)
	r.show(t, "glass.png", 2, 2, 0)
	r.show(t, "photo.png", 3, 10, 0)
	out := r.draw()
	for x, want := range map[int]rgba{0: fromNRGBA(orange), 2: rgb(225, 60, 5), 5: rgb(100, 0, 0), 13: rgb(24, 0, 99)} {
		if got := colorAt(out, x, 0); got.distance(want) > 3 || !out.RGBA {
			t.Errorf("pixel %d is %x, want %x", x, got, want)
		}
	}
}

func TestCapturesAreOpaqueUnlessCutOut(t *testing.T) {
	r := bitmap(t, false)
	must.Pass(t, r.Plot(none, At(0, 9)), r.Color(2, 3), r.Plot(of(2), At(1, 0)))
	shape := value(r.SShape(At(0, 9), At(2, 10)))
	r.show(t, shape, 1, 0, 0)
	must.Pass(t, r.Graphic(5, none, none))
	r.looksLike(t, "#.")
	must.Pass(t, r.SprSav(value(r.SprRead(1)), 1, of(1)))
	r.looksLike(t, "#2")
}

func TestPatterns(t *testing.T) {
	pattern := "\x6C" + strings.Repeat("\x00", patternBytes-1)
	r := newRig(true)
	r.show(t, pattern[:1], 1, 24, 50)
	must.Pass(t, r.Sprite(1, none, of(3), none, none, none, none), r.SprColor(of(6), of(8)))
	r.looksLike(t, ".22.22..")
	must.Pass(t, r.SprCopy(1, 2), r.Sprite(2, of(1), none, none, none, none, of(1)), r.MovSpr(2, At(24, 50)))
	r.looksLike(t, "522#22..") // the first is in front
	if got := value(r.SprRead(2)); got != pattern+patternTrailer || value(r.Rspcolor(2)) != 8 {
		t.Errorf("read back %q", got)
	}

	r = newRig(false)
	r.show(t, "\u00F0"+pattern[1:], 1, 0, 0)
	r.looksLike(t, "####.")
}

func TestMotion(t *testing.T) {
	for _, test := range []struct {
		c128                bool
		angle, speed, ticks int
		want                image.Point
	}{
		{false, 90, 5, 4, image.Pt(110, 100)},
		{false, 0, 2, 7, image.Pt(100, 93)},
		{false, 210, 4, 50, image.Pt(50, 186)},
		{false, -90, 2, 105, image.Pt(799, 100)},
		{true, 0, 2, 101, image.Pt(100, 255)},
	} {
		r := newRig(test.c128)
		r.show(t, "block.png", 1, 100, 100)
		must.Pass(t, r.MovSprAngle(1, test.angle, test.speed))
		for range test.ticks {
			r.Tick()
		}
		if got := image.Pt(value(r.Rsppos(1, 0)), value(r.Rsppos(1, 1))); got != test.want || value(r.Rsppos(1, 2)) != test.speed {
			t.Errorf("%+v ended at %v", test, got)
		}
	}
}

func TestBumpLatchesUntilRead(t *testing.T) {
	r := newRig(false)
	r.show(t, "ring.png", 1, 0, 0)
	r.show(t, "block.png", MaxSprites, 0, 0)
	r.show(t, "block.png", 3, 68, 30)
	r.Tick()
	must.Pass(t, r.MovSpr(3, Point{-9, 0, RelativeX | RelativeY}), r.MovSpr(MaxSprites, At(200, 200)))
	r.Tick()
	if first, second := value(r.Bump(withSprite)), value(r.Bump(withSprite)); first != 0b101 || second != 0 || r.Colliding(withSprite) {
		t.Errorf("BUMP gave %b and then %b", first, second)
	}
	if r.Print([]byte("\n\n█")); !r.Colliding(withDrawing) {
		t.Error("text is no obstacle")
	}
}

// TestCollisionsMatchThePicture draws each thing alone, and looks for a pixel that two share.
func TestCollisionsMatchThePicture(t *testing.T) {
	r := bitmap(t, true)
	property.Check(t, func(t *rapid.T) {
		spot := rapid.IntRange(0, 140)
		must.Pass(t, r.Scnclr(none))
		var alone [3][]byte
		for n := 1; n <= 2; n++ {
			r.show(t, rapid.SampledFrom([]string{"ring.png", "block.png", "\x81\x18\x01"}).Draw(t, "art"), n, 24+spot.Draw(t, "x"), 50+spot.Draw(t, "y")/3)
			must.Pass(t, r.Sprite(n, none, none, none, of(spot.Draw(t, "wide")%2), of(spot.Draw(t, "tall")%2), none))
			alone[n] = r.draw().Pixels
			must.Pass(t, r.Sprite(n, of(0), none, none, none, none, none))
		}
		must.Pass(t, r.lineFrom(spot.Draw(t, "x1"), spot.Draw(t, "y1"), spot.Draw(t, "x2"), spot.Draw(t, "y2")))
		alone[0] = r.draw().Pixels
		var want [3]int
		for at := range alone[0] {
			first, second := number(alone[1][at] != 0), number(alone[2][at] != 0)
			want[withSprite] |= first * second * 0b11
			want[withDrawing] |= number(alone[0][at] != 0) * (first | second<<1)
		}
		for _, on := range []int{1, 0} {
			must.Pass(t, r.Sprite(1, of(on), none, none, none, none, none), r.Sprite(2, of(on), none, none, none, none, none))
			r.Tick()
		}
		if got := [3]int{0, value(r.Bump(withSprite)), value(r.Bump(withDrawing))}; got != want {
			t.Fatalf("BUMP gives %b, want %b", got, want)
		}
	})
}
