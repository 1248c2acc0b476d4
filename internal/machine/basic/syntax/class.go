package syntax

const caseBit = 'a' - 'A'

// class is a set of kinds of byte.
type class uint16

const (
	digitClass class = 1 << iota
	capitalClass
	smallClass
	underscoreClass
	blankClass
	tabClass
	// unseenClass has the end-of-file mark of DOS, which old listings have.
	unseenClass
	pointClass
	signClass
	exponentClass
	suffixClass // of c128

	letterClass = capitalClass | smallClass
	wordClass   = letterClass | digitClass | underscoreClass
	spaceClass  = blankClass | tabClass
)

var classes = func() (table [256]class) {
	for c, members := range map[class]string{
		digitClass: "0123456789", capitalClass: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", smallClass: "abcdefghijklmnopqrstuvwxyz",
		underscoreClass: "_", blankClass: " ", tabClass: "\t", unseenClass: "\n\f\x1A",
		pointClass: ".", signClass: "+-", exponentClass: "Ee", suffixClass: "$%",
	} {
		for _, member := range members {
			table[member] |= c
		}
	}
	return table
}()

func (c class) has(b byte) bool { return classes[b]&c != 0 }

// starts reports whether a text starts with a byte of the class.
func (c class) starts(text string) bool { return text != "" && c.has(text[0]) }

// span counts those that it starts with.
func (c class) span(text string) (n int) {
	for n < len(text) && c.has(text[n]) {
		n++
	}
	return n
}

// skip gives the text after them.
func (c class) skip(text string) string { return text[c.span(text):] }

// cutEnd gives a text without those that it ends with.
func (c class) cutEnd(text string) string {
	for text != "" && c.has(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

func isBlank(line string) bool { return (spaceClass | unseenClass).skip(line) == "" }
