package artwork

import (
	"errors"
	"io/fs"
	"maps"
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
		`D$ = "art/" : SPRSAV D$ + "/red.png", 1 : SPRSAV "art/./x/..//blue.png", 2`:             "art/blue.png art/red.png",
		`PRINT "http://a/../" : SPRSAV "art/" + CHR(A) + CHR(B) + CHR(C) + "f1.png", 1`:          "",
		`10 SPRSAV "F"+MID$(STR$(I),2)+".PNG",1`:                                                 "f1.png f22.png",
	} {
		images, err := Folders{own}.Collect(syntax.Parse("", program, syntax.Detect(program)), Loose)
		if got := strings.Join(slices.Sorted(maps.Keys(images)), " "); got != want || err != nil {
			t.Errorf("%s\ntakes %s (%v)", program, got, err)
		}
	}
}

func TestTheFirstFolderWins(t *testing.T) {
	folders := Folders{folderOf("1", "a.png"), folderOf("2", "A.png", "b.png")}
	images, _ := folders.Collect(syntax.Parse("", `GSHAPE "A.png" : GSHAPE "b.png"`, syntax.AK), Plain)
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
