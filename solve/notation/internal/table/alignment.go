package table

import (
	"math"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// Outside is the cell of a square that is outside the region.
const Outside = firstSymbol + '#'

// align returns the rows of a grid as a rectangle, in which indents, gaps and the ends of short rows are
// Outside. It takes the way to cut the rows that joins most squares to their neighbours. It reports false if
// the rows are indented, but have no columns that would show by how many squares.
func (d *Document) align(rows Block) (_ Table, ok bool) {
	if slice.All(rows, Row.isOneField) && !d.isColumnOfTiles(rows) {
		return d.filled(d.cutUnspaced(rows)), true
	}
	plain := Table(slice.Map(rows, d.fieldCells))
	isEven := slice.All(plain, func(cells []Cell) bool { return len(cells) == len(plain[0]) })
	isFlush := slice.All(rows, func(r Row) bool { return r.indent() == rows[0].indent() || r.Wording != 0 })
	if slices.ContainsFunc(rows, func(r Row) bool { return r.text == "" || r.Wording != 0 }) {
		return d.filled(plain), isEven || isFlush
	}
	best, least := plain, d.cohesionOf(plain.Head())
	switch {
	case isEven && len(rows) > weights.Sample && least >= weights.Strong:
		return d.filled(plain), true
	case !isEven && !isFlush:
		least = 0
	}
	ok = isEven || isFlush
	for _, layout := range layoutsOf(rows) {
		sample := d.cutAll(rows[:len(plain.Head())], layout)
		fit := d.cohesionOf(sample)
		// Cutting a label in two must join clearly more squares. On a tie, where the cells stand decides.
		if labelsIn(sample) > labelsIn(plain.Head()) {
			fit -= weights.CutMargin
		}
		if sample == nil || fit < least || layout.width == 1 && areShortNumbers(plain) {
			continue
		}
		if all := d.cutAll(rows, layout); all != nil {
			best, least, ok = all, fit+1e-9, true
		}
	}
	if numbered := d.cutNumbered(rows); numbered != nil && d.cohesionOf(numbered.Head()) > least-weights.CutMargin {
		best, ok = numbered, true
	}
	return d.filled(best), ok
}

func (r Row) indent() int { return len(r.text) - len(strings.TrimLeft(r.text, " ")) }

func (r Row) isOneField() bool {
	return r.Is(oneField|Unspaced) && r.text != "" && !strings.Contains(r.text[r.indent():], " ")
}

// fieldCells returns a cell for each field of a row, even if the scanner has cut it into characters.
func (d *Document) fieldCells(r Row) []Cell {
	if !r.Is(Unspaced) || r.text == "" {
		return r.Cells
	}
	return slice.Map(strings.Fields(r.text), d.Cell)
}

// isColumnOfTiles recognises a board of one column, whose numbers count up from the first tile's.
func (d *Document) isColumnOfTiles(rows Block) bool {
	last := Cell(0)
	return slice.All(rows, func(r Row) bool {
		text := strings.TrimSpace(r.text)
		n, isNumber := ParseNumber(text)
		follows := isNumber && (n == 0 || n == last || n == last+1) && (text[0] != '0' || len(text) == 1)
		last = max(last, n)
		return follows || text == "#" || text == "."
	})
}

// cutUnspaced gives each character a cell, unless the rows are numbers of several digits that have run together.
func (d *Document) cutUnspaced(rows Block) Table {
	indent := slices.MinFunc(rows, func(a, b Row) int { return a.indent() - b.indent() }).indent()
	best := d.cutAll(rows, columnLayout{width: 1, start: indent})
	if !slice.All(rows, func(r Row) bool { return AllDigits(r.text[indent:]) }) {
		return best
	}
	for width := 2; width <= 3 && d.cohesionOf(best.Head()) < 1; width++ {
		wider := d.cutAll(rows, columnLayout{width, indent, true})
		if wider != nil && len(wider[0]) > 1 && d.cohesionOf(wider.Head()) == 1 {
			best = wider
		}
	}
	return best
}

// cutNumbered cuts unspaced rows that each follow their number, as in "1 AABB". It returns nil for other rows.
func (d *Document) cutNumbered(rows Block) (t Table) {
	var numbers []Cell
	for i, r := range rows {
		switch fields := strings.Fields(r.text); {
		case len(fields) == 1 && i == 0: // the header
			t = append(t, slices.Concat([]Cell{Empty}, CellPerCharacter(fields[0])))
		case len(fields) == 2 && len(fields[1]) >= weights.MinRow:
			numbers = append(numbers, d.Cell(fields[0]))
			t = append(t, slices.Concat(numbers[len(numbers)-1:], CellPerCharacter(fields[1])))
		default:
			return nil
		}
	}
	if !IsSequence(numbers) || !AllNumbers(numbers) {
		return nil
	}
	return t
}

// layoutsOf lists the ways in which the rows may stand in columns, the widest first.
func layoutsOf(rows Block) (layouts []columnLayout) {
	indent := slices.MinFunc(rows, func(a, b Row) int { return a.indent() - b.indent() }).indent()
	for width := weights.WidestColumn; width > 1; width-- {
		layouts = append(layouts, columnLayout{width, indent, false})
		for start := indent - width + 1; start <= indent; start++ {
			layouts = append(layouts, columnLayout{width, start, true})
		}
	}
	return append(layouts, columnLayout{width: 1, start: indent})
}

// cutAll returns nil if a cut falls in the wrong place. Where some characters take several bytes, it can cut
// only rows that have one character in each column.
func (d *Document) cutAll(rows Block, layout columnLayout) (t Table) {
	for _, r := range rows {
		var cells []Cell
		if layout.width == 1 {
			cells = CellPerCharacter(r.text[layout.start:])
		} else if cells = d.cut(r.text, layout, solve.MaxSide+1); cells == nil && !layout.right {
			cells = everyNth(CellPerCharacter(r.text[layout.start:]), layout.width)
		}
		if cells == nil {
			return nil
		}
		t = append(t, cells)
	}
	return t
}

// everyNth returns nil unless the cells between those that it takes are all empty.
func everyNth(all []Cell, n int) (cells []Cell) {
	for column := range slices.Chunk(all, n) {
		if slices.ContainsFunc(column[1:], Cell.isFilled) {
			return nil
		}
		cells = append(cells, column[0])
	}
	return cells
}

func labelsIn(t Table) (count int) {
	for _, row := range t {
		count += slice.Count(row, Cell.isFilled)
	}
	return count
}

// areShortNumbers reports whether the cells are all numbers that tiles are likely to have.
func areShortNumbers(t Table) bool {
	return slice.All(slices.Concat(t.Head()...), func(c Cell) bool { return c.IsNumber() && c < 100 || c.In(".#-_") })
}

// filled makes the rows equally long, with one cell for the outside and one for an empty square. It drops
// columns at either side that have nothing in them. It leaves the given rows as they are.
func (d *Document) filled(t Table) Table {
	from, to := math.MaxInt, 1
	for _, row := range t {
		if first := slices.IndexFunc(row, Cell.isFilled); first >= 0 {
			from, to = min(from, first), max(to, first+len(withoutEmptyEnds(row)))
		}
	}
	from = min(from, to-1)
	return slice.Map(t, func(row []Cell) []Cell {
		row = row[min(from, len(row)):min(to, len(row))]
		if len(row) == to-from && !slices.ContainsFunc(row, func(c Cell) bool { return d.plainMark(c) != c }) {
			return row
		}
		return append(slice.Map(row, d.plainMark), slices.Repeat([]Cell{Outside}, to-from-len(row))...)
	})
}

// plainMark returns Outside or Dot for any spelling of them, and any other cell as it is.
func (d *Document) plainMark(c Cell) Cell {
	if c.IsNumber() {
		return c
	}
	switch {
	case c == Empty, c.IsName() && strings.Trim(d.Spelling(c), "#") == "":
		return Outside
	case c == Unset, c.In("-_·"),
		c.IsName() && slices.Contains([]string{"..", "--", "__", "---", "___"}, d.Spelling(c)):
		return Dot
	}
	return c
}

// IsLabel reports whether a cell of a filled table may be a tile's label.
func (c Cell) IsLabel() bool { return c != Outside && c != Dot }

// HasTiles reports whether a filled table has anything but marks and fillers.
func (t Table) HasTiles() bool {
	isOfTile := func(c Cell) bool { return c.IsLabel() && !c.IsFiller() }
	return slices.ContainsFunc(t, func(row []Cell) bool { return slices.ContainsFunc(row, isOfTile) })
}

func (d *Document) cohesionOf(t Table) float64 {
	if t == nil {
		return 0
	}
	return d.filled(t).Cohesion()
}

// IsLone reports whether a square of a filled table has a label that none of its neighbours shares.
func (t Table) IsLone(row, col int) bool {
	c, cells := t[row][col], t[row]
	return c.IsLabel() && (col == 0 || cells[col-1] != c) && (col+1 == len(cells) || cells[col+1] != c) &&
		(row == 0 || t[row-1][col] != c) && (row+1 == len(t) || t[row+1][col] != c)
}

// Cohesion returns the share of a filled table's labelled squares that are not lone, or 0 if it has none.
// A lone 0 or -1 is a hole, and does not count.
func (t Table) Cohesion() float64 {
	joined, lone := 0, 0
	for s, c := range t.Squares() {
		switch isLone := t.IsLone(s.Row, s.Col); {
		case isLone && !c.IsFiller():
			lone++
		case !isLone && c.IsLabel():
			joined++
		}
	}
	return float64(joined) / float64(max(joined+lone, 1))
}

// IsRegular reports whether a filled table is small, and its pieces all have the same size. Lone holes do not count.
func (t Table) IsRegular() bool {
	if len(t) > weights.Sample || len(t[0]) > weights.Sample {
		return false
	}
	sizes := map[int]bool{}
	for label, size := range t.pieceSizes() {
		if label.IsLabel() && (size > 1 || !label.IsFiller()) {
			sizes[size] = true
		}
	}
	return len(sizes) == 1
}
