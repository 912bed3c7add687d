package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A givenTile is a tile that --tile puts on the board before it is covered.
type givenTile struct {
	corner spot
	shape  solve.Shape
}

// parseTile reads a line of the list format, or a chess name and a shape.
func parseTile(s string) (givenTile, error) {
	parts := splitList(strings.Trim(normalize(s), "()[] "))
	if len(parts) < 2 {
		return givenTile{}, words.WriteTile
	}
	corner, cornerErr := parseSpot(strings.Join(parts[:len(parts)-1], ","))
	shape, shapeErr := parseInteger(parts[len(parts)-1])
	if cornerErr != nil || shapeErr != nil || shape < int(solve.LacksTopLeft) || shape > int(solve.LacksBottomRight) {
		return givenTile{}, words.WriteTile
	}
	return givenTile{corner, solve.Shape(shape)}, nil
}

func (c *call) readTileArgs() error {
	if err := c.resolveSize(c.args); err != nil {
		return err
	}
	if c.size == (Size{}) {
		return words.TrominoNeedsSize
	}
	return c.checkOnce()
}

// A covering is the result of the tromino command: a covered board or, with --empty, the problem alone.
type covering struct {
	knownBoards
	empty   bool
	problem solve.Board
	given   []solve.Tromino
}

func (c *call) computeTile(ctx context.Context) (_ result, err error) {
	r := &covering{empty: c.empty}
	r.resultInfo, r.by = boardInfo(notation.TilingKind, c.size), c.by
	if c.empty {
		r.whyNoSteps = words.HasNoSteps("--empty")
	}
	for _, tile := range c.tiles {
		corner, err := tile.corner.locate(c.size, c.style.Base)
		if err != nil {
			return nil, err
		}
		r.given = append(r.given, solve.Tromino{Corner: corner, Shape: tile.shape})
	}
	r.problem, err = c.boardToCover(ctx, r.given)
	return r, err
}

func (r *request) boardToCover(ctx context.Context, given []solve.Tromino) (solve.Board, error) {
	rows, cols := r.size.Rows, r.size.Cols
	holes, err := r.locateHoles(r.size)
	if err := cmp.Or(err, r.checkSeed(r.randomHole)); err != nil {
		return solve.Board{}, err
	}
	switch {
	case r.randomHole:
		return solve.RandomBoard(ctx, rows, cols, given, r.seed)
	case len(holes) > 0:
		return solve.NewBoard(rows, cols, holes...)
	case rows%3*(cols%3)%3 == 1 && !r.noHole:
		return solve.NewBoard(rows, cols, solve.Square{})
	}
	return solve.NewBoard(rows, cols)
}

func (r *covering) solve(ctx context.Context) error {
	t, err := r.cover(ctx)
	if err != nil {
		return err
	}
	r.tilings = []*solve.Tiling{t}
	if r.empty {
		r.faults, r.isSolved = t.Faults(), r.isCoveredByGivenTiles()
	}
	return nil
}

func (r *covering) cover(ctx context.Context) (*solve.Tiling, error) {
	switch {
	case len(r.given) == 0 && r.empty:
		return solve.EmptyTiling(r.problem), nil
	case len(r.given) == 0:
		return solve.Tile(ctx, r.problem)
	}
	start, err := solve.TilingSoFar(r.problem, r.given)
	if err != nil || r.empty {
		return start, err
	}
	return solve.Complete(ctx, start)
}

func (r *covering) isCoveredByGivenTiles() bool {
	if len(r.given) == 0 || len(r.given) < r.board.area()/3 {
		return false
	}
	whole, err := solve.TilingFromList(r.problem, r.given)
	// A list that leaves one square uncovered is read as having its hole there, so the boards are compared too.
	return err == nil && whole.Board() == r.problem && len(whole.Faults()) == 0
}
