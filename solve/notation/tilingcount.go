package notation

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math/big"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/classify"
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

// A tilingCount is a number of tilings that a file states, and its problem.
type tilingCount struct {
	board  solve.Board
	count  *big.Int
	unique bool
	lines  table.Span
	// inWords is set for a count in a program's text. That is of all tilings, or of either kind if it is unique.
	inWords bool
}

// takeTilingTotals takes a text's totals as counts of the problem that its first tiling should solve.
func (a *Answers) takeTilingTotals(totals []classify.Total) error {
	for _, t := range totals {
		lines := table.Span{First: t.Line, Last: t.Line}
		whole, fraction, _ := strings.Cut(t.Value, ".")
		count, ok := new(big.Int).SetString(whole[:min(len(whole), maxCountDigits)], 10)
		if !ok || t.Doubtful || strings.Trim(fraction, "0") != "" {
			return errs.BadInput(words.StrayNumber(lines.Lines(), t.Value))
		}
		// Without a problem, a hole is off the first tiling's board, and that is its fault.
		if problem, err := a.options.problemOf(cmp.Or(a.Tilings()...)); err == nil {
			a.tilingCounts = append(a.tilingCounts, tilingCount{problem, count, t.Unique, lines, true})
		}
	}
	return nil
}

func (t tilingCount) size() words.Size { return words.Size{Rows: t.board.Rows(), Cols: t.board.Cols()} }

// answers reports whether the count's board has the region, the holes and the pieces that the options ask for.
func (t tilingCount) answers(o *ReadOptions) bool {
	asked, holes := cmp.Or(o.Start.Board(), t.board), o.wantedHoles()
	if len(o.Pieces) > 0 {
		asked, _ = asked.WithPieces(o.Pieces, o.Once) // bad pieces give the zero Board, which no count has
	}
	own := slices.Collect(t.board.Holes())
	hasThoseHoles := slice.All(own, func(s solve.Square) bool { return slices.Contains(holes, s) }) &&
		slice.All(holes, func(s solve.Square) bool { return slices.Contains(own, s) })
	return asked == t.board && (hasThoseHoles || len(holes) == 0 && !o.NoHole)
}

// checkTilingCount counts the tilings again. A problem that only the answers show may not be the one that a
// program counted, so there a total can pass but not fail, and is counted only if the board is small.
func (c *checker) checkTilingCount(ctx context.Context, t tilingCount) error {
	const smallArea = 64
	isGuess := t.inWords && c.options.Rows == 0
	unconfirmed := words.TotalNeedsProblem(t.lines.Lines(), t.count.String())
	switch {
	case c.options.Rows != 0 && c.options.size() != t.size():
		c.report(WrongSize, 0, nil, words.CountOfWrongSize(t.size(), c.options.size()))
		return nil
	case !t.inWords && !t.answers(&c.options):
		c.report(WrongCount, 0, nil, words.CountOfOtherProblem(t.lines.Lines()))
		return nil
	case t.inWords && (c.hasSeveralProblems || c.options.Start.Len() > 0): // it may count something else
		return nil
	case isGuess && t.board.Area() > smallArea:
		c.cannotTell(unconfirmed)
		return nil
	}
	count, err := t.board.Count(ctx, &solve.CountOptions{Unique: t.unique})
	if err == nil && t.inWords && t.unique && count.Cmp(t.count) != 0 {
		count, err = t.board.Count(ctx, nil)
	}
	cause, _ := errors.AsType[*solve.Error](err)
	switch {
	case cause != nil && cause.Kind == solve.OverLimit && len(c.entries) > 0:
		c.cannotTell(words.TotalOutOfReach(t.lines.Lines(), words.Because(err)))
	case err != nil:
		return publicError(c.options.Base, err)
	case count.Cmp(t.count) == 0:
	case isGuess:
		c.cannotTell(unconfirmed)
	default:
		c.report(WrongCount, 0, nil, words.WrongTilingCount(t.lines.Lines(), t.count.String(), count.String()))
	}
	return nil
}
