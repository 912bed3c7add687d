package cli

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/solve"
)

// holeValue is the value of --hole: a square, of which there may be several, or one of the keywords alone.
func (r *request) holeValue(keywords ...string) *value {
	squares := repeated(&r.holes, parseSpot)
	return &value{repeats: true, set: func(s string) error {
		word := normalize(s)
		isKeyword := slices.Contains(keywords, word)
		switch {
		case r.noHole || r.randomHole || isKeyword && len(r.holes) > 0:
			return words.HoleKeywordWithOthers
		case isKeyword:
			r.noHole, r.randomHole = word == "none", word == "random"
			return nil
		}
		return squares.set(s)
	}}
}

// piecesValue is the value of --pieces: a list of pieces, given in one flag or in several, or "any" if it is allowed.
func (r *request) piecesValue(mayBeAny bool) *value {
	names := []string{"l-tromino", "straight-tromino", "domino", "monomino", "tetrominoes", "pentominoes"}
	if mayBeAny {
		names = append(names, "any")
	}
	return &value{repeats: true, choices: names, set: func(s string) error {
		items := splitList(s)
		isAny := slices.Contains(items, "any")
		switch {
		case isAny && !mayBeAny:
			return words.AnyPiecesCannotBeSolved
		case isAny && len(items)+len(r.pieces) > 1, !isAny && r.anyPieces:
			return words.AnyPiecesWithOthers
		case isAny:
			r.anyPieces = true
			return nil
		}
		pieces, err := solve.ParsePolyominoes(strings.Join(items, ","))
		if err != nil {
			return words.Of(err)
		}
		r.pieces = append(r.pieces, pieces...)
		return nil
	}}
}

// checkOnce returns an error if --once is given without a list of pieces.
func (r *request) checkOnce() error {
	if r.once && len(r.pieces) == 0 {
		return words.OnceNeedsPieces.For("--once")
	}
	return nil
}

// locateHoles returns the squares of --hole on a board.
func (r *request) locateHoles(board Size) ([]solve.Square, error) {
	return locateAll(r.holes, board, r.style.Base)
}

// locateHole is for a board with one hole at most. It returns nil if --hole names no square.
func (r *request) locateHole(board Size) (*solve.Square, error) {
	holes, err := r.locateHoles(board)
	switch {
	case len(holes) == 0:
		return nil, err
	case len(holes) > 1:
		return nil, words.HoleGivenTwice
	}
	return &holes[0], nil
}

// tilingProblem combines the flags with any file of --board. It returns the board, and the tiles that are on it
// from the start. If nothing is said of holes, a rectangle that needs one for L-trominoes has it at the top left.
func (c *call) tilingProblem(ctx context.Context) (b solve.Board, given []solve.Tromino, _ error) {
	fromFile, err := c.readProblem(ctx, true)
	if err != nil {
		return b, nil, err
	}
	region, size := fromFile.Start.Board(), sizeOf(fromFile.Start)
	switch {
	case fromFile.Puzzle != nil:
		return b, nil, words.About(fileio.InputName(c.problemFile), words.ProblemIsOfQueens)
	case fromFile.Start == nil:
		size = c.size
		region, err = solve.NewBoard(size.Rows, size.Cols)
	case c.size != Size{} && c.size != size:
		err = words.SizeDisagreesWithRegion(words.Size(c.size), words.Size(size))
	}
	if err != nil {
		return b, nil, err
	}
	if c.blockedSymbol == "" && isInParts(region) {
		c.note(words.About(fileio.InputName(c.problemFile), words.RegionInParts))
	}
	if given, err = c.locateTiles(size); err != nil {
		return b, nil, err
	}
	given = append(trominoesOf(fromFile.Start), given...)
	if b, err = c.boardToCover(ctx, region, given); err != nil {
		return b, nil, err
	}
	if _, hasHole := b.Hole(); b.IsTextbook() && !hasHole && !c.noHole && !fromFile.NoHole && b.Area()%3 == 1 {
		b, err = solve.NewBoard(size.Rows, size.Cols, solve.Square{})
	}
	return b, given, err
}

// boardToCover adds the holes and the pieces of the flags to a region, which may have its own.
func (r *request) boardToCover(ctx context.Context, region solve.Board, given []solve.Tromino) (solve.Board, error) {
	rows, cols := region.Rows(), region.Cols()
	holes, err := r.locateHoles(Size{rows, cols})
	if err := cmp.Or(err, r.checkSeed(r.randomHole)); err != nil {
		return region, err
	}
	b, err := withHoles(region, holes)
	if err == nil && r.pieces != nil {
		b, err = b.WithPieces(r.pieces, r.once)
	}
	switch hole, hasHole := b.Hole(); {
	case err != nil:
		return b, err
	case hasHole && (r.noHole || r.randomHole):
		return b, words.RegionHasItsHole(words.Square(hole)).For("--hole")
	case r.randomHole && !b.IsTextbook():
		return b, words.RandomHoleNeedsTextbook.For("--hole")
	case r.randomHole:
		return solve.RandomBoard(ctx, rows, cols, given, r.seed)
	}
	return b, nil
}

// withHoles returns the board with more holes.
func withHoles(b solve.Board, holes []solve.Square) (with solve.Board, err error) {
	if len(holes) == 0 {
		return b, nil
	}
	own := slices.Collect(b.Holes())
	if b.IsRectangle() {
		with, err = solve.NewBoard(b.Rows(), b.Cols(), append(own, holes...)...)
	} else {
		with, err = solve.BoardFromMask(maskOf(b), append(own, holes...)...)
	}
	if err != nil {
		return b, err
	}
	return with.WithPieces(b.Pieces())
}

func maskOf(b solve.Board) [][]bool {
	mask := make([][]bool, b.Rows())
	for row := range mask {
		for col := range b.Cols() {
			mask[row] = append(mask[row], b.Contains(solve.Square{Row: row, Col: col}))
		}
	}
	return mask
}

// isInParts reports whether some squares of a region cannot be reached from the others.
func isInParts(b solve.Board) bool {
	if b.IsRectangle() {
		return false
	}
	unseen, parts := maskOf(b), 0
	for i := range b.Rows() * b.Cols() {
		first := solve.Square{Row: i / b.Cols(), Col: i % b.Cols()}
		if !unseen[first.Row][first.Col] {
			continue
		}
		parts++
		for queue := []solve.Square{first}; len(queue) > 0; queue = queue[1:] {
			if s := queue[0]; b.Contains(s) && unseen[s.Row][s.Col] {
				unseen[s.Row][s.Col] = false
				queue = append(queue, solve.Square{Row: s.Row - 1, Col: s.Col}, solve.Square{Row: s.Row + 1, Col: s.Col},
					solve.Square{Row: s.Row, Col: s.Col - 1}, solve.Square{Row: s.Row, Col: s.Col + 1})
			}
		}
	}
	return parts > 1
}

// hasLTrominoes reports whether the board is to be covered with L-trominoes alone.
func hasLTrominoes(b solve.Board) bool {
	pieces, _ := b.Pieces()
	return !slices.ContainsFunc(pieces, func(p solve.Polyomino) bool { return p.Name() != "l-tromino" })
}
