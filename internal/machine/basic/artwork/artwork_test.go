package artwork

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"phosphor/internal/machine/basic/syntax"
)

func folderOf(content string, names ...string) fstest.MapFS {
	folder := fstest.MapFS{}
	for _, name := range names {
		folder[name] = &fstest.MapFile{Data: []byte(signature + content)}
	}
	return folder
}

func TestCollectTakesWhatTheProgramCanSpell(t *testing.T) {
	own := folderOf("", "Ball.png", "holiday.png", "f1.png", "f22.png", "art/red.png", "art/blue.png", "art/mine.png", "private/red.png")
	own["art/notes.png"] = &fstest.MapFile{Data: []byte("no image")}
	own["link.png"] = &fstest.MapFile{Data: []byte("Ball.png"), Mode: fs.ModeSymlink}
	for program, want := range map[string]string{
		`PRINT "holiday.png"`: "",
		`SPRSAV "ball.png", 1 : GSHAPE ".\art\red.png" : SPRSAV "link.png", 2`:                   "Ball.png art/red.png",
		`SPRSAV "f" + I# + ".png", 1 : SSHAPE S$, 0, 0, 1, 1 : GSHAPE S$`:                        "f1.png f22.png",
		"READ A$(1) : P$ = \"art/\" : P$ = P$ + A$(1) + \".png\" : SPRSAV P$, 1\nDATA red, blue": "art/blue.png art/red.png",
		"DEF ART(N$) = \"art/\" + N$ + \".png\"\nSPRSAV ART(\"red\"), 1":                         "art/red.png",
		`SPRSAV "art/" + MID("red blue", I#, 4) + ".png", 1`:                                     "art/blue.png art/red.png",
		`INPUT N$ : SPRSAV N$, 1 : SPRSAV "art/" + N$, 2`:                                        "art/blue.png art/mine.png art/red.png",
		`10 SPRSAV "F"+MID$(STR$(I),2)+".PNG",1`:                                                 "f1.png f22.png",
	} {
		images, err := Folders{own}.Collect(syntax.Parse("", program, syntax.Detect(program)))
		if got := strings.Join(slices.Sorted(maps.Keys(images)), " "); got != want || err != nil {
			t.Errorf("%s\ntakes %s (%v)", program, got, err)
		}
	}
}

func TestCollectFollowsDetours(t *testing.T) {
	own := folderOf("", "ball.png", "art/red.png", "art/blue.png", "private/red.png")
	for program, want := range map[string]string{
		`GSHAPE "art/../ball.png" : GSHAPE "no\such\..\..\art\red.png"`:          "art/red.png ball.png",
		`GSHAPE "art//red.png" : GSHAPE "art/./blue.png/"`:                       "art/blue.png art/red.png",
		`D$ = "art/x" : GSHAPE D$ + "/.." + "/red.png"`:                          "art/red.png",
		`GSHAPE "level" + I# + "/../ball.png"`:                                   "ball.png",
		`INPUT N$ : GSHAPE "private/" + N$ + "/../../ball.png"`:                  "ball.png",
		`INPUT N$ : GSHAPE "art/../" + N$ : GSHAPE "x/../art/" + N$`:             "art/blue.png art/red.png",
		`GSHAPE MID("art/x/../red.png art/./blue.png", I#, 16)`:                  "art/blue.png art/red.png",
		`P$ = P$ + "x/" : GSHAPE P$ + "../../ball.png"`:                          "ball.png",
		`GSHAPE "../ball.png" : GSHAPE "/ball.png" : GSHAPE "x/y/../ball.png"`:   "",
		`GSHAPE "art/../../art/red.png" : GSHAPE "art/red.png/.." : GSHAPE ".."`: "",
	} {
		images, err := Folders{own}.Collect(syntax.Parse("", program, syntax.AK))
		if got := strings.Join(slices.Sorted(maps.Keys(images)), " "); got != want || err != nil {
			t.Errorf("%s\ntakes %s (%v)", program, got, err)
		}
	}
}

func TestCollectTakesJustWhatReadFinds(t *testing.T) {
	folders := Folders{folderOf("", "a.png", "x/a.png", "x/x/a.png", ".../a.png")}
	parts := []string{"x/", "X\\", "y/", "../", "../", "./", "/", ".../", "a.png/"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		name := ""
		for range random.IntN(7) {
			name += parts[random.IntN(len(parts))]
		}
		name += "a.png"
		var want []string
		if _, err := folders.Read(name); err == nil {
			clean, _ := Clean(name)
			want = append(want, strings.ToLower(clean))
		}
		cut := random.IntN(len(name))
		program := `GSHAPE "` + name[:cut] + `" + "` + name[cut:] + `"`
		images, err := folders.Collect(syntax.Parse("", program, syntax.AK))
		if got := slices.Collect(maps.Keys(images)); !slices.Equal(got, want) || err != nil {
			t.Fatalf("%s takes %q (%v), want %q", program, got, err, want)
		}
	}
}

func BenchmarkCollect(b *testing.B) {
	folder, program := fstest.MapFS{}, `READ N$ : GSHAPE "art/" + N$ + ".png"`
	for i := range 200 {
		maps.Copy(folder, folderOf("", fmt.Sprintf("art/tile%d.png", i)))
		program += fmt.Sprintf("\nDATA tile%d, 1, 2, 3, some words", i)
	}
	for file := syntax.Parse("", program, syntax.AK); b.Loop(); {
		if images, err := (Folders{folder}).Collect(file); len(images) != len(folder) {
			b.Fatal(len(images), err)
		}
	}
}

func TestTheFirstFolderWins(t *testing.T) {
	folders := Folders{folderOf("1", "a.png"), folderOf("2", "A.png", "b.png")}
	images, _ := folders.Collect(syntax.Parse("", `GSHAPE "A.png" : GSHAPE "b.png"`, syntax.AK))
	if read, _ := folders.Read("A.png"); len(images) != 2 || string(read) != signature+"1" || !slices.Equal(images["a.png"], read) {
		t.Errorf("got %q and %q", images, read)
	}
}

func TestReadStaysInside(t *testing.T) {
	folder := folderOf("", "art/a.png")
	folder["out"] = &fstest.MapFile{Data: []byte("art"), Mode: fs.ModeSymlink}
	folder["huge.png"] = &fstest.MapFile{Data: make([]byte, MaxFileSize+1)}
	for _, name := range []string{"../a.png", "art/../../a.png", "/art/a.png", `C:\a.png`, "out/a.png", "huge.png"} {
		if _, err := (Folders{folder}).Read(name); err == nil || errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}
