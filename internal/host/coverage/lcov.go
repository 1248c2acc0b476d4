package coverage

import (
	"fmt"
	"slices"
	"strconv"
)

// LCOV gives the report as a tracefile, in which each goal is a branch of its line.
func (r Report) LCOV(locate func(File) string) []byte {
	var text []byte
	for _, file := range r.Files {
		text = fmt.Appendf(text, "TN:\nSF:%s\n", locate(file))
		var goals Share
		for i, goal := range file.Goals {
			taken := "-" // LCOV's mark for a branch whose line never ran
			if goal.Hits > 0 || file.line(goal.Line).Hits > 0 {
				taken = strconv.Itoa(goal.Hits)
			}
			text = fmt.Appendf(text, "BRDA:%d,0,%d,%s\n", goal.Line, i, taken)
			goals.Count(goal.Hits)
		}
		text = fmt.Appendf(text, "BRF:%d\nBRH:%d\n", goals.All, goals.Reached)
		for _, line := range file.Lines {
			text = strconv.AppendInt(append(text, "DA:"...), int64(line.Number), 10)
			text = append(strconv.AppendInt(append(text, ','), int64(line.Hits), 10), '\n')
		}
		lines := r.shares(file)[0]
		text = fmt.Appendf(text, "LF:%d\nLH:%d\nend_of_record\n", lines.All, lines.Reached)
	}
	return text
}

// line gives the zero Line for one without code.
func (f File) line(number int) Line {
	at, ok := slices.BinarySearchFunc(f.Lines, number, func(l Line, number int) int { return l.Number - number })
	if !ok {
		return Line{}
	}
	return f.Lines[at]
}
