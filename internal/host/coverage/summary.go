package coverage

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"phosphor/internal/diag"
)

// Share is how many of something were reached.
type Share struct{ Reached, All int }

// Count adds one thing, which was reached so many times.
func (s *Share) Count(hits int) { s.Reached, s.All = s.Reached+min(hits, 1), s.All+1 }

// Percent rounds down, so that 100 means all.
func (s Share) Percent() int { return 100 * s.Reached / max(s.All, 1) }

// headings names the shares that [Report.shares] gives.
func (r Report) headings() []string { return append([]string{"lines"}, r.Kinds...) }

func (r Report) shares(files ...File) []Share {
	shares := make([]Share, 1+len(r.Kinds))
	for _, file := range files {
		for _, line := range file.Lines {
			shares[0].Count(line.Hits)
		}
		for _, goal := range file.Goals {
			shares[1+slices.Index(r.Kinds, goal.Kind)].Count(goal.Hits)
		}
	}
	return shares
}

// Summary lists the goals that were missed, and then what each file has reached.
// locate gives the path by which the user can open a file.
func (r Report) Summary(locate func(File) string) string {
	var text strings.Builder
	for _, kind := range r.Kinds {
		heading := "The tests never reach these " + kind + ":\n"
		for _, file := range r.Files {
			for _, goal := range file.Goals {
				if goal.Kind == kind && goal.Hits == 0 {
					fmt.Fprintf(&text, "%s%s:%d:%d: %s\n", heading, locate(file), goal.Line, goal.Column, goal.Text)
					heading = ""
				}
			}
		}
		if heading == "" {
			text.WriteString("\n")
		}
	}

	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	row := func(name string, files ...File) {
		for _, share := range r.shares(files...) {
			if share.All == 0 {
				fmt.Fprint(table, "\t\t")
			} else {
				fmt.Fprintf(table, "%d/%d\t%d%%\t", share.Reached, share.All, share.Percent())
			}
		}
		fmt.Fprintf(table, "  %s\n", name)
	}
	fmt.Fprintf(table, "%s\t\n", strings.Join(r.headings(), "\t\t"))
	for _, file := range r.Files {
		row(file.Path, file)
	}
	row("total", r.Files...)
	_ = table.Flush() // a Builder never fails
	return diag.Printable(text.String())
}
