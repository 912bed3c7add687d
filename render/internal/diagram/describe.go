package diagram

import (
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

func (t Tiling) describe(n style.Naming) words.Message {
	size := sizeInWords(t.region())
	if !t.Tiles.Board().IsTextbook() {
		return t.describeRegion(size)
	} else if len(t.Tiles.Faults()) > 0 {
		return words.TilingAboutWrong(size)
	}
	var placed int
	needed := size.Rows * size.Cols / 3
	if t.Progress != nil {
		placed = t.Progress.Placed
	} else {
		placed, _ = inPlace(t.Tiles)
	}
	if hole, ok := t.Tiles.Board().Hole(); ok {
		return words.TilingAboutHole(size, placed, needed, n.Square(hole, size.Rows))
	}
	return words.TilingAbout(size, placed, needed)
}

func (t Tiling) describeRegion(size words.Size) words.Message {
	if len(t.Tiles.Faults()) > 0 {
		return words.RegionAboutWrong(size)
	} else if t.Progress != nil {
		return words.RegionAboutStep(size, t.Progress.Placed, t.Progress.Finished.Len())
	}
	tiles, squares := inPlace(t.Tiles)
	return words.RegionAbout(size, t.Tiles.Board().Area(), tiles, squares)
}

func (q Queens) describe(n style.Naming) words.Message {
	const worthListing = 24
	size, queens := sizeInWords(q.region()), q.Placement.Queens()
	list := func(c solve.Color) (names words.List) {
		for _, queen := range queens {
			if queen.Color == c {
				names = append(names, words.Verbatim(n.Square(queen.Square, size.Rows)))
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
	case q.Placement.Puzzle().Double():
		return words.QueensAboutDouble(size, list(solve.White), list(solve.Black))
	}
	return words.QueensAbout(size, list(solve.Plain))
}
