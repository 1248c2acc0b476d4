package biplane

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/corpus"
	"phosphor/internal/host/conformance"
	"phosphor/internal/machine/biplane/scene"
	"phosphor/internal/machine/biplane/world"
)

func TestKeysHeldForSixFramesATickFlyTheOriginalsPath(t *testing.T) {
	const names = "x y angle speed fuel tick"
	fly(t, easyLevel, "mode=single").expect(names, "500 53 0 0 9000 0").
		hold('x', 24).expect(names, "516 53 0 4 8984 4").
		hold(',', 12).expect(names, "524 58 2 5 8974 6").
		wait(60).expect(names, "565 99 2 6 8916 16").
		hold('/', 12).expect(names, "578 102 0 7 8902 18").
		wait(72).expect(names, "672 102 0 8 8808 30")
}

func TestArrowsPadAndCapitalsAllFly(t *testing.T) {
	for name, throttle := range map[string]func(rig){
		"arrow":   func(r rig) { r.hold(console.KeyRight, 24) },
		"capital": func(r rig) { r.hold('X', 24) },
		"pad":     func(r rig) { r.step(console.Input{Pads: [2]console.Pad{console.PadRight}}, 24) },
	} {
		t.Run(name, func(t *testing.T) {
			r := fly(t, easyLevel, "mode=single")
			throttle(r)
			r.expect("x throttle", "516 4")
		})
	}
}

func TestTapShorterThanATickCountsOnce(t *testing.T) {
	for phase := range scene.FramesPerTick {
		fly(t, easyLevel, "mode=single").wait(phase).press('x').wait(30).expect("throttle", "1")
	}
}

func TestHeldFlipActsOnce(t *testing.T) {
	fly(t, easyLevel, "mode=single").cruise().hold('.', 12).expect("flipped", "1")
}

func TestSwappedStickActsOnlyWhileFlipped(t *testing.T) {
	fly(t, easyLevel, "mode=single", "stick=swapped").cruise().press('.').wait(4).hold(',', 6).expect("angle", "1")
}

func TestSmoothDrawingMovesInEveryFrame(t *testing.T) {
	for drawing, want := range map[string]int{"smooth": 12, "classic": 2} {
		r, changes := fly(t, easyLevel, "mode=single", "drawing="+drawing).cruise().wait(90), 0
		for range 12 {
			if before := r.draw(); !bytes.Equal(before.Pixels, r.wait(1).draw().Pixels) {
				changes++
			}
		}
		if changes != want {
			t.Errorf("%s: %d of 12 frames differ from the last, want %d", drawing, changes, want)
		}
	}
}

func TestGameAndOverOptions(t *testing.T) {
	fly(t, easyLevel, "mode=single", "over=900").wait(6).expect("x y state", "908 150 flying")
	fly(t, easyLevel, "mode=single", "game=3").hold('x', 6).expect("game speed", "3 7")
	for _, bad := range []string{"game=100", "game=-1", "game=two", "over=3000"} {
		if _, err := open(t, "").Boot(env(new(console.Disk), bad)); err == nil {
			t.Errorf("%s boots", bad)
		}
	}
}

func TestSound(t *testing.T) {
	edges := func(r rig) (count int) {
		out := console.Output{WantAudio: true}
		for range frameRate {
			if _, err := r.Step(console.Input{}, &out); err != nil {
				t.Fatal(err)
			}
		}
		for i, sample := range out.Samples[1:] {
			if sample > 0 && out.Samples[i] <= 0 {
				count++
			}
		}
		return count
	}
	for _, c := range []struct {
		what  string
		r     rig
		hertz int
	}{
		{"a parked engine", fly(t, easyLevel, "mode=single"), 1193280 / 53248},
		{"an engine at speed 8", fly(t, easyLevel, "mode=single").cruise(), 1193280 / (61440 - 4096*8)},
		{"the tune's c", fly(t, `sounds { title_tune: "c1/" }`), 1193280 / (1331000 / 523)},
		{"no sound", fly(t, easyLevel, "mode=single").press('s'), 0},
	} {
		if got := edges(c.r); got < c.hertz-1 || got > c.hertz+1 {
			t.Errorf("%s is at %d Hz, want %d", c.what, got, c.hertz)
		}
	}
}

func TestNetworkGameNeverPausesAndShowsEachSeatItsOwn(t *testing.T) {
	disk := new(console.Disk)
	boot(t, open(t, easyLevel), disk).press('o', console.KeyRight)
	r := boot(t, open(t, easyLevel), disk, "mode=network").expect("game lives", "0 10")
	r.hold('x', 24).press(console.KeyEscape).expect("x page", "516 flight")
	r.step(console.Input{Pads: [2]console.Pad{1: console.PadRight}}, 24)
	state, view := console.Save(nil, 1, r.State), r.draw()
	r.Sit(1)
	r.expect("x targets", "1484 0")
	if !bytes.Equal(state, console.Save(nil, 1, r.State)) || bytes.Equal(view.Pixels, r.draw().Pixels) {
		t.Error("a seat must change the picture, and not the state")
	}
}

func TestNetworkGameNeedsASecondPlane(t *testing.T) {
	alone := strings.Replace(easyLevel, "orient: 1 faction: PLAYER2", "faction: PLAYER3", 1)
	if _, err := open(t, alone).Boot(env(new(console.Disk), "mode=network")); err == nil {
		t.Error("it boots")
	}
	fly(t, alone).press('w').expectText("no PLAYER2 plane")
}

func TestRebuiltMissionIsFlownAgainInTheSameMode(t *testing.T) {
	if mark := fly(t, "").Bookmark(); mark != nil {
		t.Error("the title has a bookmark")
	}
	r := fly(t, easyLevel)
	if err := r.Resume(fly(t, "").press('s').Bookmark()); err != nil {
		t.Fatal(err)
	}
	r.expect("page mode x", "flight single 500")
}

func TestCoastingEndsAsSteppingDoes(t *testing.T) {
	for _, options := range [][]string{nil, {"mode=computer"}, {"mode=network"}} {
		stepped, coasted, random, skipped := fly(t, "", options...), fly(t, "", options...), console.Random(1), 0
		for range 500 {
			in := console.Input{Pads: [2]console.Pad{console.Pad(random.Below(2)) * console.PadRight}}
			frames := coasted.step(in, 1).Coast(random.Below(40))
			stepped.step(in, 1).wait(frames)
			skipped += frames
		}
		if !bytes.Equal(console.Save(nil, 1, stepped.State), console.Save(nil, 1, coasted.State)) || (skipped > 0) != (options != nil) {
			t.Errorf("%v: the states differ after %d frames were skipped", options, skipped)
		}
	}
}

func TestCarriedGameIsTheSame(t *testing.T) {
	game := open(t, easyLevel)
	game.title = `A "quoted" title`
	files, _, err := game.Carry()
	if err != nil {
		t.Fatal(err)
	}
	carried, err := System().Open(console.Source{FS: authoring.Files(files).FS()})
	if err != nil {
		t.Fatal(err)
	}
	want, _ := game.Digest()
	if got, _ := carried.Digest(); got != want || carried.Title() != game.title {
		t.Errorf("got %q with digest %s", carried.Title(), got)
	}
}

// restless gives pads that change a few times a second, and fly for a while before they crash.
func restless(random *console.Random, pads [2]console.Pad) [2]console.Pad {
	for i := range pads {
		if bits := random.Uint64(); random.Below(12) == 0 {
			pads[i] = console.Pad(bits&(bits>>32))&^menuButton | console.PadRight
		}
	}
	return pads
}

func TestConformance(t *testing.T) {
	game := open(t, "")
	conformance.Check(t, game, env(nil), conformance.RandomInput(1, 900))
	for i, mode := range world.ModeNames() {
		random, inputs := console.Random(i), make([]console.Input, 700)
		for frame := range inputs[1:] {
			inputs[frame+1].Pads = restless(&random, inputs[frame].Pads)
		}
		conformance.Check(t, game, env(nil, "mode="+mode, "game=2", "missiles=on", "splats=on"), inputs)
	}
}

func TestAnHourOfRandomInputInEachMode(t *testing.T) {
	const hour = 60 * 60 * frameRate
	game := open(t, "")
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	for i, mode := range world.ModeNames() {
		r := boot(t, game, new(console.Disk), "mode="+mode, "game=2", "missiles=on", "splats=on")
		random, early := console.Random(i), int64(0)
		var in console.Input
		var screen console.Screen
		for frame := range hour {
			in.Pads = restless(&random, in.Pads)
			if r.step(in, 1); frame%97 == 0 {
				r.Draw(&screen)
			}
			if frame == hour/10 {
				early = heap()
			}
		}
		// The ten high scores may fill in that time.
		if growth := heap() - early; growth > 64<<10 {
			t.Errorf("%s: the heap grew by %d bytes", mode, growth)
		}
		runtime.KeepAlive(r)
	}
}

// A state may be damaged on the disk. It must then fail to load, or else run.
func FuzzState(f *testing.F) {
	game := open(f, "")
	f.Add(console.Save(nil, 1, boot(f, game, new(console.Disk)).wait(340).State))
	f.Add(console.Save(nil, 1, boot(f, game, new(console.Disk), "mode=network").cruise().State))
	f.Fuzz(func(t *testing.T, state []byte) {
		if r := boot(t, game, new(console.Disk)); console.Load(state, 1, r.State) == nil {
			r.press('b', console.KeyEnter).wait(12).draw()
		}
	})
}

func TestCorpusMissionsLoadAsTheOriginalLoadsThem(t *testing.T) {
	// Columns, planes, targets, balloons, oxen, targets to destroy, and the player's x and y.
	builtIn := [8]int{3000, 4, 20, 0, 2, 17, 1200, 43}
	known := map[string][8]int{
		"empty.sop":       {528, 1, 0, 0, 0, 0, 50, 77},
		"empty_owner.sop": {528, 1, 0, 0, 0, 0, 50, 77},
		"new_targets.sop": {2000, 2, 22, 4, 2, 13, 734, 77},
		"triplane.sop":    builtIn, "doghouse.sop": builtIn, "bogey.sop": builtIn,
	}
	for _, path := range corpus.Glob(t, "biplane/*.sop") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			r := fly(t, string(text), "mode=computer")
			w, kinds := r.world, map[world.Kind]int{}
			for _, o := range w.Fixtures {
				kinds[o.Kind]++
			}
			for _, o := range w.Floaters {
				kinds[o.Kind]++
			}
			at := w.Planes[0].Pixel()
			got := [8]int{len(w.Ground), len(w.Planes), kinds[world.Target], kinds[world.Balloon], kinds[world.Ox], w.TargetsLeft(world.One), at.X, at.Y}
			if want, ok := known[filepath.Base(path)]; ok && got != want {
				t.Errorf("got %v, want %v", got, want)
			}
			plain := open(t, "")
			if m := r.game.Mission; m.Fingerprint() == plain.fingerprint() && slices.Equal(m.Tune, plain.Mission.Tune) && m.Title == nil {
				t.Error("nothing of the file was taken")
			}
			r.cruise().wait(600).draw()
		})
	}
}

// BenchmarkTick is six frames with an idle player.
func BenchmarkTick(b *testing.B) {
	for _, mode := range []string{"single", "computer"} {
		b.Run(mode, func(b *testing.B) {
			for r := fly(b, "", "mode="+mode); b.Loop(); {
				r.wait(scene.FramesPerTick)
			}
		})
	}
}

// BenchmarkDraw is a tick and one picture of it.
func BenchmarkDraw(b *testing.B) {
	var screen console.Screen
	for _, ground := range []string{"line", "solid"} {
		b.Run(ground, func(b *testing.B) {
			for r := fly(b, "", "mode=computer", "ground="+ground); b.Loop(); {
				r.wait(scene.FramesPerTick).Draw(&screen)
			}
		})
	}
}
