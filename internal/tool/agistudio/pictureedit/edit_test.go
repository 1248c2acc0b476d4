package pictureedit

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/machine/agi/display"
	"phosphor/internal/machine/agi/notation"
	"phosphor/internal/machine/agi/picture"
	"phosphor/internal/machine/agi/view"
	"phosphor/internal/property"
)

func read(text string) *Source { return Read("test.pic", text, picture.PensV2) }

func TestEdits(t *testing.T) {
	red := Inks{Colour: 4, Priority: Off}
	draw := func(cursor int, tool Tool, inks Inks, points ...Point) func(*Source) (Change, error) {
		return func(s *Source) (Change, error) { return s.Draw(cursor, Stroke{tool, inks, points}) }
	}
	drag := func(line, point int, to Point) func(*Source) (Change, error) {
		return func(s *Source) (Change, error) { return s.Drag(line, point, to) }
	}
	add := func(line int, at Point) func(*Source) (Change, error) {
		return func(s *Source) (Change, error) { return s.AddPoint(line, at) }
	}
	remove := func(line, point int) func(*Source) (Change, error) {
		return func(s *Source) (Change, error) { return s.RemovePoint(line, point) }
	}
	for _, c := range []struct {
		text string
		edit func(*Source) (Change, error)
		want string // the text, or the start of an error
	}{
		{"", draw(0, Line, red, Point{1, 2}, Point{300, -4}), "colour red\nline 1,2 159,0\n"},
		{"colour red", draw(1, Corner, red, Point{1, 1}, Point{9, 2}, Point{8, 7}), "colour red\ncorner 1,1 x=9 y=7\n"},
		{"colour red\n", draw(1, Corner, red, Point{1, 1}, Point{2, 9}, Point{8, 7}), "colour red\ncorner 1,1 y=9 x=8\n"},
		{"colour red\n", draw(1, Pencil, red, Point{20, 0}, Point{21, 0}, Point{22, 0}, Point{10, 2}), "colour red\nshort 20,0 +2,+0 -6,+1 -6,+1\n"},
		{"", draw(0, Brush, Inks{Off, 3, Pen{5, true, true}}, Point{9, 9}), "priority water\npen 5 square spatter\nplot 9,9\n"},
		{"colour blue\nline 0,0\n", draw(1, Rect, red, Point{1, 1}, Point{5, 5}), "colour blue\ncolour red\nrect 1,1 5,5\ncolour blue\nline 0,0\n"},
		{"colour blue\nline 0,0\n", draw(0, Fill, red, Point{1, 1}), "colour red\nfill 1,1\ncolour blue\nline 0,0\n"},
		{"end\n", draw(1, Line, red, Point{1, 1}), "colour red\nline 1,1\nend\n"},
		{"colour blue\nfill 0,0\n", draw(2, Fill, red, Point{1, 1}), "nothing to fill"},
		{"", draw(0, Line, firstInks(), Point{1, 1}), "choose a colour"},
		{"\tline 1,1 5,5  # roof\n", drag(1, 1, Point{7, 8}), "\tline 1,1 7,8  # roof\n"},
		{"rect 1,2 8,9", drag(1, 1, Point{20, 0}), "rect 1,0 20,9\n"},
		{"corner 1,2 y=9 x=8 y=4", drag(1, 2, Point{20, 30}), "corner 1,2 y=30 x=20 y=4\n"},
		{"short 5,5 +1,+1 +1,+1", drag(1, 1, Point{9, 5}), "short 5,5 +4,+0 -2,+2\n"},
		{"short 5,5 +1,+1 +1,+1", drag(1, 1, Point{50, 5}), "line 5,5 50,5 7,7\n"},
		{"pen 1 spatter\nplot 1,1~7 2,2~9", drag(2, 1, Point{5, 6}), "pen 1 spatter\nplot 1,1~7 5,6~9\n"},
		{"line 1,1 oops", drag(1, 0, Point{}), "line 1 has no point 1"},
		{" line 0,0 20,0 20,20 # wall", add(1, Point{22, 9}), " line 0,0 20,0 22,9 20,20 # wall\n"},
		{"line 10,0 20,0", add(1, Point{1, 0}), "line 1,0 10,0 20,0\n"},
		{"line 10,0 20,0", add(1, Point{300, 0}), "line 10,0 20,0 159,0\n"},
		{"rect 10,10 20,20", add(1, Point{1, 0}), "line 10,10 1,0 20,10 20,20 10,20 10,10\n"},
		{"pen 1 spatter\nplot 1,1~7", add(2, Point{5, 6}), "pen 1 spatter\nplot 1,1~7 5,6~7\n"},
		{"colour red", add(1, Point{}), "line 1 has no points"},
		{"short 5,5 +1,+1 +1,+1", remove(1, 1), "short 5,5 +2,+2\n"},
		{"corner 1,2 y=9 x=8", remove(1, 1), "line 1,2 8,9\n"},
		{"pen 1 spatter\nplot 1,1~7 2,2~9", remove(2, 0), "pen 1 spatter\nplot 2,2~9\n"},
		{"fill 1,1", remove(1, 0), "line 1 has only this point"},
		{"# a\n# b\n# c", func(s *Source) (Change, error) { return s.Move(Span{2, 3}, 0) }, "# b\n# c\n# a\n"},
		{"# a\n# b\n# c\n", func(s *Source) (Change, error) { return s.Replace(Span{2, 2}, "") }, "# a\n# c\n"},
	} {
		change, err := c.edit(read(c.text))
		if err != nil && !strings.HasPrefix(err.Error(), c.want) || err == nil && change.Text != c.want {
			t.Errorf("%q became %q (%v), want %q", c.text, change.Text, err, c.want)
		}
	}
}

var (
	anyPoint = rapid.Custom(func(t *rapid.T) Point {
		return Point{rapid.IntRange(-5, 170).Draw(t, "x"), rapid.IntRange(-5, 170).Draw(t, "y")}
	})
	anyStroke = rapid.Custom(func(t *rapid.T) Stroke {
		pen := Pen{rapid.IntRange(0, 7).Draw(t, "size"), rapid.Bool().Draw(t, "square"), rapid.Bool().Draw(t, "spatter")}
		return Stroke{
			rapid.SampledFrom([]Tool{Line, Pencil, Corner, Rect, Brush}).Draw(t, "tool"),
			Inks{rapid.IntRange(0, 15).Draw(t, "colour"), rapid.IntRange(Off, 15).Draw(t, "priority"), pen},
			rapid.SliceOfN(anyPoint, 1, 5).Draw(t, "points"),
		}
	})
	anyText = rapid.Map(rapid.SliceOf(rapid.SampledFrom([]string{
		"\n", "# Sky\n", "COLOR  1\r\n", "colour off\n", "priority 9 # wall\n", "priority off\n", "\tline 1,1   90,90\n",
		"rect 5,5 60,60\n", "short 9,9 +1,-1\n", "pen 3 spatter\nplot 7,7~3\n", "pen 2\n", "plot 50,50\n", "what?\n",
	})), func(lines []string) string { return strings.Join(lines, "") })
)

func TestAStrokeOnlyAddsLinesAndLeavesTheLaterInks(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		old := read(anyText.Draw(t, "text"))
		cursor, stroke := rapid.IntRange(0, old.Len()).Draw(t, "cursor"), anyStroke.Draw(t, "stroke")
		change, err := old.Draw(cursor, stroke)
		now := read(change.Text)
		added := now.Len() - old.Len()
		if err != nil || !slices.Equal(slices.Concat(now.lines[:cursor], now.lines[cursor+added:]), old.lines) || len(now.problems) != len(old.problems) {
			t.Fatalf("the text became %q: %v", change.Text, err)
		}
		if inks := now.InksAt(change.Cursor); inks.Colour != stroke.Inks.Colour || inks.Priority != stroke.Inks.Priority {
			t.Fatalf("the stroke has the inks %v", inks)
		}
		undrawn, _ := now.Replace(Span{change.Cursor, change.Cursor}, "")
		if rest := read(undrawn.Text); *rest.Planes(rest.Len()) != *old.Planes(old.Len()) {
			t.Fatalf("without the stroke, %q draws another picture", change.Text)
		}
	})
}

func TestADragChangesOneLineAndReachesItsPoint(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		drawn, _ := read(anyText.Draw(t, "text")).Apply(rapid.IntRange(0, 20).Draw(t, "cursor"), false, Operation{Draw: new(anyStroke.Draw(t, "stroke"))})
		old, line := read(drawn.Text), drawn.Cursor
		point, to := rapid.IntRange(0, len(old.shapeAt(line).points)-1).Draw(t, "point"), anyPoint.Draw(t, "to")
		change, err := old.Drag(line, point, to)
		now := read(change.Text)
		if err != nil || !slices.Equal(now.lines[:line-1], old.lines[:line-1]) || !slices.Equal(now.lines[line:], old.lines[line:]) ||
			now.shapeAt(line).points[point] != to.onPicture() {
			t.Fatalf("%q became %q: %v", drawn.Text, change.Text, err)
		}
	})
}

func TestAnAddedPointCanBeRemoved(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		drawn, _ := read("").Draw(0, anyStroke.Draw(t, "stroke"))
		old, line, at := read(drawn.Text), drawn.Cursor, anyPoint.Draw(t, "at")
		points := old.shapeAt(line).points
		if len(points) == 0 || slices.Contains(points, at.onPicture()) {
			t.Skip()
		}
		added, _ := old.AddPoint(line, at)
		grown := read(added.Text)
		removed, err := grown.RemovePoint(line, slices.Index(grown.shapeAt(line).points, at.onPicture()))
		if err != nil || !slices.Equal(read(removed.Text).shapeAt(line).points, points) {
			t.Fatalf("%q became %q and then %q: %v", drawn.Text, added.Text, removed.Text, err)
		}
	})
}

func TestAMoveCanBeMovedBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		old := read(anyText.Draw(t, "text") + "# last\n")
		first := rapid.IntRange(1, old.Len()).Draw(t, "first")
		last := rapid.IntRange(first, old.Len()).Draw(t, "last")
		moved, _ := old.Move(Span{first, last}, rapid.IntRange(0, old.Len()).Draw(t, "after"))
		home := last
		if moved.Cursor > last {
			home = first - 1
		}
		if back, err := read(moved.Text).Move(Span{moved.Cursor - last + first, moved.Cursor}, home); back.Text != old.text {
			t.Fatalf("%q came back as %q: %v", old.text, back.Text, err)
		}
	})
}

func TestAFaultyFileShowsTheRest(t *testing.T) {
	s := read("# Wall\ncolour red\nline 0,0 oops\n\nline 1,0\n")
	m := s.Model(s.Len(), s.Planes(s.Len()))
	if problems := s.Problems(); len(problems) != 1 || problems[0].Line != 3 || m.Kinds != "#c? d" || m.Pixels[0] != 0x4F || m.Pixels[1] != 0x44 {
		t.Errorf("problems %v, kinds %q, pixels % X", problems, m.Kinds, m.Pixels[:2])
	}
}

func TestPainter(t *testing.T) {
	s := read("colour red\nrect 0,0 9,9\nfill 5,5\nline 0,0 3,0\ncolour off\npriority 9\nline 5,5\n")
	got := []int{s.Painter(7, Point{9, 9}, false), s.Painter(7, Point{5, 5}, false), s.Painter(7, Point{1, 0}, false),
		s.Painter(3, Point{1, 0}, false), s.Painter(7, Point{5, 5}, true), s.Painter(7, Point{50, 50}, false)}
	if want := []int{2, 3, 4, 2, 7, 0}; !slices.Equal(got, want) {
		t.Errorf("the painters are %v, want %v", got, want)
	}
}

func TestTheHeroIsHiddenAndBlocked(t *testing.T) {
	s := read("priority barrier\nline 0,100 159,100\npriority 15\nline 0,119 159,119\npriority water\nline 0,130 159,130\n")
	draft := view.Draft{Loops: []view.DraftLoop{{Cels: []view.DraftCel{{Width: 2, Height: 2, Pixels: []byte{1, 1, 1, 1}}}}}}
	data, _ := draft.Encode()
	figure, err := view.Parse(data, view.MirroredCels)
	if err != nil {
		t.Fatal(err)
	}
	walk := func(goal Point) Hero {
		hero, _ := Rehearse(s.Planes(s.Len()), figure, Point{50, 150}, goal, 0)
		return hero
	}
	if hero := walk(Point{120, 20}); hero.At != (Point{120, 101}) || !hero.Blocked {
		t.Errorf("he should slide along the barrier: %+v", hero)
	}
	if hero := walk(Point{50, 120}); len(hero.Hidden) != 2 || len(hero.Shown) != 2 || hero.Blocked || hero.Priority != 11 {
		t.Errorf("his top row should be hidden: %+v", hero)
	}
	if hero := walk(Point{50, 130}); !hero.OnWater {
		t.Errorf("he should be on water: %+v", hero)
	}
}

func TestImportFitsAndDrawsTheImage(t *testing.T) {
	s := read("colour red\nline 10,10 150,40 70,160 10,10\nfill 70,70\ncolour cyan\nfill 0,0\n")
	want := &s.Planes(s.Len()).Visual
	for _, c := range []struct{ wide, tall, margin int }{{1, 1, 0}, {2, 1, 0}, {4, 2, 32}} {
		img := image.NewRGBA(image.Rect(0, 0, picture.Width*c.wide, picture.Height*c.tall+2*c.margin))
		for y := range picture.Height * c.tall {
			for x := range img.Rect.Dx() {
				exact := display.VGAPalette()[want[y/c.tall*picture.Width+x/c.wide]]
				img.Set(x, y+c.margin, color.RGBA{exact.R ^ 9, exact.G, exact.B ^ 20, 0xFF})
			}
		}
		var file bytes.Buffer
		if err := png.Encode(&file, img); err != nil {
			t.Fatal(err)
		}
		text, err := Import("in.png", file.Bytes())
		if got := read(text); err != nil || got.Planes(got.Len()).Visual != *want {
			t.Errorf("an image of %v gave another picture: %v", img.Rect.Size(), err)
		}
	}
	if _, err := Import("in.png", []byte("GIF89a")); err == nil || !strings.HasPrefix(err.Error(), "in.png: ") {
		t.Errorf("a file that is no PNG gave %v", err)
	}
}

func FuzzSource(f *testing.F) {
	f.Add("colour red\r\nrect 1,1 5,5 # box\npen 2 spatter\nplot 3,3\nbytes F7 01 02 03\nend", 2, 1)
	f.Fuzz(func(t *testing.T, text string, cursor, point int) {
		s := read(text)
		if data, err := notation.ParsePicture("test.pic", text); err == nil && !bytes.HasPrefix(data, s.data) {
			t.Errorf("the editor reads % X, and the builder % X", s.data, data)
		}
		at, _ := s.Apply(cursor, false, Operation{})
		s.Model(at.Cursor, s.Planes(at.Cursor))
		s.Painter(at.Cursor, Point{point, point}, false)
		if change, err := s.Drag(cursor, point, Point{3, 4}); err == nil && read(change.Text).Len() != s.Len() {
			t.Errorf("a drag changed the number of lines: %q", change.Text)
		}
	})
}
