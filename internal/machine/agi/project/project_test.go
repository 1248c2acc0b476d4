package project

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/machine/agi/version"
)

const plainManifest = "format = 1\nmachine = \"agi\"\n"

// texts is a folder, by path.
type texts map[string]string

func (f texts) with(more texts) texts {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

func (f texts) source() console.Source {
	files := authoring.Files{}
	for name, text := range f {
		files[name] = []byte(text)
	}
	return console.Source{FS: files.FS(), Name: "folder"}
}

func (f texts) build(options authoring.Options) authoring.Build {
	project, err := Open(f.source())
	if err != nil {
		return authoring.Build{Messages: diag.Messages(err)}
	}
	return project.Build(options)
}

// game builds a project that has no faults, and opens its files as any game's.
func (f texts) game(t *testing.T) *resource.Game {
	t.Helper()
	build := f.build(authoring.Options{})
	if len(build.Messages) > 0 {
		t.Fatal(build.Messages)
	}
	return openFiles(t, build)
}

func openFiles(t *testing.T, build authoring.Build) *resource.Game {
	t.Helper()
	game, err := resource.Open(build.Files.FS())
	if err != nil {
		t.Fatal(err, build.Messages)
	}
	return game
}

func expectCode(t *testing.T, game *resource.Game, number uint8, want ...byte) {
	t.Helper()
	if logic, err := game.Logic(number); err != nil || !bytes.Equal(logic.Code, want) {
		t.Errorf("logic %d is %v, %v; want the code %v", number, logic, err, want)
	}
}

func expectMessage(t *testing.T, build authoring.Build, want string) {
	t.Helper()
	if got := build.Messages.Error(); !strings.Contains(got, want) {
		t.Errorf("got the messages %q, want %q", got, want)
	}
}

func cellar() texts {
	return texts{
		"phosphor.toml":            plainManifest + "title = \"The Cellar\"\n",
		"globals.lgh":              "var coins;\nobject guard;\n",
		"logics/000.lgc":           "coins = 7; currentScore = 2; position(guard, 30, 40); call(logic.wine_cellar); call(4); return();",
		"logics/3-wine-cellar.lgc": "var bottles; var turns; bottles = picture.vault; turns = 1; get(item.key); return();",
		"logics/004-attic.lgc":     "var turns; turns = 2; if (said(\"look\")) { print(\"Dust.\"); } return();",
		"logics/005-lesson.asm":    "load_view view.hero\nreturn\n",
		"pictures/009-vault.pic":   "",
		"views/002-hero.raw":       "as it is",
		"words.txt":                "20: look\n",
		"items.txt":                "1 \"Key\" as key\n",
		"files/PAL.100":            "colours",
	}
}

func TestProjectBuildsEveryPart(t *testing.T) {
	game := cellar().game(t)
	const assignN, get, loadView = 0x03, 0x5C, 0x1E
	expectCode(t, game, 5, loadView, 2, 0)
	if logic, _ := game.Logic(3); logic.Code[0] != assignN || logic.Code[2] != 9 || !bytes.HasSuffix(logic.Code, []byte{get, 1, 0}) {
		t.Errorf("logic 3 is %v", logic.Code)
	}
	view, _ := game.Read(resource.ID{Kind: resource.KindView, Number: 2})
	palette, _ := game.File("pal.100")
	if string(view) != "as it is" || string(palette) != "colours" || !slices.Equal(game.Numbers(resource.KindPicture), []uint8{9}) {
		t.Errorf("got the view %q, the palette %q and the pictures %v", view, palette, game.Numbers(resource.KindPicture))
	}
}

func TestLogicsShareAnInclude(t *testing.T) {
	var names strings.Builder
	for n := range 5000 {
		fmt.Fprintf(&names, "#define name%d v%d\n#define alias%[1]d name%[1]d\n", n, n%200)
	}
	allocated := func(logics int) uint64 {
		folder := cellar().with(texts{"logics/names.lgh": names.String()})
		for n := range logics {
			folder[fmt.Sprintf("logics/%d.lgc", 100+n)] = fmt.Sprintf("#include \"names.lgh\"\n#define name7 v%d\nalias7 = alias9;", n)
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		game := folder.game(t)
		runtime.ReadMemStats(&after)
		const assignV = 0x04
		expectCode(t, game, uint8(99+logics), assignV, byte(logics-1), 9, 0)
		return after.TotalAlloc - before.TotalAlloc
	}
	if few, many := allocated(2), allocated(100); many > 2*few {
		t.Errorf("2 logics take %d bytes, and 100 take %d", few, many)
	}
}

func TestSavingHabitsChangeNothing(t *testing.T) {
	want := cellar().build(authoring.Options{})
	messy := texts{
		"LOGICS/.#000.lgc": "x", "LOGICS/000.lgc~": "x", "LOGICS/000.lgc.orig": "x", "LOGICS/notes.md": "x",
		"VIEWS/draft.png": "x", "FILES/Thumbs.db": "x", "FILES/.DS_Store": "x",
	}
	for name, text := range cellar() {
		if !strings.HasSuffix(name, ".raw") && !strings.HasPrefix(name, "files/") {
			text = "\uFEFF\r\n" + strings.ReplaceAll(text, "\n", "\r\n")
		}
		folder, rest, _ := strings.Cut(name, "/")
		name = strings.TrimSuffix(strings.ToUpper(folder)+"/"+strings.Replace(rest, ".lgc", ".LGC", 1), "/")
		messy[name] = text
	}
	if got := messy.build(authoring.Options{}); len(got.Messages) > 0 || !maps.EqualFunc(got.Files, want.Files, bytes.Equal) {
		t.Errorf("the game differs; messages: %v", got.Messages)
	}
}

func TestSettingsSurviveTheBuild(t *testing.T) {
	for _, c := range []struct {
		settings string
		want     Settings
		files    string
	}{
		{"", defaultSettings(), "LOGDIR OBJECT PICDIR SNDDIR VIEWDIR VOL.0 WORDS.TOK"},
		{
			"version = 2.440\nkey = 'AGDS'\ncodepage = 866", Settings{Version: "2.440", Key: resource.KeyAGDS, CodePage: 866, ID: "AGI", MaxObject: 15},
			"LOGDIR OBJECT PICDIR SNDDIR VIEWDIR VOL.0 WORDS.TOK",
		},
		{
			"version = '2.272'\nkey = 'none'\ncodepage = 866\nmax_object = 40", Settings{Version: "2.272", Key: resource.KeyNone, CodePage: 866, ID: "AGI", MaxObject: 40},
			"AGIDATA.OVL LOGDIR OBJECT PICDIR SNDDIR VIEWDIR VOL.0 WORDS.TOK",
		},
		{
			"version = '3.002.149'\nid = 'kq'", Settings{Version: "3.002.149", Key: resource.KeySierra, CodePage: 437, ID: "KQ", MaxObject: 15},
			"KQDIR KQVOL.0 OBJECT WORDS.TOK",
		},
	} {
		build := texts{"phosphor.toml": plainManifest + "[agi]\n" + c.settings, "logics/0.lgc": `print("Hello"); return();`}.build(authoring.Options{})
		if got := SettingsOf(openFiles(t, build)); got != c.want {
			t.Errorf("%q gave %v, want %v", c.settings, got, c.want)
		}
		names := slices.Sorted(maps.Keys(build.Files))
		if strings.Join(names, " ") != c.files || slices.ContainsFunc(names, func(name string) bool { return !Toolchain().IsOutput(name) }) {
			t.Errorf("%q gave the files %v, want %s, all known as output", c.settings, names, c.files)
		}
		c.want.Title = `"Гроза" \ 'и'`
		if got, _, err := parseManifest("m", string(c.want.Manifest())); err != nil || got != c.want {
			t.Errorf("the manifest of %v gave %v, %v", c.want, got, err)
		}
	}
}

func TestBroughtOverlayIsKept(t *testing.T) {
	build := cellar().with(texts{"files/agidata.ovl": "Version 2.411"}).build(authoring.Options{})
	expectMessage(t, build, "warning: outside its project the game will run as version 2.411")
	if got := version.Of(openFiles(t, build)); got != "2.411" {
		t.Errorf("the files say %s", got)
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	for want, change := range map[string]texts{
		`phosphor.toml:4:1: unknown key "agi.verison"`:      {"phosphor.toml": plainManifest + "[agi]\nverison = 1"},
		`phosphor.toml:4:11: "2.9" is not an AGI version`:   {"phosphor.toml": plainManifest + "[agi]\nversion = '2.9'"},
		"phosphor.toml:4:12: the code page cannot be 850":   {"phosphor.toml": plainManifest + "[agi]\ncodepage = 850"},
		"phosphor.toml:4:7: the key cannot be":              {"phosphor.toml": plainManifest + "[agi]\nkey = 'x'"},
		"phosphor.toml:4:14: the highest screen object":     {"phosphor.toml": plainManifest + "[agi]\nmax_object = 256"},
		`phosphor.toml:4:6: the id "A B"`:                   {"phosphor.toml": plainManifest + "[agi]\nid = 'A B'"},
		"phosphor.toml:3:":                                  {"phosphor.toml": plainManifest + "title = Cellar"},
		"phosphor.toml: the project names no machine":       {"phosphor.toml": ""},
		"phosphor.toml:2:11: a project with logics needs":   {"phosphor.toml": "format = 1\nmachine = 'agl'"},
		"phosphor.toml: the project has format 2":           {"phosphor.toml": "format = 2\nmachine = 'agi'"},
		"logics/4.asm: logics/004-attic.lgc is logic 4 too": {"logics/4.asm": ""},
		"logics/004-attic.lgc is logic.attic too":           {"logics/6-attic.lgc": ""},
		"sounds/256.snd: there is no sound 256":             {"sounds/256.snd": ""},
		"logics/hall.lgc: warning: the file is left out":    {"logics/hall.lgc": ""},
		"sounds/1.raw: sound 1 has 65536 bytes":             {"sounds/1.raw": strings.Repeat("x", 1<<16)},
		"sounds/1.raw: the file is larger than the limit":   {"sounds/1.raw": strings.Repeat("x", maxFileSize+1)},
		"items.txt: files/OBJECT would replace":             {"files/object": ""},
		"VOL.1 is a name that the game's directory":         {"files/VOL.1": ""},
		"files/pal.100: another file has this name":         {"files/pal.100": ""},
		"the file is outside the project":                   {"logics/7.lgc": `#include "../../secret"`},
		"phosphor.lock:2: the file has a merge conflict":    {"phosphor.lock": "format 1\n<<<<<<< HEAD\n"},
		`phosphor.lock:1: expected "format 1"`:              {"phosphor.lock": "format 2\n"},
		"phosphor.lock:2: expected a line like":             {"phosphor.lock": "format 1\nglobal coins m3\n"},
		"phosphor.lock:3: coins has another number":         {"phosphor.lock": "format 1\nglobal coins v40\nglobal coins v41"},
	} {
		expectMessage(t, cellar().with(change).build(authoring.Options{}), want)
	}
}

func TestOtherFoldersAreNotRecognised(t *testing.T) {
	for _, folder := range []texts{
		{"notes.txt": ""},
		{"phosphor.toml": "format = 1\nmachine = 'basic'\n[basic]\ndialect = 'ak'"},
		{"src/logic0.txt": "return();"},
		builtGame(),
		builtGame().with(texts{"GAME.wag": "[General]\nGameID = GAME", "src/logic.000": "\x01\x00\x00"}),
	} {
		if _, err := Open(folder.source()); !errors.Is(err, console.ErrUnrecognized) {
			t.Errorf("%v gave %v", slices.Sorted(maps.Keys(folder)), err)
		}
	}
}

func TestKeepGoingBuildsTheRest(t *testing.T) {
	broken := cellar().with(texts{"logics/004-attic.lgc": "jump();", "pictures/009-vault.pic": "scribble"})
	if build := broken.build(authoring.Options{}); build.Game != nil || build.Files != nil || len(build.Messages) < 2 {
		t.Errorf("a failed build gave %v and the messages %v", build.Files, build.Messages)
	}
	game := openFiles(t, broken.build(authoring.Options{KeepGoing: true}))
	if logics := game.Numbers(resource.KindLogic); !slices.Equal(logics, []uint8{0, 3, 5}) || game.Numbers(resource.KindPicture) != nil {
		t.Errorf("the game has %v", game.IDs())
	}
}

func TestMachineKnowsTheProjectsNames(t *testing.T) {
	build := cellar().build(authoring.Options{})
	if build.Game == nil || build.Game.Title() != "The Cellar" {
		t.Fatal(build.Game, build.Messages)
	}
	machine, err := build.Game.Boot(console.Env{Disk: &console.Disk{}})
	if err != nil {
		t.Fatal(err)
	}
	for range 10 {
		if _, err := machine.Step(console.Input{}, &console.Output{}); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]console.Value{
		"coins": int64(7), "currentScore": int64(2), "v3": int64(2), "guard.x": int64(30), "ego.x": int64(0),
		"logic.attic": int64(4), "item.key": int64(255), "bottles": int64(9), "RIGHT": int64(3),
		"wine_cellar.turns": int64(1), "logic4.turns": int64(2), "turns": nil, "coins.x": nil, "attic.bottles": nil,
	} {
		var got console.Value
		if read, ok := machine.(console.Inspectable).Variable(name); ok {
			got = read()
		}
		if got != want {
			t.Errorf("%s is %v, want %v", name, got, want)
		}
	}
	if _, ok := machine.(console.Resumable); !ok {
		t.Error("the names hide the interpreter's other interfaces")
	}
}

func TestCheckFindsTrapsWithAndWithoutSources(t *testing.T) {
	project := texts{"phosphor.toml": plainManifest, "logics/0.lgc": "\nnew.room(9);\nreturn();", "logics/1.asm": "\n\ncall 8\nreturn", "logics/2.raw": "\x09"}
	build := project.build(authoring.Options{})
	if len(build.Messages) > 0 {
		t.Errorf("a plain build says %v", build.Messages)
	}
	linted := project.build(authoring.Options{Lint: true})
	expectMessage(t, linted, "logics/0.lgc:2:1: warning:")
	expectMessage(t, linted, "logics/1.asm:3:1: warning:")
	checked := authoring.Build{Messages: Toolchain().Check(build.Game)}
	expectMessage(t, checked, "decompiled/000.lgc:1:1: warning: there is no room 9")
	if !slices.ContainsFunc(checked.Messages, func(m diag.Message) bool { return m.Source == "new.room(9);" }) {
		t.Errorf("no warning shows its line: %v", checked.Messages)
	}
	expectMessage(t, texts{"phosphor.toml": plainManifest}.build(authoring.Options{Lint: true}), "there is no logic 0")
	expectMessage(t, checked, "the logic ends before its code starts")
}

func FuzzManifest(f *testing.F) {
	f.Add(string(defaultSettings().Manifest()))
	f.Add(plainManifest + "agi = { version = [], key = {}, id = 3 }")
	f.Fuzz(func(t *testing.T, text string) {
		if s, _, err := parseManifest("m", text); err == nil && (s.Rules() == nil || s.Page() == nil || resource.CheckID(s.ID) != nil) {
			t.Errorf("accepted %v", s)
		}
	})
}

func TestAssembledLogicGoesToItsVolume(t *testing.T) {
	game := cellar().with(texts{"logics/6.asm": "VOL EQU 2\nreturn"}).game(t)
	expectCode(t, game, 6, 0)
	if where, _ := game.Locate(resource.ID{Kind: resource.KindLogic, Number: 6}); where.Volume != 2 {
		t.Errorf("the logic is in volume %d", where.Volume)
	}
}
