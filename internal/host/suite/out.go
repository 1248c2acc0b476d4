package suite

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/capture"
)

// outFolder takes the files of a run, away from the game's sources.
type outFolder struct{ path string }

// write stores a file under a name with forward slashes, and gives its path.
func (o *outFolder) write(name string, data []byte) (path string, err error) {
	if o.path == "" {
		if o.path, err = os.MkdirTemp("", "phosphor-test-"); err != nil {
			return "", err
		}
	}
	path = filepath.Join(o.path, filepath.FromSlash(name))
	return path, atomicfile.WriteWithFolders(atomicfile.Anywhere, path, data)
}

// evidence is a picture of a failure.
type evidence struct{ what, path string }

func (o *outFolder) keepEvidence(r *result) error {
	keep := func(what string, picture image.Image) error {
		data, err := encodePNG(picture)
		if err != nil {
			return err
		}
		path, err := o.write(r.name+"."+what+".png", data)
		if err == nil {
			r.evidence = append(r.evidence, evidence{what, path})
		}
		return err
	}
	if r.screen == nil {
		return nil
	}
	if err := keep("screenshot", r.screen); err != nil || r.missed == nil {
		return err
	}
	return keep("difference", capture.Difference(r.missed, r.screen))
}

func encodePNG(picture image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}
