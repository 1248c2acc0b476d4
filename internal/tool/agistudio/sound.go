package agistudio

import (
	"bytes"
	"encoding/binary"

	"phosphor/internal/host/studio"
	"phosphor/internal/machine/agi/notation"
	"phosphor/internal/machine/agi/project"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/machine/agi/sound"
	"phosphor/internal/tool/agistudio/soundedit"
	"phosphor/internal/tool/kit"
)

func (f mediaFile) sound() soundedit.File { return soundedit.File{Name: f.Path, Text: f.Text} }

type passageRequest struct {
	mediaFile
	Passage soundedit.Passage `json:"passage"`
}

type midiRequest struct {
	mediaFile
	MIDI []byte `json:"midi"`
}

type midiImported struct {
	Text       string `json:"text"`
	Dropped    int    `json:"dropped"`
	Shortened  int    `json:"shortened"`
	Transposed int    `json:"transposed"`
}

func soundEndpoints() studio.Endpoints {
	return studio.Endpoints{
		"sound/read": studio.JSON(func(_ *studio.Project, in mediaFile) (*soundedit.Model, error) {
			return soundedit.Open(in.sound())
		}),
		"sound/edit": studio.JSON(func(_ *studio.Project, in mediaEdit[soundedit.Edit]) (mediaEdited[soundedit.Model], error) {
			text, model, err := soundedit.Apply(in.sound(), in.Edit)
			return mediaEdited[soundedit.Model]{text, model}, err
		}),
		"sound/render": withSettings(func(s project.Settings, in passageRequest) (studio.Binary, error) {
			return rawSamples(soundedit.Render(in.sound(), in.Passage, s.Rules().Envelope))
		}),
		"sound/audition": withSettings(func(s project.Settings, note soundedit.Note) (studio.Binary, error) {
			return rawSamples(soundedit.Audition(note, s.Rules().Envelope))
		}),
		"sound/import": studio.JSON(func(_ *studio.Project, in midiRequest) (midiImported, error) {
			text, losses, err := soundedit.ImportMIDI(in.sound(), in.MIDI)
			return midiImported{text, losses.Dropped, losses.Shortened, losses.Transposed}, err
		}),
		"sound/mid": studio.JSON(func(_ *studio.Project, in mediaFile) (studio.Binary, error) {
			return soundedit.MIDI(in.sound())
		}),
		"sound/wav": withSettings(soundAsWAV),
		"sound/new": studio.JSON(func(*studio.Project, struct{}) (string, error) { return soundedit.Blank, nil }),
	}
}

func rawSamples(samples []int16, err error) (studio.Binary, error) {
	if err != nil {
		return nil, err
	}
	return binary.Append(nil, binary.LittleEndian, samples)
}

// soundAsWAV gives the file that "phosphor agi wav" writes.
func soundAsWAV(settings project.Settings, in mediaFile) (studio.Binary, error) {
	data, err := notation.ParseSound(in.Path, in.Text)
	if err != nil {
		return nil, err
	}
	tune := kit.Resource{ID: resource.ID{Kind: resource.KindSound}, Context: kit.Context{Settings: settings}, Origin: in.Path, Data: data}
	var file bytes.Buffer
	err = tune.WriteWAV(&file, sound.Tandy)
	return file.Bytes(), err
}
