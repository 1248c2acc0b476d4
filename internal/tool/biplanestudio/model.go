package biplanestudio

import (
	"fmt"
	"iter"
	"slices"

	"phosphor/internal/diag"
	"phosphor/internal/machine/biplane/mission"
	"phosphor/internal/machine/biplane/scene"
	"phosphor/internal/machine/biplane/symbol"
	"phosphor/internal/machine/biplane/world"
	"phosphor/internal/textfile"
)

// model is a level as the game would set it out. Its shapes are SVG paths, in pixels from the top left.
type model struct {
	Width   int      `json:"width"`
	Height  int      `json:"height"`
	Ground  string   `json:"ground"`
	Objects []object `json:"objects"`
	// Stock is what can be placed.
	Stock    []stock   `json:"stock"`
	Pictures []picture `json:"pictures"`
	// Targets is how many a lone player must destroy.
	Targets  int  `json:"targets"`
	Linkable bool `json:"linkable"`

	Factions   []string `json:"factions"`
	Transforms []string `json:"transforms"`
	MinWidth   int      `json:"minWidth"`
	MaxWidth   int      `json:"maxWidth"`

	sprites []*symbol.Sprite
}

type object struct {
	// Index counts the file's objects, some of which may make nothing.
	Index int `json:"index"`
	stock
	X         int      `json:"x"`
	Top       int      `json:"top"`
	Left      int      `json:"left"`
	Right     int      `json:"right"`
	Faction   int      `json:"faction"`
	Transform int      `json:"transform"`
	Orients   []string `json:"orients"`
	Enemy     bool     `json:"enemy"`
	// These say which of its properties have any effect.
	Roams    bool `json:"roams"`
	Turns    bool `json:"turns"`
	HasOwner bool `json:"hasOwner"`
}

type stock struct {
	Type    string `json:"type"`
	Orient  int    `json:"orient"`
	Title   string `json:"title"`
	Picture int    `json:"picture"`
}

type picture struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Inks has a path each for cyan, magenta and white.
	Inks [3]string `json:"inks"`
}

func parse(path, text string) (*mission.Mission, error) {
	if err := textfile.CheckSize(path, len(text), mission.MaxSize); err != nil {
		return nil, err
	}
	m, messages := mission.Parse(path, text)
	if m == nil {
		return nil, slices.DeleteFunc(messages, func(m diag.Message) bool { return m.Severity == diag.Warning })
	}
	return m, nil
}

func read(path, text string) (*model, error) {
	m, err := parse(path, text)
	if err != nil {
		return nil, err
	}
	ground := world.Levelled(m)
	view := &model{
		Width: len(ground), Height: scene.Height, Ground: outline(ground),
		Targets: world.New(m, world.Rules{}).TargetsLeft(world.One), Linkable: m.FirstPlane(2) >= 0,
		Factions: mission.Factions(), Transforms: mission.Transforms(), MinWidth: mission.MinColumns, MaxWidth: mission.MaxColumns,
	}
	for i, o := range m.Objects {
		if o.Type == mission.Nothing {
			continue
		}
		at, sprite := world.Stance(&m.Symbols, ground, o)
		isPlayer := i == m.FirstPlane(1)
		view.Objects = append(view.Objects, object{
			Index: i, stock: view.stockOf(o, sprite), X: at.X, Top: rowOf(at.Y), Left: o.Left, Right: o.Right,
			Faction: int(o.Faction), Transform: int(o.Transform), Orients: append([]string{}, o.Type.Orients()...),
			Enemy: hasOwner(o.Type) && !isPlayer && (o.Flies() || world.SideOf(o.Faction, world.Computer) == world.Two),
			Roams: roams(o.Type) && !isPlayer, Turns: !roams(o.Type), HasOwner: hasOwner(o.Type),
		})
	}
	for kind := range mission.Nothing {
		for orient := range max(len(kind.Orients()), 1) {
			o := mission.Object{Type: kind, Orient: orient}
			_, sprite := world.Stance(&m.Symbols, ground, o)
			view.Stock = append(view.Stock, view.stockOf(o, sprite))
		}
	}
	return view, nil
}

func roams(t mission.Type) bool { return t == mission.Plane || t == mission.Flock }

func hasOwner(t mission.Type) bool {
	return t == mission.Plane || t == mission.Target || t == mission.Balloon
}

// rowOf turns a height into a row from the top, and back.
func rowOf(height int) int { return scene.Height - 1 - height }

func (m *model) stockOf(o mission.Object, sprite *symbol.Sprite) stock {
	title := [...]string{
		mission.Plane: "plane, ", mission.Ox: "ox", mission.Flock: "flock", mission.Balloon: "balloon, ", mission.PowerUp: "power-up: ",
	}[o.Type]
	if orients := o.Type.Orients(); len(orients) > 0 {
		title += orients[o.Orient]
	}
	at := slices.Index(m.sprites, sprite)
	if at < 0 {
		at, m.sprites, m.Pictures = len(m.sprites), append(m.sprites, sprite), append(m.Pictures, trace(sprite))
	}
	return stock{o.Type.String(), o.Orient, title, at}
}

func trace(sprite *symbol.Sprite) picture {
	var inks [3][]byte
	for y := range sprite.Height {
		for x, run := range runs(sprite.Pixels[y*sprite.Width:][:sprite.Width]) {
			if colour := run[0]; colour != symbol.Black {
				inks[colour-symbol.Cyan] = fmt.Appendf(inks[colour-symbol.Cyan], "M%d %dh%dv1H%dz", x, y, len(run), x)
			}
		}
	}
	return picture{sprite.Width, sprite.Height, [3]string{string(inks[0]), string(inks[1]), string(inks[2])}}
}

func outline(ground []uint8) string {
	path := fmt.Appendf(nil, "M0 %d", scene.Height)
	for _, run := range runs(ground) {
		path = fmt.Appendf(path, "V%dh%d", rowOf(int(run[0])), len(run))
	}
	return string(fmt.Appendf(path, "V%d", scene.Height))
}

// runs gives each stretch of equal values, and where it starts.
func runs(values []uint8) iter.Seq2[int, []uint8] {
	return func(yield func(int, []uint8) bool) {
		for start, end := 0, 0; start < len(values); start = end {
			for end < len(values) && values[end] == values[start] {
				end++
			}
			if !yield(start, values[start:end]) {
				return
			}
		}
	}
}
