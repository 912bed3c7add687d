package form

import (
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// uprightFit is for a list with one column on each line.
func uprightFit(_ *Reader, v view) float64 {
	rows, cols := v.size()
	if cols != 1 || rows < weights.LeastQueens {
		return 0
	}
	list := v.cells.Column(0)
	fit := listsFit(table.Table{list})
	// Among words, numbers that count up or often repeat tell of progress.
	if !table.AllNumbers(list) || !v.isTable() && (table.IsRuler(list) || fit < weights.Plausible) {
		return 0
	}
	return fit
}

func readUpright(r *Reader, v view) ([]Answer, error) {
	list := v.cells.Column(0)
	if err := checkSide(len(list), v.rows.Span()); err != nil {
		return nil, err
	}
	base := baseOf(table.Table{list}, len(list), r.Base)
	p, _ := positionOf(list, base) // the fit has seen that all are numbers
	p.Color = v.rows[0].Color
	return []Answer{{Span: v.rows.Span(), Queens: p, Base: base}}, nil
}
