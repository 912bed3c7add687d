package job

import (
	"cmp"
	"context"
	"io"
	"sync"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// Tromino asks for a board's covering.
type Tromino struct {
	Size Size
	// Hole is nil for the top-left square, on a board that needs a hole; unless there is to be none,
	// or one that follows from the seed.
	Hole               *Spot
	NoHole, RandomHole bool
	Seed               string
	Tiles              []Tile
	Empty              bool
}

// A Tile is given by its corner and its shape.
type Tile struct {
	Corner Spot
	Shape  solve.Shape
}

func (t *Tromino) result(ctx context.Context, c call, steps *Steps) (*result, error) {
	tiles := make([]solve.Tromino, len(t.Tiles))
	for i, tile := range t.Tiles {
		corner, err := tile.Corner.locate(t.Size, c.base)
		if err != nil {
			return nil, err
		}
		tiles[i] = solve.Tromino{Corner: corner, Shape: tile.Shape}
	}
	board, err := t.board(ctx, c, tiles)
	if err != nil {
		return nil, err
	}
	tiling := sync.OnceValues(func() (*solve.Tiling, error) { return t.tiling(ctx, board, tiles) })
	r := tilingResult(ctx, t.Size, steps, tiling)
	if t.Empty {
		r.trace, r.whyNoSteps = nil, words.HasNoSteps("Request.Empty")
		r.solved = func() bool {
			whole, err := solve.TilingFromList(board, tiles)
			// A list that leaves one square bare is read as having its hole there.
			return len(tiles) > 0 && err == nil && whole.Board() == board && len(whole.Faults()) == 0
		}
		r.remark = func() {
			position, _ := tiling() // it has been written, so there was no error
			faults := position.Faults()
			c.warnOf(len(faults), false, func(i int, l solve.Language) string { return faults[i].MessageIn(l, c.base) })
		}
	}
	return r, nil
}

func (t *Tromino) tiling(ctx context.Context, board solve.Board, tiles []solve.Tromino) (*solve.Tiling, error) {
	switch {
	case len(tiles) == 0 && t.Empty:
		return solve.EmptyTiling(board), nil
	case len(tiles) == 0:
		return solve.Tile(ctx, board)
	}
	start, err := solve.TilingSoFar(board, tiles)
	if err != nil || t.Empty {
		return start, err
	}
	return solve.Complete(ctx, start)
}

func checkSeed(random bool, seed string) error {
	switch {
	case random && seed == "":
		return words.RandomNeedsSeed.For("Request.Seed")
	case !random && seed != "":
		return words.SeedWithoutRandom.For("Request.Seed")
	}
	return nil
}

func (t *Tromino) board(ctx context.Context, c call, tiles []solve.Tromino) (solve.Board, error) {
	rows, cols := t.Size.Rows, t.Size.Cols
	hole, err := c.locateHole(t.Hole, t.Size)
	switch err = cmp.Or(err, checkSeed(t.RandomHole, t.Seed)); {
	case err != nil:
		return solve.Board{}, err
	case t.RandomHole:
		return solve.RandomBoard(ctx, rows, cols, tiles, t.Seed)
	case hole != nil:
		return solve.NewBoard(rows, cols, *hole)
	case rows%3*(cols%3)%3 == 1 && !t.NoHole:
		return solve.NewBoard(rows, cols, solve.Square{})
	}
	return solve.NewBoard(rows, cols)
}

func sizeOf(t *solve.Tiling) Size { return Size{t.Board().Rows(), t.Board().Cols()} }

func tilingResult(ctx context.Context, board Size, steps *Steps, tiling func() (*solve.Tiling, error)) *result {
	return &result{
		kind:  notation.TilingKind,
		board: board,
		divided: func() bool {
			t, _ := tiling() // it has been drawn, so there was no error
			return anyDivided(t)
		},
		text: func(w io.Writer, o *notation.WriteOptions) error {
			t, err := tiling()
			if err != nil {
				return err
			}
			return notation.WriteTiling(w, t, o)
		},
		picture: func(o *render.Options) (*render.Figure, error) {
			t, err := tiling()
			if err != nil {
				return nil, err
			}
			return render.Tiling(t, o)
		},
		trace: func() (*render.Trace, error) {
			t, err := tiling()
			if err != nil {
				return nil, err
			}
			return render.TraceTiling(t, steps.By)
		},
		stepText: func(n int) (textWriter, error) {
			t, err := tiling()
			if err != nil {
				return nil, err
			}
			step, err := findStep(t.Steps(ctx, steps.By), n, func(s solve.TilingStep) (int, bool) { return s.Number, s.Last })
			return func(w io.Writer, o *notation.WriteOptions) error { return notation.WriteTiling(w, &step.Tiling, o) }, err
		},
	}
}
