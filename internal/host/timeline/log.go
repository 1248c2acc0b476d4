package timeline

import (
	"slices"
	"sort"

	"phosphor/internal/console"
)

// log holds the events and input of every frame, run-length encoded. A run is never
// overwritten, so a recording shares the runs of its timeline, however many they are.
type log struct {
	runs []run
	// frames is where the last run ends.
	frames int
}

// run is a stretch of frames with the same pads and pointer, which lasts until
// the next run starts. Its keys, events and assistance belong to its first frame alone.
type run struct {
	start  int
	input  console.Input
	events []Event
}

func (l *log) add(in console.Input, events []Event) {
	if n := len(l.runs); n == 0 || len(in.Keys)+len(events) > 0 || in.Assisted ||
		in.Pads != l.runs[n-1].input.Pads || in.Pointer != l.runs[n-1].input.Pointer {
		in.Keys = slices.Clone(in.Keys)
		l.runs = append(l.runs, run{start: l.frames, input: in, events: slices.Clone(events)})
	}
	l.frames++
}

// at returns what leads from position frame to the next.
func (l *log) at(frame int) run {
	found := l.runs[l.startedBy(frame)-1]
	if found.start != frame {
		found.input.Keys, found.input.Assisted, found.events = nil, false, nil
	}
	return found
}

// startedBy counts the runs that start at or before a frame.
func (l *log) startedBy(frame int) int {
	return sort.Search(len(l.runs), func(i int) bool { return l.runs[i].start > frame })
}

func (l *log) truncate(frames int) {
	if kept := l.startedBy(frames - 1); kept < len(l.runs) {
		l.runs = slices.Clip(l.runs[:kept])
	}
	l.frames = frames
}

func (l *log) dropBefore(frame int) {
	l.runs = l.runs[max(l.startedBy(frame)-1, 0):]
}
