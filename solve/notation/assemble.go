package notation

import (
	"fmt"
	"slices"

	"github.com/boardfig/boardfig/solve"
)

// pairColors makes one answer of white's board or list and black's after it: where
// the file names the colours, or 2n queens are asked for.
func pairColors(answers []answer, double bool) []answer {
	paired := answers[:0]
	for i := 0; i < len(answers); i++ {
		a := answers[i]
		if p := a.queens; p != nil && !p.double {
			var other *position
			if i+1 < len(answers) && answers[i+1].form == a.form {
				other = answers[i+1].queens
			}
			switch {
			case other != nil && !other.double && other.n == p.n &&
				(p.color != solve.Plain && other.color == opposite(p.color) || double && other.color == solve.Plain):
				own := max(p.color, solve.White)
				p.paint(own)
				other.paint(opposite(own))
				p.queens = append(p.queens, other.queens...)
				i++
				a.lines.last = answers[i].lines.last
			case double || p.color != solve.Plain && len(p.queens) < p.n:
				p.paint(max(p.color, solve.White))
			}
		}
		paired = append(paired, a)
	}
	return paired
}

func opposite(c solve.Color) solve.Color { return solve.White + solve.Black - c }

func (p *position) paint(c solve.Color) {
	for i := range p.queens {
		p.queens[i].Color = c
	}
	p.double = true
}

// dropRestated removes a solution that only repeats the one before in another
// form, as when a program prints the columns and then the board.
func dropRestated(answers []answer) []answer {
	restated := false
	return slices.CompactFunc(answers, func(a, b answer) bool {
		restated = !restated && a.queens != nil && b.queens != nil && a.form != b.form && a.queens.n == b.queens.n &&
			len(a.queens.queens) == len(b.queens.queens) && !slices.ContainsFunc(a.queens.queens, func(q solve.Queen) bool {
			return len(a.queens.queens) > 2*a.queens.n || !slices.Contains(b.queens.queens, q)
		})
		return restated
	})
}

// A puzzleBook hands out one Puzzle for each problem that a file answers.
type puzzleBook struct {
	given *solve.Puzzle // from the options, or echoed in the file
	known map[string]*solve.Puzzle
}

// puzzleFor returns the problem given if the position is of its size, and
// otherwise the one that the position itself shows.
func (b *puzzleBook) puzzleFor(p *position) (*solve.Puzzle, error) {
	blocked, key := p.blocked, "given"
	isGiven := b.given != nil && p.n == b.given.N()
	if isGiven {
		if p.double == b.given.Double() {
			return b.given, nil
		}
	} else {
		key = fmt.Sprint(p.n, p.double, blocked)
	}
	if known := b.known[key]; known != nil {
		return known, nil
	}
	if isGiven {
		blocked = slices.Collect(b.given.Blocked())
	}
	puzzle, err := solve.NewPuzzle(p.n, &solve.PuzzleOptions{Double: p.double, Blocked: blocked})
	if b.known == nil {
		b.known = map[string]*solve.Puzzle{}
	}
	b.known[key] = puzzle
	return puzzle, err
}

// add places the answers on their problems' boards.
func (a *Answers) add(answers []answer) error {
	for _, next := range answers {
		e := entry{form: next.form, lines: next.lines, base: next.base, tiling: next.tiling}
		if p := next.queens; p != nil {
			puzzle, err := a.puzzles.puzzleFor(p)
			if err != nil {
				return err
			}
			if e.placement, err = solve.NewPlacement(puzzle, p.queens); err != nil {
				return err
			}
			p.queens = nil // a million solutions should not be held twice
		}
		a.entries = append(a.entries, e)
	}
	return nil
}
