package toolchain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"phosphor/internal/authoring"
	"phosphor/internal/diag"
	"phosphor/internal/machine/biplane/mission"
	"phosphor/internal/machine/biplane/symbol"
	"phosphor/internal/machine/biplane/yocton"
	"phosphor/internal/textfile"
)

// Complete offers the names that the list round the cursor may hold, or the words that a name takes.
func (a *analysis) Complete(cursor diag.Place) (diag.Place, []authoring.Completion) {
	place, _, choices := a.wordAt(cursor)
	return place, choices
}

func (a *analysis) Describe(cursor diag.Place) (diag.Place, authoring.Description) {
	place, word, choices := a.wordAt(cursor)
	if at := slices.IndexFunc(choices, func(c authoring.Completion) bool { return strings.EqualFold(c.Text, word) }); at >= 0 {
		return place, choices[at].Description
	}
	return diag.Place{}, authoring.Description{}
}

// wordAt finds the bare word round a cursor, which may be empty, and all that could stand there.
func (a *analysis) wordAt(cursor diag.Place) (place diag.Place, word string, choices []authoring.Completion) {
	text := a.files[cursor.File].text
	lines := textfile.NewIndex(cursor.File, text)
	start := lines.Offset(cursor)
	end := start
	for start > 0 && yocton.IsBare(text[start-1]) {
		start--
	}
	for end < len(text) && yocton.IsBare(text[end]) {
		end++
	}
	place = lines.Place(start, end)

	// With a word at its end, the text so far parses into lists whose last properties lead there.
	list, _ := yocton.Parse(text[:start] + "_")
	fields, siblings := mission.Sections(), list
	for len(siblings) > 0 {
		last := &siblings[len(siblings)-1]
		var field mission.Field
		if at := slices.IndexFunc(fields, func(f mission.Field) bool { return last.Is(f.Name) }); at >= 0 {
			field = fields[at]
		}
		switch {
		case last.NameAt.Start == start:
			return place, text[start:end], names(fields)
		case !last.IsList && last.ValueAt.Start == start:
			return place, text[start:end], values(field, siblings)
		case last.Is("symbols"):
			field.Fields = symbolFields()
		}
		fields, siblings = field.Fields, last.List
	}
	return place, text[start:end], nil
}

func symbolFields() (fields []mission.Field) {
	for _, entry := range symbol.Entries() {
		fields = append(fields, mission.Field{Name: entry.Name, IsList: true, About: fmt.Sprintf("Frames 0 to %d: %s.", entry.Frames-1, entry.About)})
	}
	return fields
}

func names(fields []mission.Field) (choices []authoring.Completion) {
	for _, field := range fields {
		template := []string{field.Name + ": ", "value", ""}
		if field.IsList {
			template = []string{field.Name + " { ", "list", " }"}
		}
		choices = append(choices, authoring.Completion{
			Text: field.Name, Class: authoring.Keyword, Template: template,
			Description: authoring.Description{Code: field.Name, Prose: []string{field.About}},
		})
	}
	return choices
}

// values gives a field's words. Those of orient depend on the type, if that comes before it.
func values(field mission.Field, before []yocton.Property) (choices []authoring.Completion) {
	offer := func(text, about string) {
		choices = append(choices, authoring.Completion{Text: text, Class: authoring.Constant, Description: authoring.Description{Code: about}})
	}
	for _, value := range field.Values {
		offer(value, field.Name+": "+value)
	}
	for _, p := range before {
		if field.Name == "orient" && p.Is("type") {
			for number, name := range mission.TypeNamed(p.Value).Orients() {
				offer(strconv.Itoa(number), name)
			}
		}
	}
	return choices
}
