package cli

import (
	"context"
	"io"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A knownBoards is a result whose boards are all at hand: one or more tilings, or one or more placements.
type knownBoards struct {
	resultInfo
	tilings    []*solve.Tiling
	placements []*solve.Placement

	// If one of these is set, each of its boards is a step. Otherwise the steps put down the pieces, by the unit.
	tilingSteps    []*solve.Tiling
	placementSteps []*solve.Placement
	by             solve.Unit
}

func (r *knownBoards) figure(_ context.Context, o *render.Options) (*render.Figure, error) {
	switch {
	case len(r.tilings) == 1:
		return render.Tiling(r.tilings[0], o)
	case len(r.tilings) > 1:
		return render.TilingGallery(r.tilings, o)
	case len(r.placements) == 1:
		return render.Queens(r.placements[0], o)
	}
	return render.QueensGallery(r.placements, o)
}

// writeText writes the first board.
func (r *knownBoards) writeText(_ context.Context, w io.Writer, o *notation.WriteOptions) error {
	if len(r.tilings) > 0 {
		return notation.WriteTiling(w, r.tilings[0], o)
	}
	return notation.WritePlacement(w, r.placements[0], o)
}

func (r *knownBoards) trace(context.Context) (*render.Trace, error) {
	switch {
	case r.tilingSteps != nil:
		return render.TraceTilings(r.tilingSteps)
	case len(r.tilings) > 0:
		return render.TraceTiling(r.tilings[0], r.by)
	case r.placementSteps != nil:
		return render.TracePositions(r.placementSteps)
	}
	return render.TracePlacements(r.placements, r.by)
}

func (r *knownBoards) boardAt(ctx context.Context, n int) (result, error) {
	switch last := len(r.tilingSteps) - 1; {
	case r.tilingSteps != nil && n > last:
		return nil, words.PastLastStep(n, last)
	case r.tilingSteps != nil && n == render.LastStep:
		return &knownBoards{tilings: r.tilingSteps[last:]}, nil
	case r.tilingSteps != nil:
		return &knownBoards{tilings: r.tilingSteps[n : n+1]}, nil
	case r.placementSteps != nil:
		return placementAt(solve.Retrace(ctx, r.placementSteps), n)
	case len(r.placements) > 0:
		return placementAt(solve.Replay(ctx, r.placements, r.by), n)
	}
	number := -1 // a step's own Number is a tile's id, which counts the given tiles too
	step, err := findStep(r.tilings[0].Steps(ctx, r.by), n, func(s solve.TilingStep) (int, bool) {
		number++
		return number, s.Last
	})
	return &knownBoards{tilings: []*solve.Tiling{&step.Tiling}}, err
}

func (r *knownBoards) hasDivisions() bool { return slices.ContainsFunc(r.tilings, isDivided) }

// isDivided reports whether a tiling has quadrants or strips.
func isDivided(t *solve.Tiling) bool {
	return t.Board().HasQuadrants() && t.Board().Rows() > 1 || t.Levels() > 1
}

// findStep returns step n, where n may be render.LastStep. The function place says where a step is in the run.
func findStep[S any](steps iter.Seq2[S, error], n int, place func(S) (number int, last bool)) (step S, err error) {
	for step, err = range steps {
		number, last := place(step)
		if err != nil || number == n || last && n == render.LastStep {
			break
		}
		if last {
			return step, words.PastLastStep(n, number)
		}
	}
	return step, err
}

func findSearchStep(steps iter.Seq2[solve.SearchStep, error], n int) (solve.SearchStep, error) {
	return findStep(steps, n, func(s solve.SearchStep) (int, bool) { return s.Number, s.Last })
}

// placementAt returns the board at step n of a search.
func placementAt(steps iter.Seq2[solve.SearchStep, error], n int) (result, error) {
	step, err := findSearchStep(steps, n)
	if err != nil {
		return nil, err
	}
	return &knownBoards{placements: []*solve.Placement{step.Placement()}}, nil
}
