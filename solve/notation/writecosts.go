package notation

import (
	"io"
	"strconv"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// WriteSearchCosts writes a table with the columns n, solutions, placed and tried. As
// JSON it is one object a row.
func WriteSearchCosts(w io.Writer, costs []solve.SearchCost, o *WriteOptions) error {
	row := func(c solve.SearchCost) []uint64 { return []uint64{uint64(c.N), c.Solutions, c.Placed, c.Tried} }
	return writeTable(w, []string{"n", "solutions", "placed", "tried"}, slice.Map(costs, row), o)
}

// WriteCoverCosts is like [WriteSearchCosts], with the columns k, side, tiles and calls.
func WriteCoverCosts(w io.Writer, costs []solve.CoverCost, o *WriteOptions) error {
	row := func(c solve.CoverCost) []uint64 { return []uint64{uint64(c.K), uint64(c.Side), c.Tiles, c.Calls} }
	return writeTable(w, []string{"k", "side", "tiles", "calls"}, slice.Map(costs, row), o)
}

func writeTable(w io.Writer, columns []string, rows [][]uint64, o *WriteOptions) error {
	table, widths := [][]string{columns}, make([]int, len(columns))
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, n := range row {
			cells[i] = strconv.FormatUint(n, 10)
			widths[i] = max(widths[i], len(cells[i]), len(columns[i]))
		}
		table = append(table, cells)
	}
	if o != nil && o.Format == CSV {
		return writeRows(w, "", table...)
	}
	return write(w, o, func(p *printer) error {
		for row, cells := range table {
			switch {
			case p.Format != JSON:
				for i, cell := range cells {
					p.between(i, "  ")
					p.textf("%*s", widths[i], cell)
				}
				p.text("\n")
			case row > 0:
				p.textf(`{"version":%d`, jsonVersion)
				for i, cell := range cells {
					p.textf(",%q:%s", columns[i], cell)
				}
				p.text("}\n")
			}
		}
		return p.send("")
	})
}
