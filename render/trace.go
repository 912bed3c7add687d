package render

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/trace"
	"github.com/boardfig/boardfig/solve"
)

// A Trace is one run of an algorithm, which can be shown as a single step, a sheet
// of steps, an animation or a tree. Step 0 is the board before the first move.
// A Trace stores no steps: each use runs the algorithm again.
type Trace struct {
	sequence frames.Sequence
	spec     style.BoardSpec
	common   commonOptions // of its own figures, if it has any
}

// TraceTiling returns the covering of t, by solve.ByTile (or 0) or solve.ByLevel.
// An answer from elsewhere is covered in the order of its own ids. Tiles that
// [solve.Complete] was given stand from step 0.
func TraceTiling(t *solve.Tiling, by solve.Unit) (*Trace, error) {
	v, err := tilingView(t)
	if err != nil {
		return nil, err
	}
	return newTrace(frames.Sequence{Trace: trace.Covering(t, by)}, v)
}

// TraceSearch returns plain backtracking on the puzzle. It need not find a solution.
func TraceSearch(p *solve.Puzzle, o *solve.SearchOptions) (*Trace, error) {
	v, err := queensView(p.Start())
	if err != nil {
		return nil, err
	}
	return newTrace(frames.Sequence{Trace: trace.Backtracking(p, *cmp.Or(o, &solve.SearchOptions{}))}, v)
}

// TracePlacements returns finished placements as [solve.Replay] shows them: one
// queen by queen, or several in turn. It has no tree.
func TracePlacements(placements []*solve.Placement, by solve.Unit) (*Trace, error) {
	if len(placements) == 0 {
		return nil, newError(BadInput, words.NoBoardToDraw)
	}
	v, err := queensView(placements[0])
	if err != nil {
		return nil, err
	}
	if by == 0 && len(placements) > 1 {
		by = solve.BySolution
	}
	return newTrace(frames.Sequence{Trace: trace.Replay(slices.Clone(placements), by), Unjudged: len(placements) > 1}, v)
}

// TracePositions returns somebody's own search as [solve.Retrace] shows it. It has no tree.
func TracePositions(positions []*solve.Placement) (*Trace, error) {
	if len(positions) == 0 {
		return nil, newError(BadInput, words.NoBoardToDraw)
	}
	v, err := queensView(positions[0])
	if err != nil {
		return nil, err
	}
	return newTrace(frames.Sequence{Trace: trace.Retrace(slices.Clone(positions)), Unjudged: true}, v)
}

// TraceTilings returns boards in turn, a step each: those that somebody's own search passed
// through, or several answers. It has no tree.
func TraceTilings(tilings []*solve.Tiling) (*Trace, error) {
	if len(tilings) == 0 {
		return nil, newError(BadInput, words.NoBoardToDraw)
	}
	views := make([]board.View, len(tilings))
	for i, t := range tilings {
		v, err := tilingView(t)
		if err != nil {
			return nil, err
		}
		views[i] = v
	}
	return newTrace(frames.Sequence{Trace: trace.Tilings(slices.Clone(tilings)), Unjudged: true}, frames.Largest(views))
}

func newTrace(run frames.Sequence, of board.View) (*Trace, error) {
	// Bad options are reported before the context is looked at, and so before any work.
	ended, cancel := context.WithCancel(context.Background())
	cancel()
	for _, err := range run.Trace.Steps(ended) {
		if err != nil && !errors.Is(err, context.Canceled) {
			return nil, err
		}
		break
	}
	return &Trace{sequence: run, spec: of.Subject()}, nil
}

// Only returns the same run, of which a [Selection] then takes no steps but these. One may be LastStep.
func (t *Trace) Only(steps ...int) *Trace {
	picked := *cmp.Or(t, &Trace{})
	picked.sequence.Only = slices.Sorted(slices.Values(steps))
	return &picked
}

// AsTree returns the same run with each step shown as the tree so far, its path in hand lit.
// The levels are as for [Trace.Tree].
func (t *Trace) AsTree(levels int) *Trace {
	grown := *cmp.Or(t, &Trace{})
	grown.sequence.AsTree, grown.sequence.Levels = true, levels
	return &grown
}

// A Selection picks steps from a trace. Nil picks them all.
type Selection struct {
	From  int // the first step, or LastStep
	Count int // how many at most; 0 for all the rest
	// MaxFrames, if not 0, spreads that many frames evenly over a longer run. The
	// first and last steps are kept.
	MaxFrames int
}

func (s *Selection) orAll() frames.Selection { return frames.Selection(*cmp.Or(s, &Selection{})) }

// LastStep asks [Trace.Step] for the end of the run.
const LastStep = -1

// Step draws step n, or LastStep, just as the animation's frame of it. Where a run
// ends on a solution, its last step is the ordinary figure.
func (t *Trace) Step(ctx context.Context, n int, o *Options) (*Figure, error) {
	s, err := t.renderer(ctx, o)
	if err != nil {
		return nil, err
	}
	frame, err := s.Step(ctx, n)
	return figureOf(o, frame.Figure, err)
}

// Sheet draws the selected steps as labelled panels of one figure.
func (t *Trace) Sheet(ctx context.Context, sel *Selection, o *Options) (*Figure, error) {
	if err := t.check(ctx); err != nil {
		return nil, err
	}
	return still(t.common.under(o), t.spec, func(st *style.Style) (layout.Body, error) { return t.sequence.Sheet(ctx, st, sel.orAll()) })
}

// Tree draws the recursion tree of a tiling, a node for each tile, or the search
// tree of queens, the root and a node for each queen placed, with a cross for each
// rejected square if the trace goes by try. If levels is above 0, only depths
// below it are drawn; the root has depth 0. A tiling that is not divide and conquer's
// has no tree, and is drawn whole with a sentence that says so.
func (t *Trace) Tree(ctx context.Context, levels int, o *Options) (*Figure, error) {
	if err := t.check(ctx); err != nil {
		return nil, err
	}
	return still(o, t.spec, func(st *style.Style) (layout.Body, error) { return t.AsTree(levels).sequence.Tree(ctx, st) })
}

func (t *Trace) check(ctx context.Context) error {
	if t == nil || t.sequence.Trace == nil {
		return newError(BadInput, words.NotMade("Trace", "TraceTiling"))
	}
	return checkContext(ctx)
}

func (t *Trace) resolveStyle(ctx context.Context, o *Options) (*style.Style, error) {
	if err := t.check(ctx); err != nil {
		return nil, err
	}
	return t.common.under(o).styleFor(t.spec)
}

func (t *Trace) renderer(ctx context.Context, o *Options) (*frames.Renderer, error) {
	st, err := t.resolveStyle(ctx, o)
	if err != nil {
		return nil, err
	}
	s, err := t.sequence.NewRenderer(ctx, st)
	return s, public(o.base(), err)
}
