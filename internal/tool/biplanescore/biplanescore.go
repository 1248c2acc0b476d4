// Package biplanescore lists the biplane's high scores and checks their recordings.
package biplanescore

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"text/tabwriter"
	"time"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/server"
	"phosphor/internal/host/shelf"
	"phosphor/internal/host/store"
	"phosphor/internal/host/userfile"
	"phosphor/internal/machine/biplane"
	"phosphor/internal/machine/biplane/mission"
	"phosphor/internal/machine/biplane/score"
	"phosphor/internal/machine/biplane/world"
)

func open(catalog loader.Catalog, path string) (loader.Opened, error) {
	opened, err := catalog.Open(path)
	if err == nil && opened.System.Name != biplane.Name {
		err = fmt.Errorf("%s is a game for %s, not a biplane mission", path, opened.System.Name)
	}
	return opened, err
}

func missionOf(opened loader.Opened) *mission.Mission { return opened.Game.(*biplane.Game).Mission }

// List writes a mission's tables, from a folder of saves or, if that is "", from
// where `play` keeps them. A file that cannot be read or
// confirmed is an error, after the rest are listed.
func List(out io.Writer, catalog loader.Catalog, path, folder string) error {
	opened, err := open(catalog, path)
	if err != nil {
		return err
	}
	if folder == "" {
		if folder, err = playedFolder(opened); err != nil {
			return err
		}
	}
	saves, err := store.OpenSaves(folder)
	if err != nil {
		return err
	}
	disk, err := saves.Disk()
	if err != nil {
		return err
	}
	m := missionOf(opened)
	entries, faults := score.Read(disk, m.Fingerprint())
	entries = slices.DeleteFunc(entries, func(e score.Entry) bool {
		if e.Assisted { // a debugger's edits are in no recording
			return false
		}
		err := e.Verify(m)
		if err != nil {
			faults = append(faults, rejection(e.File, err))
		}
		return err != nil
	})
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, "MODE\tPLACE\tPILOT\tSCORE\tGAME\tTIME\tASSISTED\tRECORDING")
	for mode := range world.Network {
		for i, e := range entries.Table(mode) {
			fmt.Fprintf(columns, "%s\t%d\t%s\t%d\t%d\t%s\t%s\t%s\n",
				mode, i+1, e.Pilot, e.Score, e.Reached, length(e.Record), score.YesOrNo(e.Assisted), filepath.Join(folder, e.File))
		}
	}
	return errors.Join(append(faults, columns.Flush())...)
}

func playedFolder(opened loader.Opened) (string, error) {
	home, err := store.UserHome()
	if err != nil {
		return "", err
	}
	digest, err := opened.Game.Digest()
	if err != nil {
		return "", err
	}
	folder, err := server.GameFolder(opened, digest, home)
	return folder.Saves(), err
}

func length(r *score.Record) time.Duration {
	return time.Duration(r.Ticks/world.TicksPerSecond) * time.Second
}

// Verify flies a recording again and writes what it confirms, or gives the reason
// to reject it. If path is "", the mission must be a bundled one.
func Verify(out io.Writer, catalog loader.Catalog, file, path string) error {
	record, err := read(file)
	if err != nil {
		return err
	}
	var opened loader.Opened
	if path != "" {
		opened, err = open(catalog, path)
	} else if opened, err = findBundled(catalog, record); err != nil {
		err = fmt.Errorf("%s: %w", file, err)
	}
	if err != nil {
		return err
	}
	if err := record.Verify(missionOf(opened)); err != nil {
		return rejection(file, err)
	}
	verdict := "confirmed"
	if record.Assisted {
		verdict += ", but assisted by rewind or the debugger"
	}
	_, err = fmt.Fprintf(out, "%s: %s scored %d on %s in %s (mode %s, games %d to %d, wounds %s, missiles %s)\n",
		verdict, record.Pilot, record.Score, diag.Printable(opened.Game.Title()), length(record), record.Rules.Mode,
		record.Rules.FirstGame, record.Reached, score.YesOrNo(record.Rules.Wounds), score.YesOrNo(record.Rules.Missiles))
	return err
}

func rejection(file string, reason error) error { return fmt.Errorf("%s: rejected: %w", file, reason) }

func read(path string) (*score.Record, error) {
	data, err := userfile.Read(path, score.MaxSize)
	if err != nil {
		return nil, err
	}
	return score.Decode(path, data)
}

func findBundled(catalog loader.Catalog, record *score.Record) (loader.Opened, error) {
	games, err := shelf.List(catalog.Examples)
	if err != nil {
		return loader.Opened{}, err
	}
	for _, game := range games {
		files, _ := fs.Sub(catalog.Examples, game.Name) // a listed name is a valid one
		if _, err := biplane.Find(console.Source{FS: files}); err != nil {
			continue
		}
		if opened, err := catalog.OpenExample(game.Name); err != nil || missionOf(opened).Fingerprint() == record.Mission {
			return opened, err
		}
	}
	return loader.Opened{}, errors.New("it was flown on no bundled mission; name the mission after the recording")
}
