// Package kit is the small tools of "phosphor agi": they take one resource out of
// a built game or put one in, list and make its words and items, and turn
// resources into pictures and music that other programs open.
package kit

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"phosphor/internal/diag"
	"phosphor/internal/host/userfile"
	"phosphor/internal/machine/agi/project"
	"phosphor/internal/machine/agi/resource"
	"phosphor/internal/machine/agi/version"
	"phosphor/internal/textfile"
)

// maxFileSize is several times the text of the largest resource.
const maxFileSize = 16 << 20

// Resource is one logic, picture, view or sound, with what it takes to read it.
type Resource struct {
	resource.ID
	// Data is unpacked, and a logic's text is in the clear.
	Data []byte
	Context
	// Origin names the game or the file, for messages.
	Origin string
}

// Context is the game that a resource belongs to.
type Context struct {
	project.Settings
	// Game is nil for a file on its own.
	Game *resource.Game
}

// In is the context of a game's resources.
func In(game *resource.Game) Context { return Context{project.SettingsOf(game), game} }

// Alone is the context of a file that belongs to no game. Code page 0 means the usual one.
func Alone(codePage int) Context {
	const usualCodePage, usualMaxObject = 437, 15
	return Context{Settings: project.Settings{
		Version: version.Usual(2), Key: resource.KeySierra, CodePage: cmp.Or(codePage, usualCodePage), MaxObject: usualMaxObject,
	}}
}

// Get takes a resource out of a game; origin is the user's name for the game.
func Get(game *resource.Game, origin string, id resource.ID) (Resource, error) {
	data, err := game.Clear(id)
	if err != nil {
		return Resource{}, inGame(origin, err)
	}
	return Resource{ID: id, Data: data, Context: In(game), Origin: origin}, nil
}

// inGame gives an error about a game, or one of its files, the user's path.
func inGame(origin string, err error) error {
	if err == nil {
		return nil
	}
	message, ok := errors.AsType[diag.Message](err)
	if !ok {
		message.Text = err.Error()
	}
	message.File = filepath.Join(origin, message.File)
	return message
}

// fault places an error in a resource's content.
func (r Resource) fault(err error) error {
	switch {
	case err == nil:
		return nil
	case r.Game != nil:
		err = fmt.Errorf("%s: %w", r.ID, err)
	}
	return diag.Errorf(diag.Place{File: r.Origin}, "%v", err)
}

// ParseID reads a kind and a number. As in DUU, a kind's first letter will do.
func ParseID(kind, number string) (resource.ID, error) {
	n, err := strconv.ParseUint(number, 10, 8)
	if err != nil {
		return resource.ID{}, fmt.Errorf("a resource's number is from 0 to 255, not %q", number)
	}
	for k := range resource.KindCount {
		if kind != "" && strings.HasPrefix(k.String(), strings.ToLower(kind)) {
			return resource.ID{Kind: k, Number: uint8(n)}, nil
		}
	}
	return resource.ID{}, fmt.Errorf("the kind is logic, picture, view or sound, not %q", kind)
}

// ParseKey reads a key's name, or its number in the AGDS kit.
func ParseKey(text string) (resource.Key, error) {
	for mode, key := range [...]resource.Key{resource.KeySierra, resource.KeyAGDS, resource.KeyNone} {
		if strings.EqualFold(text, key.String()) || text == strconv.Itoa(mode) {
			return key, nil
		}
	}
	return "", errors.New("expected sierra, agds or none")
}

func readFile(path string) ([]byte, error) { return userfile.Read(path, maxFileSize) }

// readList refuses an empty file, which a failed export leaves, and which would
// wipe out a game's words or items.
func readList(path string) (string, error) {
	data, err := readFile(path)
	if err != nil {
		return "", err
	}
	if len(data) == 0 {
		return "", diag.Message{Place: diag.Place{File: path}, Text: "the file is empty", Hint: "for a list with nothing in it, write a # comment"}
	}
	return asText(path, data)
}

func asText(path string, data []byte) (string, error) {
	return textfile.Decode(path, data, maxFileSize)
}
