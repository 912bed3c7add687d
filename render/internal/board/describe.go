package board

import (
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// Title names the kind and size of a view's board.
func (v View) Title() words.Message {
	if v.Tiling != nil {
		return words.TilingTitle(v.sizeInWords())
	}
	return words.QueensTitle(v.sizeInWords())
}

func (v View) sizeInWords() words.Size {
	return words.Size{Rows: v.Region().Rows, Cols: v.Region().Cols}
}

// Describe puts the position in a sentence, for those who cannot see it.
func (v View) Describe(n style.Naming) words.Message {
	if v.Tiling != nil {
		return v.describeTiling(n)
	}
	return v.describeQueens(n)
}

func (v View) describeTiling(n style.Naming) words.Message {
	size := v.sizeInWords()
	if len(v.Tiling.Faults()) > 0 {
		return words.TilingAboutWrong(size)
	}
	placed, needed := v.Placed, size.Rows*size.Cols/3
	for id := 1; v.Whole == nil && id <= v.Tiling.Len(); id++ {
		if v.Tiling.Has(solve.TileID(id)) {
			placed++
		}
	}
	if hole, ok := v.Tiling.Board().Hole(); ok {
		return words.TilingAboutHole(size, placed, needed, n.Square(hole, size.Rows))
	}
	return words.TilingAbout(size, placed, needed)
}

func (v View) describeQueens(n style.Naming) words.Message {
	const worthListing = 24
	size, queens := v.sizeInWords(), v.Queens.Queens()
	list := func(c solve.Color) (names words.List) {
		for _, q := range queens {
			if q.Color == c {
				names = append(names, words.Verbatim(n.Square(q.Square, size.Rows)))
			}
		}
		if names == nil {
			return words.List{words.NoSquares}
		}
		return names
	}
	switch {
	case len(queens) == 0:
		return words.QueensAboutNone(size)
	case len(queens) > worthListing:
		return words.QueensAboutMany(size, len(queens))
	case v.Queens.Puzzle().Double():
		return words.QueensAboutDouble(size, list(solve.White), list(solve.Black))
	}
	return words.QueensAbout(size, list(solve.Plain))
}
