package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// An inputError is a file that could not be read or understood.
type inputError struct {
	name  string
	cause error
}

func (e *inputError) Error() string { return e.name + ": " + e.cause.Error() }
func (e *inputError) Unwrap() error { return e.cause }

func inputName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

// read is the one way that files are read. The path "-" is standard input.
func (a *app) read(path string, use func(io.Reader) error) (err error) {
	defer func() {
		if err != nil {
			err = &inputError{inputName(path), err}
		}
	}()
	if path == "-" {
		if a.stdin == nil {
			return errors.New("it can be read only once; save one of the inputs as a file")
		}
		stdin := a.stdin
		a.stdin = nil
		a.files.protect(stdin)
		return use(stdin)
	}
	f, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("%w; check the name and the folder", bareCause(err))
	}
	defer f.Close()
	a.files.protect(f)
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return errors.New("it is a folder; name the files in it")
	} else if err == nil && info.Size() > notation.MaxInput {
		return errors.New("it is past the limit of 256 MiB for an input; split it")
	}
	return use(f)
}

// boardFlags give a queens problem's board.
type boardFlags struct {
	path, symbol, encoding string
	blocks                 []spot
	double                 bool
}

func (b *boardFlags) add(f *pflag.FlagSet) {
	f.BoolVar(&b.double, "double", false, "2n queens: N white and N black")
	f.Var(verbatim(&b.path), "board", "`FILE`: rows of 1 (free) and 0 (blocked), or . and #")
	f.Var(verbatim(&b.symbol), "blocked-symbol", "`C`: which of the board's two symbols is blocked")
	f.Var(repeated(&b.blocks, parseSpot), "block", "`R,C`: block a square; may repeat")
	f.Var(offering(verbatim(&b.encoding), "utf-8", "utf-16le", "utf-16be", "gbk", "gb18030", "big5"), "encoding", "`NAME`: of the input, unless it is UTF-8, UTF-16 or GBK")
}

// puzzle returns the problem of side n, or of the board file's side if n is 0.
func (b *boardFlags) puzzle(ctx context.Context, a *app, n int, placed []solve.Queen) (*solve.Puzzle, error) {
	terms := solve.PuzzleOptions{Double: b.double, Placed: placed}
	if b.path != "" {
		err := a.read(b.path, func(r io.Reader) (err error) {
			n, terms.Blocked, err = notation.ReadBoard(ctx, r, &notation.BoardOptions{N: n, BlockedSymbol: b.symbol, Encoding: b.encoding})
			return err
		})
		if err != nil {
			return nil, err
		}
	} else if n == 0 {
		return nil, errors.New("the board has no size; give its side, such as 8, or a file with --board")
	}
	terms.Blocked = append(terms.Blocked, squares(b.blocks, a.base)...)
	return solve.NewPuzzle(n, &terms)
}

func (b *boardFlags) check() error {
	if b.symbol != "" && b.path == "" {
		return errors.New("--blocked-symbol tells how to read a board's file; give --board too")
	}
	return nil
}
