package job

import (
	"cmp"
	"context"
	"sync"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// Tromino is the subject of a board's covering.
func Tromino(ctx context.Context, j *Job) (*Result, error) {
	var tiles []solve.Tromino
	for _, tile := range j.Tiles {
		at, err := j.locateAll(tile.Spots, j.Size)
		if err != nil {
			return nil, err
		}
		tiles = append(tiles, tile.Make(at))
	}
	board, err := j.trominoBoard(ctx, tiles)
	if err != nil {
		return nil, err
	}
	tiling := sync.OnceValues(func() (*solve.Tiling, error) { return j.cover(ctx, board, tiles) })
	r := j.tilingResult(ctx, j.Size, tiling)
	if j.Empty {
		r.trace, r.whyNoSteps = nil, words.HasNoSteps("--empty")
		r.solved = func() bool {
			whole, err := solve.TilingFromList(board, tiles)
			// A list that leaves one square bare is read as having its hole there.
			return len(tiles) > 0 && err == nil && whole.Board() == board && len(whole.Faults()) == 0
		}
		r.postscript = func() {
			position, _ := tiling() // it has been written, so there was no error
			faults := position.Faults()
			j.warnOfFaults(len(faults), false, func(i int, l solve.Language) string { return faults[i].MessageIn(l, j.Options.Base) })
		}
	}
	return r, nil
}

func (j *Job) cover(ctx context.Context, board solve.Board, tiles []solve.Tromino) (*solve.Tiling, error) {
	switch {
	case len(tiles) == 0 && j.Empty:
		return solve.EmptyTiling(board), nil
	case len(tiles) == 0:
		return solve.Tile(ctx, board)
	}
	start, err := solve.TilingSoFar(board, tiles)
	if err != nil || j.Empty {
		return start, err
	}
	return solve.Complete(ctx, start)
}

func checkSeed(random bool, seed string) error {
	switch {
	case random && seed == "":
		return words.RandomNeedsSeed.For("--seed")
	case !random && seed != "":
		return words.SeedWithoutRandom.For("--seed")
	}
	return nil
}

func (j *Job) trominoBoard(ctx context.Context, tiles []solve.Tromino) (solve.Board, error) {
	rows, cols := j.Size.Rows, j.Size.Cols
	hole, err := j.locateHole(j.Size)
	if err := cmp.Or(err, checkSeed(j.RandomHole, j.Seed)); err != nil {
		return solve.Board{}, err
	}
	switch {
	case j.RandomHole:
		return solve.RandomBoard(ctx, rows, cols, tiles, j.Seed)
	case hole != nil:
		return solve.NewBoard(rows, cols, *hole)
	case rows%3*(cols%3)%3 == 1 && !j.NoHole:
		return solve.NewBoard(rows, cols, solve.Square{})
	}
	return solve.NewBoard(rows, cols)
}

func sizeOf(t *solve.Tiling) Size { return Size{t.Board().Rows(), t.Board().Cols()} }

func (j *Job) tilingResult(ctx context.Context, board Size, tiling func() (*solve.Tiling, error)) *Result {
	return &Result{
		kind:  notation.TilingKind,
		board: board,
		divided: func() bool {
			t, _ := tiling() // it has been drawn, so there was no error
			return anyDivided(t)
		},
		text:    textOf(tiling, notation.WriteTiling),
		picture: pictureOf(tiling, render.Tiling),
		trace: func() (*render.Trace, error) {
			t, err := tiling()
			if err != nil {
				return nil, err
			}
			return render.TraceTiling(t, j.By)
		},
		stepText: func(n int) (textFunc, error) {
			t, err := tiling()
			if err != nil {
				return nil, err
			}
			number := -1 // a step's own Number is a tile's id, which counts the given tiles too
			step, err := findStep(t.Steps(ctx, j.By), n, func(s solve.TilingStep) (int, bool) {
				number++
				return number, s.Last
			})
			return textOf(known(&step.Tiling), notation.WriteTiling), err
		},
	}
}
