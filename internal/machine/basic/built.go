package basic

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"

	"slices"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/machine/basic/artwork"
	"phosphor/internal/machine/basic/syntax"
	"phosphor/internal/machine/basic/vm"
)

// A built game is a flat folder: the listing in one file, and each image in one
// whose name is a prefix and the image's path in hex.
const (
	listingFile   = "basic.json"
	listingFormat = 1
	imagePrefix   = "image-"
	// maxListingSize allows for JSON, in which a character may take six bytes.
	maxListingSize = 7 * syntax.MaxSize
)

type builtListing struct {
	Format int `json:"format"`
	Listing
}

// IsBuilt reports whether a built game could have a file of this name.
func IsBuilt(name string) bool {
	name = strings.ToLower(name)
	return name == listingFile || strings.HasPrefix(name, imagePrefix)
}

// Files gives the game as it is handed out.
func (g *Game) Files() (authoring.Files, error) { return g.files(g.images) }

func (g *Game) files(collect collector) (authoring.Files, error) {
	images, err := collect()
	if err != nil {
		return nil, err
	}
	listing, _ := json.Marshal(builtListing{listingFormat, g.listing}) // it holds only strings and numbers
	files := authoring.Files{listingFile: listing}
	for path, data := range images {
		files[imagePrefix+hex.EncodeToString([]byte(path))] = data
	}
	return files, nil
}

// Carry refuses a program that could not start.
func (g *Game) Carry() (files map[string][]byte, defaults map[string]string, err error) {
	if program := g.Program(); program.Refusal != nil {
		return nil, nil, program.Message(program.Refusal)
	}
	files, err = g.Files()
	return files, nil, err
}

// Digest covers the listing and the plainly named images. Recordings store it, so that set must not grow.
func (g *Game) Digest() (string, error) {
	files, err := g.files(g.plainImages)
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(hash, "%s %d\n%s", name, len(files[name]), files[name])
	}
	return hex.EncodeToString(hash.Sum(nil)), nil
}

func openBuilt(source console.Source) (console.Game, error) {
	if source.File != "" {
		return nil, console.ErrUnrecognized
	}
	file, err := source.FS.Open(listingFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, console.ErrUnrecognized
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	var built builtListing
	switch err := json.NewDecoder(io.LimitReader(file, maxListingSize)).Decode(&built); {
	case err != nil || built.Format < 1:
		return nil, console.ErrUnrecognized
	case built.Format > listingFormat:
		return nil, diag.Errorf(diag.Place{File: listingFile}, "the game has format %d, which needs a newer Phosphor", built.Format)
	case built.Dialect > syntax.C128 || built.Budget < 0 || built.Budget > vm.MaxBudget || len(built.Text) > syntax.MaxSize:
		return nil, diag.Errorf(diag.Place{File: listingFile}, "the file is damaged")
	}
	images, err := readImages(source.FS)
	return NewGame(source.Name, built.Listing, artwork.Folders{images.FS()}), err
}

func readImages(folder fs.FS) (authoring.Files, error) {
	names, err := fs.Glob(folder, imagePrefix+"*")
	images := authoring.Files{}
	size := 0
	for _, name := range names {
		path, notHex := hex.DecodeString(name[len(imagePrefix):])
		if notHex != nil {
			continue
		}
		data, err := artwork.ReadFile(folder, name)
		if images[string(path)], size = data, size+len(data); err != nil || size > artwork.MaxTotalSize {
			return nil, diag.Errorf(diag.Place{File: name}, "%v", cmp.Or(err, artwork.ErrTooMany))
		}
	}
	return images, err
}
