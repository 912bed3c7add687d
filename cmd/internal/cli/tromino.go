package cli

import (
	"cmp"
	"context"
	"slices"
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

// holeValue is the value of --hole: a square, or one of the keywords. A second hole is an error and
// does not replace the first, because the user probably wants both.
func (r *request) holeValue(keywords ...string) *value {
	return &value{set: func(s string) error {
		if r.hole != nil || r.noHole || r.randomHole {
			return words.HoleGivenTwice
		}
		if word := normalize(s); slices.Contains(keywords, word) {
			r.noHole, r.randomHole = word == "none", word == "random"
			return nil
		}
		at, err := parseSpot(s)
		r.hole = &at
		return err
	}}
}

// locateHole returns the square of --hole on a board, or nil if the flag names no square.
func (r *request) locateHole(board Size) (*solve.Square, error) {
	if r.hole == nil {
		return nil, nil
	}
	s, err := r.hole.locate(board, r.style.Base)
	return &s, err
}

func (c *call) readTrominoArgs() error {
	if err := c.resolveSize(c.args); err != nil {
		return err
	}
	if c.size == (Size{}) {
		return words.TrominoNeedsSize
	}
	return nil
}

// A covering is the result of the tromino command: a covered board or, with --empty, the problem alone.
type covering struct {
	knownBoards
	empty   bool
	problem solve.Board
	given   []solve.Tromino
}

func (c *call) computeTromino(ctx context.Context) (_ result, err error) {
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
	hole, err := r.locateHole(r.size)
	if err := cmp.Or(err, r.checkSeed(r.randomHole)); err != nil {
		return solve.Board{}, err
	}
	switch {
	case r.randomHole:
		return solve.RandomBoard(ctx, rows, cols, given, r.seed)
	case hole != nil:
		return solve.NewBoard(rows, cols, *hole)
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
