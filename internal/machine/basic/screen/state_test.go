package screen

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/console"
	"phosphor/internal/machine/basic/arg"
	"phosphor/internal/must"
	"phosphor/internal/property"
)

// survivesSaving also proves the frame's cache, since the copy has none.
func (r *rig) survivesSaving(t failer) {
	t.Helper()
	fresh, state := newRig(r.config.C128), r.save()
	must.Pass(t, console.Load(state, 1, fresh.State))
	if !reflect.DeepEqual(r.draw(), fresh.draw()) {
		t.Fatalf("a loaded screen looks different")
	}
	for y := range fresh.canvas.rows {
		fresh.canvas.edit(y)
	}
	if !bytes.Equal(state, fresh.save()) || !bytes.Equal(state, r.save()) {
		t.Fatalf("loading or drawing changed the state")
	}
}

// anyStatement runs one statement, mostly with arguments that it takes.
func anyStatement(t *rapid.T, r *rig) error {
	n := func(high int) int { return rapid.IntRange(0, high).Draw(t, "n") }
	opt := func(high int) arg.Opt { return arg.Opt{N: n(high), Given: n(1) == 1} }
	point := func() Point {
		coordinate := rapid.OneOf(rapid.IntRange(-50, 250), rapid.IntRange(0, 90), rapid.Int())
		return Point{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y"), Form: Form(n(9))}
	}
	art := func() string {
		return rapid.SampledFrom(slices.Concat(r.held, []string{"ring.png", "block.png", "glass.png", "photo.png", "\x6C\xFF"})).Draw(t, "art")
	}
	text := func() string {
		return rapid.StringOf(rapid.RuneFrom([]rune("ab █\n\b\x11\x12\x13\x1c\x1d\u0091\u009d\u0093"))).Draw(t, "text")
	}
	keep := func(shape string, err error) error {
		if err == nil {
			r.held = append(r.held, shape)
		}
		return err
	}
	statements := []func() error{
		func() error { return r.SprSav(art(), 1+n(2), opt(1)) },
		func() error { return r.Sprite(1+n(2), of(1-n(1)), opt(16), opt(1), opt(1), opt(1), opt(1)) },
		func() error { return r.MovSpr(1+n(2), point()) },
		func() error { return r.Graphic(n(5), opt(1), opt(25)) },
		func() error { return r.GShape(art(), point(), opt(4)) },
		func() error { return r.Color(n(6), n(16)) },
		func() error { return r.LineTo(opt(4), point()) },
		func() error { return r.Box(opt(4), point(), point(), opt(360), opt(1)) },
		func() error {
			return r.Circle(opt(4), point(), point().X, opt(99), opt(400), opt(400), opt(400), opt(120))
		},
		func() error { return r.Paint(opt(4), point(), opt(1)) },
		func() error { return r.Char(opt(4), n(50), n(26), text(), opt(1)) },
		func() error { return keep(r.SShape(point(), point())) },
		func() error { return keep(r.SprRead(1 + n(2))) },
		func() error { return r.MovSprAngle(1+n(2), point().X, n(30)) },
		func() error { return r.SprColor(opt(16), opt(16)) },
		func() error { return r.Window(n(5), n(5), n(50), n(26), opt(1)) },
		func() error { return r.Scale(n(1), opt(999), opt(999)) },
		func() error { return r.Scnclr(opt(5)) },
		func() error { return r.Width(n(2)) },
		func() error { r.Print([]byte(text())); return nil },
		func() error { r.PrintError([]byte(text())); return nil },
		func() error { r.Poke(charactersAddress+n(99), byte(n(255))); return nil },
		func() error { r.ShowCursor(n(1) == 1); return nil },
		func() error { r.GraphicClr(); return nil },
		func() error { r.Tick(); return nil },
	}
	return rapid.SampledFrom(statements).Draw(t, "statement")()
}

func TestAnyProgramSurvivesSaving(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		r := bitmap(t, rapid.Bool().Draw(t, "c128"))
		r.show(t, "ring.png", 1, 30, 60)
		start, startFrame := r.save(), r.draw()
		for range 15 {
			before := r.save()
			if err := anyStatement(t, r); err != nil && (errorNumber(err) == 0 || !bytes.Equal(before, r.save())) {
				t.Fatalf("%v is no BASIC error, or changed the state", err)
			}
			r.survivesSaving(t)
		}
		must.Pass(t, console.Load(start, 1, r.State))
		if !bytes.Equal(start, r.save()) || !reflect.DeepEqual(startFrame, r.draw()) {
			t.Fatal("rewinding left something behind")
		}
	})
}

func TestPackingRoundTrips(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var pixels []byte
		for _, run := range rapid.SliceOf(rapid.IntRange(0, 200)).Draw(t, "runs") {
			pixels = append(pixels, bytes.Repeat([]byte{byte(run % 3)}, run/3)...)
		}
		got := make([]byte, len(pixels))
		if !unpack(got, appendPacked(nil, pixels), 3) || !bytes.Equal(got, pixels) {
			t.Fatalf("got %v", got)
		}
	})
}

// game is a backdrop, a wall of bricks, some lettering and a ball.
func game(t failer, ball string) *rig {
	r := bitmap(t, false)
	r.show(t, "sky.png", 1, 0, 0)
	must.Pass(t, r.Sprite(1, none, none, of(1), of(1), of(1), none), r.Char(none, 1, 1, "SCORE 000000  BEST 000000  LEVEL 1", none))
	for i := range 60 {
		must.Pass(t, r.Color(1, 3+i/10), r.Box(none, At(42+i%10*72, 108+i/10*24), At(109+i%10*72, 123+i/10*24), none, of(1)))
	}
	r.show(t, ball, 2, 400, 400)
	must.Pass(t, r.MovSprAngle(2, 30, 9))
	return r
}

func TestStateIsSmall(t *testing.T) {
	if text, playing := len(newRig(false).save()), len(game(t, "ring.png").save()); text > 200 || playing > 12_000 {
		t.Errorf("a text screen takes %d bytes, and a game %d", text, playing)
	}
}

func FuzzState(f *testing.F) {
	r := bitmap(f, true)
	r.show(f, "\x6C", 1, 30, 60)
	r.show(f, "ring.png", 2, 30, 60)
	must.Pass(f, r.Char(none, 0, 0, "A", none))
	f.Add(r.save(), true)
	r = newRig(false)
	r.show(f, value(r.SShape(At(0, 0), At(9, 9))), 1, 0, 0)
	f.Add(r.save(), false)
	f.Fuzz(func(t *testing.T, state []byte, c128 bool) {
		r := newRig(c128)
		if console.Load(state, 1, r.State) == nil {
			r.Tick()
			r.Print([]byte("ab\n\b"))
			_ = r.Paint(none, here, none) // there may be no canvas
			r.draw()
			must.Pass(t, console.Load(r.save(), 1, newRig(c128).State))
		}
	})
}

func BenchmarkFrame(b *testing.B) {
	for name, ball := range map[string]string{"indexed": "ring.png", "blended": "glass.png"} {
		for change, whole := range map[string]bool{"ball": false, "all": true} {
			b.Run(name+"/"+change, func(b *testing.B) {
				r, out := game(b, ball), console.Screen{}
				for b.Loop() {
					if r.Tick(); whole {
						r.frame.touch(0, maxHeight)
					}
					r.Draw(&out)
				}
			})
		}
	}
}

// BenchmarkCapture is a game that draws its field afresh and shows it as a sprite.
func BenchmarkCapture(b *testing.B) {
	r, out := game(b, "glass.png"), console.Screen{}
	brick := value(r.SShape(At(42, 108), At(110, 124)))
	r.held = []string{brick}
	must.Pass(b, r.Sprite(1, none, none, of(0), of(0), of(0), none))
	for b.Loop() {
		must.Pass(b, r.Scnclr(none))
		for i := range 60 {
			must.Pass(b, r.GShape(brick, At(42+i%10*72, 108+i/10*24), none))
		}
		r.show(b, value(r.SShape(At(0, 60), At(800, 600))), 1, 0, 60)
		r.Tick()
		r.Draw(&out)
	}
}

func BenchmarkTickWithBump(b *testing.B) {
	r := game(b, "ring.png")
	for b.Loop() {
		r.Tick()
		value(r.Bump(withSprite))
		value(r.Bump(withDrawing))
	}
}

func BenchmarkState(b *testing.B) {
	r := game(b, "ring.png")
	var state []byte
	for b.Loop() {
		state = console.Save(state[:0], 1, r.State)
	}
}

func BenchmarkPaint(b *testing.B) {
	r := bitmap(b, false)
	for i := 0; b.Loop(); i++ {
		must.Pass(b, r.Color(1, 2+i%2), r.Paint(none, At(0, 0), none))
	}
}

func BenchmarkPrint(b *testing.B) {
	r, line := newRig(false), []byte("THE QUICK BROWN FOX JUMPS OVER 12345\n")
	for b.Loop() {
		r.Print(line)
	}
}
