package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"phosphor/internal/must"
)

func TestTheRussianIsWholeAndUpToDate(t *testing.T) {
	shipped, err := os.ReadFile("../../examples/lighthouse-ru/ru.po")
	path := filepath.Join(t.TempDir(), "ru.po")
	if err != nil || os.WriteFile(path, shipped, 0o600) != nil {
		t.Fatal(err)
	}
	_, summary := phosphor(t, "agi", "po", "lighthouse", "-o", path)
	if updated, _ := os.ReadFile(path); !bytes.Equal(updated, shipped) || !strings.Contains(summary, " 0 stale, 0 to do") {
		t.Errorf("%srun phosphor agi po lighthouse -o examples/lighthouse-ru/ru.po", summary)
	}
}

func TestTranslateCountsWhatTheFileLacks(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "fr.po")
	if err := os.WriteFile(path, []byte("msgctxt \"item\"\nmsgid \"Lantern\"\nmsgstr \"Lanterne\"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, summary := phosphor(t, "agi", "translate", "lighthouse", path, "-o", t.TempDir())
	if !strings.Contains(summary, ": 1 translated, 0 stale") || strings.Contains(summary, " 0 to do") {
		t.Error(summary)
	}
}

func TestTranslateSparesTheOriginal(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	game, path := filepath.Join(folder, "game"), filepath.Join(folder, "fr.po")
	phosphor(t, "build", "lighthouse", "-o", game)
	must.Pass(t, os.WriteFile(path, []byte("msgctxt \"item\"\nmsgid \"Lantern\"\nmsgstr \"Lanterne\"\n"), 0o600))
	before := readText(t, filepath.Join(game, "OBJECT"))
	said := withInput(t, "", "agi", "translate", game, path, "-o", game+"/.", "--overwrite")
	if !strings.Contains(said, "holds the original") || readText(t, filepath.Join(game, "OBJECT")) != before {
		t.Error(said)
	}
}
