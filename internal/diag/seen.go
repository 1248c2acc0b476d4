package diag

// maxSeen keeps a game that fails in ever new ways from flooding the user.
const maxSeen = 100

// Seen holds the problems of a running game that its user has been told of.
type Seen map[Message]bool

// Add reports whether a message is new.
func (s Seen) Add(message Message) bool {
	known := s[message]
	s[message] = true
	return !known
}

// Tell passes on each new problem up to a limit, and then says that there it stops.
func (s Seen) Tell(tell func(Message), problems ...Message) {
	for _, problem := range problems {
		if len(s) < maxSeen && s.Add(problem) {
			if tell(problem); len(s) == maxSeen {
				tell(Warningf(Place{}, "further problems of this game are not shown"))
			}
		}
	}
}
