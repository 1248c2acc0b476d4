package scribe

import "slices"

// markSeconds is the least play from one mark to the next.
const markSeconds = 20

// pass is one way to go through a take.
type pass struct {
	// fromBoot does without the saved games, and hovers keeps all the moves of the pointer.
	fromBoot, hovers bool
	wording          wording
}

type wording uint8

const (
	// silent only plays, to see where the game ends.
	silent wording = iota
	unchecked
	// checked adds expect lines.
	checked
)

// mark is a place from which a later pass can go on, if its gestures begin with basis.
type mark struct {
	progress
	basis []gesture
	text  string
	state []byte
}

// marks are the last two, so that one outlasts a short rewind.
type marks [2]*mark

// run makes a pass over the take, from the last mark that still holds.
func (s *Scribe) run(p pass) (*writer, error) {
	stage, err := s.take.Rehearse(p.fromBoot)
	if err != nil {
		return nil, err
	}
	changes := s.take.Changes
	if !p.hovers {
		changes = withoutHovering(s.take)
	}
	w, gestures := &writer{pass: p, stage: stage}, cut(changes, s.take.Frames)
	kept := s.marks[p]
	for kept[0] != nil && !kept[0].holdsFor(gestures) {
		kept = marks{kept[1]}
	}
	if last := kept[0]; last != nil {
		w.progress = last.progress
		w.text.WriteString(last.text)
		if err := stage.Load(last.state); err != nil {
			return nil, err
		}
	}
	interval := markSeconds * stage.Machine().Spec().FrameRate
	for marked := gestures[w.done].from; w.done < len(gestures); {
		// The last gesture is still going on.
		if frame := gestures[w.done].from; frame >= marked+interval && w.seen < len(gestures) {
			kept, marked = marks{{w.progress, gestures[:w.seen], w.text.String(), stage.Save(nil)}, kept[0]}, frame
		}
		if err := w.writeNext(gestures); err != nil {
			return nil, err
		}
	}
	w.finish(s.take.Frames)
	s.marks[p] = kept
	return w, nil
}

func (m *mark) holdsFor(gestures []gesture) bool {
	return len(gestures) > len(m.basis) && slices.EqualFunc(m.basis, gestures[:len(m.basis)], gesture.equal)
}
