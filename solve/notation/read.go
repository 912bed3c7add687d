package notation

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/boardfig/boardfig/solve"
)

// Read finds the answers in the output of a program, this package's included.
// Wrong answers are no error: [Answers.Check] names their faults. An error means
// that the input cannot be read, or can be read in two ways.
//
// Messages name the options that mend them as "ReadOptions.As" and the like.
func Read(ctx context.Context, r io.Reader, o *ReadOptions) (*Answers, error) {
	options, err := o.settled()
	if err != nil {
		return nil, err
	}
	if ctx == nil {
		ctx = context.Background()
	}
	text, err := readText(r, options.Encoding, "ReadOptions.Encoding")
	if err != nil {
		return nil, err
	}
	a := &Answers{options: options, puzzles: puzzleBook{given: options.Puzzle}}
	if start := ourJSON(ctx, text); start >= 0 {
		err = a.readJSON(ctx, text, start)
	} else {
		err = a.readText(ctx, text)
	}
	if err != nil {
		return nil, err
	}
	return a, nil
}

func (a *Answers) readText(ctx context.Context, text string) error {
	p, blocks, err := readBlocks(ctx, withoutFrames(text), "-=_~+*#", a.options.As == Columns)
	if err != nil {
		return err
	}
	in := &interpreter{page: p, ReadOptions: a.options, forms: a.options.forms(), open: map[int]*solve.Puzzle{}}
	rest, echoed := in.withoutEchoedBoard(blocks)
	kept := in.kept
	passages, answers, err := in.interpret(ctx, rest)
	if echoed.puzzle != nil && slices.ContainsFunc(answers, func(a answer) bool { return a.tiling != nil }) {
		in.kept = kept
		echoed = echoedBoard{} // among tilings it is no queens problem, but a wrong answer
		passages, answers, err = in.interpret(ctx, blocks)
	}
	if err != nil {
		return err
	}
	if a.echoed = echoed.lines; a.puzzles.given == nil {
		a.puzzles.given = echoed.puzzle
	}
	if len(answers) == 0 {
		return a.readCount(p, passages)
	}
	if err := a.add(dropRestated(pairColors(answers, in.Double))); err != nil {
		return err
	}
	a.totals = p.totalsOf(a.entries, passages)
	return nil
}

func (a *Answers) readCount(p *page, passages []passage) error {
	o := &a.options
	t, ok := p.loneTotal(passages, o.Rows)
	var hint string
	if slices.ContainsFunc(p.rows, func(r row) bool { return isPermutation(p.explode(listDigits(r))) }) {
		hint = "; for a list of columns without spaces, use ReadOptions.As columns"
	}
	// A right count must not carry a broken solution past the check.
	fragment := slices.IndexFunc(passages, passage.isFragment)
	switch {
	case len(passages) == 0 && !ok:
		return errors.New("there is no answer in it: no grid or list of tiles, and no board or list of queens")
	case fragment >= 0:
		return fmt.Errorf("there is no answer in it: what is on %v is only a part of one; if it is whole, name its form with ReadOptions.As", passages[fragment].span())
	case !ok:
		return fmt.Errorf("there is no answer in it, only stray numbers or symbols from line %d; a count must be the only number but for N%s", passages[0].span().first, hint)
	case o.Rows == 0 || o.Rows != o.Cols || !o.allows(QueensKind):
		return fmt.Errorf("line %d has a lone number, which is a count of queens solutions; "+
			"give the problem that it answers with ReadOptions.Rows or ReadOptions.Puzzle%s", t.line, hint)
	}
	var err error
	t.puzzle, err = a.puzzles.puzzleFor(&position{n: o.Rows, double: o.Double})
	a.totals = []total{t}
	return err
}
