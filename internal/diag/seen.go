package diag

// Seen holds the problems that a user has been told of. The zero value is empty.
type Seen struct {
	known map[Message]bool
	told  int
}

// Add reports whether a message is new.
func (s *Seen) Add(message Message) bool {
	if s.known[message] {
		return false
	}
	if s.known == nil {
		s.known = map[Message]bool{}
	}
	s.known[message] = true
	return true
}

// Tell passes on each new problem of a running game. One that fails in ever new
// ways would flood the user, so at a limit it says that there it stops.
func (s *Seen) Tell(limit int, tell func(Message), problems ...Message) {
	for _, problem := range problems {
		if s.told == limit || !s.Add(problem) {
			continue
		}
		tell(problem)
		if s.told++; s.told == limit {
			tell(Warningf(Place{}, "further problems of this game are not shown"))
		}
	}
}
