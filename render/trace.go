package render

import (
	"cmp"
	"context"
	"errors"
	"image"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/solve"
)

// A Trace is one run of an algorithm, which can be shown as a single step, a sheet
// of steps, an animation or a tree. Step 0 is the board before the first move.
// A Trace stores no steps: each use runs the algorithm again.
type Trace struct {
	story   story
	subject subject
	// asTree has the steps shown by the tree so far, of so many levels, in place of the board.
	asTree bool
	levels int
	only   []int // the steps to show, if not all
}

// A story is all that differs between the trace of a tiling and that of a search.
type story interface {
	steps(ctx context.Context) iter.Seq2[step, error]
	stage(ctx context.Context, l *look) (stage, error)
	colors(k *board.Kit) board.Colors
	describe(l *look, s *step) words.Message
	narrate(l *look, s *step) words.Message
	// longest returns sentences at least as long as any that narrate gives.
	longest(l *look) []words.Message
	// moved covers the pieces that a step puts down or takes up.
	moved(s *step) solve.Region
	// shifted covers whatever else differs between the pictures of two steps.
	shifted(l *look, from, to *step) solve.Region
	// tree returns at most so many nodes, or else an OverLimit error.
	tree(ctx context.Context, levels, most int) (tree, error)
	// algorithm returns nil if the steps are not those of divide and conquer or of backtracking.
	algorithm() algorithm
	// move returns what a step does, and where if that is on one square.
	move(s *step) (solve.Action, *solve.Square)
}

// A step is a moment of either story.
type step struct {
	number int
	last   bool
	tiling solve.Tiling
	search solve.SearchStep
}

// TraceTiling returns the covering of t, by solve.ByTile (or 0) or solve.ByLevel.
// An answer from elsewhere is covered in the order of its own ids.
func TraceTiling(t *solve.Tiling, by solve.Unit) (*Trace, error) {
	s, err := tilingSubject(t)
	if err != nil {
		return nil, err
	}
	return newTrace(tilingStory{t, by}, s)
}

// TraceSearch returns plain backtracking on the puzzle. It need not find a solution.
func TraceSearch(p *solve.Puzzle, o *solve.SearchOptions) (*Trace, error) {
	s, err := queensSubject(p)
	if err != nil {
		return nil, err
	}
	search := searchStory{puzzle: p}
	if o != nil {
		search.options = *o
	}
	return newTrace(search, s)
}

// TracePlacements returns finished placements as [solve.Replay] shows them: one
// queen by queen, or several in turn. It has no tree.
func TracePlacements(placements []*solve.Placement, by solve.Unit) (*Trace, error) {
	if len(placements) == 0 {
		return nil, refuse(BadInput, words.NoBoardToDraw)
	}
	s, err := queensSubject(placements[0].Puzzle())
	if err != nil {
		return nil, err
	}
	if by == 0 && len(placements) > 1 {
		by = solve.BySolution
	}
	return newTrace(
		searchStory{puzzle: placements[0].Puzzle(), options: solve.SearchOptions{By: by}, replay: slices.Clone(placements)},
		s,
	)
}

// TracePositions returns somebody's own search as [solve.Retrace] shows it. It has no tree.
func TracePositions(positions []*solve.Placement) (*Trace, error) {
	if len(positions) == 0 {
		return nil, refuse(BadInput, words.NoBoardToDraw)
	}
	s, err := queensSubject(positions[0].Puzzle())
	if err != nil {
		return nil, err
	}
	return newTrace(searchStory{puzzle: positions[0].Puzzle(), own: slices.Clone(positions)}, s)
}

func newTrace(s story, of subject) (*Trace, error) {
	// Bad options are reported before the context is looked at, and so before any work.
	ended, cancel := context.WithCancel(context.Background())
	cancel()
	for _, err := range s.steps(ended) {
		if err != nil && !errors.Is(err, context.Canceled) {
			return nil, err
		}
		break
	}
	return &Trace{story: s, subject: of}, nil
}

// Only returns the same run, of which a [Selection] then takes no steps but these. One may be LastStep.
func (t *Trace) Only(steps ...int) *Trace {
	picked := *cmp.Or(t, &Trace{})
	picked.only = slices.Sorted(slices.Values(steps))
	return &picked
}

// AsTree returns the same run with each step shown as the tree so far, its path in hand lit.
// The levels are as for [Trace.Tree].
func (t *Trace) AsTree(levels int) *Trace {
	grown := *cmp.Or(t, &Trace{})
	grown.asTree, grown.levels = true, levels
	return &grown
}

func (t *Trace) look(ctx context.Context, o *Options) (*look, error) {
	if t == nil || t.story == nil {
		return nil, errEmptyTrace()
	}
	if err := checkContext(ctx); err != nil {
		return nil, err
	}
	return newLook(o, t.subject)
}

func errEmptyTrace() error { return refuse(BadInput, words.NotMade("Trace", "TraceTiling")) }

// LastStep asks [Trace.Step] for the end of the run.
const LastStep = -1

// Step draws step n, or LastStep, just as the animation's frame of it. Where a run
// ends on a solution, its last step is the ordinary figure.
func (t *Trace) Step(ctx context.Context, n int, o *Options) (*Figure, error) {
	l, err := t.look(ctx, o)
	if err != nil {
		return nil, err
	}
	pg, err := t.stepPage(ctx, l)
	if err != nil {
		return nil, err
	}
	return pg.step(ctx, n)
}

func (pg *stepPage) step(ctx context.Context, n int) (*Figure, error) {
	for s, err := range pg.story.steps(ctx) {
		switch {
		case err != nil:
			return nil, err
		case s.number == n || s.last && n == LastStep:
			return pg.stepFigure(&s, nil)
		case s.last || n < LastStep:
			return nil, noSuchStep(n, &s)
		}
	}
	return nil, errEmptyTrace()
}

func noSuchStep(n int, last *step) error {
	if n < 0 {
		return refuse(BadInput, words.NegativeStep(n))
	}
	return refuse(BadInput, words.PastLastStep(n, last.number))
}

// Sheet draws the selected steps as labelled panels of one figure.
func (t *Trace) Sheet(ctx context.Context, sel *Selection, o *Options) (*Figure, error) {
	l, err := t.look(ctx, o)
	if err != nil {
		return nil, err
	}
	run, err := t.count(ctx, sel, MaxPanels)
	if err != nil {
		return nil, err
	}
	if run.frames > MaxPanels {
		return nil, overLimit(MaxPanels, words.TooManyPanels(MaxPanels).For("Selection.Count"))
	}
	st, err := t.stage(ctx, l)
	if err != nil {
		return nil, err
	}
	var steps []*step
	set := panelSet{label: words.StepLabel, wide: st.single.X == 0}
	set.draw = func(k *board.Kit, i int) compose.Block { return st.draw(k, steps[i], board.Panel, nil) }
	for moment, err := range run.moments(ctx) {
		if err != nil {
			return nil, err
		}
		steps, set.numbers = append(steps, moment.step), append(set.numbers, moment.step.number)
		if l.options.Narrate {
			set.sentences = append(set.sentences, t.story.narrate(l, moment.step))
		}
	}
	one := st.plan
	one.single = image.Pt(t.subject.cols, t.subject.rows)
	if set.wide {
		one.single.X *= 2
	}
	p := l.panels(one, set)
	p.description = words.SheetAbout(set.numbers[0], set.numbers[len(steps)-1])
	return l.figure(p)
}
