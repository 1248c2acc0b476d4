package tournament

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/tool/rating"
)

// Row is one snake's line. Equal ratings share a rank.
type Row struct {
	Rank int
	Entrant
	rating.Standing
}

// Table is the outcome of a tournament, best first.
type Table []Row

// Table ranks the snakes of a whole tournament.
func (p Part) Table() Table {
	var table Table
	for i, standing := range rating.Fit(len(p.Entrants), p.Matches) {
		table = append(table, Row{Entrant: p.Entrants[i], Standing: standing})
	}
	slices.SortStableFunc(table, func(a, b Row) int { return cmp.Or(b.Rating-a.Rating, b.Points-a.Points) })
	for i := range table {
		if table[i].Rank = i + 1; i > 0 && table[i].Rating == table[i-1].Rating {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}

// Text is for a terminal. The names come last, since their widths are unknown.
func (t Table) Text() []byte {
	var text bytes.Buffer
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(w, "Rank\tRating\t±95%\tWins\tDraws\tLosses\tPoints\t  Snake")
	for _, r := range t {
		label := r.Name
		if r.File != "" {
			label += " (" + diag.Printable(r.File) + ")"
		}
		fmt.Fprintf(w, "%d\t%d\t%d\t%d\t%d\t%d\t%d\t  %s\n", r.Rank, r.Rating, r.Margin, r.Wins, r.Draws, r.Losses, r.Points, label)
	}
	_ = w.Flush() // a buffer cannot fail
	return text.Bytes()
}

// CSVKind is the file of a table.
var CSVKind = atomicfile.Kind{Name: "a CSV table", Endings: []string{".csv"}, Marks: []string{"rank,name,"}}

// CSV is for a spreadsheet.
func (t Table) CSV() []byte {
	rows := [][]string{{"rank", "name", "owner", "file", "rating", "margin", "fights", "wins", "draws", "losses", "points"}}
	for _, r := range t {
		row := []string{strconv.Itoa(r.Rank), inert(r.Name), inert(r.Owner), inert(r.File)}
		for _, n := range []int{r.Rating, r.Margin, r.Fights(), r.Wins, r.Draws, r.Losses, r.Points} {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, row)
	}
	var text bytes.Buffer
	_ = csv.NewWriter(&text).WriteAll(rows) // a buffer cannot fail
	return text.Bytes()
}

// inert keeps a spreadsheet from running text as a formula. Some spreadsheets
// split cells at a semicolon or a tab, which only a file's name can hold.
func inert(text string) string {
	text = strings.NewReplacer(";", " ", "\t", " ", "\n", " ", "\r", " ").Replace(text)
	if strings.IndexAny(strings.TrimSpace(text), "=+-@＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}
