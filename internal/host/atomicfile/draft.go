package atomicfile

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"syscall"
)

const draftPrefix = ".phosphor-draft-"

// localPrefix starts the names of the drafts whose process numbers mean something
// here. A folder may be shared with other computers, or with containers.
var localPrefix = sync.OnceValue(func() string {
	host, _ := os.Hostname()                         // without it, the rest must do
	container, _ := os.Readlink("/proc/self/ns/pid") // only Linux has it
	return fmt.Sprintf("%s%.4x-", draftPrefix, sha256.Sum256([]byte(host+container)))
})

// IsDraft reports whether a file or a folder has a name that [NewDraft] gave.
func IsDraft(name string) bool { return strings.HasPrefix(name, draftPrefix) }

// NewDraft gives an unused path for a hidden file or folder, in a folder whose
// path is empty or ends in a separator. It first removes the drafts that killed
// programs have left there.
func NewDraft(tree Tree, folder string) string {
	sweep(tree, folder)
	return fmt.Sprintf("%s%s%d-%s", folder, localPrefix(), os.Getpid(), rand.Text())
}

// swept holds the folders that have been listed, so that many writes cost one listing.
var swept sync.Map

// sweep leaves what it cannot remove to a later program.
func sweep(tree Tree, folder string) {
	if _, done := swept.LoadOrStore([2]string{tree.Name(), folder}, true); done {
		return
	}
	listed, err := tree.OpenFile(folder+".", os.O_RDONLY, 0)
	if err != nil {
		return
	}
	defer listed.Close()
	names, _ := listed.Readdirnames(0)
	for _, name := range names {
		if isAbandoned(name) {
			_ = tree.RemoveAll(folder + name)
		}
	}
}

func isAbandoned(name string) bool {
	rest, isLocal := strings.CutPrefix(name, localPrefix())
	number, _, _ := strings.Cut(rest, "-")
	pid, err := strconv.Atoi(number)
	if !isLocal || err != nil {
		return false
	}
	process, err := os.FindProcess(pid)
	if err != nil { // only on Windows
		return !errors.Is(err, os.ErrPermission)
	}
	defer func() { _ = process.Release() }()
	return errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
