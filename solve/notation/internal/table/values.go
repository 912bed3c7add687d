package table

import (
	"context"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// A table of values has a number or a word on each square. So a word is a cell here, and not a remark.

// ReadValues returns the one table of values in a text. It leaves out titles, sizes and headers.
func ReadValues(ctx context.Context, text string) (Table, *Lexicon, error) {
	d, err := scan(ctx, text, Options{values: true})
	if err != nil {
		return nil, nil, err
	} else if len(d.rows) == 0 {
		return nil, nil, errs.BadInput(words.FillWithoutValues)
	}
	rows := Block(d.rows)
	if isWhole := func(r Row) bool { return len(r.Cells) == 1 }; 2*slice.Count(rows, isWhole) > len(rows) {
		d.cutValues()
	}
	width := commonestWidth(rows)
	// A line above or below the grid may have words, or one or two numbers. A longer line of numbers is a row.
	isRow := func(r Row) bool { return len(r.Cells) == width || len(r.Cells) > 2 && AllNumbers(r.Cells) }
	rows = rows[slices.IndexFunc(rows, isRow):]
	for !isRow(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	for _, r := range rows {
		if len(r.Cells) != width {
			return nil, nil, errs.BadInput(words.FillRowsDiffer(int(r.Span.First), len(r.Cells), width))
		}
	}
	return withoutMargins(withoutTitle(rows.Table())), &d.Lexicon, nil
}

// takeValues makes a row of each run that is not the name of what follows it, as in "row 1:" and "array(".
func (s *scanner) takeValues() {
	l := &s.lexer
	hasEnclosed := slices.ContainsFunc(l.runs, func(r run) bool { return r.enclosed })
	for _, r := range l.runs {
		if r.enclosed || !hasEnclosed && r.end == l.end {
			s.emit(Row{Cells: r.cells, text: r.last}, "")
		}
	}
}

// lexValue takes the field that begins at start. It may hold a slash. In a spreadsheet's line it may hold spaces, and
// also a decimal comma if semicolons separate the cells.
func (l *lexer) lexValue(start, end int) int {
	allowed, i := "/", start
	if l.bracket.depth == 0 {
		allowed += map[byte]string{',': " ", '\t': " ", ';': " ,"}[l.delimiter]
	}
	for i < end && (!endsField[l.text[i]] || l.isApostrophe(i, end) || strings.IndexByte(allowed, l.text[i]) >= 0) {
		i++
	}
	l.addField(strings.Replace(strings.TrimSpace(l.text[start:i]), ",", ".", 1), start)
	return i
}

// cutValues gives each character a cell in the rows that are one field, as in "aabb", unless they are a column of
// numbers with signs or decimal points.
func (d *Document) cutValues() {
	isDecimalNumber := func(r Row) bool { return isDecimal(strings.TrimPrefix(r.text, "-")) }
	if slice.All(d.rows, isDecimalNumber) && !slice.All(d.rows, func(r Row) bool { return AllDigits(r.text) }) {
		return
	}
	for i, r := range d.rows {
		if len(r.Cells) == 1 {
			d.rows[i].Cells = CellPerCharacter(r.text)
		}
	}
}

// commonestWidth returns the number of cells that most rows have. Of several, it returns the largest.
func commonestWidth(rows Block) (width int) {
	counts := map[int]int{}
	for _, r := range rows {
		n := len(r.Cells)
		if counts[n]++; counts[n] > counts[width] || counts[n] == counts[width] && n > width {
			width = n
		}
	}
	return width
}

// withoutTitle drops a spreadsheet's title, which is one label above a row with numbers, and any empty rows under it.
func withoutTitle(t Table) Table {
	hasCells := func(row []Cell) bool { return slices.ContainsFunc(row, Cell.isFilled) }
	next := 1 + slices.IndexFunc(t[1:], hasCells)
	if next > 0 && t[0][0].IsName() && len(t[0]) > 1 && !hasCells(t[0][1:]) && !NoNumbers(t[next]) {
		return t[next:]
	}
	return t
}

// withoutMargins drops a header together with the numbers of the rows, and the empty column that an indent or a
// last comma leaves.
func withoutMargins(t Table) Table {
	columns := func(from, to int) Table { return slice.Map(t, func(row []Cell) []Cell { return row[from:to] }) }
	isSpare := func(col int) bool {
		return len(t[0]) > 1 && len(t[0]) != len(t) && !slices.ContainsFunc(t.Column(col), Cell.isFilled)
	}
	if last := len(t[0]) - 1; isSpare(last) {
		t = columns(0, last)
	}
	if isSpare(0) {
		t = columns(1, len(t[0]))
	}
	if len(t) > 2 && len(t[0]) > 2 && t[0][0] == Empty && IsSequence(t[0][1:]) && IsSequence(t.Column(0)[1:]) {
		return columns(1, len(t[0]))[1:]
	}
	return t
}
