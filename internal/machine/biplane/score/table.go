package score

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"phosphor/internal/console"
	"phosphor/internal/machine/biplane/world"
)

// Places is the length of a table. Each mission has one for each mode.
const Places = 10

// Extension ends the name of a recording's file.
const Extension = ".score"

// Entry is a record on a disk.
type Entry struct {
	*Record
	File string
}

// Entries are ranked, the best first.
type Entries []Entry

// Read gives a mission's records, and the faults of files that are unreadable or altered.
func Read(disk *console.Disk, fingerprint string) (entries Entries, faults []error) {
	for _, name := range disk.Names() {
		if !strings.HasSuffix(strings.ToLower(name), Extension) {
			continue
		}
		data, _ := disk.Read(name)
		switch record, err := Decode(name, data); {
		case err != nil:
			faults = append(faults, err)
		case record.isAltered:
			faults = append(faults, fmt.Errorf("%s: %w", name, errAltered))
		case record.Mission == fingerprint:
			entries = append(entries, Entry{record, name})
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return rank(a.Claim, b.Claim) })
	return entries, faults
}

// rank puts assisted runs after all others, so that none pushes out an honest one.
func rank(a, b Claim) int {
	return cmp.Or(strings.Compare(YesOrNo(a.Assisted), YesOrNo(b.Assisted)), cmp.Compare(b.Score, a.Score))
}

// Table gives the entries of a mode that have a place.
func (e Entries) Table(mode world.Mode) Entries {
	all := e.inMode(mode)
	return all[:min(len(all), Places)]
}

func (e Entries) inMode(mode world.Mode) Entries {
	return slices.DeleteFunc(slices.Clone(e), func(entry Entry) bool { return entry.Rules.Mode != mode })
}

// Keep writes a record that earns a place, and gives its file, or else "".
//
// The file is named for the run and not for a slot: a rewind takes the disk back
// too, and the next run would overwrite a record that it cannot see. Only a full
// disk costs a file, the worst of those that have lost their place.
func Keep(disk *console.Disk, r *Record) (file string, err error) {
	if r.Score <= 0 {
		return "", nil
	}
	entries, _ := Read(disk, r.Mission)
	rivals := entries.inMode(r.Rules.Mode)
	if len(rivals) >= Places && rank(r.Claim, rivals[Places-1].Claim) >= 0 {
		return "", nil
	}
	file = fmt.Sprintf("%s-%d-%.8s%s", r.Rules.Mode, r.Score, r.seal(), Extension)
	if err = disk.Write(file, r.Encode()); errors.Is(err, console.ErrDiskFull) && len(rivals) >= Places {
		file = rivals[len(rivals)-1].File
		err = disk.Write(file, r.Encode())
	}
	if err != nil {
		return "", err
	}
	return file, nil
}
