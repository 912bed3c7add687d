package render

import (
	"fmt"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A Fill colours the squares of a board. Tiles over it are drawn as heavy outlines. The zero Fill colours none.
type Fill struct {
	fill *style.Fill
	err  error
}

// PatternFill returns the fill that gives each of a pattern's colours a colour of the theme.
func PatternFill(p solve.Pattern) Fill {
	if p.Colors() == 0 {
		return Fill{}
	}
	return Fill{fill: style.PatternFill(p)}
}

// GridFill returns the fill for a grid with a value for each square of the board. If all the values are numbers, it
// is a heat map from light to dark, with a scale. Otherwise each value is a category with a colour of its own, and
// there may be [MaxCategories]. A square whose value is "", "." or NaN has no fill.
//
// The values are written in the squares if there is room. The Fill keeps no reference to the grid.
func GridFill[V ~int | ~int32 | ~int64 | ~float64 | ~string](grid [][]V) Fill {
	var size words.Size
	if len(grid) > 0 {
		size = words.Size{Rows: len(grid), Cols: len(grid[0])}
	}
	for i, row := range grid {
		if len(row) != size.Cols {
			return Fill{err: errs.BadOption(words.FillRowsDiffer(i+1, len(row), size.Cols).For("Options.Fill"))}
		}
	}
	fill, err := style.GridFill(size, MaxLabel, func(s solve.Square) string { return spell(grid[s.Row][s.Col]) })
	return Fill{fill, err}
}

// spell writes a value as text. A float64 gets four significant digits, or all the digits before its point.
func spell[V any](value V) string {
	switch number, isFloat := any(value).(float64); {
	case !isFloat:
		return fmt.Sprint(value)
	case number >= 1000 || number <= -1000:
		return fmt.Sprintf("%.0f", number)
	default:
		return fmt.Sprintf("%.4g", number)
	}
}

// checkOnBoard returns an error if the fill does not suit the board.
func (f Fill) checkOnBoard(spec boardSpec) error {
	switch board := (words.Size{Rows: spec.rows, Cols: spec.cols}); {
	case f.fill == nil:
		return nil
	case spec.rows == 0:
		return errs.BadOption(words.NoSquaresToFill.For("Options.Fill"))
	case f.fill.HasValues() && f.fill.Size != board:
		return errs.BadOption(words.FillOfOtherSize(f.fill.Size, board).For("Options.Fill"))
	}
	return nil
}
