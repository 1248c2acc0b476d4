package lock

import (
	"bytes"
	"crypto/ed25519"
	"encoding/binary"
	"encoding/pem"
	"fmt"
	"slices"
	"strings"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/machine/snakes/snakefile"
	"phosphor/internal/textfile"
)

const (
	blockType = "LOCKED SNAKE"
	version   = 1
	// notice is part of the format: a reader refuses a file with any other.
	notice = `; %s is locked. Anyone can fight it, and Phosphor asks for the password to show
; its cards. That is a courtesy: they are scrambled, not encrypted. The file is signed.
`
)

// File is a snake that can be fought.
type File struct {
	snakefile.Snake
	// Seal is nil for an open file. Otherwise the cards must not be shown until [Seal.Unlock] succeeds.
	Seal *Seal
}

// IsPrivate reports whether a file is encrypted, in either of age's forms.
func IsPrivate(data []byte) bool {
	return bytes.HasPrefix(data, []byte("age-encryption.org/")) || startsALine(string(data), "-----BEGIN AGE ENCRYPTED FILE-----")
}

func startsALine(text, marker string) bool {
	return strings.Contains("\n"+strings.TrimPrefix(text, "\uFEFF"), "\n"+marker)
}

// Read reads an open or a locked file; name is for messages. It refuses a locked one that has been changed.
func Read(name string, data []byte) (File, error) {
	whole := diag.Place{File: name}
	if IsPrivate(data) {
		return File{}, diag.Message{Place: whole, Text: "the snake is private", Hint: "its owner can open it with: phosphor snakes open"}
	}
	text, err := textfile.Decode(name, data, snakefile.MaxBytes)
	if err != nil {
		return File{}, err
	}
	if startsALine(text, "-----BEGIN "+blockType) || startsALine(text, "-----END "+blockType) {
		return readLocked(whole, text)
	}
	snake, err := snakefile.Parse(name, data)
	return File{Snake: snake}, err
}

// Check gives a file's errors, and the warnings about its cards if they are open.
func Check(name string, data []byte) diag.List {
	switch file, err := Read(name, data); {
	case err != nil:
		return diag.Messages(err)
	case file.Seal != nil:
		return nil
	}
	return snakefile.Check(name, data)
}

// envelope is what the signature covers.
type envelope struct {
	version   int
	seal      Seal
	scrambled []byte
}

func (e *envelope) state(c *console.Codec) {
	console.Int(c, &e.version)
	e.seal.State(c)
	c.Blob(&e.scrambled)
}

// Lock gives the locked file of a snake.
func (k Key) Lock(snake snakefile.Snake) []byte {
	signed := console.Save(nil, version, (&envelope{version, k.Seal, k.Seal.scramble(snake.Format())}).state)
	return armour(snake.Name, append(signed, ed25519.Sign(ed25519.NewKeyFromSeed(k.seed[:]), signed)...))
}

func armour(name string, body []byte) []byte {
	return append(fmt.Appendf(nil, notice, name), pem.EncodeToMemory(&pem.Block{Type: blockType, Bytes: body})...)
}

func readLocked(whole diag.Place, text string) (File, error) {
	changed := diag.Message{Place: whole, Text: "the locked snake has been changed or damaged", Hint: "ask its owner for another copy"}
	block, _ := pem.Decode([]byte(text))
	if block == nil || len(block.Bytes) < ed25519.SignatureSize {
		return File{}, changed
	}
	end := len(block.Bytes) - ed25519.SignatureSize
	signed, signature := block.Bytes[:end], block.Bytes[end:]
	var e envelope
	err := console.Load(signed, version, e.state)
	if e.version > version {
		return File{}, diag.Errorf(whole, "the locked snake is damaged, or needs a newer Phosphor")
	}
	if e.seal.hashing.isTooCostly() {
		return File{}, diag.Errorf(whole, "the locked snake is damaged, or its password takes more than the limit of %d MB and %d passes", MaxMemoryKiB>>10, MaxPasses)
	}
	if err != nil || !ed25519.Verify(e.seal.public[:], signed, signature) {
		return File{}, changed
	}
	// The parser's messages would show the cards. The text round the block is held to the signed name.
	snake, err := snakefile.Parse(whole.File, e.seal.scramble(e.scrambled))
	if err != nil || !slices.Equal(strings.Fields(text), strings.Fields(string(armour(snake.Name, block.Bytes)))) {
		return File{}, changed
	}
	return File{snake, &e.seal}, nil
}

// scramble is its own reverse.
func (s Seal) scramble(text []byte) []byte {
	noise, text := console.Random(binary.LittleEndian.Uint64(s.public[:])), slices.Clone(text)
	for i := range text {
		text[i] ^= byte(noise.Uint64())
	}
	return text
}
