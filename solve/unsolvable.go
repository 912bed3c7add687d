package solve

import (
	"context"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/internal/search"
)

// refuteQuickly returns a [NoSolution] error if it needs no search to see that there
// is none. A nil result proves nothing. It takes squares that no solution can use out of free.
func (p *Puzzle) refuteQuickly(ctx context.Context, free search.Problem) error {
	if faults := p.Start().faults; len(faults) > 0 {
		return unsolvable(faults[0].text, words.MoveAQueen)
	}
	if p.double && p.n == 1 {
		return unsolvable(words.OnlySquareShared, words.DoubleNeedsFour)
	}
	for i := range p.n {
		if err := p.checkLineHasRoom(free, words.Index(i), Square{i, 0}, Square{0, 1}); err != nil {
			return err
		}
		if err := p.checkLineHasRoom(free, words.Index(i), Square{0, i}, Square{1, 0}); err != nil {
			return err
		}
	}
	for c, color := range p.Colors() {
		if why := whyNoRoom(ctx, free, c, color); !why.IsZero() {
			return unsolvable(why, p.advice())
		}
	}
	return nil
}

// whyNoRoom looks for a reason against the c-th colour, and again for as long as it can strike out squares.
func whyNoRoom(ctx context.Context, free search.Problem, c int, color Color) (why words.Message) {
	for round, struck := 0, true; struck && why.IsZero(); round++ {
		unbalanced := free.Unbalanced(c)
		var shortage *search.Shortage
		shortage, struck = free.Narrow(ctx, c)
		switch {
		case shortage != nil:
			why = tooFewLines(shortage, color)
		case unbalanced:
			why = words.Lopsided(words.Queen(color))
		}
		if round > 0 && !why.IsZero() {
			why = words.OnceStruckOut(why)
		}
	}
	return why
}

// checkLineHasRoom refuses a row or a column that has no room for its queens.
func (p *Puzzle) checkLineHasRoom(free search.Problem, index words.Index, start, step Square) error {
	line, allBlocked := words.RowNumber(index), words.RowAllBlocked(index)
	if step.Row != 0 {
		line, allBlocked = words.ColumnNumber(index), words.ColumnAllBlocked(index)
	}
	var (
		open, usable int // not blocked; free for some colour
		last         Square
		room         [2]bool
	)
	for s := start; p.contains(s); s = (Square{s.Row + step.Row, s.Col + step.Col}) {
		if !p.IsBlocked(s) {
			open++
		}
		for c, squares := range free.Free {
			if !squares[s.Row*p.n+s.Col] {
				continue
			}
			room[c] = true
			if usable == 0 || last != s {
				usable, last = usable+1, s
			}
		}
	}
	if open == 0 {
		return unsolvable(allBlocked, words.FreeASquare)
	}
	if c := slices.Index(room[:len(free.Free)], false); c >= 0 {
		return unsolvable(words.LineAllAttacked(words.Queen(p.Colors()[c]), line), words.MoveOne)
	}
	if usable < len(free.Free) {
		return unsolvable(words.LineHasOneSquare(line, words.Square(last)), p.advice())
	}
	return nil
}

func tooFewLines(s *search.Shortage, color Color) words.Message {
	const named = 8
	var needy words.List
	for _, line := range s.Lines[:min(named, len(s.Lines))] {
		needy = append(needy, words.IndexOnly(words.Index(line)))
	}
	if len(s.Lines) > named {
		needy = append(needy, words.Ellipsis)
	}
	lines := words.SoManyDiagonals
	if s.On == search.Columns {
		lines = words.SoManyColumns
	}
	tooFew := words.TooFewForRows
	if s.Of == search.Columns {
		tooFew = words.TooFewForColumns
	}
	return tooFew(len(s.Lines), needy, words.Queen(color), lines(len(s.Lines)-1))
}

// errExhausted is the error after a search that found nothing.
func (p *Puzzle) errExhausted() error {
	if p.double {
		return unsolvable(words.EveryDoubleWayFails(p.n), p.advice())
	}
	return unsolvable(words.EveryWayFails(p.n), p.advice())
}

// advice says what might give the puzzle a solution.
func (p *Puzzle) advice() words.Message {
	switch {
	case p.n < 4:
		return words.UseSideOfFour
	case len(p.placed) == 0:
		return words.BlockFewer
	case p.blocked == nil:
		return words.MoveAQueen
	}
	return words.BlockOrPlaceFewer
}
