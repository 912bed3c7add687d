package render

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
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
	spec     boardSpec
	common   commonOptions // of its own figures, if it has any
}

// TraceTiling returns the steps by which one tiling is laid: a tile at a time with solve.ByTile (or 0), a
// level at a time with solve.ByLevel, or with the calls and returns of divide and conquer with solve.ByCall.
// An answer from elsewhere is laid in the order of its own ids. Tiles that
// [solve.Complete] was given stand from step 0. To show several whole tilings in turn, use [TraceTilings].
func TraceTiling(t *solve.Tiling, by solve.Unit) (*Trace, error) {
	return newTrace(frames.Sequence{Trace: trace.Covering(t, by)}, t)
}

// TraceTilings returns several tilings as steps, one whole board for each step. They may be the boards that
// somebody's own search passed through, or several answers. To lay one tiling tile by tile, use [TraceTiling].
// The trace has no tree.
func TraceTilings(tilings []*solve.Tiling) (*Trace, error) {
	return newTrace(frames.Sequence{Trace: trace.Tilings(slices.Clone(tilings)), NoFinding: true}, tilings...)
}

// TraceSearch returns the steps of plain backtracking on the puzzle. The search need not find a solution.
func TraceSearch(p *solve.Puzzle, o *solve.SearchOptions) (*Trace, error) {
	return newTrace(frames.Sequence{Trace: trace.Backtracking(p, *cmp.Or(o, &solve.SearchOptions{}))}, p.Start())
}

// TracePlacements returns finished placements of queens as steps, with no search: one placement is put down
// queen by queen, and several are shown in turn. See [solve.Replay]. For the unfinished positions that a
// search passed through, use [TracePositions]. The trace has no tree.
func TracePlacements(placements []*solve.Placement, by solve.Unit) (*Trace, error) {
	several := len(placements) > 1
	if by == 0 && several {
		by = solve.BySolution
	}
	sequence := frames.Sequence{Trace: trace.Replay(slices.Clone(placements), by), NoFinding: several}
	return newTrace(sequence, placements[:min(len(placements), 1)]...)
}

// TracePositions returns somebody's own search for queens, from the unfinished positions that it passed through.
// Each step puts down or takes back one queen. See [solve.Retrace]. For finished answers, use [TracePlacements].
// The trace has no tree.
func TracePositions(positions []*solve.Placement) (*Trace, error) {
	sequence := frames.Sequence{Trace: trace.Retrace(slices.Clone(positions)), NoFinding: true}
	return newTrace(sequence, positions[:min(len(positions), 1)]...)
}

// newTrace returns the trace of a sequence whose options must suit the boards of the given results.
func newTrace[R solverResult](sequence frames.Sequence, results ...R) (*Trace, error) {
	_, spec, err := positionsOf(results...)
	if err != nil {
		return nil, err
	}
	// A solver reports bad options before it looks at the context, so this finds them without any work.
	ended, cancel := context.WithCancel(context.Background())
	cancel()
	for _, err := range sequence.Trace.Steps(ended) {
		if err != nil && !errors.Is(err, context.Canceled) {
			return nil, err
		}
		break
	}
	return &Trace{sequence: sequence, spec: spec}, nil
}

// Only returns a copy of the trace in which a [Selection] picks only from the given steps. One of them may be
// LastStep.
func (t *Trace) Only(steps ...int) *Trace {
	picked := *cmp.Or(t, &Trace{})
	picked.sequence.Only = slices.Sorted(slices.Values(steps))
	return &picked
}

// AsTree returns the same trace, with each step shown as the tree so far and with the current path highlighted.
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

// Step draws step n, or LastStep, exactly as an animation of all the steps would show it. If a run ends on a
// solution, its last step is the ordinary figure of that solution.
func (t *Trace) Step(ctx context.Context, n int, o *Options) (*Figure, error) {
	renderer, err := t.renderer(ctx, o)
	if err != nil {
		return nil, err
	}
	frame, err := renderer.Step(ctx, n)
	return figureOf(o, frame.Figure, err)
}

// Sheet draws the selected steps as labelled panels of one figure.
func (t *Trace) Sheet(ctx context.Context, sel *Selection, o *Options) (*Figure, error) {
	if err := t.check(ctx); err != nil {
		return nil, err
	}
	return still(t.common.under(o), t.spec, func(st *style.Style) (layout.Body, error) {
		return t.sequence.Sheet(ctx, st, sel.orAll())
	})
}

// Tree draws the trace's tree. For a tiling it is the recursion tree, with a node for each tile. For queens it is
// the search tree: the root, a node for each queen placed and, if the trace goes by try, a cross for each rejected
// square. If levels is above 0, only depths less than levels are drawn; the root has depth 0. A tiling that divide
// and conquer did not make has no tree, and is drawn whole with a sentence that says so.
func (t *Trace) Tree(ctx context.Context, levels int, o *Options) (*Figure, error) {
	if err := t.check(ctx); err != nil {
		return nil, err
	}
	return still(o, t.spec, func(st *style.Style) (layout.Body, error) {
		return t.AsTree(levels).sequence.Tree(ctx, st)
	})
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
	renderer, err := t.sequence.NewRenderer(ctx, st)
	return renderer, public(o.base(), err)
}
