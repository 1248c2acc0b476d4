// Package coverage finds the source lines and the goals of a game that its
// playtests never reach, and reports them as text, as LCOV and as a page.
package coverage

import (
	"cmp"
	"slices"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
)

// Counts says how often one run came to each instruction and to each goal.
type Counts struct {
	instructions map[console.Address]*int
	goals        map[console.Address]int
}

// Watch counts what a machine does from now on.
func Watch(machine console.Machine) *Counts {
	c := &Counts{instructions: map[console.Address]*int{}, goals: map[console.Address]int{}}
	if debuggable, ok := machine.(console.Debuggable); ok {
		debuggable.SetProbe(c.probe)
	}
	if covered, ok := machine.(console.Covered); ok {
		covered.WatchGoals(func(at console.Address) { c.goals[at]++ })
	}
	return c
}

// Reached is for a run that knows what it came to, but not how often.
func Reached(instructions, goals []console.Address) *Counts {
	c := &Counts{instructions: map[console.Address]*int{}, goals: map[console.Address]int{}}
	for _, at := range instructions {
		c.instructions[at] = new(1)
	}
	for _, at := range goals {
		c.goals[at] = 1
	}
	return c
}

func (c *Counts) probe(at console.Address, _ int) (stop bool) {
	count := c.instructions[at]
	if count == nil {
		count = new(int)
		c.instructions[at] = count
	}
	*count++
	return false
}

// Report is the coverage of the files that hold code, in the order of their paths.
type Report struct {
	Title string
	Files []File
	// Kinds names the sorts of goals that the game has.
	Kinds []string
}

// File is the coverage of one text.
type File struct {
	authoring.SourceFile
	// Lines has those with code, and Goals is in the order of the text too.
	Lines []Line
	Goals []Goal
}

// Line is a line with code.
type Line struct {
	Number int
	// Hits is how often its busiest statement ran.
	Hits int
	// Partial says that one of its statements ran and another never did.
	Partial bool
}

// Goal is a goal at its place in a text.
type Goal struct {
	Kind, Text   string
	Line, Column int
	Hits         int
}

// Measure adds up runs. Code that several units include counts once, at its source.
func Measure(title string, sources *authoring.SourceMap, goals []console.Goal, runs []*Counts) Report {
	report := Report{Title: title, Files: make([]File, len(sources.Files))}
	for i, source := range sources.Files {
		report.Files[i].SourceFile = source
	}
	report.addLines(sources, runs)
	report.addGoals(sources, goals, runs)
	report.Files = slices.DeleteFunc(report.Files, func(f File) bool { return len(f.Lines) == 0 })
	slices.SortFunc(report.Files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return report
}

type place struct{ file, line, column int }

func placeOf(spot authoring.Spot) place { return place{spot.File, spot.Line, spot.Column} }

func (p place) compare(other place) int {
	return cmp.Or(p.file-other.file, p.line-other.line, p.column-other.column)
}

func (r *Report) addLines(sources *authoring.SourceMap, runs []*Counts) {
	type statement struct {
		place
		hits int
	}
	statements := make([]statement, 0, len(sources.Spots))
	for _, spot := range sources.Spots {
		if !spot.Start {
			continue
		}
		hits := 0
		for _, run := range runs {
			if count := run.instructions[spot.Address]; count != nil {
				hits += *count
			}
		}
		statements = append(statements, statement{placeOf(spot), hits})
	}
	slices.SortFunc(statements, func(a, b statement) int { return a.compare(b.place) })
	for len(statements) > 0 {
		at, hits := statements[0].place, 0
		for ; len(statements) > 0 && statements[0].place == at; statements = statements[1:] {
			hits += statements[0].hits
		}
		file := &r.Files[at.file]
		if n := len(file.Lines); n == 0 || file.Lines[n-1].Number != at.line {
			file.Lines = append(file.Lines, Line{Number: at.line, Hits: hits})
			continue
		}
		line := &file.Lines[len(file.Lines)-1]
		line.Partial = line.Partial || (hits == 0) != (line.Hits == 0)
		line.Hits = max(line.Hits, hits)
	}
}

func (r *Report) addGoals(sources *authoring.SourceMap, goals []console.Goal, runs []*Counts) {
	lines := make([][]string, len(sources.Files))
	// Several goals may share a place, where a map knows only their statement.
	type identity struct {
		place
		text string
	}
	indexes := map[identity]int{}
	for _, goal := range goals {
		spot, ok := sources.Find(goal.Address)
		if !ok {
			continue
		}
		file, id := &r.Files[spot.File], identity{placeOf(spot), goal.Text}
		if _, known := indexes[id]; !known {
			indexes[id] = len(file.Goals)
			if lines[spot.File] == nil {
				lines[spot.File] = strings.Split(file.Text, "\n")
			}
			text := cmp.Or(quote(lines[spot.File], spot), goal.Text)
			file.Goals = append(file.Goals, Goal{Kind: goal.Kind, Text: text, Line: spot.Line, Column: spot.Column})
		}
		for _, run := range runs {
			file.Goals[indexes[id]].Hits += run.goals[goal.Address]
		}
		if !slices.Contains(r.Kinds, goal.Kind) {
			r.Kinds = append(r.Kinds, goal.Kind)
		}
	}
	for _, file := range r.Files {
		slices.SortStableFunc(file.Goals, func(a, b Goal) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	}
}

// quote gives a spot in its author's words: a machine knows a word only by its group of synonyms.
func quote(lines []string, spot authoring.Spot) string {
	if spot.Line < 1 || spot.Line > len(lines) {
		return ""
	}
	line := []rune(lines[spot.Line-1])
	rest := line[min(max(spot.Column-1, 0), len(line)):]
	return string(rest[:min(spot.Length, len(rest))])
}
