package asm

import "iter"

// StatementKind says what came of a statement.
type StatementKind uint8

// The kinds of statement.
const (
	// Other gives nothing: a comment, a label, a call of a macro, a line that was skipped.
	Other StatementKind = iota
	Instruction
	Data
	// Equate gives a name a value.
	Equate
)

// Statement is one line as it was assembled.
type Statement struct {
	Kind StatementKind
	// Address is that of Bytes, as labels know it. Stored is where they lie in the image.
	Address, Stored uint32
	Bytes           []byte
	// Value is that of an Equate.
	Value int32
	// Text is the line after substitution.
	Text string
	// Written is its place. Called is the same but within a macro, where it is the
	// line outside any macro that led there.
	Written, Called Source
	// First says that no instruction has come of this reading of Called before.
	First bool
}

type record struct {
	mark
	kind            StatementKind
	address, stored uint32
	from, to        int32
	value           value
	// reading tells apart the times that a line outside any macro is read.
	reading int
}

// records grow by the page, since a large program has many and they are wide.
type records [][]record

const recordsPerPage = 512

func (pages records) last() *record {
	if len(pages) == 0 {
		return nil
	}
	page := pages[len(pages)-1]
	return &page[len(page)-1]
}

func (a *assembler) addRecord() *record {
	r := record{mark: a.mark, address: a.here(), reading: a.work}
	if a.in != nil && a.in.call != nil {
		r.reading = a.in.call.reading
	}
	if len(a.records) == 0 || len(a.records[len(a.records)-1]) == recordsPerPage {
		a.records = append(a.records, make([]record, 0, recordsPerPage))
	}
	page := &a.records[len(a.records)-1]
	*page = append(*page, r)
	return a.records.last()
}

func (a *assembler) recordLine() {
	if !a.options.unlisted {
		a.work += 4 * lineWeight // for the memory that its row of the listing holds
		a.addRecord()
	}
}

// lineRecord gives the record of the current line, if it has one.
func (a *assembler) lineRecord() *record {
	if last := a.records.last(); last != nil && last.site == a.site {
		return last
	}
	return nil
}

func (a *assembler) recordValue(v value) {
	if r := a.lineRecord(); r != nil && r.kind != Instruction {
		r.kind, r.value = Equate, v
	}
}

func (a *assembler) recordOutput(kind StatementKind, from int) {
	r, listing := a.lineRecord(), a.request.Detail == AllStatements
	switch {
	case listing && r == nil, from == len(a.out), !listing && a.section.group.hidden:
		return
	case !listing && r != nil && kind == Data && r.kind == Data && r.stored+uint32(r.to-r.from)+uint32(len(a.out)-from) == a.position():
		r.to = int32(len(a.out)) // a loop over one line of data
		return
	case !listing:
		r = a.addRecord()
	}
	length := uint32(len(a.out) - from)
	r.kind, r.address, r.stored, r.from, r.to = kind, a.here()-length, a.position()-length, int32(from), int32(len(a.out))
}

func (a *assembler) settleRecords() {
	for _, page := range a.records {
		for i := range page {
			a.settle(&page[i].value)
		}
	}
}

// StatementCount is how many [Program.Statements] gives.
func (p *Program) StatementCount() (count int) {
	for _, page := range p.records {
		count += len(page)
	}
	return count
}

// Statements gives those that the request's [Detail] asked for, as they were read.
func (p *Program) Statements() iter.Seq[Statement] {
	return func(yield func(Statement) bool) {
		lastReading := 0
		for _, page := range p.records {
			for i := range page {
				r := &page[i]
				s := Statement{
					Kind: r.kind, Address: r.address, Stored: r.stored & addressMask, Bytes: p.out[r.from:r.to], Value: r.value.n,
					Text: r.line, Written: r.source(), Called: r.outermost().source(),
				}
				if r.kind == Instruction {
					s.First, lastReading = r.reading != lastReading, r.reading
				}
				if !yield(s) {
					return
				}
			}
		}
	}
}
