package form

import (
	"slices"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// A naming is what a grid calls shapes 1 to 4.
type naming [4]table.Cell

// unnamed stands for a shape that no tile has.
var unnamed = table.Symbol('\n')

func shapesFit(r *Reader, v variant) float64 {
	if !r.mayBeBoard(v) {
		return 0
	}
	_, share := r.bestNaming(v.cells)
	// Any grid of a few labels has some shapes in it by chance.
	return max(share*share*share, min(share, 0.01))
}

func readShapes(r *Reader, v variant) ([]Answer, error) {
	names, _ := r.bestNaming(v.cells)
	codeOf := func(c table.Cell) int32 { return int32(slices.Index(names[:], c) + 1) }
	codes := slice.Map(v.cells, func(row []table.Cell) []int32 { return slice.Map(row, codeOf) })
	spelling := map[int]string{}
	for i, c := range names {
		if c != unnamed {
			spelling[i+1] = r.doc.Label(c)
		}
	}
	tiling, err := solve.TilingFromGrid(codes, &solve.GridOptions{
		Hole: r.Hole, Shapes: true, Names: spelling, CoveredAt: v.coveredAt,
	})
	return []Answer{{Span: v.rows.Span(), Tiling: tiling}}, err
}

// bestNaming gives the commonest labels to the shapes in the way that suits most
// squares, and returns the share that it suits. Our own codes win a tie.
func (r *Reader) bestNaming(t table.Table) (best naming, share float64) {
	rows, cols := t.Sample()
	labels := r.shapeNames(t)
	if labels == nil {
		return best, 0
	}
	best = naming{1, 2, 3, 4}
	most := best.matches(t)
	for _, order := range Permutations {
		n := naming{labels[order[0]], labels[order[1]], labels[order[2]], labels[order[3]]}
		if matched := n.matches(t); matched > most {
			best, most = n, matched
		}
	}
	return best, min(float64(most+1)/float64(rows*cols), 1) * float64(min(most, 1)) // one more for the hole
}

// shapeNames returns four labels, or nil if the table has too many to be of shapes.
func (r *Reader) shapeNames(t table.Table) []table.Cell {
	const mostLabels = 7 // the names, the hole, a filler and a mistake
	counts := map[table.Cell]int{}
	for _, row := range t.Head() {
		for _, c := range row[:min(len(row), weights.Sample)] {
			counts[c]++
		}
		if len(counts) > mostLabels && r.As != Shapes {
			return nil
		}
	}
	labels := commonestFirst(counts)
	// A 0 is a name only among 0 to 3, and where another name is used again: otherwise
	// it may be what unfilled squares hold.
	zeroIsName := counts[4] <= 1 && counts[0]%3 == 0 && (r.As == Shapes || max(counts[1], counts[2], counts[3]) > 3)
	labels = slices.DeleteFunc(labels, func(c table.Cell) bool {
		return counts[c] < 2 || c.IsFiller() && (c != 0 || !zeroIsName)
	})
	if len(labels) == 0 {
		return nil
	}
	return append(labels, unnamed, unnamed, unnamed)[:4]
}

// matches counts the sample's squares that lie in an L of the shape that they name.
func (n naming) matches(t table.Table) (count int) {
	rows, cols := t.Sample()
	var matched [weights.Sample][weights.Sample]bool
	for row := range rows - 1 {
		for col := range cols - 1 {
			for lacking, name := range n {
				whole := true
				for q := 0; q < 4 && whole; q++ {
					whole = q == lacking || t[row+q/2][col+q%2] == name && !matched[row+q/2][col+q%2]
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
	return count
}

// Permutations holds every order of 0 to 3, such as of the four shapes. The first is 0, 1, 2, 3.
var Permutations = func() (all [][4]int) {
	for n := range 4 * 4 * 4 * 4 {
		order := [4]int{n / 64, n / 16 % 4, n / 4 % 4, n % 4}
		if 1<<order[0]|1<<order[1]|1<<order[2]|1<<order[3] == 0b1111 {
			all = append(all, order)
		}
	}
	return all
}()
