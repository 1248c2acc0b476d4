package atomicfile

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"phosphor/internal/diag"
)

// Kind is a type of file that a command writes where the user says.
type Kind struct {
	// Name completes "it is not ...". A kind with none is known only by its endings.
	Name string
	// Endings are in lower case, with their dots.
	Endings []string
	// Marks are what such a file may start with.
	Marks []string
	// Holds knows the content, if no mark does, by its first bytes. It may be nil.
	Holds func(start []byte) bool
	// Force is the flag that lets the command replace any file, if it has one.
	Force string
}

// The kinds that several commands write.
var (
	PNG    = Kind{Name: "a PNG image", Endings: []string{".png"}, Marks: []string{pngMark}}
	GIF    = Kind{Name: "a GIF image", Endings: []string{".gif"}, Marks: []string{gifMark}}
	WAV    = Kind{Name: "a WAV file", Endings: []string{".wav"}, Marks: []string{wavMark}}
	Binary = Kind{Name: "a plain binary", Endings: []string{".bin", ".gen", ".out", ".rom", ".smd"}, Holds: isPlainBinary}
)

const pngMark, gifMark, wavMark, midiMark, zipMark = "\x89PNG", "GIF8", "RIFF", "MThd", "PK\x03\x04"

// startSize is enough to pass the comments at the top of a text.
const startSize = 8 << 10

// Output is a file that the user has asked for. With no path there is none.
type Output struct {
	Path string
	Kind Kind
}

// Check is [CheckAll] for one output.
func Check(path string, kind Kind) error { return CheckAll(Output{path, kind}) }

// CheckAll refuses, before any work is spent, outputs that cannot be written, or
// that would replace each other or a file of another kind: in "--junit *.play"
// the shell makes the first source the output. An empty file has no kind.
func CheckAll(outputs ...Output) error {
	for i, output := range outputs {
		old, err := os.Stat(output.Path)
		switch exists := err == nil; {
		case output.Path == "":
			continue
		case exists && old.IsDir():
			return diag.Message{Text: output.Path + " is a folder", Hint: "name a file"}
		case exists && !old.Mode().IsRegular(): // a trial would end a pipe's reader
			continue
		case slices.ContainsFunc(outputs[:i], func(other Output) bool { return other.Path != "" && Same(other.Path, output.Path) }):
			return fmt.Errorf("%s is named for two outputs", output.Path)
		case exists && old.Size() > 0 && !output.Kind.has(output.Path):
			return output.Kind.refusal(output.Path)
		}
		trial, err := Create(output.Path)
		if err != nil {
			return err
		}
		trial.Discard()
	}
	return nil
}

// Same reports whether two paths lead to one file, which need not exist yet.
func Same(a, b string) bool {
	folderA, nameA := filepath.Split(a)
	folderB, nameB := filepath.Split(b)
	return sameExisting(a, b) || nameA == nameB && sameExisting(folderA+".", folderB+".")
}

func sameExisting(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return cmp.Or(errA, errB) == nil && os.SameFile(first, second)
}

func (k Kind) has(path string) bool {
	if slices.Contains(k.Endings, strings.ToLower(filepath.Ext(path))) {
		return true
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, startSize))
	return err == nil && (startsWith(start, k.Marks...) || k.Holds != nil && k.Holds(start))
}

func (k Kind) refusal(path string) error {
	hint := "choose another name, or remove that file first"
	if k.Force != "" {
		hint = "choose another name, or add " + k.Force + " to replace it"
	}
	if k.Name == "" {
		return diag.Message{Text: path + " exists, and would be lost", Hint: hint}
	}
	return diag.Message{Text: fmt.Sprintf("%s is not %s, and would be lost", path, k.Name), Hint: hint}
}

func startsWith(data []byte, marks ...string) bool {
	return slices.ContainsFunc(marks, func(mark string) bool { return mark != "" && bytes.HasPrefix(data, []byte(mark)) })
}

// isPlainBinary rules out text, and the formats that sources come in. A few
// instructions may read as letters and spaces, but seldom as a line.
func isPlainBinary(start []byte) bool {
	const dosEnd, littleUTF16, bigUTF16 = 0x1A, "\xFF\xFE", "\xFE\xFF"
	isControl := func(b byte) bool { return b < '\t' || b > '\r' && b < ' ' && b != dosEnd }
	const shortLine = len("10 PRINT A")
	isLine := bytes.Contains(start, []byte("\n")) || len(start) >= shortLine && bytes.ContainsAny(start, " \t")
	isText := isLine && (!slices.ContainsFunc(start, isControl) || startsWith(start, littleUTF16, bigUTF16))
	return !isText && !startsWith(start, pngMark, gifMark, wavMark, midiMark, zipMark)
}
