package textfile

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"phosphor/internal/diag"
)

// FindEntry finds a name in any letter case, or gives nil. An exact match wins.
func FindEntry(entries []fs.DirEntry, name string) (found fs.DirEntry) {
	for _, entry := range entries {
		if entry.Name() == name {
			return entry
		} else if found == nil && strings.EqualFold(entry.Name(), name) {
			found = entry
		}
	}
	return found
}

// ReadBytes returns a file of at most limit bytes as it is. An error gives only
// the cause, since it is the caller who knows the user's name for the file.
func ReadBytes(files fs.FS, name string, limit int) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, diag.Cause(err)
	}
	defer file.Close()
	var content bytes.Buffer
	if info, err := file.Stat(); err == nil {
		content.Grow(int(min(max(info.Size(), 0), int64(limit))) + bytes.MinRead)
	}
	if _, err = content.ReadFrom(io.LimitReader(file, int64(limit)+1)); content.Len() > limit {
		return nil, TooLarge(limit)
	}
	return content.Bytes(), diag.Cause(err)
}

// CheckSize refuses a file of more than limit bytes.
func CheckSize(name string, size, limit int) error {
	if size <= limit {
		return nil
	}
	return diag.InFile(name, TooLarge(limit))
}

// TooLarge is the cause that [CheckSize] gives, without the file's name.
func TooLarge(limit int) error {
	count, unit := limit>>20, "MB"
	if count == 0 {
		count, unit = limit>>10, "KB"
	}
	return fmt.Errorf("the file is larger than the limit of %d %s", count, unit)
}
