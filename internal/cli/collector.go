package cli

import (
	"runtime"
	"runtime/debug"
	"sync"
)

const (
	// playGCPercent trades a little time for memory. Most of the heap is rewind
	// snapshots, which hold no pointers and so are cheap to collect often.
	playGCPercent = 40
	// buildGCPercent moves the first collection from 4 MB of heap to 64.
	buildGCPercent = 1600
)

// putOffCollection spares a build the early collections, which take up to a third of
// its time and free little. The usual pace comes back after one, or with resume.
func putOffCollection() (resume func()) {
	usual := debug.SetGCPercent(buildGCPercent)
	resume = sync.OnceFunc(func() { debug.SetGCPercent(usual) })
	runtime.AddCleanup(new(*byte), func(resume func()) { resume() }, resume)
	return resume
}
