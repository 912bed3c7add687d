package notation

// A fit, from 0 to 1, says how like some form a table looks. It is judged on a
// corner of the table, so that only the plausible readings cost a full check, and
// it picks the likeliest where all have faults.
const (
	plausible  = 0.5
	sound      = 0.7 // every valid answer reaches this
	sampleSide = 32
)

func (t table) sample() (rows, cols int) {
	if len(t) == 0 {
		return 0, 0
	}
	return min(len(t), sampleSide), min(len(t[0]), sampleSide)
}

// gridFit rewards squares by how near their region is to a tile's size.
func gridFit(t table) float64 {
	rows, cols := t.sample()
	if rows < 2 || cols < 2 {
		return 0
	}
	var seen [sampleSide][sampleSide]bool
	var fill func(row, col int, label cell) int
	fill = func(row, col int, label cell) int {
		if uint(row) >= uint(rows) || uint(col) >= uint(cols) || seen[row][col] || t[row][col] != label {
			return 0
		}
		seen[row][col] = true
		return 1 + fill(row-1, col, label) + fill(row+1, col, label) + fill(row, col-1, label) + fill(row, col+1, label)
	}
	total := 0.0
	for row := range rows {
		for col, label := range t[row][:cols] {
			size := fill(row, col, label)
			worth := [...]float64{0, 0, 0.5, 1, 0.5, 0.2}[min(size, 5)]
			if size > 4 && (label == 0 || label == -1 || label == dot) {
				worth = 0.4 // not yet tiled
			}
			total += worth * float64(size)
		}
	}
	return total / float64(rows*cols)
}

// shapesFit is the share of squares in a 2×2 block that has the shape they name.
func shapesFit(t table) float64 {
	rows, cols := t.sample()
	var matched [sampleSide][sampleSide]bool
	count := 0
	for row := range rows - 1 {
		for col := range cols - 1 {
			for lacking := range 4 {
				whole := true
				for q := range 4 {
					r, c := row+q/2, col+q%2
					whole = whole && (q == lacking || t[r][c] == cell(lacking+1) && !matched[r][c])
				}
				for q := 0; q < 4 && whole; q++ {
					if q != lacking {
						matched[row+q/2][col+q%2] = true
						count++
					}
				}
			}
		}
	}
	return float64(count) / float64(rows*cols)
}

// tilesFit is the share of rows that could be a tile of a board that they cover.
func tilesFit(t table) float64 {
	if len(t[0]) != 3 {
		return 0
	}
	rows, _ := t.sample()
	count := 0
	for _, l := range t[:rows] {
		if allNumbers(l) && l[2].in("1234") && int(max(l[0], l[1])) <= 2*len(t) {
			count++
		}
	}
	return 0.8 * float64(count) / float64(rows)
}

// columnsFit is high where rows have different columns, all on the board.
func columnsFit(t table) float64 {
	rows, _ := t.sample()
	n := len(t[0])
	lastRow := make([]int, n) // by column; n stands in for 0 in a list from 1
	total := 0.0
	for row, list := range t[:rows] {
		good := 0.0
		for _, c := range list {
			if c >= 0 && int(c) <= n && lastRow[int(c)%n] != row+1 {
				lastRow[int(c)%n] = row + 1
				good++
			} else if c == dot || c == -1 {
				good += 0.5
			}
		}
		total += good * good / float64(n*n)
	}
	return total / float64(rows)
}
