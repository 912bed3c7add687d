package solve

import (
	"context"
	"slices"

	"github.com/boardfig/boardfig/solve/internal/search"
)

// hopeless returns a [NoSolution] error if it needs no search to see that there
// is none. A nil result proves nothing.
func (p *Puzzle) hopeless(ctx context.Context, free search.Problem) error {
	if faults := p.Start().faults; len(faults) > 0 {
		return refuse(NoSolution, "there is no solution: "+faults[0].text.format+"; move or remove a placed queen", faults[0].text.args...)
	}
	if p.double && p.n == 1 {
		return refuse(NoSolution, "there is no solution: a white and a black queen cannot share the only square; 2n queens needs a side of 4 or more")
	}
	for i := range p.n {
		if err := p.starvedLine(free, "row", i, Square{i, 0}, Square{0, 1}); err != nil {
			return err
		}
		if err := p.starvedLine(free, "column", i, Square{0, i}, Square{1, 0}); err != nil {
			return err
		}
	}
	for c, color := range p.Colors() {
		if s := free.Shortage(ctx, c); s != nil {
			return p.tooFewLines(s, color)
		}
		if free.Lopsided(c) {
			return refuse(NoSolution, "there is no solution: the %ss must balance about the board's centre, each on a diagonal of its own, but the safe squares lie too far towards one corner; %s",
				color.noun(), p.loosen())
		}
	}
	return nil
}

// starvedLine refuses a row or a column that has no room for its queens.
func (p *Puzzle) starvedLine(free search.Problem, kind string, index int, start, step Square) error {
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
			if room[c] = true; usable == 0 || last != s {
				usable, last = usable+1, s
			}
		}
	}
	if open == 0 {
		return refuse(NoSolution, "there is no solution: every square of %s %v is blocked, and each %s needs a queen; free a square there",
			kind, lineIndex(index), kind)
	}
	if c := slices.Index(room[:len(free.Free)], false); c >= 0 {
		return refuse(NoSolution, "there is no solution: the placed queens leave no safe square for a %s in %s %v; move or remove one",
			p.Colors()[c].noun(), kind, lineIndex(index))
	}
	if usable < len(free.Free) {
		return refuse(NoSolution, "there is no solution: %s %v needs a white and a black queen, but only %v can take one; %s",
			kind, lineIndex(index), last, p.loosen())
	}
	return nil
}

func (p *Puzzle) tooFewLines(s *search.Shortage, color Color) error {
	const named = 8
	format, args := "there is no solution: the %d rows %v", []any{len(s.Rows), lineIndex(s.Rows[0])}
	for _, row := range s.Rows[1:min(named, len(s.Rows))] {
		format, args = format+", %v", append(args, lineIndex(row))
	}
	if len(s.Rows) > named {
		format += ", …"
	}
	line := [...]string{search.Columns: "column", search.Falling: "diagonal", search.Rising: "diagonal"}[s.Direction]
	if len(s.Rows) > 2 {
		line += "s"
	}
	return refuse(NoSolution, format+" each need a %s, but all their safe squares lie on %d %s; %s",
		append(args, color.noun(), len(s.Rows)-1, line, p.loosen())...)
}

// exhausted is the error after a search that found nothing.
func (p *Puzzle) exhausted() error {
	queens := "%d queens"
	if p.double {
		queens = "%[1]d white and %[1]d black queens"
	}
	return refuse(NoSolution, "there is no solution: every way to place "+queens+" on this board fails; %[2]s", p.n, p.loosen())
}

// loosen says what might give the puzzle a solution.
func (p *Puzzle) loosen() string {
	switch {
	case p.n < 4:
		return "use a side of 4 or more"
	case len(p.placed) == 0:
		return "block fewer squares"
	case p.blocked == nil:
		return "move or remove a placed queen"
	}
	return "block fewer squares, or place fewer queens"
}
