package notation

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/form"
	"github.com/boardfig/boardfig/solve/notation/internal/source"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

// ReadBoard reads a queens problem, and returns its side and its blocked squares
// in reading order, as [solve.NewPuzzle] takes them. The input is an optional N
// and then N rows of 1 (free) and 0 (blocked), or of . (free) and #, x or X.
// After N, line breaks are optional. What [Read] skips, ReadBoard does too. It also
// takes the JSON that [ReadProblem] does. An error is an [*Error].
func ReadBoard(ctx context.Context, r io.Reader, o *BoardOptions) (n int, blocked []solve.Square, err error) {
	problem, err := ReadProblem(ctx, r, o)
	switch {
	case err != nil:
		return 0, nil, err
	case problem.Puzzle == nil:
		return 0, nil, newError(Unreadable, words.ProblemIsATiling)
	}
	return problem.Puzzle.N(), slices.Collect(problem.Puzzle.Blocked()), nil
}

// ReadProblem reads a problem from a file. That is either a board, as [ReadBoard] takes it, or the JSON of an
// unfinished tiling or placement, whose pieces every answer must then keep. It returns options with Start or
// Puzzle set.
//
// With [BoardOptions.Region], a board sets Start to an empty tiling of its region. Its rows may differ in length, and
// the size before them may be one number or two. Blocked squares, spaces and the ends of short rows are outside the
// region. If the board has only one symbol, that symbol is inside. JSON, unlike a board, also says whether there
// are holes, so it sets NoHole if there are none.
func ReadProblem(ctx context.Context, r io.Reader, o *BoardOptions) (*ReadOptions, error) {
	if o == nil {
		o = &BoardOptions{}
	}
	ctx = orBackground(ctx)
	text, err := source.Read(r, o.Encoding, "BoardOptions.Encoding")
	if err != nil {
		return nil, publicError(solve.FromOne, err)
	}
	var problem ReadOptions
	if start := findOwnJSON(ctx, text); start >= 0 {
		problem, err = problemOfJSON(ctx, text, start)
		_, hasHole := problem.Start.Board().Hole()
		problem.NoHole = o.Region && problem.Start != nil && !hasHole
	} else {
		problem, err = problemOfBoard(ctx, text, o)
	}
	if n := problem.Puzzle.N(); n != 0 && o.N != 0 && n != o.N {
		asked, found := words.Size{Rows: o.N, Cols: o.N}, words.Size{Rows: n, Cols: n}
		err = errs.BadOption(words.SizesDisagree(asked, found).For("ReadOptions.Rows"))
	}
	if err != nil {
		return nil, publicError(solve.FromOne, err)
	}
	return &problem, nil
}

func problemOfBoard(ctx context.Context, text string, o *BoardOptions) (problem ReadOptions, err error) {
	mostSide, banners := solve.MaxQueens, "-=_~+"
	if o.Region {
		mostSide, banners = solve.MaxSide, banners+"*"
	}
	// The largest queens board may have a square a line, each as wide as NumPy writes it, and words around it.
	// The largest region may have a space after each square.
	const mostLines, mostBytes = solve.MaxQueens * (solve.MaxQueens + 4), 33 << 20
	if len(text) > mostBytes || strings.Count(text, "\n") > mostLines {
		return problem, errs.OverLimit(mostSide, words.TooLongForBoard(words.Limit(mostSide)))
	}
	mark := strings.TrimSpace(source.Clean(o.BlockedSymbol))
	doc, err := documentOf(ctx, text, table.Options{Banners: strings.ReplaceAll(banners, mark, ""), Region: o.Region})
	switch {
	case err != nil:
	case o.Region:
		problem.Start, err = emptyRegion(doc, mark)
	default:
		problem.Puzzle, err = queensPuzzle(doc, o.N, mark)
	}
	return problem, err
}

func queensPuzzle(doc *table.Document, side int, mark string) (*solve.Puzzle, error) {
	n, blocked, err := form.Problem(doc, side, mark)
	if err != nil {
		return nil, err
	}
	return solve.NewPuzzle(n, &solve.PuzzleOptions{Blocked: blocked})
}

func emptyRegion(doc *table.Document, mark string) (*solve.Tiling, error) {
	inside, err := form.Region(doc, mark)
	if err != nil {
		return nil, err
	}
	b, err := solve.BoardFromMask(inside)
	if err != nil {
		return nil, err
	}
	return solve.EmptyTiling(b), nil
}

// problemOfJSON refuses a whole answer: taken for given pieces, it would fail every other right one.
func problemOfJSON(ctx context.Context, text string, start int) (o ReadOptions, err error) {
	a := newAnswers(ReadOptions{})
	if _, err := a.readJSON(ctx, text, start); err != nil {
		return o, err
	}
	if len(a.entries) != 1 || len(a.totals)+len(a.tilingCounts) > 0 {
		return o, errs.BadInput(words.NotAProblem)
	}
	e := a.entries[0]
	if e.tiling.Len()+len(e.placement.Queens()) > 0 && len(e.faults()) == 0 {
		return o, errs.BadInput(words.NotAProblem)
	}
	if p := e.placement.Puzzle(); p != nil {
		terms := solve.PuzzleOptions{
			Double: p.Double(), Blocked: slices.Collect(p.Blocked()), Placed: e.placement.Queens(),
		}
		o.Puzzle, err = solve.NewPuzzle(p.N(), &terms)
	}
	o.Start = e.tiling
	return o, err
}
