package notation

import (
	"slices"
	"strings"
)

// A run gathers cells until a word, a bracket or the line's end makes a row of them.
type run struct {
	cells []cell
	// strips holds the fields for as long as each could be a row without spaces.
	strips     []string
	field      string // the latest
	from       int    // where its text begins, spaces included
	first      int    // where its first cell begins
	delimiter  int    // one more than where the latest delimiter is; 0 for none
	filled     bool   // a field has come since that delimiter
	punctuated bool
	quoted     bool
	gap        gap // from closing brackets; it outlives a reset
}

func (r *run) reset(from int) {
	*r = run{cells: r.cells[:0], strips: r.strips[:0], from: from, gap: r.gap}
}

func (r *run) add(c cell, at int) {
	if len(r.cells) == 0 {
		r.first = at
	}
	r.cells, r.filled = append(r.cells, c), true
}

func (r *run) addField(c cell, field string, at int) {
	if len(r.strips) == len(r.cells) && (!c.isNumber() && isStrip(field) || len(field) >= 4 && strings.Trim(field, "0123") == "") {
		r.strips = append(r.strips, field)
	}
	r.field = field
	r.add(c, at)
}

// delimit takes a comma or the like. If it is the line's own delimiter and
// nothing has come since the last, a cell is empty; but bars stand at the ends of
// a row too, and may be doubled.
func (r *run) delimit(own bool, c byte, at int) {
	r.punctuated = true
	if !own {
		return
	}
	if !r.filled && (c != '|' || r.delimiter > 0 && r.delimiter < at) {
		r.add(empty, at)
	}
	r.delimiter, r.filled = at+1, false
}

// areRows reports whether each field is a row, as in [.Q.., ...Q, Q..., ..Q.].
// Fields of digits could be tile ids, so they must make a square and be spelt as
// ids are not.
func (r *run) areRows() bool {
	if len(r.strips) != len(r.cells) {
		return false
	}
	return !slices.ContainsFunc(r.strips, allDigits) ||
		len(r.strips) == len(r.strips[0]) && (r.quoted || slices.ContainsFunc(r.strips, func(s string) bool { return s[0] == '0' }))
}

// endRun makes a row of the cells gathered before text[end].
func (s *scanner) endRun(end int, enclosed bool) {
	r, l := &s.run, &s.line
	defer r.reset(end + 1)
	ruled := l.delimiter == '|'
	if len(r.cells) == 0 || !ruled && !enclosed && r.cells[0] == empty && uniform(r.cells) {
		return
	}
	next := row{line: l.number, solid: len(r.cells) == 1 && r.field != ""}
	if l.trailed {
		next.prompted = l.prompted
		next.lead = strings.Trim(s.text[l.leadStart:r.first], " \t,;"+brackets+quotes+prompts)
		if next.lead == "" {
			next.lead = ":"
		}
	}
	if l.trailed = false; len(r.cells) > 1 || len(r.field) >= 4 {
		l.leadStart = end // a shorter run is part of the next one's lead: "Solution 1"
	}
	emit := func(cells []cell, text string) {
		s.kept += cost(len(cells), cellCost)
		next.cells, next.text, next.gap, r.gap = cells, text, r.gap, gap{}
		s.rows, l.enclosed = append(s.rows, next), append(l.enclosed, enclosed)
		next.lead = ""
	}
	var spaced string
	if !r.punctuated {
		spaced = strings.TrimRight(s.text[min(r.from, r.first):end], " ")
	}
	switch {
	case r.areRows() && (!ruled || next.solid):
		next.solid, enclosed = true, enclosed || len(r.strips) > 1
		for _, strip := range r.strips {
			emit(s.explode(strip), strip)
		}
	case len(r.cells) == 2 && r.cells[0].isNumber() && len(r.field) >= 4 && isStrip(r.field): // after its row number
		emit(append([]cell{r.cells[0]}, s.explode(r.field)...), spaced)
	case !r.punctuated:
		emit(slices.Clone(r.cells), spaced)
	case next.solid && r.delimiter == 0 || next.solid && ruled:
		emit(slices.Clone(r.cells), r.field)
	default:
		if r.delimiter > 0 && !r.filled && !ruled && end == l.end {
			r.add(empty, end)
		}
		next.solid = false
		emit(slices.Clone(unpadded(r.cells, l.delimiter)), "")
	}
}

// unpadded strips the empty cells that a spreadsheet adds to a short line such as
// "8,,,,". A lone 1 among them is more likely a queen.
func unpadded(cells []cell, delimiter byte) []cell {
	filled := slices.Index(cells, empty)
	if delimiter == '|' || filled < 1 || filled > 3 || len(cells)-filled < 2 || !uniform(cells[filled:]) ||
		!allNumbers(cells[:filled]) || filled == 1 && cells[0] == 1 || filled > 1 && len(cells) < 2*filled {
		return cells
	}
	return cells[:filled]
}
