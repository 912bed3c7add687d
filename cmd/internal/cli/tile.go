package cli

import (
	"cmp"
	"context"
	"io"
	"math/big"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

func (c *call) readTileArgs() error {
	if err := cmp.Or(c.resolveSize(c.args), c.readSolutionFlags(), c.checkOnce()); err != nil {
		return err
	}
	if c.size == (Size{}) && c.problemFile == "" {
		return words.TilingNeedsSize(c.command.name)
	}
	return nil
}

func (c *call) computeTile(ctx context.Context) (result, error) {
	b, given, err := c.tilingProblem(ctx)
	if err != nil {
		return nil, err
	}
	if err := c.checkTilingFlags(b, len(given) > 0); err != nil {
		return nil, err
	}
	info := boardInfo(notation.TilingKind, Size{b.Rows(), b.Cols()})
	info.region = b
	finder := solutionFinder[*solve.Tiling]{call: c, solver: tilingSolver(b, given)}
	switch {
	case c.count:
		return c.newSolutionCount(info, tilingCounter(b, c.unique)), nil
	case c.empty:
		return emptyBoard(info, b, given)
	case c.all:
		info.hasPanels = true
		return &tilingList{resultInfo: info, solutionFinder: finder, problem: b}, nil
	}
	return &covering{knownBoards: knownBoards{resultInfo: info, by: c.by}, finder: finder}, nil
}

// checkTilingFlags returns an error if a flag does not suit the problem, or the way that its tiling is found.
func (c *call) checkTilingFlags(b solve.Board, hasGivenTiles bool) error {
	isSearched := !b.IsTextbook() || c.all || c.solution > 0
	isList := func(o output) bool { return o.format == listFormat }
	switch {
	case c.command.id == tromino && !hasLTrominoes(b):
		return words.PiecesNeedTileCommand
	case hasGivenTiles && !b.IsTextbook():
		return words.GivenTilesNeedTextbook
	case hasGivenTiles && (c.all || c.count || c.solution > 0):
		return words.GivenTilesGiveOneTiling
	case !c.count && !hasLTrominoes(b) && c.anyOutput(isList):
		return words.ListOfOtherPieces
	case c.count || c.empty: // these have no steps, and the delivery says so
	case c.by == solve.BySolution && !c.all:
		return words.BySolutionNeedsAll.For("--by")
	case c.all && c.by != 0 && c.by != solve.BySolution:
		return words.AllTilingsGoBySolution.For("--by")
	case c.tree && !b.IsTextbook():
		return words.SearchedTilingHasNoTree.For("--tree")
	case isSearched && c.by == solve.ByLevel:
		return words.SearchedTilingHasNoLevels.For("--by")
	}
	return nil
}

func tilingSolver(b solve.Board, given []solve.Tromino) solver[*solve.Tiling] {
	one := func(ctx context.Context) (*solve.Tiling, error) {
		if len(given) == 0 {
			return solve.Tile(ctx, b)
		}
		start, err := solve.TilingSoFar(b, given)
		if err != nil {
			return nil, err
		}
		return solve.Complete(ctx, start)
	}
	return solver[*solve.Tiling]{
		one: one, nth: b.Tiling, nthUnique: b.UniqueTiling, all: b.Tilings, allUnique: b.UniqueTilings,
	}
}

func tilingCounter(b solve.Board, unique bool) counter {
	pieces, once := b.Pieces()
	var names words.List
	for _, p := range pieces {
		names = append(names, words.Verbatim(cmp.Or(p.Name(), p.String())))
	}
	terms := words.List{words.CountedPieces(names)}
	if once {
		terms = append(terms, words.CountedOnce)
	}
	holes := len(slices.Collect(b.Holes()))
	if holes > 0 {
		terms = append(terms, words.CountedHoles(holes))
	}
	if outside := b.Rows()*b.Cols() - b.Area() - holes; outside > 0 {
		terms = append(terms, words.CountedOutside(outside))
	}
	return counter{count: b.Count, terms: terms, write: func(w io.Writer, n *big.Int, o *notation.WriteOptions) error {
		return notation.WriteTilingCount(w, b, n, unique, o)
	}}
}

// emptyBoard returns the result of --empty: the problem alone, with any tiles that are given.
func emptyBoard(info resultInfo, b solve.Board, given []solve.Tromino) (_ result, err error) {
	var start *solve.Tiling
	if len(given) == 0 {
		start = solve.EmptyTiling(b)
	} else if start, err = solve.TilingSoFar(b, given); err != nil {
		return nil, err
	}
	info.whyNoSteps, info.faults, info.isSolved = words.HasNoSteps("--empty"), start.Faults(), isCoveredBy(b, given)
	return &knownBoards{resultInfo: info, tilings: []*solve.Tiling{start}}, nil
}

// A covering is one tiling of a board. Its steps lay the tiles.
type covering struct {
	knownBoards
	finder solutionFinder[*solve.Tiling]
}

func (r *covering) solve(ctx context.Context) error {
	t, err := r.finder.chosenSolution(ctx)
	r.tilings = []*solve.Tiling{t}
	return err
}

// A tilingList is the result of --all and --limit. Each of its steps is a whole tiling.
type tilingList struct {
	resultInfo
	solutionFinder[*solve.Tiling]
	problem solve.Board
	steps   []*solve.Tiling // set by trace
}

func (r *tilingList) writeText(ctx context.Context, w io.Writer, o *notation.WriteOptions) error {
	return notation.WriteTilingSeq(w, r.solutions(ctx), o)
}

// mostHeld returns how many tilings may be kept for a picture. That is fewer than wanted if the board is large.
func (r *tilingList) mostHeld(wanted int) int {
	const mostSquares = solve.MaxSide * solve.MaxSide
	return min(wanted, mostSquares/r.board.area())
}

func (r *tilingList) figure(ctx context.Context, o *render.Options) (*render.Figure, error) {
	tilings, err := r.gallerySolutions(ctx, r.mostHeld(render.MaxPanels))
	if err != nil {
		return nil, err
	}
	return render.TilingGallery(tilings, o)
}

func (r *tilingList) trace(ctx context.Context) (_ *render.Trace, err error) {
	most := r.mostHeld(render.MaxPages)
	wanted := most + 1
	if last, ok := r.lastStepShown(); ok && last < most {
		wanted = last + 1
	}
	if r.steps, err = r.firstSolutions(ctx, wanted); err != nil {
		return nil, err
	}
	if len(r.steps) > most {
		return nil, words.TooManyTilingsForSteps(words.Limit(most)).For("--limit")
	}
	return render.TraceTilings(r.steps)
}

// lastStepShown returns the last step that any output shows, if --step or --steps names it.
func (r *tilingList) lastStepShown() (step int, ok bool) {
	switch {
	case len(r.listedSteps) > 0:
		step, ok = slices.Max(r.listedSteps), true
	case r.selection.Count > 0:
		step, ok = r.selection.From+r.selection.Count-1, true
	case r.step != nil:
		ok = !r.anyOutput(output.isPerStep)
	}
	if r.step != nil {
		return max(step, *r.step), ok && *r.step != render.LastStep
	}
	return step, ok
}

func (r *tilingList) boardAt(ctx context.Context, step int) (result, error) {
	return (&knownBoards{tilingSteps: r.steps}).boardAt(ctx, step)
}

func (r *tilingList) hasDivisions() bool { return r.problem.HasQuadrants() && r.problem.Rows() > 1 }
