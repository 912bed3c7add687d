package form

import (
	"context"
	"slices"
	"strconv"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/vocabulary"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// A table of counts has a side, and its number of solutions, on each row. Other
// columns, such as times, may stand beside them.

// countsColumn returns the column whose numbers are most often right, and how often.
func (r *Reader) countsColumn(t table.Table) (best int, share float64) {
	known := slices.DeleteFunc(slices.Clone(t), func(row []table.Cell) bool {
		return row[0] < weights.MinQueens || row[0] > weights.FitCount
	})
	best = 1
	for col := 1; col < len(t[0]); col++ {
		right := slice.Count(known, func(row []table.Cell) bool {
			return r.mayBeRight(Count{int(row[0]), r.doc.Spelling(row[col])})
		})
		if own := float64(right) / float64(max(len(known), 1)); own > share {
			best, share = col, own
		}
	}
	return best, share
}

// mayBeRight counts only a small board. The verdict counts the rest.
func (r *Reader) mayBeRight(c Count) bool {
	if c.N > weights.FitCount {
		return true
	}
	if r.counts[c.N] == "" {
		count, _ := r.puzzle(c.N, r.Double).Count(context.Background(), nil) // it is within every limit
		r.counts[c.N] = strconv.FormatUint(count, 10)
	}
	return r.counts[c.N] == c.Value
}

func countsFit(r *Reader, v variant) float64 {
	const widest = 6
	rows, cols := v.size()
	if v.trim != Whole || min(rows, cols) < 2 || rows > solve.MaxCount || cols > widest {
		return 0
	}
	for i, row := range v.cells {
		if row[0] < 1 || row[0] > solve.MaxQueens || i > 0 && row[0] <= v.cells[i-1][0] {
			return 0
		}
	}
	_, share := r.countsColumn(v.cells)
	heading := r.doc.Words(v.rows[0].Title)
	if v.isTable() && vocabulary.Sizes.In(heading) &&
		(vocabulary.Solutions.In(heading) || vocabulary.Totals.In(heading)) {
		return weights.Strong + (1-weights.Strong)*share
	}
	// With no heading, only their being right shows the numbers to be counts, and one may be chance.
	// A square whose sides leap is more likely a grid with an id for each square.
	last := v.cells[rows-1][0]
	gridLike := cols > 3 && (last <= table.Cell(cols) || rows == cols && int(last-v.cells[0][0]) >= 2*rows)
	if last <= weights.MinQueens || share < weights.Plausible || gridLike {
		return 0
	}
	return share
}

func readCounts(r *Reader, v variant) (answers []Answer, err error) {
	col, _ := r.countsColumn(v.cells)
	for i, row := range v.cells {
		answers = append(answers, Answer{Span: v.rows[i].Span, Count: &Count{int(row[0]), r.doc.Spelling(row[col])}})
	}
	return answers, nil
}
