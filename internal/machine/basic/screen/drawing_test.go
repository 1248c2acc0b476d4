package screen

import (
	"bytes"
	"hash/crc32"
	"math"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/machine/basic/arg"
	"phosphor/internal/must"
	"phosphor/internal/property"
)

func (r *rig) lineFrom(x1, y1, x2, y2 int) error {
	if err := r.Plot(none, At(x1, y1)); err != nil {
		return err
	}
	return r.LineTo(none, At(x2, y2))
}

func TestFigures(t *testing.T) {
	ring := func(r *rig) error { return r.Box(none, At(0, 0), At(4, 4), none, none) }
	for name, test := range map[string]struct {
		draw func(r *rig) []error
		want string
	}{
		"a shallow line": {func(r *rig) []error { return []error{r.lineFrom(0, 0, 5, 2)} }, "##..... ..##... ....##. ......."},
		"a steep line":   {func(r *rig) []error { return []error{r.lineFrom(1, 0, 0, 3)} }, ".#. .#. #.. #.. ..."},
		"from far away":  {func(r *rig) []error { return []error{r.lineFrom(math.MinInt, math.MinInt, 1, 1)} }, "#.. .#. ..."},
		"width 2":        {func(r *rig) []error { return []error{r.Width(2), r.lineFrom(0, 0, 2, 0)} }, "####. ####. ....."},
		"relative": {func(r *rig) []error {
			return []error{r.Locate(At(3, 2)), r.LineTo(none, Point{-2, 2, RelativeX}), r.LineTo(none, Point{0, -2, RelativeX | RelativeY})}
		}, ".#... .#... .###."},
		"polar": {func(r *rig) []error {
			return []error{r.Locate(At(0, 2)), r.LineTo(none, Point{2, 0, Polar}), r.LineTo(none, Point{3, 90, Polar})}
		}, "####. #.... #...."},
		"scaled":   {func(r *rig) []error { return []error{r.Scale(1, of(400), of(600)), r.Plot(none, At(2, 1))} }, "...... ....#."},
		"a box":    {func(r *rig) []error { return []error{r.Box(none, At(3, 2), At(0, 0), none, none)} }, "####. #..#. ####. ....."},
		"a filled": {func(r *rig) []error { return []error{r.Box(none, At(1, 1), At(-9, -9), none, of(1))} }, "##. ##. ..."},
		"turned":   {func(r *rig) []error { return []error{r.Box(none, At(0, 1), At(4, 3), of(90), of(1))} }, ".###. .###. .###. .###. .###. ....."},
		"a diamond": {func(r *rig) []error {
			return []error{r.Circle(none, At(2, 2), 2, none, none, none, none, of(90))}
		}, "..#.. .#.#. #...# .#.#. ..#.."},
		"an arc runs clockwise from the top": {func(r *rig) []error {
			return []error{r.Circle(none, At(2, 2), 2, none, of(0), of(90), none, of(90))}
		}, "..#.. ...#. ....# ..... ....."},
		"a turned ellipse": {func(r *rig) []error {
			return []error{r.Circle(none, At(1, 2), 2, of(0), none, none, of(90), none)}
		}, ".#. .#. .#. .#. .#. ..."},
		"old pixels keep their colour": {func(r *rig) []error {
			return []error{r.Color(6, 3), r.Plot(of(6), At(0, 0)), r.Color(6, 8), r.Plot(of(6), At(1, 0)), r.Color(0, 7)}
		}, "27."},
		"paint stops at its own colour": {func(r *rig) []error {
			return []error{ring(r), r.Color(2, 3), r.Plot(of(2), At(1, 1)), r.Paint(none, At(2, 2), none)}
		}, "#####. #####. #####. #####. #####. ......"},
		"paint stops at anything": {func(r *rig) []error {
			return []error{ring(r), r.Color(2, 3), r.Plot(none, At(2, 2)), r.Paint(of(2), At(1, 1), of(1))}
		}, "#####. #222#. #2#2#. #222#. #####. ......"},
		"clearing uses source 0":     {func(r *rig) []error { return []error{ring(r), r.Color(0, 7), r.Scnclr(none)} }, "66 66"},
		"text mode hides the canvas": {func(r *rig) []error { return []error{ring(r), r.Graphic(0, none, none)} }, ".. .."},
		"GRAPHIC 5 leaves it":        {func(r *rig) []error { return []error{ring(r), r.Graphic(5, none, none)} }, "## #."},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(false)
			must.Pass(t, test.draw(r)...)
			r.looksLike(t, test.want)
		})
	}
}

func TestLineHasOnePixelAStepNearTheTrueLine(t *testing.T) {
	r := bitmap(t, true)
	property.Check(t, func(t *rapid.T) {
		x, y := rapid.IntRange(0, 319), rapid.IntRange(0, 199)
		x1, y1, x2, y2 := x.Draw(t, "x1"), y.Draw(t, "y1"), x.Draw(t, "x2"), y.Draw(t, "y2")
		must.Pass(t, r.Scnclr(none), r.lineFrom(x2, y2, x1, y1))
		backwards := bytes.Clone(r.canvas.pixels)
		must.Pass(t, r.Scnclr(none), r.lineFrom(x1, y1, x2, y2))
		if !bytes.Equal(backwards, r.canvas.pixels) {
			t.Fatal("the line differs when drawn from its other end")
		}
		dx, dy, count := x2-x1, y2-y1, 0
		steps := max(dx, -dx, dy, -dy)
		for at, ink := range r.canvas.pixels {
			if off := (at%320-x1)*dy - (at/320-y1)*dx; ink != 0 && 2*max(off, -off) > steps {
				t.Fatalf("pixel %d,%d is over half a step off", at%320, at/320)
			}
			count += number(ink != 0)
		}
		if count != steps+1 || r.inkAt(place{X: x2, Y: y2}) == 0 {
			t.Fatalf("%d pixels for %d steps, or no end", count, steps)
		}
	})
}

func TestPaintStaysInsideAnyCircle(t *testing.T) {
	r := bitmap(t, false)
	property.Check(t, func(t *rapid.T) {
		rx, ry := rapid.IntRange(10, 290).Draw(t, "rx"), rapid.IntRange(10, 290).Draw(t, "ry")
		must.Pass(t, r.Scnclr(none), r.Circle(none, At(400, 300), rx, of(ry), none, none, of(rapid.Int().Draw(t, "angle")), none), r.Paint(none, At(400, 300), none))
		area, want := float64(bytes.Count(r.canvas.pixels, []byte{white})), math.Pi*float64(rx*ry)
		if area < want*0.99 || area > want+4*float64(rx+ry) {
			t.Fatalf("painted %v pixels of an ellipse of %v", area, want)
		}
	})
}

func TestSinesAreTheSameEverywhere(t *testing.T) {
	var table []byte
	for _, sine := range sines {
		table = strconv.AppendInt(table, int64(sine), 10)
	}
	if sum := crc32.ChecksumIEEE(table); sum != 0xa18b3b11 || sine(-270) != one || cosine(60) != one/2 {
		t.Errorf("the table's checksum is %#x", sum)
	}
}

func TestCommodoreBitmap(t *testing.T) {
	r := newRig(true)
	if err := r.Plot(none, At(0, 0)); errorNumber(err) != arg.NoGraphicsArea {
		t.Errorf("drawing before GRAPHIC gave %v", err)
	}
	must.Pass(t, r.Graphic(multicolorMode, of(1), none), r.Color(2, 3), r.Plot(of(2), At(1, 0)), r.Color(0, 7))
	r.looksLike(t, "66226")
	if source := value(r.Rdot(2)); source != 2 {
		t.Errorf("RDOT(2) = %d", source)
	}
	must.Pass(t, r.Scale(1, none, none), r.Locate(At(512, 512)))
	if x, y := value(r.Rdot(0)), value(r.Rdot(1)); x != 80 || y != 100 {
		t.Errorf("the middle is %d,%d", x, y)
	}
	must.Pass(t, r.Graphic(wideTextMode, none, none))
	if out := r.draw(); out.Width != 640 || out.Height != 200 || value(r.Rwindow(2)) != 80 || r.Rgr() != 5 {
		t.Errorf("80 columns are %d by %d", out.Width, out.Height)
	}
	r.GraphicClr()
	if err := r.Locate(At(0, 0)); errorNumber(err) != arg.NoGraphicsArea {
		t.Errorf("drawing after GRAPHIC CLR gave %v", err)
	}
}

func TestHeavyDrawingEndsTheTick(t *testing.T) {
	r := bitmap(t, false)
	floods := 0
	for ; !r.Tired() && floods < 100; floods++ {
		must.Pass(t, r.Color(1, 2+floods%2), r.Paint(none, At(0, 0), none))
	}
	if r.Tick(); floods < 2 || floods > 5 || r.Tired() {
		t.Errorf("tired after %d floods, and after a tick %v", floods, r.Tired())
	}
}

func TestRefusalsNameTheArgument(t *testing.T) {
	r := bitmap(t, false)
	for want, err := range map[string]error{
		"the colour must be 1 to 16, not 17":         r.Color(1, 17),
		"the source must be 0 to 6, not 7":           r.Plot(of(7), here),
		"the sprite must be 1 to 64, not 65":         r.MovSpr(MaxSprites+1, here),
		"the sprite must be 1 to 8, not 9":           newRig(true).MovSpr(9, here),
		"the step must be 1 to 360, not 0":           r.Circle(none, here, 5, none, none, none, none, of(0)),
		"the column must be 0 to 49, not 50":         r.Char(none, 50, 0, "", none),
		"the right column must be 5 to 49, not 4":    r.Window(5, 0, 4, 0, none),
		`there is no image "lost.png"`:               r.SprSav("lost.png", 1, none),
		"SHAPE:3 was never saved, or has been freed": r.GShape("SHAPE:3", here, none),

		`"huge.png" is 2049 by 1 pixels; the limit is 2048 each way`:               r.SprSav("huge.png", 1, none),
		`"text.png" is not a whole PNG image: png: invalid format: not a PNG file`: r.GShape("text.png", here, none),
	} {
		if errorNumber(err) == 0 || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if err := r.SprSav("cut.png", 1, none); errorNumber(err) != arg.FileData {
		t.Errorf("a cut file gave %v", err)
	}
}
