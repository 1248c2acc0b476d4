package agistudio

import (
	"fmt"

	"phosphor/internal/host/studio"
	"phosphor/internal/machine/agi"
	"phosphor/internal/machine/agi/display"
	"phosphor/internal/machine/agi/notation"
	"phosphor/internal/machine/agi/picture"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/machine/agi/stage"
	"phosphor/internal/machine/agi/view"
	"phosphor/internal/tool/agistudio/pictureedit"
)

func pictureEndpoints() studio.Endpoints {
	return studio.Endpoints{
		"picture/setup":  studio.JSON(setUpPicture),
		"picture/figure": studio.JSON(readFigure),
		"picture/scene":  studio.JSON(pictureScene),
		"picture/import": studio.JSON(importPicture),
	}
}

// pictureSetup is what stays the same from stroke to stroke.
type pictureSetup struct {
	Width    int           `json:"width"`
	Height   int           `json:"height"`
	Style    picture.Style `json:"style"`
	Palette  [][3]uint8    `json:"palette"`
	Colours  []string      `json:"colours"`
	Controls []string      `json:"controls"`
	MaxPen   int           `json:"maxPen"`
	// Bands has the priority of each row.
	Bands [picture.Height]uint8 `json:"bands"`
	// Views are the paths of those that can stand in for the hero.
	Views []string `json:"views"`
}

func setUpPicture(p *studio.Project, _ struct{}) (pictureSetup, error) {
	setup := pictureSetup{
		Width: picture.Width, Height: picture.Height, MaxPen: picture.PenSize,
		Colours: notation.ColourNames(), Controls: notation.ControlNames(), Bands: stage.Bands(), Views: []string{},
	}
	for _, c := range display.VGAPalette()[:len(setup.Colours)] {
		setup.Palette = append(setup.Palette, [3]uint8{c.R, c.G, c.B})
	}
	// A broken manifest is among the project's problems already, and need not stop the drawing.
	if plan, err := planOf(p); err == nil {
		setup.Style = plan.Rules().Pens
		for _, source := range plan.Sources {
			if source.ID.Kind == resource.KindView {
				setup.Views = append(setup.Views, source.Path)
			}
		}
	}
	return setup, nil
}

// figure is a built view, which the page hands back unread.
type figure struct {
	Data  []byte     `json:"data"`
	Style view.Style `json:"style"`
}

func readFigure(p *studio.Project, in struct{ Path string }) (figure, error) {
	plan, err := planOf(p)
	if err != nil {
		return figure{}, err
	}
	game, built := p.Build().Game.(*agi.Game)
	for _, source := range plan.Sources {
		if built && source.Path == in.Path && source.ID.Kind == resource.KindView {
			data, err := game.Clear(source.ID)
			return figure{data, plan.Rules().Mirrors}, err
		}
	}
	return figure{}, fmt.Errorf("the last build has no view %q", in.Path)
}

// sceneRequest asks what a picture looks like, perhaps after one operation.
type sceneRequest struct {
	Text   string
	Style  picture.Style
	Cursor int
	// Whole draws the lines after the cursor too.
	Whole bool
	pictureedit.Operation
	Hero *struct {
		Figure     figure
		From, Goal pictureedit.Point
		Horizon    int
	}
}

type sceneReply struct {
	// Text is there if it has changed.
	Text *string `json:"text,omitempty"`
	pictureedit.Model
	Problems []studio.Problem  `json:"problems"`
	Hero     *pictureedit.Hero `json:"hero,omitempty"`
}

func pictureScene(_ *studio.Project, in sceneRequest) (reply sceneReply, err error) {
	source := pictureedit.Read("", in.Text, in.Style)
	change, err := source.Apply(in.Cursor, in.Whole, in.Operation)
	if err != nil {
		return reply, err
	}
	if change.Text != in.Text {
		source, reply.Text = pictureedit.Read("", change.Text, in.Style), &change.Text
	}
	shown := change.Cursor
	if in.Whole {
		shown = source.Len()
	}
	planes := source.Planes(shown)
	reply.Model, reply.Problems = source.Model(change.Cursor, planes), studio.Problems(source.Problems())
	if in.Hero == nil {
		return reply, nil
	}
	standIn, err := view.Parse(in.Hero.Figure.Data, in.Hero.Figure.Style)
	if err != nil {
		return reply, err
	}
	hero, err := pictureedit.Rehearse(planes, standIn, in.Hero.From, in.Hero.Goal, in.Hero.Horizon)
	reply.Hero = &hero
	return reply, err
}

func importPicture(_ *studio.Project, in struct {
	Name string
	PNG  []byte
}) (string, error) {
	return pictureedit.Import(in.Name, in.PNG)
}
