package folder

import "golang.org/x/sys/unix"

func swap(parent int, a, b string) error {
	return unix.RenameatxNp(parent, a, parent, b, unix.RENAME_SWAP)
}
