package notation

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strconv"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/hint"
)

// These check what a marker may ask for beyond a valid answer.

func (c *checker) checkGivenTiles(number int) {
	start, answer := c.options.Start, c.entries[number-1].tiling
	for id := range solve.TileID(start.Len()) {
		given := hint.Call{Textbook: start, Tile: id + 1}
		if start.Has(id+1) && start.Tromino(id+1).Shape != solve.Irregular && given.In(answer) == 0 {
			c.report(MissingTile, number, given.Squares(), words.TileNotKept(given.Placing()))
		}
	}
}

// checkMethod takes a tiling that has no fault of its own.
func (c *checker) checkMethod(ctx context.Context, number int) error {
	answer := c.entries[number-1].tiling
	b := answer.Board()
	switch {
	case c.options.Require == "":
		return nil
	case !b.IsTextbook():
		c.report(OtherMethod, number, nil, words.NotTheTextbookBoard)
		return nil
	case !b.HasQuadrants():
		c.report(OtherMethod, number, nil, words.NoQuadrants(words.Size{Rows: b.Rows(), Cols: b.Cols()}))
		return nil
	}
	textbook, err := solve.Tile(ctx, b)
	if err != nil {
		return err
	}
	if call, found := hint.FirstWrongCall(answer, textbook); found {
		c.report(OtherMethod, number, call.Squares(), words.OtherMethod(int(call.Tile), call.Name(), call.Placing()))
	} else if c.options.Require == RequireOrder {
		c.checkTileOrder(number, textbook)
	}
	return nil
}

func (c *checker) checkTileOrder(number int, textbook *solve.Tiling) {
	e := c.entries[number-1]
	order, shown := tileOrder(e)
	for call := range hint.Calls(textbook) {
		switch own := (hint.Call{Textbook: e.tiling, Tile: order[call.Tile-1]}); {
		case call.In(e.tiling) == own.Tile:
			continue
		case shown:
			text := words.OtherTileOrder(int(call.Tile), call.Placing(), e.tiling.Label(own.Tile), own.Placing())
			c.report(OtherOrder, number, call.Squares(), text)
		default:
			c.cannotTell(words.OrderNotShown(e.lines.Lines()).For("ReadOptions.Require"))
		}
		return
	}
}

// tileOrder returns a tiling's ids in the order of their labels, with a, b … z, aa and T9, T10
// in the order of a count. Labels that repeat, and shapes, show no order; the ids may still.
func tileOrder(e entry) (ids []solve.TileID, shown bool) {
	for id := range solve.TileID(e.tiling.Len()) {
		ids = append(ids, id+1)
	}
	compare := func(a, b solve.TileID) int {
		x, y := e.tiling.Label(a), e.tiling.Label(b)
		m, errX := strconv.Atoi(x)
		n, errY := strconv.Atoi(y)
		if errX == nil && errY == nil {
			return cmp.Compare(m, n)
		}
		return cmp.Or(cmp.Compare(len(x), len(y)), cmp.Compare(x, y))
	}
	sorted := slices.SortedFunc(slices.Values(ids), compare)
	sorted = slices.CompactFunc(sorted, func(a, b solve.TileID) bool { return compare(a, b) == 0 })
	if len(sorted) < len(ids) {
		return ids, false
	}
	return sorted, e.form != Shapes
}

// checkSolutionOrder compares a listing that has no other fault with backtracking's. For
// 2n queens it takes either usual search: row by row, or all of white before black.
func (c *checker) checkSolutionOrder(ctx context.Context, p *solve.Puzzle) error {
	l := c.listed[p]
	switch {
	case c.options.Require != RequireOrder || l.faulty || l.answers == 0:
		return nil
	case !p.SolvesInOrder():
		c.cannotTell(words.OrderOutOfReach(p.N()).For("ReadOptions.Require"))
		return nil
	}
	first, err := c.firstOutOfOrder(p, p.Solutions(ctx))
	if err == nil && first.right != nil && p.Double() {
		var other misplaced
		other, err = c.firstOutOfOrder(p, inOtherTurns(p).Solutions(ctx))
		if other.right == nil || other.place > first.place {
			first = other
		}
	}
	if err != nil || first.right == nil {
		return err
	}
	got := c.entries[first.answer-1].placement
	text := words.OtherSolutionOrder(first.place, c.columnsOf(first.right), c.columnsOf(got))
	c.report(OtherOrder, first.answer, squaresOf(got), text)
	return nil
}

// checkSolutionsAreShown refuses a file that only counts solutions, where their order or their
// form is asked for. A count of none has nothing to show.
func (c *checker) checkSolutionsAreShown() {
	i := slices.IndexFunc(c.totals, func(t total) bool { return !t.is(0) })
	switch o := &c.options; {
	case len(c.entries) > 0 || i < 0:
	case o.Require == RequireOrder:
		c.cannotTell(words.CountShowsNoOrder(c.totals[i].lines()).For("ReadOptions.Require"))
	case o.As == Queens || o.As == Columns:
		c.cannotTell(words.NotOfThatForm(c.totals[i].lines(), words.RoleCount, string(o.As)).For("ReadOptions.As"))
	}
}

// A misplaced answer stands at a place among its puzzle's, from 1, where another belongs.
type misplaced struct {
	answer, place int
	right         *solve.Placement
}

func (c *checker) firstOutOfOrder(
	p *solve.Puzzle, solutions iter.Seq2[*solve.Placement, error],
) (m misplaced, err error) {
	for solution, err := range solutions {
		if err != nil {
			return misplaced{}, err
		}
		m.answer += 1 + slices.IndexFunc(c.entries[m.answer:], func(e entry) bool { return e.placement.Puzzle() == p })
		m.place++
		if keyOf(solution) != keyOf(c.entries[m.answer-1].placement) {
			m.right = solution
			break
		}
		if uint64(m.place) == c.listed[p].answers {
			break
		}
	}
	return m, nil
}

func inOtherTurns(p *solve.Puzzle) *solve.Puzzle {
	other, _ := solve.NewPuzzle(p.N(), &solve.PuzzleOptions{ // it has p's terms, which are sound
		Double: true, Blocked: slices.Collect(p.Blocked()), Placed: p.Start().Queens(),
		Turns: solve.ColorByColor - p.Turns(),
	})
	return other
}
