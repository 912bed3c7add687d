package form

import (
	"cmp"
	"slices"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// boardFit is high where each row has one of each kind of queen.
func boardFit(r *Reader, v variant) float64 {
	lone := len(r.doc.Blocks) == 1 && len(v.cells) == 1 && len(v.cells[0]) == 1 && v.cells[0][0].In(queenSymbols)
	if !lone && !r.mayBeBoard(v) {
		return 0
	}
	t := r.withPlainQueens(v.cells)
	l, ok := legendOf(t, r.Double)
	switch {
	case !ok:
		return 0
	case len(t) < weights.MinQueens && len(t) != r.Rows && table.AllNumbers(t[0]) && r.As != Queens:
		return 0 // a few numbers are seldom a board that has no solution
	case len(t) == 1 && t[0][0] > 1:
		return 0 // a count
	case len(l.queens) == 0:
		return weights.NoQueens
	}
	right := 0.0
	for _, cells := range t.Head() {
		for _, queen := range l.queens {
			if i := slices.Index(cells, queen); i >= 0 && !slices.Contains(cells[i+1:], queen) {
				right++
			}
		}
	}
	fit := weights.Weak + (1-weights.Weak)*right/float64(len(t.Head())*len(l.queens))
	if l.queens[0].In(queenSymbols) && len(t) > 2 {
		return max(fit, weights.NamedQueens)
	}
	return fit
}

func readBoard(r *Reader, v variant) ([]Answer, error) {
	rows, n := v.size()
	if rows != n {
		return nil, errs.BadInput(words.BoardNotSquare(v.rows.Span().Lines(), rows, n))
	}
	if err := checkSide(n, v.rows.Span()); err != nil {
		return nil, err
	}
	t := r.withPlainQueens(v.cells)
	l, _ := legendOf(t, r.Double)
	p := &Position{N: n, Double: len(l.queens) == 2, Color: cmp.Or(l.color, v.rows[0].Color)}
	for s, c := range t.Squares() {
		switch i := slices.Index(l.queens, c); {
		case i >= 0 && p.Double:
			p.Queens = append(p.Queens, solve.Queen{Square: s, Color: solve.White + solve.Color(i)})
		case i >= 0:
			p.Queens = append(p.Queens, solve.Queen{Square: s})
		case slices.Contains(l.blocked, c):
			p.Blocked = append(p.Blocked, s)
		}
	}
	return []Answer{{Span: v.rows.Span(), Queens: p}}, nil
}

// withPlainQueens returns the table with a Q for each numbered queen: "Q3", or a 3
// among the zeros of a board that has about one number a row, and few alike.
func (r *Reader) withPlainQueens(t table.Table) table.Table {
	isNamed := func(c table.Cell) bool {
		return c.IsName() && r.doc.Spelling(c)[0]|0x20 == 'q' && table.AllDigits(r.doc.Spelling(c)[1:])
	}
	named, count, numbers := false, 0, map[table.Cell]bool{}
	for _, c := range t.Squares() {
		if c > 0 {
			numbers[c], count = true, count+1
		}
		if count > len(t)+len(t)/2 {
			return t
		}
		named = named || isNamed(c)
	}
	if !named && (len(numbers) < weights.MinRow || 2*len(numbers) <= count) {
		return t
	}
	plain := slice.Map(t, slices.Clone)
	for s, c := range t.Squares() {
		if isNamed(c) || c > 0 && !named {
			plain[s.Row][s.Col] = table.Symbol('Q')
		}
	}
	return plain
}

func checkSide(n int, span table.Span) error {
	if n > solve.MaxQueens {
		return errs.OverLimit(solve.MaxQueens, words.QueensBoardTooLarge(span.Lines(), n, solve.MaxQueens))
	}
	return nil
}

// puzzle returns the problem without blocked squares. The forms have checked the side.
func (r *Reader) puzzle(n int, double bool) *solve.Puzzle {
	key := n
	if double {
		key = -n
	}
	if r.open[key] == nil {
		r.open[key], _ = solve.NewPuzzle(n, &solve.PuzzleOptions{Double: double})
	}
	return r.open[key]
}

// Solves reports whether the position is a solution on an open board.
func (r *Reader) Solves(p *Position) bool {
	puzzle := r.puzzle(p.N, p.Double)
	if len(p.Queens) != p.N*len(puzzle.Colors()) {
		return false
	}
	placement, err := solve.NewPlacement(puzzle, p.Queens)
	return err == nil && len(placement.Faults()) == 0
}
