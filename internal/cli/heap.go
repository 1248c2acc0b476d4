package cli

import (
	"os"
	"runtime"
	"runtime/debug"
)

// firstGCPercent puts off the first collection until the heap is 8 MB, not 4.
// More would raise the peak of a long run.
const firstGCPercent = 200

// deferFirstCollection lets most short commands end without one. After it the
// heap grows as usual, or as a command has asked meanwhile.
func deferFirstCollection() {
	if os.Getenv("GOGC") != "" {
		return
	}
	if usual := debug.SetGCPercent(firstGCPercent); usual != firstGCPercent {
		runtime.AddCleanup(new(*byte), restoreGCPercent, usual)
	}
}

func restoreGCPercent(usual int) {
	if asked := debug.SetGCPercent(usual); asked != firstGCPercent {
		debug.SetGCPercent(asked)
	}
}
