package form

import (
	"slices"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/budget"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/vocabulary"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// An answer with other pieces or another region is always a grid, so there is no form to choose. What is left
// to decide is whether a block is a grid at all, how many it holds, and whether it has headers.

var regionForm = &Form{Family: Grid, Layout: Board, read: readRegion}

func readRegion(r *Reader, v variant) ([]Answer, error) {
	if err := r.checkNotElided(v); err != nil {
		return nil, err
	}
	if isArrows(v.cells) && r.As != Grid {
		return nil, errs.Ambiguous(words.GridOfArrows(v.rows.Span().Lines()).For("ReadOptions.As"))
	}
	o := *r.Regions
	o.Names, o.CoveredAt = r.namesIn(v.cells), v.coveredAt
	tiling, err := solve.TilingFromGrid(v.cells, &o)
	if err != nil {
		return nil, err
	}
	return []Answer{{Span: v.rows.Span(), Tiling: tiling, Cells: v.cells}}, nil
}

// readRegions reads a block of a document that may have other pieces and regions.
func (r *Reader) readRegions(b table.Block) (p partition) {
	r.cost = 0
	for _, part := range r.stackedRegions(b) {
		v := withoutHeaders(part)
		if len(v.rows) < len(part) {
			p.passages = append(p.passages, Passage{Block: part[:1], Header: true})
		}
		p.passages = append(p.passages, r.readRegionPassage(v))
	}
	p.cost = r.cost
	return p
}

func (r *Reader) readRegionPassage(v variant) Passage {
	p := Passage{Block: v.rows, variant: v}
	isLog := v.rows[0].Wording != 0 && vocabulary.Logs.In(r.doc.Words(v.rows[0].Span.First))
	rows, cols := v.size()
	asked := r.As == Grid && rows*cols > 1 || rows == r.Rows && cols == r.Cols
	if !v.isTable() || isLog || !asked && !isGridOfPieces(v.cells) {
		return p
	}
	p.Form, p.Confidence = regionForm, Plain
	if p.Answers, p.Err = readRegion(r, v); p.Err != nil {
		return p
	}
	p.Answers[0].Form = regionForm
	r.cost += budget.Square.Times(rows * cols)
	if p.Faultless = r.isFaultless(p.First()); p.Faultless && (r.Rows == 0 || r.Asks(p.First())) {
		p.Confidence = Valid
	}
	return p
}

// isGridOfPieces reports whether a table is plainly a tiling: its labels count its pieces, or else most
// of its squares are joined to others. One row or one column may be any numbers, so it must count its pieces.
func isGridOfPieces(t table.Table) bool {
	isLine := len(t) == 1 || len(t[0]) == 1
	switch {
	case !t.HasTiles():
		return !isLine && !slice.All(slices.Concat(t.Head()...), func(c table.Cell) bool { return c == table.Outside })
	case len(t)*len(t[0]) == 1:
		return false
	case countsItsPieces(t):
		return !isLine || t.Cohesion() > 0 || len(t)*len(t[0]) > weights.WidestInput
	case isLine:
		return t.Cohesion() == 1 && table.NoNumbers(slices.Concat(t...))
	}
	return t.Cohesion() >= weights.Plausible && !ListsSquares(t)
}

// countsItsPieces reports whether the labels are the numbers from 1 with none left out, and none begins
// a second piece. It looks only at the top of a large table.
func countsItsPieces(t table.Table) bool {
	t = t.Head()
	pieces, most := map[table.Cell]bool{}, table.Cell(0)
	for s, c := range t.Squares() {
		switch {
		case !c.IsLabel() || c.IsFiller():
		case c < 0 || t.IsLone(s.Row, s.Col) && pieces[c]:
			return false
		default:
			pieces[c], most = true, max(most, c)
		}
	}
	return int(most) == len(pieces) && !ListsSquares(t)
}

// ListsSquares reports whether each row gives the row and column of each square of one piece, as judges
// ask for dominoes: "1 1 1 2". No square may come twice, and the squares must fill most of their rectangle.
func ListsSquares(t table.Table) bool {
	if len(t) < 2 || len(t[0]) < 4 || len(t[0])%2 != 0 || len(t[0]) > 2*weights.WidestLog {
		return false
	}
	seen := map[solve.Square]bool{}
	var last solve.Square
	for _, row := range t {
		var squares []solve.Square
		for pair := range slices.Chunk(row, 2) {
			s := solve.Square{Row: int(pair[0]), Col: int(pair[1])}
			if seen[s] || !table.AllNumbers(pair) {
				return false
			}
			seen[s], squares = true, append(squares, s)
			last = solve.Square{Row: max(last.Row, s.Row), Col: max(last.Col, s.Col)}
		}
		if _, err := solve.NewPolyomino(squares...); err != nil {
			return false
		}
	}
	return 3*len(seen) >= 2*last.Row*last.Col
}

// isArrows recognises dominoes whose halves are marked L and R, or U and D. Read as labels, they would be other pieces.
func isArrows(t table.Table) bool {
	partners := map[table.Cell]struct {
		mark       string
		down, next int
	}{
		table.Symbol('L'): {"R", 0, 1}, table.Symbol('R'): {"L", 0, -1},
		table.Symbol('U'): {"D", 1, 0}, table.Symbol('D'): {"U", -1, 0},
	}
	for s, c := range t.Squares() {
		if !c.IsLabel() {
			continue
		}
		partner, ok := partners[c]
		row, col := s.Row+partner.down, s.Col+partner.next
		if !ok || uint(row) >= uint(len(t)) || uint(col) >= uint(len(t[0])) || !t[row][col].In(partner.mark) {
			return false
		}
	}
	return t.HasTiles()
}

// stackedRegions cuts grids apart that have nothing between them. Each must have the same first and last
// label. Unless the marker gave their size, the cut must also be what makes all the pieces equally large.
func (r *Reader) stackedRegions(b table.Block) []table.Block {
	labelRange := func(part table.Block) [2]table.Cell {
		labels := slices.DeleteFunc(slices.Concat(part.Table()...), func(c table.Cell) bool { return !c.IsLabel() })
		if len(labels) == 0 {
			return [2]table.Cell{}
		}
		return [2]table.Cell{slices.Min(labels), slices.Max(labels)}
	}
	for height := 1; height <= len(b)/2; height++ {
		asked := height == r.Rows && b.Width() == r.Cols
		mayBe := r.Rows == 0 && height > 1 && height <= weights.Sample && b.Width() <= weights.Sample
		if len(b)%height != 0 || !asked && (!mayBe || b[:min(len(b), 2*height)].Table().IsRegular()) {
			continue
		}
		parts, first := slices.Collect(slices.Chunk(b, height)), labelRange(b[:height])
		isWhole := func(part table.Block) bool {
			return labelRange(part)[0] == first[0] && (asked || labelRange(part) == first && part.Table().IsRegular())
		}
		if slice.All(parts, isWhole) && (asked || first[0] == 1 && parts[0].Table().Cohesion() == 1) {
			return parts
		}
	}
	return []table.Block{b}
}

// withoutHeaders returns the rows without any line that names the columns, and without the numbers of the rows.
func withoutHeaders(b table.Block) variant {
	v := variant{cells: b.Table(), rows: b}
	rows, cols := v.size()
	if rows < 2 || cols < 2 || !v.isTable() {
		return v
	}
	top, left := v.cells[0], v.cells.Column(0)
	body := variant{cells: v.cells[1:], rows: b[1:]}
	isRuledOff := rows > 2 && b[1].Gap.Borders > b[2].Gap.Borders
	hasCorner := !top[0].IsLabel() || !top[0].IsNumber() && v.cells.IsLone(0, 0) || isRuledOff
	switch {
	case hasCorner && table.IsSequence(top[1:]) && table.IsSequence(left[1:]) &&
		(isRuledOff || isUnlikeRest(v.cells, 0) || isUnlikeRest(transposed(v.cells), 0)):
		return body.columns(1, cols, Index)
	case isRuledOff && (table.IsSequence(top) || !v.cells[:1].HasTiles()),
		table.IsSequence(top) && isUnlikeRest(v.cells, weights.MinSequence):
		v, left = body, left[1:]
	}
	isBarred := cols > 2 && v.rows.All(table.Numbered)
	if table.IsSequence(left) && (isBarred || isUnlikeRest(transposed(v.cells), weights.MinSequence)) {
		return v.columns(1, cols, Index)
	}
	return v
}

// isUnlikeRest reports whether the first row, which is a sequence, is no row of tiles. That is so if it has
// numbers above letters or letters above numbers. It is also so if it is long enough, and has more lone squares
// whose labels come again than the other rows have lone squares in all.
func isUnlikeRest(t table.Table, shortest int) bool {
	rest, last := t[1:].Head(), t[0][len(t[0])-1]
	labels, lone, sameKind := map[table.Cell]bool{}, 0, false
	for s, c := range rest.Squares() {
		if s.Col == 0 && shortest == 0 { // the numbers of the rows
			continue
		}
		labels[c], sameKind = true, sameKind || c.IsLabel() && !c.IsFiller() && c.IsNumber() == last.IsNumber()
		if rest.IsLone(s.Row, s.Col) && !c.IsFiller() {
			lone++
		}
	}
	strays := 0
	for col, c := range t[0] {
		if t.IsLone(0, col) && (labels[c] || c == 0) {
			strays++
		}
	}
	return !sameKind && rest.HasTiles() || len(t[0]) >= shortest && strays > lone
}

// transposed exchanges the rows and columns of a table's left edge.
func transposed(t table.Table) (columns table.Table) {
	for col := range min(len(t[0]), weights.Sample) {
		columns = append(columns, t.Column(col))
	}
	return columns
}
