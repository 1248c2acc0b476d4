package editor

import (
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/textfile"
)

// Format lays out a file's content, and keeps its encoding, its byte order mark and its line ends.
func Format(formatter authoring.Formatter, saved string) (string, error) {
	text := textfile.Editable(saved)
	if strings.ContainsRune(text, 0) {
		return "", diag.Message{Text: "the file is not UTF-8 text; save it as UTF-8"}
	}
	text, err := formatter(text)
	if err != nil {
		return "", err
	}
	return textfile.SavedOver(saved, text), nil
}
