package render

import (
	"cmp"
	"errors"
	"image"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/words"
	"github.com/boardfig/boardfig/solve"
)

// Queens draws a placement: a solution, an unfinished position, or a wrong one
// with its faults marked.
func Queens(p *solve.Placement, o *Options) (*Figure, error) {
	s, err := queensSubject(p.Puzzle())
	if err != nil {
		return nil, err
	}
	l, err := newLook(o, s)
	if err != nil {
		return nil, err
	}
	return l.figure(l.queensPlan(p))
}

func queensSubject(p *solve.Puzzle) (subject, error) {
	if p.N() == 0 {
		return subject{}, errors.New("the queens have no board; make them with package solve")
	}
	return subject{queens: true, rows: p.N(), cols: p.N()}, nil
}

func (l *look) queensPlan(p *solve.Placement) plan {
	n := p.Puzzle().N()
	return plan{
		body: func(k *board.Kit, role board.Role) compose.Block {
			return k.DrawQueens(board.QueensView{Placement: p, Role: role})
		},
		key:         func(k *board.Kit) []board.Entry { return k.DiagonalsKey(n) },
		single:      image.Pt(n, n),
		squares:     n * n,
		title:       l.Words.QueensTitle.With(words.Size(n, n)),
		description: l.describeQueens(p),
	}
}

func (l *look) describeQueens(p *solve.Placement) string {
	const worthListing = 24
	n, queens := p.Puzzle().N(), p.Queens()
	if len(queens) == 0 {
		return l.Words.QueensAboutNone.With(words.Size(n, n))
	}
	if len(queens) > worthListing {
		return l.Words.QueensAboutMany.With(words.Size(n, n), strconv.Itoa(len(queens)))
	}
	list := func(c solve.Color) string {
		var names []string
		for _, q := range queens {
			if q.Color == c {
				names = append(names, l.Naming.Square(q.Square, n))
			}
		}
		return cmp.Or(strings.Join(names, ", "), l.Words.NoSquares.With())
	}
	if p.Puzzle().Double() {
		return l.Words.QueensAboutDouble.With(words.Size(n, n), list(solve.White), list(solve.Black))
	}
	return l.Words.QueensAbout.With(words.Size(n, n), list(solve.Plain))
}
