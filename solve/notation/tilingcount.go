package notation

import (
	"cmp"
	"context"
	"io"
	"math/big"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

// WriteTilingCount writes how many tilings a board has: alone on a line, or as JSON. JSON also records whether the
// count was made with [solve.CountOptions.Unique].
func WriteTilingCount(w io.Writer, b solve.Board, count *big.Int, unique bool, o *WriteOptions) error {
	return write(w, o, func(p *printer) error {
		switch {
		case b.Rows() == 0:
			return p.cannotWrite(words.ZeroBoard)
		case count == nil || count.Sign() < 0:
			return p.cannotWrite(words.NotACount(count.String()))
		case p.Format != JSON:
			return p.send(count.String() + "\n")
		}
		p.regionJSON(b)
		p.textf(`,"unique":%t,"count":%d`, unique, count)
		return p.send("}\n")
	})
}

// A tilingCount is a number of tilings that a file of JSON states, and its problem.
type tilingCount struct {
	board  solve.Board
	count  *big.Int
	unique bool
	lines  table.Span
}

func (t tilingCount) size() words.Size { return words.Size{Rows: t.board.Rows(), Cols: t.board.Cols()} }

// answers reports whether the count's board has the region, the holes and the pieces that the options ask for.
func (t tilingCount) answers(o *ReadOptions) bool {
	asked, holes := cmp.Or(o.Start.Board(), t.board), slices.Clone(o.Holes)
	if o.Hole != nil {
		holes = append(holes, *o.Hole)
	}
	if len(o.Pieces) > 0 {
		asked, _ = asked.WithPieces(o.Pieces, o.Once) // bad pieces give the zero Board, which no count has
	}
	own := slices.Collect(t.board.Holes())
	hasThoseHoles := slice.All(own, func(s solve.Square) bool { return slices.Contains(holes, s) }) &&
		slice.All(holes, func(s solve.Square) bool { return slices.Contains(own, s) })
	return asked == t.board && (hasThoseHoles || len(holes) == 0 && !o.NoHole)
}

// checkTilingCount counts the tilings again.
func (c *checker) checkTilingCount(ctx context.Context, t tilingCount) error {
	if c.options.Rows != 0 && c.options.size() != t.size() {
		c.report(WrongSize, 0, nil, words.CountOfWrongSize(t.size(), c.options.size()))
		return nil
	}
	if !t.answers(&c.options) {
		c.report(WrongCount, 0, nil, words.CountOfOtherProblem(t.lines.Lines()))
		return nil
	}
	count, err := t.board.Count(ctx, &solve.CountOptions{Unique: t.unique})
	if err != nil {
		return publicError(c.options.Base, err)
	}
	if count.Cmp(t.count) != 0 {
		c.report(WrongCount, 0, nil, words.WrongTilingCount(t.lines.Lines(), t.count.String(), count.String()))
	}
	return nil
}
