package world

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/console"
	"phosphor/internal/machine/biplane/mission"
	"phosphor/internal/machine/biplane/symbol"
	"phosphor/internal/property"
)

// anyMission is crowded and rough, with things at its very edges and pictures of odd sizes.
func anyMission(t *rapid.T) *mission.Mission {
	number := func(most int) int { return rapid.IntRange(0, most).Draw(t, "number") }
	width := mission.MinColumns + number(300)
	var text strings.Builder
	fmt.Fprintf(&text, "level { object { type: PLANE faction: PLAYER1 x: %d } object { type: PLANE faction: PLAYER2 x: %d territory_r: 999 }", number(width-1), width-1)
	for range number(12) {
		kind := mission.Type(number(int(mission.Nothing) - 1))
		fmt.Fprintf(&text, "object { type: %v x: %d orient: %d faction: %v transform: %d territory_l: %d territory_r: %d }",
			kind, number(width-1), number(max(len(kind.Orients())-1, 0)), mission.Faction(number(8)), number(7), number(width)-50, number(2*width))
	}
	text.WriteString("ground {")
	for x := 0; x < width; x += 40 {
		text.WriteString(strings.Repeat(fmt.Sprintf("_: %d ", mission.MinHeight+number(mission.MaxHeight-mission.MinHeight)), min(40, width-x)))
	}
	text.WriteString("} } symbols {")
	for range number(4) {
		entry := rapid.SampledFrom(symbol.Entries()).Draw(t, "symbol")
		fmt.Fprintf(&text, `%s { %d: "%s" }`, entry.Name, number(entry.Frames-1), strings.Repeat(strings.Repeat("* ", number(70))+`\n`, number(70)))
	}
	m, messages := mission.Parse("any.sop", text.String()+"}")
	if m == nil {
		t.Fatal(messages)
	}
	return m
}

func anyRules(t *rapid.T) Rules {
	return Rules{
		Mode: Mode(rapid.IntRange(0, int(Network)).Draw(t, "mode")), FirstGame: rapid.SampledFrom([]int{0, 1, 3, 12, LastGame}).Draw(t, "game"),
		Wounds: rapid.Bool().Draw(t, "wounds"), Missiles: true, Demo: rapid.Bool().Draw(t, "demo"), Seed: rapid.Uint64().Draw(t, "seed"),
	}
}

func anyKeys(random *console.Random) [2]Keys {
	bits := random.Uint64()
	bits &= bits >> 32 // a key is down one time in four
	return [2]Keys{Keys(bits) & AllKeys, Keys(bits>>16) & AllKeys}
}

func TestAnyWorldGoesOnAlikeAfterALoad(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		m, rules := anyMission(t), anyRules(t)
		w, loaded, random := New(m, rules), New(m, Rules{}), console.Random(rules.Seed)
		for range 10 {
			if err := console.Load(console.Save(nil, 1, w.State), 1, loaded.State); err != nil {
				t.Fatal(err)
			}
			for range 25 {
				keys := anyKeys(&random)
				w.Advance(keys[0], keys[1])
				loaded.Advance(keys[0], keys[1])
			}
			if !bytes.Equal(console.Save(nil, 1, w.State), console.Save(nil, 1, loaded.State)) {
				t.Fatalf("they differ at tick %d", w.Tick)
			}
		}
	})
}

func TestCoarseMapsNeverMissAContact(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		anywhere := func(near Point, reach int) Point {
			return near.Plus(Point{rapid.IntRange(-reach, reach).Draw(t, "x"), rapid.IntRange(-reach, reach).Draw(t, "y")})
		}
		largest := rapid.IntRange(1, symbol.MaxWidth).Draw(t, "largest")
		shape, square := newOutline(largest), &symbol.Sprite{Width: largest, Height: largest}
		first := Object{At: anywhere(Point{}, 9000*Unit)}
		first.At.Y = abs(first.At.Y)
		cast, b := shape.cast(&first), first.box(square)
		var roofs skyline
		roofs.raise(b, largest)
		for _, way := range []Point{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}, {0, 0}} {
			second := Object{At: anywhere(first.At.Plus(way.Times(largest-1).units()), Unit)}
			if second.box(square).meets(b) && (!cast.covers(&second) || !roofs.covers(&second) || !shape.isNear(&first, &second)) {
				t.Fatalf("%v meets %v unseen", second.box(square), b)
			}
		}
	})
}
