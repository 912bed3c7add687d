package form

import (
	"slices"

	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// splitters returns the ways to split a block into answers, likeliest first. Each returns nil where it does not apply.
func (r *Reader) splitters() []func(table.Block) []table.Block {
	return []func(table.Block) []table.Block{
		byBlanks, byBorders, byLines, asOne, byRestarts, byRowNumbers, listsFromBoards, r.stacked,
	}
}

func asOne(b table.Block) []table.Block { return []table.Block{b} }

func byBlanks(b table.Block) []table.Block {
	return cutAtWiderGaps(b, func(i int) int { return int(b[i].Gap.Blanks) })
}

func byBorders(b table.Block) []table.Block {
	return cutAtWiderGaps(b, func(i int) int { return int(b[i].Gap.Borders) })
}

// byLines suits answers that have several rows on a line.
func byLines(b table.Block) []table.Block {
	return cutAtWiderGaps(b, func(i int) int { return int(min(b[i].Span.First-b[i-1].Span.First, 1)) })
}

// cutAtWiderGaps cuts wherever the distance from the row before is more than the
// least, so that double-spaced rows stay together. A line of two brackets is no gap.
func cutAtWiderGaps(b table.Block, distance func(i int) int) []table.Block {
	least := 1 << 30
	for i := 1; i < len(b); i++ {
		least = min(least, distance(i))
	}
	return cutWhere(b, func(i int) bool { return distance(i) > least })
}

// byRestarts suits placements given a square a line: each begins again at the first row.
func byRestarts(b table.Block) []table.Block {
	if b.Width() > 3 || len(b) < 2*weights.MinQueens || !table.IsSequence(b[:weights.MinQueens].Table().Column(0)) {
		return nil
	}
	return cutWhere(b, func(i int) bool { return b[i].Cells[0] == b[0].Cells[0] })
}

// byRowNumbers suits boards whose rows or columns are numbered: each begins with the same header,
// or with the same number of a row.
func byRowNumbers(b table.Block) []table.Block {
	if b.Width() < weights.MinQueens || len(b) < 2*weights.MinQueens {
		return nil
	}
	if namesColumns(b[0].Cells) && !table.Distinct(b[1].Cells) {
		return cutWhere(b, func(i int) bool { return slices.Equal(b[i].Cells, b[0].Cells) })
	}
	if !table.IsSequence(b[:weights.MinQueens].Table().Column(0)) || table.Distinct(b[0].Cells[1:]) {
		return nil
	}
	return cutWhere(b, func(i int) bool { return b[i].Cells[0] == b[0].Cells[0] })
}

// listsFromBoards separates lists of columns from the boards that are printed with them.
func listsFromBoards(b table.Block) []table.Block {
	if b.Width() < weights.MinQueens {
		return nil
	}
	isList := func(r table.Row) bool { return table.AllNumbers(r.Cells) && slices.Max(r.Cells) > 2 }
	isOfBoard := func(i int) bool {
		isHeader := table.IsSequence(b[i].Cells) && i+1 < len(b) && !isList(b[i+1])
		return isHeader || !isList(b[i])
	}
	parts := cutWhere(b, func(i int) bool { return isOfBoard(i) != isOfBoard(i-1) })
	isBrokenBoard := func(part table.Block) bool {
		rows := slice.Count(part, func(r table.Row) bool { return !isList(r) }) // without its header
		return rows > 0 && rows != b.Width()
	}
	if slices.ContainsFunc(parts, isBrokenBoard) {
		return nil
	}
	return parts
}

// stacked suits boards with nothing between them. Tilings without holes are left as
// the one tall tiling that they make.
func (r *Reader) stacked(b table.Block) []table.Block {
	height := b.Width()
	switch {
	case r.Cols == b.Width(), b.Width() == 1: // the second are lists with a column a line
		height = r.Rows
	case height == 3, height%3 == 0 && b[:min(height, len(b))].Table().TilingScore() >= weights.Plausible:
		return nil
	}
	if height < 2 || len(b)%height != 0 {
		return nil
	}
	parts := slices.Collect(slices.Chunk(b, height))
	// Any rows of two numbers have a 2×2 tiling among them by chance.
	tiled := func(p table.Block) bool { return p.Table().TilingScore() >= weights.Strong }
	if height == 2 && r.Rows != 2 && !slice.All(parts, tiled) {
		return nil
	}
	return parts
}

// cutWhere returns nil if it cuts nowhere.
func cutWhere(b table.Block, cut func(i int) bool) []table.Block {
	if parts := slices.Collect(b.Split(cut)); len(parts) > 1 {
		return parts
	}
	return nil
}
