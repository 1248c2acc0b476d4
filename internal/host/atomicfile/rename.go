package atomicfile

import (
	"errors"
	"io/fs"
	"runtime"
	"syscall"
	"time"
)

// Rename moves a file or a folder. Windows refuses while anyone has either open,
// as a watcher or a virus scanner does for a moment, so there it keeps trying.
func Rename(tree Tree, from, to string) error {
	return whileBusy(func() error { return tree.Rename(from, to) })
}

// whileBusy stands in for robustio, which cannot rename within an [os.Root].
func whileBusy(try func() error) error {
	const tries, pause, sharingViolation = 200, 10 * time.Millisecond, syscall.Errno(32)
	for n := 1; ; n++ {
		err := try()
		if runtime.GOOS != "windows" || n == tries || !errors.Is(err, fs.ErrPermission) && !errors.Is(err, sharingViolation) {
			return err
		}
		time.Sleep(pause)
	}
}
