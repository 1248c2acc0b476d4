package agistudio

import (
	"phosphor/internal/host/studio"
	"phosphor/internal/machine/agi/project"
)

// mediaFile is an open view or sound, with its unsaved text.
type mediaFile struct {
	Path string `json:"path"`
	Text string `json:"text"`
}

// mediaEdit is a request to change one.
type mediaEdit[Edit any] struct {
	mediaFile
	Edit Edit `json:"edit"`
}

type mediaEdited[Model any] struct {
	Text  string `json:"text"`
	Model *Model `json:"model"`
}

// withSettings makes an endpoint that needs the project's code page or version.
func withSettings[Request, Reply any](answer func(project.Settings, Request) (Reply, error)) studio.Endpoint {
	return studio.JSON(func(p *studio.Project, in Request) (reply Reply, err error) {
		plan, err := planOf(p)
		if err != nil {
			return reply, err
		}
		return answer(plan.Settings, in)
	})
}

func planOf(p *studio.Project) (*project.Plan, error) {
	opened, err := project.OpenOrGame(p.Source().Source)
	if err != nil {
		return nil, err
	}
	return opened.Plan(), nil
}
