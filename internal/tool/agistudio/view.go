package agistudio

import (
	"phosphor/internal/host/studio"
	"phosphor/internal/machine/agi/notation"
	"phosphor/internal/machine/agi/project"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/textfile"
	"phosphor/internal/tool/agistudio/viewedit"
	"phosphor/internal/tool/kit"
)

// maxRoomText is far more than the text of the largest picture.
const maxRoomText = 8 << 20

func (f mediaFile) view(settings project.Settings) viewedit.File {
	return viewedit.File{Name: f.Path, Text: f.Text, Page: settings.Page()}
}

func viewEndpoints() studio.Endpoints {
	return studio.Endpoints{
		"view/read": withSettings(func(s project.Settings, in mediaFile) (*viewedit.Model, error) {
			return viewedit.Open(in.view(s))
		}),
		"view/edit": withSettings(func(s project.Settings, in mediaEdit[viewedit.Edit]) (mediaEdited[viewedit.Model], error) {
			text, model, err := viewedit.Apply(in.view(s), in.Edit)
			return mediaEdited[viewedit.Model]{text, model}, err
		}),
		"view/sheet": withSettings(func(s project.Settings, in mediaFile) (studio.Binary, error) {
			return viewedit.Sheet(in.view(s))
		}),
		"view/fromSheet": withSettings(func(s project.Settings, in struct {
			Path string
			PNG  []byte
		}) (string, error) {
			return viewedit.FromSheet(in.Path, in.PNG, s.Page())
		}),
		"view/room": studio.JSON(roomBackdrop),
		"view/new":  studio.JSON(func(*studio.Project, struct{}) (string, error) { return viewedit.Blank, nil }),
	}
}

// roomBackdrop draws a saved picture as a PNG.
func roomBackdrop(p *studio.Project, in mediaFile) (studio.Binary, error) {
	plan, err := planOf(p)
	if err != nil {
		return nil, err
	}
	file, err := p.FS.Open(in.Path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := textfile.Read(in.Path, file, maxRoomText)
	if err != nil {
		return nil, err
	}
	room := kit.Resource{ID: resource.ID{Kind: resource.KindPicture}, Context: kit.Context{Settings: plan.Settings}, Origin: in.Path}
	if room.Data, err = notation.ParsePicture(in.Path, text); err != nil {
		return nil, err
	}
	return room.PNG(kit.ImageOptions{})
}
