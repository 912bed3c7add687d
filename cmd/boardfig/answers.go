package main

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/solve/notation"
)

// answerFlags tell draw and check how a file is written, and what problem it answers.
type answerFlags struct {
	as    notation.Form
	size  size
	holes []spot
	board boardFlags
}

func (r *answerFlags) add(f *pflag.FlagSet) {
	forms := named(notation.Grid, notation.Shapes, notation.Tiles, notation.Queens, notation.Columns)
	f.Var(choice(&r.as, forms), "as", "`FORM`: grid, shapes, tiles, queens or columns")
	f.Var(parsed(&r.size, parseSize), "size", "`SIZE`: the board that the answer must fit")
	f.Var(repeated(&r.holes, parseSpot), "hole", "`R,C`: where the hole must be")
	r.board.add(f)
}

func (r *answerFlags) resolve(ctx context.Context, a *app) (*notation.ReadOptions, error) {
	o := &notation.ReadOptions{As: r.as, Encoding: r.board.encoding, Base: a.base, Rows: r.size.rows, Cols: r.size.cols, Double: r.board.double}
	err := r.board.check()
	if err != nil {
		return nil, err
	}
	if o.Hole, err = theHole(r.holes, a.base); err != nil || r.board.path == "" && len(r.board.blocks) == 0 {
		return o, err
	}
	n, err := r.size.side()
	if err != nil {
		return nil, err
	}
	if n == 0 && r.board.path == "" {
		return nil, errors.New("--block needs the board's side; give --size too")
	}
	o.Puzzle, err = r.board.puzzle(ctx, a, n, nil)
	return o, err
}

// readAnswers reads one file, and says how.
func (a *app) readAnswers(ctx context.Context, path string, o *notation.ReadOptions) (answers *notation.Answers, err error) {
	err = a.read(path, func(r io.Reader) (err error) {
		answers, err = notation.Read(ctx, r, o)
		return err
	})
	if err == nil {
		a.console.note("%s: read as %s", inputName(path), answers.Reading())
	}
	return answers, err
}
