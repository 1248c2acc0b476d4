package screen

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"phosphor/internal/console"
	"phosphor/internal/machine/basic/arg"
	"phosphor/internal/must"
)

var (
	none arg.Opt
	of   = arg.Of
	here Point
)

type failer interface {
	must.Test
	Fatalf(format string, args ...any)
}

// value is the result of a function that must not fail.
func value[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func encode(width, height int, pixel func(x, y int) color.NRGBA) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		picture.SetNRGBA(i%width, i/width, pixel(i%width, i/width))
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a buffer takes anything
	return file.Bytes()
}

var orange = color.NRGBA{R: 250, G: 120, B: 10, A: 255}

var library = sync.OnceValue(func() *Library {
	files := map[string][]byte{
		"block.png": encode(4, 3, func(int, int) color.NRGBA { return orange }),
		"glass.png": encode(4, 3, func(int, int) color.NRGBA { return color.NRGBA{R: 200, A: 128} }),
		"ring.png": encode(70, 70, func(x, y int) color.NRGBA {
			if min(x, y) == 0 || max(x, y) == 69 {
				return orange
			}
			return color.NRGBA{}
		}),
		"photo.png": encode(32, 32, func(x, y int) color.NRGBA { return color.NRGBA{R: uint8(8 * x), G: uint8(8 * y), B: 99, A: 255} }),
		"sky.png":   encode(400, 300, func(x, y int) color.NRGBA { return color.NRGBA{B: uint8(y/16 + (x+y)%2), A: 255} }),
		"huge.png":  encode(MaxSide+1, 1, func(int, int) color.NRGBA { return orange }),
		"text.png":  []byte("not a picture"),
	}
	files["cut.png"] = files["photo.png"][:60]
	return NewLibrary(func(name string) ([]byte, error) {
		if data, ok := files[name]; ok {
			return data, nil
		}
		return nil, fs.ErrNotExist
	})
})

// rig is a screen and the strings that its program holds.
type rig struct {
	*Screen
	held []string
}

func newRig(c128 bool) *rig {
	r := &rig{}
	r.Screen = New(Config{C128: c128, Library: library(), Strings: func(yield func(string) bool) { slices.Values(r.held)(yield) }})
	return r
}

func bitmap(t failer, c128 bool) *rig {
	r := newRig(c128)
	must.Pass(t, r.Graphic(bitmapMode, of(1), none))
	return r
}

func (r *rig) show(t failer, art string, n, x, y int) {
	t.Helper()
	must.Pass(t, r.SprSav(art, n, none), r.Sprite(n, of(1), none, none, none, none, none), r.MovSpr(n, At(x, y)))
}

func (r *rig) draw() *console.Screen {
	var out console.Screen
	r.Draw(&out)
	return &out
}

func (r *rig) save() []byte { return console.Save(nil, 1, r.State) }

func colorAt(out *console.Screen, x, y int) rgba {
	if at := y*out.Width + x; out.RGBA {
		return rgb(out.Pixels[4*at], out.Pixels[4*at+1], out.Pixels[4*at+2])
	}
	c := out.Palette[out.Pixels[y*out.Width+x]]
	return rgb(c.R, c.G, c.B)
}

// corner spells the top left of the picture as rows: a dot for black, # for white,
// a hex digit for another of the sixteen colours, and * for the rest.
func (r *rig) corner(width, height int) string {
	out := r.draw()
	rows := make([]string, height)
	for y := range rows {
		for x := range width {
			at := slices.Index(sixteen[:], colorAt(out, x, y)) + 1
			rows[y] += "*.#23456789ABCDEF"[at : at+1]
		}
	}
	return strings.Join(rows, " ")
}

func (r *rig) looksLike(t failer, want string) {
	t.Helper()
	rows := strings.Fields(want)
	if got := r.corner(len(rows[0]), len(rows)); got != want {
		t.Fatalf("the picture is\n%s\nwant\n%s", strings.ReplaceAll(got, " ", "\n"), strings.Join(rows, "\n"))
	}
}

func errorNumber(err error) int {
	if refusal, ok := errors.AsType[*arg.Error](err); ok {
		return refusal.Number
	}
	return 0
}
