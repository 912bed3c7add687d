package table

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// A columnLayout is a way to cut lines at fixed places.
type columnLayout struct {
	width, start int  // the first column begins at start, which may be before the line does
	right        bool // cells stand against their column's right edge, not its left
}

// cutColumns splits fixed-width columns that have run together, as in " 98 99100100".
// It takes the width that makes the best tiling of the paragraph's first rows, and
// reports whether it found one.
func (d *Document) cutColumns(rows []Row) bool {
	sample := rows[:min(len(rows), weights.Sample)]
	even := slice.All(rows, func(r Row) bool { return len(r.Cells) == len(rows[0].Cells) })
	parted := even && (!slices.ContainsFunc(sample, hasLongCell) ||
		Block(sample).Table().TilingScore() >= weights.Plausible)
	if parted || isBinary(sample) {
		return false
	}
	indent := len(rows[1].text)
	for _, r := range rows {
		if r.Wording == 0 {
			indent = min(indent, len(r.text)-len(strings.TrimLeft(r.text, " ")))
		}
	}
	bestFit := weights.Plausible
	switch {
	case Block(sample).All(oneField | Unspaced): // with no space to show the columns, only a near-perfect tiling does
		bestFit = max(weights.Strong, characterFit(sample))
	case !even && slice.All(rows, func(r Row) bool { return len(r.text) == len(rows[0].text) }):
		bestFit = weights.Weak // equally long lines that split unequally must be in columns
	}
	var best columnLayout
	for width := 2; width <= weights.WidestColumn; width++ {
		ways := []columnLayout{{width, indent, false}}
		for start := indent - width + 1; start <= indent; start++ {
			ways = append(ways, columnLayout{width, start, true})
		}
		for _, way := range ways {
			if fit := d.columnFit(sample, way); fit > bestFit {
				best, bestFit = way, fit
			}
		}
	}
	for i := 0; i < len(rows) && best.width > 0; i++ {
		if cells := d.cutRow(rows[i], best, solve.MaxSide+1); cells != nil {
			rows[i].Cells, rows[i].Style = cells, rows[i].Style&^(oneField|Sentence|Unspaced)
		}
	}
	return best.width > 0
}

// hasLongCell reports whether one of the row's cells could be two.
func hasLongCell(r Row) bool {
	return slices.ContainsFunc(r.Cells, func(c Cell) bool { return c >= 100 || c >= firstName && c < -9 })
}

// columnFit allows one empty cell, for a hole printed as a space.
func (d *Document) columnFit(sample []Row, c columnLayout) float64 {
	var t Table
	longest := 0
	for i, r := range sample {
		if cells := d.cutRow(r, c, weights.Sample); len(cells) > 1 {
			t, longest = append(t, cells), max(longest, len(cells))
		} else if 2*(i+1-len(t)) > len(sample) {
			return 0
		}
	}
	t = slices.DeleteFunc(t, func(cells []Cell) bool { return len(cells) < longest })
	if slice.Count(slices.Concat(t...), func(c Cell) bool { return c == Empty }) > 1 {
		return 0
	}
	return t.TilingScore() * float64(len(t)) / float64(len(sample))
}

// cutRow returns at most limit cells of the row, or nil if a cut falls in the wrong
// place. After a prompt, the first space may be the prompt's.
func (d *Document) cutRow(r Row, c columnLayout, limit int) []Cell {
	cells := d.cut(r.text, c, limit)
	if cells == nil && r.Wording != 0 {
		return d.cut(strings.TrimPrefix(r.text, " "), c, limit)
	}
	return cells
}

func (d *Document) cut(text string, c columnLayout, limit int) []Cell {
	if strings.TrimSpace(text[:min(max(c.start, 0), len(text))]) != "" {
		return nil
	}
	var cells []Cell
	for at := c.start; at < len(text) && len(cells) < limit; at += c.width {
		field := text[max(at, 0):min(at+c.width, len(text))]
		if c.right {
			field = strings.TrimLeft(field, " ")
		} else {
			field = strings.TrimRight(field, " ")
		}
		switch {
		case strings.Contains(field, " ") || !utf8.ValidString(field) || c.right && at+c.width > len(text):
			return nil
		case field == "":
			cells = append(cells, Empty)
		case field[len(field)-1] == '-' && isDigit(field[0]):
			return nil // the sign of the next cell
		default:
			cells = append(cells, d.Cell(field))
		}
	}
	return cells
}
